//! Counts the operands that the rules meet in a module.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use soundbits_domain::{Bits128, Word};
use soundbits_transfer::table::Key;
use soundbits_transfer::{Opcode, product};
use soundbits_verify::Value;
use soundbits_verify::measure::harvest::part;

use crate::{Call, demanded_bits, rule_calls};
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

/// How often each call is made at the fixed point, on the current rayon pool. Calls with no result are left out, and
/// so are those on constants alone, which a compiler folds.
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
    let mut count = |rule: Key, operands: &[Value], result_width| {
        let is_folded = !rule.operation.signature().folds && operands.iter().all(is_constant);
        if !is_folded && !operands.iter().any(Value::is_empty) {
            let operands = operands.iter().map(ToString::to_string).collect();
            *counts.entry(MetCall { rule, operands, result_width }).or_default() += 1;
        }
    };
    let mut last_on_products: Option<Call> = None;
    let facts = rule_calls(module, function, &mut |call| {
        let is_repeat = last_on_products.as_ref().is_some_and(|whole| is_part_of(&call, whole));
        if is_repeat || call.rule.operation == Opcode::Reduce || call.result.is_empty() {
            return;
        }
        count(call.rule, &call.operands, call.result.width());
        if call.rule.domain == product::DOMAIN {
            last_on_products = Some(call);
        }
    });
    let demands = demanded_bits(function, &facts);
    let instructions = facts.order().iter().flat_map(|&block| function.instructions(block));
    instructions
        .filter_map(|id| demands.question(function, &facts, id))
        .for_each(|(rule, operands)| count(rule, &operands, 1));
}

fn is_constant(value: &Value) -> bool {
    let zero = Bits128::new(value.width(), 0);
    let [least, greatest] = [zero, !zero].map(|seed| value.member(seed));
    least == greatest && least.is_some_and(|it| value.score() >= value.domain.covering(&[it]).score())
}

/// A product's operands serve the rules of its parts. So a part's rule that goes over the same operation again, whole
/// or case by case, and with no further flag, would count it twice.
fn is_part_of(call: &Call, whole: &Call) -> bool {
    let (own, flagged, first) = (call.rule.operation, whole.rule.operation, &call.operands[0]);
    call.rule.domain != product::DOMAIN
        && (own == flagged || own == flagged.plain())
        && part(&whole.operands[0], first.domain).as_ref() == Some(first)
}
