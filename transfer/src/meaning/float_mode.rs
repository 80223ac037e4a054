//! Floating-point operations under fast-math flags and any treatment of denormals, as LLVM's language reference has them.
//!
//! The inputs are a member of a [`FloatMode`], the floats, a word of [choices](CHOICES), and for arithmetic the NaN that it
//! may give. A denormal operand *must* be flushed if the mode says so, and a denormal result *may* be.

use soundbits_domain::float::{self, Primitive};
use soundbits_domain::kind::{INFINITY, NANS, SIGNALING, SUBNORMAL, ZERO, either};
use soundbits_domain::{Abstract, Boolean, Denormals, FastMath, FloatMode, FloatModeDomain, Kinds, Outcome, Word};

use super::float::with_any_nan;
use crate::Size::{Bit, Fixed, From, Full};
use crate::{Signature, Size, Widths};

const MODE: Size = Fixed(FloatModeDomain::WIDTH);

/// The lowest three bits say which operands change their sign, if they are zeros under `nsz`. The others follow.
pub const CHOICES: Size = Fixed(7);
const FLIPS_RESULT: u32 = 3;
const FLUSHES_RESULT: u32 = 4;
const HEEDS_SIGNAL: u32 = 5;
const SWAPS_ZEROS: u32 = 6;

/// The first of the four relations between two floats. A predicate of `fcmp` is a set of them, with LLVM's number.
pub const EQUAL: u8 = 1;
/// The first float is the greater.
pub const GREATER: u8 = 2;
/// The first float is the less.
pub const LESS: u8 = 4;
/// One is a NaN.
pub const UNORDERED: u8 = 8;

impl Signature {
    pub(crate) const MODED_UNARY: Self = Self::arithmetic(&[MODE, Full]);
    pub(crate) const MODED_BINARY: Self = Self::arithmetic(&[MODE, Full, Full]);
    pub(crate) const MODED_TERNARY: Self = Self::arithmetic(&[MODE, Full, Full, Full]);
    pub(crate) const MODED_EXTEND: Self = Self { widths: Widths::FloatWidening, ..Self::arithmetic(&[MODE, From]) };
    pub(crate) const MODED_TRUNCATE: Self = Self { widths: Widths::FloatNarrowing, ..Self::MODED_EXTEND };
    pub(crate) const MODED_SIGN: Self = Self { choices: &[CHOICES], ..Self::MODED_UNARY };
    pub(crate) const MODED_COPYSIGN: Self = Self { choices: &[CHOICES], ..Self::MODED_BINARY };
    pub(crate) const MODED_PREDICATE: Self = Self::new(&[MODE, Full, Full], Bit).on_floats();
    pub(crate) const MODED_SELECT: Self =
        Self { operands: &[MODE, Bit, Full, Full], selector: Some(1), ..Self::MODED_SIGN };
    pub(crate) const MODED_PHI: Self = Self { choices: &[CHOICES, Bit], selector: Some(4), ..Self::MODED_BINARY };

    const fn arithmetic(operands: &'static [Size]) -> Self {
        Self { choices: &[CHOICES, Full], ..Self::new(operands, Full).on_floats() }
    }
}

fn is<W: Word>(x: W, kind: u16) -> W::Bool {
    Kinds::of(x).has(either(kind))
}

fn negated<W: Word>(x: W) -> W {
    x ^ x.sign_bit()
}

/// Whether a run can have this mode, and `x` breaks neither its `nnan` nor its `ninf`.
fn is_allowed<W: Word>(mode: FloatMode<W>, x: W) -> W::Bool {
    mode.contains(mode.words[0])
        & !(mode.has(FastMath::Nnan) & is(x, NANS) | mode.has(FastMath::Ninf) & is(x, INFINITY))
}

fn flushed<W: Word>(x: W, is_treated: impl Fn(Denormals) -> W::Bool) -> W {
    let zero = is_treated(Denormals::PreserveSign).select(x & x.sign_bit(), x.zero());
    (is(x, SUBNORMAL) & !is_treated(Denormals::Ieee)).select(zero, x)
}

fn as_read<W: Word>(mode: FloatMode<W>, x: W) -> W {
    flushed(x, |denormals| mode.may_read(denormals))
}

/// `operation` under the flags. With that alone it acts on bits, and keeps denormals and NaNs as they are.
fn with_flags<W: Word, const N: usize>(
    mode: W,
    floats: [W; N],
    choices: W,
    operation: impl Fn([W; N]) -> W,
) -> Outcome<W> {
    let mode = FloatMode::of(mode);
    let flipped = |x, choice| (mode.has(FastMath::Nsz) & is(x, ZERO) & choices.bit(choice)).select(negated(x), x);
    let value = flipped(operation(core::array::from_fn(|at| flipped(floats[at], at as u32))), FLIPS_RESULT);
    floats.into_iter().chain([value]).fold(Outcome::of(value), |outcome, x| outcome.only_if(is_allowed(mode, x)))
}

/// `exact`, with all that the mode and the choices do to arithmetic.
fn arithmetic<W: Word, const N: usize>(inputs: &[W], exact: impl Fn([W; N]) -> W) -> Outcome<W> {
    let (mode, choices, nan) = (FloatMode::of(inputs[0]), inputs[N + 1], inputs[N + 2]);
    with_flags(inputs[0], core::array::from_fn(|at| as_read(mode, inputs[1 + at])), choices, |floats| {
        let result = with_any_nan(exact(floats), floats, nan).value;
        choices.bit(FLUSHES_RESULT).select(flushed(result, |denormals| mode.may_write(denormals)), result)
    })
}

fn unary<W: Word>(primitive: Primitive, inputs: &[W], width: u32) -> Outcome<W> {
    arithmetic(inputs, |[x]| W::float(primitive, [x; 3], width))
}

fn is_less<W: Word>(x: W, y: W) -> W::Bool {
    W::float(Primitive::Less, [x, y, x], 1).bit(0)
}

/// The less of two numbers, where negative zero is below positive zero, and a NaN if either is one.
fn least<W: Word>(x: W, y: W) -> W {
    (is(x, NANS) | !is(y, NANS) & (is_less(x, y) | x.is_negative() & !is_less(y, x))).select(x, y)
}

/// Likewise, but a NaN only if both are.
fn least_number<W: Word>(x: W, y: W) -> W {
    is(x, NANS).select(y, is(y, NANS).select(x, least(x, y)))
}

/// `minNum` of IEEE 754-2008. The reference lets arithmetic take a signalling NaN for a quiet one, and in one place lets
/// this give either of two zeros.
fn least_by_2008<W: Word>(x: W, y: W, choices: W) -> W {
    let number = least_number(x, y);
    let number = (is(x, ZERO) & is(y, ZERO) & choices.bit(SWAPS_ZEROS)).select(x & y, number);
    ((is(x, SIGNALING) | is(y, SIGNALING)) & choices.bit(HEEDS_SIGNAL))
        .select(x.constant(float::nan(x.width())), number)
}

macro_rules! meanings {
    ($($(#[$doc:meta])* $name:ident = |$inputs:ident, $width:pat_param| $body:expr;)*) => {$(
        $(#[$doc])*
        pub fn $name<W: Word>($inputs: &[W], $width: u32) -> Outcome<W> {
            $body
        }
    )*};
}

meanings! {
    /// `x + y`.
    fadd = |inputs, _| arithmetic(inputs, |[x, y]| x.float_add(y));
    /// `x - y`. The subtrahend is flushed before it is negated.
    fsub = |inputs, _| arithmetic(inputs, |[x, y]| x.float_add(negated(y)));
    /// `x * y`.
    fmul = |inputs, _| arithmetic(inputs, |[x, y]| x.float_mul(y));
    /// `x / y`.
    fdiv = |inputs, width| arithmetic(inputs, |[x, y]| W::float(Primitive::Div, [x, y, x], width));
    /// `x * y + z`, rounded once.
    fma = |inputs, width| arithmetic(inputs, |floats| W::float(Primitive::Fma, floats, width));
    /// The square root.
    sqrt = |inputs, width| unary(Primitive::Sqrt, inputs, width);
    /// Inverts the sign.
    fneg = |inputs, _| with_flags(inputs[0], [inputs[1]], inputs[2], |[x]| negated(x));
    /// Clears the sign.
    fabs = |inputs, _| with_flags(inputs[0], [inputs[1]], inputs[2], |[x]| x & !x.sign_bit());
    /// `x` with the sign of `y`.
    copysign = |inputs, _| with_flags(inputs[0], [inputs[1], inputs[2]], inputs[3], |[x, y]| x ^ (x ^ y) & x.sign_bit());
    /// The less, or a NaN if either is one.
    minimum = |inputs, _| arithmetic(inputs, |[x, y]| least(x, y));
    /// The greater, or a NaN if either is one.
    maximum = |inputs, _| arithmetic(inputs, |[x, y]| negated(least(negated(x), negated(y))));
    /// The less, or the one that is no NaN.
    minimumnum = |inputs, _| arithmetic(inputs, |[x, y]| least_number(x, y));
    /// The greater, or the one that is no NaN.
    maximumnum = |inputs, _| arithmetic(inputs, |[x, y]| negated(least_number(negated(x), negated(y))));
    /// Like [`minimumnum`], but a signalling NaN may give a NaN, and two zeros either.
    minnum = |inputs, _| arithmetic(inputs, |[x, y]| least_by_2008(x, y, inputs[3]));
    /// Likewise for the greater.
    maxnum = |inputs, _| arithmetic(inputs, |[x, y]| negated(least_by_2008(negated(x), negated(y), inputs[3])));
    /// The same number, and never a signalling NaN.
    canonicalize = |inputs, _| {
        let outcome = arithmetic(inputs, |[x]| x);
        Outcome { value: with_any_nan(outcome.value, [], inputs[3]).value, ..outcome }
    };
    /// Rounds down.
    floor = |inputs, width| unary(Primitive::Floor, inputs, width);
    /// Rounds up.
    ceil = |inputs, width| arithmetic(inputs, |[x]| negated(W::float(Primitive::Floor, [negated(x); 3], width)));
    /// Rounds towards zero.
    trunc = |inputs, width| unary(Primitive::Trunc, inputs, width);
    /// Rounds to nearest, and at a tie away from zero.
    round = |inputs, width| unary(Primitive::Round, inputs, width);
    /// Rounds to nearest, and at a tie to even. So do `rint` and `nearbyint`.
    roundeven = |inputs, width| unary(Primitive::RoundEven, inputs, width);
    /// To a wider format.
    fpext = |inputs, width| unary(Primitive::Convert, inputs, width);
    /// To a narrower format.
    fptrunc = |inputs, width| unary(Primitive::Convert, inputs, width);
    /// The flags speak of the value that is chosen.
    select = |inputs, _| with_flags(inputs[0], [inputs[1].bit(0).select(inputs[2], inputs[3])], inputs[4], |[x]| x);
    /// Likewise. The last input says which edge was taken.
    phi = |inputs, _| with_flags(inputs[0], [inputs[4].bit(0).select(inputs[1], inputs[2])], inputs[3], |[x]| x);
}

/// Whether two floats stand in one of the relations of `predicate`.
pub fn fcmp<W: Word>(predicate: u8) -> impl Fn(W, W, W) -> Outcome<W> + Copy {
    move |mode, x, y| {
        let mode = FloatMode::of(mode);
        let [x, y] = [x, y].map(|side| as_read(mode, side));
        let has = |relation| W::Bool::constant(predicate & relation != 0);
        let if_ordered = is_less(x, y).select(has(LESS), is_less(y, x).select(has(GREATER), has(EQUAL)));
        let holds = (is(x, NANS) | is(y, NANS)).select(has(UNORDERED), if_ordered);
        Outcome::of(W::from_bool(holds)).only_if(is_allowed(mode, x) & is_allowed(mode, y))
    }
}
