//! The engines' values, in the terms of reports.

use std::collections::BTreeMap;

use soundbits_reports as reports;
use soundbits_transfer::{Shape, Size, Widths};
use soundbits_verify::Rule;
use soundbits_verify::measure::precision::Method;

pub fn shape(Shape { width, from_width }: Shape) -> reports::Shape {
    reports::Shape { width, from_width }
}

pub fn method(method: Method) -> reports::Method {
    match method {
        Method::Exhaustive => reports::Method::Exhaustive,
        Method::Sampled(_) => reports::Method::Sampled,
        Method::Harvested => reports::Method::Harvested,
    }
}

pub fn texts(values: &[impl ToString]) -> Vec<String> {
    values.iter().map(ToString::to_string).collect()
}

/// As in `(range, range) -> known-bits`.
pub fn domains(rule: &Rule) -> String {
    let mut operands: Vec<_> = rule.operands.iter().map(|domain| domain.name()).collect();
    if rule.operation.signature.folds {
        operands[1] = "...";
    }
    format!("({}) -> {}", operands.join(", "), rule.result.name())
}

/// `FILE:LINE`.
pub fn source(rule: &Rule) -> Option<String> {
    rule.location.as_ref().map(ToString::to_string)
}

/// Where each rule is written, by its name.
pub fn sources<'a>(rules: impl Iterator<Item = &'a Rule>) -> BTreeMap<String, String> {
    rules.filter_map(|rule| Some((rule.name.clone(), source(rule)?))).collect()
}

/// As in `(w, w) -> 1` and `(from) -> w, for from < w`.
pub fn signature(rule: &Rule) -> String {
    let signature = rule.operation.signature;
    let name = |size: &Size| match size {
        Size::Full => "w".to_owned(),
        Size::Half => "w/2".into(),
        Size::From => "from".into(),
        Size::Bit => "1".into(),
        Size::Fixed(width) => width.to_string(),
    };
    let operands =
        if signature.folds { vec!["w, ...".into()] } else { Vec::from_iter(signature.operands.iter().map(name)) };
    let condition = match signature.widths {
        _ if let Some(Shape { width, from_width }) = rule.only_shape => {
            format!(", for w = {width}{}", from_width.map(|from| format!(" and from = {from}")).unwrap_or_default())
        }
        Widths::MultipleOf(1) => String::new(),
        Widths::MultipleOf(step) => format!(", for w a multiple of {step}"),
        Widths::Widening => ", for from < w".into(),
        Widths::Floats | Widths::ToFloat => ", for w of 16, 32 or 64".into(),
        Widths::Narrowing => ", for from > w".into(),
    };
    format!("({}) -> {}{condition}", operands.join(", "), name(&signature.result))
}

/// The solver that is loaded, as in `Z3 5.5.0.0`.
pub fn solver() -> String {
    format!("Z3 {}", soundbits_kernel::solver_version().trim_start_matches("Z3 "))
}

pub fn names<'a>(rules: impl IntoIterator<Item = &'a Rule>) -> Vec<String> {
    rules.into_iter().map(|rule| rule.name.clone()).collect()
}
