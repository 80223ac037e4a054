//! Our ranges against LLVM's `ConstantRange`.

use itertools::Itertools;
use rayon::prelude::*;
use soundbits_corpus::Sampler;
use soundbits_domain::{Bits128, MAX_WIDTH, Word};
use soundbits_transfer::Shape;
use soundbits_verify::{Rule, Trial, Value};

use super::{dominance, llvm};

/// Two operands to width 4, and one to width 8.
const EXHAUSTIVE_BITS: u32 = 8;

/// Each of our rules but widening, with LLVM's.
fn pairs() -> Vec<[Rule; 2]> {
    let theirs = llvm().rules;
    let ours =
        Rule::shipped().into_iter().filter(|rule| rule.parsed_name().domain == "range" && rule.name != "range/widen");
    let pair = |rule: Rule| {
        let other = theirs.iter().find(|other| other.name == format!("{}@llvm", rule.name));
        [rule.clone(), other.unwrap_or_else(|| panic!("the LLVM peer has no {}", rule.name)).clone()]
    };
    ours.map(pair).collect()
}

fn assert_none(find: impl Fn(&[Rule; 2], Shape, u64) -> Option<String> + Sync) {
    let first = |pair: &[Rule; 2]| {
        (1..=65).chain([MAX_WIDTH]).find_map(|widest| {
            let shapes: Vec<Shape> = pair[0].operation.signature.shapes(widest).collect();
            shapes.iter().find_map(|&shape| find(pair, shape, dominance::samples(300).div_ceil(shapes.len() as u64)))
        })
    };
    let found: Vec<String> = pairs().par_iter().filter_map(first).collect();
    assert!(found.is_empty(), "{} rules fail:\n{}", found.len(), found.join("\n"));
}

fn trials(rule: &Rule, shape: Shape, count: u64) -> impl Iterator<Item = Trial> {
    let draws = Sampler::ALL.into_iter().filter(|it| !it.is_published()).cartesian_product(0..count);
    draws.map(move |(sampler, index)| Trial::draw(rule, shape, sampler, 0, index).expect("a defined case"))
}

fn has_defined_result(rule: &Rule, operands: &[Value], shape: Shape) -> bool {
    let words = |width: u32| (0..1 << width).map(move |value| Bits128::new(width, value));
    let inputs = rule.operation.signature.inputs().map(|size| words(size.at(shape)));
    inputs.multi_cartesian_product().any(|inputs| rule.is_in_scope(operands, &inputs, shape))
}

#[test]
fn no_range_is_ever_wider() {
    assert_none(|pair, shape, samples| {
        let loss = |operands: &[Value]| {
            let [ours, theirs] = pair.each_ref().map(|rule| rule.apply(operands, shape));
            let name = &pair[0].name;
            (!ours.is_as_precise(&theirs)).then(|| format!("{name} gives {ours} for {operands:?}, and LLVM {theirs}"))
        };
        let widths = pair[0].operation.signature.operands.iter().map(|size| size.at(shape));
        // A select's condition comes on top.
        if widths.clone().sum::<u32>() > EXHAUSTIVE_BITS + 1 || widths.clone().any(|width| width > EXHAUSTIVE_BITS) {
            return trials(&pair[0], shape, samples).find_map(|trial| loss(&trial.operands));
        }
        let all = pair[0].operands.iter().zip(widths).map(|(domain, width)| domain.all(width).collect::<Vec<_>>());
        let mut cases = all.multi_cartesian_product();
        cases.find_map(|operands| loss(&operands).filter(|_| has_defined_result(&pair[0], &operands, shape)))
    });
}

/// A shim that mixed up two operands or two flags would be unsound.
#[test]
fn the_peers_ranges_are_sound() {
    assert_none(|[_, theirs], shape, samples| {
        let wrong = trials(theirs, shape, samples / 10 + 1)
            .find(|trial| theirs.is_refuted_by(&trial.operands, &trial.inputs, shape));
        wrong.map(|trial| format!("{} is unsound on {trial:?}", theirs.name))
    });
}

/// A shim that dropped a flag would be sound, and easy to beat.
#[test]
fn the_peers_ranges_follow_the_flags() {
    let rules = llvm().rules;
    for (operation, operands, expected) in [
        ("add", "6..9:i4 1..7:i4", "7..0:i4"),
        ("add.nuw", "6..9:i4 1..7:i4", "7..15:i4"),
        ("add.nsw", "2..5:i4 1..7:i4", "3..7:i4"),
        ("trunc.nuw", "13..40:i8", "13..15:i4"),
        ("abs.nsw", "8..10:i4", "6..7:i4"),
        ("ctlz.zero-poison", "0..3:i4", "2..3:i4"),
        ("icmp-slt", "9..15:i4 0..3:i4", "1..1:i1"),
        ("assume-ult", "3..12:i4 2..6:i4", "3..5:i4"),
    ] {
        let rule = rules.iter().find(|rule| rule.name == format!("range/{operation}@llvm")).unwrap();
        let operands: Vec<Value> = operands.split(' ').map(|text| rule.result.parse(text).unwrap()).collect();
        let shape = Shape { width: 4, from_width: Some(operands[0].width()).filter(|&from| from != 4) };
        assert_eq!(rule.apply(&operands, shape).to_string(), expected, "{operation}");
    }
}
