//! Each rule is sound, and gives the best result unless it opts out.

use proptest::array::uniform3;
use proptest::prelude::any;
use soundbits_domain::{Abstract, Bits, Word};
use soundbits_transfer::Shape;

use crate::operands::{at_every_shape, for_each_combination, recipe};
use crate::table::{Known, Rule, rules};

/// Operations whose rules may miss bits. So may every variant.
const INEXACT: &[&str] = &[
    "mul.nsw",
    "mul.nuw",
    "mul.nsw.nuw",
    "square",
    "mulhu",
    "mulhs",
    "udiv",
    "udiv.exact",
    "sdiv",
    "sdiv.exact",
    "urem",
    "srem",
];

fn must_be_best(rule: &Rule, shape: Shape, operands: &[Known]) -> bool {
    let name = rule.name.as_str();
    if matches!(name, "fshl" | "fshr" | "rotl" | "rotr") {
        let amount = operands[operands.len() - 1];
        return shape.width.is_power_of_two() || amount.is_constant() || amount.max().unsigned() < shape.width.into();
    }
    !name.contains('@') && !INEXACT.contains(&name)
}

/// The join of every defined concrete result.
fn best(rule: &Rule, shape: Shape, operands: &[Known]) -> Known {
    let signature = rule.signature;
    let mut lists: Vec<Vec<_>> = operands.iter().map(|operand| operand.members().collect()).collect();
    // A choice supplies bits, so its two extremes show all that it can change.
    lists.extend(
        signature.choices.iter().map(|size| vec![Bits::new(size.at(shape), 0), Bits::new(size.at(shape), u64::MAX)]),
    );
    let mut best = Known::empty(signature.result.at(shape));
    for_each_combination(&lists, |inputs| {
        if let Some(value) = rule.meaning(shape, inputs) {
            best = best.join(Known::constant(value));
        }
    });
    best
}

fn check(rule: &Rule, shape: Shape, operands: &[Known]) {
    let (name, result, best) = (&rule.name, rule.apply(shape, operands), best(rule, shape, operands));
    assert_eq!(result.width(), best.width(), "{name} at {shape:?} has the wrong width");
    assert!(best.is_within(result), "{name} at {shape:?} is unsound on {operands:?}: {result}, not {best}");
    // Rules that join cases rely on an impossible case being empty, so that counts as best too.
    if must_be_best(rule, shape, operands) {
        assert_eq!(result, best, "{name} at {shape:?} is not best on {operands:?}");
    }
}

#[test]
fn on_all_small_operands() {
    for rule in &rules() {
        for shape in rule.small_shapes(10) {
            let sizes = rule.signature.operands.iter();
            let lists: Vec<_> = sizes.map(|size| Known::all(size.at(shape)).collect()).collect();
            for_each_combination(&lists, |operands| check(rule, shape, operands));
        }
    }
}

#[test]
fn on_operands_with_few_unknown_bits_at_every_width() {
    for rule in &rules() {
        at_every_shape(rule, 96, uniform3((recipe(), any::<[u32; 3]>())), |shape, recipes| {
            let sizes = rule.signature.operands.iter().zip(recipes);
            let operands: Vec<_> =
                sizes.map(|(size, &(recipe, places))| recipe.blurred(size.at(shape), places)).collect();
            check(rule, shape, &operands);
        });
    }
}

/// Nothing constrains the result, but an analysis does meet such operands in dead code.
#[test]
fn empty_operands_give_a_result_of_the_right_width() {
    for rule in &rules() {
        let signature = rule.signature;
        for shape in [1, 2, 7, 16, 64].into_iter().flat_map(|widest| signature.shapes(widest)) {
            let values = |width| {
                let one = Bits::new(width, 1);
                vec![
                    Known::empty(width),
                    Known::from_masks(one, one),
                    Known::constant(one).with_zeros(one),
                    Known::any(width),
                ]
            };
            let lists: Vec<_> = signature.operands.iter().map(|size| values(size.at(shape))).collect();
            for_each_combination(&lists, |operands| {
                assert_eq!(rule.apply(shape, operands).width(), signature.result.at(shape), "{}", rule.name);
            });
        }
    }
}
