//! The commands other than `prove`.

use serde_json::json;

use super::{edit, result, sandbox_with};
use crate::harness::{Sandbox, column};

#[test]
#[ignore = "needs clang"]
fn a_rule_is_listed_once_with_all_its_widths() {
    let sandbox = sandbox_with("states");
    let run = sandbox.run("list --project p wide").exits(0).shows("wide/add@states (w, w) -> w, for w = 2-4,8 (");
    run.shows("p/soundbits.toml:12");
    let report = sandbox.run("list --project p phi --json -").exits(0).json();
    assert_eq!(column(&report, "rule"), ["sized/phi@states", "sized/phi@states.wrong"]);
}

#[test]
fn a_selection_must_match() {
    let sandbox = sandbox_with("crate");
    sandbox.run("prove --project p umaz").refuses("did you mean \"umax\"?");
    sandbox.run("prove --project p umax -w 16").refuses("no such rule exists at width 16");
}

#[test]
fn eval_takes_the_fields_by_name() {
    let sandbox = sandbox_with("crate");
    let eval = |words: &str| sandbox.run(&format!("eval --project p {words}"));
    assert_eq!(eval("add lo=1,hi=2 hi=4,lo=3").exits(0).stdout, "lo=4,hi=6:i8\n");
    assert_eq!(eval("--best add lo=255,hi=255 lo=2,hi=3").exits(0).stdout, "lo=0,hi=255:i8 lo=1,hi=2:i8\n");
    assert_eq!(eval("icmp-ult lo=1,hi=3 lo=3,hi=4").exits(0).stdout, "?\n");
    eval("add lo=3,hi=2 lo=3,hi=4").refuses("it has no member");
    eval("add lo=3 lo=3,hi=4").refuses("write it as in lo=0,hi=0:i8");
}

#[test]
#[ignore = "needs clang"]
fn precision_is_measured_fact_by_fact() {
    let sandbox = sandbox_with("states");
    let report = sandbox.run("precision --project p reduce@states --samples 20 --json -").exits(0).json();
    let parts = ["unsigned", "unsigned8", "value-mask"].map(|fact| format!("reg/reduce@states:{fact}"));
    assert_eq!(column(&report, "rule"), parts);
    // There are ten spans of two bits. Six pairs of them have sums that all wrap, and get every value.
    let report = sandbox.run("precision --project p wide/add@states -w 2 --json -").exits(0).json();
    let swept = result(&report, "wide/add@states");
    assert_eq!([&swept["cases"], &swept["exact_cases"]], [100, 94]);
}

#[test]
fn a_patch_is_compared_with_what_it_replaces() {
    let sandbox = sandbox_with("crate");
    sandbox.shell("cp -R p new").exits(0);
    edit(&sandbox, "new/src/lib.rs", "lo: self.lo + other.lo, hi }", "lo: self.lo, hi }");
    let compare = |versions: &str| sandbox.run(&format!("compare '*@crate' --samples 50 {versions}"));
    let loss = compare("--project new --against p").exits(1).shows("unchanged: 2 rules");
    let loss = loss.shows("fell: span/add@crate knows less than span/add@crate.old");
    let replay = loss.stdout.lines().find_map(|line| line.trim().strip_prefix("replay")).unwrap();
    assert!(replay.contains("--project=p"), "{replay}");
    sandbox.shell(replay).exits(0);
    compare("--project p --against new").exits(0).shows("A is never worse than B: proved at width 8");

    let report = compare("--project p --against p --json -").exits(0).json();
    assert_eq!(report["unchanged"], json!(["span/add@crate", "span/icmp-ult@crate", "span/umax@crate"]));
    edit(&sandbox, "new/soundbits.toml", "add =", "# add =");
    compare("--project new --against p").exits(1).shows("gone: the earlier version has span/add@crate");
}

#[test]
#[ignore = "needs clang"]
fn known_bits_are_compared_with_ours() {
    let run = sandbox_with("callees").run("compare --project p add known-bits/add --samples 50").exits(0);
    run.shows("A is never worse than B: proved at width 8 B is never worse than A: proved at width 8");
}

#[test]
fn versions_that_claim_different_things_are_not_compared() {
    let sandbox = sandbox_with("crate");
    sandbox.shell("cp -R p new").exits(0);
    edit(&sandbox, "new/soundbits.toml", "widths =", "only-if = \"icmp-ult(x, 9)\"\nwidths =");
    edit(&sandbox, "new/src/order.rs", "a.lo.max(b.lo)", "0");
    sandbox.run("compare umax --samples 20 --project new --against p").exits(2).says("they cannot be compared");
}

#[test]
#[ignore = "needs clang"]
fn a_state_with_one_member_is_exact() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "");
    let manifest = r#"
        name = "mine"
        sources = ["a.c"]
        state = [{ name = "one", facts = [{ equal = "it" }] }, { name = "steps", facts = [{ stride = ["step", "first"] }] }]
        [[rule]]
        operation = "add"
        widths = 3
        code = "result.it = (a.it + b.it) & 7;"
        [[rule]]
        operation = "reduce"
        returns = "steps"
        widths = 3
        code = "result.first = a.it; result.step = a.it == 3 ? 5 : 0;"
    "#;
    sandbox.write("soundbits.toml", manifest);
    let report = sandbox.run("precision --project . --json -").exits(0).json();
    assert_eq!([column(&report, "cases"), column(&report, "exact_cases")], [[64, 8], [64, 8]]);
}

#[test]
#[ignore = "needs clang"]
fn a_float_rule_is_measured_with_no_fast_math_flag() {
    let sandbox = sandbox_with("floats");
    // With `nsz` a negative zero may be the result, and with `nnan` the best result has no NaN.
    let report = sandbox.run("precision --project p fabs@floats --samples 200 --json -").exits(0).json();
    assert_eq!(result(&report, "classes/fabs@floats")["cases"], 200);
}
