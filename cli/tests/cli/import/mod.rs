//! Rules that are imported from LLVM IR. Their sources are in `cli/tests/import`.

mod clang;
mod commands;
mod compiled;
mod ordinary;
mod rust;

use std::fs;
use std::process::Command;

use crate::harness::{Sandbox, column};

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/import");

/// The build that the manual recommends.
const CHECKED: &str =
    "-O1 -Xclang -disable-llvm-passes -fsanitize=shift,signed-integer-overflow,bool -fsanitize-trap=all";

fn clang_command() -> String {
    std::env::var("SOUNDBITS_TEST_CLANG").expect("make sets it")
}

/// Proves a function. The `outcome` is `proved`, or a class, a colon and some of what is said. A class is `unsound`,
/// that of a defect, `undecided` or `refused`. A counterexample must replay.
#[track_caller]
fn check(sandbox: &Sandbox, arguments: &str, outcome: &str) {
    let run = sandbox.run(&format!("prove --no-cache --json - {arguments}"));
    let (class, words) = outcome.split_once(": ").unwrap_or((outcome, ""));
    match class {
        "proved" => assert_eq!(column(&run.exits(0).json(), "verdict"), ["proved"]),
        "refused" => assert!(run.exits(2).says(words).json()["refused"][0]["reason"].is_string()),
        "undecided" => drop(run.exits(3).shows(words)),
        _ => {
            let found = column(&run.exits(1).shows(words).json(), "counterexample").remove(0);
            let defect = found["defect"].as_str().unwrap_or("unsound");
            assert!(defect.starts_with(class), "{arguments}: {defect}");
            sandbox.shell(found["replay"].as_str().unwrap()).exits(1).says(defect);
        }
    }
}

/// Compiles `NAME.rs` to `NAME.bc`.
fn rustc(sandbox: &Sandbox, name: &str, options: &str) {
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--crate-type=lib", "--emit=llvm-bc", "-o"]).arg(sandbox.path(format!("{name}.bc")));
    assert!(rustc.args(options.split(' ')).arg(format!("{SOURCES}/{name}.rs")).status().unwrap().success());
}

/// Checks each function that follows a line `; ARGUMENTS => OUTCOME`.
fn check_each_function(name: &str) {
    let (sandbox, file) = (Sandbox::new(), format!("{SOURCES}/{name}"));
    let text = fs::read_to_string(&file).unwrap();
    let cases = regex::Regex::new(r"(?m)^; (--.*) => (.*)\ndefine .*@(\w+)\(").unwrap();
    for (_, [arguments, outcome, function]) in cases.captures_iter(&text).map(|case| case.extract()) {
        check(&sandbox, &format!("--ir {file} --layout value-mask --function {function} {arguments}"), outcome);
    }
    assert_eq!(cases.find_iter(&text).count(), text.matches("\n; --").count());
}

#[test]
fn each_construct_means_what_llvm_says_or_is_refused() {
    check_each_function("semantics.ll");
}

#[test]
fn each_attribute_and_each_kind_of_metadata_is_modelled_or_refused() {
    check_each_function("markers.ll");
}
