//! Says in words what a proof of an imported function is about.

use super::Request;
use super::binding::{Binding, Role};
use super::machine::Code;
use super::prototype::Fields;

/// As in `({value, mask} of i64, amount) -> {value, mask} of i64, where ...`.
pub fn call(binding @ Binding { roles, result, shape, .. }: &Binding, request: &Request) -> String {
    let pair = |fields: Fields| format!("{{{}}} of i{}", request.layout.names().join(", "), fields.bits);
    let (mut parameters, mut remarks) =
        (Vec::new(), binding.amount().map(|it| format!(", where {it}")).unwrap_or_default());
    let mut widths = vec![result.bits];
    for &role in roles {
        parameters.push(match role {
            Role::Operand { fields, .. } => {
                widths.push(fields.bits);
                pair(fields)
            }
            Role::Fixed(value) => value.to_string(),
            Role::Amount(_) => "amount".into(),
        });
    }
    let is_narrowed = request.bits.or(request.from_bits).is_some();
    if is_narrowed || widths.iter().any(|width| ![1, shape.width, shape.from_width.unwrap_or(0)].contains(width)) {
        remarks += ", with narrower values extended by zeros";
    }
    format!("({}) -> {}{remarks}", parameters.join(", "), pair(*result))
}

/// What the IR can show of undefined behaviour in its source, if it has one.
pub fn reach(code: &Code, function: usize) -> Option<&'static str> {
    let has = |intrinsic| code.module.globals.iter().any(|global| global.name.starts_with(intrinsic));
    (!code.is_its_own_source(function)).then(|| match (has("llvm.lifetime."), has("llvm.ubsantrap")) {
        (true, true) => {
            "It is the IR that is checked, with its lifetimes and its sanitizers' traps. Other undefined behaviour that \
             the compiler left out is not seen"
        }
        (true, false) => {
            "It is the IR that is checked, with its lifetimes. It has no sanitizer's trap, so undefined behaviour that \
             the compiler left out, such as an unused overflow, is not seen"
        }
        (false, true) => {
            "It is the IR that is checked, with its sanitizers' traps. It has no lifetimes, so undefined behaviour \
             that the compiler left out, such as a local read after its block, is not seen"
        }
        (false, false) => {
            "It is the IR that is checked. It has no lifetimes and no sanitizer's trap, so undefined behaviour that \
             the compiler left out, such as an unused overflow, is not seen"
        }
    })
}
