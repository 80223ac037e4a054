//! Concrete runs of a rule on two known-bits operands, from which its invariants are guessed.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;
use soundbits_corpus::{Random, Sampler};
use soundbits_domain::{Abstract, KnownBits, Word};
use soundbits_kernel::term::{BOOL, Formula, Id, Op, Prop, Term};

use super::invariant::computed;
use super::operands::{Drawn, Operands};
use crate::prove::view::View;

/// The two words of a pair are computed at most this far apart.
const NEIGHBOURHOOD: usize = 32;

/// A word of the rule, with its value in each run.
pub struct Column {
    pub word: Term,
    /// The word itself, or a wider one that it is cut from.
    pub whole: Term,
    pub values: Vec<u128>,
}

/// Runs whose operands have few unknown bits, so that few words contain a value by chance.
pub struct Runs {
    pub width: u32,
    operands: [[Term; 3]; 2],
    variables: Vec<Vec<u128>>,
    /// Those of the operation's width, in the order in which they are computed.
    pub words: Vec<Column>,
    /// Stands in for a word that is always zero, which an optimiser drops.
    zero: Column,
    terms: Vec<Id>,
    /// For each word that is no result, the last term that uses it.
    last_uses: FxHashMap<Id, Id>,
}

/// How two words stand for known bits.
#[derive(Clone, Copy)]
enum Layout {
    ValueMask,
    ZeroOne,
    /// The `and` of the members, and their `or`.
    LeastGreatest,
}

/// Two words that are taken for known bits.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    columns: [&'a Column; 2],
    layout: Layout,
    /// A run in which it knows much, with its masks there. Most values fail in that one.
    probe: (usize, [u128; 2]),
}

impl Layout {
    /// The known zeros and the known ones.
    fn masks<W: Copy + std::ops::Not<Output = W> + std::ops::BitXor<Output = W>>(
        self,
        [first, second]: [W; 2],
    ) -> [W; 2] {
        match self {
            Self::ValueMask => [!(first ^ second), first],
            Self::ZeroOne => [first, second],
            Self::LeastGreatest => [!second, first],
        }
    }
}

impl Pair<'_> {
    fn masks(self, run: usize) -> [u128; 2] {
        let all = u128::MAX >> (128 - self.columns[0].word.width());
        self.layout.masks(self.columns.map(|column| column.values[run])).map(|mask| mask & all)
    }

    /// Whether in this run it has `value` as a member.
    pub fn has(self, run: usize, value: u128) -> bool {
        let [zeros, ones] = self.layout.masks(self.columns.map(|column| column.values[run]));
        value & zeros | !value & ones == 0
    }

    pub fn has_all(self, values: &[u128]) -> bool {
        let (run, [zeros, ones]) = self.probe;
        values[run] & zeros | !values[run] & ones == 0 && (0..values.len()).all(|run| self.has(run, values[run]))
    }

    /// The bits that it knows in these runs together, unless that is so few that it contains everything.
    pub fn precision(self, runs: impl Iterator<Item = usize>) -> Option<u32> {
        let known = runs.map(|run| self.masks(run)).map(|[zeros, ones]| (zeros | ones).count_ones());
        let (count, known) = known.fold((0, 0), |(count, all), known| (count + 1, all + known));
        (known > 2 * count).then_some(known)
    }

    /// The invariant that it stands for `ghost`.
    pub fn holds(self, ghost: Term) -> Prop {
        let [zeros, ones] = self.layout.masks(self.columns.map(|column| column.word));
        let contains = KnownBits::from_masks(zeros, ones).contains(ghost);
        // Optimised code may rely on it if no bit is ever known to be one.
        let has_no_ones = (0..self.columns[0].values.len()).all(|run| self.masks(run)[1] == 0);
        if has_no_ones { contains & ones.is_zero() } else { contains }
    }

    /// What to hide.
    pub fn words(self) -> Vec<Id> {
        computed(self.columns.map(|column| column.whole).into_iter().unique())
    }
}

impl Runs {
    /// One bit of either factor is unknown, or of both. Some are short, to leave a loop early, and some are all ones.
    pub fn of_factors(view: &View, operands: &Operands) -> Self {
        let (width, all) = (operands.width, u128::MAX >> (128 - operands.width));
        Self::new(view, operands, 6 * width.max(32), |number, random| {
            [1, 2].map(|side| {
                let place = if number % 3 == 2 { random.random_range(0..width) } else { number / 3 % width };
                let unknown = if (number % 3 + 1) & side == 0 { 0 } else { 1 << place };
                // Two runs tell the rounds of a loop over the unknown bits apart.
                let unknown = if number < 2 && unknown != 0 { all } else { unknown };
                let length = if random.random_ratio(1, 4) { random.random_range(0..width) } else { 0 };
                let bits = if random.random_ratio(1, 6) { all } else { any(width, random) & all >> length };
                // An odd one keeps the other's top row, and the greatest members give the fullest sums.
                let odd = u128::from(unknown == 0 && number.is_multiple_of(2));
                (if number.is_multiple_of(5) { bits | odd } else { bits | odd | unknown }, unknown)
            })
        })
    }

    /// Each amount in turn: as a constant, with one smaller or one greater member, and among many.
    pub fn of_amounts(view: &View, operands: &Operands) -> Self {
        let width = operands.width;
        Self::new(view, operands, 12 * width, |number, random| {
            let (amount, among) = (u128::from(number % width), u128::from(width.next_power_of_two() - 1));
            let unknown = match number / width {
                0 => 0,
                4 | 8 => among,
                kind if kind % 4 == 1 => amount & amount.wrapping_neg(),
                kind if kind % 4 == 2 => !amount & (amount + 1) & among,
                _ => any(width, random) & among,
            };
            // Some runs lose no bit at one end, as a flag may demand.
            let kept = [u128::MAX, u128::MAX << amount, u128::MAX >> (128 - width) >> 1 >> amount]
                [(number / width / 4) as usize];
            let bits = any(width, random) | 1 | 1 << (width - 1 - number / width % 2);
            // The shifts of a block of ones have bits in common for many rounds, and those of random bits have none.
            let bits = if unknown == among { u128::MAX >> (128 - width) >> 1 } else { bits };
            [(bits & kept, 1 << random.random_range(0..width) & kept), (amount, unknown)]
        })
    }

    /// Both operands are constants.
    pub fn of_odd_divisors(view: &View, operands: &Operands) -> Self {
        Self::new(view, operands, 32, |_, random| [0, 1].map(|odd| (any(operands.width, random) | odd, 0)))
    }

    fn new(view: &View, operands: &Operands, count: u32, draw: impl Fn(u32, &mut Random) -> [Drawn; 2]) -> Self {
        let (random, width) = (&mut Random::seed_from_u64(0), operands.width);
        let variables = Vec::from_iter((0..count).map(|number| operands.variables(draw(number, random))));
        let zero = Column { word: Term::new(width, 0), whole: Term::new(width, 0), values: vec![0; variables.len()] };
        let terms = view.terms().iter().copied().filter(|term| term.node().op != Op::Const).sorted().collect_vec();
        let last_uses = terms.iter().flat_map(|&user| user.arguments().map(move |used| (used, user))).collect();
        let mut runs = Self { width, operands: operands.terms, variables, words: Vec::new(), zero, terms, last_uses };
        // Paths may be merged on a packed pair, or on a promoted word.
        let pieces = runs.terms.iter().map(|&term| Term(term)).flat_map(|whole| {
            let count = if whole.0.node().op == Op::Ite { (whole.width() / width).min(2) } else { 0 };
            let piece = move |at| (whole.extract(at * width, width), whole);
            if whole.width() == width { vec![(whole, whole)] } else { (0..count).map(piece).collect() }
        });
        runs.words = runs.columns(pieces.collect());
        runs
    }

    /// With the low part of every wider word too, for a loop that an optimiser keeps in promoted words.
    pub fn with_promoted_words(mut self) -> Option<Self> {
        let wider =
            self.terms.iter().map(|&term| Term(term)).filter(|it| it.width() > self.width && it.0.node().op != Op::Ite);
        let pieces = wider.map(|whole| (whole.trunc(self.width), whole)).collect_vec();
        (!pieces.is_empty()).then_some(())?;
        self.words.extend(self.columns(pieces));
        self.words.sort_by_key(|column| column.whole.0);
        Some(self)
    }

    fn columns(&self, words: Vec<(Term, Term)>) -> Vec<Column> {
        let values = self.values(&Vec::from_iter(words.iter().map(|&(word, _)| word)));
        words.into_iter().zip(values).map(|((word, whole), values)| Column { word, whole, values }).collect()
    }

    /// For each of `terms`, which share most of their work, its value in each run. An arbitrary value is zero.
    pub fn values(&self, terms: &[Term]) -> Vec<Vec<u128>> {
        let (formula, positions) = Formula::of_all(&Vec::from_iter(terms.iter().map(|term| term.0)));
        let (mut columns, count) =
            (vec![Vec::with_capacity(self.variables.len()); terms.len()], formula.variable_count());
        for variables in &self.variables {
            let values = formula.eval_all(&variables.iter().copied().pad_using(count, |_| 0).collect_vec());
            columns.iter_mut().zip(&positions).for_each(|(column, &at)| column.push(values[at]));
        }
        columns
    }

    /// The words that are moved by an amount that is not fixed, for each of which that amount.
    pub fn amounts(&self) -> Vec<Column> {
        let shifts = self.terms.iter().filter(|term| matches!(term.node().op, Op::Shl | Op::LShr | Op::AShr));
        let amounts = shifts.filter_map(|shift| shift.arguments().last()).filter(|it| it.node().op != Op::Const);
        let amounts = amounts.filter(|it| it.node().width != BOOL).unique().sorted().map(|it| (Term(it), Term(it)));
        self.columns(amounts.collect())
    }

    /// Each way to read two neighbouring words as known bits, if both are still to be used.
    pub fn pairs(&self) -> impl Iterator<Item = Pair<'_>> {
        self.words.iter().enumerate().flat_map(move |(at, newer)| {
            let is_live =
                move |older: &&Column| self.last_uses.get(&older.whole.0).is_none_or(|&user| user > newer.whole.0);
            let older = self.words[at.saturating_sub(NEIGHBOURHOOD)..at].iter().filter(is_live).chain([&self.zero]);
            let orders = older.flat_map(move |older| [[older, newer], [newer, older]]);
            let layouts = [Layout::ValueMask, Layout::ZeroOne, Layout::LeastGreatest];
            orders.flat_map(move |columns| layouts.map(|layout| Pair { columns, layout, probe: (0, [0; 2]) }))
        })
    }

    /// Those that are never empty and know a quarter of the bits, each with its precision.
    pub fn informative_pairs<'a>(&'a self) -> Vec<(Pair<'a>, u32)> {
        let is_never_empty = |pair: &Pair| (0..self.variables.len()).all(|run| pair.has(run, pair.masks(run)[1]));
        let pairs = self.pairs().filter(is_never_empty).filter(|pair| !pair.words().is_empty());
        let probed = |pair: Pair<'a>| {
            let runs = (0..self.variables.len()).map(|run| (run, pair.masks(run)));
            let probe = runs.max_by_key(|(_, [zeros, ones])| {
                zeros.count_ones().min(2 * ones.count_ones() + 16) + ones.count_ones()
            })?;
            Some((Pair { probe, ..pair }, pair.precision(0..self.variables.len())?))
        };
        let fewest = self.variables.len() as u32 * self.width / 4;
        pairs.filter(|pair| pair.precision(0..self.variables.len()) > Some(fewest)).filter_map(probed).collect()
    }

    /// The known ones of each operand, its greatest member, and its input.
    pub fn operands(&self) -> [[Term; 3]; 2] {
        self.operands
    }
}

fn any(width: u32, random: &mut Random) -> u128 {
    Sampler::Uniform.value(width, random).unsigned()
}
