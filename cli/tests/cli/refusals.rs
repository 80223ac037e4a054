//! A rule that could not be loaded stays in the report.

use serde_json::json;

use crate::harness::Sandbox;

#[test]
fn a_refusal_survives_a_merge_and_shows_in_every_format() {
    let sandbox = Sandbox::new();
    let mut report = sandbox.run("prove and --widths 1 --json -").exits(0).json();
    sandbox.write("proved", report.to_string());
    report["refused"] = json!([{"rule": "known-bits/or@mine", "reason": "it calls <puts>"}]);
    report["options"] = json!({"rules": ["known-bits/or@mine"], "budget": report["options"]["budget"]});
    report["results"] = json!([]);
    report.as_object_mut().unwrap().retain(|field, _| !["result_count", "sources", "timings"].contains(&&**field));
    sandbox.write("refused", report.to_string());

    sandbox.run("report refused").refuses("known-bits/or@mine is refused: it calls <puts>");
    sandbox.run("report proved --json refused").refuses("would replace refused");
    for files in ["proved refused", "refused proved refused"] {
        sandbox.run(&format!("report {files} --json merged")).exits(2).shows("1 rule proved, 1 rule refused");
        assert_eq!(sandbox.run("report merged --json -").exits(2).json()["refused"], report["refused"]);
    }
    for format in ["", "--annotations", "--junit -", "--markdown -", "--csv -", "--html -"] {
        let shown = sandbox.run(&format!("report merged {format}")).exits(2);
        shown.shows("known-bits/or@mine").shows("refused").shows("it calls").shows("known-bits/and");
    }
    sandbox.run("report merged --junit junit").exits(2);
    let junit = quick_junit::Report::deserialize_from_str(&sandbox.read("junit")).unwrap();
    assert_eq!((junit.tests, junit.failures), (2, 1));
}
