//! `--peer`

use crate::harness::{PROGRAM, Sandbox, column};

const PEER: &str = "--peer 'my toy.so'";

fn with_peer() -> Sandbox {
    let (sandbox, root) = (Sandbox::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    sandbox.shell(&format!("cc -shared -fPIC -I'{root}/peers' '{root}/cli/tests/cli/peer.c' -o 'my toy.so'")).exits(0);
    sandbox
}

#[test]
fn a_peer_is_tested_and_never_proved() {
    let sandbox = with_peer();
    let tested = sandbox.run(&format!("prove {PEER} and@toy --widths 1-3")).exits(3);
    assert!(!tested.shows("1 rule tested").shows("peer toy (0.3)").stdout.contains("proved"));
    let report = sandbox.run(&format!("prove {PEER} and and@toy --widths 2 --json -")).exits(3).json();
    assert_eq!(column(&report, "verdict"), ["proved", "tested"]);
    assert_eq!(report["peers"]["toy"], "0.3");
    sandbox.run(&format!("precision {PEER} and@toy --widths 4")).exits(0).shows("6,561 100.00%");
}

#[test]
fn a_peer_with_no_wide_function_ends_at_64_bits() {
    let report = with_peer().run(&format!("prove {PEER} and@toy --widths 64-65 --json -")).exits(3).json();
    assert_eq!(column(&report, "width"), [64]);
}

#[test]
fn a_peer_is_selected_only_by_its_variant() {
    let sandbox = with_peer();
    let unselected = sandbox.run(&format!("list {PEER}")).says("no rule of the peer toy is selected");
    assert!(!unselected.stdout.contains("@toy"));
    let report = sandbox.run(&format!("list {PEER} '*@toy' --json -")).json();
    assert_eq!(column(&report, "rule"), ["known-bits/and@toy", "known-bits/or@toy"]);
}

#[test]
fn a_wrong_peer_is_refuted_by_a_command_that_works_in_a_shell() {
    let sandbox = with_peer();
    let report = sandbox.run(&format!("prove {PEER} or@toy --widths 2 --json -")).exits(1).json();
    let replay = report["results"][0]["counterexample"]["replay"].as_str().unwrap();
    sandbox.shell(replay).exits(1).says("unsound: known-bits/or@toy on");
}

#[test]
fn a_peer_that_breaks_the_interface_is_bad_input() {
    let sandbox = with_peer();
    for command in ["prove and@toy --widths 7", "eval and@toy 0000000 0000000"] {
        sandbox.run(&format!("{command} {PEER}")).exits(2).says("set bits above the 7-bit result");
    }
    sandbox.run("list --peer absent.so").refuses("the peer absent.so cannot be loaded");
}

#[test]
fn results_of_two_builds_of_a_peer_do_not_merge() {
    let (sandbox, header) = (with_peer(), concat!(env!("CARGO_MANIFEST_DIR"), "/../peers"));
    let measure = |part: &str| sandbox.run(&format!("precision {PEER} and@toy {part}")).exits(0);
    measure("--widths 1-2 --shard 1/2 --json first");
    measure("--widths 1 --json low");
    sandbox.write("peer.c", include_str!("peer.c").replace("width == 7", "width == 9"));
    sandbox.shell(&format!("cc -shared -fPIC -I'{header}' peer.c -o 'my toy.so'")).exits(0);
    measure("--widths 1-2 --shard 2/2 --json second");
    measure("--widths 2 --json high");
    sandbox.run("report first second").refuses("they differ in the rules or their code");
    sandbox.run("report low high --json -").refuses("they differ in the code of a rule");
}

#[test]
fn without_the_llvm_peer_the_message_says_what_to_run() {
    Sandbox::new().shell(&format!("cp '{PROGRAM}' alone; ./alone prove mul@llvm")).refuses("run `make llvm-peer`");
}

#[test]
fn a_peer_past_a_limit_is_refused() {
    let (sandbox, header) = (Sandbox::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/../peers"));
    let long_version = format!("\"{}\"", "1".repeat(129));
    for (usual, edited, cause) in [("rules, 2", "rules, 4097", "4096 rules"), ("\"0.3\"", &long_version, "128 bytes")] {
        sandbox.write("peer.c", include_str!("peer.c").replace(usual, edited));
        let script = format!("cc -shared -fPIC -I'{header}' peer.c -o toy.so && soundbits list --peer toy.so");
        sandbox.shell(&script).refuses(&format!("has more than {cause}"));
    }
}
