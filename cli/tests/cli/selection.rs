//! Names, globs and widths.

use soundbits::Rule;

use crate::harness::{column, run};

fn listed(selection: &str) -> Vec<String> {
    let names = column(&run(&format!("list {selection} --json -")).exits(0).json(), "rule");
    names.iter().map(|name| name.as_str().unwrap().trim_start_matches("known-bits/").into()).collect()
}

#[test]
fn core_is_the_sixteen_default_rules() {
    assert_eq!(listed("core").join(" "), "add and ashr lshr mul or phi select sext shl srem sub trunc urem xor zext");
}

#[test]
fn no_selection_is_every_shipped_rule() {
    assert_eq!(listed("").len(), Rule::shipped().len());
    assert_eq!(listed("'*/*'"), listed(""));
    assert_eq!(listed("known-bits").len(), Rule::known_bits().len());
    assert_eq!(listed("'*'"), listed("known-bits"));
}

#[test]
fn names_have_several_spellings_and_count_once() {
    assert_eq!(listed("add known-bits/add 'k*/add'"), ["add"]);
    assert_eq!(listed("add.nuw.nsw add.nsw.nuw"), ["add.nsw.nuw"]);
    assert_eq!(listed("mul@fast"), ["mul@fast"]);
    assert_eq!(listed("'add.*'"), ["add.nsw", "add.nsw.nuw", "add.nuw"]);
    assert_eq!(listed("'?rem@f*'"), ["srem@fast", "urem@fast"]);
}

#[test]
fn a_listing_says_where_a_rule_is() {
    run("list zext")
        .exits(0)
        .shows("known-bits/zext (from) -> w, for from < w (known-bits) -> known-bits transfer/src/known_bits/cast.rs:");
}

#[test]
fn a_misspelt_name_gets_a_suggestion() {
    for (written, meant) in [("addd", "add"), ("mlu", "mul"), ("ADD", "add"), ("mul@fsat", "mul@fast"), ("cor", "core")]
    {
        run(&format!("prove {written}")).refuses(&format!("did you mean {meant:?}?"));
    }
    run("precision known_bits/sub").refuses("did you mean \"known-bits/sub\"?");
    run("eval uadd_sat 1 1").refuses("did you mean \"uadd-sat\"?");
}

#[test]
fn a_selection_of_nothing_refuses() {
    run("prove add 'frobnicate*'").refuses("no rule matches \"frobnicate*\": `soundbits list`");
    run("prove ''").refuses("no rule matches");
    run("prove 'add['").refuses("not a valid glob");
    run(&format!("prove {}", "a".repeat(10_000))).refuses("at most 200 characters");
    run("prove bswap --widths 1-8").refuses("bswap does not exist at width 1-8");
    run("precision zext --widths 1").refuses("zext does not exist at width 1");
}

#[test]
fn a_named_rule_that_is_left_out_gets_a_warning() {
    run("prove bswap and --widths 2").exits(0).says("warning: known-bits/bswap does not exist at width 2");
}

#[test]
fn bad_numbers_are_refused() {
    for (widths, cause) in [("0", "\"0\""), ("1-129", "\"129\""), ("1,,2", "\"\""), ("4-", "\"\""), ("w", "\"w\"")] {
        run(&format!("prove add --widths {widths}")).refuses(&format!("{cause} is not a width from 1 to 128"));
    }
    run("prove add --widths 8-1").refuses("runs backwards");
    run("prove add --jobs 0").refuses("--jobs");
    run("prove add --budget 0").refuses("--budget");
    run("precision add --samples 0").refuses("not a number of samples");
    run("precision add --sampler fair").refuses("uniform");
}
