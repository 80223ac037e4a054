//! Times sweeps and each interface beside their peers, and prints a Markdown table. Run it with `make bench PARTS=commands`.
//!
//! Words given as arguments select the parts: `sweep`, `cores` and `interfaces`.

#[path = "../../verify/benches/summary/mod.rs"]
mod summary;

use std::fs::File;
use std::hint::black_box;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use soundbits::domain::{Bits, KnownBits, Word};
use soundbits::transfer::known_bits::mul::mul_fast;
use soundbits::{Rule, shipped};
use soundbits_kernel::Cache;
use soundbits_verify::measure::precision::{Options, measure};

const PASSES: usize = 3;
const LINES: u64 = 1_000_000;

/// The seconds of the quickest pass.
fn quickest(passes: usize, mut work: impl FnMut()) -> f64 {
    let pass = |_| {
        let started = Instant::now();
        work();
        started.elapsed().as_secs_f64()
    };
    (0..passes).map(pass).fold(f64::INFINITY, f64::min)
}

/// The seconds for the whole program, from its start.
fn command(line: &str, input: Option<&Path>) -> f64 {
    quickest(PASSES, || {
        let input = input.map_or_else(Stdio::null, |path| File::open(path).unwrap().into());
        let output = Command::new(env!("CARGO_BIN_EXE_soundbits")).args(line.split(' ')).stdin(input).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    })
}

/// The known bits in the best 8-bit products, from every member of every pair.
fn best_bits_by_members() -> u64 {
    let operands: Vec<_> =
        KnownBits::<soundbits_domain::Bits>::all(8).map(|it| (it.ones().unsigned(), it.unknown().unsigned())).collect();
    let mut best_bits = 0;
    for &a in &operands {
        for &b in &operands {
            let (mut always, mut ever) = (u64::MAX, 0);
            each_member(a, |x| each_member(b, |y| (always, ever) = (always & (x * y), ever | (x * y))));
            best_bits += u64::from(((always | !ever) as u8).count_ones());
        }
    }
    best_bits
}

#[inline(always)]
fn each_member((ones, unknown): (u64, u64), mut visit: impl FnMut(u64)) {
    let mut chosen = unknown;
    while chosen != 0 {
        visit(ones | chosen);
        chosen = (chosen - 1) & unknown;
    }
    visit(ones);
}

fn sweep() {
    let (rules, pool) = ([shipped("mul@fast")], rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap());
    let mut best_bits = 0;
    let theirs = quickest(1, || best_bits = best_bits_by_members());
    let ours = quickest(PASSES, || {
        let measured = pool.install(|| measure(&rules, &[8], Cache::in_memory(), &Options::default(), &|_| ()));
        assert_eq!(measured.unwrap()[0].totals.best_bits, best_bits);
    });
    let whole = command("precision mul@fast --widths 8 --exhaustive --jobs 1", None);
    for (interface, ours) in [("library", ours), ("command line", whole)] {
        summary::row(&format!("8-bit sweep of `mul@fast`, one core, {interface}"), ours, "a loop over members", theirs);
    }
}

fn cores() {
    for selection in ["mul@fast --widths 9 --exhaustive", "known-bits --widths 1-5", "range --widths 1-3"] {
        let [one, two] = [1, 2].map(|jobs| command(&format!("precision {selection} --jobs {jobs}"), None));
        summary::row(&format!("`precision {selection}`, two cores"), two, "one core", one);
    }
}

/// Many cases on standard input, beside a program that parses, calls and prints them itself.
fn lines(width: u32) {
    let word = |number: u64| Bits::new(width, number.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29));
    let operand = |number| KnownBits::from_value(word(number), word(!number) & word(3 * number));
    let text: String = (0..LINES).map(|line| format!("{} {}\n", operand(2 * line), operand(2 * line + 1))).collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &text).unwrap();
    let library = quickest(PASSES, || {
        let mut output = Vec::new();
        for (a, b) in text.lines().filter_map(|line| line.split_once(' ')) {
            writeln!(output, "{}", mul_fast::<Bits>(a.parse().unwrap(), b.parse().unwrap())).unwrap();
        }
        black_box(output);
    });
    let what = format!("`eval mul@fast`, {LINES} lines of {width} bits on standard input");
    summary::row(&what, command("eval mul@fast", Some(file.path())), "library: parse, call, print", library);
}

/// The first pass fills the cache, so the quickest does not prove.
fn interfaces() {
    let (cache, rules) = (tempfile::tempdir().unwrap(), Rule::shipped());
    let small =
        ["eval add 01x0 0001", "precision add --widths 4", "compare mul mul@fast --widths 4", "prove add --widths 8"];
    let large = ["precision add shl urem@fast", "compare udiv udiv@fast --widths 8,64", "prove add sub zext"];
    for arguments in small.into_iter().chain(large) {
        let line = format!("{arguments} --cache-dir {}", cache.path().display());
        let ours = command(&line, None);
        let library = quickest(PASSES, || {
            let words = ["soundbits"].into_iter().chain(line.split(' '));
            soundbits::run(rules.clone(), words, &mut io::empty(), &mut io::sink()).unwrap();
        });
        summary::row(&format!("`{arguments}`, command line"), ours, "library: `soundbits::run`", library);
    }
    [8, 64].into_iter().for_each(lines);
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    summary::start("commands");
    for (name, part) in [("sweep", sweep as fn()), ("cores", cores), ("interfaces", interfaces)] {
        if words.is_empty() || words.iter().any(|word| word == name) {
            part();
        }
    }
}
