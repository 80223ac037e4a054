//! The engines' values, in the terms of reports.

use soundbits_reports as reports;
use soundbits_transfer::{Shape, Signature, Size, Widths};
use soundbits_verify::Rule;

pub fn shape(Shape { width, from_width }: Shape) -> reports::Shape {
    reports::Shape { width, from_width }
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
        Widths::Narrowing => ", for from > w".into(),
    };
    format!("({}) -> {}{condition}", operands.join(", "), name(&signature.result))
}
