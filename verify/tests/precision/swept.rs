//! Exhaustive measurements.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use soundbits_domain::{Abstract, Word};
use soundbits_kernel::Cache;
use soundbits_transfer::Shape;
use soundbits_verify::measure::precision::{Measurement, Method, Options, measure, plan};
use soundbits_verify::measure::sweep;
use soundbits_verify::{Known, Rule};

use crate::{altered, brute, run, run_one, shipped};

fn check(rules: &[Rule], widths: &[u32]) {
    for measurement in run(rules, widths, &Options::default()) {
        let rule = &rules[measurement.rule];
        assert_eq!((measurement.method, measurement.exact_share), (Method::Exhaustive, None));
        brute::check(rule, &measurement, &brute::all_operands(&rule.operation, measurement.shape));
    }
}

#[test]
fn every_shipped_rule_measures_as_by_brute_force() {
    check(&Rule::known_bits(), &[1, 2, 3]);
}

#[test]
fn so_do_sweeps_that_span_rows_and_threads() {
    check(&["abs.nsw", "trunc.nsw", "anyext"].map(shipped), &[7]);
    check(&[shipped("square@fast")], &[11]);
}

#[test]
fn so_do_imprecise_and_unsound_rules() {
    let rules = [
        altered("add", |_, result| Known::any(result.width())),
        altered("select", |_, result| Known::from_masks(result.zeros(), result.ones().zero())),
        altered("icmp-slt", |_, result| !result),
        altered("udiv", |_, result| result.with_zeros(result.unknown().lowest_one())),
        altered("phi", |operands, _| operands[0]),
        altered("shl", |operands, result| result.only_if(operands[1].is_constant())),
    ];
    check(&rules, &[1, 3]);
    let is_unsound = run(&rules, &[3], &Options::default()).into_iter().map(|found| found.unsound.is_some());
    assert!(is_unsound.eq([false, false, true, true, true, true]));
}

#[test]
fn a_rule_that_is_wrong_only_once_is_unsound() {
    let was_called = AtomicBool::new(false);
    let rule = altered("and", move |_, result| result.only_if(was_called.swap(true, Ordering::Relaxed)));
    let measurement = run_one(&rule, 2, &Options::default());
    assert_eq!(measurement.totals.unsound_cases, 1);
    assert!(measurement.unsound.unwrap().claimed.is_empty());
}

#[test]
fn totals_equal_those_measured_beside_llvm() {
    let rows = include_str!("llvm22.tsv").lines().skip(2).map(|line| line.split('\t').collect::<Vec<_>>());
    assert_eq!(rows.clone().count(), 70);
    for row in rows {
        let (rule, [width, cases, best_bits]) = (shipped(row[0]), [1, 2, 3].map(|at| row[at].parse::<u64>().unwrap()));
        let count = |sums: &mut (u64, u64), _: &[Known], best: Known| {
            *sums = (sums.0 + 1, sums.1 + best.known().count_ones().unsigned());
        };
        let sums = sweep(&rule, Shape::of(width as u32), || (0, 0), count, |a, b| (a.0 + b.0, a.1 + b.1));
        assert_eq!(sums, Ok((cases, best_bits)), "{row:?}");
        if width == 4 {
            let totals = run_one(&rule, 4, &Options::default()).totals;
            assert_eq!((totals.cases, totals.best_bits), (cases, best_bits), "{row:?}");
        }
    }
}

#[test]
fn results_do_not_depend_on_the_threads() {
    let rules = [shipped("urem@fast"), altered("add", |_, result| !result)];
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let found = pool.install(|| run(&rules, &[9, 6], &Options { samples: 3500, ..Options::default() }));
        found.into_iter().map(|measurement| Measurement { time: Duration::ZERO, ..measurement }).collect::<Vec<_>>()
    };
    let alone = on(1);
    assert!(alone.iter().map(|found| (found.rule, found.shape.width)).eq([(0, 6), (0, 9), (1, 6), (1, 9)]));
    assert_eq!(alone[1].totals.cases, 3500);
    assert_eq!(alone, on(5));
}

#[test]
fn sweeps_are_the_default_where_quick_and_allowed_where_possible() {
    let widest = |name, exhaustive| {
        let sweeps_all = |&width: &u32| {
            let tasks = plan(&[shipped(name)], &[width], &Options { exhaustive, ..Options::default() });
            tasks.is_ok_and(|tasks| tasks.iter().all(|task| task.method == Method::Exhaustive))
        };
        (1..=64).take_while(sweeps_all).count()
    };
    let limits = ["mul", "select", "fshl", "ctpop", "trunc"].map(|name| (widest(name, false), widest(name, true)));
    assert_eq!(limits, [(8, 10), (8, 10), (5, 7), (17, 21), (10, 21)]);
}

#[test]
fn a_sweep_that_could_never_finish_is_refused_before_any_work() {
    let options = Options { exhaustive: true, ..Options::default() };
    let error = measure(&[shipped("add")], &[1, 11], Cache::in_memory(), &options, &|_| panic!("work began"));
    let message = "an exhaustive run of add at width 11 could never finish: the limit is width 10";
    assert_eq!(error.unwrap_err().to_string(), message);
}
