//! Measures rules against the best result.

use std::collections::BTreeSet;

use soundbits_reports::precision::{Interval, Listed, Measurement, Miss, Totals, Witness};
use soundbits_reports::{Options, Report, Timings};
use soundbits_transfer::Shape;
use soundbits_verify::measure::best;
use soundbits_verify::measure::precision::{self, Method, Task};
use soundbits_verify::measure::timing::nanoseconds_per_call;
use soundbits_verify::rule::fault::contain;
use soundbits_verify::{Rule, Trial};

use super::Error;
use super::describe::{self, texts};
use super::fingerprint::Fingerprints;
use super::origins::Origins;
use super::progress::Progress;
use super::setup::{Setup, on_pool, seconds};
use super::shard::Job;

/// Calls are timed at these widths, and at the widest that a rule is measured at.
const TIMED_WIDTHS: [u32; 4] = [8, 16, 32, 64];

const TIMED_CASES: u64 = 250;

/// Finds how close each rule comes to the best result at each width.
///
/// ```
/// use soundbits::{MeasureOptions, Setup, shipped};
///
/// let report = soundbits::measure(&[shipped("xor")], &MeasureOptions::default(), &Setup::at([4])?)?;
/// assert_eq!((report.results[0].totals.cases, report.results[0].totals.missed_bits), (81 * 81, 0));
/// # Ok::<(), soundbits::Error>(())
/// ```
///
/// # Errors
/// As [`prove`](crate::prove), and for a sweep that could never finish.
pub fn measure(rules: &[Rule], options: &precision::Options, setup: &Setup) -> Result<Report<Measurement>, Error> {
    setup.admit(rules)?;
    let mut plan = precision::plan(rules, &setup.widths.to_vec(), options)?;
    if options.each_case && precision::listed_cases(rules, &plan, options) > precision::MOST_LISTED {
        return Err(Error::TooManyListed);
    }
    let timed = if setup.times_calls { timed_tasks(&plan) } else { BTreeSet::new() };
    let fingerprints = Fingerprints::new(&setup.origins, rules)?;
    let job = |&Task { rule, shape, method }: &Task| Job { rule, shape, proves: method != Method::Exhaustive };
    let keep_own = || setup.part.as_ref().map(|part| part.keep_own(rules, &fingerprints, &mut plan, job));
    let (shard, _) = on_pool(setup.jobs, keep_own)?;
    let own_rules = Vec::from_iter(
        plan.chunk_by(|a, b| rules[a.rule].name == rules[b.rule].name).map(|tasks| &rules[tasks[0].rule]),
    );

    let (measured, mut timings) = on_pool(setup.jobs, || {
        let progress = Progress::start(setup, "measuring", own_rules.len(), plan.len());
        precision::measure_tasks(rules, plan, setup.cache.clone(), options, &|step| match step {
            precision::Progress::Proving { total } => progress.prepare(total),
            precision::Progress::Measured(measurement) => progress.advance(&rules[measurement.rule].name),
        })
    })?;
    let measured = measured?;
    for same_rule in measured.chunk_by(|a, b| rules[a.rule].name == rules[b.rule].name) {
        let time = same_rule.iter().map(|measurement| measurement.time).sum();
        timings.seconds_by_rule.insert(rules[same_rule[0].rule].name.clone(), seconds(time));
    }
    for measured in measured.iter().filter(|it| timed.contains(&(it.rule, it.shape)) && !it.is_vacuous()) {
        time_calls(&rules[measured.rule], measured.shape, options, &mut timings);
    }
    let results = measured.iter().map(|measured| measurement(&setup.origins, &rules[measured.rule], measured));
    let recorded = Options { rules: describe::names(rules), widths: setup.widths.0.clone(), ..recorded(options) };
    let mut report = setup.origins.report(options.seed, recorded, results.collect(), Some(timings));
    report.sources = describe::sources(own_rules.iter().copied());
    report.fingerprints = on_pool(setup.jobs, || fingerprints.by_rule(own_rules.into_iter()))?.0;
    report.set_shard(shard);
    Ok(report)
}

/// What a report says of `options`.
pub fn recorded(options: &precision::Options) -> Options {
    let draws = options.harvest.is_none();
    Options {
        budget: Some(options.budget),
        exhaustive: draws.then_some(options.exhaustive),
        sampler: draws.then(|| options.sampler.name().into()),
        samples: draws.then_some(options.samples),
        costly_samples: options.costly_samples.filter(|_| draws),
        solver_cases: Some(options.solver_cases),
        ..Options::default()
    }
}

/// The rules and shapes at which calls are timed. A cast's pairs of widths differ little, so one stands for them.
fn timed_tasks(plan: &[Task]) -> BTreeSet<(usize, Shape)> {
    let timed = plan.chunk_by(|a, b| a.rule == b.rule).flat_map(|tasks| {
        let widest = tasks[tasks.len() - 1].shape.widest();
        let by_width = tasks.chunk_by(|a, b| a.shape.widest() == b.shape.widest()).map(|pairs| pairs[pairs.len() / 2]);
        by_width.filter(move |task| task.shape.widest() == widest || TIMED_WIDTHS.contains(&task.shape.widest()))
    });
    timed.map(|task| (task.rule, task.shape)).collect()
}

/// On one thread, once the others are done.
fn time_calls(rule: &Rule, shape: Shape, settings: &precision::Options, timings: &mut Timings) {
    let draw = |index| Trial::draw(rule, shape, settings.sampler, settings.seed, index);
    let cases = || match &settings.harvest {
        Some(harvest) => harvest.in_proportion(rule, shape, TIMED_CASES),
        None => Vec::from_iter((0..settings.samples.min(TIMED_CASES)).filter_map(draw)),
    };
    // A program would have to be compiled again, for each rule and width.
    if !rule.is_interpreted()
        && let Ok(Some([nanoseconds])) = contain(rule, || nanoseconds_per_call([rule], shape, &cases()))
    {
        timings.add_call(&rule.name, describe::shape(shape), nanoseconds);
    }
}

pub(super) fn totals(totals: precision::Totals) -> Totals {
    let precision::Totals {
        cases,
        exact_cases,
        unsound_cases,
        unsettled_cases,
        best_bits,
        missed_bits,
        unsettled_bits,
    } = totals;
    let unsettled_cases = (unsettled_cases + unsettled_bits > 0).then_some(unsettled_cases);
    Totals { cases, exact_cases, best_bits, missed_bits, unsettled_bits, unsettled_cases, unsound_cases }
}

/// Rounded outwards, to as many digits as read back exactly.
pub(super) fn interval(it: precision::Interval) -> Interval {
    Interval { low: (it.low * 1e6).floor() / 1e6, high: (it.high * 1e6).ceil() / 1e6 }
}

fn listed(case: &precision::Judged) -> Listed {
    Listed {
        operands: texts(&case.operands),
        count: case.count,
        result: case.result.to_string(),
        best: case.best.to_string(),
        exact: case.is_exact(),
        missed_bits: case.missed(),
        unsettled_bits: case.unsettled(),
    }
}

fn measurement(origins: &Origins, rule: &Rule, measured: &precision::Measurement) -> Measurement {
    let witness = |it: &best::Witness| Witness {
        inputs: texts(&it.inputs),
        value: it.value.to_string(),
        words: rule.result.run_in_words(it.run()),
    };
    let miss = |miss: &precision::Judged| Miss {
        operands: texts(&miss.operands),
        result: miss.result.to_string(),
        best: miss.best.to_string(),
        missed_bits: miss.missed(),
        unsettled_bits: miss.unsettled(),
        witnesses: miss.best.witnesses.iter().map(witness).collect(),
        replay: origins.replay(rule, &miss.operands, measured.shape),
    };
    Measurement {
        rule: rule.name.clone(),
        shape: describe::shape(measured.shape),
        method: describe::method(measured.method),
        sampler: match measured.method {
            Method::Exhaustive | Method::Harvested => None,
            Method::Sampled(sampler) => Some(sampler.name().into()),
        },
        unit: Some(rule.result.unit().into()),
        totals: totals(measured.totals),
        optimal: measured.is_optimal,
        exact_share: measured.exact_share.map(interval),
        missed_per_case: measured.missed_per_case.map(interval),
        worst: measured.worst.iter().map(miss).collect(),
        frequent: measured.frequent.iter().map(listed).collect(),
        listed: measured.listed.iter().map(listed).collect(),
        counterexample: measured.unsound.as_ref().map(|found| origins.counterexample(rule, found)),
        fault: measured.fault.as_ref().map(ToString::to_string),
        baseline: None,
    }
}
