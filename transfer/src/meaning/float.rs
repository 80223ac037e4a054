//! Floating-point arithmetic in the default environment: round to nearest, and keep denormals.

use soundbits_domain::float::{self, Primitive};
use soundbits_domain::kind::{SIGNALING, either};
use soundbits_domain::{Boolean, FloatClass, Kinds, Outcome, Word};

use crate::{Signature, Size, Widths};

impl Signature {
    /// `(w) -> w`, on floats.
    pub const FLOAT_UNARY: Self = Self::UNARY.on_floats();
    pub(crate) const FLOAT_ROOT: Self = Self { choices: &[Size::Full], ..Self::FLOAT_UNARY };
    pub(crate) const FLOAT_BINARY: Self = Self { choices: &[Size::Full], ..Self::BINARY.on_floats() };
    pub(crate) const FLOAT_SELECT: Self = Self::SELECT.on_floats();
    pub(crate) const FLOAT_PHI: Self = Self::PHI.on_floats();
    pub(crate) const NSZ_UNARY: Self = Self { choices: &[Size::Bit], ..Self::FLOAT_UNARY };
    pub(crate) const NSZ_ROOT: Self = Self { choices: &[Size::Full, Size::Bit], ..Self::FLOAT_UNARY };
    pub(crate) const NSZ_BINARY: Self = Self { choices: &[Size::Full, Size::Bit], ..Self::FLOAT_BINARY };
    pub(crate) const NSZ_SELECT: Self = Self { choices: &[Size::Bit], ..Self::FLOAT_SELECT };
    pub(crate) const NSZ_PHI: Self = Self { choices: &[Size::Bit, Size::Bit], ..Self::FLOAT_PHI };
    pub(crate) const TO_FLOAT: Self = Self { widths: Widths::ToFloat, ..Self::EXTEND };
    pub(crate) const FROM_FLOAT: Self = Self { widths: Widths::FromFloat, ..Self::EXTEND };
    pub(crate) const CLASS_TEST: Self =
        Self::new(&[Size::Full, Size::Fixed(float::CLASS_COUNT)], Size::Bit).on_floats();

    pub(crate) const fn on_floats(self) -> Self {
        Self { widths: Widths::Floats, ..self }
    }
}

/// `x + y`. The last input chooses a NaN, as for the other arithmetic.
pub fn fadd<W: Word>(x: W, y: W, nan: W) -> Outcome<W> {
    with_any_nan(x.float_add(y), [x, y], nan)
}

/// IEEE 754 defines `x - y` as `x + -y`.
pub fn fsub<W: Word>(x: W, y: W, nan: W) -> Outcome<W> {
    fadd(x, fneg(y).value, nan)
}

/// `x * y`.
pub fn fmul<W: Word>(x: W, y: W, nan: W) -> Outcome<W> {
    with_any_nan(x.float_mul(y), [x, y], nan)
}

/// A NaN that arithmetic gives may have any sign and payload, which `choice` supplies. It is quiet, unless it comes
/// from an operand that is not.
pub fn with_any_nan<W: Word, const N: usize>(result: W, operands: [W; N], choice: W) -> Outcome<W> {
    let (width, never) = (result.width(), W::Bool::constant(false));
    let (quiet, unquiet) =
        (choice | result.constant(float::nan(width)), choice | result.constant(float::infinity(width)));
    let signals = operands.into_iter().fold(never, |any, x| any | Kinds::of(x).has(either(SIGNALING)));
    Outcome::of(float::is_nan(result).select((signals & float::is_nan(unquiet)).select(unquiet, quiet), result))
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
pub fn sqrt<W: Word>(x: W, nan: W) -> Outcome<W> {
    with_any_nan(x.float_sqrt(), [x], nan)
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

/// The whole part of `x`, which is poison unless it fits an unsigned integer.
pub fn fptoui<W: Word>(x: W, width: u32) -> Outcome<W> {
    let limit = float::power_of_two(x.width(), 0);
    let limit = x.is_negative().select(x.constant(limit), x.constant(float::power_of_two(x.width(), width)));
    Outcome::of(W::float(Primitive::ToUnsigned, [x; 3], width)).only_if(fabs(x).value.ult(limit))
}

/// Likewise for a signed integer.
pub fn fptosi<W: Word>(x: W, width: u32) -> Outcome<W> {
    let magnitude = fptoui(fabs(x).value, width);
    let value = x.is_negative().select(-magnitude.value, magnitude.value);
    Outcome { value, ..magnitude }.only_if(value.is_zero() | !(value.is_negative() ^ x.is_negative()))
}

/// [`fptoui`] or [`fptosi`], but what does not fit gives the nearest integer that does, and a NaN gives zero.
pub fn saturated<W: Word>(x: W, width: u32, is_signed: bool) -> Outcome<W> {
    let zero = W::new(width, 0);
    let (exact, least) = if is_signed { (fptosi(x, width), zero.sign_bit()) } else { (fptoui(x, width), zero) };
    let limit = float::is_nan(x).select(zero, x.is_negative().select(least, !least));
    Outcome::of(exact.defined.select(exact.value, limit))
}

/// The same bits, as a float or as an integer.
pub fn bitcast<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(x)
}

/// Whether `x` is in one of the classes of the mask `test`.
pub fn is_fpclass<W: Word>(x: W, test: W) -> Outcome<W> {
    Outcome::of(W::from_bool(!(FloatClass::of(x).classes() & test).is_zero()))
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
