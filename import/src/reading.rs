//! Says in words what a proof of an imported function is about.

use super::Request;
use super::binding::{Binding, Role};
use super::machine::Code;
use super::names::{Found, readable};
use super::prototype::Fields;
use soundbits_llvm::ir::{Declaration, SourceType};

/// As in `bits::add at bits.rs:7`.
pub fn origin(code: &Code, found: &Found) -> String {
    let function = &code.module.functions[found.function];
    let alias = if found.is_alias { format!(", an alias of {}", readable(&function.name)) } else { String::new() };
    let place = function.detail().source.as_ref().map(|(file, line)| format!(" at {file}:{line}"));
    format!("{}{alias}{}", found.path, place.unwrap_or_default())
}

/// As in `Bits128 {value: .v, mask: .m} of i64`, with such names as the source has.
fn pair(fields: Fields, ty: Option<&SourceType>, request: &Request) -> String {
    let (name, members) = match ty.map(SourceType::referent) {
        Some(SourceType::Record { name, members, .. }) => (name.as_str(), &members[..]),
        _ => ("", &[][..]),
    };
    let field = |at: usize| match (request.layout.names()[at], members.get(at)) {
        (meaning, Some(member)) if !["", meaning].contains(&&*member.name) => format!("{meaning}: .{}", member.name),
        (meaning, _) => meaning.into(),
    };
    format!("{name} {{{}, {}}} of i{}", field(0), field(1), fields.bits).trim_start().into()
}

/// As in `(&Bits128 {value, mask} of i64, amount) -> Bits128 {value, mask} of i64, where ...`.
pub fn call(binding: &Binding, declaration: Option<&Declaration>, request: &Request) -> String {
    let Binding { roles, result, shape, .. } = binding;
    let (mut parameters, mut remarks) =
        (Vec::new(), binding.amount().map(|it| format!(", where {it}")).unwrap_or_default());
    let mut widths = vec![result.bits];
    for (at, &role) in roles.iter().enumerate() {
        parameters.push(match role {
            Role::Operand { fields, is_copy } => {
                widths.push(fields.bits);
                let pair = pair(fields, declaration.and_then(|it| it.parameters.get(at)), request);
                if is_copy { pair } else { format!("&{pair}") }
            }
            Role::Fixed(value) => value.to_string(),
            Role::Amount(_) => "amount".into(),
        });
    }
    let is_narrowed = request.bits.or(request.from_bits).is_some();
    if is_narrowed || widths.iter().any(|width| ![1, shape.width, shape.from_width.unwrap_or(0)].contains(width)) {
        remarks += ", with narrower values extended by zeros";
    }
    format!("({}) -> {}{remarks}", parameters.join(", "), pair(*result, declaration.map(|it| &it.result), request))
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
