//! A new domain and a new operation, with rules. `docs/adding-a-domain.md` walks through them.

mod sign;

use sign::{Sign, possible, sign};
use soundbits::prelude::*;

/// A sum that does not overflow has the sign of an operand, or is zero if they can cancel.
fn add_nsw<W: Word>(a: Sign<W>, b: Sign<W>) -> Sign<W> {
    let ([a_negative, a_zero, a_positive], [b_negative, b_zero, b_positive]) = (possible(a), possible(b));
    let can_cancel = a_zero & b_zero | a_negative & b_positive | a_positive & b_negative;
    sign(a.width(), [a_negative | b_negative, can_cancel, a_positive | b_positive])
}

/// The new operation: a negative word becomes zero.
fn relu<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(x.smax(x.zero()))
}

/// What was negative is now zero.
fn relu_sign<W: Word>(a: Sign<W>) -> Sign<W> {
    let [negative, zero, positive] = possible(a);
    sign(a.width(), [W::Bool::constant(false), negative | zero, positive])
}

/// The result is the operand or zero, so no bit becomes one, and it is never negative.
fn relu_bits<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    KnownBits::any(a.width()).with_zeros(a.zeros() | a.zeros().sign_bit())
}

fn rules() -> Vec<Rule> {
    let relu = operation!("relu", Signature::UNARY, relu);
    vec![
        rule!("sign/add.nsw", add_nsw),
        rule!("sign/relu", relu_sign, relu.clone()),
        rule!("known-bits/relu", relu_bits, relu),
    ]
}

fn main() -> std::process::ExitCode {
    soundbits::main(rules())
}

#[test]
fn the_rules_are_sound() {
    soundbits::assert_sound(rules());
}

#[test]
fn the_domain_keeps_the_laws() {
    soundbits::assert_lawful::<sign::SignDomain>();
}
