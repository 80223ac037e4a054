//! A stored report has all its results, and does not contradict itself.

use serde_json::{Value, json};

use crate::formats::{COMPARISONS, PROOFS};
use crate::harness::Sandbox;

/// What `command` stores, without the results that are `lost`.
fn damaged(command: &str, lost: impl Fn(&Value) -> bool) -> Value {
    let mut report = Sandbox::new().run(&format!("{command} --json -")).exits(0).json();
    report["results"].as_array_mut().unwrap().retain(|result| !lost(result));
    report
}

/// As versions before `result_count` wrote it.
fn uncounted(mut report: Value) -> Value {
    report.as_object_mut().unwrap().remove("result_count").unwrap();
    report
}

#[track_caller]
fn assert_refused(report: impl ToString, cause: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("stored", report.to_string());
    sandbox.run("report stored").refuses(cause);
    sandbox.run("prove and --widths 1 --baseline stored").refuses(cause);
}

#[test]
fn one_lost_result_is_noticed() {
    let is_lost = |it: &Value| it["width"] == 2 && it["rule"] != "known-bits/and";
    assert_refused(damaged("prove and xor --widths 1-3", is_lost), "it has 5 results, and its run had 6");
    assert_refused(damaged("precision and xor --widths 1-3 --brief", is_lost), "it has 5 results, and its run had 6");
    assert_refused(damaged("compare and and --widths 1-3", is_lost), "it has 2 results, and its run had 3");
}

#[test]
fn without_a_count_a_lost_rule_width_or_pair_is_noticed() {
    let without =
        |field: &str, value: Value| uncounted(damaged("prove and zext --widths 2-3", |it| it[field] == value));
    assert_refused(without("rule", json!("known-bits/and")), "promise results for known-bits/and");
    assert_refused(without("width", json!(3)), "promise results at width 3");
    assert_refused(without("from_width", json!(2)), "a result for known-bits/zext at width 3 from 2");
    let by_glob = damaged("prove '*or' --widths 2", |it| it["rule"] == "known-bits/xor");
    assert_refused(uncounted(by_glob), "promise results for known-bits/xor");
}

#[test]
fn a_merge_need_not_have_each_rule_at_each_width() {
    let sandbox = Sandbox::new();
    sandbox.run("prove and --widths 1 --json a").exits(0);
    sandbox.run("prove zext bswap --widths 3 --json b").exits(0);
    sandbox.run("prove bswap --widths 15-16 --json c").exits(0);
    let merged = sandbox.run("report a b c --json -").exits(0).json();
    for report in [merged.clone(), uncounted(merged)] {
        sandbox.write("merged", report.to_string());
        sandbox.run("report merged").exits(0).shows("3 rules proved (4 checks");
    }
}

#[test]
fn a_verdict_must_fit_its_evidence() {
    for (verdict, cause) in [("refuted", "a counterexample"), ("undecided", "a reason"), ("tested", "a count")] {
        assert_refused(PROOFS.replace(&format!("\"{verdict}\""), "\"proved\""), &format!("is proved, beside {cause}"));
    }
    assert_refused(PROOFS.replace("\"refuted\"", "\"undecided\""), "is undecided, beside a counterexample");
    assert_refused(COMPARISONS.replace("\"refuted\"", "\"proved\""), "is never worse, beside a case where it is");
}
