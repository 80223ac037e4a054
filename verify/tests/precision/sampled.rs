//! Sampled measurements.

use std::sync::Mutex;

use rand::prelude::*;
use soundbits_corpus::{Cases, Random};
use soundbits_domain::{Boolean, KnownBits, Word};
use soundbits_kernel::Cache;
use soundbits_kernel::term::Term;
use soundbits_transfer::Shape;
use soundbits_transfer::known_bits::bitwise::xor;
use soundbits_verify::measure::precision::{Draws, Interval, Method, Options, Progress, Sampler, measure};
use soundbits_verify::{Known, Rule};

use crate::{altered, brute, run, run_one, shipped};

fn samples(samples: u64) -> Options {
    Options { samples, ..Options::default() }
}

fn operands(rule: &Rule, shape: Shape, options: &Options) -> Vec<Vec<Known>> {
    let cases = Cases { sampler: options.sampler, signature: rule.operation.signature, shape, seed: options.seed };
    let case = |index| cases.get(index, |inputs| rule.operation.apply(inputs, shape).defined).unwrap();
    (0..options.samples).map(|index| case(index).operands.iter().map(|operand| operand.convert()).collect()).collect()
}

/// Stands in for the shipped xor, as if someone had edited that.
fn edited_xor(
    native: fn(Known, Known) -> Known,
    symbolic: fn(KnownBits<Term>, KnownBits<Term>) -> KnownBits<Term>,
) -> Rule {
    let original = shipped("xor");
    let mut rule =
        Rule::variant(&original.operation, "", move |it, _| native(it[0], it[1]), move |it, _| symbolic(it[0], it[1]));
    rule.name = original.name;
    rule
}

#[test]
fn samples_measure_as_by_brute_force() {
    let rules = [
        shipped("add.nsw"),
        shipped("lshr.exact"),
        shipped("select"),
        shipped("phi"),
        altered("sub", |_, result| Known::from_value(result.min(), result.unknown().fill_up())),
        altered("umin", |operands, _| operands[0]),
        altered("or", |operands, result| result.only_if(operands[0].is_constant())),
    ];
    for sampler in [Sampler::Uniform, Sampler::Varied] {
        let options = Options { sampler, seed: 5, ..samples(150) };
        for measurement in run(&rules, &[9], &options) {
            let rule = &rules[measurement.rule];
            assert_eq!(measurement.method, Method::Sampled(sampler));
            brute::check(rule, &measurement, &operands(rule, measurement.shape, &options));
        }
    }
}

#[test]
fn best_rules_are_shown_to_be_exact_at_64_bits_without_the_solver() {
    let rules = ["add", "or.disjoint", "assume-eq", "umax"].map(shipped);
    for measurement in run(&rules, &[64], &Options { solver_cases: 0, ..samples(500) }) {
        assert_eq!((measurement.totals.exact_cases, measurement.totals.unsettled_bits), (500, 0));
    }
}

#[test]
fn a_rule_that_knows_nothing_misses_all_that_the_best_one_knows() {
    let (rule, best, shape) = (altered("add", |_, _| Known::any(64)), shipped("add"), Shape::of(64));
    let known = |operands: &Vec<Known>| best.apply(operands, shape).known().count_ones().unsigned();
    let expected: u64 = operands(&rule, shape, &samples(300)).iter().map(known).sum();
    let totals = run_one(&rule, 64, &samples(300)).totals;
    assert_eq!((totals.best_bits, totals.missed_bits, totals.unsettled_bits), (expected, expected, 0));
}

#[test]
fn a_wrong_claim_about_a_long_carry_is_caught() {
    let rule = altered("add", |operands, result| {
        let carries_seldom = (operands[0].max() + operands[1].max()).trailing_zeros().unsigned() > 32;
        result.with_zeros(carries_seldom.select(result.unknown().highest_one(), result.min().zero()))
    });
    brute::check_unsound(&rule, &run_one(&rule, 64, &samples(5000)));
}

#[test]
fn a_broken_default_rule_is_reported_and_not_relied_on() {
    fn broken<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
        let is_unlucky = a.min().equals(a.min().constant(0x1234_5678_9abc_def0));
        is_unlucky.select(KnownBits::constant(a.min()), xor(a, b))
    }
    let rule = edited_xor(broken, broken);
    let measurement = run_one(&rule, 64, &Options { solver_cases: 0, ..samples(100) });
    brute::check_unsound(&rule, &measurement);
    assert_eq!(measurement.totals.unsound_cases, 0);
    assert!(measurement.totals.unsettled_bits > 0 && measurement.totals.exact_cases < 100);
}

#[test]
fn without_a_proof_figures_are_bounds_until_the_solver_settles_them() {
    let truth = run_one(&shipped("xor"), 64, &samples(40)).totals;
    let unproved = edited_xor(xor, |a, _| a);
    let [bounded, settled] =
        [0, 1000].map(|solver_cases| run_one(&unproved, 64, &Options { solver_cases, ..samples(40) }));
    assert_eq!(settled.totals, truth);
    assert!(bounded.totals.exact_cases < 40 && bounded.totals.missed_bits == 0);
    assert_eq!(bounded.totals.best_bits + bounded.totals.unsettled_bits, truth.best_bits);
    assert_eq!(bounded.exact_share.unwrap().high, 1.0);
    assert_eq!(bounded.missed_per_case.unwrap().low, 0.0);
}

#[test]
fn intervals_cover_the_true_figures() {
    // Half of the top bits that are fixed, which is 4/9 of them, are fixed at zero.
    let rule = altered("xor", |_, result| Known::from_masks(result.zeros() & !result.min().sign_bit(), result.ones()));
    let covers = |interval: Option<Interval>, truth| (interval.unwrap().low..=interval.unwrap().high).contains(&truth);
    let covered = (0..100).filter(|&seed| {
        let found = run_one(&rule, 9, &Options { sampler: Sampler::Uniform, seed, ..samples(200) });
        assert!(found.exact_share.is_some_and(|share| share.high - share.low < 0.15));
        covers(found.exact_share, 7.0 / 9.0) && covers(found.missed_per_case, 2.0 / 9.0)
    });
    assert!(covered.count() >= 88);
}

#[test]
fn a_sample_with_no_spread_is_not_certainty() {
    let share = Interval::of_share(100, 100, 100);
    assert!((0.963..0.964).contains(&share.low) && share.high == 1.0);
    // One case in a thousand could miss all 64 bits and well go unseen.
    let mut none_missed = Draws::default();
    none_missed.add(0, 1000);
    assert!((3.0..5.0).contains(&(Interval::of_mean([&none_missed; 2], [0, 64]).high * 1000.0 / 64.0)));
}

#[test]
fn the_interval_of_a_mean_holds_where_rare_draws_make_all_of_it() {
    let covered = (0..400).filter(|&seed| {
        let (random, mut draws) = (&mut Random::seed_from_u64(seed), Draws::default());
        (0..200).for_each(|_| draws.add(if random.random_ratio(1, 100) { 64 } else { 0 }, 1));
        let found = Interval::of_mean([&draws; 2], [0, 64]);
        (found.low..=found.high).contains(&0.64)
    });
    assert!(covered.count() >= 380);
}

#[test]
fn a_measurement_of_no_cases_says_so() {
    let measurement = run_one(&shipped("and"), 64, &samples(0));
    assert!(measurement.is_vacuous());
    assert_eq!(measurement.exact_share, None);
}

#[test]
fn progress_shows_each_proof_and_then_each_measurement() {
    let steps = Mutex::new(Vec::new());
    let note = |step: Progress| {
        steps.lock().unwrap().push(match step {
            Progress::Proving { total } => format!("one of {total}"),
            Progress::Measured(measurement) => format!("width {}", measurement.shape.width),
        });
    };
    measure(&[shipped("and")], &[2, 20], Cache::in_memory(), &samples(10), &note).unwrap();
    assert_eq!(steps.into_inner().unwrap(), ["one of 1", "width 2", "width 20"]);
}
