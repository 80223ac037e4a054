//! What demanded bits mean: whether it does harm to change an operation's operands, or to replace it.
//!
//! Each meaning here is made from an operation's own. It is defined where the original run is, and
//! gives one bit. That is set if the other run is undefined, or differs in a demanded bit.

use core::array;

use soundbits_domain::{Boolean, Outcome, Word};

use super::choice;
use crate::Size::{self, Bit, From, Full};
use crate::{Function, Signature, Widths};

/// The demanded result bits come first. The choices are the bits to flip in each operand, and then
/// whether flags stay on the operation.
impl Signature {
    /// [`UNARY`](Self::UNARY), backward.
    pub const BACKWARD_UNARY: Self = Self::backward(&[Full, Full], &[Full]);
    /// [`BYTE_PAIRS`](Self::BYTE_PAIRS), backward.
    pub const BACKWARD_BYTE_PAIRS: Self = Self { widths: Self::BYTE_PAIRS.widths, ..Self::BACKWARD_UNARY };
    /// [`BINARY`](Self::BINARY), backward.
    pub const BACKWARD_BINARY: Self = Self::backward(&[Full, Full, Full], &[Full, Full]);
    /// The same, with flags.
    pub const BACKWARD_FLAGGED: Self = Self { choices: &[Full, Full, Bit], ..Self::BACKWARD_BINARY };
    /// [`TERNARY`](Self::TERNARY), backward.
    pub const BACKWARD_TERNARY: Self = Self::backward(&[Full, Full, Full, Full], &[Full, Full, Full]);
    /// [`PREDICATE`](Self::PREDICATE), backward.
    pub const BACKWARD_PREDICATE: Self = Self::backward(&[Bit, Full, Full], &[Full, Full]);
    /// [`SELECT`](Self::SELECT), backward.
    pub const BACKWARD_SELECT: Self = Self::backward(&[Full, Bit, Full, Full], &[Bit, Full, Full]);
    /// [`EXTEND`](Self::EXTEND), backward.
    pub const BACKWARD_EXTEND: Self = Self { choices: &[From], ..Self::REPLACE_EXTEND };
    /// [`TRUNCATE`](Self::TRUNCATE), backward.
    pub const BACKWARD_TRUNCATE: Self = Self { widths: Widths::Narrowing, ..Self::BACKWARD_EXTEND };

    /// Replaces a value by the constant that is the choice.
    pub const REPLACE_VALUE: Self = Self::BACKWARD_UNARY;
    /// Replaces a [`BINARY`](Self::BINARY) operation.
    pub const REPLACE_BINARY: Self = Self::backward(&[Full, Full, Full], &[]);
    /// The same, by one that has the choice as a constant.
    pub const REPLACE_CONSTANT: Self = Self { choices: &[Full], ..Self::REPLACE_BINARY };
    /// The same, by one of half the width.
    pub const REPLACE_BY_HALF: Self = Self { widths: Widths::MultipleOf(2), ..Self::REPLACE_BINARY };
    /// Replaces an [`EXTEND`](Self::EXTEND) operation.
    pub const REPLACE_EXTEND: Self = Self { widths: Widths::Widening, ..Self::backward(&[Full, From], &[]) };

    const fn backward(operands: &'static [Size], choices: &'static [Size]) -> Self {
        Self { choices, ..Self::new(operands, Bit) }
    }
}

/// A meaning that takes its inputs as a slice, and the signature's parameter.
pub trait Meaning<W: Word>: Fn(&[W], u32) -> Outcome<W> + Copy + Send + Sync + 'static {}

impl<W: Word, F: Fn(&[W], u32) -> Outcome<W> + Copy + Send + Sync + 'static> Meaning<W> for F {}

/// Flips any bits of all the operands at once. The new operands need not have the known bits.
pub fn changed<W: Word, M: 'static>(meaning: impl Function<W, Outcome<W>, M>) -> impl Meaning<W> {
    move |inputs: &[W], width| {
        let (demand, before, after) = split(inputs);
        harm(demand, meaning.call(before, width), meaning.call(&after, width))
    }
}

/// [`changed`], for a `flagged` operation that is `plain` once its flags are dropped.
pub fn changed_with_flags<W: Word, M: 'static>(
    plain: impl Function<W, Outcome<W>, M>,
    flagged: impl Function<W, Outcome<W>, M>,
) -> impl Meaning<W> {
    move |inputs: &[W], width| {
        let (flags_stay, inputs) = (inputs[inputs.len() - 1].bit(0), &inputs[..inputs.len() - 1]);
        let (demand, before, after) = split(inputs);
        // The same operands break no flag. Saying so spares the solver a comparison of two circuits.
        let is_same =
            inputs[1 + before.len()..].iter().fold(W::Bool::constant(true), |all, flips| all & flips.is_zero());
        let flags_hold = is_same | flagged.call(&after, width).defined;
        harm(demand, flagged.call(before, width), plain.call(&after, width).only_if(flags_stay.implies(flags_hold)))
    }
}

/// [`changed`] for a select. Any change to the condition does harm, as the other arm may be poison.
pub fn changed_select<W: Word>(inputs: &[W], _width: u32) -> Outcome<W> {
    let (demand, before, [condition, then, otherwise]) = split(inputs);
    let other = choice::select(condition, then, otherwise).only_if(condition.equals(before[0]));
    harm(demand, choice::select(before[0], before[1], before[2]), other)
}

/// Computes `replacement` in place of `original`. Both read the inputs after the demand.
pub fn replaced<W: Word, M: 'static, R: 'static>(
    original: impl Function<W, Outcome<W>, M>,
    replacement: impl Function<W, Outcome<W>, R>,
) -> impl Meaning<W> {
    move |inputs: &[W], width| {
        harm(inputs[0], original.call(&inputs[1..], width), replacement.call(&inputs[1..], width))
    }
}

/// Swaps the second operand for the choice, which must have some of its ones but not all, and no others.
pub fn shrunk<W: Word>(operation: fn(W, W) -> Outcome<W>) -> impl Meaning<W> {
    replaced(operation, move |x: W, y: W, smaller: W| {
        operation(x, smaller).only_if((smaller & !y).is_zero() & !smaller.equals(y))
    })
}

/// Runs `operation` on the low halves, and widens its result with zeros.
pub fn narrowed<W: Word>(operation: fn(W, W) -> Outcome<W>) -> impl Meaning<W> {
    replaced(operation, move |x: W, y: W| {
        let narrow = operation(x.trunc(x.width() / 2), y.trunc(x.width() / 2));
        Outcome { value: narrow.value.zext(x.width()), ..narrow }
    })
}

/// The first of two operands.
pub fn lhs<W: Word>(x: W, _: W) -> Outcome<W> {
    Outcome::of(x)
}

/// The second of two operands.
pub fn rhs<W: Word>(_: W, y: W) -> Outcome<W> {
    Outcome::of(y)
}

/// The complement of the first of two operands.
pub fn not_lhs<W: Word>(x: W, _: W) -> Outcome<W> {
    Outcome::of(!x)
}

/// The demand, the operands, and the changed operands, of which the last is repeated to make three.
fn split<W: Word>(inputs: &[W]) -> (W, &[W], [W; 3]) {
    let (before, flips) = inputs[1..].split_at(inputs.len() / 2);
    let after = array::from_fn(|index| index.min(before.len() - 1)).map(|index| before[index] ^ flips[index]);
    (inputs[0], before, after)
}

fn harm<W: Word>(demand: W, original: Outcome<W>, other: Outcome<W>) -> Outcome<W> {
    let differs = !((original.value ^ other.value) & demand).is_zero();
    Outcome::of(W::from_bool(differs | !other.defined)).only_if(original.defined)
}
