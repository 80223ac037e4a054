//! The exported queries are all there, and stand on their own.

use std::collections::BTreeSet;
use std::fs;

use soundbits_kernel::Cache;
use soundbits_verify::prove::Options;
use tempfile::tempdir;
use z3::SatResult;

use crate::support::{findings, shipped, z3_says};

#[test]
fn every_query_is_written_and_is_unsatisfiable_even_after_a_cached_run() {
    let (cache, folder) = (tempdir().unwrap(), tempdir().unwrap());
    let mut rules = ["mul", "srem@fast", "zext"].map(shipped).to_vec();
    rules.push(variant!("add", |a, _b| a));
    for emit_smt in [None, Some(folder.path().to_owned())] {
        findings(&rules, &[5], Cache::open(cache.path()).unwrap(), &Options { emit_smt, ..Options::default() });
    }
    let files_in = |prefix: &str| {
        let names = fs::read_dir(folder.path().join(prefix)).unwrap().map(|entry| entry.unwrap().file_name());
        let paths = names.map(|name| format!("{prefix}{}", name.display()));
        paths.filter(|path| path.ends_with(".smt2")).collect::<BTreeSet<_>>()
    };
    let (proofs, lemmas) = (files_in(""), files_in("lemmas/"));
    assert_eq!(proofs.len(), 2 + 4, "one for each proved shape: {proofs:?}");

    let mut assumed = BTreeSet::new();
    for file in proofs.iter().chain(&lemmas) {
        let text = fs::read_to_string(folder.path().join(file)).unwrap();
        assumed.extend(text.lines().filter_map(|line| line.strip_prefix("; assumes instances of ")).map(String::from));
        assert_eq!(z3_says(&text), SatResult::Unsat, "{file}");
    }
    assert!(assumed.len() > 20, "{assumed:?}");
    assert_eq!(assumed, lemmas);
}
