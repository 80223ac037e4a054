//! What `compare --against` tells the reviewer of a patch.

use serde_json::json;

use super::edit;
use crate::harness::{Run, Sandbox};

const MANIFEST: &str = r#"
    name = "mine"
    sources = ["lib.rs"]

    [[state]]
    name = "bits"
    type = "Bits"
    facts = [{ zero-one = ["zero", "one"] }]
    fits = true

    [[rule]]
    operation = { and = "and", or = "or" }
    widths = "1-64"
    code = "result = ${with}(a, b);"
"#;

const CODE: &str = "
    pub struct Bits { zero: u64, one: u64 }
    fn and(a: Bits, b: Bits) -> Bits { Bits { zero: a.zero | b.zero, one: a.one & b.one } }
    fn or(a: Bits, b: Bits) -> Bits { Bits { zero: a.zero & b.zero, one: a.one | b.one } }
";

/// With the code in `new`, and in `old` with the zeros of `and` replaced.
fn before(zeros: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.shell("mkdir new").exits(0);
    sandbox.write("new/soundbits.toml", MANIFEST);
    sandbox.write("new/lib.rs", CODE);
    sandbox.shell("cp -R new old").exits(0);
    edit(&sandbox, "old/lib.rs", "a.zero | b.zero", zeros);
    sandbox
}

#[test]
fn each_question_is_answered_for_each_rule_that_changed() {
    let comment = before("a.zero").run("compare --project new --against old --samples 20 --markdown -").exits(0);
    comment
        .shows("### ✅ `bits/and@mine`")
        .shows("| sound | proved at width 1-8,16,32,64 |")
        .shows("| never worse | proved at width 1-8,16,32,64 |")
        .shows("| real operands | better in ")
        .shows("ns now, at width 64 |")
        .shows("unchanged: 1 rule at width 1-8,16,32,64");
}

#[test]
fn the_counts_are_those_of_all_operands_and_of_the_harvest() {
    let sandbox = before("a.zero");
    let mut harvest = serde_json::from_str::<serde_json::Value>(soundbits_corpus::HARVEST).unwrap();
    harvest["results"] = json!([
        {"rule": "known-bits/and", "width": 1, "operands": ["?", "0"], "count": 7},
        {"rule": "known-bits/and", "width": 1, "operands": ["?", "1"], "count": 3},
    ]);
    sandbox.write("harvest.json", harvest.to_string());
    // The old rule misses the zero of `1 & 0` and of `? & 0`.
    sandbox
        .run("compare --project new --against old --widths 1 --harvest harvest.json")
        .exits(0)
        .shows("all operands better in 2, worse in 0, of 9 cases, at width 1 missed there 2 bits before, 0 now")
        .shows("real operands better in 7, worse in 0, of 10 calls missed there 7 bits before, 0 now");
}

#[test]
fn a_patch_may_mend_an_unsound_rule_and_may_not_make_one() {
    let sandbox = before("a.zero | b.one");
    let compare = |versions: &str| sandbox.run(&format!("compare {versions} --widths 2,64 --samples 20"));
    compare("--project new --against old")
        .exits(0)
        .shows("sound proved at width 2,64 sound before refuted at width 2,64");
    compare("--project old --against new").exits(1).shows("sound refuted at width 2,64");
}

/// Compares a project of C with a copy in which `old` is `new`.
fn patched(code: &str, rule: &str, [old, new]: [&str; 2]) -> Run {
    let sandbox = Sandbox::new();
    let state = "name = 'span'\nfacts = [{ unsigned = ['lo', 'hi'] }]";
    sandbox.shell("mkdir old").exits(0);
    sandbox.write(
        "old/soundbits.toml",
        format!("name = 'mine'\nsources = ['a.c']\n[[state]]\n{state}\n[[rule]]\nwidths = 16\n{rule}"),
    );
    sandbox.write("old/a.c", code);
    sandbox.shell("cp -R old new").exits(0);
    edit(&sandbox, "new/a.c", old, new);
    sandbox.run("compare --project new --against old --samples 20")
}

#[test]
#[ignore = "needs clang"]
fn no_change_passes_for_none() {
    let reduce = "operation = 'reduce'\ncode = 'result = a; result.lo = least(a.lo);'";
    patched("int least(int); // 1", reduce, ["1", "2"]).exits(2).says("which has no body");
    let climbs = "int least(int lo) { int n = 0; while (n < lo && n < 1000) n++; return n; }";
    patched(climbs, reduce, ["1000", "300"]).exits(3).shows("is not proved sound");
    let table = "const char zeros[4] __attribute__((aligned(4))) = {0};
        int read(const int *word) { return *word; }
        int least(int lo) { return read((const int *)zeros); }";
    patched(table, reduce, ["aligned(4)", "aligned(1)"]).exits(1).shows("unsound");
    let subsumes = "operation = 'subsumes'\ncode = 'result = has();'";
    patched("int has(void) { return 0; }", subsumes, ["0", "1"]).exits(2).says("gives no fact that can be compared");
}
