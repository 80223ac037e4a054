//! Sets two rules against each other.

use soundbits_reports::compare::{Comparison, Lead, NeverWorse, RealOperands, Review, Side, Win};
use soundbits_reports::prove::Verdict;
use soundbits_reports::{Method, Options, Report};
use soundbits_verify::Rule;
use soundbits_verify::measure::compare::{self, Row};

use super::Error;
use super::describe::{self, texts};
use super::measure::{interval, totals};
use super::origins::Origins;
use super::progress::Progress;
use super::prove::verdict;
use super::setup::{Setup, on_pool};

/// Finds which of two rules for one operation is more precise, and where.
///
/// ```
/// use soundbits::reports::compare::NeverWorse;
/// use soundbits::{CompareOptions, Setup, shipped};
///
/// let rules = [&shipped("mul"), &shipped("mul@fast")];
/// let report = soundbits::compare(rules, &CompareOptions::default(), &Setup::at([4])?)?;
/// assert_eq!(report.results[0].second.never_worse, NeverWorse::Refuted);
/// # Ok::<(), soundbits::Error>(())
/// ```
///
/// # Errors
/// If the rules are for different operations or domains, or there is nothing or too much to try.
pub fn compare(rules: [&Rule; 2], options: &compare::Options, setup: &Setup) -> Result<Report<Comparison>, Error> {
    let timed = options.timed && setup.times_calls;
    let options = &compare::Options { timed, ..options.clone() };
    let is_served = |&shape: &_| options.harvest.as_ref().is_none_or(|it| it.serves(rules[0], shape));
    let (found, mut timings) = on_pool(setup.jobs, || {
        let checks = setup.widths.shapes(rules[0]).filter(is_served).count();
        let progress = Progress::start(setup, "comparing", rules.len(), checks);
        compare::compare(rules, &setup.widths.to_vec(), setup.cache.clone(), options, &|step| match step {
            compare::Progress::Proving { total } => progress.prepare(total),
            compare::Progress::Compared(_) => progress.advance(&rules[0].name),
        })
    })?;
    let found = found?;

    for row in &found.rows {
        for (rule, nanoseconds) in rules.iter().zip(row.nanoseconds.into_iter().flatten()) {
            timings.add_call(&rule.name, describe::shape(row.shape), nanoseconds);
        }
    }
    let otherwise = if options.harvest.is_some() { Method::Harvested } else { Method::Sampled };
    let results = found.rows.iter().map(|row| Comparison {
        shape: describe::shape(row.shape),
        method: if row.exhaustive { Method::Exhaustive } else { otherwise },
        cases: row.counts.cases(),
        first: side(&setup.origins, rules[0], 0, row, &found),
        second: side(&setup.origins, rules[1], 1, row, &found),
        ties: row.counts.ties,
        incomparable: row.counts.incomparable,
        unsound: row.counts.unsound,
        unsettled: row.counts.unsettled,
        lead: row.lead.map(|(mean, ends)| Lead {
            unit: rules[0].result.unit().into(),
            mean: (mean * 1e6).round() / 1e6,
            interval: interval(ends),
        }),
        fails_on_loss: false,
        review: row.review.as_ref().map(|found| review(rules[0], found)),
    });
    let recorded = Options { rules: describe::names(rules), widths: setup.widths.0.clone(), ..recorded(options) };
    Ok(setup.origins.report(options.seed, recorded, results.collect(), Some(timings)))
}

/// What a report says of `options`.
pub fn recorded(options: &compare::Options) -> Options {
    let draws = options.harvest.is_none();
    let (exhaustive, samples) = (draws.then_some(options.exhaustive), draws.then_some(options.samples));
    let sampler = options.sampler.map(|it| it.name().into());
    Options { budget: Some(options.budget), exhaustive, sampler, samples, ..Options::default() }
}

fn review(rule: &Rule, found: &compare::Review) -> Box<Review> {
    let real = |(counts, each): (compare::Counts, [_; 2])| RealOperands {
        wins: counts.wins,
        incomparable: counts.incomparable,
        totals: each.map(totals),
    };
    Box::new(Review {
        verdicts: found.verdicts.each_ref().map(|it| it.as_ref().map_or(Verdict::Undecided, verdict)),
        unit: rule.result.unit().into(),
        totals: found.totals.map(|each| each.map(totals)),
        real: found.real.map(real),
    })
}

/// The part of `row` that is about `rule`, which is at `index` in the pair.
fn side(origins: &Origins, rule: &Rule, index: usize, row: &Row, found: &compare::Comparison) -> Side {
    let (never_worse, reason) = match &row.never_worse[index] {
        compare::NeverWorse::Proved => (NeverWorse::Proved, None),
        compare::NeverWorse::Enumerated => (NeverWorse::Enumerated, None),
        compare::NeverWorse::Refuted => (NeverWorse::Refuted, None),
        compare::NeverWorse::NotProved(reason) => (NeverWorse::NotProved, Some(reason.clone())),
    };
    let smallest_win = found.smallest_win[index].as_ref().filter(|win| win.shape == row.shape).map(|win| Win {
        operands: texts(&win.operands),
        result: win.results[index].to_string(),
        other_result: win.results[1 - index].to_string(),
        replay: origins.replay(rule, &win.operands, win.shape),
    });
    let unsound = found.unsound[index].as_ref().filter(|unsound| unsound.shape == row.shape);
    let counterexample = unsound.map(|unsound| origins.counterexample(rule, unsound));
    Side {
        rule: rule.name.clone(),
        wins: row.counts.wins[index],
        never_worse,
        reason,
        fault: row.faults[index].as_ref().map(ToString::to_string),
        smallest_win,
        counterexample,
    }
}
