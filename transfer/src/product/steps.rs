//! The single reductions. Each sharpens its first part with what the second says of the same value.

use soundbits_domain::{
    Abstract, Boolean, KnownBits, NonZero, Outcome, PowerOfTwo, Range, SignBits, Word, contract, has_at_most_one_bit,
};

use super::pair::{Both, Pair};

/// The high bits that the least and the greatest member share.
#[inline]
pub(super) fn bits_from_range<W: Word>(bits: KnownBits<W>, range: Range<W>) -> KnownBits<W> {
    bits.meet(KnownBits::from_bounds(range.bounds())).only_if(!range.is_empty())
}

/// What is known of one sign bit holds for them all.
#[inline]
pub(super) fn bits_from_sign_bits<W: Word>(bits: KnownBits<W>, sign_bits: SignBits<W>) -> KnownBits<W> {
    let high = !sign_bits.payload();
    let spread = |known: W| (known & high).is_zero().select(high.zero(), high);
    bits.with_zeros(spread(bits.zeros())).with_ones(spread(bits.ones()))
}

/// If only one bit can be set, it is.
#[inline]
pub(super) fn bits_from_non_zero<W: Word>(bits: KnownBits<W>, non_zero: NonZero<W>) -> KnownBits<W> {
    (non_zero.holds() & has_at_most_one_bit(bits.max())).select(bits.with_ones(bits.max()), bits)
}

/// The one set bit is a known one if there is any, and is not below the range's least member.
#[inline]
pub(super) fn bits_from_power_of_two<W: Word>(
    bits: KnownBits<W>,
    Pair(power, range): Both<PowerOfTwo<W>, Range<W>>,
) -> KnownBits<W> {
    let others = || bits.ones().is_zero().select(bits.ones(), !bits.ones().lowest_one());
    power.at_most_one_bit().branch(|| bits.with_zeros(others() | range.min().fill_down() >> 1), || bits)
}

/// The first member moves up to the nearest word that has the known bits.
#[inline]
pub(super) fn first_from_bits<W: Word>(range: Range<W>, bits: KnownBits<W>) -> Range<W> {
    trimmed(range, next_member(bits, range.first()), range.last())
}

/// The last member moves down likewise: the complement reverses the order.
#[inline]
pub(super) fn last_from_bits<W: Word>(range: Range<W>, bits: KnownBits<W>) -> Range<W> {
    not(sharpened(first_from_bits, not(range), !bits))
}

#[inline]
#[contract(|x: W| Outcome::of(!x))]
fn not<W: Word>(range: Range<W>) -> Range<W> {
    Range::new(!range.last(), !range.first()).only_if(!range.is_empty())
}

/// The first member met when counting up from `start`. It keeps the bits of `start` above the highest
/// wrong one, unless that makes it too small: then the unknown ones among them count up by one.
#[inline]
fn next_member<W: Word>(bits: KnownBits<W>, start: W) -> W {
    let low = (start & bits.zeros() | !start & bits.ones()).fill_down();
    let kept = start & !low | bits.ones();
    let counted = ((start | low | bits.known()) + start.one()) & bits.unknown() | bits.ones();
    start.ule(kept).select(kept, counted)
}

/// An end with too few sign bits moves in. A range that lacks zero at most makes way for the sign
/// bits' own, so the non-zero part must have been told first.
#[inline]
pub(super) fn range_from_sign_bits<W: Word>(range: Range<W>, sign_bits: SignBits<W>) -> Range<W> {
    sharpened(range_from_range, range, range_of_sign_bits(sign_bits))
}

#[inline]
fn range_from_range<W: Word>(range: Range<W>, own: Range<W>) -> Range<W> {
    let range = range.normalised();
    let or_else = |end: W, other: W| own.contains(end).select(end, other);
    let makes_way = Range::new(own.first().one(), own.first().all_ones()).is_within(range) & !own.is_full();
    makes_way.select(own, trimmed(range, or_else(range.first(), own.first()), or_else(range.last(), own.last())))
}

/// An end at zero moves in.
#[inline]
pub(super) fn range_from_non_zero<W: Word>(range: Range<W>, non_zero: NonZero<W>) -> Range<W> {
    let or_else = |end: W, other: W| non_zero.contains(end).select(end, other);
    trimmed(range, or_else(range.first(), range.first().one()), or_else(range.last(), range.last().all_ones()))
}

/// Each end moves in to the nearest power of two, or to zero.
#[inline]
pub(super) fn range_from_power_of_two<W: Word>(range: Range<W>, power: PowerOfTwo<W>) -> Range<W> {
    let one = range.first().one();
    let rounded = || trimmed(range, (range.first() - one).fill_down() + one, range.last().highest_one());
    power.at_most_one_bit().branch(rounded, || range)
}

/// The range with its ends moved in. Nothing is left if the first has moved right out.
#[inline]
fn trimmed<W: Word>(range: Range<W>, first: W, last: W) -> Range<W> {
    Range::new(first, last).only_if(range.contains(first))
}

/// From the least to the greatest member, in signed order.
#[inline]
#[contract(Outcome::of)]
pub(super) fn range_of_bits<W: Word>(bits: KnownBits<W>) -> Range<W> {
    Range::new(bits.signed_min(), bits.signed_max())
}

/// The same words.
#[inline]
#[contract(Outcome::of)]
pub(super) fn range_of_sign_bits<W: Word>(sign_bits: SignBits<W>) -> Range<W> {
    Range::new(!sign_bits.payload(), sign_bits.payload())
}

/// No member has fewer sign bits than both signed extremes.
#[inline]
pub(super) fn sign_bits_from_range<W: Word>(sign_bits: SignBits<W>, range: Range<W>) -> SignBits<W> {
    let (least, greatest) = (SignBits::covering(range.signed_min()), SignBits::covering(range.signed_max()));
    sign_bits.meet(SignBits::from_payload(least.payload() | greatest.payload()))
}

/// Like [`sign_bits_from_range`], with the known bits' extremes.
#[inline]
pub(super) fn sign_bits_from_bits<W: Word>(sign_bits: SignBits<W>, bits: KnownBits<W>) -> SignBits<W> {
    let range = range_of_bits(bits);
    sharpened(sign_bits_from_range, sign_bits, range)
}

/// Any part may rule out zero.
#[inline]
pub(super) fn non_zero_from<W: Word, A: Abstract<W>>(non_zero: NonZero<W>, other: A) -> NonZero<W> {
    non_zero.meet(NonZero::new(other.width(), !other.contains(W::new(other.width(), 0))))
}

/// There may be room for one bit only.
#[inline]
pub(super) fn power_of_two_from_bits<W: Word>(power: PowerOfTwo<W>, bits: KnownBits<W>) -> PowerOfTwo<W> {
    power.meet(PowerOfTwo::new(power.width(), has_at_most_one_bit(bits.max()), power.is_strict()))
}

/// The first word with two bits is 3.
#[inline]
pub(super) fn power_of_two_from_range<W: Word>(power: PowerOfTwo<W>, range: Range<W>) -> PowerOfTwo<W> {
    power.meet(PowerOfTwo::new(power.width(), range.max().ult(range.max().constant(3)), power.is_strict()))
}

/// At most one bit and at least one is exactly one.
#[inline]
pub(super) fn power_of_two_from_non_zero<W: Word>(power: PowerOfTwo<W>, non_zero: NonZero<W>) -> PowerOfTwo<W> {
    power.meet(PowerOfTwo::new(power.width(), power.at_most_one_bit(), non_zero.holds()))
}

/// `step(target, source)`, by the contract that it keeps every word that is in both.
#[inline]
pub(super) fn sharpened<W: Word, T: Abstract<W>, S: Abstract<W>>(step: impl Fn(T, S) -> T, target: T, source: S) -> T {
    let name = (core::any::type_name_of_val(&step), contract::Hint::None);
    let rule = |[Pair(target, source)]: [Both<T, S>; 1]| step(target, source);
    W::call_by_contract(name, |_, [x]| Outcome::of(x), rule, [Pair(target, source)])
}
