//! Each language, kind of fact and kind of claim, with a sound rule and an unsound one.

use serde_json::{Value, json};

use super::{edit, result, sandbox_with};
use crate::harness::{Sandbox, column};

/// Of so many checks, those are refuted whose rules end in `.wrong` or are `also_wrong`, and the others are proved. Each
/// counterexample is confirmed natively, and its replay line fails too.
#[track_caller]
fn check(project: &str, count: usize, also_wrong: &[&str]) -> Value {
    check_in(&sandbox_with(project), "p", count, also_wrong)
}

#[track_caller]
fn check_in(sandbox: &Sandbox, path: &str, count: usize, also_wrong: &[&str]) -> Value {
    let report = sandbox.run(&format!("prove --project {path} --json -")).exits(1).json();
    assert_eq!(column(&report, "rule").len(), count);
    for result in report["results"].as_array().unwrap() {
        let (rule, found) = (result["rule"].as_str().unwrap(), &result["counterexample"]);
        let is_wrong = rule.ends_with(".wrong") || also_wrong.contains(&rule);
        assert_eq!(result["verdict"], if is_wrong { "refuted" } else { "proved" }, "{result:#}");
        if is_wrong {
            assert!(found["defect"].is_string() || found["machine_code"] == "gives the same result", "{result:#}");
            sandbox.shell(found["replay"].as_str().unwrap()).exits(1).says(&format!("unsound: {rule} on"));
        }
    }
    report
}

#[track_caller]
fn found<'a>(report: &'a Value, rule: &str) -> &'a Value {
    &result(report, rule)["counterexample"]
}

#[track_caller]
fn starts(text: &Value, start: &str) {
    assert!(text.as_str().is_some_and(|text| text.starts_with(start)), "{text} does not start with {start:?}");
}

#[test]
#[ignore = "needs clang"]
fn each_kind_of_fact_tells_a_sound_rule_from_an_unsound_one() {
    for result in check("facts", 32, &[])["results"].as_array().unwrap() {
        if let Some(found) = result.get("counterexample") {
            let (kind, _) = result["rule"].as_str().unwrap().split_once('/').unwrap();
            starts(&found["broken_facts"][0], &format!("{kind} ("));
        }
    }
}

#[test]
#[ignore = "needs clang"]
fn so_does_each_kind_of_claim() {
    let report = check("claims", 23, &["span/assume-ult@claims.first", "span/assume-ult@claims.second.b"]);
    assert_eq!(found(&report, "span/assume-ult@claims.first")["source"], "span.c:12");
    assert_eq!(found(&report, "span/assume-ult@claims.second.b")["source"], "span.c:13");
    assert_eq!(found(&report, "span/udiv@claims.wrong")["inputs"][1], "00000000");
    assert_eq!(
        report["projects"]["claims"]["assumptions"],
        json!(["the state span has unsigned(lo, hi)", "udiv is select(is-zero(y), 0, udiv(x, y))"])
    );
}

#[test]
#[ignore = "needs clang"]
fn a_state_may_have_wide_fields_several_facts_and_predicates_of_its_own() {
    let report = check("states", 24, &[]);
    assert_eq!(found(&report, "sized/phi@states.wrong")["defect"], "ill-formed result: it breaks the invariant");
    assert_eq!(found(&report, "parity/add@states.wrong")["broken_facts"], json!(["`contains`"]));
    starts(&found(&report, "reg/reduce@states.wrong")["broken_facts"][0], "unsigned8 (low_");
    // The bound is right in its low bits alone.
    for rule in ["made/add@states.wrong", "untyped/add@states.wrong"] {
        let defect = found(&report, rule)["defect"].as_str().unwrap();
        assert!(defect.ends_with("which does not fit a signed number of 8 bits"), "{defect}");
    }
}

#[test]
#[ignore = "needs clang"]
fn fits_and_invariants_are_assumed_of_operands_and_demanded_of_results() {
    let (sandbox, manifest) = (sandbox_with("states"), "p/soundbits.toml");
    let prove = |rule: &str| sandbox.run(&format!("prove --project p -w 8 {rule}@states"));
    edit(&sandbox, "p/states.c", "{-top - 1, top}", "{-top - 1, top + 1}");
    prove("wide/add").exits(1).shows("broken `fits`");
    edit(&sandbox, manifest, "fits = true", "");
    prove("wide/add").exits(1).shows("past 8 bits. If none can, give its state `fits = true`");
    edit(&sandbox, manifest, "invariant =", "# invariant =");
    prove("sized/phi").exits(1).shows("broken unsigned (hi=");
}

#[test]
#[ignore = "needs clang"]
fn a_class_is_made_and_read_by_its_own_methods() {
    let report = check("class", 8, &[]);
    let unmet = found(&report, "interval/smin@class.wrong");
    assert_eq!([&unmet["source"], &unmet["machine_code"]], ["interval.cpp:29", "aborts"]);
    // The standard library gets no blame.
    starts(&found(&report, "interval/icmp-sle@class.wrong")["source"], "interval.cpp:");
    assert_eq!(
        report["projects"]["class"]["assumptions"][1],
        "the rules at p/soundbits.toml:26 take only `b.low() > 0`"
    );
}

#[test]
fn a_crate_is_proved_with_its_modules_and_its_private_items() {
    let report = check("crate", 5, &[]);
    let overflow = found(&report, "span/add@crate.wrong");
    assert_eq!([&overflow["source"], &overflow["machine_code"]], ["src/lib.rs:20", "aborts"]);
    assert!(overflow["defect"].as_str().unwrap().contains("Span::hasty_add"), "{overflow}");
    starts(&found(&report, "span/smax@crate.wrong")["source"], "src/order.rs:");
}

#[test]
#[ignore = "needs clang"]
fn one_manifest_serves_two_versions_of_a_tree_with_wide_registers() {
    let sandbox = sandbox_with("tree");
    let report = check_in(&sandbox, "p/glue", 5, &[]);
    assert_eq!(found(&report, "signed-reg/add@tree.wrong")["source"], "reg.c:7");
    assert_eq!(
        report["projects"]["tree"]["assumptions"][1],
        "the state signed-reg has unsigned(lo, hi); members of 16 bits; values that are extended by their sign"
    );
    edit(&sandbox, "p/src/reg.c", "reg_equal", "unrelated");
    assert_eq!(result(&check_in(&sandbox, "p/glue", 4, &[]), "reg/icmp-eq@tree.unknown")["width"], 16);
    edit(&sandbox, "p/src/ones.c", "- 1", "- 2");
    sandbox.run("prove --project p/glue reg/add").exits(1).shows("reg/add@tree refuted 8,16");
}

#[test]
fn a_method_of_a_crate_may_be_a_stub() {
    let sandbox = sandbox_with("crate");
    let stub = "[[stub]]\nfunctions = [\"Span::hasty_add\"]\nby = \"Span::add\"\n[[rule]]";
    edit(&sandbox, "p/soundbits.toml", "[[rule]]", stub);
    sandbox.run("prove --project p add@crate.wrong").exits(0).shows("stubs: Span::hasty_add is Span::add");
}

#[test]
#[ignore = "needs clang"]
fn stubs_are_listed() {
    let report = check("callees", 4, &[]);
    assert_eq!(report["projects"]["callees"]["stubs"], json!({"either": "plain_either", "trace": null}));
    let sandbox = sandbox_with("callees");
    sandbox.run("prove --project p xor").exits(0).shows("stubs: either is plain_either; trace does nothing");
    edit(&sandbox, "p/bits.c", "return a | b;", "return a & b;");
    sandbox.run("prove --project p xor").exits(1).shows("bits/xor@callees refuted");
}

#[test]
#[ignore = "needs clang"]
fn a_wrong_callee_proves_no_caller_by_its_contract() {
    let sandbox = sandbox_with("callees");
    let verdicts = |rules: &str, code| {
        column(&sandbox.run(&format!("prove --project p {rules} --json -")).exits(code).json(), "verdict")
    };
    assert_eq!(verdicts("add sub@callees", 0), ["proved"; 2]);
    // No sample has this operand, so only the solver can tell.
    let rare = "if (a.value == 0x5a && a.mask == 0x81 && b.value == 0x13 && b.mask == 0x24) return a;\nuint8_t least";
    edit(&sandbox, "p/bits.c", "uint8_t least", rare);
    assert_eq!(verdicts("sub@callees", 1), ["refuted"]);
    assert_eq!(verdicts("add sub@callees", 1), ["refuted"; 2]);
}

#[test]
#[ignore = "needs clang"]
fn a_contract_says_nothing_of_operands_that_it_does_not_take() {
    let sandbox = sandbox_with("callees");
    edit(&sandbox, "p/bits.c", "uint8_t least", "if (a.value == 0x5a && a.mask == 0x81) return a;\nuint8_t least");
    edit(&sandbox, "p/soundbits.toml", "contract =", "requires = \"a.mask != 0x81\"\ncontract =");
    let report = sandbox.run("prove --project p add sub@callees --json -").exits(1).json();
    assert_eq!(column(&report, "verdict"), ["proved", "refuted"]);
}

#[test]
#[ignore = "needs clang"]
fn arcs_beside_known_bits_are_decided_at_64_bits() {
    let report = check("arcs", 5, &[]);
    starts(&found(&report, "reg/or@arcs.wrong")["broken_facts"][0], "base-size (whole.");
}

#[test]
fn no_proof_is_vacuous() {
    for predicate in ["invariant = \"false\"", "contains = \"x > 255\""] {
        let sandbox = sandbox_with("crate");
        edit(&sandbox, "p/soundbits.toml", "facts =", &format!("{predicate}\nfacts ="));
        sandbox.run("prove --project p umax").refuses("no state span was found that holds 0");
    }
    for (old, new) in [
        ("widths =", "requires = \"a.lo > a.hi\"\nwidths ="),
        ("widths =", "only-if = \"icmp-ult(x, 0)\"\nwidths ="),
        ("[[rule]]", "[[operation]]\nname = \"umax\"\nvalue = \"udiv(x, and(y, 0))\"\n[[rule]]"),
    ] {
        let sandbox = sandbox_with("crate");
        edit(&sandbox, "p/soundbits.toml", old, new);
        sandbox.run("prove --project p umax").exits(3).shows("a pass would be vacuous");
    }
}

#[test]
fn an_answer_is_one_of_three() {
    let sandbox = sandbox_with("crate");
    edit(&sandbox, "p/soundbits.toml", "map_or(-1,", "map_or(2,");
    sandbox.run("prove --project p icmp-ult").exits(1).shows("ill-formed result: it answers 2");
}

#[test]
#[ignore = "needs clang"]
fn a_constant_may_be_told_by_counting_its_known_bits() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "#define KNOWN(it) (__builtin_popcountll(it.zero) + __builtin_popcountll(it.one))\n");
    let manifest = r#"
        name = "mine"
        sources = ["a.c"]
        state = [{ name = "known", facts = [{ zero-one = ["zero", "one"] }] }]
        [[rule]]
        operation = { icmp-eq = "64", "icmp-eq@wrong" = "63" }
        widths = 64
        code = "result = KNOWN(a) >= ${with} && KNOWN(b) == 64 ? a.one == b.one : -1;"
    "#;
    sandbox.write("soundbits.toml", manifest);
    check_in(&sandbox, ".", 2, &[]);
}

#[test]
#[ignore = "needs clang"]
fn float_classes_are_proved_in_every_denormal_mode() {
    let report = check("floats", 4, &[]);
    let flushed = found(&report, "classes/sqrt@floats.wrong");
    starts(&flushed["operands"][0], "output=ieee,input=preserve-sign");
    // The wrong mask is made in masks.h, which is a library.
    starts(&flushed["source"], "classes.c:");
    starts(&found(&report, "classes/fabs@floats.wrong")["broken_facts"][0], "sign (");
}
