//! Exact facts about random narrow expressions, against every run of them.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use soundbits_analysis::{Budget, Fact};
use soundbits_corpus::Random;
use soundbits_domain::{Abstract, Bits128, Domain, ProductDomain, Run, Word};
use soundbits_llvm::ir::{Function, Op, ValueId};
use soundbits_llvm::meaning::apply_with_poison;

const WIDTH: u32 = 4;
const OPERATIONS: [&str; 16] = [
    "add",
    "add nsw",
    "add nuw",
    "sub",
    "sub nuw",
    "mul",
    "mul nsw",
    "and",
    "or",
    "or disjoint",
    "xor",
    "shl",
    "shl nuw",
    "lshr",
    "ashr",
    "lshr exact",
];

fn function(number: usize, random: &mut Random) -> String {
    let mut text = format!("define void @f{number}(i4 noundef %v0, i4 noundef %v1) {{\n");
    for at in 2..8 {
        let [x, y, z] = [(); 3].map(|()| match random.random_ratio(1, 4) {
            true => random.random_range(0..16).to_string(),
            false => format!("%v{}", random.random_range(0..at)),
        });
        text += &match random.random_ratio(1, 4) {
            true => {
                let predicate = ["eq", "ult", "slt"].choose(random).unwrap();
                format!("%c{at} = icmp {predicate} i4 {x}, {y}\n%v{at} = select i1 %c{at}, i4 {z}, i4 %v{}\n", at - 1)
            }
            false => format!("%v{at} = {} i4 {x}, {y}\n", OPERATIONS.choose(random).unwrap()),
        };
    }
    text + "ret void\n}\n"
}

/// `None` for poison.
fn value(function: &Function, id: ValueId, arguments: [u64; 2]) -> Option<Bits128> {
    let own = function.value(id);
    if own.op == Op::Argument {
        return Some(Bits128::new(WIDTH, arguments[id.0 as usize]));
    }
    let operand = |&operand: &ValueId| {
        let word = value(function, operand, arguments);
        (word.unwrap_or(Bits128::new(function.value(operand).ty.integer_width().unwrap(), 0)), word.is_none())
    };
    let (words, poisoned): (Vec<_>, Vec<_>) = function.operands_of(id).iter().map(operand).unzip();
    let result = apply_with_poison(own.op, own.flags, &words, &poisoned, own.ty.integer_width().unwrap()).unwrap();
    (!result.is_poison).then_some(result.value)
}

#[test]
fn exact_facts_are_true_and_best() {
    let mut random = Random::seed_from_u64(1);
    let texts: Vec<String> = (0..40).map(|number| function(number, &mut random)).collect();
    let (module, _, exact) = super::analysed(&texts.concat(), Some(Budget::default()));
    assert!(exact.shortfalls.len() > 20, "too few of the expressions are beyond the rules");
    for ((function, bests), text) in module.functions.iter().zip(&exact.functions).zip(&texts) {
        for (&id, best) in bests {
            let place = format!("%{} in\n{text}", function.name_of(id));
            let values = (0..1 << (2 * WIDTH)).filter_map(|both| value(function, id, [both, both >> WIDTH]));
            let runs: Vec<Run> = values.map(|value| Run { inputs: &[], value }).collect();
            assert!(best.is_settled && !best.is_cut, "{place}");
            let Fact::Integer(fact) = best.fact else {
                assert!(runs.is_empty(), "{place}");
                continue;
            };
            assert!(!runs.is_empty() && runs.iter().all(|run| fact.contains(run.value)), "{fact} is false of {place}");
            // Only a range has no single best.
            let cover = ProductDomain::cover(&runs);
            assert_eq!(fact.with(cover.range()).to_string(), cover.to_string(), "{place}");
            let ends = |range: soundbits_domain::Range<Bits128>| [range.first(), range.last()];
            let is_taken = |end| runs.iter().any(|run| run.value == end);
            let crosses = fact.range().wraps() || fact.range().last().slt(fact.range().first());
            assert!(crosses || ends(fact.range()).into_iter().all(is_taken), "{fact} is too wide for {place}");
        }
    }
}
