//! Concrete runs of a compiled multiplication, from which its invariants are guessed.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;
use soundbits_corpus::Random;
use soundbits_domain::{Abstract, KnownBits, Word};

use crate::rule::program::FIRST_CHOICE;
use soundbits_kernel::term::{Formula, Op, Prop, Term};

/// Concrete runs for each bit of the width.
const RUNS_PER_BIT: u32 = 6;

/// Two words that are taken for known bits, and the larger words that they are cut from.
#[derive(Clone, Copy)]
pub struct Pair {
    bits: KnownBits<Term>,
    pub wholes: [Term; 2],
    /// Whether no bit is ever known to be one. Optimised code may rely on that.
    has_no_ones: bool,
}

impl Pair {
    /// The invariant that it stands for `total`.
    pub fn holds(self, total: Term) -> Prop {
        let contains = self.bits.contains(total);
        if self.has_no_ones { contains & self.bits.ones().is_zero() } else { contains }
    }
}

/// The values of terms in many runs whose operands have few unknown bits, so that few words contain a sum by chance.
pub struct Runs {
    variables: Vec<Vec<u128>>,
    pub values: FxHashMap<Term, Vec<u64>>,
}

impl Runs {
    pub fn new(width: u32, choices: usize) -> Self {
        let (random, all) = (&mut Random::seed_from_u64(0), u64::MAX >> (64 - width));
        let run = |number: u32| {
            let [(x, x_unknown), (y, y_unknown)] = [1, 2].map(|side| {
                let place = if number % 3 == 2 { random.random_range(0..width) } else { number / 3 % width };
                let unknown = if (number % 3 + 1) & side == 0 { 0 } else { 1 << place };
                // Short operands leave a loop early. An odd one keeps the other's top row.
                let length = if random.random_ratio(1, 4) { random.random_range(0..width) } else { 0 };
                (random.random::<u64>() & all >> length | u64::from(unknown == 0 && number.is_multiple_of(2)), unknown)
            });
            // The greatest members give the fullest sums.
            let [x, y] = if number.is_multiple_of(5) { [x, y] } else { [x | x_unknown, y | y_unknown] };
            let words = [!(x | x_unknown), x & !x_unknown, !(y | y_unknown), y & !y_unknown, x, y];
            words.into_iter().map(|word| u128::from(word & all)).pad_using(FIRST_CHOICE + choices, |_| 0).collect()
        };
        Self { variables: (0..RUNS_PER_BIT * width.max(32)).map(run).collect(), values: FxHashMap::default() }
    }

    /// Evaluates `terms`, which share most of their work.
    pub fn add(&mut self, terms: impl IntoIterator<Item = Term>) {
        let new: Vec<Term> = terms.into_iter().filter(|term| !self.values.contains_key(term)).unique().collect();
        // Each is compared with a variable of its own, by which it can be found in the formula.
        let first = self.variables[0].len();
        let formula =
            Formula::of(Prop::all((first..).zip(&new).map(|(at, term)| term.equals(Term::variable(at, term.width())))));
        let nodes = formula.nodes();
        let marked = nodes.iter().filter(|node| node.op == Op::Eq).filter_map(|node| {
            let mark = nodes[node.argument(1)];
            Some((new[(mark.immediate as usize).checked_sub(first).filter(|_| mark.op == Op::Var)?], node.argument(0)))
        });
        let marked: Vec<(Term, usize)> = marked.collect();
        for variables in &self.variables {
            let values = formula.eval_all(&variables.iter().copied().pad_using(first + new.len(), |_| 0).collect_vec());
            marked.iter().for_each(|&(term, at)| self.values.entry(term).or_default().push(values[at] as u64));
        }
    }

    /// The ways to read two of `words` as known bits that are never empty, the most precise first.
    pub fn pairs(&self, words: &[(Term, Term)]) -> Vec<(Pair, Vec<(u64, u64)>)> {
        let mut pairs = Vec::new();
        for (&(first, first_whole), &(second, second_whole)) in words.iter().cartesian_product(words) {
            let (both, all) = (self.values[&first].iter().zip(&self.values[&second]), u64::MAX >> (64 - first.width()));
            if both.clone().any(|(first, second)| first & second != 0) {
                continue;
            }
            let value_mask = both.clone().map(|(&value, &mask)| (!(value | mask) & all, value)).collect_vec();
            let zero_one = both.map(|(&zeros, &ones)| (zeros, ones)).collect_vec();
            for ([zeros, ones], masks) in [([!(first ^ second), first], value_mask), ([first, second], zero_one)] {
                let (bits, has_no_ones) = (KnownBits::from_masks(zeros, ones), masks.iter().all(|mask| mask.1 == 0));
                pairs.push((Pair { bits, wholes: [first_whole, second_whole], has_no_ones }, masks));
            }
        }
        let known = |masks: &[(u64, u64)]| masks.iter().map(|(zeros, ones)| (zeros | ones).count_ones()).sum::<u32>();
        pairs.sort_by_cached_key(|(_, masks)| std::cmp::Reverse(known(masks)));
        // A pair that knows hardly anything contains every sum, and says nothing of which one it is for.
        pairs.retain(|(_, masks)| known(masks) as usize > 2 * masks.len());
        pairs
    }

    pub fn contains(&self, masks: &[(u64, u64)], total: Term) -> bool {
        masks.iter().zip(&self.values[&total]).all(|(&(zeros, ones), value)| value & zeros | !value & ones == 0)
    }
}
