//! Calls that the prover may treat as black boxes.
//!
//! A rule that calls a helper through this module tells the prover which concrete operation the
//! helper is sound for. The prover proves that contract once for each width, and then proves the
//! caller from the contract instead of the helper's code. Natively it is a plain call.
//!
//! To use a contract the prover must know which concrete value each operand stands for: its
//! *witness*. A rule's operands start with theirs, a call by contract gives its result one, and
//! narrowing a value keeps it. Contracts and witnesses are hints. A wrong one can make a proof
//! fail, and cannot make a false one pass.

use core::any::type_name_of_val;

use super::either::Either;
use crate::{Boolean, Outcome, Word};

/// A value of an abstract domain: some words that stand for a set of concrete words.
pub trait Abstract<W: Word>: Copy {
    /// The width of the concrete words.
    fn width(self) -> u32;
    /// Whether `value` is in the set.
    fn contains(self, value: W) -> W::Bool;
    /// The same kind of value, with each of its words replaced.
    fn map_words(self, replace: impl FnMut(W) -> W) -> Self;
    /// The concrete value that this one stands for in the proof under way.
    fn witness(self) -> Option<W>;
    /// The same set, standing for another concrete value.
    fn with_witness(self, witness: Option<W>) -> Self;
}

/// `rule(a)`, which is sound for `meaning`.
#[inline(always)]
pub fn unary<W: Word, A: Abstract<W>, R: Abstract<W>>(
    meaning: impl Fn(W) -> Outcome<W>,
    rule: impl Fn(A) -> R,
    a: A,
) -> R {
    W::call_by_contract(
        type_name_of_val(&rule),
        |_, [x]| meaning(x),
        #[inline(always)]
        |[a]| rule(a),
        [a],
    )
}

/// `rule(a, b)`, which is sound for `meaning`.
#[inline(always)]
pub fn binary<W: Word, A: Abstract<W>, R: Abstract<W>>(
    meaning: impl Fn(W, W) -> Outcome<W>,
    rule: impl Fn(A, A) -> R,
    a: A,
    b: A,
) -> R {
    W::call_by_contract(
        type_name_of_val(&rule),
        |_, [x, y]| meaning(x, y),
        #[inline(always)]
        |[a, b]| rule(a, b),
        [a, b],
    )
}

/// `rule(a, b, c)`, which is sound for `meaning`.
#[inline(always)]
pub fn ternary<W: Word, A: Abstract<W>, R: Abstract<W>>(
    meaning: impl Fn(W, W, W) -> Outcome<W>,
    rule: impl Fn(A, A, A) -> R,
    a: A,
    b: A,
    c: A,
) -> R {
    W::call_by_contract(
        type_name_of_val(&rule),
        |_, [x, y, z]| meaning(x, y, z),
        #[inline(always)]
        |[a, b, c]| rule(a, b, c),
        [a, b, c],
    )
}

/// `rule(a, b)` for operands of different domains, which is sound for `meaning`.
#[inline(always)]
pub fn mixed<W: Word, A: Abstract<W>, B: Abstract<W>, R: Abstract<W>>(
    meaning: impl Fn(W, W) -> Outcome<W>,
    rule: impl Fn(A, B) -> R,
    a: A,
    b: B,
) -> R {
    let call = |operands: [Either<A, B>; 2]| match operands {
        [Either::Left(a), Either::Right(b)] => rule(a, b),
        _ => unreachable!("operands keep their domains"),
    };
    W::call_by_contract(type_name_of_val(&rule), |_, [x, y]| meaning(x, y), call, [Either::Left(a), Either::Right(b)])
}

/// `search(a, b)`, of which the prover is to know nothing: the caller checks what it needs.
#[inline(always)]
pub fn guess<W: Word, A: Abstract<W>>(search: impl Fn(A, A) -> A, a: A, b: A) -> A {
    let [a, b] = [a, b].map(|operand| operand.with_witness(Some(W::new(operand.width(), 0))));
    binary(|x, _| Outcome::of(x).only_if(W::Bool::constant(false)), search, a, b)
}
