//! Figures as a paper needs them: settled or with both bounds, proved where they can be, and in its formats.

use serde_json::json;
use soundbits_reports::Format;

use crate::formats::{MEASUREMENTS, render, rows, with_results};
use crate::harness::{Sandbox, column, run};

#[test]
fn no_format_shows_one_bound_alone() {
    let mut result = serde_json::from_str::<serde_json::Value>(MEASUREMENTS).unwrap()["results"][0].clone();
    for (field, value) in
        [("cases", 8), ("exact_cases", 1), ("missed_bits", 3), ("unsettled_bits", 54), ("unsettled_cases", 4)]
    {
        result[field] = json!(value);
    }
    let report = with_results(MEASUREMENTS, [result]);
    for format in [Format::Tables, Format::Markdown, Format::Html, Format::Latex] {
        let shown = render(format, &[&report]);
        assert!(["12.5", "62.5", "0.375", "7.125"].iter().all(|bound| shown.contains(bound)), "{shown}");
    }
    let row = &rows(&render(Format::Csv, &[&report]))[0];
    assert!(["57", "5"].iter().all(|bound| row.values().any(|cell| cell == bound)), "{row:?}");
}

#[test]
fn a_rule_that_is_proved_optimal_misses_nothing_for_certain() {
    let report = run("precision range/add --widths 64 --json -").exits(0).json();
    let result = &report["results"][0];
    assert_eq!((&result["optimal"], &result["exact_cases"]), (&json!(true), &result["cases"]));
    assert_eq!((&result["unsettled_bits"], &result["missed_per_case"]["high"]), (&json!(0), &json!(0.0)));
}

#[test]
fn ranges_and_intervals_are_settled_at_eight_bits() {
    let report = run("precision range/urem unsigned-range/mul signed-range/mul --widths 8 --samples 30 --json -");
    assert_eq!(column(&report.exits(0).json(), "unsettled_bits"), [0; 3]);
}

#[test]
fn a_costly_rule_does_not_cut_the_samples_of_others() {
    let report = run("precision and range/and --widths 16 --json -").exits(0).json();
    assert_eq!(column(&report, "cases"), [1000, 100]);
}

#[test]
fn a_meet_knows_what_either_rule_does() {
    for part in ["mul@fast", "mul@tnum-2022"] {
        let report = run(&format!("compare mul@fast+tnum-2022 {part} --widths 5 --no-timing --json -")).exits(0).json();
        assert_eq!(report["results"][0]["second"]["wins"], 0, "{part}");
    }
    run("prove mul@fast+tnum-2022 --widths 4").exits(0).shows("proved");
}

#[test]
fn each_case_gets_a_row_that_names_its_seed() {
    let arguments = "precision mul@fast --widths 4 --samples 25 --sampler by-count --seed 7 --each-case --csv -";
    let rows = rows(&run(arguments).exits(0).stdout);
    assert_eq!(rows.len(), 25);
    assert!(rows.iter().all(|row| row["seed"] == "7" && row.values().any(|cell| cell == env!("CARGO_PKG_VERSION"))));
}

#[test]
fn published_samplers_leave_their_share_of_bits_unknown() {
    for (sampler, share) in [("by-count", 0.5), ("three-eighths", 0.375)] {
        let table = run(&format!("precision and --widths 8 --sampler {sampler} --each-case --csv -")).exits(0).stdout;
        let unknown: usize = rows(&table).iter().map(|row| row["operands"].matches('?').count()).sum();
        assert!((unknown as f64 / 16_000.0 - share).abs() < 0.025, "{sampler}: {unknown}");
    }
}

#[test]
fn a_comparison_has_a_paired_interval() {
    let arguments = "compare mul mul@fast --widths 16 --samples 500 --sampler varied --budget 0 --no-timing --json -";
    let lead = &run(arguments).exits(0).json()["results"][0]["lead"];
    let [low, high] = ["low", "high"].map(|end| lead["interval"][end].as_f64().unwrap());
    assert!(0.0 < low && low < high, "{lead}");
}

#[test]
fn tables_and_charts_are_written_for_print() {
    let sandbox = Sandbox::new();
    sandbox.run("precision mul mul@fast --widths 2-4 --latex t.tex --svg c.svg").exits(0);
    let (table, chart) = (sandbox.read("t.tex"), sandbox.read("c.svg"));
    assert!(table.contains("\\begin{tabular}") && table.contains("mul@fast") && table.contains("\\%"), "{table}");
    assert!(chart.starts_with("<svg") && chart.contains("xmlns=") && chart.contains("mul@fast"), "{chart}");
}

#[test]
fn a_rule_that_is_not_optimal_is_shown_a_better_result() {
    let report = run("prove --property optimal add mul@fast --widths 6 --json -").exits(1).json();
    assert_eq!(column(&report, "verdict"), ["proved", "refuted"]);
    let lapse = &report["results"][1]["lapse"];
    let operands = Vec::from_iter(lapse["operands"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()));
    let found = run(&format!("eval --best mul@fast '{}'", operands.join("' '"))).exits(0);
    found.shows(&format!("{} {}", lapse["result"].as_str().unwrap(), lapse["better"].as_str().unwrap()));
}

#[test]
fn a_rule_that_is_not_monotone_is_shown_wider_operands() {
    let report = run("prove --property monotone add mul@tnum-2022 --widths 6 --json -").exits(1).json();
    assert_eq!(column(&report, "verdict"), ["proved", "refuted"]);
    assert_eq!(report["results"][1]["lapse"]["wider"].as_array().unwrap().len(), 2);
}
