//! `soundbits prove`

use std::fs;

use serde_json::json;

use crate::harness::{Sandbox, column, run, run_with_wrong_rules};

#[test]
fn the_summary_has_a_line_for_each_rule() {
    let proved = run("prove and trunc --widths 1-4,8 --no-cache").exits(0).says("proving 2 rules: 18 checks");
    proved
        .shows("known-bits/and proved 1-4,8")
        .shows("known-bits/trunc proved 2-4,8")
        .shows("2 rules proved (18 checks");
}

#[test]
fn the_report_has_an_entry_for_each_width_or_pair() {
    let report = run("prove trunc add --widths 3 --seed 18446744073709551615 --json -").exits(0).json();
    let results = json!([
        {"rule": "known-bits/add", "width": 3, "verdict": "proved"},
        {"rule": "known-bits/trunc", "width": 1, "from_width": 3, "verdict": "proved"},
        {"rule": "known-bits/trunc", "width": 2, "from_width": 3, "verdict": "proved"},
    ]);
    assert_eq!(report["results"], results);
    assert_eq!(report["schema_version"], 1);
    assert_eq!(report["program_version"], env!("CARGO_PKG_VERSION"));
    assert_eq!(report["seed"], "18446744073709551615");
    assert_eq!(report["options"]["widths"], json!([3]));
}

#[test]
fn the_z3_that_was_asked_for_is_loaded() {
    // Unset where the system's Z3 is meant.
    let pinned = option_env!("Z3_SYS_Z3_VERSION").unwrap_or("");
    run("list and --json -").shows(&format!("\"solver\": \"Z3 {pinned}"));
}

#[test]
fn a_refutation_is_shown_once_at_its_smallest_width() {
    let refuted = run_with_wrong_rules("prove add@hasty --widths 1-6 --no-cache").exits(1);
    assert_eq!(refuted.stdout.matches("unsound:").count(), 1);
    refuted
        .shows("known-bits/add@hasty refuted 2-6")
        .shows("known-bits/add@hasty proved 1")
        .shows("unsound: known-bits/add@hasty at width 2 cli/tests/cli/harness.rs:")
        .shows("claimed 0? actual 10 (2, -2) ^ bit 1 was claimed to be 0 best ??")
        .shows("1 rule refuted");
}

#[test]
fn the_replay_command_reproduces_a_refutation() {
    let report = run_with_wrong_rules("prove add@hasty zext@signed --widths 5 --no-cache --json -").exits(1).json();
    assert_eq!(column(&report, "verdict"), ["refuted"; 5]);
    for found in column(&report, "counterexample") {
        let [replay, claimed, best] = ["replay", "claimed", "best"].map(|field| found[field].as_str().unwrap());
        assert!(!replay.contains('?'), "a shell would expand {replay}");
        let replay = replay.replace('\'', "");
        let replayed = run_with_wrong_rules(replay.strip_prefix("soundbits ").unwrap()).exits(1);
        assert_eq!(replayed.stdout, format!("{claimed} {best}\n"));
    }
}

#[test]
fn running_out_of_budget_is_not_a_pass() {
    let undecided = run("prove add --widths 32 --budget 1 --no-cache").exits(3);
    undecided.shows("undecided: known-bits/add at width 32:").shows("1 rule undecided");
    run_with_wrong_rules("prove add add@hasty --widths 32 --budget 1 --no-cache").exits(1);
}

#[test]
fn only_the_timings_depend_on_the_jobs() {
    let prove = "prove add@hasty zext@signed mul@fast sext --widths 1-5 --no-cache --json - --jobs";
    let [one, four] = [1, 4].map(|jobs| run_with_wrong_rules(&format!("{prove} {jobs}")).exits(1));
    assert_eq!(one.json_without_timings(), four.json_without_timings());
    assert_eq!(four.json()["timings"]["jobs"], 4);
}

#[test]
fn queries_are_written_even_for_cached_proofs() {
    let sandbox = Sandbox::new();
    sandbox.run("prove add --widths 4").exits(0);
    sandbox.run("prove add --widths 4 --emit-smt new/folder").exits(0);
    let files = fs::read_dir(sandbox.path("new/folder")).unwrap().map(|file| file.unwrap().path());
    let scripts: Vec<_> = files.filter_map(|file| fs::read_to_string(file).ok()).collect();
    assert!(!scripts.is_empty() && scripts.iter().all(|script| script.contains("(check-sat)")));
}
