//! Operations on each bit alone.

use soundbits_domain::{Demanded, Exact, KnownBits, Word};

/// A zero makes the bit opposite it irrelevant. Where both are zeros, the right one stays.
pub fn and<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    Demanded::new([demand.word() & !b.zeros(), demand.word() & (b.zeros() | !a.zeros())])
}

/// [`and`], between complements.
pub fn or<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    and(demand, !a, !b)
}

/// The flag survives where both bits stay, or a zero does.
pub fn or_disjoint<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let demanded = or(demand, a, b);
    let [x, y] = demanded.masks();
    demanded.dropping_flags_if(!(!(x & y | x & a.zeros() | y & b.zeros())).is_zero())
}

/// Either bit flips the result's.
pub fn xor<W: Word>(demand: Exact<W>, _: KnownBits<W>, _: KnownBits<W>) -> Demanded<W, 2> {
    Demanded::new([demand.word(); 2])
}
