//! `soundbits report`

use crate::harness::{Sandbox, run, run_with_wrong_rules};

#[test]
fn a_stored_report_shows_as_its_run_did() {
    for command in ["prove add zext --widths 1-3", "precision mul@fast --widths 3,9 --samples 20", "list core"] {
        let sandbox = Sandbox::new();
        let shown = sandbox.run(&format!("{command} --json stored.json")).exits(0).stdout;
        assert_eq!(sandbox.run("report stored.json").exits(0).stdout, shown);
        assert_eq!(sandbox.run("report - --json - < stored.json").stdout, sandbox.read("stored.json"));
    }
}

#[test]
fn parts_merge_into_the_whole_run() {
    let sandbox = Sandbox::new();
    for (name, part) in [("a", "sub --widths 1-3"), ("b", "add --widths 2-3"), ("c", "add --widths 1-2")] {
        sandbox.run(&format!("prove {part} --json {name}")).exits(0);
    }
    let whole = sandbox.run("prove add sub --widths 1-3 --json -").json_without_timings();
    assert_eq!(sandbox.run("report a b c --json -").exits(0).json_without_timings(), whole);
    sandbox.run("report c b a").exits(0).shows("2 rules proved (6 checks");
}

#[test]
fn unlike_runs_are_shown_apart_and_the_worst_sets_the_status() {
    let sandbox = Sandbox::new();
    sandbox.write("wrong", run_with_wrong_rules("prove add@hasty --widths 2 --no-cache --json -").stdout);
    sandbox.run("prove and --widths 1 --seed 1 --json seeded").exits(0);
    sandbox.run("precision and --widths 1 --json measured").exits(0);
    sandbox
        .run("report wrong seeded measured")
        .exits(1)
        .shows("1 rule refuted")
        .shows("1 rule proved")
        .shows("1 measurement");
    sandbox.run("report wrong seeded --json -").refuses("cannot merge seeded with wrong: they differ in seed");
    sandbox.run("report wrong measured --json -").refuses("they differ in command");
}

#[test]
fn a_proof_cannot_hide_a_refutation() {
    let sandbox = Sandbox::new();
    sandbox.run("prove and --widths 1 --json proved").exits(0);
    sandbox.write("refuted", sandbox.read("proved").replace("\"proved\"", "\"refuted\""));
    sandbox.run("report proved refuted").refuses("two different results for known-bits/and at width 1");
}

#[test]
fn what_is_not_a_report_refuses() {
    let sandbox = Sandbox::new();
    let whole = sandbox.run("prove and --widths 1 --json -").stdout;
    let cases = [
        ("", "not a soundbits report"),
        ("{}", "missing field `schema_version`"),
        (&whole[..whole.len() / 2], "EOF while parsing"),
        (&whole.replace("\"proved\"", "\"likely\""), "unknown variant `likely`"),
        (&"[".repeat(100_000), "not a soundbits report"),
        (r#"{"schema_version": 2, "results": 0}"#, "schema version 2, and this soundbits reads up to 1"),
    ];
    for (content, cause) in cases {
        sandbox.write("bad.json", content);
        sandbox.run("report bad.json").says("cannot read bad.json").refuses(cause);
    }
    run("report /dev/zero").refuses("not UTF-8 text");
}

#[test]
fn the_published_schema_is_current() {
    let published = include_str!("../../../reports/schema.json");
    assert!(run("report --schema").exits(0).stdout == published, "run `make generated`");
}

#[test]
fn a_conflict_names_the_two_files_that_have_it() {
    let sandbox = Sandbox::new();
    sandbox.run("prove xor --widths 1 --json bystander").exits(0);
    let proved = sandbox.run("prove and --widths 1 --json -").stdout;
    sandbox.write("proved", &proved);
    sandbox.write("refuted", proved.replace("\"proved\"", "\"refuted\""));
    sandbox.run("report bystander proved refuted").refuses("cannot merge refuted with proved: there are two different");
    for (name, value) in [("narrow", 32), ("wide", 64)] {
        let imports = format!("\"imports\": {{\"known-bits/and\": \"called with {value}\"}}, \"seed\"");
        sandbox.write(name, proved.replace("\"seed\"", &imports));
    }
    let merged = sandbox.run("report bystander narrow wide --json -");
    merged.refuses("cannot merge wide with narrow: they differ in imported function");
}
