//! Words of up to 128 bits, made of two that have a native form.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Shl, Shr, Sub};

use soundbits_domain::float::Primitive;
use soundbits_domain::{Boolean, Choose, MAX_WIDTH as LIMB, Word};

use super::folded::Inspect;

/// The widest integer that is supported.
pub const WIDEST: u32 = 2 * LIMB;

/// Up to 64 bits it is `low` itself. Above that it has no division and no floating point.
#[derive(Clone, Copy, PartialEq)]
pub struct Wide<W> {
    pub low: W,
    high: Option<W>,
}

impl<W: Inspect> From<W> for Wide<W> {
    fn from(low: W) -> Self {
        Self { low, high: None }
    }
}

impl<W: Inspect> Wide<W> {
    /// The value, if it is known and fits.
    pub fn known(self) -> Option<u64> {
        self.low.known().filter(|_| self.high.is_none_or(|high| high.known() == Some(0)))
    }

    /// An offset that is so much further.
    pub fn moved(self, distance: Self) -> Self {
        match distance.known().filter(|_| self.high.is_none()) {
            Some(distance) => self.low.plus(distance).into(),
            None => self + distance,
        }
    }

    /// The low `width` bits of two full limbs.
    pub fn from_limbs(width: u32, low: W, high: W) -> Self {
        if width <= LIMB { low.trunc(width).into() } else { Self { low, high: Some(high.trunc(width - LIMB)) } }
    }

    /// Extended with zeros to two full limbs.
    fn limbs(self) -> (W, W) {
        (self.low.zext(LIMB), self.high.map_or_else(|| W::new(LIMB, 0), |high| high.zext(LIMB)))
    }

    fn narrow(self) -> W {
        assert!(self.high.is_none(), "this operation is refused above {LIMB} bits");
        self.low
    }

    fn limb_by_limb(self, other: Self, operator: impl Fn(W, W) -> W) -> Self {
        Self { low: operator(self.low, other.low), high: self.high.zip(other.high).map(|(x, y)| operator(x, y)) }
    }

    /// `narrow` on one limb, or else `wide` on two, which gives the low limb and the high.
    fn either(self, other: Self, narrow: impl Fn(W, W) -> W, wide: impl Fn((W, W), (W, W)) -> (W, W)) -> Self {
        if self.high.is_none() {
            return narrow(self.low, other.low).into();
        }
        let (low, high) = wide(self.limbs(), other.limbs());
        Self::from_limbs(self.width(), low, high)
    }

    fn less(self, other: Self, top_is_less: impl Fn(W, W) -> W::Bool) -> W::Bool {
        match self.high.zip(other.high) {
            Some((x, y)) => top_is_less(x, y) | x.equals(y) & self.low.ult(other.low),
            None => top_is_less(self.low, other.low),
        }
    }
}

fn carry<W: Word>(condition: W::Bool) -> W {
    W::from_bool(condition).zext(LIMB)
}

/// A shift amount in one limb, and that less a limb's width. Where this wraps, a shift by it gives zero.
fn amounts<W: Word>((low, high): (W, W)) -> (W, W) {
    let amount = high.is_zero().select(low, low.constant(WIDEST.into()));
    (amount, amount - low.constant(LIMB.into()))
}

impl<W: Inspect> Word for Wide<W> {
    type Bool = W::Bool;
    type Witness = ();

    fn new(width: u32, value: u64) -> Self {
        Self { low: W::new(width.min(LIMB), value), high: (width > LIMB).then(|| W::new(width - LIMB, 0)) }
    }

    fn width(self) -> u32 {
        self.low.width() + self.high.map_or(0, W::width)
    }

    fn equals(self, other: Self) -> W::Bool {
        let low = self.low.equals(other.low);
        self.high.zip(other.high).map_or(low, |(x, y)| low & x.equals(y))
    }

    fn ult(self, other: Self) -> W::Bool {
        self.less(other, W::ult)
    }

    fn slt(self, other: Self) -> W::Bool {
        self.less(other, W::slt)
    }

    fn mul_high(self, other: Self) -> Self {
        if self.high.is_none() {
            return self.low.mul_high(other.low).into();
        }
        let ((a, b), (c, d)) = ((self.zext(WIDEST) << (WIDEST - self.width())).limbs(), other.limbs());
        let product = |x: W, y: W| Self::from_limbs(WIDEST, x * y, x.mul_high(y));
        let middle = product(a, d) + (product(a, c) >> LIMB);
        let other_middle = product(b, c) + middle.trunc(LIMB).zext(WIDEST);
        (product(b, d) + (middle >> LIMB) + (other_middle >> LIMB)).trunc(self.width())
    }

    fn udiv(self, divisor: Self) -> Self {
        self.narrow().udiv(divisor.low).into()
    }

    fn urem(self, divisor: Self) -> Self {
        self.narrow().urem(divisor.low).into()
    }

    fn ashr(self, amount: Self) -> Self {
        match self.high {
            Some(high) => high.is_negative().select(!(!self >> amount), self >> amount),
            None => self.low.ashr(amount.low).into(),
        }
    }

    fn zext(self, width: u32) -> Self {
        if width <= LIMB {
            return self.low.zext(width).into();
        }
        let (low, high) = self.limbs();
        Self::from_limbs(width, low, high)
    }

    fn sext(self, width: u32) -> Self {
        match self.high {
            _ if width <= LIMB => self.low.sext(width).into(),
            Some(high) => Self::from_limbs(width, self.low, high.sext(LIMB)),
            None => {
                let signs = self.is_negative().select(W::new(LIMB, u64::MAX), W::new(LIMB, 0));
                Self::from_limbs(width, self.low.sext(LIMB), signs)
            }
        }
    }

    fn extract(self, low: u32, width: u32) -> Self {
        match self.high {
            Some(high) if low >= LIMB => high.extract(low - LIMB, width).into(),
            Some(_) if low + width > LIMB => {
                let (low, high) = (self >> low).limbs();
                Self::from_limbs(width, low, high)
            }
            _ => self.low.extract(low, width).into(),
        }
    }

    fn concat(self, low: Self) -> Self {
        match self.width() + low.width() {
            ..=LIMB => self.low.concat(low.low).into(),
            width => self.zext(width) << low.width() | low.zext(width),
        }
    }

    fn float(primitive: Primitive, operands: [Self; 3], width: u32) -> Self {
        W::float(primitive, operands.map(Self::narrow), width).into()
    }

    /// The magnitude of an extended limb is one limb, which spares a check for overflow three products.
    fn abs(self) -> Self {
        match self.high {
            Some(_) if self != Self::from(self.low).sext(self.width()) => self.is_negative().select(-self, self),
            _ => Self::from(self.low.abs()).zext(self.width()),
        }
    }

    fn trailing_zeros(self) -> Self {
        let low = self.low.trailing_zeros();
        let in_both =
            |high: W| self.low.is_zero().select(low.constant(LIMB.into()) + high.trailing_zeros().zext(LIMB), low);
        Self::from(self.high.map_or(low, in_both)).zext(self.width())
    }

    fn count_ones(self) -> Self {
        let low = self.low.count_ones();
        Self::from(self.high.map_or(low, |high| low + high.count_ones().zext(LIMB))).zext(self.width())
    }

    fn reverse_bits(self) -> Self {
        let low = Self::from(self.low.reverse_bits());
        self.high.map_or(low, |high| low.concat(high.reverse_bits().into()))
    }
}

impl<W: Inspect> Choose<W::Bool> for Wide<W> {
    fn choose(condition: W::Bool, then: Self, otherwise: Self) -> Self {
        then.limb_by_limb(otherwise, |then, otherwise| condition.select(then, otherwise))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $(|$x:pat_param, $y:pat_param| $limbs:expr)?;)*) => {$(
        impl<W: Inspect> $operator for Wide<W> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                operators!(@apply self, other, <W as $operator>::$method $(, |$x, $y| $limbs)?)
            }
        }
    )*};
    (@apply $x:ident, $y:ident, $narrow:expr) => { $x.limb_by_limb($y, $narrow) };
    (@apply $x:ident, $y:ident, $narrow:expr, $wide:expr) => { $x.either($y, $narrow, $wide) };
}

operators! {
    BitAnd bitand;
    BitOr bitor;
    BitXor bitxor;
    Add add |(a, b), (c, d)| (a + c, b + d + carry((a + c).ult(a)));
    Sub sub |(a, b), (c, d)| (a - c, b - d - carry(a.ult(c)));
    Mul mul |(a, b), (c, d)| (a * c, a.mul_high(c) + a * d + b * c);
    Shl shl |(low, high), amount| {
        let (amount, excess) = amounts(amount);
        (low << amount, high << amount | low >> -excess | low << excess)
    };
    Shr shr |(low, high), amount| {
        let (amount, excess) = amounts(amount);
        (low >> amount | high << -excess | high >> excess, high >> amount)
    };
}

impl<W: Inspect> Shl<u32> for Wide<W> {
    type Output = Self;
    fn shl(self, amount: u32) -> Self {
        self << self.constant(amount.min(self.width()).into())
    }
}

impl<W: Inspect> Shr<u32> for Wide<W> {
    type Output = Self;
    fn shr(self, amount: u32) -> Self {
        self >> self.constant(amount.min(self.width()).into())
    }
}

impl<W: Inspect> Neg for Wide<W> {
    type Output = Self;
    fn neg(self) -> Self {
        self.zero() - self
    }
}

impl<W: Inspect> Not for Wide<W> {
    type Output = Self;
    fn not(self) -> Self {
        Self { low: !self.low, high: self.high.map(W::not) }
    }
}
