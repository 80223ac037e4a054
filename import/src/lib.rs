//! Turns compiled code into rules, by interpreting its IR: one function on known bits, or a whole [`project`].

mod abi;
mod amount;
mod binding;
mod bytes;
mod call;
mod entry;
mod error;
mod folded;
mod lane;
mod machine;
mod masks;
mod names;
mod narrow;
mod plan;
mod program;
pub mod project;
mod prototype;
mod reading;
mod recorded;
mod request;
mod state;
#[cfg(test)]
mod tests;
mod truth;

use std::sync::Arc;

use soundbits_domain::{Domain, KnownBitsDomain};
use soundbits_kernel::Cache;
use soundbits_transfer::Signature;
use soundbits_verify::{Location, Rule};

use self::call::Call;
use self::entry::Operands;
pub use self::error::ImportError;
use self::machine::{Code, Rounds};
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
    let Signature { operands, result, .. } = operation.signature;
    let domains = original.operands.iter().zip(operands).map(|(&domain, size)| (domain, size.at(shape))).collect();
    let operands = Operands { domains, precondition: amount.map(|amount| Arc::new(amount) as _) };
    let call = Call { code, function, binding, layout: request.layout, width: result.at(shape) };
    let program = Interpreted::new(call, &operands, Rounds::default(), &Cache::in_memory());
    let program = Arc::new(program.map_err(ImportError::Unsupported)?);
    let mut rule = original.program_variant(&request.variant(&found.name), program, 0, shape);
    (rule.location, rule.precondition) = (source, operands.precondition);
    Ok(Imported { rule, origin, reading, reach })
}

fn location((file, line): &soundbits_llvm::ir::Source) -> Location {
    Location { file: file.clone(), line: *line as usize }
}
