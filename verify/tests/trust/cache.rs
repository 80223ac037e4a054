//! The cache saves time, and nothing that happens to it changes a verdict.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use soundbits_domain::Abstract;
use soundbits_kernel::Cache;
use soundbits_transfer::Shape;
use soundbits_transfer::known_bits::add::add;
use soundbits_verify::prove::{Options, Verdict};
use soundbits_verify::{Known, Rule};
use tempfile::tempdir;

use crate::support::{even_if, findings, is_needle, shipped};

/// Whether each rule was proved, and whether that came from the cache.
fn run(folder: &Path, rules: &[Rule], widths: &[u32]) -> Vec<(bool, bool)> {
    let found = findings(rules, widths, Cache::open(folder).unwrap(), &Options::default());
    found.iter().map(|finding| (finding.verdict == Verdict::Proved, finding.cached)).collect()
}

const FRESH: (bool, bool) = (true, false);
const CACHED: (bool, bool) = (true, true);
const NOT_PROVED: (bool, bool) = (false, false);

/// Two sound rules and an unsound one, all of one name.
fn edits() -> [Rule; 3] {
    [
        variant!("add", |a, b| add(a, b)),
        variant!("add", |a, b| add(b, a)),
        variant!("add", |a, b| even_if(is_needle(a), add(a, b))),
    ]
}

fn only_file(folder: &Path) -> PathBuf {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 1);
    files.remove(0)
}

#[test]
fn a_rerun_hits_and_an_edit_misses() {
    let (folder, rules) = (tempdir().unwrap(), edits());
    assert_eq!(run(folder.path(), &rules[..1], &[16]), [FRESH]);
    assert_eq!(run(folder.path(), &rules[..1], &[16, 17]), [CACHED, FRESH]);
    assert_eq!(run(folder.path(), &rules, &[16]), [CACHED, FRESH, NOT_PROVED]);
    assert_eq!(run(folder.path(), &rules, &[16]), [CACHED, CACHED, NOT_PROVED]);
}

#[test]
fn a_cached_proof_does_not_hide_a_change_to_the_native_code() {
    let folder = tempdir().unwrap();
    let [honest, ..] = edits();
    // Sound, and the same term, but it now forgets what it knows of negative sums.
    let forgetful = |sum: Known| if sum.is_negative() { Known::any(sum.width()) } else { sum };
    let native = move |it: &[Known], _| forgetful(add(it[0], it[1]));
    let changed = Rule::variant(&honest.operation, "test", native, |it, _| add(it[0], it[1]));
    assert_eq!(run(folder.path(), &[honest], &[16]), [FRESH]);
    assert_eq!(run(folder.path(), &[changed], &[16]), [NOT_PROVED]);
}

#[test]
fn a_proof_for_one_operation_is_not_used_for_another() {
    let folder = tempdir().unwrap();
    let flagged = shipped("add.nuw");
    let mut misused = flagged.clone();
    misused.operation = shipped("add").operation;
    assert_eq!(run(folder.path(), &[flagged], &[8]), [FRESH]);
    assert_eq!(run(folder.path(), &[misused], &[8]), [NOT_PROVED]);
}

#[test]
#[cfg(target_os = "linux")]
fn only_an_unchanged_shipped_rule_is_recalled_whole() {
    let (folder, widths) = (tempdir().unwrap(), Vec::from_iter(1..=48));
    // Whether it is proved, and whether that took no time at all. The cast makes the run large enough.
    let run = |mut rule: Rule, width: u32, options: &Options| {
        rule.only_shape = Some(Shape::of(width));
        let found = findings(&[shipped("zext"), rule], &widths, Cache::open(folder.path()).unwrap(), options);
        found.last().map(|finding| (finding.verdict == Verdict::Proved, finding.time.is_zero())).unwrap()
    };
    let (usual, starved) = (Options::default(), Options { budget: 1, ..Options::default() });
    assert_eq!([8, 8, 9].map(|width| run(shipped("and"), width, &usual)), [FRESH, CACHED, FRESH]);
    assert_eq!(run(shipped("and"), 8, &Options { seed: 1, ..Options::default() }), FRESH);
    assert_eq!([8, 8].map(|width| run(shipped("add"), width, &starved)), [NOT_PROVED; 2]);

    let mut misused = shipped("and");
    misused.operation = shipped("or").operation;
    assert_eq!(run(misused, 8, &usual), NOT_PROVED);
    let capturing = |is_wrong: bool| variant!("add", |a, b| if is_wrong { a } else { add(a, b) });
    assert_eq!([false, false, true].map(|is_wrong| run(capturing(is_wrong), 8, &usual)), [FRESH, FRESH, NOT_PROVED]);
}

#[test]
fn giving_up_is_not_remembered() {
    let (folder, rules) = (tempdir().unwrap(), [shipped("add")]);
    let starved = Options { budget: 1, ..Options::default() };
    let found = findings(&rules, &[16], Cache::open(folder.path()).unwrap(), &starved);
    assert!(matches!(found[0].verdict, Verdict::Undecided(_)));
    assert_eq!(run(folder.path(), &rules, &[16]), [FRESH]);
}

#[test]
fn damage_only_loses_entries() {
    let (folder, rules) = (tempdir().unwrap(), edits());
    run(folder.path(), &rules, &[12]);
    let file = only_file(folder.path());
    let whole = fs::read(&file).unwrap();
    let damaged = [
        Vec::new(),
        whole[..whole.len() / 2].to_vec(),
        whole[..whole.len() - 1].to_vec(),
        whole.iter().enumerate().map(|(index, byte)| byte ^ u8::from(index % 50 == 7)).collect(),
        whole.iter().rev().copied().collect(),
        (0..=u8::MAX).cycle().take(10_000).collect(),
    ];
    for bytes in damaged {
        fs::write(&file, bytes).unwrap();
        let proved: Vec<bool> = run(folder.path(), &rules, &[12]).iter().map(|&(proved, _)| proved).collect();
        assert_eq!(proved, [true, true, false]);
        assert_eq!(run(folder.path(), &rules, &[12]), [CACHED, CACHED, NOT_PROVED]);
    }
}

#[test]
fn two_writers_lose_nothing() {
    let (folder, rules) = (tempdir().unwrap(), edits());
    thread::scope(|threads| {
        for widths in [[8, 9, 10], [10, 11, 12]] {
            let (cache, rules) = (Cache::open(folder.path()).unwrap(), &rules);
            let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
            threads.spawn(move || pool.install(|| findings(rules, &widths, cache, &Options::default())));
        }
    });
    assert_eq!(run(folder.path(), &rules, &[8, 9, 10, 11, 12]), [[CACHED; 5], [CACHED; 5], [NOT_PROVED; 5]].concat());
}
