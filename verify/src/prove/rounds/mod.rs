//! Proves an unrolled loop a round at a time.
//!
//! A term does not show where its rounds were, and an optimiser may have peeled or joined them. So every two neighbouring
//! words are read as known bits, and concrete runs suggest what they contain. Each such invariant is proved from the
//! nearest ones below it, with their words hidden, and the goal from the last. The guesses are only hints.

mod amounts;
mod counter;
mod cuts;
mod invariant;
mod inverses;
mod operands;
mod rests;
mod runs;
mod set_bits;
mod sums;

use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use soundbits_domain::Boolean;
use soundbits_kernel::Fact;
use soundbits_kernel::term::{Id, Op, Prop};

use soundbits_transfer::{Amounts, Opcode};

use self::cuts::{Words, is_merge};
use self::invariant::{Invariant, Loop};
use self::operands::Operands;
use self::rests::Rests;
use self::runs::Runs;
use super::claim::{Claim, Subject};
use super::goal::{Goal, Proof, Stuck};
use super::lemmas::narrowed;
use super::prover::Prover;
use super::refine::with_lemmas;
use super::view::{View, conjuncts};

/// A loop with fewer rounds is left to the solver.
const FEWEST_ROUNDS: u32 = 4;

/// After so many wrong guesses, the loop is not of the kind that it seemed.
const MOST_FAILURES: usize = 6;

/// Gives `None` unless the claim is about a product or a shift of known bits, and has a loop whose invariants are found.
pub fn prove(prover: &Prover, claim: &Claim, goal: &Goal) -> Option<Proof> {
    let (width, value) = (claim.input_width, claim.obligation.outcome.value);
    let (operands, in_view) = (&Operands::of(claim)?, goal.view());
    let result =
        claim.obligation.result.iter().map(|word| word.0).filter(|it| in_view.terms().contains(it)).collect_vec();
    let view = View::new(result.iter().copied().map(Prop), &[]);
    if matches!(claim.operation?, Opcode::UdivExact | Opcode::SdivExact) {
        return inverses::prove(prover, goal, operands, &view, value);
    }
    let (amounts, is_product) = (claim.operation?.amounts(), value.0.node().op == Op::Mul);
    let words = (is_product || amounts.is_some()).then(|| Words::of(&view, width))?;
    (width >= FEWEST_ROUNDS && words.depth() >= width.max(2 * FEWEST_ROUNDS)).then_some(())?;
    let [all, assumed] = [claim.obligation.hypothesis, goal.sides().0].map(|it| conjuncts(it.0));
    let premise = match all.iter().all(|it| assumed.contains(it)) || !matches!(claim.subject, Subject::Program(_)) {
        true => claim.obligation.hypothesis,
        false => Prop::all(all.into_iter().filter(|it| assumed.contains(it)).map(Prop)),
    };
    let attempt = |runs: &Runs| {
        let guessed = match amounts {
            Some(amounts) => {
                let counted = (amounts == Amounts::BelowWidth).then(|| counter::guess(runs, claim, &view));
                counted.flatten().or_else(|| amounts::guess(runs, claim, amounts))
            }
            None => set_bits::guess(runs).or_else(|| sums::guess(runs, &words, &view)),
        }?;
        let by_word = guessed.cuts(&words, &result);
        let (proved, failures) = Default::default();
        let mut rounds = Rounds { prover, claim, goal, premise, guessed: &*guessed, by_word, proved, failures };
        (!rounds.nearest(&[goal.statement.0], None).is_empty()).then(|| rounds.prove(goal, None))
    };
    let runs = if amounts.is_some() { Runs::of_amounts(&view, operands) } else { Runs::of_factors(&view, operands) };
    match attempt(&runs) {
        open @ (None | Some(Err(Stuck::Open(_)))) => runs.with_promoted_words().and_then(|it| attempt(&it)).or(open),
        settled => settled,
    }
}

/// Proves that a loop over set bits ends, or gives `None` if the `goal` is about no such loop.
pub fn prove_end(prover: &Prover, claim: &Claim, goal: &Goal) -> Option<Proof> {
    let rests = Rests::guess(&Runs::of_factors(&goal.view(), &Operands::of(claim)?))?;
    let given = |fact| goal.clone().given(fact).hiding(invariant::computed(rests.words.iter().copied()));
    Some(rests.run_out(prover).and_then(|fact| with_lemmas(prover, given(fact))))
}

/// Whether there are enough different `stages` for a loop over the bits.
fn is_a_loop(stages: impl Iterator<Item = u32>, width: u32) -> bool {
    stages.unique().count() as u32 >= FEWEST_ROUNDS.max(width / 2)
}

struct Rounds<'a> {
    prover: &'a Prover,
    claim: &'a Claim,
    goal: &'a Goal,
    /// As much of the claim's hypothesis as the goal assumes.
    premise: Prop,
    guessed: &'a dyn Loop,
    /// One invariant for each stage, by the newest of its words.
    by_word: FxHashMap<Id, usize>,
    proved: FxHashMap<usize, Fact>,
    /// The invariants that were false, or said too little.
    failures: usize,
}

impl Rounds<'_> {
    /// The invariants that are met first on the way down from `roots`, apart from the `target`.
    fn nearest(&self, roots: &[Id], target: Option<usize>) -> Vec<usize> {
        let (mut pending, mut found) = (BTreeSet::from_iter(roots.iter().copied()), Vec::new());
        // The newest term is taken first, so none is met twice.
        while let Some(term) = pending.pop_last() {
            match self.by_word.get(&term).filter(|&&at| Some(at) != target) {
                Some(&at) => {
                    self.guessed.invariants()[at].words.iter().for_each(|word| _ = pending.remove(word));
                    found.push(at);
                }
                None => pending.extend(term.arguments()),
            }
        }
        found
    }

    /// Proves `goal`, which is the invariant `target` or the last of all. A premise that fails is done without.
    fn prove(&mut self, goal: &Goal, target: Option<usize>) -> Proof {
        let roots = target.map_or(vec![goal.statement.0], |at| self.guessed.invariants()[at].words.clone());
        loop {
            let premises = self.nearest(&roots, target);
            let failure = premises.iter().rev().find_map(|&at| Some((at, self.prove_invariant(at).err()?)));
            let (suspect, stuck) = match failure {
                // A merge that fails takes those above it with it.
                Some((_, stuck)) if target.is_some_and(|at| !self.by_word.values().contains(&at)) => return Err(stuck),
                Some(failure) => failure,
                None => match (self.step(goal.clone(), &premises, target), &premises[..]) {
                    (Err(open @ Stuck::Open(_)), &[newest, _, ..])
                        if target.is_none_or(|at| !is_merge(&self.guessed.invariants()[at])) =>
                    {
                        (newest, open)
                    }
                    // The first of all may have been too weak, and little is lost without it.
                    (Err(open @ Stuck::Open(_)), &[only]) if self.proved.len() == 1 => (only, open),
                    (proof, _) => return proof,
                },
            };
            if matches!(stuck, Stuck::False(_)) || self.failures >= MOST_FAILURES {
                return Err(stuck);
            }
            log::debug!("the invariant of stage {} is set aside", self.guessed.invariants()[suspect].stage);
            // Merges may rest on which way was taken, and then only all of them together can be proved.
            let all = self.guessed.invariants();
            self.failures += 1;
            self.by_word.retain(|_, &mut at| at != suspect && !(is_merge(&all[suspect]) && is_merge(&all[at])));
        }
    }

    fn prove_invariant(&mut self, at: usize) -> Result<(), Stuck> {
        if !self.proved.contains_key(&at) {
            let holds = self.premise.implies(self.guessed.invariants()[at].holds);
            let proof = self.prove(&Goal::new("a round of its loop", holds), Some(at));
            self.proved.insert(at, self.goal.helped_by(proof)?);
        }
        Ok(())
    }

    fn step(&self, mut goal: Goal, premises: &[usize], target: Option<usize>) -> Proof {
        let all = self.guessed.invariants();
        log::debug!(
            "stage {:?} from {:?}",
            target.map(|at| all[at].stage),
            premises.iter().map(|&at| all[at].stage).format(" ")
        );
        for at in premises {
            let Invariant { words, ghosts, .. } = &all[*at];
            goal = goal.given([self.proved[at].clone()]).hiding(words.iter().chain(ghosts).copied());
        }
        goal.facts.extend(self.guessed.links(self.prover, premises, target)?);
        with_lemmas(self.prover, narrowed(self.prover, goal, self.claim.input_width)?)
    }
}
