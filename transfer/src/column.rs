//! The top bit of a product, exactly, after Onderka and Ratschan (VMCAI 2022).
//!
//! Setting bit `i` of one factor adds the other factor, shifted by `i`. Read as signed, that step
//! is at most half of the word's range, so it cannot jump over a change of sign, and its direction
//! is the other factor's bit opposite `i`. If those are all known, one pair of members takes every
//! step down and another every step up, and all products lie on a path between the two. The sign is
//! fixed exactly if that path is shorter than the room left before the sign changes.
//!
//! In `0?1 * 011`, setting the unknown bit adds `110`, which is a step of -2. So the path runs from `011 * 011`, which
//! is `001`, up by 2. The room above `001` is 2 as well, so the top bit stays zero.
//!
//! The prover has a derivation of this argument, which is why the parts are public.

use soundbits_domain::{Boolean, KnownBits, Outcome, Word, contract};

/// The best result for the top bit of `x * y`, as a one-bit value.
///
/// One place where unknown bits face each other is split. Two let the top bit change alone.
#[inline(always)]
#[contract(meaning)]
pub(crate) fn top_bit<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let place = facing(a, b).lowest_one();
    let clear = sign(a.with_zeros(place), b);
    clear.join(place.is_zero().branch(|| KnownBits::empty(1), || sign(a.with_ones(place), b)))
}

fn meaning<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of((x * y).extract(x.width() - 1, 1))
}

/// The unknown bits of `a` that are opposite an unknown bit of `b`.
#[inline]
pub fn facing<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> W {
    a.unknown() & b.unknown().reverse_bits()
}

/// The top bit of the product, unless unknown bits face each other.
#[inline(always)]
#[contract(meaning, hint = ProductSign)]
pub fn sign<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let ((x_least, _), (y_least, y_greatest)) = (extremes(a, b), extremes(b, a));
    let least = x_least * y_least;
    let left = walk(walk(room(least), b.unknown(), x_least), a.unknown(), y_greatest);
    let varies = left.is_negative() | !facing(a, b).is_zero();
    KnownBits::from_value(least.extract(least.width() - 1, 1), W::from_bool(varies))
}

/// The members of `a` that take every step down, and every step up.
#[inline]
pub fn extremes<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> (W, W) {
    let downward = b.ones().reverse_bits();
    (a.min() | a.unknown() & downward, a.min() | a.unknown() & !downward)
}

/// How much can be added to `product` without changing its sign.
#[inline]
pub fn room<W: Word>(product: W) -> W {
    !(product | product.sign_bit())
}

/// What is left of `room` after the step for each of `places`. Negative once it has run out.
#[inline(always)]
pub fn walk<W: Word>(room: W, places: W, factor: W) -> W {
    places.fold_ones(room, |left| !left.is_negative(), |left, place| left - (factor << place).abs())
}
