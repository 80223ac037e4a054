//! `soundbits precision`

use serde_json::json;

use crate::harness::{Sandbox, column, run, run_with_wrong_rules};

#[test]
fn a_sweep_reports_its_totals() {
    let totals = json!([{
        "rule": "known-bits/add", "width": 4, "method": "exhaustive", "unit": "bits",
        "cases": 6561, "exact_cases": 6561, "best_bits": 7692, "missed_bits": 0, "unsettled_bits": 0,
    }]);
    assert_eq!(run("precision add --widths 4 --json -").exits(0).json()["results"], totals);
    run("precision add --widths 1-4").exits(0).shows("known-bits/add 1-4 exhaustive 7,380 100.00% 0 0.000 bits");
}

#[test]
fn samples_come_with_intervals_and_worst_cases_that_replay() {
    let sandbox = Sandbox::new();
    let measured = sandbox.run("precision mul@fast --widths 9 --sampler uniform --samples 50 --json report.json");
    measured.exits(0).shows("sampled, uniform 50").shows("worst case: known-bits/mul@fast at width 9 misses");
    let result = &sandbox.shell("cat report.json").json()["results"][0];
    assert_eq!((&result["method"], &result["sampler"]), (&json!("sampled"), &json!("uniform")));
    let share = result["exact_cases"].as_f64().unwrap() / 50.0;
    assert!(
        result["exact_share"]["low"].as_f64() < Some(share) && Some(share) < result["exact_share"]["high"].as_f64()
    );
    let [replay, got, best] = ["replay", "result", "best"].map(|field| result["worst"][0][field].as_str().unwrap());
    assert_ne!(got, best);
    assert_eq!(sandbox.shell(replay).exits(0).stdout, format!("{got} {best}\n"));
}

#[test]
fn results_depend_on_the_seed_and_not_on_the_jobs() {
    let sandbox = Sandbox::new();
    let measure = |options| {
        let arguments = format!("precision mul@fast shl --widths 3,9 --samples 50 --json - {options}");
        sandbox.run(&arguments).exits(0).json_without_timings()
    };
    let report = measure("--jobs 1");
    assert_eq!(report, measure("--jobs 3"));
    assert_ne!(column(&report, "best_bits"), column(&measure("--seed 1"), "best_bits"));
}

#[test]
fn an_unsound_rule_fails() {
    let unsound = run_with_wrong_rules("precision add@hasty --widths 1-3 --no-cache").exits(1);
    unsound.shows("unsound: known-bits/add@hasty at width 2").shows("3 measurements, 2 unsound");
    let report = run_with_wrong_rules("precision add@hasty --widths 12 --no-cache --brief --json -").exits(1).json();
    assert!(report["results"][0]["counterexample"].is_object());
}

#[test]
fn a_sweep_that_could_never_finish_refuses() {
    run("precision mul --widths 4,32 --exhaustive").refuses("mul at width 32 could never finish");
}
