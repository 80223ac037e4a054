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

#[test]
fn shared_queries_are_written_and_are_the_same_on_every_run() {
    let export = |jobs| {
        let folder = tempdir().unwrap();
        let options = Options { emit_smt: Some(folder.path().to_owned()), ..Options::default() };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build().unwrap();
        let (rules, widths) = (["add", "sub"].map(shipped), Vec::from_iter(9..=24));
        pool.install(|| findings(&rules, &widths, Cache::in_memory(), &options));
        let entries = ["", "lemmas"].into_iter().flat_map(|it| fs::read_dir(folder.path().join(it)).unwrap());
        let files = entries.map(Result::unwrap).filter(|entry| entry.path().is_file());
        BTreeSet::from_iter(
            files.map(|it| (it.file_name().into_string().unwrap(), fs::read_to_string(it.path()).unwrap())),
        )
    };
    let files = export(1);
    assert!(files == export(3));
    for kind in ["add-from-its-wide-form-", "wide-form-", "masks-"] {
        let (name, text) = files.iter().find(|(name, _)| name.starts_with(kind)).expect(kind);
        assert_eq!(z3_says(text), SatResult::Unsat, "{name}");
    }
}
