//! The accelerator for demanded bits, which looks for small changes that do harm.
//!
//! Every sound result demands a bit of each such change, so changes with no bit in common bound its size. In `?0 & ?0` no low bit does
//! harm alone, but the two together do. Each change is an ordinary run, so a poor choice here only leaves more unsettled.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use soundbits_corpus::{PerInput, Random, Sampler};
use soundbits_domain::{Abstract, Bits128, Word};

use super::members::nudged;
use super::search::{Extent, ValueSearch};
use crate::Known;

/// A word for each operand.
type Words = PerInput<Bits128>;

/// The changes that are tried for each bit in a round, with other bits beside it.
const CHANGES_FOR_A_BIT: usize = 12;

struct Conflicts<'a, 'b> {
    search: &'a mut ValueSearch<'b>,
    demand: Bits128,
    operands: PerInput<Known<Bits128>>,
    /// The bits that a sound result demands, and that no change so far has.
    open: Words,
    /// The bits of the changes so far.
    used: Words,
    random: Random,
}

pub(super) fn explore(search: &mut ValueSearch, extent: Extent) {
    let operands: PerInput<Known<Bits128>> = search.operands[1..].iter().filter_map(|it| it.typed()).collect();
    if operands.iter().any(|operand| operand.is_empty()) || search.try_every_member(extent) {
        return;
    }
    let used = Words::from_iter(operands.iter().map(|operand| operand.min().zero()));
    let open = match &search.found.bound {
        Some(bound) => bound.packed.words[..used.len()].iter().copied().collect(),
        None => used.iter().map(|&none| !none).collect(),
    };
    let (demand, random) = (search.operands[0].packed.words[0], Random::seed_from_u64(0));
    let mut conflicts = Conflicts { search, demand, operands, open, used, random };
    conflicts.run(extent.rounds);
    conflicts.search.cover();
}

impl Conflicts<'_, '_> {
    fn run(&mut self, rounds: u32) {
        let mut bases = Vec::from_iter(self.search.found.witnesses.first().map(|it| self.members_in(&it.inputs)));
        bases.extend(self.corners());
        let mut bases = self.try_alone(bases, &[]);
        for family in [Self::drawn, Self::related, Self::borders, Self::amounts] {
            if !self.is_done() {
                let more = family(self, &bases);
                bases.extend(self.try_alone(more, &bases));
            }
        }
        bases.sort_by_cached_key(|_| self.random.random::<u32>());
        self.try_pairs(&bases);
        self.try_spliced(&bases);
        for round in 1..=rounds {
            self.try_larger(&bases, round == rounds);
            let step = CHANGES_FOR_A_BIT % bases.len().max(1);
            bases.rotate_left(step);
        }
        self.try_flags(&bases);
    }

    fn is_done(&self) -> bool {
        self.open.iter().all(|open| open.is_zero())
    }

    fn members_in(&self, inputs: &[Bits128]) -> Words {
        inputs[1..=self.operands.len()].iter().copied().collect()
    }

    /// The members that are nearest to the `seeds`.
    fn members(&self, seeds: impl IntoIterator<Item = Bits128>) -> Words {
        let member =
            |(it, seed): (&Known<Bits128>, Bits128)| it.min() | it.unknown() & it.min().wide_constant(seed.unsigned());
        self.operands.iter().zip(seeds).map(member).collect()
    }

    fn corners(&self) -> Vec<Words> {
        let ends = |it: &Known<Bits128>| [it.min(), it.max(), it.signed_min(), it.signed_max()].into_iter().dedup();
        self.operands.iter().map(ends).multi_cartesian_product().map(Words::from_iter).collect()
    }

    /// Random members, and near them those that a flag allows.
    fn drawn(&mut self, _: &[Words]) -> Vec<Words> {
        let mut all = Vec::new();
        for sampler in [Sampler::Uniform, Sampler::Varied].into_iter().cycle().take(12) {
            let seeds = Words::from_iter(self.operands.iter().map(|it| sampler.value(it.width(), &mut self.random)));
            all.push(self.members(seeds));
            if let [x, y] = all[all.len() - 1][..]
                && x.width() == y.width()
                && self.harm(&all[all.len() - 1], &self.none(), false).is_none()
            {
                all.extend(nudged(x, y).map(|pair| self.members(pair)));
            }
        }
        all
    }

    /// Members that are equal or opposite as far as they can be, so that a carry goes far, and multiples of each other.
    fn related(&mut self, bases: &[Words]) -> Vec<Words> {
        let mut all = Vec::new();
        for base in bases.iter().filter(|it| it.len() == 2 && it[0].width() == it[1].width()).take(6) {
            for relate in [|x| x, |x: Bits128| !x] {
                let second = self.members([base[0], relate(base[0])])[1];
                all.push(self.members([relate(second), second]));
                let first = self.members([relate(base[1])])[0];
                all.push(self.members([first, relate(first)]));
            }
            let multiple = base[0] - base[0].urem(base[1]);
            all.extend([multiple, multiple - multiple.one()].map(|first| self.members([first, base[1]])));
        }
        all
    }

    /// Neighbouring members between which a demanded bit changes, by bisection. Most small changes cross that border.
    fn borders(&mut self, bases: &[Words]) -> Vec<Words> {
        let mut all = Vec::new();
        for (base, at) in bases.iter().rev().step_by(1 + bases.len() / 6).cartesian_product(0..self.operands.len()) {
            let (operand, mut start) = (self.operands[at], base.clone());
            start[at] = operand.min();
            let mut steps = self.none();
            for bit in ones(operand.unknown()).collect_vec().into_iter().rev() {
                let mut further = steps.clone();
                further[at] = steps[at] | bit;
                if self.harm(&start, &further, false) == Some(false) {
                    steps = further;
                }
            }
            start[at] = start[at] | steps[at];
            all.push(start.clone());
            start[at] = operand.min() | operand.unknown() & ((start[at] | operand.known()) + operand.min().one());
            all.push(start);
        }
        all
    }

    /// Each amount of a shift as the last operand.
    fn amounts(&mut self, bases: &[Words]) -> Vec<Words> {
        let amount = self.operands[self.operands.len() - 1];
        let with = |(base, number): (&Words, u32)| {
            self.members(base[..base.len() - 1].iter().copied().chain([amount.min().constant(number.into())]))
        };
        let some = bases.iter().step_by(1 + bases.len() / 3);
        some.cartesian_product(0..amount.width()).map(with).filter(|it| it[it.len() - 1].unsigned() < 128).collect()
    }

    /// Flips each open bit alone in each of the `bases` that is not `tried`, and gives those that have a defined result.
    fn try_alone(&mut self, bases: Vec<Words>, tried: &[Words]) -> Vec<Words> {
        let mut defined = Vec::new();
        for base in bases {
            if !tried.contains(&base) && !defined.contains(&base) && self.harm(&base, &self.none(), false).is_some() {
                for (at, bit) in self.open_bits() {
                    self.try_change(&base, self.only(at, bit));
                }
                defined.push(base);
            }
        }
        defined
    }

    /// Flips an open bit with one that is not demanded, at the same place of another operand.
    fn try_pairs(&mut self, bases: &[Words]) {
        for (at, bit) in self.open_bits() {
            for other in (0..self.operands.len()).filter(|&other| other != at) {
                let mut flips = self.only(at, bit);
                flips[other] = flips[other].wide_constant(bit.unsigned()) & !self.used[other] & !self.open[other];
                if !flips[other].is_zero() && bases.iter().any(|base| self.try_change(base, flips.clone())) {
                    break;
                }
            }
        }
    }

    /// Flips an open bit where the bits below it are all least or all greatest, which fixes the carry into it.
    fn try_spliced(&mut self, bases: &[Words]) {
        for (at, bit) in self.open_bits() {
            let below = |word: Bits128| word.wide_constant(bit.unsigned() - 1);
            for base in bases {
                let fills = [
                    self.members(base.iter().map(|&it| it & !below(it))),
                    self.members(base.iter().map(|&it| it | below(it))),
                ];
                if fills.iter().any(|base| self.try_change(base, self.only(at, bit))) {
                    break;
                }
            }
        }
    }

    /// Flips an open bit while the unused bits take some pattern, and then takes back as many as it can.
    ///
    /// Other open bits stay unless it `takes_open` ones, since each could have a change of its own.
    fn try_larger(&mut self, bases: &[Words], takes_open: bool) {
        for (at, bit) in self.open_bits() {
            for base in bases.iter().cycle().take(CHANGES_FOR_A_BIT) {
                if (self.open[at] & bit).is_zero() {
                    break;
                }
                let mut flips = self.any_unused(base, &if takes_open { self.none() } else { self.open.clone() });
                flips[at] = flips[at] | bit;
                if self.harm(base, &flips, false) == Some(true) {
                    let least = self.least_of(base, flips);
                    self.try_change(base, least);
                }
            }
        }
    }

    /// Looks for a change to the unused bits that breaks a flag.
    fn try_flags(&mut self, bases: &[Words]) {
        if self.is_done() && self.search.parts[0].len() > 1 + 2 * self.operands.len() {
            for base in bases.iter().cycle().take(4 * bases.len()) {
                let flips = self.any_unused(base, &self.none());
                if self.harm(base, &flips, true) == Some(true) {
                    self.search.try_member(0, self.inputs(base, &flips, true));
                    return;
                }
            }
        }
    }

    /// A change to the bits that are neither used nor `spared`. Those of each operand stay, or become zeros, ones, random, or like or unlike
    /// another operand's.
    fn any_unused(&mut self, base: &Words, spared: &Words) -> Words {
        let mut changed = base.clone();
        for at in (0..base.len()).rev() {
            let (old, unused) = (base[at], !(self.used[at] | spared[at]));
            let other = old.wide_constant(changed[(at + 1) % base.len()].unsigned());
            let drawn = || Sampler::Varied.value(old.width(), &mut self.random.clone());
            let patterns = [old, old, old.zero(), old.all_ones(), other, !other, old ^ drawn()];
            changed[at] = old ^ (old ^ patterns[self.random.random_range(0..7u32) as usize]) & unused;
        }
        base.iter().zip(changed).map(|(&old, new)| old ^ new).collect()
    }

    /// A part of the harmful `flips` that still does harm, and of which no bit can be taken back.
    fn least_of(&self, base: &Words, mut flips: Words) -> Words {
        for length in [32, 8, 1] {
            for at in 0..flips.len() {
                for low in (0..flips[at].width()).step_by(length) {
                    let mut fewer = flips.clone();
                    fewer[at] = flips[at] & !flips[at].wide_constant(((1 << length) - 1) << low);
                    if fewer != flips && self.harm(base, &fewer, false) == Some(true) {
                        flips = fewer;
                    }
                }
            }
        }
        flips
    }

    /// Keeps the change if it does harm, and says whether it does.
    fn try_change(&mut self, base: &Words, flips: Words) -> bool {
        let does_harm = self.harm(base, &flips, false) == Some(true);
        if does_harm {
            self.search.try_member(0, self.inputs(base, &flips, false));
            for (at, flips) in flips.into_iter().enumerate() {
                (self.open[at], self.used[at]) = (self.open[at] & !flips, self.used[at] | flips);
            }
        }
        does_harm
    }

    /// `None` if `base` has no defined result.
    fn harm(&self, base: &Words, flips: &Words, flags_stay: bool) -> Option<bool> {
        let outcome = self.search.rule.operation.apply(&self.inputs(base, flips, flags_stay), self.search.shape);
        outcome.defined.then(|| !outcome.value.is_zero())
    }

    fn inputs(&self, base: &Words, flips: &Words, flags_stay: bool) -> PerInput<Bits128> {
        let all =
            [self.demand].into_iter().chain(base.iter().chain(flips).copied()).chain([Bits128::from_bool(flags_stay)]);
        all.take(self.search.parts[0].len()).collect()
    }

    fn none(&self) -> Words {
        self.used.iter().map(|used| used.zero()).collect()
    }

    fn only(&self, at: usize, bit: Bits128) -> Words {
        let mut flips = self.none();
        flips[at] = bit;
        flips
    }

    fn open_bits(&self) -> impl Iterator<Item = (usize, Bits128)> + use<> {
        self.open.clone().into_iter().enumerate().flat_map(|(at, open)| ones(open).map(move |bit| (at, bit)))
    }
}

/// Each set bit alone, the lowest first.
fn ones(word: Bits128) -> impl Iterator<Item = Bits128> {
    let rests = std::iter::successors(Some(word), |&rest| Some(rest ^ rest.lowest_one()));
    rests.take_while(|rest| !rest.is_zero()).map(Word::lowest_one)
}
