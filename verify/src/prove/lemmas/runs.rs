//! Concrete runs of a compiled rule on two operands, from which its invariants are guessed.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rustc_hash::{FxHashMap, FxHashSet};
use soundbits_corpus::Random;
use soundbits_domain::{Abstract, KnownBits, Word};

use super::lemma::as_it_stands;
use crate::prove::goal::{Goal, Proof, Stuck};
use crate::rule::program::FIRST_CHOICE;
use soundbits_kernel::Fact;
use soundbits_kernel::term::{Formula, Id, Op, Prop, Term};

/// Concrete runs for each bit of the width.
const RUNS_PER_BIT: u32 = 6;

/// A loop that holds more words is not searched.
const MOST_WORDS: usize = 48;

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
    /// If the second operand `is_amount`, it is below the width.
    pub fn new(width: u32, choices: usize, is_amount: bool) -> Self {
        let (random, all) = (&mut Random::seed_from_u64(0), u64::MAX >> (64 - width));
        let run = |number: u32| {
            let [(x, x_unknown), (y, y_unknown)] = [1, 2].map(|side| {
                let place = if number % 3 == 2 { random.random_range(0..width) } else { number / 3 % width };
                let unknown = if (number % 3 + 1) & side == 0 { 0 } else { 1 << place };
                // Short operands leave a loop early. An odd one keeps the other's top row.
                let length = if random.random_ratio(1, 4) { random.random_range(0..width) } else { 0 };
                (random.random::<u64>() & all >> length | u64::from(unknown == 0 && number.is_multiple_of(2)), unknown)
            });
            let amount = (u64::from(number % width), y & y >> (width / 2) & u64::from(width - 1));
            let (y, y_unknown) = if is_amount { amount } else { (y, y_unknown) };
            // The greatest members give the fullest sums.
            let [x, y] = if is_amount || number.is_multiple_of(5) { [x, y] } else { [x | x_unknown, y | y_unknown] };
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
        self.misses(masks, total).next().is_none()
    }

    /// The runs in which they do not contain `total`.
    pub fn misses(&self, masks: &[(u64, u64)], total: Term) -> impl Iterator<Item = usize> {
        masks.iter().zip(&self.values[&total]).positions(|(&(zeros, ones), value)| value & zeros | !value & ones != 0)
    }
}

/// The words that the goal depends on, or their pieces of this width, each with the whole word.
pub fn candidates(words: &[Term], width: u32, used: &FxHashSet<Id>) -> Vec<(Term, Term)> {
    let words = words.iter().copied().filter(|word| used.contains(&word.0) && word.0.node().op != Op::Const);
    let pieces = words.unique().flat_map(|word| {
        let piece = move |at| (if word.width() == width { word } else { word.extract(at * width, width) }, word);
        (0..(word.width() / width).min(2)).map(piece)
    });
    // An optimiser drops a word that is always zero. It comes last, so that a packed pair is taken whole.
    let zero = Term::new(width, 0);
    pieces.take(MOST_WORDS).chain([(zero, zero)]).collect()
}

/// Those of `words` that can be hidden.
pub fn computed(words: impl IntoIterator<Item = Term>) -> impl Iterator<Item = Term> {
    words.into_iter().filter(|word| !matches!(word.0.node().op, Op::Const | Op::Var))
}

/// A guessed invariant as a fact. Operands that break it may well break the `goal` too.
pub fn guessed(goal: &Goal, proof: Proof) -> Result<Fact, Stuck> {
    match proof {
        Err(Stuck::False(values)) => Err(goal.judge_at(values, "what was guessed of its loop is false".into())),
        proof => proof.map(|theorem| as_it_stands(&theorem)),
    }
}
