//! The proof cache can save time, and can do nothing else.

use std::fs;
use std::path::PathBuf;

use crate::harness::{Sandbox, column, run};

const PROVE: &str = "prove add sub --widths 1-3 --json -";

/// All six checks are proved, and this many come from the cache.
#[track_caller]
fn hits(sandbox: &Sandbox, environment: &str, options: &str) -> u64 {
    let report =
        sandbox.shell(&format!("unset SOUNDBITS_CACHE_DIR; {environment} soundbits {PROVE} {options}")).exits(0).json();
    assert_eq!(column(&report, "verdict"), ["proved"; 6]);
    report["timings"]["cache_hits"].as_u64().unwrap()
}

fn cache_file(sandbox: &Sandbox) -> PathBuf {
    fs::read_dir(sandbox.path("proofs")).unwrap().next().unwrap().unwrap().path()
}

#[test]
fn each_choice_of_folder_has_its_own_proofs() {
    let sandbox = Sandbox::new();
    let cold = hits(&sandbox, "", "--no-cache");
    assert!(cold < 6 && fs::read_dir(sandbox.path("")).unwrap().next().is_none());
    for (environment, options) in [("", ""), ("SOUNDBITS_CACHE_DIR=a", ""), ("SOUNDBITS_CACHE_DIR=a", "--cache-dir b")]
    {
        assert!(hits(&sandbox, environment, options) < 6);
        assert_eq!(hits(&sandbox, environment, options), 6);
    }
    assert_eq!(hits(&sandbox, "SOUNDBITS_CACHE_DIR=", ""), 6);
    assert!(hits(&sandbox, "", "--no-cache") < 6);
}

#[test]
fn a_damaged_cache_changes_no_verdict() {
    let sandbox = Sandbox::new();
    hits(&sandbox, "", "--cache-dir proofs");
    let intact = fs::read(cache_file(&sandbox)).unwrap();
    let scrambled: Vec<u8> = intact.iter().rev().copied().collect();
    for damaged in [&intact[..40], &scrambled, &[0xff; 999], &[]] {
        fs::write(cache_file(&sandbox), damaged).unwrap();
        assert!(hits(&sandbox, "", "--cache-dir proofs") < 6);
        assert_eq!(hits(&sandbox, "", "--cache-dir proofs"), 6);
        sandbox.run("prove add --widths 32 --budget 1 --cache-dir proofs").exits(3);
    }
    let file = cache_file(&sandbox);
    fs::remove_file(&file).and_then(|()| fs::create_dir(&file)).unwrap();
    assert!(hits(&sandbox, "", "--cache-dir proofs") < 6);
}

#[test]
fn two_runs_at_once_agree_and_keep_their_proofs() {
    let sandbox = Sandbox::new();
    let prove = || sandbox.run(&format!("{PROVE} --cache-dir proofs")).exits(0);
    let [first, second] =
        std::thread::scope(|scope| [(); 2].map(|()| scope.spawn(prove)).map(|run| run.join().unwrap()));
    assert_eq!(first.json_without_timings(), second.json_without_timings());
    assert_eq!(hits(&sandbox, "", "--cache-dir proofs"), 6);
}

#[test]
fn an_unusable_folder_costs_only_time() {
    let unusable = Sandbox::new().shell("SOUNDBITS_CACHE_DIR= HOME=/dev/null soundbits prove and --widths 1");
    unusable.exits(0).says("warning: going on without a proof cache");
    for command in ["prove and --widths 1", "precision and --widths 1", "compare and and --widths 1"] {
        run(&format!("{command} --cache-dir /dev/null/proofs"))
            .exits(0)
            .says("without a proof cache: /dev/null/proofs");
    }
}
