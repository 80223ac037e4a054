//! A manifest that would claim less than it seems to gets no proof.

use crate::harness::{Run, Sandbox, column};

const SOURCE: &str = "\
struct span { unsigned char lo, hi; _Bool is_dead; };
struct range { signed char lo, hi; };
static struct span span(unsigned char lo, unsigned char hi) { return (struct span){lo, hi, 0}; }
";
const SPAN: &str = "type = 'struct span'\nfacts = [{ unsigned = ['lo', 'hi'] }]";
const GETTERS: &str = "getters = { lo = 'state.lo', hi = 'state.hi' }";

fn prove(state: &str, rule: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", SOURCE);
    let start = "name = 'mine'\nsources = ['a.c']\n[[state]]\nname = 'span'";
    sandbox.write("soundbits.toml", format!("{start}\n{state}\n[[rule]]\nwidths = 8\n{rule}\n"));
    sandbox.run("prove --project . --json -")
}

#[track_caller]
fn defect(run: Run) -> String {
    run.exits(1).json()["results"][0]["counterexample"]["defect"].as_str().unwrap().into()
}

#[test]
#[ignore = "needs clang"]
fn predicates_are_asked_of_the_result_itself() {
    for predicate in ["invariant = '!state.is_dead'", "contains = '!state.is_dead || x == 7'"] {
        let state = format!("{SPAN}\ninit = 'state.is_dead = 0;'\n{predicate}");
        prove(&state, "operation = 'reduce'\ncode = 'result = a;'").exits(0);
        let found = defect(prove(&state, "operation = 'reduce'\ncode = 'result = a; result.is_dead = 1;'"));
        assert!(found.contains("none of the state's fields"), "{found}");
    }
}

#[test]
#[ignore = "needs clang"]
fn the_invariant_is_demanded_on_a_branch_that_cannot_be_taken() {
    let state = format!("{SPAN}\ninvariant = 'state.lo <= state.hi'");
    let rule = |test| format!("operation = 'assume-ule'\ncode = 'result = a; if ({test}) result.hi = b.hi;'");
    prove(&state, &rule("b.hi < a.hi && a.lo <= b.hi")).exits(0);
    assert!(defect(prove(&state, &rule("b.hi < a.hi"))).contains("it breaks the invariant"));
}

#[test]
#[ignore = "needs clang"]
fn a_state_that_holds_less_than_it_seems_to_is_an_error() {
    let cases = [
        (
            format!("{SPAN}\nmake = 'span(hi, lo)'\ngetters = {{ lo = 'state.lo', hi = 'state.hi' }}"),
            "the getters do not give back",
        ),
        (
            "type = 'struct range'\nfields = ['lo', 'hi']\ninvariant = 'state.lo <= state.hi'\n\
             contains = 'state.lo <= x && x <= state.hi'"
                .into(),
            "no state span was found that holds -1",
        ),
        (format!("{SPAN}\nmake = 'span(lo, lo)'\n{GETTERS}"), "holds both 0 and 1"),
        (
            format!("{SPAN}\nmake = 'span(lo, hi)'\ngetters = {{ lo = 'state.lo', hi = 'state.lo' }}"),
            "holds both 0 and 1",
        ),
        ("type = 'struct span'\nfacts = [{ half-open = ['lo', 'hi'], bits = 4 }]".into(), "`fits = true`"),
    ];
    for (state, cause) in cases {
        prove(&state, "operation = 'reduce'\ncode = 'result = a;'").refuses(cause);
    }
}

#[test]
#[ignore = "needs clang"]
fn one_operand_stands_for_both_only_where_the_rule_says_so() {
    let verdict = |same, status| {
        let rule = format!("operation = 'sub'\nsame = {same}\ncode = 'result = span(0, 0);'");
        column(&prove(SPAN, &rule).exits(status).json(), "verdict")
    };
    assert_eq!([verdict(true, 0), verdict(false, 1)], [["proved"], ["refuted"]]);
}

#[test]
#[ignore = "needs clang"]
fn the_report_lists_the_rules_that_a_condition_leaves_out() {
    let rule = "operation = 'reduce'\ncode = 'result = a;'";
    let report = prove(SPAN, &format!("{rule}\n[[rule]]\nwidths = 4\nwhen = 'NEW'\n{rule}")).exits(0).json();
    assert!(report["projects"]["mine"]["assumptions"].to_string().contains("are left out, for want of NEW"));
}

#[test]
#[ignore = "needs clang"]
fn every_state_that_can_be_made_is_an_operand() {
    let state = format!("{SPAN}\nmake = 'span(lo, hi)'\n{GETTERS}");
    for (lo, hi) in [(0, 0), (1, 1), (1, 2), (2, 255), (129, 130), (255, 255)] {
        let code = format!("result = a; if (a.lo == {lo} && a.hi == {hi}) __builtin_trap();");
        prove(&state, &format!("operation = 'reduce'\ncode = '{code}'")).exits(1);
    }
    prove(&state, "operation = 'reduce'\ncode = 'result = span(a.lo, a.hi | 1);'").exits(0);
}

#[test]
#[ignore = "needs clang"]
fn predicates_see_the_bits_of_a_mask_above_the_width() {
    for predicate in ["invariant = 'state.mask <= 0xff'", "contains = 'state.mask <= 0xff'"] {
        let state = format!("facts = [{{ value-mask = ['value', 'mask'] }}]\n{predicate}");
        for (mask, status) in [("0xff", 0), ("0xffff", 1)] {
            prove(&state, &format!("operation = 'add'\ncode = 'result.value = 0; result.mask = {mask};'"))
                .exits(status);
        }
    }
}

#[test]
#[ignore = "needs clang"]
fn a_rule_s_condition_leaves_its_operation_as_it_is() {
    let state = "width = 16\nfacts = [{ unsigned = ['lo', 'hi'] }]\n[[operation]]\nname = 'mov'\nvalue = 'x'";
    for condition in ["", "only-if = 'icmp-eq(x, x)'"] {
        prove(state, &format!("operation = 'mov'\n{condition}\ncode = 'result = a;'")).exits(1);
    }
}

#[test]
#[ignore = "needs clang"]
fn fits_is_demanded_on_a_branch_that_cannot_be_taken() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "struct wide { unsigned lo, hi; };");
    for (guard, status) in [("b.hi > 0 &&", 0), ("", 1)] {
        let state = "{ name = 'wide', type = 'struct wide', fits = true, facts = [{ unsigned = ['lo', 'hi'] }] }";
        let code = format!("result = a; if ({guard} b.hi <= a.hi) result.hi = b.hi - 1;");
        let rule = format!("{{ operation = 'assume-ult', widths = 8, code = '{code}' }}");
        sandbox
            .write("soundbits.toml", format!("name = 'mine'\nsources = ['a.c']\nstate = [{state}]\nrule = [{rule}]"));
        sandbox.run("prove --project .").exits(status);
    }
}
