//! Turns a compiled function into a rule on known bits, by interpreting its IR.

mod abi;
mod amount;
mod binding;
mod call;
mod folded;
mod lane;
mod machine;
mod masks;
mod names;
mod plan;
mod program;
mod prototype;
mod reading;
mod state;
#[cfg(test)]
mod tests;
mod truth;
mod wide;

use std::collections::BTreeMap;
use std::sync::Arc;

use soundbits_domain::{Domain, KnownBitsDomain};
use soundbits_verify::{Location, Rule};

use self::call::Entry;
use self::machine::Code;
use self::program::Interpreted;
pub use self::prototype::Prototype;
use soundbits_llvm::{Input, ReadError};

/// What the two fields of a pair mean, in their order in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The bits known to be one, and the unknown bits, as in Linux's `tnum`.
    ValueMask,
    /// The bits known to be zero, and those known to be one, as in LLVM's `KnownBits`.
    ZeroOne,
}

/// Which function to import, and how to call it.
#[derive(Clone, Debug)]
pub struct Request {
    /// Its name, with its whole path in Rust or C++, or `@` and its symbol. A crate's own name may be left out.
    pub function: String,
    /// What its pairs mean.
    pub layout: Layout,
    /// The value of each parameter that is no operand, by its position in the source, counted from 1.
    pub arguments: BTreeMap<usize, i128>,
    /// The operation's width, if the fields hold narrower values extended with zeros.
    pub bits: Option<u32>,
    /// Likewise, the width that a cast starts from.
    pub from_bits: Option<u32>,
    /// Its types in the source, if the IR has no debug information to give them.
    pub prototype: Option<Prototype>,
}

impl Request {
    /// With everything else taken from the function's types.
    pub fn new(function: &str, layout: Layout) -> Self {
        let arguments = BTreeMap::new();
        Self { function: function.into(), layout, arguments, bits: None, from_bits: None, prototype: None }
    }

    /// What sets the rule apart from others for its operation, as in `shift(3=1)`.
    pub fn variant(&self, function: &str) -> String {
        let fixed = Vec::from_iter(self.arguments.iter().map(|(position, value)| format!("{position}={value}")));
        if fixed.is_empty() { function.into() } else { format!("{function}({})", fixed.join(",")) }
    }
}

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

/// Why a function cannot be imported.
#[derive(Clone, Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ImportError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(
        "there is no function {wanted:?}: the file defines {defined}. Give a whole path, and see that the compiler has kept it"
    )]
    NoFunction { wanted: String, defined: String },
    #[error("{0:?} is not a function with a body in this file")]
    NoBody(String),
    #[error("{wanted:?} could be any of {candidates}")]
    Ambiguous { wanted: String, candidates: String },
    #[error("its signature, {signature}, does not fit: {why}")]
    Signature { signature: String, why: String },
    #[error("{0}, and a rule takes and gives structs of two integers of one width. Wrap it in a function that does")]
    NoPair(String),
    #[error(
        "the two integers of {name} are not declared in one struct, so their order is not known. Wrap it in a function \
         on a plain struct, or take them in their order in memory with --signature '{signature}'"
    )]
    Scattered { name: String, signature: String },
    #[error("the IR does not say what its types are in the source. Compile it with -g, or state them with --signature")]
    Untyped,
    #[error("its types, {0}, are no pairs of integers as they stand. State what they hold with --signature")]
    Unpaired(String),
    #[error(
        "it is an alias of a function whose types may be others. Compile it without optimisation, or state its own \
         with --signature"
    )]
    Merged,
    #[error(
        "an optimiser has fitted it to its callers, so it may not be what the source says. Make it visible outside \
         its file, or compile it without optimisation"
    )]
    Tailored,
    #[error("not supported: {0}")]
    Unsupported(String),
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
