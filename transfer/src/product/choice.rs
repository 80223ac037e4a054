//! Operations that give one of their operands.

use soundbits_domain::{
    Abstract, KnownBits, NonZero, Outcome, Part, PowerOfTwo, Product, Range, SignBits, Word, contract,
};

use super::pair::{Either, Pair};
use super::reduce::{reduce, settled};
use crate::control::selected;

/// The result comes from an arm that the condition allows.
pub fn select<W: Word>(condition: KnownBits<W>, then: Product<W>, otherwise: Product<W>) -> Product<W> {
    selected(condition, reduce(then), reduce(otherwise), phi)
}

/// Joins each part. The prover is told that the join holds the one arm's value, and the other's.
pub fn phi<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    let holding = |witness| join(Pair(a, b).with_witness(witness));
    let joined = holding(a.witness());
    // The second call is only a hint, and a native run has no witness to make it with.
    if b.witness().is_some() {
        holding(b.witness());
    }
    joined
}

#[contract(Outcome::of)]
fn join<W: Word>(arms: Either<Product<W>>) -> Product<W> {
    let arms = [reduce(arms.0), reduce(arms.1)];
    settled(Product::new(
        joined(KnownBits::join, arms),
        joined(Range::join, arms),
        joined(SignBits::join, arms),
        joined(NonZero::join, arms),
        joined(PowerOfTwo::join, arms),
    ))
}

#[inline]
fn joined<W: Word, A: Part<W>>(join: impl Fn(A, A) -> A, [a, b]: [Product<W>; 2]) -> A {
    contract::unary(Outcome::of, |Pair(a, b): Either<A>| join(a, b), Pair(A::of(a), A::of(b)))
}
