//! What rustc leaves of a function's name and types.

use super::{check, rustc};
use crate::harness::Sandbox;

#[test]
fn no_wrong_rule_is_proved_in_place_of_another() {
    let sandbox = Sandbox::new();
    for (options, left_out, tailored) in [
        ("-g", "ill-formed", "unsound"),
        ("-g -O", "refused: the file defines traps::reference::and", "refused: fitted it to its callers"),
    ] {
        rustc(&sandbox, "traps", options);
        for (call, outcome) in [
            ("and --as and", left_out),
            ("reference::and --as and", "proved"),
            ("shl --as shl", tailored),
            ("flagged --as and", "refused: has 3 fields"),
            ("arrays --as and", "ill-formed"),
            ("always_equal --as icmp-eq", "unsound"),
            ("choice --as select", "proved"),
        ] {
            check(&sandbox, &format!("--ir traps.bc --layout zero-one --function {call}"), outcome);
        }
    }
    rustc(&sandbox, "traps", "-O");
    let call = "--ir traps.bc --layout zero-one --function";
    check(&sandbox, &format!("{call} reference::and --as and"), "refused: Compile it with -g");
    check(&sandbox, &format!("{call} shl --as shl --signature 'pair64, u64 -> pair64'"), "refused: fitted it");
}

#[test]
fn a_name_is_a_path_in_the_source_whatever_the_symbol() {
    let (sandbox, call) = (Sandbox::new(), "--ir names.bc --layout zero-one --function");
    for mangling in ["", " -Csymbol-mangling-version=v0"] {
        rustc(&sandbox, "names", &format!("-g -O{mangling}"));
        for (function, outcome) in [
            ("and --as and", "refused: the file defines names::reference::and."),
            ("reference::and --as and", "proved"),
            ("@and --as and", "proved"),
            ("xor --as xor", "refused: the file defines names::anything."),
            ("anything --as xor", "proved"),
            ("Bits::or --as or", "proved"),
            ("'<names::Bits>::or' --as or", "proved"),
        ] {
            check(&sandbox, &format!("{call} {function}"), outcome);
        }
    }
    let run = sandbox.run(&format!("prove {call} @and --as and")).shows("names.bc: names::reference::and at ");
    run.shows("names.rs:13, called as (Bits {zero: .__0, one: .__1} of i8, ");

    rustc(&sandbox, "names", "-O");
    let rest = "--as and --signature 'pair8, pair8 -> pair8'";
    check(&sandbox, &format!("{call} and {rest}"), "refused: the file defines @and.");
    check(&sandbox, &format!("{call} @and {rest}"), "proved");
}
