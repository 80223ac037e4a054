//! Reports that version 1 wrote must open for ever. Their files are never written again.

use serde_json::Value;
use soundbits_reports::{Status, Stored};

const VERSION_1: [(&str, Status, &str); 7] = [
    (include_str!("v1/list.json"), Status::Holds, "(from) -> w, for from < w"),
    (include_str!("v1/prove.json"), Status::Fails, "unsound: known-bits/or@toy at width 32"),
    (include_str!("v1/precision.json"), Status::Fails, "worst case: known-bits/mul@fast at width 9"),
    (include_str!("v1/eval.json"), Status::Fails, "unsound: it excludes 11"),
    (include_str!("v1/compare.json"), Status::Holds, "B is never worse than A: proved at width 2; false at width 3"),
    (include_str!("v1/harvest.json"), Status::Holds, "3 cases of 6 calls in 1 module"),
    (include_str!("v1/analyze.json"), Status::Holds, "demanded 11111110 (the rules alone: unknown)"),
];

#[test]
fn version_1_keeps_its_meaning() {
    for (text, status, line) in VERSION_1 {
        let report = Stored::from_json(text).unwrap();
        assert_eq!(report.status(), status, "{report}");
        assert!(report.to_string().contains(line), "{report}");
    }
}

#[test]
fn version_1_loses_no_field() {
    for (text, ..) in VERSION_1 {
        let written: Value = serde_json::from_slice(&Stored::from_json(text).unwrap().to_json()).unwrap();
        assert_eq!(written, serde_json::from_str::<Value>(text).unwrap());
    }
}

#[test]
fn unknown_fields_and_an_editor_change_nothing() {
    for (text, ..) in VERSION_1 {
        let edited =
            format!("\u{feff}{}", text.replace("\"rule\":", "\"later\": [{}],\t\"rule\":").replace('\n', "\r\n"));
        assert_eq!(Stored::from_json(&edited).unwrap(), Stored::from_json(text).unwrap());
    }
}

#[test]
fn a_report_with_no_result_does_not_pass() {
    let mut report: Value = serde_json::from_str(VERSION_1[1].0).unwrap();
    report["results"] = Value::Array(Vec::new());
    assert_eq!(Stored::from_json(&report.to_string()).unwrap().status(), Status::Undecided);
}
