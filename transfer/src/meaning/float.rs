//! Floating-point arithmetic in the default environment: round to nearest, and keep denormals.

use soundbits_domain::{Boolean, Outcome, Word};

/// `x + y`.
pub fn fadd<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x.float_add(y))
}

/// IEEE 754 defines `x - y` as `x + -y`.
pub fn fsub<W: Word>(x: W, y: W) -> Outcome<W> {
    fadd(x, fneg(y).value)
}

/// `x * y`.
pub fn fmul<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x.float_mul(y))
}

/// Inverts the sign.
pub fn fneg<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(x ^ x.sign_bit())
}

/// Clears the sign.
pub fn fabs<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(x & !x.sign_bit())
}

/// The square root.
pub fn sqrt<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(x.float_sqrt())
}

/// The float that is nearest to the unsigned `x`.
pub fn uitofp<W: Word>(x: W, width: u32) -> Outcome<W> {
    Outcome::of(x.to_float(width))
}

/// The float that is nearest to the signed `x`. Rounding to nearest is symmetric.
pub fn sitofp<W: Word>(x: W, width: u32) -> Outcome<W> {
    let magnitude = x.abs().to_float(width);
    Outcome::of(x.is_negative().select(fneg(magnitude).value, magnitude))
}

/// With `nsz` the sign of a zero is insignificant, so a zero result may have either: the last of the
/// inputs chooses. That covers a zero operand's sign too, which here decides only a zero's.
pub fn nsz<W: Word>(plain: impl Fn(&[W]) -> Outcome<W> + Copy) -> impl Fn(&[W], u32) -> Outcome<W> + Copy {
    move |inputs, _| {
        let outcome = plain(inputs);
        let flips = fabs(outcome.value).value.is_zero() & inputs[inputs.len() - 1].bit(0);
        Outcome { value: flips.select(fneg(outcome.value).value, outcome.value), ..outcome }
    }
}
