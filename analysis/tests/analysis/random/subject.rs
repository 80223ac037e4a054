//! Has LLVM read generated programs, and runs them.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;
use rayon::prelude::*;
use soundbits_analysis::{Facts, Options, analyze};
use soundbits_llvm::ir::{Function, ValueId};
use soundbits_llvm::read_bytes;

use super::control::generate;
use super::program::Program;
use super::run::{Run, run};

/// The programs in one module.
const BATCH: u64 = 50;
const RUNS: u64 = 24;

/// One program, as it was generated and as it was read.
pub struct Subject<'a> {
    pub program: &'a Program,
    pub function: &'a Function,
    /// For each depth that was asked for.
    pub facts: Vec<Facts>,
    /// For each of the program's variables that has a name.
    pub ids: Vec<Option<ValueId>>,
    /// Those with no undefined behaviour, each with its seed.
    pub runs: Vec<(u64, Run)>,
}

/// How often each kind of thing was seen, to show that a test is not vacuous.
#[derive(Debug, Default)]
pub struct Counts(HashMap<&'static str, u64>);

impl Counts {
    pub fn add(&mut self, what: &'static str, number: usize) {
        *self.0.entry(what).or_default() += number as u64;
    }

    fn merge(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|(what, number)| self.add(what, number as usize));
        self
    }
}

/// `SOUNDBITS_PROGRAMS=5000..9000` takes the place of the first `count` seeds.
fn seeds(count: u64) -> Option<Range<u64>> {
    let Ok(text) = std::env::var("SOUNDBITS_PROGRAMS") else { return Some(0..count) };
    let (start, end) = text.split_once("..")?;
    Some(start.parse().ok()?..end.parse().ok()?)
}

/// Checks `count` programs, and shows the shortest one that fails. In each thousand, the things in `least` must be
/// counted at least that often.
pub fn check_all(
    count: u64,
    depths: &[Option<u32>],
    least: &[(&str, u64)],
    check: impl Fn(&Subject, &mut Counts) -> Result<(), String> + Sync,
) {
    let seeds = seeds(count).expect("SOUNDBITS_PROGRAMS is START..END");
    let batches: Vec<_> =
        seeds.clone().step_by(BATCH as usize).map(|first| first..seeds.end.min(first + BATCH)).collect();
    let (counts, failures): (Vec<_>, Vec<_>) =
        batches.into_par_iter().map(|seeds| check_batch(seeds, depths, &check)).unzip();
    let (counts, failures) = (counts.into_iter().fold(Counts::default(), Counts::merge), failures.concat());
    println!("{counts:?}");
    if let Some(shortest) = failures.iter().min_by_key(|failure| failure.len()) {
        panic!("{} programs fail. The shortest:\n{shortest}", failures.len());
    }
    let programs = seeds.end - seeds.start;
    for &(what, least) in least.iter().filter(|_| programs >= count) {
        let seen = counts.0.get(what).unwrap_or(&0) * 1000 / programs;
        assert!(seen >= least, "only {seen} {what} in a thousand programs");
    }
}

fn check_batch(
    seeds: Range<u64>,
    depths: &[Option<u32>],
    check: impl Fn(&Subject, &mut Counts) -> Result<(), String>,
) -> (Counts, Vec<String>) {
    let programs: Vec<_> = seeds.map(|seed| (seed, generate(seed))).collect();
    let apart = |(seed, program): &(u64, Program)| {
        program.to_string().replace("@f", &format!("@p{seed}.f")).replace("@g", &format!("@p{seed}.g"))
    };
    let text: String = programs.iter().map(apart).collect();
    let module = read_bytes("generated.ll", text.as_bytes()).unwrap_or_else(|error| panic!("{text}\n{error}"));
    let analyses = Vec::from_iter(depths.iter().map(|&depth| analyze(&module, &Options { depth })));
    let subjects = module.functions.iter().enumerate().filter(|(_, function)| function.name.ends_with(".f"));

    let (mut counts, mut failures) = (Counts::default(), Vec::new());
    for ((seed, program), (position, function)) in programs.iter().zip_eq(subjects) {
        let by_name: HashMap<_, _> = function.variables().map(|id| (function.name_of(id), id)).collect();
        let ids = (0..program.variables.len()).map(|index| by_name.get(&*format!("v{index}")).copied()).collect();
        let runs = (seed * RUNS..(seed + 1) * RUNS).filter_map(|seed| Some((seed, run(program, seed).ok()?))).collect();
        let facts = analyses.iter().map(|facts| facts[position].clone()).collect();
        let subject = Subject { program, function, facts, ids, runs };
        counts.add("runs", subject.runs.len());
        if let Err(fault) = check(&subject, &mut counts) {
            failures.push(format!("; SOUNDBITS_PROGRAMS={seed}..{}: {fault}\n{program}", seed + 1));
        }
    }
    (counts, failures)
}
