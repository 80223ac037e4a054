//! Operations that give one of their operands.

use soundbits_domain::{Abstract, Boolean, Range, Word};

/// Covers the arms that the condition can pick.
#[inline]
pub fn select<W: Word>(condition: Range<W>, then: Range<W>, otherwise: Range<W>) -> Range<W> {
    then.only_if(condition.contains(W::new(1, 1))).join(otherwise.only_if(condition.contains(W::new(1, 0))))
}

/// Covers both incoming values.
#[inline]
pub fn phi<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    a.join(b)
}

/// A phi for loop headers. An end of `old` that has to move goes on to where the sign changes, so
/// a value grows only a few times.
#[inline]
pub fn widen<W: Word>(old: Range<W>, new: Range<W>) -> Range<W> {
    let both = old.join(new);
    let same_sign = |end: W| Range::<W>::of_sign(old.width(), end.is_negative());
    let stays = |end: W, was: W| old.is_empty() | end.equals(was);
    let first = stays(both.first(), old.first()).select(both.first(), same_sign(both.first()).first());
    let last = stays(both.last(), old.last()).select(both.last(), same_sign(both.last()).last());
    let wider = Range::new(first, last).only_if(!both.is_empty());
    both.is_within(wider).select(wider.normalised(), Range::any(old.width()))
}
