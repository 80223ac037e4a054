//! What one run leaves for the next: reports, baselines and the cache.

use super::{edit, result, sandbox_with};
use crate::harness::{Sandbox, column};

#[test]
#[ignore = "needs clang"]
fn a_refused_rule_fails_the_run_and_stays_in_the_report() {
    let sandbox = sandbox_with("callees");
    edit(&sandbox, "p/soundbits.toml", "{ functions = [\"trace\"] }, ", "");
    for (rules, proved) in [("add xor", 1), ("xor", 0)] {
        let report = sandbox.run(&format!("prove --project p {rules} --json -")).exits(2).json();
        assert_eq!(column(&report, "verdict"), vec!["proved"; proved]);
        assert_eq!(report["refused"][0]["rule"], "bits/xor@callees");
        assert!(report["refused"][0]["reason"].as_str().unwrap().contains("a call of trace, which has no body"));
    }
}

#[test]
fn a_rule_that_leaves_the_manifest_fails_its_baseline() {
    let (sandbox, prove) = (sandbox_with("crate"), "prove --project p '*@crate'");
    sandbox.run(&format!("{prove} --json old.json")).exits(0);
    sandbox.run(&format!("{prove} --baseline old.json")).exits(0);
    edit(&sandbox, "p/soundbits.toml", "umax =", "# umax =");
    sandbox.run(&format!("{prove} --baseline old.json")).exits(1).shows("span/umax@crate");
    sandbox.run(&format!("{prove} --baseline old.json --accept-missing umax")).exits(0);
    sandbox.run("prove --project p add@crate --baseline old.json").exits(0);
}

#[test]
fn a_loss_of_precision_fails_its_baseline() {
    let (sandbox, measure) = (sandbox_with("crate"), "precision --project p umax --samples 20");
    sandbox.run(&format!("{measure} --json old.json")).exits(0);
    sandbox.run(&format!("{measure} --baseline old.json")).exits(0);
    edit(&sandbox, "p/src/order.rs", "a.lo.max(b.lo)", "0");
    sandbox.run(&format!("{measure} --baseline old.json")).exits(1).shows("span/umax@crate");
}

#[test]
#[ignore = "needs clang"]
fn after_an_edit_of_a_header_just_what_it_changes_is_proved_again() {
    let sandbox = sandbox_with("claims");
    let prove = |code| sandbox.run("prove --project p add phi@claims --cache-dir cache --json -").exits(code).json();
    assert_eq!(prove(0)["timings"]["cache_hits"], 0);
    assert_eq!(prove(0)["timings"]["cache_hits"], 2);
    edit(&sandbox, "p/span.h", "a > b ? a : b", "a > b ? b : a");
    let report = prove(1);
    assert_eq!(report["timings"]["cache_hits"], 1);
    assert_eq!(result(&report, "span/phi@claims")["verdict"], "refuted");
}

#[test]
#[ignore = "needs clang"]
fn an_edit_of_a_file_of_flags_is_seen() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "static int widened(char byte) { return byte; }\n");
    let manifest = r#"
        name = "mine"
        sources = ["a.c"]
        flags = ["@flags"]
        state = [{ name = "span", facts = [{ unsigned = ["lo", "hi"] }] }]
        rule = [{ operation = "reduce", widths = 8, code = "result = a; if (widened(a.hi) < 0) result.hi = 127;" }]
    "#;
    sandbox.write("soundbits.toml", manifest);
    for (flag, status) in [("-funsigned-char", 0), ("-fsigned-char", 1)] {
        sandbox.write("flags", flag);
        sandbox.run("prove --project . --cache-dir cache").exits(status);
    }
}

#[test]
#[ignore = "needs clang"]
fn so_is_an_edit_of_a_file_that_a_flag_names() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "static int doubled(int word) { return word << 1; }\n");
    let manifest = r#"
        name = "mine"
        sources = ["a.c"]
        flags = ["-fsanitize-ignorelist=unchecked"]
        state = [{ name = "span", facts = [{ signed = ["lo", "hi"] }] }]
        rule = [{ operation = "reduce", widths = 8, code = "doubled(a.lo); result = a;" }]
    "#;
    sandbox.write("soundbits.toml", manifest);
    for (unchecked, status) in [("fun:doubled\n", 0), ("", 1)] {
        sandbox.write("unchecked", unchecked);
        sandbox.run("prove --project . --cache-dir cache").exits(status);
    }
}

#[test]
fn an_edit_of_a_module_is_seen() {
    let sandbox = sandbox_with("crate");
    sandbox.run("prove --project p umax").exits(0);
    edit(&sandbox, "p/src/order.rs", "a.hi.max(b.hi)", "a.hi.min(b.hi)");
    sandbox.run("prove --project p umax").exits(1).shows("src/order.rs:");
}

#[test]
#[ignore = "needs clang"]
fn nothing_is_written_in_the_tree() {
    for project in ["claims", "class", "crate"] {
        let sandbox = sandbox_with(project);
        let tree = || sandbox.shell("find p | sort; find p -type f -exec cksum {} + | sort").exits(0).stdout;
        let before = tree();
        for cache in ["--no-cache", "--cache-dir ../cache"] {
            sandbox.shell(&format!("cd p && soundbits list --project . {cache}")).exits(0);
        }
        assert_eq!(tree(), before);
    }
}

#[test]
fn a_report_cannot_replace_the_manifest() {
    let sandbox = sandbox_with("crate");
    let before = sandbox.read("p/soundbits.toml");
    sandbox.run("prove --project p --json p/soundbits.toml").refuses("soundbits.toml");
    assert_eq!(sandbox.read("p/soundbits.toml"), before);
}
