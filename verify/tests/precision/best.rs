//! The best result of one case.

use soundbits_domain::{Bits, Word};
use soundbits_kernel::Cache;
use soundbits_transfer::Shape;
use soundbits_verify::measure::best::{Bracket, bracket};
use soundbits_verify::{Known, Rule, Value};

use crate::{brute, shipped};

fn best(rule: &Rule, operands: &[Known], shape: Shape, cache: Option<Cache>) -> Bracket {
    bracket(rule, &Vec::from_iter(operands.iter().copied().map(Value::of)), shape, cache)
}

fn values_and_empty(width: u32) -> Vec<Known> {
    Known::all(width).chain([Known::empty(width)]).collect()
}

fn wide(value: u64, unknown: u64) -> Known {
    Known::from_value(Bits::new(64, value), Bits::new(64, unknown))
}

#[test]
fn small_cases_equal_brute_force() {
    for rule @ Rule { operation, .. } in
        Rule::known_bits().iter().filter(|rule| rule.operation.signature.selector.is_none())
    {
        for shape in operation.signature.shapes(2) {
            for operands in brute::product(operation.signature.operands.iter().map(|it| values_and_empty(it.at(shape))))
            {
                let expected = brute::best(operation, &operands, shape);
                brute::check_best(operation, &operands, shape, &best(rule, &operands, shape, None), expected);
            }
        }
    }
}

#[test]
fn select_and_phi_skip_empty_operands_as_their_rules_do() {
    let shape = Shape::of(2);
    let lists: [(_, &[u32]); 4] = [("select", &[1, 2, 2]), ("phi", &[2]), ("phi", &[2, 2]), ("phi", &[2, 2, 2])];
    for (name, widths) in lists {
        let rule = shipped(name);
        for operands in brute::product(widths.iter().copied().map(values_and_empty)) {
            let (found, expected) = (best(&rule, &operands, shape, None), rule.eval(&operands, shape));
            assert!(found.is_settled() && found.bound == Some(Value::of(expected)), "{name} {operands:?}");
            if name == "select" {
                brute::check_best(&rule.operation, &operands, shape, &found, expected);
            }
        }
    }
}

#[test]
fn wide_cases_are_settled_with_a_proof_or_without() {
    let cases = [
        // One member in 2^32 carries into bit 33.
        ("add", [wide(1 << 32, 0xffff_ffff), wide(1, 0)], wide(0, 0x3_ffff_ffff)),
        ("assume-eq", [wide(0, !0xff), wide(0x1234_5678_0000_0000, 0xffff)], wide(0x1234_5678_0000_0000, 0xff00)),
        ("shl", [wide(0, !0), wide(64, !64)], Known::empty(64)),
    ];
    for (name, operands, expected) in cases {
        let (rule, shape) = (shipped(name), Shape::of(64));
        for cache in [None, Some(Cache::in_memory())] {
            brute::check_best(&rule.operation, &operands, shape, &best(&rule, &operands, shape, cache), expected);
        }
    }
}
