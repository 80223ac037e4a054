//! How many instructions a simplification takes away.

use rustc_hash::FxHashMap;
use soundbits_llvm::ir::{Function, Op, ValueId};

use super::{Finding, Replacement, Simplification};
use crate::demanded::has_effect;

/// The count stops here, so that a long chain of findings takes linear time.
const MOST_FOLLOWED: u32 = 64;

/// A value goes, and with it each instruction that has no effect and has lost all its users.
pub fn estimate(function: &Function, all: &mut [Simplification]) {
    let mut uses = vec![0_u32; if all.is_empty() { return } else { function.values.len() }];
    function.operands.iter().for_each(|operand| uses[operand.0 as usize] += 1);
    for found in all {
        let operands = function.operands_of(found.value);
        let (mut gone, mut released) = match (found.kind, found.replacement) {
            (_, Replacement::Unreachable(block)) => (function.instructions(block).count() as u32, Vec::new()),
            (_, Replacement::Zext(_)) => (0, Vec::new()),
            (Finding::Use(at), _) => (0, vec![operands[at as usize]]),
            (Finding::Branch, _) => (1, vec![operands[0]]),
            _ if !is_removable(function, found.value) => (0, Vec::new()),
            _ => (1, operands.to_vec()),
        };
        let mut lost = FxHashMap::<ValueId, u32>::default();
        while let Some(value) = released.pop().filter(|_| gone < MOST_FOLLOWED) {
            let count = lost.entry(value).and_modify(|count| *count += 1).or_insert(1);
            let stays = value == found.value || found.replacement == Replacement::Value(value);
            if *count == uses[value.0 as usize] && !stays && is_removable(function, value) {
                gone += 1;
                released.extend(function.operands_of(value));
            }
        }
        found.worth = gone;
    }
}

/// A division that has been shown to have a result may go too.
fn is_removable(function: &Function, id: ValueId) -> bool {
    let value = function.value(id);
    function.is_variable(id) && (matches!(value.op, Op::Binary(_)) || !has_effect(value.op, value.flags))
}
