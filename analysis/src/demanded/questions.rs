//! What the backward pass asks of each instruction, for a harvest.

use soundbits_domain::{Bits128, Exact, KnownBits};
use soundbits_llvm::ir::{Flags, Function, Op, ValueId};
use soundbits_transfer::table::Key;
use soundbits_transfer::{Family, Opcode, demanded_bits};
use soundbits_verify::Value;

use super::Demands;
use crate::Facts;

const FLAGS: [(Flags, &str); 4] =
    [(Flags::NSW, ".nsw"), (Flags::NUW, ".nuw"), (Flags::EXACT, ".exact"), (Flags::DISJOINT, ".disjoint")];

impl Demands {
    /// The backward rule for a binary operation, a comparison, a cast or a select that is used, and its operands.
    pub(crate) fn question(&self, function: &Function, facts: &Facts, id: ValueId) -> Option<(Key, Vec<Value>)> {
        let value = function.value(id);
        // The operations are named as LLVM's instructions are.
        let name = match value.op {
            _ if !self.states[id.0 as usize].is_used => return None,
            Op::Binary(op) => {
                FLAGS.iter().filter(|it| value.flags.contains(it.0)).fold(format!("{op:?}"), |name, it| name + it.1)
            }
            Op::Compare(predicate) => format!("{predicate:?}"),
            Op::Cast(cast) => format!("{cast:?}"),
            Op::Select => "select".into(),
            _ => return None,
        };
        let operation = Opcode::named(Family::Backward, &name.to_lowercase())?;
        let known = |(index, &operand): (usize, &ValueId)| {
            let any = KnownBits::<Bits128>::any(function.value(operand).ty.integer_width()?);
            Some(Value::of(facts.bits_of_operand(id, index).unwrap_or(any)))
        };
        let demand = self.of(function, id).map(|mask| Value::of(Exact::new(mask)));
        let operands = [demand].into_iter().chain(function.operands_of(id).iter().enumerate().map(known));
        Some((Key { domain: demanded_bits::DOMAIN, operation, variant: None }, operands.collect::<Option<_>>()?))
    }
}
