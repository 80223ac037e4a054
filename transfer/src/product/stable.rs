//! Tells cheaply that reducing would change nothing, as is so for most operands.
//!
//! Only precision rests on this: a product that is left as it is keeps its members.

use soundbits_domain::{Boolean, Product, Word, has_at_most_one_bit};

/// Whether both ends of the range are members, and each part says all that the others imply.
#[inline(always)]
pub(super) fn is_stable<W: Word>(a: Product<W>) -> W::Bool {
    let (bits, range, power) = (a.bits(), a.range(), a.power_of_two());
    let (first, last, wraps, non_zero) = (range.first(), range.last(), range.wraps(), a.non_zero().holds());
    let (one, sign, payload) = (first.one(), first.sign_bit(), a.sign_bits().payload());

    let ends_fit = ((first | last) & bits.zeros() | bits.ones() & !(first & last)).is_zero();
    let full_from_zero = first.is_zero() | !(last + one).equals(first);
    let high_bits_known = wraps | tops_out_with(bits.unknown(), first ^ last);

    let unlike_sign = |end: W| end.is_negative().select(!end, end);
    let passes_sign = last.slt(first);
    let needed = passes_sign.select(!sign, unlike_sign(first) | unlike_sign(last));
    let sign_bits_tight = (payload & (payload + one) | needed & !payload).is_zero()
        & tops_out_with(payload, needed)
        & passes_sign.implies(bits.unknown().is_negative());

    let zero_agrees =
        non_zero.select(!first.is_zero() & !last.is_zero(), (first.is_zero() | wraps) & bits.ones().is_zero());
    let powers = || {
        let none_below = wraps | first.is_zero() | ((first - one) & bits.max()).is_zero();
        has_at_most_one_bit(first) & has_at_most_one_bit(last) & none_below & !(power.is_strict() ^ non_zero)
    };
    let no_powers = || !power.is_strict() & !has_at_most_one_bit(bits.max()) & (wraps | first.constant(2).ult(last));
    let power_agrees = power.at_most_one_bit().branch(powers, no_powers);

    !range.is_empty() & ends_fit & full_from_zero & high_bits_known & sign_bits_tight & zero_agrees & power_agrees
}

/// Whether `all` has no bit above the highest of `some`, which is a part of it.
#[inline]
fn tops_out_with<W: Word>(all: W, some: W) -> W::Bool {
    (all ^ some).ule(some)
}
