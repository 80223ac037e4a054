//! A project that cannot be loaded exits 2, and says where and why.

use super::{edit, sandbox_with};
use crate::harness::{Sandbox, run};

const MANIFEST: &str = "p/soundbits.toml";

/// Each case is a text of the manifest, what takes its place, and the message from the line's number on.
#[track_caller]
fn check_each(project: &str, cases: &[(&str, &str, &str)]) {
    for (old, new, message) in cases {
        let sandbox = sandbox_with(project);
        edit(&sandbox, MANIFEST, old, new);
        sandbox.run("prove --project p").refuses(&format!("{MANIFEST}:{message}"));
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    check_each(
        "crate",
        &[
            ("name = \"crate\"", "", "1: missing field `name`"),
            ("\"crate\"", "\"a crate\"", "1: \"a crate\" is no name"),
            ("lib.rs", "gone.rs", "2: there is no file"),
            ("lib.rs", "lib.py", "2: the sources are files of C and C++, or the root of one Rust crate"),
            ("sources", "root = \"nowhere\"\nsources", "2: cannot find"),
            ("sources", "flags = [\"--emit=obj\"]\nsources", "2: leave out --emit=obj"),
            ("name = \"span\"", "name = span", "5: "),
            ("\"span\"", "\"constant\"", "5: the name constant is taken"),
            ("facts", "# facts", "5: the state span says nothing"),
            (
                "facts",
                "make = \"lo\"\ngetters = { lo = \"1\" }\nfacts",
                "5: the state span needs a getter for each of lo, hi",
            ),
            ("unsigned", "unsinged", "7: \"unsinged\" is no kind of fact: did you mean \"unsigned\"?"),
            (", \"hi\"", "", "7: `unsigned` takes a field for each of: least, greatest"),
            ("unsigned", "signed", "7: at width 8, lo is unsigned"),
            ("\"hi\"", "\"top\"", "7: error[E0609]: no field `top`"),
            ("facts", "invariant = \"9 / state.lo > 0\"\nfacts", "7: the invariant cannot be used: for lo=0"),
            ("widths", "width", "10: unknown field `width`"),
            ("= 8", "= 65", "10: 65 is not a width from 1 to 64"),
            ("= 8", "= \"8-4\"", "10: the range 8-4 runs backwards"),
            ("widths", "state = \"spam\"\nwidths", "10: there is no state \"spam\": did you mean \"span\"?"),
            ("widths", "operands = [\"span\"]\nwidths", "10: add takes 2 operands"),
            ("widths", "refines = [\"a\"]\nwidths", "10: `refines` is for an operation such as assume-ult"),
            ("widths", "only-if = \"add(x, y)\"\nwidths", "10: a condition is a truth value"),
            ("widths", "from = 4\nwidths", "10: add is no cast"),
            ("a.add(b)", "a.plus(b)", "11: error[E0599]: no method named `plus`"),
            ("umax =", "join =", "12: there is no operation \"join\": it is called \"phi\""),
        ],
    );
}

#[test]
#[ignore = "needs clang"]
fn so_is_a_mistake_in_a_project_of_c() {
    let flags = |flags: &str| format!("flags = [{flags}]\nstub =");
    check_each(
        "callees",
        &[
            ("stub =", &flags("\"-MD\""), "3: leave out -MD: soundbits chooses what the compiler writes"),
            ("stub =", &flags("\"-o\", \"bits.c\""), "3: leave out -o:"),
            ("stub =", &flags("\"-m32\""), "3: leave out -m32: the code is run on this machine"),
            ("stub =", &flags("\"-target\", \"bpf\""), "3: leave out -target:"),
            ("\"trace\"", "\"track\"", "3: error: use of undeclared identifier 'track'"),
            ("\"plain_either\"", "\"bits_add\"", "3: either cannot be replaced"),
            ("= \"bits_add\"", "= \"plain_either\"", "13: plain_either has no contract here"),
            ("bits_add(a, b)", "${with}(a, b)", "14: ${with} needs `operation` to be a table"),
            ("{ sub =", "{ add =", "17: bits/add@callees is given twice at width 8"),
        ],
    );
}

#[test]
fn a_folder_needs_a_manifest() {
    run("prove --project .").refuses("`soundbits init` writes one");
}

#[test]
fn a_missing_compiler_comes_with_advice() {
    let prove = |sandbox: Sandbox, setting: &str| sandbox.shell(&format!("{setting} soundbits prove --project p"));
    prove(sandbox_with("crate"), "RUSTC=./gone").refuses("the project needs ./gone, which cannot be run: install Rust");
    prove(sandbox_with("claims"), "SOUNDBITS_CLANG=./gone").refuses("`apt install clang-");
    let sandbox = sandbox_with("claims");
    sandbox.shell("printf '#!/bin/sh\\necho gcc 12' > p/cc && chmod +x p/cc").exits(0);
    prove(sandbox, "SOUNDBITS_CLANG=$PWD/p/cc").refuses("is gcc 12: install it");
}

#[test]
fn a_manifest_may_be_saved_on_windows() {
    let sandbox = sandbox_with("crate");
    sandbox.write(MANIFEST, format!("\u{feff}{}", sandbox.read(MANIFEST).replace('\n', "\r\n")));
    sandbox.run("list --project p umax").exits(0).shows("p/soundbits.toml:11");
}
