//! Replaces a value by a constant, or a constant operand by one with fewer ones.

use soundbits_domain::{Exact, KnownBits, Simplification, WithConstant, Word};

use super::add::add;
use super::spares;

/// Every demanded bit is known. With the known bits of its result, this serves any operation.
pub fn to_constant<W: Word>(demand: Exact<W>, result: KnownBits<W>) -> WithConstant<W> {
    spares(demand, result.unknown()).with(result.ones() & demand.word())
}

/// A one is idle if it is not demanded, or faces a zero.
pub fn and_shrink<W: Word>(demand: Exact<W>, a: KnownBits<W>, constant: Exact<W>) -> WithConstant<W> {
    shrink(constant, demand.word() & !a.zeros())
}

/// A one is idle if it is not demanded, or faces a one.
pub fn or_shrink<W: Word>(demand: Exact<W>, a: KnownBits<W>, constant: Exact<W>) -> WithConstant<W> {
    and_shrink(demand, !a, constant)
}

/// A one is idle if it is not demanded.
pub fn xor_shrink<W: Word>(demand: Exact<W>, _: KnownBits<W>, constant: Exact<W>) -> WithConstant<W> {
    shrink(constant, demand.word())
}

/// A one is idle if it is not demanded, and no demanded carry depends on it.
pub fn add_shrink<W: Word>(demand: Exact<W>, a: KnownBits<W>, constant: Exact<W>) -> WithConstant<W> {
    // Where either operand's bit would do, the rule frees the first one's.
    shrink(constant, add(demand, KnownBits::constant(constant.word()), a).masks()[0])
}

/// `x - y` is `!(y + !x)`.
pub fn sub_shrink<W: Word>(demand: Exact<W>, a: KnownBits<W>, constant: Exact<W>) -> WithConstant<W> {
    add_shrink(demand, !a, constant)
}

/// Clears the ones that are not `needed`, if there are any.
fn shrink<W: Word>(constant: Exact<W>, needed: W) -> WithConstant<W> {
    Simplification::when(!(constant.word() & !needed).is_zero()).with(constant.word() & needed)
}
