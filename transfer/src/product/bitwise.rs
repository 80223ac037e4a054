//! Operations on each bit alone.

use soundbits_domain::{Product, Word, contract};

use super::parts::parts;
use super::zero;
use crate::{known_bits, meaning, non_zero, power_of_two, range, sign_bits};

/// A mask that keeps every possible bit also keeps a word from zero.
#[contract(meaning::bitwise::and, hint = Wiring)]
pub fn and<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::bitwise::and, [a, b], known_bits::bitwise::and)
        .with(range::bitwise::and)
        .with(sign_bits::bitwise::bitwise)
        .with_non_zero(zero::and)
        .with(power_of_two::bitwise::and)
        .finish()
}

/// Not zero if either operand is not.
pub fn or<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::bitwise::or, [a, b], known_bits::bitwise::or)
        .with(range::bitwise::or)
        .with(sign_bits::bitwise::bitwise)
        .with(non_zero::bitwise::or)
        .finish()
}

/// Not zero if the operands cannot be equal.
pub fn xor<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::bitwise::xor, [a, b], known_bits::bitwise::xor)
        .with(range::bitwise::xor)
        .with(sign_bits::bitwise::bitwise)
        .with_non_zero(zero::xor)
        .finish()
}
