//! The low half of a product.

use soundbits_domain::{Abstract, Boolean, Bounds, KnownBits, Word, contract};

use crate::column;
use crate::meaning::mul as meaning;

/// The best possible result. Each bit is the top bit of the product of the operands' bits up to it.
///
/// [`mul_fast`] gives `???1` for `00?1 * 0011`. The real products 3 and 9 show that bits 1 and 3 vary. That leaves
/// bit 2, the top bit of `0?1 * 011`, which is found to be zero: `?0?1`.
#[contract(meaning::mul)]
pub fn mul<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let quick = mul_fast(a, b);
    let settle = |so_far: KnownBits<W>, place: u32| {
        let [a, b] = [a, b].map(|operand| operand.rearrange(|bits| bits.trunc(place + 1)));
        so_far.meet(column::top_bit(a, b).rearrange(|bit| bit.zext(quick.width()) << place))
    };
    (quick.unknown() & !seen_to_vary(a, b)).fold_ones(quick, |_| W::Bool::constant(true), settle)
}

/// The bits in which a few real products differ. That is most unknown bits, found very cheaply.
#[inline]
fn seen_to_vary<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> W {
    const MIXED: u128 = 0xf39c_c060_5ced_c834_9e37_79b9_7f4a_7c15;
    let members = |a: KnownBits<W>| [a.min(), a.max(), a.min() | a.unknown() & a.min().wide_constant(MIXED)];
    let (least, ys) = (a.min() * b.min(), members(b));
    members(a)
        .into_iter()
        .fold(least.zero(), |varies, x| ys.into_iter().fold(varies, |varies, y| varies | ((x * y) ^ least)))
}

/// Low bits from the operands' low bits, and high bits from their bounds.
#[inline]
#[contract(meaning::mul)]
pub fn mul_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let bounds = product_bounds(a.bounds(), b.bounds());
    low_bits(a, b).meet(KnownBits::from_bounds(bounds))
}

/// An unknown bit of one factor moves the product by a multiple of the other factor, so it spares
/// the bits below its own place plus the other's trailing zeros: `?01 * 110` ends in `110`.
#[inline]
#[contract(meaning::mul)]
pub(super) fn low_bits<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let stride = |a: KnownBits<W>, b: KnownBits<W>| a.unknown().lowest_one() * b.max().lowest_one();
    KnownBits::from_value(a.min() * b.min(), (stride(a, b) | stride(b, a)).fill_up())
}

/// Products grow with their factors, so if the least and the greatest wrap equally often, every
/// product lies between them.
#[inline]
#[contract(meaning::mul)]
pub(super) fn product_bounds<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    let wrap_alike = a.min().mul_high(b.min()).equals(a.max().mul_high(b.max()));
    let any = Bounds::new(a.min().zero(), a.min().all_ones());
    wrap_alike.select(Bounds::new(a.min() * b.min(), a.max() * b.max()), any)
}
