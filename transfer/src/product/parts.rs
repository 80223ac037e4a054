//! Builds a product's rule from the rules of its parts.

use core::any::type_name_of_val;
use core::marker::PhantomData;

use soundbits_domain::{Abstract, KnownBits, NonZero, Outcome, Part, Product, Word, contract};

use super::reduce::{from_bits, reduce, settled};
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
        |a| reduce(a),
    );
    let start = Parts { meaning, arity: PhantomData, operands, result: Product::any(width) };
    Parts { result: from_bits(start.run(bits)), ..start }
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
        let meaning = |_, inputs: [W; N]| self.meaning.call(&inputs, width);
        let name = (type_name_of_val(&rule), contract::Hint::None);
        W::call_by_contract(name, meaning, |operands| rule.call(&operands, width), each(&self.operands, A::of))
    }
}

impl<W: Word, F: Function<W, Outcome<W>, M>, M> Parts<W, F, M, 2> {
    /// Like [`with`](Self::with), for a rule that reads the known bits of a shift amount.
    #[inline(always)]
    pub fn with_shift<A: Part<W>>(self, rule: impl Fn(A, KnownBits<W>) -> A) -> Self {
        let meaning = |x, y| self.meaning.call(&[x, y], self.result.width());
        let part = contract::binary(meaning, rule, A::of(self.operands[0]), self.operands[1].bits());
        Self { result: self.result.with(part), ..self }
    }

    /// Takes the non-zero part from a `rule` that may read any part of the operands.
    #[inline(always)]
    pub fn with_non_zero(self, rule: impl Fn(Product<W>, Product<W>) -> NonZero<W>) -> Self {
        Self { result: self.result.with(rule(self.operands[0], self.operands[1])), ..self }
    }
}
