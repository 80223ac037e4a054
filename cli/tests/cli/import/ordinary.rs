//! The corpus's ordinary rules in C, which have no hint for the prover, and their mutants.

use std::fs;

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use regex::Regex;
use soundbits_corpus::Random;
use soundbits_corpus::ordinary::HARD;

use super::{CHECKED, clang_command};
use crate::harness::{Sandbox, column};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../corpus/ordinary");

/// Each is replaced by the other.
const SLIPS: [(&str, &str); 16] = [
    (" + ", " - "),
    (" < ", " <= "),
    (" > ", " >= "),
    (" == ", " != "),
    (" && ", " || "),
    (" & ", " | "),
    (" << ", " >> "),
    (" / ", " % "),
    ("min_of", "max_of"),
    (".one", ".zero"),
    ("smaller", "larger"),
    ("clz", "ctz"),
    ("is_negative", "is_non_negative"),
    ("(a)", "(b)"),
    (" 1", " 2"),
    (" N", " (N - 1)"),
];
const MUTANTS_OF_A_RULE: usize = 4;

/// A rule, and the file that it is in.
#[derive(Clone)]
struct Source {
    name: String,
    is_binary: bool,
    file: String,
    body: std::ops::Range<usize>,
}

fn sources() -> Vec<Source> {
    let rule = Regex::new(r"(?m)^known (\w+__\w+)\(([^)]*)\) (\{.*\}$|\{\n(?s:.*?)\n\}$)").unwrap();
    let paths = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path()).sorted();
    let files =
        paths.filter(|path| path.extension().is_some_and(|it| it == "c")).map(|it| fs::read_to_string(it).unwrap());
    let in_file = |file: String| {
        let source = |found: regex::Captures| Source {
            name: found[1].into(),
            is_binary: found[2].contains(','),
            file: file.clone(),
            body: found.get(3).unwrap().range(),
        };
        rule.captures_iter(&file).map(source).collect_vec()
    };
    files.flat_map(in_file).collect()
}

impl Source {
    /// Its name in the corpus's Rust.
    fn rule(&self) -> String {
        let (operation, style) = self.name.split_once("__").unwrap();
        let operation = Regex::new("[A-Z]").unwrap().replace_all(operation, "-$0").to_lowercase().replace('_', ".");
        format!("known-bits/{operation}@{}", style.replace('_', "-"))
    }

    /// The verdict at 64 bits on the build that the manual recommends.
    fn verdict(&self, cache: &Sandbox) -> String {
        let (sandbox, rule, name) = (Sandbox::new(), self.rule(), &self.name);
        sandbox.write("t.c", &self.file);
        sandbox.shell(&format!("{} -w -I{FOLDER} -g {CHECKED} -S -emit-llvm t.c", clang_command())).exits(0);
        let (operation, cache) = (rule.split('@').next().unwrap(), cache.path("proofs"));
        let options = format!("--cache-dir {} --layout zero-one --json -", cache.display());
        let report = sandbox.run(&format!("prove --ir t.ll --function {name} --as {operation} {options}")).json();
        column(&report, "verdict").first().map_or("refused", |verdict| verdict.as_str().unwrap()).into()
    }

    /// Whether the brute force finds a wrong result at this width. A mutant may not even compile, or may not end.
    fn is_unsound(&self, width: u32) -> bool {
        let (sandbox, (operation, style)) = (Sandbox::new(), self.name.split_once("__").unwrap());
        sandbox.write("t.c", &self.file);
        sandbox
            .write("rules.inc", format!("{}({operation}, {style})", if self.is_binary { "BINARY" } else { "UNARY" }));
        let flags = format!("-w -I. -I{FOLDER} -DN={width} -fsanitize=undefined -fsanitize-trap=all");
        let script = format!("{} {flags} t.c {FOLDER}/check/brute_force.c && timeout 20 ./a.out", clang_command());
        String::from_utf8_lossy(&sandbox.command(&script).output().unwrap().stdout).contains("is unsound")
    }

    /// With one slip each, in an order of their own.
    fn mutants(&self) -> Vec<Self> {
        let slips = SLIPS.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
        let places =
            slips.flat_map(|(old, new)| self.file[self.body.clone()].match_indices(old).map(move |it| (it, new)));
        let mutant = |((at, old), new): ((usize, &str), &str)| {
            let (mut mutant, start) = (self.clone(), self.body.start + at);
            mutant.file.replace_range(start..start + old.len(), new);
            mutant
        };
        let mut mutants = places.map(mutant).collect_vec();
        mutants.shuffle(&mut Random::seed_from_u64(0));
        mutants
    }
}

/// Proves one rule in `stride`.
fn prove_every(stride: usize) {
    let (cache, sources) = (Sandbox::new(), sources());
    let rust =
        soundbits::Rule::ordinary().into_iter().filter(|rule| rule.is_within("known-bits")).map(|rule| rule.name);
    assert_eq!(sources.iter().map(Source::rule).sorted().collect_vec(), rust.sorted().collect_vec());
    let decided = sources.iter().filter(|source| !HARD.contains(&source.rule().as_str())).step_by(stride).collect_vec();
    let unproved = decided.into_par_iter().with_max_len(1).filter(|source| source.verdict(&cache) != "proved");
    assert_eq!(unproved.map(Source::rule).collect::<Vec<_>>(), [""; 0]);
}

#[test]
#[ignore = "needs clang"]
fn clang_builds_of_a_sixth_of_the_ordinary_rules_are_proved() {
    prove_every(6);
}

#[test]
#[ignore = "needs clang, and takes minutes"]
fn all_the_ordinary_rules_are_proved() {
    prove_every(1);
}

/// A mutant that is wrong at 4 bits can be right at 64, so one that is proved must pass the brute force there.
#[test]
#[ignore = "needs clang, and takes minutes"]
fn mutants_of_the_ordinary_rules_are_refuted() {
    let cache = Sandbox::new();
    let of_rule = |source: &Source| {
        let unsound = source.mutants().into_iter().filter(|mutant| mutant.is_unsound(4)).take(MUTANTS_OF_A_RULE);
        let verdicts = unsound.map(|mutant| {
            let verdict = mutant.verdict(&cache);
            if verdict != "refuted" {
                println!("{verdict}: {} {}", mutant.name, &mutant.file[mutant.body.clone()]);
            }
            assert!(verdict != "proved" || !mutant.is_unsound(64), "an unsound mutant of {} is proved", mutant.name);
            verdict
        });
        verdicts.collect_vec()
    };
    let verdicts: Vec<String> = sources().par_iter().with_max_len(1).flat_map(of_rule).collect();
    let counts = verdicts.iter().counts();
    println!("{} mutants that are unsound at 4 bits: {counts:?}", verdicts.len());
    assert!(counts[&"refuted".to_string()] * 100 >= verdicts.len() * 95);
}
