//! Each meaning agrees with the oracle, in its value and in where it is defined. A proof cannot
//! show this: a rule for too narrow a meaning is still proved.

use proptest::array::uniform3;
use soundbits_domain::{Bits, Word};
use soundbits_transfer::Shape;

use crate::operands::{at_every_shape, edges, for_each_combination, recipe};
use crate::oracle::{Number, oracle};
use crate::table::{Known, Rule, rules};

fn check(rule: &Rule, shape: Shape, inputs: &[Bits]) {
    let numbers: Vec<_> = inputs.iter().map(|input| Number::new(input.width(), input.unsigned())).collect();
    let width = rule.signature.result.at(shape);
    let expected = oracle(rule.operation(), shape, &numbers).map(|exact| (width, exact.rem_euclid(1 << width) as u64));
    let actual = rule.meaning(shape, inputs).map(|value| (value.width(), value.unsigned()));
    assert_eq!(actual, expected, "{} at {shape:?} on {inputs:?}", rule.name);
}

fn check_combinations(rule: &Rule, shape: Shape, words: impl Fn(u32) -> Vec<Bits>) {
    let lists: Vec<_> = rule.signature.inputs().map(|size| words(size.at(shape))).collect();
    for_each_combination(&lists, |inputs| check(rule, shape, inputs));
}

#[test]
fn on_every_small_input() {
    for rule in &rules() {
        for shape in rule.small_shapes(13) {
            check_combinations(rule, shape, |width| Known::any(width).members().collect());
        }
    }
}

#[test]
fn on_edge_values_at_every_width() {
    for rule in &rules() {
        for shape in (1..=Bits::WIDEST).flat_map(|widest| rule.signature.shapes(widest)) {
            check_combinations(rule, shape, edges);
        }
    }
}

#[test]
fn on_random_inputs_at_every_width() {
    for rule in &rules() {
        at_every_shape(rule, 128, uniform3(recipe()), |shape, recipes| {
            let sizes = rule.signature.inputs();
            let inputs: Vec<_> = sizes.zip(recipes).map(|(size, recipe)| recipe.word(size.at(shape))).collect();
            check(rule, shape, &inputs);
        });
    }
}

#[test]
#[should_panic(expected = "the oracle does not know")]
fn an_operation_without_an_oracle_fails() {
    oracle("frobnicate", Shape::of(8), &[Number::new(8, 1)]);
}
