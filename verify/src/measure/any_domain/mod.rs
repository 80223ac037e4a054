//! Best results in any domain, from its own methods alone.

mod conflicts;
mod members;
mod search;
mod split;

use rayon::prelude::*;
use soundbits_transfer::{Shape, Size};

use self::members::{combination, combinations};
pub(super) use self::search::defined_inputs;
use self::search::{Extent, ValueSearch};
use super::best::{Bracket, Case, CaseSearch};
use super::compare::{PairTally, Standing};
use super::engine::{Engine, Scale};
use super::precision::{Judged, Tally};
use crate::rule::value::AnyDomain;
use crate::{Rule, Value};

/// Limits on a sweep, which runs every member of every case.
struct Limits {
    input_bits: u32,
    /// For one operand, and for all together.
    elements: u64,
    cases: u64,
    /// On the cases times all the inputs, whether members or not.
    runs: u64,
}

const MOST: Limits = Limits { input_bits: 20, elements: 1 << 17, cases: 1 << 25, runs: 1 << 36 };
const QUICK: Limits = Limits { input_bits: 12, elements: 1 << 12, cases: 1 << 15, runs: 1 << 22 };
const QUICK_CAST: Limits = Limits { input_bits: 10, elements: 1 << 8, cases: 1 << 10, runs: 1 << 16 };

impl Limits {
    fn allow(&self, rule: &Rule, shape: Shape) -> bool {
        let signature = rule.operation.signature;
        let input_bits: u32 = signature.inputs().map(|size| size.at(shape)).sum();
        let spend = |cases_left: u64, (domain, size): (&AnyDomain, &Size)| {
            let most = cases_left.min(self.elements);
            let count = domain.all(size.at(shape)).take(most as usize + 1).count() as u64;
            (1..=most).contains(&count).then(|| cases_left / count)
        };
        let mut operands = rule.operands.iter().zip(signature.operands);
        input_bits <= self.input_bits && operands.try_fold(self.cases.min(self.runs >> input_bits), spend).is_some()
    }
}

pub struct AnyDomainEngine {
    /// Looks for runs and bounds where the corners have not settled a case.
    explore: fn(&mut ValueSearch, Extent),
}

pub static ANY_DOMAIN: AnyDomainEngine = AnyDomainEngine { explore: |search, extent| search.try_members(extent) };
pub static DEMANDED_BITS: AnyDomainEngine = AnyDomainEngine { explore: conflicts::explore };

impl Engine for AnyDomainEngine {
    fn search<'a>(&self, case: Case<'a>) -> Box<dyn CaseSearch + 'a> {
        Box::new(ValueSearch { explore: self.explore, ..ValueSearch::new(case) })
    }

    fn has_cheap_cases(&self) -> bool {
        false
    }

    fn thin_out(&self, best: &mut Bracket) {
        best.thin_out();
    }

    fn can_sweep(&self, rule: &Rule, shape: Shape, scale: Scale) -> bool {
        match scale {
            // It keeps no table, so any number can run at once.
            Scale::Small => true,
            Scale::Feasible => MOST.allow(rule, shape),
            _ => if shape.from_width.is_some() { QUICK_CAST } else { QUICK }.allow(rule, shape),
        }
    }

    fn measure_all(&self, rule: &Rule, shape: Shape) -> Tally {
        measure_each(rule, shape, false)
    }

    fn compare_all(&self, rules: [&Rule; 2], shape: Shape) -> PairTally {
        let visit = |tally: &mut PairTally, operands: &[Value], best: Bracket| {
            let results = rules.map(|rule| rule.apply(operands, shape));
            let unsound = results.each_ref().map(|result| best.excluded_by(result).is_some());
            tally.add(operands, Standing::of(&results, unsound, [true; 2]), |side| best.inputs_against(&results[side]));
        };
        enumerate(rules[0], shape, visit, PairTally::merge)
    }
}

/// A sweep of any rule, whose tally may list the cases.
pub fn measure_each(rule: &Rule, shape: Shape, lists: bool) -> Tally {
    let visit = |tally: &mut Tally, operands: &[_], best| {
        tally.add(Judged { operands: operands.to_vec(), result: rule.apply(operands, shape), best, count: 1 }, lists);
    };
    enumerate(rule, shape, visit, Tally::merge)
}

/// How many cases such a sweep has, with those that have no defined result, or any number above `most`.
pub fn case_count(rule: &Rule, shape: Shape, most: usize) -> usize {
    let sorts = rule.operands.iter().zip(rule.operation.signature.operands);
    sorts.map(|(domain, size)| domain.all(size.at(shape)).take(most + 1).count()).fold(1, usize::saturating_mul)
}

/// Calls `visit(state, operands, best)` for all operands that have a defined result, on the current
/// rayon pool. `merge` gets the earlier state first. The shape must be one that can be swept.
fn enumerate<T: Default + Send>(
    rule: &Rule,
    shape: Shape,
    visit: impl Fn(&mut T, &[Value], Bracket) + Sync,
    merge: impl Fn(T, T) -> T + Sync,
) -> T {
    let sorts = rule.operands.iter().zip(rule.operation.signature.operands);
    let elements: Vec<Vec<Value>> = sorts.map(|(domain, size)| domain.all(size.at(shape)).collect()).collect();
    let add = |mut state, number| {
        let operands = combination(&elements, number);
        if !rule.takes(&operands) {
            return state;
        }
        let mut search = ValueSearch::new(Case { rule, shape, operands: &operands, proved: &[] });
        search.try_every_member(Extent::EVERY_MEMBER);
        if search.found.seen.is_some() {
            visit(&mut state, &operands, search.found);
        }
        state
    };
    (0..combinations(&elements)).into_par_iter().fold(T::default, add).reduce(T::default, &merge)
}
