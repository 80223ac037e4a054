//! One table of every result. Its columns are the fields of the JSON, so that one schema describes both.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde_json::Value;

use crate::text::finding::Finding;
use crate::{Shape, Stored};

pub(super) const COMMON: [&str; 3] = ["run", "command", "status"];

/// A field within another is named with a dot.
fn columns(run: &Stored) -> Vec<String> {
    let chosen = match run.command() {
        "prove" => "rule width from_width verdict reason tested_cases baseline counterexample.replay",
        "precision" => {
            "rule width from_width method sampler unit cases exact_cases best_bits missed_bits unsettled_bits \
             unsound_cases exact_share.low exact_share.high missed_per_case.low missed_per_case.high nanoseconds \
             baseline.cases baseline.exact_cases baseline.best_bits baseline.missed_bits baseline.unsettled_bits \
             fault counterexample.replay"
        }
        "compare" => {
            "first.rule second.rule width from_width method cases first.wins second.wins ties incomparable unsound \
             unsettled first.never_worse second.never_worse first.nanoseconds second.nanoseconds"
        }
        "eval" => "rule case width from_width operands result best excluded fault",
        "harvest" => "rule width from_width operands count",
        "list" => "rule signature domains known_wrong black_box source",
        "analyze" => {
            "function name kind width vector known_bits sign_bits non_zero power_of_two power_of_two_or_zero range \
             never_negative_zero demanded_bits drops_flags not_understood float_class"
        }
        _ => {
            let fields =
                run.results().filter_map(|(_, result)| Some(Vec::from_iter(result.as_object()?.keys().cloned())));
            return Vec::from_iter(BTreeSet::from_iter(fields.flatten()));
        }
    };
    chosen.split_whitespace().map(String::from).collect()
}

pub(super) fn render(runs: &[&Stored]) -> String {
    let columns = Vec::from_iter(runs.iter().map(|run| columns(run)));
    let mut header = COMMON.to_vec();
    for column in columns.iter().flatten().map(String::as_str) {
        if !header.contains(&column) {
            header.push(column);
        }
    }
    let mut table = csv::Writer::from_writer(Vec::new());
    let mut write =
        |row: &[Cow<str>]| table.write_record(row.iter().map(|cell| cell.as_bytes())).expect("rows are alike");
    write(&Vec::from_iter(header.iter().map(|&name| name.into())));
    for ((number, run), own) in (1..).zip(runs).zip(&columns) {
        let fields: Vec<_> =
            header[COMMON.len()..].iter().map(|column| own.iter().any(|it| it == column).then_some(column)).collect();
        for (status, mut result) in run.results() {
            complete(run, &mut result);
            let field = |column: &&str| cell(column.split('.').fold(&result, |value, name| &value[name]));
            let start = [format!("{number}").into(), run.command().into(), status.to_string().into()];
            write(&Vec::from_iter(start.into_iter().chain(fields.iter().map(|it| it.map(field).unwrap_or_default()))));
        }
        let missing = run.missing().into_iter().map(|(rule, _)| ("missing", rule, ""));
        let refused = run.refused().into_iter().map(|it| ("refused", it.rule.as_str(), it.reason.as_str()));
        for (status, rule, reason) in missing.chain(refused) {
            let cells = header.iter().map(|&column| match column {
                "run" => format!("{number}").into(),
                "command" => run.command().into(),
                "status" => status.into(),
                "rule" => as_text(rule.into()),
                "reason" => as_text(reason.into()),
                _ => Cow::default(),
            });
            write(&Vec::from_iter(cells));
        }
    }
    finish(table)
}

pub(super) fn render_error(error: &Finding) -> String {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(COMMON.into_iter().chain(["reason"])).expect("rows are alike");
    table.write_record(["1", error.command, "error", &as_text(error.detail.as_str().into())]).expect("rows are alike");
    finish(table)
}

fn finish(table: csv::Writer<Vec<u8>>) -> String {
    String::from_utf8(table.into_inner().expect("a vector takes any text")).expect("the cells are UTF-8")
}

/// Adds what a report keeps elsewhere or leaves out.
fn complete(run: &Stored, result: &mut Value) {
    let width = |name: &str| result[name].as_u64().and_then(|width| width.try_into().ok());
    let shape = Shape { width: width("width").unwrap_or(0), from_width: width("from_width") };
    let rule = |holder: &Value| holder["rule"].as_str().unwrap_or_default().to_owned();
    match run {
        Stored::Precision(report) => {
            result["nanoseconds"] = report.nanoseconds(&rule(result), shape).into();
            result["unsound_cases"] = result["unsound_cases"].as_u64().unwrap_or(0).into();
        }
        Stored::Compare(report) => {
            for side in ["first", "second"] {
                result[side]["nanoseconds"] = report.nanoseconds(&rule(&result[side]), shape).into();
            }
        }
        _ => {}
    }
}

fn cell(value: &Value) -> Cow<'_, str> {
    match value {
        Value::Null | Value::Object(_) => Cow::default(),
        Value::String(text) => as_text(text.into()),
        Value::Array(items) => as_text(items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ").into()),
        number_or_truth => number_or_truth.to_string().into(),
    }
}

/// A spreadsheet would run a cell that starts like a formula. After a quote it is text.
fn as_text(text: Cow<str>) -> Cow<str> {
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}").into() } else { text }
}
