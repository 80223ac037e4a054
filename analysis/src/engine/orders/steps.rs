//! What one instruction says of the whole numbers that its result and its operands stand for.
//!
//! Like the [identities](crate::engine::identities), each claim is written once, is run on facts, and is proved at every width.

use std::ops::{Add, Mul, Sub};

use soundbits_llvm::ir::{Binary, Cast, Flags, Intrinsic, Op};

/// How a word is read: as a signed number or not.
pub const UNSIGNED: bool = false;
pub const SIGNED: bool = true;

/// An instruction with a result `r` and operands `x` and `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Binary(Binary),
    Copy,
    /// `zext`, `sext` or `trunc`.
    Cast(Cast),
    /// Here `abs` is poison for the least number.
    Intrinsic(Intrinsic),
    /// The address `x`, moved by `y`. With `nsw`, an unsigned address plus a signed distance does not wrap.
    Advance,
}

impl Step {
    /// The step that an operation is, if there is any claim about it.
    pub fn of(op: Op) -> Option<Self> {
        use Intrinsic::{Smax, Smin, UaddSat, Umax, Umin, UsubSat};
        match op {
            Op::Binary(Binary::Sdiv) => None,
            Op::Binary(op) => Some(Self::Binary(op)),
            Op::Cast(cast @ (Cast::Zext | Cast::Sext | Cast::Trunc)) => Some(Self::Cast(cast)),
            Op::Intrinsic(op @ (Umin | Umax | Smin | Smax | UaddSat | UsubSat)) => Some(Self::Intrinsic(op)),
            _ => None,
        }
    }

    pub fn takes_one(self) -> bool {
        matches!(self, Self::Copy | Self::Cast(_) | Self::Intrinsic(Intrinsic::Abs))
    }
}

/// A whole number, of any size.
pub trait Number: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    fn of(value: i8) -> Self;
    /// Two to this power, which is below a width.
    fn power_of_two(self) -> Self;
}

/// A word, read as unsigned and as signed.
pub type Readings<N> = [N; 2];

/// A number that equals the result modulo two to its width.
pub struct Congruent<N> {
    pub number: N,
    /// Whether it is the result itself, in the reading that was asked for.
    pub is_exact: bool,
}

/// What the result is congruent to, for a step that is a sum or a product.
pub fn congruent<N: Number>(
    step: Step,
    flags: Flags,
    is_signed: bool,
    [x, y]: [Readings<N>; 2],
) -> Option<Congruent<N>> {
    let (at, is_flagged) = (usize::from(is_signed), flags.contains(if is_signed { Flags::NSW } else { Flags::NUW }));
    let [unsigned, signed] = [UNSIGNED, SIGNED].map(usize::from);
    let (number, is_exact) = match step {
        // Without a flag, to add all ones is to take one away.
        Step::Binary(Binary::Add) | Step::Advance if !is_flagged && !is_signed => {
            (x[at] + y[signed], step == Step::Advance && flags.contains(Flags::NSW))
        }
        Step::Advance => (x[at] + y[at], !is_signed),
        Step::Binary(Binary::Add) => (x[at] + y[at], is_flagged),
        Step::Binary(Binary::Or) if flags.contains(Flags::DISJOINT) => (x[at] + y[at], true),
        Step::Binary(Binary::Sub) => (x[at] - y[at], is_flagged),
        Step::Binary(Binary::Mul) => (x[at] * y[at], is_flagged),
        Step::Binary(Binary::Shl) => (x[at] * y[unsigned].power_of_two(), is_flagged),
        Step::Copy => (x[at], true),
        Step::Cast(Cast::Zext) if flags.contains(Flags::NNEG) => (x[at], true),
        Step::Cast(Cast::Zext) => (x[unsigned], !is_signed),
        Step::Cast(Cast::Sext) => (x[signed], is_signed),
        Step::Cast(_) => (x[at], is_flagged),
        _ => return None,
    };
    Some(Congruent { number, is_exact })
}

/// `claim(given, low, high)` says that `low <= high`, if `given` is not negative.
pub fn bounds<N: Number>(step: Step, flags: Flags, [r, x, y]: [Readings<N>; 3], mut claim: impl FnMut(N, N, N)) {
    use Binary::{And, Ashr, Lshr, Mul, Or, Shl, Srem, Udiv, Urem, Xor};
    use Intrinsic::{Abs, Smax, Smin, UaddSat, Umax, Umin, UsubSat};
    let ([ur, sr], [ux, sx], [uy, sy], always, one) = (r, x, y, N::of(0), N::of(1));
    let mut all = |pairs: &[(N, N)]| pairs.iter().for_each(|&(low, high)| claim(always, low, high));
    // A quotient is rounded down, by less than one.
    let quotient = |r: N, x: N, divisor: N| {
        let lost = if flags.contains(Flags::EXACT) { N::of(0) } else { divisor - one };
        [(r * divisor, x), (x, r * divisor + lost)]
    };
    match step {
        Step::Binary(Udiv | Lshr) => {
            all(&quotient(ur, ux, if step == Step::Binary(Udiv) { uy } else { uy.power_of_two() }));
            all(&[(ur, ux)]);
        }
        Step::Binary(Ashr) => {
            all(&quotient(sr, sx, uy.power_of_two()));
            claim(sx, sr, sx);
            claim(always - sx, sx, sr);
        }
        Step::Binary(Urem) => all(&[(ur, ux), (ur + one, uy)]),
        Step::Binary(Srem) => {
            claim(sy, sr + one, sy);
            claim(sx, sr, sx);
        }
        Step::Binary(And) | Step::Intrinsic(Umin) => all(&[(ur, ux), (ur, uy)]),
        Step::Binary(Or) | Step::Intrinsic(Umax | UaddSat) => all(&[(ux, ur), (uy, ur), (ur, ux + uy)]),
        Step::Binary(Xor) => all(&[(ur, ux + uy), (ux, ur + uy), (uy, ur + ux)]),
        Step::Intrinsic(UsubSat) => all(&[(ur, ux), (ux, ur + uy)]),
        Step::Intrinsic(Smin) => all(&[(sr, sx), (sr, sy)]),
        Step::Intrinsic(Smax) => all(&[(sx, sr), (sy, sr)]),
        Step::Intrinsic(Abs) => all(&[(sx, sr), (always - sx, sr)]),
        Step::Binary(Shl) if flags.contains(Flags::NUW) => all(&[(ux, ur)]),
        Step::Binary(Mul) if flags.contains(Flags::NUW) => {
            claim(uy - one, ux, ur);
            claim(ux - one, uy, ur);
        }
        _ => {}
    }
}
