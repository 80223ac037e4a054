//! Recognises x86's bit scans in inline assembly.

use super::api::Value;
use super::codes::type_kind;
use crate::ir::BitScan;

const ATT_SYNTAX: u32 = 0;

/// What the `call` does, if it is of assembly that is one scan of a register into another, and no more.
pub fn of(call: Value) -> Option<BitScan> {
    let assembly = call.callee().as_assembly().filter(|it| it.dialect() == ATT_SYNTAX)?;
    let [template, constraints] = assembly.assembly().map(|text| String::from_utf8_lossy(text));
    let width = |value: Value| (value.ty().kind() == type_kind::INTEGER).then(|| value.ty().width());
    let places = Vec::from_iter(constraints.split(',').filter(|it| !it.starts_with('~')));
    let has_fallback = match places[..] {
        ["=r", "r" | "rm"] => false,
        ["=r", "r" | "rm", "0"] if width(call.operand(1)) == width(call) => true,
        _ => return None,
    };
    let words = Vec::from_iter(template.split([' ', '\t', '\n', ',', ';']).filter(|it| !it.is_empty()));
    // With the prefix it is `tzcnt` on newer processors, which gives zero a result of its own.
    let (is_prefixed, [name, "$1", target]) =
        (words.first() == Some(&"rep"), words.strip_prefix(&["rep"]).unwrap_or(&words))
    else {
        return None;
    };
    let (from, to) = (width(call.operand(0))?, width(call)?);
    let suffix = match (from, to, *target) {
        (64, 64, "$0") | (64, 32 | 64, "${0:q}") => "q",
        (32, 32, "$0" | "${0:k}") => "l",
        _ => return None,
    };
    match name.strip_suffix(suffix).unwrap_or(name) {
        "bsr" if !is_prefixed => Some(BitScan { is_reverse: true, has_fallback }),
        "bsf" => Some(BitScan { is_reverse: false, has_fallback: has_fallback && !is_prefixed }),
        "tzcnt" => Some(BitScan { is_reverse: false, has_fallback: false }),
        _ => None,
    }
}
