//! Writes operands as the IR does.

use soundbits_domain::{Bits128, Word};
use soundbits_llvm::ir::{Function, Module, Op, ValueId};
use soundbits_reports::analyze::Name;

/// As LLVM writes an integer.
pub fn constant(bits: Bits128) -> String {
    if bits.width() == 1 { (!bits.is_zero()).to_string() } else { bits.signed().to_string() }
}

/// As the IR has it, unless it is a constant with parts.
pub fn operand(module: &Module, function: &Function, id: ValueId) -> String {
    let value = function.value(id);
    match (value.op, value.ty.integer_width()) {
        _ if !function.name_of(id).is_empty() => Name('%', function.name_of(id)).to_string(),
        (Op::Constant(bits), Some(width)) => constant(Bits128::from_u128(width, bits)),
        (Op::Global(global), _) => Name('@', &module.globals[global.0 as usize].name).to_string(),
        (Op::Undef, _) => "undef".into(),
        (Op::Poison, _) => "poison".into(),
        _ => "a constant".into(),
    }
}
