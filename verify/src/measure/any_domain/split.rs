//! Branch and bound with proved rules, for domains whose elements have halves.
//!
//! The cover of the runs so far leaves something out: for ranges, the largest gap. Operands whose bound reaches into that are cut in
//! two, and members of each half are run. Either one lands in the gap, or in the end no bound reaches it, and the cover is the best.
//! All the time, the hull of the parts' bounds is a sound result.

use std::collections::VecDeque;

use rand::SeedableRng;
use soundbits_corpus::{PerInput, Random, Sampler};
use soundbits_domain::{Bits128, Word};

use super::members::nudged;
use super::search::{Extent, ValueSearch, bound_of};
use crate::Value;

/// The bounds are drawn together after so many splits.
const STRIDE: u32 = 16;
const RANDOM_MEMBERS: u32 = 2;

/// Some of the operands' members, and a bound on their results.
struct Part {
    operands: Vec<Value>,
    bound: Value,
}

impl ValueSearch<'_> {
    /// Says whether the operands could be split at all.
    pub(super) fn split(&mut self, extent: Extent) -> bool {
        let has_halves = |operand: &Value| operand.domain.halves(&operand.packed).is_some();
        let is_whole = self.rule.result.hull(&mut self.found.bound.iter().map(|it| &it.packed)).is_some()
            && self.parts.len() == 1
            && self.operands.len() == self.rule.operands.len();
        let can_split = is_whole && self.operands.iter().any(has_halves) && !self.operands.iter().any(Value::is_empty);
        let Some(bound) = self.found.bound.clone().filter(|_| can_split) else { return false };
        let (mut open, mut closed) = (VecDeque::from([Part { operands: self.operands.to_vec(), bound }]), Vec::new());
        let (random, mut splits) = (&mut Random::seed_from_u64(0), 0);
        while let Some(part) = open.pop_front() {
            let is_within = self.found.seen.as_ref().is_some_and(|seen| part.bound.is_within(seen));
            let Some(halves) = (!is_within).then(|| self.best_halves(&part)).flatten() else {
                closed.push(part);
                continue;
            };
            let known = self.found.witnesses.len();
            for half in halves.into_iter().filter(|half| !half.bound.is_empty()) {
                self.try_members_of(&half.operands, random);
                open.push_back(half);
            }
            let (seen, new) = (self.found.seen.as_ref(), &self.found.witnesses[known..]);
            if new.iter().any(|witness| seen.is_none_or(|seen| !seen.admits(witness.run()))) {
                self.cover();
                open.extend(closed.drain(..));
            }
            splits += 1;
            if self.found.is_settled() {
                return true;
            } else if splits % STRIDE == 0 {
                let apart = self.bound_by(open.iter().chain(&closed));
                if splits >= extent.splits || 4 * splits >= extent.splits && apart <= extent.tolerance {
                    return true;
                }
            }
        }
        self.bound_by(closed.iter());
        true
    }

    /// Takes the hull of all the parts' bounds if it is better, and gives how far the two scores are then apart.
    fn bound_by<'a>(&mut self, parts: impl Iterator<Item = &'a Part>) -> u32 {
        let mut bounds = parts.map(|part| &part.bound.packed).peekable();
        self.found.is_vacuous = bounds.peek().is_none();
        let is_better = |hull: &Value| self.found.bound.as_ref().is_none_or(|bound| !bound.is_as_precise(hull));
        if let Some(hull) = self.rule.result.hull(&mut bounds).filter(is_better) {
            self.found.bound = Some(hull);
        }
        let ends = self.found.seen.as_ref().zip(self.found.bound.as_ref());
        ends.map_or(u32::MAX, |(seen, bound)| seen.score().saturating_sub(bound.score()))
    }

    /// Tries each operand, and keeps the split that tells most. Where none tells anything, that is of the vaguest operand.
    fn best_halves(&self, part: &Part) -> Option<[Part; 2]> {
        let split = |(at, operand): (usize, &Value)| {
            let halves = operand.domain.halves(&operand.packed)?.map(|half| {
                let mut operands = part.operands.clone();
                operands[at] = half;
                let bound = bound_of(self.proved, &operands, self.shape).filter(|it| it.is_as_precise(&part.bound));
                Part { bound: bound.unwrap_or_else(|| part.bound.clone()), operands }
            });
            let is_closed = |half: &&Part| self.found.seen.as_ref().is_some_and(|seen| half.bound.is_within(seen));
            let worth =
                (halves.iter().filter(is_closed).count(), halves.iter().map(|it| it.bound.score()).sum::<u32>());
            Some(((worth, u32::MAX - operand.score()), halves))
        };
        part.operands.iter().enumerate().filter_map(split).max_by_key(|(worth, _)| *worth).map(|(_, halves)| halves)
    }

    /// Runs the corners of `operands`, and a few other members.
    fn try_members_of(&mut self, operands: &[Value], random: &mut Random) {
        let widths = PerInput::from_iter(self.parts[0].iter().map(|it| it.width));
        let corners = 1 << operands.len();
        for number in 0..corners + RANDOM_MEMBERS {
            let member = |(at, &width): (usize, &u32)| match operands.get(at) {
                Some(operand) if number < corners => operand
                    .member(*operand.packed.words.get(number as usize >> at & 1).filter(|it| it.width() == width)?),
                Some(operand) => operand.member(Sampler::Uniform.value(width, random)),
                None => Some(Sampler::Uniform.value(width, random)),
            };
            let Some(inputs) = widths.iter().enumerate().map(member).collect::<Option<PerInput<Bits128>>>() else {
                continue;
            };
            if !self.try_member(0, inputs.clone())
                && let [x, y] = inputs[..]
                && x.width() == y.width()
            {
                let is_near = |pair: &[Bits128; 2]| operands.iter().zip(pair).all(|(it, &input)| it.contains(input));
                nudged(x, y).into_iter().filter(is_near).any(|pair| self.try_member(0, pair.into_iter().collect()));
            }
        }
    }
}
