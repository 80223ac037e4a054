//! `--shard`, and putting shards together.

use serde_json::json;
use soundbits::Rule;
use soundbits_domain::{KnownBits, Word};
use soundbits_transfer::known_bits::add::add;

use crate::harness::{Sandbox, column, run_over};

/// Writes the reports `1`, `2` and so on, and gives the number of results in each.
fn in_shards(sandbox: &Sandbox, command: &str, count: u32) -> Vec<usize> {
    let results = |index| {
        let run = sandbox.run(&format!("{command} --shard {index}/{count} --json -"));
        sandbox.write(&format!("{index}"), &run.stdout);
        column(&run.json(), "rule").len()
    };
    (1..=count).map(results).collect()
}

#[test]
fn shards_are_even_and_merge_into_the_whole_run() {
    for command in ["prove xor and zext or --widths 1-12", "precision xor mul@fast --widths 1-4,9-12 --samples 10"] {
        let sandbox = Sandbox::new();
        let sizes = in_shards(&sandbox, command, 3);
        assert!(sizes.iter().max().unwrap() <= &(2 * sizes.iter().min().unwrap()), "{sizes:?}");
        let whole = sandbox.run(&format!("{command} --json -")).json_without_timings();
        assert_eq!(sizes.iter().sum::<usize>(), column(&whole, "rule").len());
        assert_eq!(sandbox.run("report 3 1 2 1 --json -").exits(0).json_without_timings(), whole);
    }
}

#[test]
fn a_shard_gets_whole_widths_if_there_are_enough() {
    let sandbox = Sandbox::new();
    let report = sandbox.run("prove and or xor --widths 1-24 --shard 2/2 --json -").exits(0).json();
    let widths = column(&report, "width");
    assert_eq!(widths.len(), 36);
    assert!(widths.iter().all(|width| widths.iter().filter(|other| *other == width).count() == 3));
    assert_eq!(in_shards(&sandbox, "prove and or xor select --widths 8", 2), [2, 2]);
}

#[test]
fn a_shard_with_nothing_to_do_passes() {
    for command in ["prove", "precision"] {
        let sandbox = Sandbox::new();
        let sizes = in_shards(&sandbox, &format!("{command} and --widths 1"), 2);
        let idle = 1 + sizes.iter().position(|&size| size == 0).unwrap();
        sandbox.run(&format!("{command} and --widths 1 --shard {idle}/2")).exits(0).shows("nothing to do");
        sandbox.run("report 1 2").exits(0).shows("known-bits/and");
    }
}

#[test]
fn a_missing_or_foreign_shard_is_named() {
    let sandbox = Sandbox::new();
    in_shards(&sandbox, "prove and or --widths 1-3", 3);
    sandbox.run("report 1 3 3").refuses("shard 2/3 is missing");
    sandbox.run("report 2 --html page").refuses("shards 1,3 of 3 are missing");
    sandbox.run("prove --baseline 1").refuses("it is one shard of a run");
    let strangers = [
        ("and xor --widths 1-3 --shard 2/3", "selection"),
        ("and or --widths 1-4 --shard 2/3", "widths"),
        ("and or --widths 1-3 --shard 2/4", "the number of shards"),
        ("and or --widths 1-3 --shard 2/3 --seed 1", "seed"),
        ("and or --widths 1-3 --shard 2/3 --run-id later", "run id"),
    ];
    for (arguments, difference) in strangers {
        sandbox.run(&format!("prove {arguments} --json other")).exits(0);
        sandbox.run("report 1 other 3").refuses(&format!("other is from another run: they differ in {difference}"));
    }
    let mut emptied: serde_json::Value = serde_json::from_str(&sandbox.read("2")).unwrap();
    emptied["results"] = json!([]);
    sandbox.write("emptied", emptied.to_string());
    sandbox.run("report 1 emptied 3").refuses("and their run has 6");
    sandbox.run("report 1 2 emptied 3").refuses("the same shard, with different results");
    for place in ["0/2", "3/2", "1/0", "1", "1/1025", "a/b"] {
        sandbox.run(&format!("prove --shard {place}")).refuses("write I/N");
    }
}

#[test]
fn a_baseline_is_checked_across_shards() {
    let sandbox = Sandbox::new();
    let command = "precision and mul@fast --widths 2-3";
    let mut baseline = sandbox.run(&format!("{command} --brief --json -")).json();
    sandbox.write("same", baseline.to_string());
    in_shards(&sandbox, &format!("{command} --baseline same"), 2);
    sandbox.run("report 1 2").exits(0).shows("against the baseline: 4 the same");

    baseline["results"][0]["rule"] = json!("known-bits/gone");
    baseline["results"][3]["missed_bits"] = json!(0);
    sandbox.write("better", baseline.to_string());
    let whole = sandbox.run(&format!("{command} --baseline better --json -")).exits(1).json_without_timings();
    assert_eq!(sandbox.run("report 1 2 --baseline better --json -").exits(1).json_without_timings(), whole);
    sandbox.write("earlier", sandbox.read("2"));
    in_shards(&sandbox, &format!("{command} --baseline better"), 2);
    assert_eq!(sandbox.run("report 1 2 --json -").exits(1).json_without_timings(), whole);
    sandbox.run("report 1 2").shows("2 the same, 1 worse, 1 new, 1 missing");
    sandbox.run("report 1 earlier").refuses("they differ in baseline");
}

/// Two versions of one rule, on one line. It knows nothing from the width `lazy` on.
fn version(lazy: u32) -> Vec<Rule> {
    fn sum<W: Word>(operands: &[KnownBits<W>], lazy: u32) -> KnownBits<W> {
        let (a, b) = (operands[0], operands[1]);
        if a.min().width() < lazy { add(a, b) } else { KnownBits::from_value(a.min(), a.min().all_ones()) }
    }
    let operation = soundbits::shipped("add").operation;
    vec![Rule::variant(&operation, "mine", move |it, _| sum(it, lazy), move |it, _| sum(it, lazy))]
}

#[test]
fn parts_made_from_different_code_do_not_merge() {
    for command in ["prove", "precision"] {
        let sandbox = Sandbox::new();
        let store = |name, lazy, part| {
            sandbox
                .write(name, run_over(version(lazy), &format!("{command} --no-cache --json - {part}")).exits(0).stdout);
        };
        store("1", 64, "--widths 1-3 --shard 1/2");
        store("2", 64, "--widths 1-3 --shard 2/2");
        store("edited", 3, "--widths 1-3 --shard 2/2");
        sandbox.run("report 1 2").exits(0);
        sandbox.run("report 1 edited").refuses("edited is from another run: they differ in the rules or their code");

        store("low", 64, "--widths 1");
        store("high", 64, "--widths 2");
        store("edited", 3, "--widths 2");
        sandbox.run("report low high --json -").exits(0);
        sandbox.run("report low edited --json -").refuses("they differ in the code of a rule");
    }
}
