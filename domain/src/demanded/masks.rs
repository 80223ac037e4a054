//! The bits of an operation's operands that matter.

use core::array;
use core::fmt;

use super::exact::parse_word;
use crate::{Bits128, Boolean, Domain, Element, KnownBits, MAX_WIDTH, Run, Word};

const MAX_OPERANDS: usize = 3;
/// Up to this many operand bits in all, [`Domain::cover`] tries every choice of them.
const MAX_SEARCHED_BITS: u32 = 12;
const DROP_FLAGS: &str = "+drop-flags";

/// The domain of [`Demanded`], for `N` operands.
///
/// A run's inputs are the demanded result bits, the `N` operands, and the bits to flip in each of
/// them. If the operation has flags, a last bit says whether they stay on it. The run's value is one
/// bit, set if the changes do harm.
pub struct DemandedDomain<const N: usize>;

/// For each of `N` operands a mask of the bits that must not change, and whether poison flags must
/// be dropped before the others do. Written `0011,0111` or `0011,0111+drop-flags`. It is a result only.
pub type Demanded<W, const N: usize> = Element<DemandedDomain<N>, W>;

impl<W: Word, const N: usize> Demanded<W, N> {
    /// These masks, with any flags left on.
    #[inline]
    pub fn new(masks: [W; N]) -> Self {
        const { assert!(N <= MAX_OPERANDS) };
        Self::from_words(1, array::from_fn(|index| masks.get(index).copied().unwrap_or(W::new(1, 0))))
    }

    /// The same masks, with flags that must also be dropped where `condition` holds.
    #[inline]
    pub fn dropping_flags_if(mut self, condition: W::Bool) -> Self {
        self.words[MAX_OPERANDS] = W::from_bool(self.drops_flags() | condition);
        self
    }

    /// The bits of each operand that must not change.
    #[inline]
    pub fn masks(self) -> [W; N] {
        array::from_fn(|index| self.words[index])
    }

    /// Whether a change to the other bits could break a flag.
    #[inline]
    pub fn drops_flags(self) -> W::Bool {
        self.words[MAX_OPERANDS].bit(0)
    }

    /// How many bits are demanded.
    fn size(self) -> W {
        const ROOM: u32 = (MAX_OPERANDS as u32 * MAX_WIDTH).ilog2() + 1;
        let count = |mask: W| mask.count_ones().zext(mask.width().max(ROOM)).trunc(ROOM);
        self.masks().into_iter().fold(W::new(ROOM, 0), |total, mask| total + count(mask))
    }

    /// The bits that a run flips, and whether it leaves flags on: what a result may forbid.
    fn changed_by(inputs: &[W]) -> Self {
        let changes = Self::new(array::from_fn(|index| inputs[1 + N + index]));
        inputs.get(1 + 2 * N).map_or(changes, |flags_stay| changes.dropping_flags_if(flags_stay.bit(0)))
    }
}

impl<const N: usize> Demanded<Bits128, N> {
    fn operand_bits(self) -> u32 {
        self.masks().iter().map(|mask| mask.width()).sum()
    }

    /// The masks side by side, above the bit for the flags.
    fn to_set(self) -> usize {
        let masks = self.masks().iter().fold(0, |set, mask| set << mask.width() | mask.unsigned() as usize);
        masks << 1 | usize::from(self.drops_flags())
    }

    /// Undoes [`to_set`](Self::to_set), for masks as wide as these.
    fn with_set(self, set: usize) -> Self {
        let mut below = self.operand_bits() + 1;
        let masks = self.masks().map(|mask| {
            below -= mask.width();
            mask.constant((set >> below) as u64)
        });
        Self::new(masks).dropping_flags_if(set & 1 == 1)
    }

    /// The least result, with masks as wide as these, that forbids a part of each of `harmful`.
    fn least_hitting(self, harmful: impl Iterator<Item = Self>) -> Self {
        let bits = self.operand_bits() + 1;
        let all = (1 << bits) - 1;
        let mut lets_harm_through = [false; 2 << MAX_SEARCHED_BITS];
        harmful.for_each(|changes| lets_harm_through[all ^ changes.to_set()] = true);
        for set in (0..all).rev() {
            lets_harm_through[set] |= (0..bits).any(|bit| lets_harm_through[set | 1 << bit]);
        }
        let sound = (0..=all).filter(|&set| !lets_harm_through[set]);
        self.with_set(sound.min_by_key(|set| ((set >> 1).count_ones(), set & 1)).unwrap_or(all))
    }

    /// One bit from each of some `harmful` changes that have no bit in common, the smallest first. Every sound result has as many.
    /// One that has no more has them all among those changes, so it must drop the flags if a change elsewhere breaks one.
    fn one_of_each(self, harmful: impl Iterator<Item = Self> + Clone) -> Self {
        let [mut taken, mut used] = [self.masks().map(Word::zero); 2];
        let is_apart = |changes: &Self, used: [Bits128; N]| (0..N).all(|at| (changes.words[at] & used[at]).is_zero());
        for most in [1, 2, 3, u32::MAX] {
            for changes in harmful.clone().filter(|it| !it.drops_flags() && it.count() <= most) {
                if let Some(at) = (0..N).find(|&at| !changes.words[at].is_zero()).filter(|_| is_apart(&changes, used)) {
                    taken[at] = taken[at] | changes.words[at].lowest_one();
                    used = array::from_fn(|at| used[at] | changes.words[at]);
                }
            }
        }
        Self::new(taken).dropping_flags_if(harmful.into_iter().any(|it| it.drops_flags() && is_apart(&it, used)))
    }

    fn count(self) -> u32 {
        self.masks().iter().map(|mask| mask.unsigned().count_ones()).sum()
    }
}

impl<const N: usize> Domain for DemandedDomain<N> {
    const NAME: &'static str = "demanded-bits";
    const UNIT: &'static str = "free bits";

    type Words<W: Word> = [W; MAX_OPERANDS + 1];

    fn words<W: Word>(width: u32, word: impl FnMut(u32) -> W) -> Self::Words<W> {
        array::from_fn(|index| if index < N { width } else { 1 }).map(word)
    }

    /// Without the inputs, no value is ruled out.
    fn contains<W: Word>(_: Demanded<W, N>, _: W) -> W::Bool {
        Boolean::constant(true)
    }

    fn admits<W: Word>(result: Demanded<W, N>, inputs: &[W], harm: W) -> W::Bool {
        let changes = Demanded::<W, N>::changed_by(inputs);
        let touches = |index: usize| !(result.words[index] & changes.words[index]).is_zero();
        let is_forbidden = (0..N).fold(result.drops_flags() & changes.drops_flags(), |any, index| any | touches(index));
        is_forbidden | harm.is_zero()
    }

    /// Fewer bits are better. Among as many, keeping the flags is.
    fn is_as_precise<W: Word>(a: Demanded<W, N>, b: Demanded<W, N>) -> W::Bool {
        a.size().ult(b.size()) | a.size().equals(b.size()) & a.drops_flags().implies(b.drops_flags())
    }

    fn is_within<W: Word>(a: Demanded<W, N>, b: Demanded<W, N>) -> W::Bool {
        (0..N).fold(a.drops_flags().implies(b.drops_flags()), |all, at| all & (a.words[at] & !b.words[at]).is_zero())
    }

    fn score(element: Demanded<Bits128, N>) -> u32 {
        element.operand_bits() - element.count()
    }

    fn cover(runs: &[Run]) -> Demanded<Bits128, N> {
        let layout = Demanded::<Bits128, N>::changed_by(runs[0].inputs);
        let harmful = runs.iter().filter(|run| !run.value.is_zero()).map(|run| Demanded::changed_by(run.inputs));
        match layout.operand_bits() {
            ..=MAX_SEARCHED_BITS => layout.least_hitting(harmful),
            _ => layout.one_of_each(harmful),
        }
    }

    fn all(_width: u32) -> impl Iterator<Item = Demanded<Bits128, N>> {
        core::iter::empty()
    }

    fn sample(draw: &mut dyn FnMut() -> Bits128) -> Demanded<Bits128, N> {
        Demanded::new(array::from_fn(|_| draw())).dropping_flags_if(draw().bit(0))
    }

    fn parse(text: &str) -> Result<Demanded<Bits128, N>, impl fmt::Display> {
        let list = text.strip_suffix(DROP_FLAGS).unwrap_or(text);
        if list.split(',').count() != N {
            return Err("write one mask for each operand, with commas between them");
        }
        let mut masks = [Bits128::new(1, 0); N];
        for (mask, digits) in masks.iter_mut().zip(list.split(',')) {
            *mask = parse_word(digits)?;
        }
        Ok(Demanded::new(masks).dropping_flags_if(list != text))
    }

    /// As in `0101 flipped at bit 1, 0011: harm`.
    fn write_run(Run { inputs, value }: Run, out: &mut dyn fmt::Write) -> Option<fmt::Result> {
        let (before, changes) = (&inputs[1..=N], Demanded::<Bits128, N>::changed_by(inputs));
        let mut write = || {
            for (at, (input, flips)) in before.iter().zip(changes.masks()).enumerate() {
                write!(out, "{}{input}", if at == 0 { "" } else { ", " })?;
                let places = (0..flips.width()).rev().filter(|&place| flips.bit(place));
                for (number, place) in places.enumerate() {
                    write!(out, "{}{place}", if number == 0 { " flipped at bit " } else { " and " })?;
                }
            }
            let flags = if changes.drops_flags() { " if the flags stay" } else { "" };
            write!(out, ": {}{flags}", if value.is_zero() { "no harm" } else { "harm" })
        };
        Some(write())
    }

    fn write(element: Demanded<Bits128, N>, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, mask) in element.masks().into_iter().enumerate() {
            write!(out, "{}{}", if index == 0 { "" } else { "," }, KnownBits::constant(mask))?;
        }
        out.write_str(if element.drops_flags() { DROP_FLAGS } else { "" })
    }
}
