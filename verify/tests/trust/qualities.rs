//! Optimality and monotonicity are proved only of rules that have them.

use itertools::Itertools;
use soundbits_domain::{Bits128, Boolean, KnownBits, Run, Word};
use soundbits_kernel::Cache;
use soundbits_transfer::Shape;
use soundbits_transfer::known_bits::{add::add, bitwise::xor};
use soundbits_verify::prove::{Lapse, Options, Quality, Verdict};
use soundbits_verify::{Rule, Value};

use crate::support::{even_if, findings, is_needle, needle, shipped};

fn verdict(property: Quality, rule: &Rule, width: u32) -> Verdict {
    let options = Options { property, ..Options::default() };
    findings(std::slice::from_ref(rule), &[width], Cache::in_memory(), &options).remove(0).verdict
}

#[track_caller]
fn lapse(property: Quality, rule: &Rule, width: u32) -> Lapse {
    match verdict(property, rule, width) {
        Verdict::Lapses(lapse) => *lapse,
        other => panic!("{}: {other:?}", rule.name),
    }
}

/// `result`, without its lowest bit where `condition` holds.
fn vague_if<W: Word>(condition: W::Bool, result: KnownBits<W>) -> KnownBits<W> {
    let kept = !condition.select(result.ones().one(), result.ones().zero());
    KnownBits::from_masks(result.zeros() & kept, result.ones() & kept)
}

#[test]
fn one_bit_that_is_lost_for_one_operand_is_found() {
    let rules = [
        variant!("add", |a, b| vague_if(is_needle(a), add(a, b))),
        variant!("xor", |a, b| vague_if(is_needle(a), xor(a, b))),
    ];
    for rule in &rules {
        for property in [Quality::Optimal, Quality::Monotone] {
            let found = lapse(property, rule, 64);
            assert_eq!(found.operands[0], Value::of(needle::<Bits128>(64)));
            assert_eq!(found.result, rule.apply(&found.operands, Shape::of(64)));
            assert!(!found.result.is_as_precise(&found.better));
        }
        // With no default to go by, the rule gets a search of its own.
        let mut alone = rule.clone();
        alone.name = alone.name.replace("@test", "");
        assert!(matches!(verdict(Quality::Optimal, &alone, 64), Verdict::Lapses(_) | Verdict::Undecided(_)));
    }
}

#[test]
fn an_unsound_rule_is_not_optimal() {
    let rule = variant!("add", |a, b| even_if(is_needle(a), add(a, b)));
    assert!(matches!(verdict(Quality::Optimal, &rule, 64), Verdict::Refuted(_)));
}

#[test]
fn a_linear_rule_needs_no_script() {
    let rule = variant!("add", |a, b| {
        let (least, greatest) = (a.min() + b.min(), a.max() + b.max());
        KnownBits::from_value(least, (least ^ greatest) | a.unknown() | b.unknown())
    });
    for property in [Quality::Optimal, Quality::Monotone] {
        assert_eq!(verdict(property, &rule, 32), Verdict::Proved);
    }
}

#[test]
fn a_proof_of_one_property_is_not_recalled_for_another() {
    let folder = tempfile::tempdir().unwrap();
    let verdicts = [Quality::Sound, Quality::Optimal].map(|property| {
        let options = Options { property, ..Options::default() };
        findings(&[shipped("mul@fast")], &[4], Cache::open(folder.path()).unwrap(), &options).remove(0).verdict
    });
    assert!(matches!(verdicts, [Verdict::Proved, Verdict::Lapses(_)]), "{verdicts:?}");
}

/// Each case with a defined result, and the cover of its runs.
fn cases(rule: &Rule, shape: Shape) -> Vec<(Vec<Value>, Value)> {
    let signature = rule.operation.signature;
    let words = |width: u32| (0..1 << width).map(move |word| Bits128::new(width, word));
    let inputs = Vec::from_iter(signature.inputs().map(|size| words(size.at(shape))).multi_cartesian_product());
    let sorts = rule.operands.iter().zip(signature.operands);
    let all = sorts.map(|(domain, size)| Vec::from_iter(domain.all(size.at(shape)))).multi_cartesian_product();
    all.filter_map(|operands| {
        let members = inputs.iter().filter(|inputs| rule.is_in_scope(&operands, inputs, shape));
        let runs =
            Vec::from_iter(members.map(|inputs| Run { inputs, value: rule.operation.apply(inputs, shape).value }));
        (!runs.is_empty()).then(|| rule.result.cover(&runs)).map(|cover| (operands, cover))
    })
    .collect()
}

#[test]
fn verdicts_agree_with_brute_force() {
    let names = ["add", "add.nsw", "mul", "mul@fast", "mul@tnum-2022", "udiv@fast", "ctpop", "shl", "umin"];
    let domains = ["known-bits", "range", "sign-bits", "non-zero", "power-of-two"];
    let wanted = Vec::from_iter(domains.iter().cartesian_product(names).map(|(domain, it)| format!("{domain}/{it}")));
    let mut seen = Vec::new();
    for rule in Rule::shipped().iter().filter(|rule| wanted.contains(&rule.name)) {
        let width = if rule.is_within("known-bits") { 3 } else { 2 };
        let (shape, cases) = (Shape::of(width), cases(rule, Shape::of(width)));
        let results = Vec::from_iter(cases.iter().map(|(operands, _)| rule.apply(operands, shape)));
        let is_optimal = cases.iter().zip(&results).all(|((_, cover), result)| result.is_as_precise(cover));
        let is_monotone = (0..cases.len()).cartesian_product(0..cases.len()).all(|(a, b)| {
            !cases[a].0.iter().zip(&cases[b].0).all(|(a, b)| a.is_within(b)) || results[a].is_within(&results[b])
        });
        for (property, holds) in [(Quality::Optimal, is_optimal), (Quality::Monotone, is_monotone)] {
            match verdict(property, rule, width) {
                Verdict::Proved => assert!(holds, "{} is not {property:?}", rule.name),
                Verdict::Lapses(found) => assert!(!holds, "{} is {property:?}: {found:?}", rule.name),
                _ => continue,
            }
            seen.push((property.name(), holds));
        }
    }
    assert_eq!(seen.iter().unique().count(), 4, "{seen:?}");
}
