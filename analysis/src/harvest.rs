//! Counts the operands that the rules meet in a module.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use soundbits_transfer::table::Key;
use soundbits_transfer::{Opcode, product};
use soundbits_verify::measure::harvest::part;

use crate::{Call, rule_calls};
use soundbits_llvm::ir::{Function, Module};

/// A rule, and operands that it met.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MetCall {
    /// Which one.
    pub rule: Key,
    /// Each in its domain's text form.
    pub operands: Vec<String>,
    /// The width of the rule's result.
    pub result_width: u32,
}

/// How often each call is made at the fixed point, on the current rayon pool. Calls with no result are left out.
pub fn harvest(module: &Module) -> FxHashMap<MetCall, u64> {
    let add = |mut counts, function| {
        count_calls(module, function, &mut counts);
        counts
    };
    module.functions.par_iter().fold(FxHashMap::default, add).reduce(FxHashMap::default, |mut counts, more| {
        more.into_iter().for_each(|(call, count)| *counts.entry(call).or_default() += count);
        counts
    })
}

fn count_calls(module: &Module, function: &Function, counts: &mut FxHashMap<MetCall, u64>) {
    let mut last_on_products: Option<Call> = None;
    rule_calls(module, function, &mut |call| {
        let is_repeat = last_on_products.as_ref().is_some_and(|whole| is_part_of(&call, whole));
        if is_repeat || call.rule.operation == Opcode::Reduce || call.result.is_empty() {
            return;
        }
        let operands = call.operands.iter().map(ToString::to_string).collect();
        if !call.operands.iter().any(|operand| operand.is_empty()) {
            *counts.entry(MetCall { rule: call.rule, operands, result_width: call.result.width() }).or_default() += 1;
        }
        if call.rule.domain == product::DOMAIN {
            last_on_products = Some(call);
        }
    });
}

/// A product's operands serve the rules of its parts. So a part's rule that goes over the same operation again, whole
/// or case by case, and with no further flag, would count it twice.
fn is_part_of(call: &Call, whole: &Call) -> bool {
    let (own, flagged, first) = (call.rule.operation, whole.rule.operation, &call.operands[0]);
    call.rule.domain != product::DOMAIN
        && (own == flagged || own == flagged.plain())
        && part(&whole.operands[0], first.domain).as_ref() == Some(first)
}
