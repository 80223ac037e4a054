//! Which of the guessed invariants are about the words that a loop carries from one round to the next.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use soundbits_kernel::term::{Id, Op};

use super::invariant::Invariant;
use crate::prove::view::View;

/// A word that is at most so deep is still an operand, in another layout.
const OPERAND_DEPTH: u32 = 2;

/// How a rule's words are made of each other, whatever counts and conditions lie between.
pub struct Words {
    parts: FxHashMap<Id, Vec<Id>>,
    /// The longest chain of words below each term, and the most sums in a chain.
    depths: FxHashMap<Id, (u32, u32)>,
}

impl Words {
    pub fn of(view: &View, width: u32) -> Self {
        let is_word = |term: Id| term.node().width >= width && !matches!(term.node().op, Op::Concat | Op::Const);
        let (mut parts, mut depths) = (FxHashMap::<Id, Vec<Id>>::default(), FxHashMap::<Id, (u32, u32)>::default());
        for &term in view.terms() {
            let below = term.arguments().flat_map(|part| if is_word(part) { vec![part] } else { parts[&part].clone() });
            let below = below.unique().collect();
            parts.insert(term, below);
            let (depth, sums) =
                term.arguments().map(|part| depths[&part]).fold((0, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)));
            let is_sum = matches!(term.node().op, Op::Add | Op::Sub);
            depths.insert(term, (depth + u32::from(is_word(term)), sums + u32::from(is_word(term) && is_sum)));
        }
        Self { parts, depths }
    }

    pub fn depth(&self) -> u32 {
        self.depths.values().map(|depths| depths.0).max().unwrap_or(0)
    }

    /// The most sums that went into one of `words`, one after another.
    pub fn sums(&self, words: &[Id]) -> u32 {
        words.iter().map(|word| self.depths[word].1).max().unwrap_or(0)
    }

    /// How many words up to `newest` are reached from `roots` without passing the `hidden` ones.
    fn reached(&self, roots: &[Id], hidden: &[Id], newest: Id) -> usize {
        let (mut seen, mut pending, mut count) = (FxHashSet::from_iter(hidden.iter().copied()), roots.to_vec(), 0);
        while let Some(word) = pending.pop() {
            if seen.insert(word) && self.depths[&word].0 > OPERAND_DEPTH + 1 {
                count += usize::from(word <= newest);
                pending.extend(&self.parts[&word]);
            }
        }
        count
    }

    /// For each stage, one of the most precise pairs, by its newest word. It cuts a later stage off from most of what
    /// came before.
    pub fn cuts(&self, all: &[Invariant], result: &[Id]) -> FxHashMap<Id, usize> {
        let stages = (0..all.len()).into_group_map_by(|&at| all[at].stage).into_iter().sorted().rev();
        let (mut later, mut by_word) = (vec![result], FxHashMap::default());
        for (_, of_stage) in stages {
            let most = of_stage.iter().map(|&at| all[at].precision).max().unwrap_or(0);
            let cut = |at: usize| {
                let Invariant { words, ghosts, precision, .. } = &all[at];
                let (newest, hidden) = (*words.iter().max()?, [&words[..], ghosts].concat());
                let bypasses = |roots: &&[Id]| {
                    let [left, all] = [&hidden[..], &[]].map(|hidden| self.reached(roots, hidden, newest));
                    (2 * left < all).then_some(left)
                };
                Some((later.iter().filter_map(bypasses).min()?, Reverse((*precision, newest)), at))
            };
            let precise = of_stage.iter().copied().filter(|&at| all[at].precision >= most - most / 4);
            if let Some((_, Reverse((_, newest)), at)) = precise.filter_map(cut).min() {
                by_word.entry(newest).or_insert(at);
                // Where the ways out of a loop are merged, no single round is a cut. It is one for the last round.
                let best = of_stage.iter().map(|&at| &all[at]).filter(|it| it.precision == all[at].precision);
                let earliest = best.map(|it| &it.words[..]).min_by_key(|words| words.iter().max());
                later = [&all[at].words[..]].into_iter().chain(earliest).dedup().collect();
            }
        }
        by_word.extend(merges(all));
        by_word
    }
}

pub fn is_merge(invariant: &Invariant) -> bool {
    let condition = |word: &Id| word.arguments().next().filter(|_| word.node().op == Op::Ite);
    invariant.is_final && invariant.words.iter().map(condition).all_equal_value().is_ok_and(|it| it.is_some())
}

/// The ways out of a loop are merged one at a time, and each merge has all that the loop was to give.
pub fn merges(all: &[Invariant]) -> FxHashMap<Id, usize> {
    let most = all.iter().filter(|it| it.is_final).map(|it| it.precision).max().unwrap_or(0);
    let merges = all
        .iter()
        .positions(|it| is_merge(it) && it.precision >= most - most / 4)
        .filter_map(|at| Some((*all[at].words.iter().max()?, at)));
    let mut by_word =
        FxHashMap::from_iter(merges.into_grouping_map().max_by_key(|_, &at| (all[at].stage, all[at].precision)));
    // One half of a pair is no pair of its own.
    let halves = by_word.values().filter(|&&at| all[at].words.len() > 1).filter_map(|&at| all[at].words.iter().min());
    halves.copied().collect_vec().iter().for_each(|half| _ = by_word.remove(half));
    by_word
}
