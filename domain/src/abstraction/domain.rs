//! What the prover and the measuring code need to know of an abstract domain.

use core::fmt;

use crate::{Bits128, Element, KnownBits, Native, Word};

/// A concrete run of an operation that has a defined result.
#[derive(Clone, Copy, Debug)]
pub struct Run<'a> {
    /// The operation's inputs.
    pub inputs: &'a [Bits128],
    /// Its result.
    pub value: Bits128,
}

/// An abstract domain, as a marker type. Its values are [`Element`]s.
///
/// Proofs rest on [`words`](Self::words), [`contains`](Self::contains) and
/// [`admits`](Self::admits). They cover all words of that layout, so an element that is ill-formed
/// must contain nothing. Those of optimality also rest on [`is_as_precise`](Self::is_as_precise), and those of
/// monotonicity on [`is_within`](Self::is_within).
pub trait Domain: Sized + 'static {
    /// As in rule names: `sign-bits`.
    const NAME: &'static str;
    /// What [`score`](Self::score) counts, in the plural: `bits`.
    const UNIT: &'static str;

    /// An array of words.
    type Words<W: Word>: Copy + AsRef<[W]> + AsMut<[W]>;

    /// The words of an element over values of `width` bits, each made by `word(its width)`.
    fn words<W: Word>(width: u32, word: impl FnMut(u32) -> W) -> Self::Words<W>;

    /// Whether `value` is a member.
    fn contains<W: Word>(element: Element<Self, W>, value: W) -> W::Bool;

    /// Whether a rule's `result` is right for one run. A backward analysis looks at the inputs too.
    #[inline]
    fn admits<W: Word>(result: Element<Self, W>, _inputs: &[W], value: W) -> W::Bool {
        Self::contains(result, value)
    }

    /// Whether `a` is at least as precise as `b`: inclusion in a lattice, and size otherwise.
    fn is_as_precise<W: Word>(a: Element<Self, W>, b: Element<Self, W>) -> W::Bool;

    /// Whether `b` has every member of `a`. A domain that is ordered by size must say.
    #[inline]
    fn is_within<W: Word>(a: Element<Self, W>, b: Element<Self, W>) -> W::Bool {
        Self::is_as_precise(a, b)
    }

    /// An element with the members that are in both, if the domain can find one.
    fn meet<W: Word>(_a: Element<Self, W>, _b: Element<Self, W>) -> Option<Element<Self, W>> {
        None
    }

    /// How much the element says. One that is as precise as another scores no less.
    fn score(element: Element<Self, Bits128>) -> u32;

    /// How much `result` fails to say of what `best` does, in the same unit.
    fn shortfall(result: Element<Self, Bits128>, best: Element<Self, Bits128>) -> u32 {
        Self::score(best).saturating_sub(Self::score(result))
    }

    /// A most precise element that admits all of `runs`, of which there is at least one. Where that
    /// is too hard to find, an element that is at least as precise and does not admit them all.
    fn cover(runs: &[Run]) -> Element<Self, Bits128>;

    /// A most precise element with the members of all `elements`, if the domain can find one. None is empty, and there is at
    /// least one. It may reorder them. With this and [`halves`](Self::halves), best results are found by branch and bound.
    fn hull(_elements: &mut [Element<Self, Bits128>]) -> Option<Element<Self, Bits128>> {
        None
    }

    /// Two smaller elements that together have just the members of this one, if it has any such.
    fn halves(_element: Element<Self, Bits128>) -> Option<[Element<Self, Bits128>; 2]> {
        None
    }

    /// Each element that has a member, once. A domain of results alone needs none.
    fn all(width: u32) -> impl Iterator<Item = Element<Self, Bits128>>;

    /// A random element, made from random words of its width.
    fn sample(draw: &mut dyn FnMut() -> Bits128) -> Element<Self, Bits128> {
        let runs = [(); 3].map(|()| Run { inputs: &[], value: draw() });
        Self::cover(&runs[..1 + draw().unsigned() as usize % runs.len()])
    }

    /// The element with just the members of `bits`, if the domain has one for all known bits. Samplers draw those, and
    /// they then take the place of [`sample`](Self::sample).
    fn from_known_bits(_bits: KnownBits<Bits128>) -> Option<Element<Self, Bits128>> {
        None
    }

    /// Offers simpler pairs of a member and an element, the boldest first. They shrink a counterexample.
    fn simpler(
        element: Element<Self, Bits128>,
        member: Bits128,
        offer: &mut dyn FnMut(Bits128, Element<Self, Bits128>),
    ) {
        let around = |value| Self::cover(&[Run { inputs: &[], value }]);
        if !Self::is_as_precise(element, around(member)) {
            offer(member, around(member));
        }
        for smaller in member.smaller() {
            offer(smaller, around(smaller));
            offer(smaller, element);
        }
    }

    /// The lowest bit that keeps `value` from being a member, if the domain speaks of single bits.
    fn wrong_bit(_element: Element<Self, Bits128>, _value: Bits128) -> Option<u32> {
        None
    }

    /// A member that `seed` picks, if it picks one. Every member is picked by itself, and seeds that
    /// are near zero, all ones or the signed limits should pick the members at the edges.
    fn member(element: Element<Self, Bits128>, seed: Bits128) -> Option<Bits128> {
        Self::contains(element, seed).then_some(seed)
    }

    /// The element with no member, if there is one.
    fn empty(_width: u32) -> Option<Element<Self, Bits128>> {
        None
    }

    /// Reads what [`write`](Self::write) writes. The text holds the width, and no white space.
    fn parse(text: &str) -> Result<Element<Self, Bits128>, impl fmt::Display>;

    /// Says in words what a run shows, if its inputs and its value would not.
    fn write_run(_run: Run, _out: &mut dyn fmt::Write) -> Option<fmt::Result> {
        None
    }

    /// Writes the element, or `empty`.
    fn write(element: Element<Self, Bits128>, out: &mut fmt::Formatter) -> fmt::Result;
}
