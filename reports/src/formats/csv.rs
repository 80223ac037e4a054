//! One table of every result. Its columns are the fields of the JSON, so that one schema describes both.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::model::stored::on_report;
use crate::precision::Measurement;
use crate::text::finding::Finding;
use crate::{Entry, Shape, Status, Stored};

pub(super) const COMMON: [&str; 3] = ["run", "command", "status"];

/// These come last.
const ORIGIN: [&str; 4] = ["seed", "program_version", "solver", "peers"];

fn origin(run: &Stored) -> [String; 4] {
    on_report!(run,
        report => {
            let peers = Vec::from_iter(report.peers.iter().map(|(name, version)| format!("{name} ({version})"))).join("; ");
            [report.seed.clone(), report.program_version.clone(), report.solver.clone(), peers]
        },
        analysis => [String::new(), analysis.program_version.clone(), String::new(), String::new()]
    )
}

fn lists_cases(run: &Stored) -> bool {
    matches!(run, Stored::Precision(report) if report.results.iter().any(|entry| !entry.listed.is_empty()))
}

/// A measurement that lists its cases has a row for each.
fn rows(run: &Stored) -> Box<dyn Iterator<Item = (Status, Value)> + '_> {
    match run {
        Stored::Precision(report) if lists_cases(run) => Box::new(report.results.iter().flat_map(|entry| {
            let cases = entry.listed.iter().map(|case| {
                let mut row = json!(case);
                row["most_missed_bits"] = case.missed_bits.saturating_add(case.unsettled_bits).into();
                row
            });
            // Its status must show even with no case.
            cases.chain(entry.listed.is_empty().then(|| json!({}))).map(move |mut row| {
                let Measurement { rule, shape, method, sampler, .. } = entry;
                (row["rule"], row["width"], row["from_width"]) =
                    (json!(rule), json!(shape.width), json!(shape.from_width));
                (row["method"], row["sampler"], row["unit"]) = (json!(method), json!(sampler), json!(entry.unit()));
                (entry.status(), row)
            })
        })),
        _ => {
            Box::new(run.results().enumerate().map(move |(at, (status, result))| (status, completed(run, at, result))))
        }
    }
}

/// A field within another is named with a dot.
fn columns(run: &Stored) -> Vec<String> {
    let chosen = match run.command() {
        "prove" => {
            "rule width from_width verdict reason tested_cases baseline counterexample.replay property lapse.replay"
        }
        "precision" if lists_cases(run) => {
            "rule width from_width method sampler unit operands count result best exact missed_bits most_missed_bits"
        }
        "precision" => {
            "rule width from_width method sampler unit cases exact_cases best_bits missed_bits unsettled_bits \
             unsound_cases exact_share.low exact_share.high missed_per_case.low missed_per_case.high nanoseconds \
             baseline.cases baseline.exact_cases baseline.best_bits baseline.missed_bits baseline.unsettled_bits \
             fault counterexample.replay most_exact_cases most_missed_bits optimal"
        }
        "compare" => {
            "first.rule second.rule width from_width method cases first.wins second.wins ties incomparable unsound \
             unsettled first.never_worse second.never_worse first.nanoseconds second.nanoseconds lead.mean lead.interval.low \
             lead.interval.high lead.unit"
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
    let own_end = header.len();
    header.extend(ORIGIN);
    let mut table = csv::Writer::from_writer(Vec::new());
    let mut write =
        |row: &[Cow<str>]| table.write_record(row.iter().map(|cell| cell.as_bytes())).expect("rows are alike");
    write(&Vec::from_iter(header.iter().map(|&name| name.into())));
    for ((number, run), own) in (1..).zip(runs).zip(&columns) {
        let fields: Vec<_> = header[COMMON.len()..own_end]
            .iter()
            .map(|column| own.iter().any(|it| it == column).then_some(column))
            .collect();
        let origin = origin(run).map(|it| as_text(it.into()));
        for (status, result) in rows(run) {
            let field = |column: &&str| cell(column.split('.').fold(&result, |value, name| &value[name]));
            let start = [format!("{number}").into(), run.command().into(), status.to_string().into()];
            let cells = start.into_iter().chain(fields.iter().map(|it| it.map(field).unwrap_or_default()));
            write(&Vec::from_iter(cells.chain(origin.clone())));
        }
        let missing = run.missing().into_iter().map(|(rule, _)| ("missing", rule, ""));
        let refused = run.refused().into_iter().map(|it| ("refused", it.rule.as_str(), it.reason.as_str()));
        for (status, rule, reason) in missing.chain(refused) {
            let cells = header[..own_end].iter().map(|&column| match column {
                "run" => format!("{number}").into(),
                "command" => run.command().into(),
                "status" => status.into(),
                "rule" => as_text(rule.into()),
                "reason" => as_text(reason.into()),
                _ => Cow::default(),
            });
            write(&Vec::from_iter(cells.chain(origin.clone())));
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
fn completed(run: &Stored, at: usize, mut result: Value) -> Value {
    let width = |name: &str| result[name].as_u64().and_then(|width| width.try_into().ok());
    let shape = Shape { width: width("width").unwrap_or(0), from_width: width("from_width") };
    let rule = |holder: &Value| holder["rule"].as_str().unwrap_or_default().to_owned();
    match run {
        Stored::Precision(report) => {
            let Measurement { totals, optimal, .. } = report.results[at];
            result["nanoseconds"] = report.nanoseconds(&rule(&result), shape).into();
            (result["unsound_cases"], result["optimal"]) = (totals.unsound_cases.into(), optimal.into());
            result["most_exact_cases"] = totals.most_exact_cases().into();
            result["most_missed_bits"] = totals.most_missed_bits().into();
        }
        Stored::Prove(report) => result["property"] = report.options.property.as_deref().unwrap_or("sound").into(),
        Stored::Compare(report) => {
            for side in ["first", "second"] {
                result[side]["nanoseconds"] = report.nanoseconds(&rule(&result[side]), shape).into();
            }
        }
        _ => {}
    }
    result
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
