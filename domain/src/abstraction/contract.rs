//! Helpers that the prover may treat as black boxes.
//!
//! A helper's contract says which concrete operation it is sound for. The prover proves that once for each width, and
//! then proves each caller from the contract instead of the helper's code. Natively it is a plain call.
//!
//! ```
//! use soundbits_domain::{Bits, KnownBits, Outcome, Word, contract};
//!
//! #[contract(|x: W| Outcome::of(x + x))]
//! fn double<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
//!     KnownBits::from_value(a.min() << 1, a.unknown() << 1)
//! }
//!
//! fn quadruple<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
//!     double(double(a))
//! }
//! assert_eq!(quadruple::<Bits>("001?".parse().unwrap()).to_string(), "1?00");
//! ```
//!
//! The meaning takes a word for each parameter that is an abstract value or a word, and may name any parameter. A
//! closure has no definition to carry the attribute, so it is called through [`unary`], [`binary`] or [`ternary`].
//!
//! To use a contract the prover must know which concrete value each operand stands for: its *witness*. In `quadruple`,
//! `a` stands for the input `x`, so the inner call's result stands for `x + x`, and the outer call's contract is used
//! for that. Narrowing a value keeps its witness.
//!
//! Contracts and witnesses are hints. A wrong one can make a proof fail, and cannot make a false one pass.

use core::any::type_name_of_val;

pub use super::value::{Arguments, Hint};
use crate::{Abstract, Boolean, Exact, Outcome, Word};

macro_rules! calls {
    ($($(#[$doc:meta])* $name:ident($($operand:ident: $type:ident as $input:ident: $word:ident),*);)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name<W: Word, $($type: Abstract<W>,)* R: Abstract<W>>(
            meaning: impl Fn($($word),*) -> Outcome<W>,
            rule: impl Fn($($type),*) -> R,
            $($operand: $type),*
        ) -> R {
            W::call_by_contract(
                (type_name_of_val(&rule), Hint::None),
                |_, [$($input),*]| meaning($($input),*),
                #[inline(always)]
                |($($operand,)*)| rule($($operand),*),
                ($($operand,)*),
            )
        }
    )*};
}

calls! {
    /// `rule(a)`, which is sound for `meaning`.
    unary(a: A as x: W);
    /// `rule(a, b)`, which is sound for `meaning`.
    binary(a: A as x: W, b: B as y: W);
    /// `rule(a, b, c)`, which is sound for `meaning`.
    ternary(a: A as x: W, b: B as y: W, c: C as z: W);
}

/// `search(a, b)`, of which the prover is to know nothing: the caller checks what it needs.
#[inline(always)]
pub fn guess<W: Word, A: Abstract<W>>(search: impl Fn(A, A) -> A, a: A, b: A) -> A {
    let [a, b] = [a, b].map(|operand| operand.with_witness(Some(W::new(operand.width(), 0))));
    binary(|x, _| Outcome::of(x).only_if(W::Bool::constant(false)), search, a, b)
}

/// A plain word as an operand. It is its own witness.
#[inline(always)]
pub fn itself<W: Word>(word: W) -> Exact<W> {
    Exact::new(word).with_witness(Some(word))
}
