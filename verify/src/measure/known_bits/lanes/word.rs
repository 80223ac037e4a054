//! [`Word`] and [`Boolean`] for lanes. It is all portable code, which the compiler turns into vector instructions.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Shl, Shr, Sub};

use soundbits_domain::float::Primitive;
use soundbits_domain::{Bits, Boolean, Choose, Word};

use super::Lane;

/// Bytes enough for one 256-bit vector.
pub const LANES: usize = 32;

/// One integer for each lane.
pub type Block<T> = [T; LANES];

/// The SIMD [`Word`]: [`LANES`] words of one width, which is at most that of `T`.
#[derive(Clone, Copy, Debug)]
pub struct Lanes<T> {
    /// Zero above `width`.
    values: Block<T>,
    width: u32,
}

/// A truth value for each lane: all ones, or zero.
#[derive(Clone, Copy, Debug)]
pub struct Truths<T>(pub Block<T>);

#[inline(always)]
fn zip<T: Lane>(mut a: Block<T>, b: Block<T>, each: impl Fn(T, T) -> T) -> Block<T> {
    for lane in 0..LANES {
        a[lane] = each(a[lane], b[lane]);
    }
    a
}

impl<T: Lane> Lanes<T> {
    /// From values that are zero above `width`.
    #[inline(always)]
    pub fn of(width: u32, values: Block<T>) -> Self {
        debug_assert!((1..=T::BITS).contains(&width), "these lanes have 1 to {} bits, not {width}", T::BITS);
        Self { values, width }
    }

    /// Each lane's value, read as unsigned.
    #[inline(always)]
    pub fn values(self) -> Block<T> {
        self.values
    }

    /// For results that are known to fit.
    #[inline(always)]
    fn fitting(self, other: Self, each: impl Fn(T, T) -> T) -> Self {
        debug_assert_eq!(self.width, other.width, "operands differ in width");
        Self { values: zip(self.values, other.values, each), width: self.width }
    }

    #[inline(always)]
    fn map(self, each: impl Fn(T) -> T) -> Self {
        self.fitting(self, |x, _| each(x))
    }

    #[inline(always)]
    fn wrapped(self, width: u32) -> Self {
        Self::of(width, self.map(|x| x & T::mask(width)).values)
    }

    #[inline(always)]
    fn test(self, other: Self, holds: impl Fn(T, T) -> bool) -> Truths<T> {
        Truths(self.fitting(other, |x, y| T::all_if(holds(x, y))).values)
    }

    /// Vectors of small lanes shift by one amount only, so this takes the amounts a bit at a time.
    #[inline(always)]
    fn by_stages(self, amount: Self, shift: impl Fn(T, usize) -> T) -> Self {
        let stage = |x: T, amount: T, distance: u32| {
            let moves = T::all_if(distance < T::BITS && amount & T::wrap(distance.into()) != T::zero());
            shift(x, (distance % T::BITS) as usize) & moves | x & !moves
        };
        self.fitting(amount, |x, by| {
            let low = stage(stage(stage(x, by, 1), by, 2), by, 4);
            stage(stage(stage(low, by, 8), by, 16), by, 32) & T::all_if(by < T::wrap(T::BITS.into()))
        })
    }
}

impl<T: Lane> Word for Lanes<T> {
    type Bool = Truths<T>;
    type Witness = ();

    #[inline(always)]
    fn new(width: u32, value: u64) -> Self {
        Self::of(width, [T::wrap(value) & T::mask(width); LANES])
    }

    #[inline(always)]
    fn width(self) -> u32 {
        self.width
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Truths<T> {
        self.test(other, |x, y| x == y)
    }

    #[inline(always)]
    fn ult(self, other: Self) -> Truths<T> {
        self.test(other, |x, y| x < y)
    }

    #[inline(always)]
    fn slt(self, other: Self) -> Truths<T> {
        let sign = T::wrap(1 << (self.width - 1));
        self.test(other, |x, y| x ^ sign < y ^ sign)
    }

    #[inline(always)]
    fn mul_high(self, other: Self) -> Self {
        let scale = T::wrap(1 << (T::BITS - self.width));
        self.fitting(other, |x, y| x.wrapping_mul(&scale).mul_high(y))
    }

    #[inline(always)]
    fn udiv(self, divisor: Self) -> Self {
        self.fitting(divisor, |x, y| x.quotient(y.max(T::one())) | T::all_if(y.is_zero())).wrapped(self.width)
    }

    #[inline(always)]
    fn urem(self, divisor: Self) -> Self {
        self - self.udiv(divisor) * divisor
    }

    #[inline(always)]
    fn ashr(self, amount: Self) -> Self {
        let signs = Self::of(self.width, self.slt(Self::new(self.width, 0)).0).wrapped(self.width);
        ((self ^ signs) >> amount) ^ signs
    }

    #[inline(always)]
    fn zext(self, width: u32) -> Self {
        Self::of(width, self.values)
    }

    #[inline(always)]
    fn sext(self, width: u32) -> Self {
        let sign = Self::new(width, 1 << (self.width - 1));
        (self.zext(width) ^ sign) - sign
    }

    #[inline(always)]
    fn extract(self, low: u32, width: u32) -> Self {
        (self >> low).wrapped(width)
    }

    #[inline(always)]
    fn concat(self, low: Self) -> Self {
        let width = self.width + low.width;
        self.zext(width) << low.width | low.zext(width)
    }

    #[inline(never)]
    fn float(primitive: Primitive, operands: [Self; 3], width: u32) -> Self {
        let natives = |lane: usize| operands.map(|operand| Bits::new(operand.width, operand.values[lane].into()));
        Self::of(width, std::array::from_fn(|lane| T::wrap(Bits::float(primitive, natives(lane), width).unsigned())))
    }
}

impl<T: Lane> Boolean for Truths<T> {
    #[inline(always)]
    fn constant(value: bool) -> Self {
        Self([T::all_if(value); LANES])
    }
}

impl<T: Lane> Choose<Self> for Truths<T> {
    #[inline(always)]
    fn choose(condition: Self, then: Self, otherwise: Self) -> Self {
        condition & then | !condition & otherwise
    }
}

impl<T: Lane> Choose<Truths<T>> for Lanes<T> {
    #[inline(always)]
    fn choose(condition: Truths<T>, then: Self, otherwise: Self) -> Self {
        Self::of(then.width, Truths::choose(condition, Truths(then.values), Truths(otherwise.values)).0)
    }
}

macro_rules! operators {
    ($($type:ident: $operator:ident$(<$amount:ty>)? $method:ident |$a:ident $(, $b:ident: $other:ty)?| $body:expr;)*) => {$(
        impl<T: Lane> $operator$(<$amount>)? for $type<T> {
            type Output = Self;
            #[inline(always)]
            fn $method(self $(, $b: $other)?) -> Self {
                let $a = self;
                $body
            }
        }
    )*};
}

operators! {
    Truths: Not not |a| a ^ Self::constant(true);
    Truths: BitAnd bitand |a, b: Self| Self(zip(a.0, b.0, T::bitand));
    Truths: BitOr bitor |a, b: Self| Self(zip(a.0, b.0, T::bitor));
    Truths: BitXor bitxor |a, b: Self| Self(zip(a.0, b.0, T::bitxor));
    Lanes: Not not |a| a ^ Self::new(a.width, u64::MAX);
    Lanes: Neg neg |a| Self::new(a.width, 0) - a;
    Lanes: BitAnd bitand |a, b: Self| a.fitting(b, T::bitand);
    Lanes: BitOr bitor |a, b: Self| a.fitting(b, T::bitor);
    Lanes: BitXor bitxor |a, b: Self| a.fitting(b, T::bitxor);
    Lanes: Add add |a, b: Self| a.fitting(b, |x, y| x.wrapping_add(&y)).wrapped(a.width);
    Lanes: Sub sub |a, b: Self| a.fitting(b, |x, y| x.wrapping_sub(&y)).wrapped(a.width);
    Lanes: Mul mul |a, b: Self| a.fitting(b, |x, y| x.wrapping_mul(&y)).wrapped(a.width);
    Lanes: Shl shl |a, b: Self| a.by_stages(b, T::shl).wrapped(a.width);
    Lanes: Shr shr |a, b: Self| a.by_stages(b, T::shr);
    Lanes: Shl<u32> shl |a, b: u32| a.map(|x| x << (b % T::BITS) as usize & T::mask(a.width) & T::all_if(b < T::BITS));
    Lanes: Shr<u32> shr |a, b: u32| a.map(|x| x >> (b % T::BITS) as usize & T::all_if(b < T::BITS));
}
