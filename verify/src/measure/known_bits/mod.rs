//! The accelerator for known bits: a search that splits on single bits, and sweeps that run on SIMD lanes.

mod best;
pub mod lanes;
mod parts;
mod row_counts;
mod search;
mod split;
mod sweep;
mod visitors;

use soundbits_domain::{Bits, Bits128, Word};
use soundbits_transfer::{Shape, Signature};

use self::parts::Parts;
use self::sweep::sweep_rules;
use self::visitors::Compared;
use super::best::{Bracket, Case, CaseSearch};
use super::compare::PairTally;
use super::engine::{Engine, Scale};
use super::precision::{Judged, Tally};
use super::too_large::TooLarge;
use crate::rule::is_narrow;
use crate::{Known, Rule, Value};

/// A sweep visits 3^n cases for n bits of operands. These limits are on n.
const MOST_BITS: u32 = 21;
const QUICK_BITS: u32 = 17;
const SMALL_BITS: u32 = 13;
const QUICK_BITS_FOR_TWO: u32 = 12;
/// A cast has a shape for each pair of widths, so each must be cheaper.
const QUICK_CAST_BITS: u32 = 10;
/// A sweep runs the operation on all 2^n inputs, the choice included. These limits are on that n.
const MOST_INPUT_BITS: u32 = 28;
const QUICK_INPUT_BITS: u32 = 18;

pub struct KnownBitsEngine;

impl Engine for KnownBitsEngine {
    fn search<'a>(&self, case: Case<'a>) -> Box<dyn CaseSearch + 'a> {
        if is_narrow(case.shape) { Box::new(Parts::<Bits>::new(case)) } else { Box::new(Parts::<Bits128>::new(case)) }
    }

    fn has_cheap_cases(&self) -> bool {
        true
    }

    /// Each witness shows a bit to vary that no earlier one does.
    fn thin_out(&self, _: &mut Bracket) {}

    fn can_sweep(&self, rule: &Rule, shape: Shape, scale: Scale) -> bool {
        let quick_bits = if shape.from_width.is_some() { QUICK_CAST_BITS } else { QUICK_BITS };
        let (operand_bits, input_bits) = match scale {
            Scale::Small => (SMALL_BITS, MOST_INPUT_BITS),
            Scale::QuickForTwo => (quick_bits.min(QUICK_BITS_FOR_TWO), QUICK_INPUT_BITS),
            Scale::Quick => (quick_bits, QUICK_INPUT_BITS),
            Scale::Feasible => (MOST_BITS, MOST_INPUT_BITS),
        };
        is_within(rule.operation.signature, shape, operand_bits, input_bits)
    }

    fn measure_all(&self, rule: &Rule, shape: Shape) -> Tally {
        let mut tally = sweep_rules(&[rule], shape, Tally::default);
        for Judged { operands, best, .. } in tally.worst.iter_mut().chain(&mut tally.unsound) {
            let operands: Vec<Known> = operands.iter().filter_map(Value::typed).collect();
            let bound = best.bound.as_ref().and_then(Value::typed).expect("a sweep gives the best result");
            *best = search::witnesses(&rule.operation, shape, &operands, bound).into();
        }
        tally
    }

    fn compare_all(&self, rules: [&Rule; 2], shape: Shape) -> PairTally {
        sweep_rules(&rules, shape, || Compared { operation: &rules[0].operation, shape, tally: Default::default() })
            .tally
    }
}

/// Calls `visit(state, operands, best)` for all known bits that have a defined result under the operation of `rule`, on
/// the current rayon pool. Each share of the work has a state from `start`. The shares are the same for any number of
/// threads, and `merge` always gets the earlier one first.
///
/// # Errors
/// Before any work, if it could never finish.
pub fn sweep<T: Send>(
    rule: &Rule,
    shape: Shape,
    start: impl Fn() -> T + Sync,
    visit: impl Fn(&mut T, &[Known], Known) + Sync,
    merge: impl Fn(T, T) -> T + Sync,
) -> Result<T, TooLarge> {
    TooLarge::check(&KnownBitsEngine, rule, shape)?;
    Ok(sweep::each_case(&rule.operation, shape, start, visit, merge))
}

fn is_within(signature: Signature, shape: Shape, operand_bits: u32, input_bits: u32) -> bool {
    // A sweep computes in narrow words, and a cast of a few bits may give a wide one.
    shape.widest() <= Bits::WIDEST
        && signature.operands.iter().map(|size| size.at(shape)).sum::<u32>() <= operand_bits
        && signature.inputs().map(|size| size.at(shape)).sum::<u32>() <= input_bits
}
