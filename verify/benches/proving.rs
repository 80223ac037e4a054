//! Times the prover beside its peers, in one run, and prints a Markdown table.
//!
//! The peer is Z3 with its default settings, on one whole query for each rule and width: the same
//! rule's obligation, with no contract and no lemma. Words given as arguments select rows by name.

use std::thread::available_parallelism;
use std::time::Instant;

use cpu_time::ProcessTime;
use soundbits_domain::{KnownBits, Word};
use soundbits_kernel::term::{Formula, scope};
use soundbits_kernel::{Cache, Method, Query};
use soundbits_transfer::Shape;
use soundbits_transfer::known_bits::add::add;
use soundbits_verify::Rule;
use soundbits_verify::prove::{Obligation, Property};
use soundbits_verify::prove::{Options, Verdict, prove};
use z3::{Config, Params, SatResult, Solver};

const SUMS_AND_SHIFTS: [&str; 5] = ["add", "sub", "shl", "lshr", "ashr"];
const FAST: [&str; 3] = ["mul@fast", "urem@fast", "srem@fast"];
/// A whole query is stopped after this long, and the peer's time is then a lower bound.
const PATIENCE_MILLISECONDS: u32 = 30_000;
/// So is a row whose queries have taken this long together.
const PATIENCE_SECONDS_IN_ALL: f64 = 60.0;

fn rules(names: &[&str]) -> Vec<Rule> {
    let all = Rule::known_bits();
    names.iter().map(|name| all.iter().find(|it| it.name == format!("known-bits/{name}")).unwrap().clone()).collect()
}

/// The processor seconds and the elapsed seconds for proving `rules` at every width.
fn ours(rules: &[Rule], jobs: usize, cache: Cache) -> (f64, f64) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build().unwrap();
    let (widths, processor, elapsed) = (Vec::from_iter(1..=64), ProcessTime::now(), Instant::now());
    let findings = pool.install(|| prove(rules, &widths, cache, &Options::default(), &|_| ())).unwrap();
    assert!(findings.iter().all(|finding| finding.verdict == Verdict::Proved));
    (processor.elapsed().as_secs_f64(), elapsed.elapsed().as_secs_f64())
}

/// The processor seconds for the whole queries up to `widest`, and whether all of them ended.
fn whole(rules: &[Rule], widest: u32) -> (f64, bool) {
    let (mut seconds, mut has_ended) = (0.0, true);
    for (rule, width) in itertools::iproduct!(rules, 1..=widest) {
        if seconds > PATIENCE_SECONDS_IN_ALL {
            return (seconds, false);
        }
        let negation =
            scope(|| Formula::of(!Obligation::of(rule, Property::Sound, Shape::of(width)).unwrap().statement()));
        let (query, started) = (Query::new(&negation, Method::BitBlast), ProcessTime::now());
        let answer = z3::with_z3_config(&Config::new(), || {
            let (solver, mut limit) = (Solver::new(), Params::new());
            limit.set_u32("timeout", PATIENCE_MILLISECONDS);
            solver.set_params(&limit);
            solver.from_string(query.script());
            solver.check()
        });
        assert_ne!(answer, SatResult::Sat);
        seconds += started.elapsed().as_secs_f64();
        has_ended &= answer == SatResult::Unsat;
    }
    (seconds, has_ended)
}

fn against_whole(what: &str, names: &[&str], peer: &str, (theirs, has_ended): (f64, bool)) {
    let (ours, bound) = (ours(&rules(names), 1, Cache::in_memory()).0, if has_ended { "" } else { "over " });
    println!("| {what}, one core | {ours:.1} s | {peer} | {bound}{theirs:.1} s | {bound}{:.1}x |", theirs / ours);
}

fn swapped<W: Word>(operands: &[KnownBits<W>], _: u32) -> KnownBits<W> {
    add(operands[1], operands[0])
}

/// Filling the cache for every rule takes minutes, so this uses the one in `SOUNDBITS_CACHE_DIR`.
fn after_an_edit(cores: usize) {
    let Some(filled) = std::env::var_os("SOUNDBITS_CACHE_DIR") else {
        return println!("| the gate after editing `add` | not timed: set `SOUNDBITS_CACHE_DIR` | | | |");
    };
    let (mut gate, copy) = (Rule::shipped(), tempfile::tempdir().unwrap());
    ours(&gate, cores, Cache::open(filled.as_ref()).unwrap());
    for file in std::fs::read_dir(filled).unwrap().map(|entry| entry.unwrap().path()).filter(|it| it.is_file()) {
        std::fs::copy(&file, copy.path().join(file.file_name().unwrap())).unwrap();
    }
    let original = gate.iter_mut().find(|rule| rule.name == "known-bits/add").unwrap();
    *original = Rule::variant(&original.operation, "edited", swapped, swapped);
    let alone = ours(std::slice::from_ref(original), cores, Cache::in_memory()).1;
    let started = Instant::now();
    ours(&gate, cores, Cache::open(copy.path()).unwrap());
    let all = started.elapsed().as_secs_f64();
    println!(
        "| the gate after editing `add`, {cores} cores | {all:.1} s | its proofs | {alone:.1} s | {:+.1} s |",
        all - alone
    );
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wants = |row: &str| words.is_empty() || words.iter().any(|word| word == row);
    println!("| proving | ours | peer | its time | gain |\n|---|--:|---|--:|--:|");
    if wants("shifts") {
        let peer = whole(&rules(&SUMS_AND_SHIFTS), 64);
        against_whole("`add`, `sub` and the shifts", &SUMS_AND_SHIFTS, "whole queries", peer);
    }
    if wants("fast") {
        let peer = whole(&rules(&FAST[..1]), 12);
        against_whole("`mul@fast`, `urem@fast`, `srem@fast`", &FAST, "whole queries, `mul@fast` to 12 bits", peer);
    }
    if wants("cores") {
        let rules = rules(&[&SUMS_AND_SHIFTS[..], &FAST, &["and", "or", "xor", "zext", "sext", "trunc"]].concat());
        let [one, two] = [1, 2].map(|jobs| ours(&rules, jobs, Cache::in_memory()).1);
        println!(
            "| those, bitwise rules and casts, two cores | {two:.1} s | one core | {one:.1} s | {:.2}x |",
            one / two
        );
    }
    if wants("edit") {
        after_an_edit(available_parallelism().map_or(1, usize::from));
    }
}
