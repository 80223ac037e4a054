//! The engines' values, in the terms of reports.

use soundbits_reports as reports;
use soundbits_transfer::{Shape, Signature, Size, Widths};
use soundbits_verify::Rule;
use soundbits_verify::precision::Best;

pub fn shape(Shape { width, from_width }: Shape) -> reports::Shape {
    reports::Shape { width, from_width }
}

pub fn method(is_exhaustive: bool) -> reports::Method {
    if is_exhaustive { reports::Method::Exhaustive } else { reports::Method::Sampled }
}

pub fn texts(values: &[impl ToString]) -> Vec<String> {
    values.iter().map(ToString::to_string).collect()
}

/// The best result, or else its two bounds.
pub fn best(best: &Best) -> String {
    best.exact().map_or_else(|| format!("{}..{}", best.seen, best.bound), |exact| exact.to_string())
}

/// `FILE:LINE`.
pub fn source(rule: &Rule) -> Option<String> {
    rule.location.as_ref().map(|location| format!("{}:{}", location.file, location.line))
}

/// As in `(w, w) -> 1` and `(from) -> w, for from < w`.
pub fn signature(signature: Signature) -> String {
    let name = |size: &Size| match size {
        Size::Full => "w",
        Size::Half => "w/2",
        Size::From => "from",
        Size::Bit => "1",
    };
    let operands = if signature.folds { vec!["w", "..."] } else { signature.operands.iter().map(name).collect() };
    let condition = match signature.widths {
        Widths::MultipleOf(1) => String::new(),
        Widths::MultipleOf(step) => format!(", for w a multiple of {step}"),
        Widths::Widening => ", for from < w".into(),
        Widths::Floats | Widths::ToFloat => ", for w of 16, 32 or 64".into(),
        Widths::Narrowing => ", for from > w".into(),
    };
    format!("({}) -> {}{condition}", operands.join(", "), name(&signature.result))
}
