//! Harvested cases, as text and as values.

use std::collections::HashMap;

use anyhow::{Result, anyhow, ensure};
use soundbits_reports::count;
use soundbits_transfer::Shape;
use soundbits_verify::{Rule, Value};

use crate::define::SHIPPED;

/// Operands that a rule met.
pub struct Met<'a> {
    pub rule: &'a Rule,
    pub shape: Shape,
    pub operands: Vec<Value>,
    pub count: u64,
}

pub fn shipped_by_name() -> HashMap<&'static String, &'static Rule> {
    SHIPPED.iter().map(|rule| (&rule.name, rule)).collect()
}

pub fn parse(rule: &Rule, operands: &[String]) -> Result<Vec<Value>> {
    let needed = rule.operands.len();
    ensure!(operands.len() == needed, "it takes {}, not {}", count(needed, "operand"), operands.len());
    let parsed = rule.operands.iter().zip(operands).map(|(domain, text)| domain.parse(text));
    parsed.collect::<Result<_, _>>().map_err(|error| anyhow!(error))
}

pub fn fits(rule: &Rule, operands: &[Value], shape: Shape) -> bool {
    let signature = rule.operation.signature;
    signature.allows(shape) && signature.operands.iter().zip(operands).all(|(size, it)| size.at(shape) == it.width())
}

pub fn shape_of(rule: &Rule, operands: &[Value], result_width: u32) -> Shape {
    let (signature, widest) =
        (rule.operation.signature, operands.iter().map(Value::width).fold(result_width, u32::max));
    let is_right = |&shape: &Shape| fits(rule, operands, shape) && signature.result.at(shape) == result_width;
    signature.shapes(widest).find(is_right).expect("the analysis calls a rule only where it is proved")
}
