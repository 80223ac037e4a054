//! Turns a compiled function into a rule on known bits, by interpreting its IR.

mod abi;
mod call;
mod folded;
mod lane;
mod machine;
mod names;
mod plan;
mod program;
mod state;
#[cfg(test)]
mod tests;
mod truth;
mod wide;

use std::collections::BTreeMap;
use std::sync::Arc;

use soundbits_verify::{Location, Operation, Rule};

use self::abi::{Binding, Form};
use self::call::Entry;
use self::machine::Code;
use self::program::Interpreted;
use crate::{Input, ReadError};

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
    /// Its symbol, or its name in Rust or C++ with as much of its path as sets it apart.
    pub function: String,
    /// What its pairs mean.
    pub layout: Layout,
    /// The value of each parameter that is no operand, by its position in the source, counted from 1.
    pub arguments: BTreeMap<usize, i128>,
    /// The operation's width, if the fields hold narrower values extended with zeros.
    pub bits: Option<u32>,
    /// Likewise, the width that a cast starts from.
    pub from_bits: Option<u32>,
    /// Whether a shift's amount is a plain integer even if it is passed as a packed pair would be.
    pub has_plain_amount: bool,
}

impl Request {
    /// With everything else taken from the function's types.
    pub fn new(function: &str, layout: Layout) -> Self {
        let arguments = BTreeMap::new();
        Self { function: function.into(), layout, arguments, bits: None, from_bits: None, has_plain_amount: false }
    }
}

/// A function as a rule.
#[derive(Clone)]
pub struct Imported {
    /// Its variant is the function's name, and its signature allows one shape.
    pub rule: Rule,
    /// How the function is called, in words: all that a proof of the rule assumes.
    pub reading: String,
}

/// Why a function cannot be imported.
#[derive(Clone, Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ImportError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("there is no function {wanted:?}: the file defines {defined}")]
    NoFunction { wanted: String, defined: String },
    #[error("{0:?} is not a function with a body in this file")]
    NoBody(String),
    #[error("{wanted:?} could be any of {candidates}")]
    Ambiguous { wanted: String, candidates: String },
    #[error("its signature, {signature}, does not fit: {why}")]
    Signature { signature: String, why: String },
    #[error("not supported: {0}")]
    Unsupported(String),
}

/// The function that `request` names, as a rule for `operation`.
///
/// # Errors
/// If the input is not valid IR, the function does not fit the operation, or it may reach what is not supported.
pub fn import(input: Input, operation: &Operation, request: &Request) -> Result<Imported, ImportError> {
    let code = Code::new(input.read_in_detail()?);
    if code.module.is_big_endian {
        return Err(ImportError::Unsupported("a big-endian target".into()));
    }
    let (function, name) = names::find(&code.module, &request.function)?;
    let binding = abi::bind(&code, function, request, operation)?;
    let mut operation = operation.clone();
    operation.signature.only = Some(binding.shape);
    operation.signature.has_plain_amount = binding.parameters.contains(&Form::Amount);
    let source = code.module.functions[function].detail().source.as_ref().map(location);
    let reading = reading(&binding, request);
    let program = Interpreted::new(Entry { code, function, binding, layout: request.layout }, operation.clone())?;
    let mut rule = Rule::compiled(&operation, &name, Arc::new(program));
    rule.location = source;
    Ok(Imported { rule, reading })
}

fn location((file, line): &crate::ir::Source) -> Location {
    Location { file: file.clone(), line: *line as usize }
}

/// As in `({value, mask} of i64, amount) -> {value, mask} of i64, where ...`.
fn reading(Binding { parameters, result, shape }: &Binding, request: &Request) -> String {
    let names = match request.layout {
        Layout::ValueMask => "value, mask",
        Layout::ZeroOne => "zero, one",
    };
    let describe = |form: &Form| match (form, form.field()) {
        (_, Some(field)) => format!("{{{names}}} of i{field}"),
        (Form::Fixed(value), _) => (*value as i128).to_string(),
        _ => "amount".into(),
    };
    let mut text = format!("({}) -> {}", Vec::from_iter(parameters.iter().map(describe)).join(", "), describe(result));
    if parameters.contains(&Form::Amount) {
        text += &format!(", where the amount is a plain integer: a constant from 0 to {}", shape.width - 1);
    }
    let mut fields = parameters.iter().chain([result]).filter_map(|form| form.field());
    if fields.any(|field| ![shape.width, shape.widest()].contains(&field))
        || request.bits.or(request.from_bits).is_some()
    {
        text += ", with narrower values extended by zeros";
    }
    text
}
