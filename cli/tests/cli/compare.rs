//! `soundbits compare`

use crate::harness::{Sandbox, run, run_with_wrong_rules};

#[test]
fn a_strictly_better_rule_is_shown_to_be() {
    let compared = run("compare mul mul@fast --widths 1-3").exits(0);
    compared
        .shows("3 exhaustive 729 74 0 655 0 0 0")
        .shows("smallest input on which A knows something that B does not, at width 3")
        .shows("A is never worse than B: proved at width 1-3")
        .shows("B is never worse than A: proved at width 1-2; false at width 3");
}

#[test]
fn the_report_has_each_side_and_keeps_the_timings_apart() {
    let sandbox = Sandbox::new();
    let compare =
        |jobs| sandbox.run(&format!("compare mul@fast mul --widths 3,9 --samples 30 --budget 0 --json - -j {jobs}"));
    let (one, three) = (compare(1).exits(0), compare(3).exits(0));
    assert_eq!(one.json_without_timings(), three.json_without_timings());
    let report = one.json();
    assert!(report["timings"]["nanoseconds_per_call"]["known-bits/mul"]["9"].is_f64());
    let winner = &report["results"][0]["second"];
    assert_eq!((winner["rule"].as_str(), winner["wins"].as_u64()), (Some("known-bits/mul"), Some(74)));
    let [replay, result] = ["replay", "result"].map(|field| winner["smallest_win"][field].as_str().unwrap());
    assert_eq!(sandbox.shell(replay).exits(0).stdout, format!("{result} {result}\n"));
}

#[test]
fn an_unsound_rule_fails_instead_of_winning() {
    let compared = run_with_wrong_rules("compare add add@hasty --widths 1-3 --no-timing --no-cache");
    compared.exits(1).shows("unsound: known-bits/add@hasty at width 2");
}

#[test]
fn what_cannot_be_compared_refuses() {
    run("compare add sub").exits(2).says("rules for different operations");
    run("compare mul 'mul@*'").refuses("and one is needed");
    run("compare bswap bswap --widths 8").exits(2).says("exists at none of these widths");
    run("compare mul mul@fast --widths 32 --exhaustive").exits(2).says("could never finish");
}
