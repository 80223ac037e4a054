//! Turns a compiled function into a rule on known bits, by interpreting its IR.

mod abi;
mod amount;
mod binding;
mod call;
mod error;
mod folded;
mod lane;
mod machine;
mod masks;
mod names;
mod plan;
mod program;
mod prototype;
mod reading;
mod request;
mod state;
#[cfg(test)]
mod tests;
mod truth;
mod wide;

use std::sync::Arc;

use soundbits_domain::{Domain, KnownBitsDomain};
use soundbits_verify::{Location, Rule};

use self::call::Entry;
pub use self::error::ImportError;
use self::machine::Code;
use self::program::Interpreted;
pub use self::prototype::Prototype;
pub use self::request::{Layout, Request};
use soundbits_llvm::Input;

/// A function as a rule.
#[derive(Clone)]
pub struct Imported {
    /// Its variant is the function's name with any fixed arguments, and it has one shape.
    pub rule: Rule,
    /// The function that the name was taken for: its whole path, and its place in the source if that is known.
    pub origin: String,
    /// How the function is called, in words: all that a proof of the rule assumes.
    pub reading: String,
    /// What a proof of this IR says of the source, in words.
    pub reach: Option<&'static str>,
}

/// Whether a function on pairs can stand for `rule`, which it can if that is on known bits alone.
pub fn can_stand_for(rule: &Rule) -> bool {
    rule.is_within(KnownBitsDomain::NAME) && rule.parsed_name().domain == KnownBitsDomain::NAME
}

/// The function that `request` names, as a variant of `original`.
///
/// # Errors
/// If the input is not valid IR, the function does not fit the operation, or it may reach what is not supported.
pub fn import(input: Input, original: &Rule, request: &Request) -> Result<Imported, ImportError> {
    let operation = &original.operation;
    let code = Code::new(input.read_in_detail()?);
    if code.module.is_big_endian {
        return Err(ImportError::Unsupported("a big-endian target".into()));
    }
    let found = names::find(&code.module, &request.function)?;
    let (function, binding) = (found.function, binding::bind(&code, &found, request, operation)?);
    let (shape, amount) = (binding.shape, binding.amount());
    let detail = code.module.functions[function].detail();
    let (source, origin) = (detail.source.as_ref().map(location), reading::origin(&code, &found));
    let declaration = detail.declaration.as_ref().filter(|_| !found.is_alias);
    let (reading, reach) = (reading::call(&binding, declaration, request), reading::reach(&code, function));
    let program = Interpreted::new(Entry { code, function, binding, layout: request.layout }, operation.signature)?;
    let mut rule = original.program_variant(&request.variant(&found.name), Arc::new(program), 0, shape);
    (rule.location, rule.precondition) = (source, amount.map(|amount| Arc::new(amount) as _));
    Ok(Imported { rule, origin, reading, reach })
}

fn location((file, line): &soundbits_llvm::ir::Source) -> Location {
    Location { file: file.clone(), line: *line as usize }
}
