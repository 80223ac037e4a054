//! Puts the chain of rules behind a fact into the report's terms.

use anyhow::{Result, ensure};
use soundbits_analysis::{Call, Fact, Facts, Options, explain};
use soundbits_llvm::ir::{Function, Module, Op, Scalar, ValueId};
use soundbits_reports::analyze::{Explanation, Kind, Name, RuleCall, Step};

use super::describe::facts;
use super::spelling::operand;
use crate::library::describe::texts;

/// A screen of steps and calls.
pub const LINES: usize = 40;

/// For a value of the module's only function, which has these facts.
pub fn explanation(
    (module, found): (&Module, &Facts),
    lines: usize,
    value: ValueId,
    options: &Options,
) -> Result<Explanation> {
    let function = &module.functions[0];
    let call = |call: &Call| RuleCall {
        rule: call.rule.to_string(),
        operands: texts(&call.operands),
        result: call.result.to_string(),
    };
    let steps = explain(module, (function, found), value, options, lines);
    ensure!(
        !matches!(steps[0].fact, Fact::Unknown),
        "{} has no facts: only integers of up to 128 bits, the pointers that they depend on, and floats have any",
        operand(module, function, value)
    );
    let steps = steps.into_iter().map(|step| {
        let (kind, width) = match function.value(step.value).ty.scalar {
            Scalar::Pointer(width) => (Kind::Pointer, width),
            Scalar::Float(width) => (Kind::Float, width),
            _ => (Kind::Integer, function.value(step.value).ty.integer_width().unwrap_or(1)),
        };
        Step {
            depth: step.depth.try_into().unwrap_or(u8::MAX),
            subject: operand(module, function, step.value),
            kind,
            facts: facts(step.fact, width),
            ground: step.ground.into(),
            condition: step.condition.map(|site| condition(function, site)),
            calls: step.calls.iter().map(call).collect(),
            cut: step.is_cut,
        }
    });
    Ok(Explanation { function: function.name.clone(), steps: steps.collect() })
}

fn condition(function: &Function, site: ValueId) -> String {
    let instruction = match function.value(site).op {
        _ if !function.name_of(site).is_empty() => return Name('%', function.name_of(site)).to_string(),
        Op::Branch => "the branch",
        Op::Switch => "the switch",
        Op::Intrinsic(_) => "an assume",
        _ if site.0 as usize >= function.variables().len() => return "a constant".into(),
        _ => "an instruction",
    };
    format!("{instruction} in {}", Name('%', function.name_of_block(function.block_of(site))))
}
