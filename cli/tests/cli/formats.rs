//! JUnit, annotations, Markdown and CSV.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use soundbits_reports::{Format, Stored};

use crate::harness::{Sandbox, run, run_with_wrong_rules};

/// Has an undecided, a tested and a refuted rule.
pub const PROOFS: &str = include_str!("../../../reports/tests/v1/prove.json");
pub const MEASUREMENTS: &str = include_str!("../../../reports/tests/v1/precision.json");
pub const COMPARISONS: &str = include_str!("../../../reports/tests/v1/compare.json");

pub fn render(format: Format, reports: &[&str]) -> String {
    format.render(&Vec::from_iter(reports.iter().map(|text| Stored::from_json(text).unwrap())))
}

pub fn with_results(report: &str, results: impl IntoIterator<Item = Value>) -> String {
    let mut report: Value = serde_json::from_str(report).unwrap();
    report["results"] = Value::from_iter(results);
    report.to_string()
}

pub fn rows(table: &str) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_reader(table.as_bytes()).deserialize().collect::<Result<_, _>>().unwrap()
}

#[test]
fn junit_passes_only_what_is_proved() {
    let counts = |xml: &str| {
        let report = quick_junit::Report::deserialize_from_str(xml).unwrap();
        (report.tests, report.failures, report.errors)
    };
    assert_eq!(counts(&run("prove and zext --widths 1-3 --junit -").exits(0).stdout), (2, 0, 0));
    assert_eq!(counts(&render(Format::Junit, &[PROOFS])), (4, 1, 3));
    assert_eq!(counts(&render(Format::Junit, &[MEASUREMENTS, COMPARISONS])), (3, 1, 0));
    assert_eq!(counts(&render(Format::Junit, &[&with_results(PROOFS, [])])), (1, 0, 1));
}

#[test]
fn a_rule_gets_one_annotation_at_its_line() {
    let refuted = run_with_wrong_rules("prove add@hasty and --widths 1-6 --no-cache --annotations").exits(1).stdout;
    let commands = Vec::from_iter(refuted.lines().filter(|line| line.starts_with("::")));
    assert_eq!(commands.len(), 1, "{refuted}");
    assert!(commands[0].starts_with("::error file=cli/tests/cli/harness.rs,line="), "{refuted}");
    assert!(commands[0].contains("refuted at width 2-6; proved at width 1%0Aunsound"), "{refuted}");

    let sandbox = Sandbox::new();
    let undecided = sandbox.run("prove add --widths 31-32 --budget 1 --no-cache --annotations --json -").exits(3);
    let place = undecided.json()["sources"]["known-bits/add"].as_str().unwrap().replace(':', ",line=");
    sandbox.write("stored", &undecided.says(&format!("::warning file={place},title=")).stdout);
    sandbox.run("report stored --github").exits(3).shows(&format!("::warning file={place},title="));
    assert_eq!(render(Format::Annotations, &[PROOFS, MEASUREMENTS]).matches("::error ").count(), 1);
}

#[test]
fn markdown_says_what_changed() {
    let sandbox = Sandbox::new();
    sandbox.run("prove add and --widths 31-32 --json before").exits(0);
    sandbox.write("before", sandbox.read("before").replace("known-bits/and", "known-bits/old"));
    let check = "prove add and --widths 31-32 --baseline before";
    sandbox.run(&format!("{check} --markdown -")).exits(1).shows("| `known-bits/old` | 31-32 | present | gone |");
    let worse =
        sandbox.run(&format!("{check} --accept-missing old --budget 1 --no-cache --json now --markdown -")).exits(3);
    let worse =
        worse.shows("| `known-bits/add` | 31-32 | proved | ⚠️ undecided |").shows("2 worse, 2 new, 0 unchecked");
    assert!(worse.stdout.starts_with("## ⚠️ soundbits: 2 rules are not shown to hold\n"));
    assert!(!worse.stdout.contains('✅'), "{}", worse.stdout);
    assert_eq!(sandbox.run("report now --markdown -").stdout, worse.stdout);
    sandbox.run("report now --baseline now --markdown -").shows("Nothing changed");
    sandbox.run("report now").shows("changed: known-bits/add is undecided at width 31-32 (was proved)");

    let fell = MEASUREMENTS.replacen(
        r#""exact_cases": 81, "best_bits": 90, "missed_bits": 0"#,
        r#""exact_cases": 80, "best_bits": 90, "missed_bits": 2"#,
        1,
    );
    let row = "| `known-bits/mul@fast` | worse | 2 | exhaustive | 81 → 80 | 90 → 88 | 0 → 2 | bits |";
    assert!(render(Format::Markdown, &[&fell]).contains(row));
}

#[test]
fn markdown_keeps_within_githubs_limit() {
    let stuck = |rule| json!({"rule": format!("{rule:0200}"), "width": 1, "verdict": "undecided", "reason": "why"});
    let many = with_results(PROOFS, (0..1500).map(stuck));
    let summary = render(Format::Markdown, &[many.as_str(); 5]);
    assert!(summary.len() < 1 << 20 && summary.contains("Left out to keep within"));
    assert_eq!(summary.matches("1,500 rules undecided").count(), 5);
}

#[test]
fn csv_has_a_row_for_each_result_of_any_command() {
    let rows = rows(&render(Format::Csv, &[PROOFS, MEASUREMENTS, COMPARISONS]));
    let cells = |row: usize, names: &str| Vec::from_iter(names.split(' ').map(|name| rows[row][name].as_str()));
    assert_eq!(rows.len(), 11);
    assert_eq!(cells(2, "rule status verdict cases"), ["known-bits/and@toy", "undecided", "tested", ""]);
    assert_eq!(cells(4, "width from_width"), ["2", "1"]);
    assert_eq!(cells(5, "method missed_per_case.high"), ["exhaustive", ""]);
    assert_eq!(cells(6, "run sampler missed_bits missed_per_case.high"), ["2", "varied", "4", "3.206392"]);
    assert_eq!(cells(10, "first.wins second.nanoseconds"), ["74", "40.46"]);
}

#[test]
fn names_stay_text() {
    let name = "=1+1,\"<script>|`x`](u) 50%:\n::error::\u{1b}[2J\u{202e}##[error]";
    let result = |rule| json!({"rule": rule, "width": 1, "verdict": "undecided", "reason": name});
    let report = with_results(PROOFS, [name, "::stop-commands::x"].map(result));
    let spelled = "=1+1,\"<script>|`x`](u) 50%:\\n::error::\\u{1b}[2J\\u{202e}##[error]";

    let xml = quick_junit::Report::deserialize_from_str(&render(Format::Junit, &[&report])).unwrap();
    assert_eq!(xml.test_suites[0].test_cases[1].name.as_str(), spelled);
    assert_eq!(rows(&render(Format::Csv, &[&report]))[1]["rule"], format!("'{spelled}"));
    let annotations = render(Format::Annotations, &[&report]);
    assert!(annotations.lines().count() == 2 && annotations.contains("title==1+1%2C\"<script>|`x`](u) 50%25%3A"));
    let tables = render(Format::Tables, &[&report]);
    assert!(!tables.contains("##[") && !tables.contains("\n::") && !tables.contains('\u{1b}'), "{tables}");
    assert!(!render(Format::Html, &[&report]).contains("<script"));
    let markdown = render(Format::Markdown, &[&report]);
    assert!(markdown.contains("<code>=1+1,\"&#60;script&#62;&#124;&#96;x&#96;]&#40;u) 50%"), "{markdown}");
    assert!(!markdown.contains("<script"));
}
