//! Proves rules sound, optimal or monotone.

use soundbits_reports::prove::{Lapse, Proof, Verdict};
use soundbits_reports::{Options, Report};
use soundbits_verify::Rule;
use soundbits_verify::prove::{self, Finding, Quality};

use super::Error;
use super::describe::{self, texts};
use super::fingerprint::Fingerprints;
use super::origins::Origins;
use super::progress::Progress;
use super::setup::{Setup, on_pool, seconds};
use super::shard::Job;

/// Decides whether each rule has the property that the `options` ask for at each width. By default that is soundness.
///
/// ```
/// use soundbits::reports::prove::Verdict;
/// use soundbits::{ProveOptions, Setup, shipped};
///
/// let report = soundbits::prove(&[shipped("add")], &ProveOptions::default(), &Setup::at([8, 64])?)?;
/// assert_eq!(Vec::from_iter(report.results.iter().map(|it| it.verdict)), [Verdict::Proved; 2]);
/// # Ok::<(), soundbits::Error>(())
/// ```
///
/// # Errors
/// If there is no rule, two have one name, or one exists at none of the widths.
pub fn prove(rules: &[Rule], options: &prove::Options, setup: &Setup) -> Result<Report<Proof>, Error> {
    setup.admit(rules)?;
    let mut checks = prove::checks(rules, &setup.widths.to_vec());
    let fingerprints = Fingerprints::new(&setup.origins, rules)?;
    let job = |&(rule, shape): &_| Job { rule, shape, proves: true };
    let keep_own = || setup.part.as_ref().map(|part| part.keep_own(rules, &fingerprints, &mut checks, job));
    let (shard, _) = on_pool(setup.jobs, keep_own)?;
    let own_rules =
        || checks.chunk_by(|a, b| rules[a.0].name == rules[b.0].name).map(|same_rule| &rules[same_rule[0].0]);

    let (findings, mut timings) = on_pool(setup.jobs, || {
        let progress = Progress::start(setup, "proving", own_rules().count(), checks.len());
        let advance = |finding: &Finding| progress.advance(&rules[finding.rule].name);
        prove::prove_checks(rules, &checks, setup.cache.clone(), options, &advance)
    })?;
    let findings = findings.map_err(Error::Queries)?;

    timings.cache_hits = Some(findings.iter().filter(|finding| finding.cached).count() as u64);
    for same_rule in findings.chunk_by(|a, b| rules[a.rule].name == rules[b.rule].name) {
        let time = same_rule.iter().map(|finding| finding.time).sum();
        timings.seconds_by_rule.insert(rules[same_rule[0].rule].name.clone(), seconds(time));
    }
    let proofs = findings.iter().map(|finding| proof(&setup.origins, &rules[finding.rule], finding)).collect();
    let recorded = Options { rules: describe::names(rules), widths: setup.widths.0.clone(), ..recorded(options) };
    let mut report = setup.origins.report(options.seed, recorded, proofs, Some(timings));
    report.sources = describe::sources(own_rules());
    report.fingerprints = on_pool(setup.jobs, || fingerprints.by_rule(own_rules()))?.0;
    report.set_shard(shard);
    Ok(report)
}

/// What a report says of `options`.
pub fn recorded(options: &prove::Options) -> Options {
    let property = (options.property != Quality::Sound).then(|| options.property.name().into());
    Options { property, budget: Some(options.budget), ..Options::default() }
}

pub(super) fn verdict(found: &prove::Verdict) -> Verdict {
    match found {
        prove::Verdict::Proved => Verdict::Proved,
        prove::Verdict::Tested(_) => Verdict::Tested,
        prove::Verdict::Undecided(_) => Verdict::Undecided,
        prove::Verdict::Refuted(_) | prove::Verdict::Lapses(_) => Verdict::Refuted,
    }
}

fn proof(origins: &Origins, rule: &Rule, finding: &Finding) -> Proof {
    let bare = Proof {
        rule: rule.name.clone(),
        shape: describe::shape(finding.shape),
        verdict: verdict(&finding.verdict),
        reason: None,
        tested_cases: None,
        counterexample: None,
        lapse: None,
        baseline: None,
    };
    match &finding.verdict {
        prove::Verdict::Proved => bare,
        prove::Verdict::Tested(cases) => Proof { tested_cases: Some(*cases), ..bare },
        prove::Verdict::Undecided(reason) => Proof { reason: Some(reason.clone()), ..bare },
        prove::Verdict::Refuted(found) => Proof { counterexample: Some(origins.counterexample(rule, found)), ..bare },
        prove::Verdict::Lapses(found) => {
            let [result, better] = [&found.result, &found.better].map(ToString::to_string);
            let (operands, replay) = (texts(&found.operands), origins.replay(rule, &found.operands, finding.shape));
            Proof { lapse: Some(Lapse { operands, result, better, wider: texts(&found.wider), replay }.into()), ..bare }
        }
    }
}
