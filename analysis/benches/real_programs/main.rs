//! Sets the analysis beside LLVM's on real programs, and prints Markdown tables. Run it with `make bench PARTS=analysis`.

mod answers;
mod overlap;
mod score;
#[path = "../../../verify/benches/summary/mod.rs"]
mod summary;

use std::cmp::Reverse;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Parser;
use cpu_time::ProcessTime;
use rayon::prelude::*;
use soundbits_analysis::{Options, analyze, demanded_bits};
use soundbits_llvm::ir::Module;
use soundbits_llvm::read;

use self::answers::Answers;
use self::score::{Pair, pairs};

/// As for the peer, the quickest pass counts.
const PASSES: usize = 3;
/// LLVM's own limit.
const LIMITED: Options = Options { depth: Some(6) };
const UNLIMITED: Options = Options { depth: None };

const PRECISION: &str = "program | values | bits | `computeKnownBits` | all three \
    | soundbits | `--depth 6` | values behind `computeKnownBits` | contradictions | empty";
const SPEED: &str = "program | LLVM, ms | soundbits, ms | share of LLVM's | `--depth 6`, ms | two cores against one";

#[derive(Parser)]
struct Arguments {
    /// Modules of IR
    #[arg(required = true)]
    modules: Vec<PathBuf>,
    /// The program that asks LLVM. Without it, the answers that it last stored beside each module are used
    #[arg(long, value_name = "FILE")]
    peer: Option<PathBuf>,
    /// List the N values of each module that are furthest behind computeKnownBits
    #[arg(long, value_name = "N", default_value_t = 0)]
    behind: usize,
    /// Likewise, behind all three analyses together
    #[arg(long, value_name = "N", default_value_t = 0)]
    behind_all: usize,
    /// List the first N empty values of each module
    #[arg(long, value_name = "N", default_value_t = 20)]
    empty: usize,
    /// Leave out the timings and the run with a depth limit
    #[arg(long)]
    quick: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let (mut precision, mut speed, mut contradictions) = (Vec::new(), Vec::new(), 0);
    let mut sums = Sums::default();
    for path in &arguments.modules {
        let (name, module) = (name(path), read(path)?);
        let answers = Answers::about(path, arguments.peer.as_deref())?;
        let pairs_with = |options| pairs(&module, &analyze(&module, options), &answers);
        let unlimited = pairs_with(&UNLIMITED)?;
        let limited = if arguments.quick { Vec::new() } else { pairs_with(&LIMITED)? };

        let list = |title, pairs: &[Pair], most, weight: fn(&Pair) -> u32| list(&name, title, pairs, most, weight);
        let clashes = list("contradiction", &unlimited, usize::MAX, |pair| pair.is_contradiction().into())
            + list("contradiction at depth 6", &limited, usize::MAX, |pair| pair.is_contradiction().into());
        let empty = list("empty", &unlimited, arguments.empty, |pair| pair.is_empty().into());
        list("behind computeKnownBits", &unlimited, arguments.behind, |pair| pair.bits_behind_tracking());
        list("behind all three", &unlimited, arguments.behind_all, |pair| pair.bits_behind_all());

        contradictions += clashes;
        precision.push(format!("{name} | {} | {clashes} | {empty}", shares(&unlimited, &limited)));
        if !arguments.quick {
            speed.push(format!("{name} | {}", timings(&module, &answers, &mut sums)?));
        }
    }
    print_table(PRECISION, &precision);
    print_table(SPEED, &speed);
    if !speed.is_empty() {
        summary::start("analysis");
        summary::row("analysing the programs, one core", sums.ours, "LLVM's three analyses", sums.llvm);
        summary::row("analysing the programs, two cores", sums.two_cores, "one core", sums.one_core);
    }
    ensure!(contradictions == 0, "{contradictions} facts contradict LLVM's");
    Ok(())
}

/// With its folder, which says whether the program is held out.
fn name(path: &Path) -> String {
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default();
    Path::new(folder).join(path.file_stem().unwrap_or_default()).display().to_string()
}

/// Prints the `most` heaviest pairs, and counts all that have any weight.
fn list(program: &str, title: &str, pairs: &[Pair], most: usize, weight: fn(&Pair) -> u32) -> usize {
    let mut found: Vec<_> = pairs.iter().map(|pair| (weight(pair), pair)).filter(|&(weight, _)| weight > 0).collect();
    found.sort_by_key(|&(weight, _)| Reverse(weight));
    found.iter().take(most).for_each(|(_, pair)| print!("{title}: {program} {pair}"));
    found.len()
}

/// Over the values that are wider than a bit.
fn shares(unlimited: &[Pair], limited: &[Pair]) -> String {
    let sum = |pairs: &[Pair], count: fn(&Pair) -> u32| -> u64 {
        pairs.iter().filter(|pair| pair.llvm.width > 1).map(|pair| u64::from(count(pair))).sum()
    };
    let (values, bits) = (sum(unlimited, |_| 1), sum(unlimited, |pair| pair.llvm.width));
    let share = |pairs: &[Pair], count| match pairs {
        [] => String::new(),
        _ => format!("{:.2}%", 100.0 * sum(pairs, count) as f64 / bits as f64),
    };
    let known = [
        share(unlimited, |pair| pair.llvm.tracked_bits),
        share(unlimited, |pair| pair.llvm.combined_bits),
        share(unlimited, |pair| pair.known_bits()),
        share(limited, |pair| pair.known_bits()),
    ];
    let behind = sum(unlimited, |pair| (pair.bits_behind_tracking() > 0).into());
    format!("{values} | {bits} | {} | {behind} ({:.2}%)", known.join(" | "), 100.0 * behind as f64 / values as f64)
}

/// Seconds, over all the programs.
#[derive(Default)]
struct Sums {
    llvm: f64,
    ours: f64,
    one_core: f64,
    two_cores: f64,
}

fn timings(module: &Module, llvm: &Answers, sums: &mut Sums) -> Result<String> {
    let (one, limited, two) = (time(module, 1, &UNLIMITED)?, time(module, 1, &LIMITED)?, time(module, 2, &UNLIMITED)?);
    (sums.llvm, sums.ours) = (sums.llvm + llvm.seconds, sums.ours + one.cpu);
    (sums.one_core, sums.two_cores) = (sums.one_core + one.wall, sums.two_cores + two.wall);
    let [theirs, ours, limited] = [llvm.seconds, one.cpu, limited.cpu].map(|seconds| seconds * 1e3);
    Ok(format!("{theirs:.1} | {ours:.1} | {:.2} | {limited:.1} | {:.2}x", ours / theirs, one.wall / two.wall))
}

struct Seconds {
    cpu: f64,
    wall: f64,
}

fn time(module: &Module, threads: usize, options: &Options) -> Result<Seconds> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let mut least = Seconds { cpu: f64::INFINITY, wall: f64::INFINITY };
    for _ in 0..PASSES {
        let (cpu, wall) = (ProcessTime::now(), Instant::now());
        pool.install(|| {
            let facts = analyze(module, options);
            (&module.functions, &facts)
                .into_par_iter()
                .for_each(|(it, facts)| drop(black_box(demanded_bits(it, facts))));
        });
        least.cpu = least.cpu.min(cpu.elapsed().as_secs_f64());
        least.wall = least.wall.min(wall.elapsed().as_secs_f64());
    }
    Ok(least)
}

fn print_table(heading: &str, rows: &[String]) {
    if !rows.is_empty() {
        println!("\n| {heading} |\n|{}", "---|".repeat(heading.split('|').count()));
        rows.iter().for_each(|row| println!("| {row} |"));
    }
}
