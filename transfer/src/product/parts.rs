//! Builds a product's rule from the rules of its parts.

use core::any::type_name_of_val;
use core::marker::PhantomData;

use soundbits_domain::{Abstract, KnownBits, NonZero, Outcome, Part, Product, Word, contract};

use super::pair::Side;
use super::reduce::{reduced, settled};
use crate::Function;

/// An operation under way. Each part's rule is called by contract, so its own proof serves here too.
/// A part that is given no rule learns from the others at the end.
pub(super) struct Parts<W: Word, F, M, const N: usize> {
    meaning: F,
    arity: PhantomData<M>,
    operands: [Product<W>; N],
    result: Product<W>,
}

/// Starts on the operation that has this `meaning`, with the rule for its known bits.
#[inline(always)]
pub(super) fn parts<W: Word, F: Function<W, Outcome<W>, M>, M, R, const N: usize>(
    meaning: F,
    operands: [Product<W>; N],
    bits: impl Function<KnownBits<W>, KnownBits<W>, R>,
) -> Parts<W, F, M, N> {
    parts_at(operands[0].width(), meaning, operands, bits)
}

/// Like [`parts`], for a result of another `width`.
#[inline(always)]
pub(super) fn parts_at<W: Word, F: Function<W, Outcome<W>, M>, M, R, const N: usize>(
    width: u32,
    meaning: F,
    operands: [Product<W>; N],
    bits: impl Function<KnownBits<W>, KnownBits<W>, R>,
) -> Parts<W, F, M, N> {
    let operands = each(
        &operands,
        #[inline(always)]
        |a| reduced(a),
    );
    let start = Parts { meaning, arity: PhantomData, operands, result: Product::any(width) };
    Parts { result: contract::unary(Outcome::of, Product::from_part, start.run(bits)), ..start }
}

/// `map` for one or two operands. That of arrays is not inlined, and so copies whole products.
#[inline(always)]
fn each<W: Word, T: Copy, const N: usize>(operands: &[Product<W>; N], map: impl Fn(Product<W>) -> T) -> [T; N] {
    const { assert!(N <= 2) };
    let mut results = [map(operands[0]); N];
    if N == 2 {
        results[N - 1] = map(operands[N - 1]);
    }
    results
}

impl<W: Word, F: Function<W, Outcome<W>, M>, M, const N: usize> Parts<W, F, M, N> {
    /// Takes one more part from its `rule`.
    #[inline(always)]
    pub fn with<A: Part<W>, R>(self, rule: impl Function<A, A, R>) -> Self {
        Self { result: self.result.with(self.run(rule)), ..self }
    }

    /// The result, reduced.
    #[inline(always)]
    pub fn finish(self) -> Product<W> {
        settled(self.result)
    }

    #[inline(always)]
    fn run<A: Part<W>, R>(&self, rule: impl Function<A, A, R>) -> A {
        let width = self.result.width();
        self.call(type_name_of_val(&rule), |operands| rule.call(&operands, width), each(&self.operands, A::of))
    }

    #[inline(always)]
    fn call<A: Abstract<W>, R: Abstract<W>>(&self, name: &'static str, rule: impl Fn([A; N]) -> R, of: [A; N]) -> R {
        W::call_by_contract(name, |_, inputs| self.meaning.call(&inputs, self.result.width()), rule, of)
    }
}

impl<W: Word, F: Function<W, Outcome<W>, M>, M> Parts<W, F, M, 2> {
    /// Like [`with`](Self::with), for a rule that reads the known bits of a shift amount.
    #[inline(always)]
    pub fn with_shift<A: Part<W>>(self, rule: impl Fn(A, KnownBits<W>) -> A) -> Self {
        let by_sides = |sides: [Side<A, KnownBits<W>>; 2]| match sides {
            [Side::Left(a), Side::Right(amount)] => rule(a, amount),
            _ => unreachable!("operands keep their order"),
        };
        let sides = [Side::Left(A::of(self.operands[0])), Side::Right(self.operands[1].bits())];
        Self { result: self.result.with(self.call(type_name_of_val(&rule), by_sides, sides)), ..self }
    }

    /// Takes the non-zero part from a `rule` that may read any part of the operands.
    #[inline(always)]
    pub fn with_non_zero(self, rule: impl Fn(Product<W>, Product<W>) -> NonZero<W>) -> Self {
        Self { result: self.result.with(rule(self.operands[0], self.operands[1])), ..self }
    }
}
