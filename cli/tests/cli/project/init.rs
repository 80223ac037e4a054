//! `soundbits init`

use super::sandbox_with;
use crate::harness::{Sandbox, column};

#[test]
fn a_crate_is_proved_from_its_first_manifest() {
    let sandbox = sandbox_with("crate");
    sandbox.shell("cd p && rm soundbits.toml && soundbits init").exits(0).shows("wrote soundbits.toml");
    let report = sandbox.run("prove --project p --json -").exits(0).json();
    assert_eq!(column(&report, "rule"), ["span/add@p"]);
}

#[test]
fn the_state_may_be_in_a_header_and_behind_pointers() {
    let sandbox = Sandbox::new();
    sandbox.write("bits.h", "typedef struct { uint32_t zero, one; } known;");
    let functions = [
        "known known_and(known a, const known *b) {}",
        "static void known_or(known *a, const known *b) {}",
        "void known_xor(known *out, known a, known b) {}",
    ];
    sandbox.write("bits.c", functions.join("\n"));
    sandbox.run("init").exits(0);
    let manifest = sandbox.read("soundbits.toml");
    for line in [
        "sources = [\"bits.c\"]",
        "facts = [{ zero-one = [\"zero\", \"one\"] }]",
        "widths = [32]",
        "\"result = known_and(a, &b);\"",
        "\"known_or(&a, &b); result = a;\"",
        "\"known_xor(&result, a, b);\"",
    ] {
        assert!(manifest.contains(line), "no {line} in\n{manifest}");
    }
}

#[test]
fn it_needs_a_source_and_replaces_no_manifest() {
    Sandbox::new().run("init").refuses("there is no source in C, C++ or Rust");
    let sandbox = sandbox_with("crate");
    let before = sandbox.read("p/soundbits.toml");
    sandbox.shell("cd p && soundbits init").refuses("there is a soundbits.toml here already");
    assert_eq!(sandbox.read("p/soundbits.toml"), before);
}
