//! What a value's users mean for replacing it.

use rustc_hash::FxHashSet;
use soundbits_domain::Word;

use crate::Demands;
use crate::demanded::has_effect;
use soundbits_llvm::ir::{Function, Intrinsic, Op, ValueId};

/// The conditions of assumes, and what is computed for those alone. Their facts may come from the assume itself, and
/// replacing them would throw it away.
pub fn assumed(function: &Function) -> FxHashSet<ValueId> {
    let is_assume = |id: &ValueId| function.value(*id).op == Op::Intrinsic(Intrinsic::Assume);
    let mut pending: Vec<ValueId> = function.variables().filter(is_assume).collect();
    let mut found = FxHashSet::default();
    if pending.is_empty() {
        return found;
    }
    let mut other_uses = vec![0_u32; function.values.len()];
    function.operands.iter().for_each(|operand| other_uses[operand.0 as usize] += 1);
    while let Some(id) = pending.pop() {
        for &operand in function.operands_of(id) {
            let (value, uses) = (function.value(operand), &mut other_uses[operand.0 as usize]);
            *uses -= 1;
            let is_condition = value.ty.integer_width() == Some(1);
            if (*uses == 0 || is_condition) && found.insert(operand) && !has_effect(value.op, value.flags) {
                pending.push(operand);
            }
        }
    }
    found
}

/// For each value, whether changing its free bits can change an operand of an instruction that drops flags.
pub fn reaching_flags(function: &Function, demands: &Demands) -> Vec<bool> {
    let mut reaches = vec![false; function.variables().len()];
    let mut pending: Vec<ValueId> = function.variables().filter(|&id| demands.drops_flags(id)).collect();
    while let Some(id) = pending.pop() {
        for &operand in function.operands_of(id) {
            let is_whole =
                demands.of(function, operand).map_or(demands.mask(operand) == u128::MAX, |mask| (!mask).is_zero());
            if !is_whole && !std::mem::replace(&mut reaches[operand.0 as usize], true) {
                pending.push(operand);
            }
        }
    }
    reaches
}
