//! The engines' values, in the terms of reports.

use std::collections::BTreeMap;

use itertools::Itertools;
use soundbits_reports::{self as reports, ranges};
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

/// As in `(w, w) -> 1` and `(from) -> w, for from < w`. A rule may have `bodies` for one shape each.
pub fn signature(bodies: &[Rule]) -> String {
    let alike = bodies.iter().into_group_map_by(|it| (it.only_shape.and_then(|it| it.from_width), arrow(it)));
    let groups = alike.into_iter().sorted_by(|a, b| a.0.cmp(&b.0)).map(|((from, arrow), bodies)| {
        let widths = Vec::from_iter(bodies.iter().filter_map(|it| Some(it.only_shape?.width)).sorted());
        let condition = match bodies[0].operation.signature.widths {
            _ if !widths.is_empty() => {
                format!(
                    ", for w = {}{}",
                    ranges(widths),
                    from.map(|it| format!(" and from = {it}")).unwrap_or_default()
                )
            }
            Widths::MultipleOf(1) => String::new(),
            Widths::MultipleOf(step) => format!(", for w a multiple of {step}"),
            Widths::Widening => ", for from < w".into(),
            Widths::Floats | Widths::ToFloat => ", for w of 16, 32 or 64".into(),
            Widths::FromFloat => ", for from of 16, 32 or 64".into(),
            Widths::FloatWidening => ", for from < w, each 16, 32 or 64".into(),
            Widths::FloatNarrowing => ", for from > w, each 16, 32 or 64".into(),
            Widths::Narrowing => ", for from > w".into(),
        };
        arrow + &condition
    });
    Vec::from_iter(groups).join("; ")
}

fn arrow(rule: &Rule) -> String {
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
    format!("({}) -> {}", operands.join(", "), name(&signature.result))
}

/// The solver that is loaded, as in `Z3 5.5.0.0`.
pub fn solver() -> String {
    format!("Z3 {}", soundbits_kernel::solver_version().trim_start_matches("Z3 "))
}

pub fn names<'a>(rules: impl IntoIterator<Item = &'a Rule>) -> Vec<String> {
    rules.into_iter().map(|rule| rule.name.clone()).collect()
}
