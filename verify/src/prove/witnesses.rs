//! Guesses from concrete runs which values a callee's operands stand for. Compiled code cannot say.

use std::cmp::Reverse;

use itertools::Itertools;
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Formula, Prop, Term};
use soundbits_transfer::Shape;

use super::claim::Claim;
use crate::Trial;

const RUNS: usize = 48;
const MOST_TRIED: usize = 64;
/// So many are kept of those that fit only some runs.
const MOST_KEPT: usize = 2;

/// The values of a rule's variables in some of its cases.
pub struct Runs(Vec<Vec<u128>>);

impl Runs {
    pub fn of(claim: &Claim) -> Self {
        let (rule, shape) = claim.rule.as_ref().expect("a program is a rule");
        Self(Trial::all(rule, *shape, 0).take(RUNS).map(|trial| trial.variables().collect()).collect())
    }

    /// In how many of them each of the `truths` holds.
    pub fn counts(&self, truths: &[Prop]) -> Vec<usize> {
        let mut counts = vec![0; truths.len()];
        let (formula, positions) =
            Formula::of_all(&truths.iter().map(|truth| truth.0).chain([Prop::constant(true).0]).collect_vec());
        let variable_count = formula.variable_count();
        for run in &self.0 {
            let values = formula.eval_all(&run.iter().copied().pad_using(variable_count, |_| 0).collect_vec());
            counts.iter_mut().zip(&positions).for_each(|(count, &at)| *count += values[at] as usize);
        }
        counts
    }
}

pub struct Witnesses {
    /// The values that the caller's operands and results may stand for, the likeliest first.
    candidates: Vec<Term>,
}

/// Inputs for a callee's operation.
pub struct Guess {
    pub inputs: Vec<Term>,
    /// Whether they fit every run that makes the call.
    pub is_sure: bool,
}

impl Witnesses {
    pub fn of(claim: &Claim) -> Self {
        let (rule, shape) = claim.rule.as_ref().expect("a program is a rule");
        let inputs = rule.variables(*shape).1;
        // A narrow operand, such as an immediate, may be put in a whole word first.
        let is_narrow = |input: &Term| (2..claim.input_width).contains(&input.width());
        let extended = [Term::sext, Term::zext].map(|extend| {
            inputs.iter().map(|&it| if is_narrow(&it) { extend(it, claim.input_width) } else { it }).collect_vec()
        });
        // Code for an operation on the low bits may work out the whole words' result on the way.
        let whole = Some(Shape::of(claim.input_width)).filter(|&whole| rule.operation.signature.allows(whole));
        let results = whole
            .into_iter()
            .cartesian_product(&extended)
            .map(|(whole, it)| rule.operation.apply_symbolic(it, whole).value);
        let values = [claim.obligation.outcome.value].into_iter().chain(inputs.iter().copied()).chain(results);
        let candidates = values.chain(extended.concat()).chain([0, 1].map(|bit| Term::new(1, bit)));
        Self { candidates: candidates.unique().collect() }
    }

    /// What an earlier call's result stands for.
    pub fn add(&mut self, value: Term) {
        self.candidates.extend((!self.candidates.contains(&value)).then_some(value));
    }

    /// The inputs of these `widths` that most often `fit` where the call `is_reached`.
    pub fn guess(&self, runs: &Runs, widths: &[u32], is_reached: Prop, fit: impl Fn(&[Term]) -> Prop) -> Vec<Guess> {
        let of_width = |&width: &u32| self.candidates.iter().copied().filter(move |it| it.width() == width);
        let choices = widths.iter().map(of_width).multi_cartesian_product().take(MOST_TRIED).collect_vec();
        let counts =
            runs.counts(&choices.iter().map(|inputs| is_reached & fit(inputs)).chain([is_reached]).collect_vec());
        let reached = counts[choices.len()];
        let best = choices.into_iter().zip(counts).sorted_by_key(|&(_, count)| Reverse(count));
        let best = best.filter(|&(_, count)| count > 0 || reached == 0).take(MOST_KEPT);
        best.map(|(inputs, count)| Guess { inputs, is_sure: count == reached }).collect()
    }
}
