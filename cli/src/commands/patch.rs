//! The pairs of rules that `compare` takes from projects.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::resume_unwind;
use std::sync::Mutex;
use std::time::Instant;
use std::{iter, slice, thread};

use anyhow::{Result, ensure};
use itertools::Itertools;
use rayon::prelude::*;
use soundbits_import::project::ProjectRule;
use soundbits_reports::compare::Comparison;
use soundbits_reports::prove::Verdict;
use soundbits_reports::{Refusal, Report, Timings, count};
use soundbits_verify::measure::compare::{self, Options};
use soundbits_verify::{Rule, prove};

use super::catalog::Catalog;
use super::options::Jobs;
use super::project::{Opened, Selected, is_selected, is_wanted};
use crate::library::fingerprint::of_terms;
use crate::library::progress::Progress;
use crate::library::setup::{Setup, on_pool, seconds};
use crate::library::widths::Widths;
use crate::library::{self, describe};

/// Ends the name of a rule that `--against` gives.
pub const EARLIER: &str = ".old";

#[derive(Default)]
pub struct Pairs {
    pub rules: Vec<[Rule; 2]>,
    pub unchanged: BTreeSet<String>,
    /// What only the earlier version has.
    pub missing: BTreeSet<String>,
    pub refused: BTreeSet<Refusal>,
}

impl Pairs {
    pub fn compare(self, options: &Options, setup: Setup) -> Result<Report<Comparison>> {
        let Self { rules, unchanged, missing, refused } = self;
        let all = match &rules[..] {
            [pair] => library::compare::compare(pair.each_ref(), options, &setup)?,
            _ => compare_side_by_side(&rules, options, setup)?,
        };
        Report { unchanged, missing, refused, result_count: Some(0), ..all }.sorted()
    }
}

fn compare_side_by_side(rules: &[[Rule; 2]], options: &Options, mut setup: Setup) -> Result<Report<Comparison>> {
    let progress = (setup.shows_progress && !rules.is_empty()).then(|| {
        Progress::over(
            "comparing",
            count(rules.iter().unique_by(|it| &it[0].name).count(), "rule"),
            rules.len(),
            "check",
        )
    });
    setup.shows_progress = false;
    let (started, mut all) = (Instant::now(), setup.no_results(options.seed));
    // A pair has one shape, whose proofs hardly fill one core. Each lane has its own pool, so none waits inside another's work.
    let jobs = setup.jobs.map_or_else(rayon::current_num_threads, usize::from);
    let lanes = jobs.min(rules.len()).max(1);
    setup.jobs = Some(u16::try_from(jobs / lanes)?);
    let (queue, untimed) = (Mutex::new(rules.iter().rev()), Options { timed: false, ..options.clone() });
    let compare = |pair: &[Rule; 2]| {
        let report = library::compare::compare(pair.each_ref(), &untimed, &setup);
        progress.iter().for_each(|progress| progress.advance(&pair[0].name));
        report
    };
    let lane = || iter::from_fn(|| queue.lock().unwrap().next()).map(compare).collect::<Result<Vec<_>, _>>();
    let reports = thread::scope(|scope| {
        let lanes = Vec::from_iter((0..lanes).map(|_| scope.spawn(lane)));
        lanes.into_iter().map(|lane| lane.join().unwrap_or_else(|it| resume_unwind(it))).collect::<Result<Vec<_>, _>>()
    })?;
    all.results.extend(reports.into_iter().flatten().flat_map(|report| report.results));

    // A program is compiled again to be timed, so that is done at its last shape alone.
    let mut timings = Timings { jobs, ..Timings::default() };
    let last = BTreeMap::from_iter(rules.iter().map(|pair| (&pair[0].name, pair)));
    for pair in last.into_values().filter(|_| options.timed && setup.times_calls) {
        let Some(shape) = pair.iter().find_map(|rule| rule.only_shape) else { continue };
        let is_last = |row: &&Comparison| row.first.rule == pair[0].name && row.shape == describe::shape(shape);
        let review = all.results.iter().find(is_last).and_then(|row| row.review.as_ref());
        // A proof that failed is not cached, and would take as long again.
        if review.is_some_and(|review| review.verdicts.contains(&Verdict::Undecided)) {
            continue;
        }
        let times = on_pool(Some(1), || compare::time(pair.each_ref(), shape, setup.cache.clone(), options))?.0;
        for (rule, nanoseconds) in pair.iter().zip(times.into_iter().flatten()) {
            timings.add_call(&rule.name, describe::shape(shape), nanoseconds);
        }
    }
    all.timings = Some(Timings { seconds: seconds(started.elapsed()), ..timings });
    Ok(all)
}

/// Two rules by their names: each is the project's, or else one of ours. They are paired by shape, and by fact.
pub fn named(
    project: &Opened,
    catalog: &mut Catalog,
    terms: [&String; 2],
    widths: &Widths,
    jobs: &Jobs,
) -> Result<Pairs> {
    let mut side = |term: &String| match catalog.find(term) {
        Ok(ours) if project.names(term).is_err() => Ok(vec![ours]),
        _ => project
            .one(term, |it| widths.0.contains(&it.widest()), jobs)
            .map(|it| Selected::parts(it, slice::from_ref(term)).rules),
    };
    let (first, second) = (side(terms[0])?, side(terms[1])?);
    let are_a_pair = |[a, b]: &[Rule; 2]| {
        let is_of_one_fact = a.result.name() == b.result.name() || first.len().max(second.len()) == 1;
        is_of_one_fact && a.only_shape.zip(b.only_shape).is_none_or(|(ours, theirs)| ours == theirs)
    };
    let rules =
        Vec::from_iter(first.iter().flat_map(|a| second.iter().map(|b| [a.clone(), b.clone()])).filter(are_a_pair));
    ensure!(!rules.is_empty(), "{} and {} have no width and no fact in common", terms[0], terms[1]);
    Ok(Pairs { rules, ..Pairs::default() })
}

/// Each fact of each rule that computes something else in the newer version, with the same of the earlier.
pub fn between<'a>([newer, earlier]: [&'a Opened; 2], terms: &[String], widths: &Widths, jobs: &Jobs) -> Result<Pairs> {
    newer.check(terms, widths)?;
    let is_asked_for = is_wanted(terms, widths);
    let digests = |version: &'a Opened| version.project.digests(is_asked_for);
    let (new_code, old_code) = jobs.run(|| rayon::join(|| digests(newer), || digests(earlier)))?.0;
    let (mut untouched, old_code) = (new_code?, old_code?);
    untouched.retain(|key, digest| is_asked_for(key.0, key.1) && old_code.get(key) == Some(digest));
    let is_touched = |name: &str, shape| is_asked_for(name, shape) && !untouched.contains_key(&(name, shape));
    let (mut now, mut before) = (newer.load(is_touched, jobs)?, earlier.load(is_touched, jobs)?);
    let key = |rule: &Rule| (rule.name.clone(), rule.only_shape.expect("a project's rule has one shape"));
    let mut old = BTreeMap::from_iter(std::mem::take(&mut before.rules).into_iter().map(|it| (key(&it.rule), it)));
    let both = Vec::from_iter(
        std::mem::take(&mut now.rules).into_iter().filter_map(|it| Some([old.remove(&key(&it.rule))?, it])),
    );
    let cache = newer.cache.open();
    let is_same = |versions: &[ProjectRule; 2]| {
        let (rule, shape) = (&versions[1].rule, key(&versions[1].rule).1);
        let [before, now] = versions.each_ref().map(|it| of_terms(&it.rule, shape).ok());
        // Terms say nothing of a run past a loop's bound, and a proof of soundness shows that there is none.
        let is_proved = || {
            let found =
                prove::prove_checks(slice::from_ref(rule), &[(0, shape)], cache.clone(), &Default::default(), &|_| ());
            found.is_ok_and(|found| found[0].verdict == prove::Verdict::Proved)
        };
        before.is_some() && before == now && (!rule.has_bounds(shape) || is_proved())
    };
    let (same, changed): (Vec<_>, Vec<_>) = jobs.run(|| both.into_par_iter().partition(is_same))?.0;

    before.refused.iter_mut().for_each(|(name, _)| *name += EARLIER);
    let mut pairs =
        Pairs { refused: &Selected::whole(now).refused | &Selected::whole(before).refused, ..Pairs::default() };
    pairs.unchanged = same.into_iter().map(|[it, _]| it.rule.name).collect();
    pairs.unchanged.extend(untouched.keys().map(|key| key.0.into()));
    pairs.missing =
        old.into_keys().map(|(name, shape)| format!("{name} at width {}", describe::shape(shape))).collect();
    pairs.refused.iter().for_each(|refusal| _ = pairs.unchanged.remove(&refusal.rule));
    for [before, now] in changed {
        pairs.unchanged.remove(&now.rule.name);
        let obstacle = if !now.rule.is_for_the_same_as(&before.rule) || now.parts.len() != before.parts.len() {
            Some("the two versions differ in its states, its operation or what it requires, so they cannot be compared")
        } else {
            now.parts
                .is_empty()
                .then_some("it has changed, and gives no fact that can be compared: check it with `prove`")
        };
        if let Some(reason) = obstacle {
            pairs.refused.insert(Refusal { rule: now.rule.name, reason: reason.into() });
            continue;
        }
        for (part, earlier) in now.parts.into_iter().zip(before.parts).filter(|it| is_selected(terms, &it.0.name)) {
            pairs.rules.push([part, earlier.with_suffix(EARLIER)]);
        }
    }
    Ok(pairs)
}
