//! Each command on an imported rule.

use serde_json::json;

use super::SOURCES;
use crate::harness::{Run, Sandbox, column, run};

fn on(file: &str, command: &str, call: &str) -> Run {
    run(&format!("{command} --ir {SOURCES}/ir/masks-{file}.ll --layout value-mask --function {call}"))
}

fn narrow(command: &str, call: &str) -> Run {
    on("aarch64-8-O0", command, call)
}

fn wide(command: &str, call: &str) -> Run {
    on("x86_64-64-O2", command, call)
}

#[test]
fn the_report_names_the_function_and_says_how_it_was_called() {
    let report = wide("prove --json -", "shift_left --as shl").exits(0).json();
    assert_eq!(report["results"], json!([{"rule": "known-bits/shl@shift_left", "width": 64, "verdict": "proved"}]));
    wide("prove", "shift_left --as shl").shows("the amount is a plain integer: a constant from 0 to 63");
}

#[test]
fn a_defect_is_blamed_on_its_line_even_where_no_result_is_defined() {
    let found = column(&wide("prove --json -", "remainder_by_zero --as urem").exits(1).json(), "counterexample");
    let line = include_str!("../../import/masks.c").lines().position(|it| it.contains("anything : make")).unwrap() + 1;
    assert_eq!((&found[0]["source"], &found[0]["actual"]), (&json!(format!("masks.c:{line}")), &json!("none")));
}

#[test]
fn a_cached_proof_does_not_cover_the_same_result_with_a_defect() {
    let sandbox = Sandbox::new();
    for (divisor, code) in [("1", 0), ("%rarely_zero", 1)] {
        let body = format!(
            "%rarely_zero = xor i32 %v, 1234567890 \n udiv i32 1, {divisor} \n ret {{ i32, i32 }} {{ i32 0, i32 -1 }}"
        );
        sandbox.write("f.ll", format!("define {{ i32, i32 }} @f(i32 %v, i32 %m) {{\n{body}\n}}"));
        sandbox.run("prove --ir f.ll --function f --as abs --layout value-mask --cache-dir cache").exits(code);
    }
}

#[test]
fn precision_counts_constant_amounts_only() {
    let report = narrow("precision --json -", "shift_left --as shl").exits(0).json();
    let cases = 3_u32.pow(8) * 8;
    assert_eq!([column(&report, "cases"), column(&report, "exact_cases")], [[cases]; 2]);
    let report = wide("precision --samples 50 --json -", "shift_left --as shl").exits(0).json();
    assert_eq!([column(&report, "cases"), column(&report, "exact_cases")], [[50]; 2]);
    wide("precision --samples 50", "sum_that_traps --as add").exits(1).shows("panic:");
}

#[test]
fn compare_sets_it_against_ours() {
    let report = wide("compare --samples 50 --json -", "shift_left --as shl").exits(0).json();
    assert_eq!(column(&report, "ties"), [50]);
    let report =
        narrow("compare --samples 200 --budget 0 --json - urem@fast", "remainder_rule --as urem").exits(0).json();
    let [first, second] = ["first", "second"].map(|side| column(&report, side).remove(0));
    assert_eq!((&first["wins"], &second["rule"]), (&json!(0), &json!("known-bits/urem@fast")));
    assert!(second["wins"].as_u64() > Some(0));
}

#[test]
fn eval_runs_it() {
    assert_eq!(narrow("eval", "sum --as add 0000010x 00000001").exits(0).stdout, "000001??\n");
    assert_eq!(narrow("eval", "merge --as phi empty 00000001 00000011").exits(0).stdout, "000000?1\n");
    assert_eq!(
        narrow("eval", "remainder_by_zero --as urem 00000001 00000000").exits(1).says("by zero").stdout,
        "empty\n"
    );
    narrow("eval", "sum --as add 01 01").refuses("for w = 8");
    narrow("eval", "shift_left --as shl 00000001 0000000x").refuses("a constant from 0 to 7");
}

#[test]
fn bad_requests_are_explained() {
    wide("prove --widths 8,32", "sum --as add").refuses("has width 64");
    for command in ["prove", "precision", "compare"] {
        narrow(&format!("{command} --widths 1-8"), "sum --as add").refuses("has width 8");
    }
    narrow("prove --widths 8", "sum --as add").exits(0);
    wide("prove sub", "sum --as add").refuses("one too many");
    wide("prove", "summ --as add").refuses("there is no function \"summ\": the file defines barrel, both");
    wide("prove", "anything --as add").refuses("not a function with a body");
    wide("prove", "sum --as range/add").refuses("only a rule on known bits");
    wide("prove", "shift_right --as ashr").refuses("--argument 3=0");
    wide("prove", "low_bytes --as trunc --bits 8 --argument 2=256").refuses("a value that fits its type");
    wide("compare sub", "sum --as add").exits(2).says("different operations");
    run("prove --ir missing.ll --function f --as add --layout zero-one").refuses("missing.ll");
    run("prove --ir f.ll --function f --as add").refuses("--layout");
}

#[test]
fn no_output_replaces_the_imported_file() {
    let (sandbox, ir) = (Sandbox::new(), include_str!("../../import/ir/masks-aarch64-8-O0.ll"));
    sandbox.write("m.ll", ir);
    for command in ["prove", "precision", "compare", "eval"] {
        let call = "--ir m.ll --function sum --as add --layout value-mask --json m.ll";
        sandbox.run(&format!("{command} {call}")).refuses("would replace m.ll");
    }
    assert_eq!(sandbox.read("m.ll"), ir);
}

#[test]
fn a_merge_holds_each_fixed_argument_and_each_refusal() {
    let call = format!("--ir {SOURCES}/ir/masks-aarch64-8-O0.ll --layout value-mask --function");
    for command in ["prove", "precision"] {
        let sandbox = Sandbox::new();
        for (file, rest, code) in [
            ("a", "shift_right --as ashr --argument 3=1", 0),
            ("b", "shift_right --as ashr --argument 3=2", 0),
            ("c", "gone --as or", 2),
        ] {
            sandbox.run(&format!("{command} {call} {rest} --json {file}")).exits(code);
        }
        let merged = sandbox.run("report a b c --json -").exits(2).json();
        assert_eq!(column(&merged, "rule"), ["known-bits/ashr@shift_right(3=1)", "known-bits/ashr@shift_right(3=2)"]);
        assert_eq!(merged["refused"][0]["rule"], "known-bits/or@gone");
    }
}
