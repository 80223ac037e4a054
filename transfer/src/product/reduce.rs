//! Lets each part of a product sharpen the others.

use soundbits_domain::{Boolean, KnownBits, Outcome, Part, PowerOfTwo, Product, Range, Word, contract};

use super::stable::is_stable;
use super::steps::{self, sharpened};

/// The same members, with each part sharpened by the others. If they are found to disagree, it is empty.
///
/// Bits of `??????00` move the range `5..14` in to `8..12`, and that range makes the bits `00001?00`.
#[inline(always)]
#[contract(Outcome::of, hint = Wiring)]
pub fn reduce<W: Word>(a: Product<W>) -> Product<W> {
    is_stable(a).branch(|| a, || two_rounds(a))
}

/// The second round passes on what the first one found.
#[inline(never)]
fn two_rounds<W: Word>(a: Product<W>) -> Product<W> {
    let a = reduce_once(a);
    is_stable(a).branch(|| a, || last_round(a))
}

#[cold]
fn last_round<W: Word>(a: Product<W>) -> Product<W> {
    contract::unary(Outcome::of, Product::normalised, reduce_once(a))
}

/// Like [`reduce`], for a rule's result. Its range may give up a gap for a smaller range that
/// another part offers: with five sign bits of eight, `0..254` becomes `-8..7`.
#[inline(never)]
#[contract(Outcome::of)]
pub(super) fn settled<W: Word>(a: Product<W>) -> Product<W> {
    let a = step(a, steps::non_zero_from::<W, Range<W>>);
    let (of_bits, of_sign_bits) = (steps::range_of_bits(a.bits()), steps::range_of_sign_bits(a.sign_bits()));
    let meet = |range, other| sharpened(Range::meet, range, other);
    reduce(a.with(meet(meet(a.range(), of_sign_bits), of_bits)))
}

/// The product that knows these bits, and nothing else.
#[inline(always)]
#[contract(Outcome::of)]
pub(super) fn from_bits<W: Word>(bits: KnownBits<W>) -> Product<W> {
    Product::from_part(bits)
}

#[inline(always)]
#[contract(Outcome::of)]
fn reduce_once<W: Word>(a: Product<W>) -> Product<W> {
    let a = step(a, steps::non_zero_from::<W, Range<W>>);
    let a = step(a, steps::non_zero_from::<W, PowerOfTwo<W>>);
    let a = step(a, steps::bits_from_sign_bits);
    let a = step(a, steps::range_from_sign_bits);
    let a = step(a, steps::range_from_non_zero);
    let a = step(a, steps::range_from_power_of_two);
    let a = step(a, steps::bits_from_range);
    let a = step(a, steps::bits_from_power_of_two);
    let a = step(a, steps::bits_from_non_zero);
    let a = step(a, steps::first_from_bits);
    let a = step(a, steps::last_from_bits);
    let a = step(a, steps::non_zero_from::<W, KnownBits<W>>);
    let a = step(a, steps::sign_bits_from_range);
    let a = step(a, steps::sign_bits_from_bits);
    let a = step(a, steps::power_of_two_from_bits);
    let a = step(a, steps::power_of_two_from_range);
    step(a, steps::power_of_two_from_non_zero)
}

#[inline(always)]
fn step<W: Word, T: Part<W>, S: Part<W>>(a: Product<W>, step: impl Fn(T, S) -> T) -> Product<W> {
    a.with(sharpened(step, T::of(a), S::of(a)))
}

#[cfg(test)]
mod tests {
    use soundbits_domain::{Domain, ProductDomain, RangeDomain};

    use super::*;

    #[test]
    fn only_rounds_that_would_change_nothing_are_skipped() {
        for a in (1..=3).flat_map(ProductDomain::all).chain(ProductDomain::all(4).step_by(7)) {
            assert!(!is_stable(a) || last_round(a).words == a.words, "{a}");
        }
    }

    #[test]
    fn a_reduced_part_needs_no_further_round() {
        let parts = RangeDomain::all(5).map(Product::from_part).chain(KnownBits::all(5).map(Product::from_part));
        parts.map(reduce).for_each(|a| assert!(is_stable(a), "{a}"));
    }
}
