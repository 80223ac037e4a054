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
