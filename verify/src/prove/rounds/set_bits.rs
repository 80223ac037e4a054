//! A multiplication that adds a row for each set bit of a mask, lowest or highest first.
//!
//! One word holds the bits that are left, and a pair contains the product with those that are gone.

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;
use soundbits_domain::Word;
use soundbits_kernel::Fact;
use soundbits_kernel::term::{Id, Prop, Term};

use super::invariant::{Invariant, Loop, computed};
use super::is_a_loop;
use super::rests::Rests;
use super::runs::{Pair, Runs};
use crate::prove::goal::Stuck;
use crate::prove::lemmas::{EQUAL_PRODUCTS, SMALL_PRODUCTS, one_more_row};
use crate::prove::prover::Prover;
use crate::prove::view::View;

struct SetBits {
    /// The factor that is shifted, and the bits of the other that count.
    factors: [Term; 2],
    inputs: [Term; 2],
    found: Rests,
    /// Their words, what one more round would leave, and last no bit at all.
    rests: Vec<Term>,
    invariants: Vec<Invariant>,
}

pub fn guess(runs: &Runs) -> Option<Box<dyn Loop>> {
    let (found, operands, pairs) = (Rests::guess(runs)?, runs.operands(), runs.informative_pairs());
    let ([_, _, input], [other_ones, _, other]) = (operands[found.side], operands[1 - found.side]);
    // The total may start with the rows of the bits outside the mask, and the other factor may be taken for a constant.
    let mut factors = iproduct!([other, other_ones], [input, input & found.words[0]]);
    factors.find_map(|(factor, bits)| with_factors(runs, &pairs, &found, [factor, bits]))
}

fn with_factors(runs: &Runs, pairs: &[(Pair, u32)], found: &Rests, factors: [Term; 2]) -> Option<Box<dyn Loop>> {
    let (mask, latest) = (found.words[0], latest_rests(runs, &found.words));
    let rests = [&found.words[..], &[found.after(found.words[found.words.len() - 1]), mask.zero()]].concat();
    let (inputs, end) = (runs.operands().map(|operand| operand[2]), rests.len() - 1);
    let mut guess = SetBits { factors, inputs, found: found.clone(), rests, invariants: Vec::new() };
    let totals = runs.values(&(0..end).map(|round| guess.total(round)).collect_vec());
    for &(pair, precision) in pairs {
        // It has had the row of the last rest that it is made of, or else of the one before.
        let seen = pair.words().iter().filter_map(|word| latest.get(word).copied()).max().unwrap_or(0);
        if let Some(round) = [seen + 1, seen].into_iter().find(|&round| round > 0 && pair.has_all(&totals[round])) {
            let round = if round + 1 == end { end } else { round };
            let (rest, stage, is_final) = (guess.rests[round], round as u32, round == end);
            let holds = pair.holds(guess.total(round)) & (rest & !mask).is_zero();
            guess.invariants.push(Invariant {
                words: pair.words(),
                holds,
                ghosts: computed([rest]),
                stage,
                is_final,
                precision,
            });
        }
    }
    is_a_loop(guess.invariants.iter().map(|it| it.stage), runs.width).then(|| Box::new(guess) as _)
}

/// For each term, the position of the last of `rests` that it is made of.
fn latest_rests(runs: &Runs, rests: &[Term]) -> FxHashMap<Id, usize> {
    let mut latest = FxHashMap::from_iter(rests.iter().enumerate().map(|(at, rest)| (rest.0, at)));
    for &term in View::new(runs.words.iter().map(|column| Prop(column.whole.0)), &[]).terms() {
        if let Some(at) = term.arguments().filter_map(|argument| latest.get(&argument).copied()).max() {
            latest.entry(term).or_insert(at);
        }
    }
    latest
}

impl SetBits {
    fn gone(&self, round: usize) -> Term {
        self.factors[1] & !self.rests[round]
    }

    fn total(&self, round: usize) -> Term {
        self.factors[0] * self.gone(round)
    }
}

impl Loop for SetBits {
    fn invariants(&self) -> &[Invariant] {
        &self.invariants
    }

    fn links(&self, prover: &Prover, premises: &[usize], target: Option<usize>) -> Result<Vec<Fact>, Stuck> {
        let ([factor, bits], end) = (self.factors, self.rests.len() - 1);
        let round_of = |&at: &usize| self.invariants[at].stage as usize;
        let (mut rounds, mut facts) = (premises.iter().map(round_of).collect_vec(), Vec::new());
        let (first, last) = (rounds.iter().copied().max().unwrap_or(0), target.as_ref().map_or(end, round_of));
        for round in first..last.min(end - 1) {
            facts.push(one_more_row(
                prover,
                [factor, bits, self.rests[round], self.rests[round + 1]],
                self.found.is_descending,
            )?);
        }
        if premises.is_empty() {
            facts.push(SMALL_PRODUCTS.at(prover, &[factor, self.gone(0)])?);
        }
        if last < end {
            return Ok(facts);
        }
        // A loop that is left early has all the bits by then.
        if first < end {
            facts.extend(self.found.run_out(prover)?);
            rounds.push(end - 1);
        }
        let whole = if target.is_some() { [factor, self.gone(end)] } else { self.inputs };
        for round in rounds {
            facts.push(EQUAL_PRODUCTS.at(prover, &[[factor, self.gone(round)], whole].concat())?);
        }
        facts.push(SMALL_PRODUCTS.at(prover, &whole)?);
        Ok(facts)
    }
}
