//! Verdicts, for people.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use super::layout::{table, undecided};
use super::report::{HOW_TO_ACCEPT, Render};
use crate::prove::{Proof, Verdict};
use crate::words::{count, groups, ranges, with_commas};
use crate::{Entry, Report};

impl Render for Proof {
    fn render(report: &Report<Self>, out: &mut fmt::Formatter) -> fmt::Result {
        let rows = report.by_rule().flat_map(|proofs| rows(report, proofs));
        writeln!(out, "{}", table(&["rule", "verdict", "widths", "seconds"], &[3], rows))?;
        report.by_rule().try_for_each(|proofs| explain(proofs, out))?;
        for Change { rule, before, now, widths } in report.changes() {
            let before = before.map_or("new".into(), |before| format!("was {before}"));
            writeln!(out, "changed: {rule} is {now} at width {widths} ({before})")?;
        }
        for (rule, widths) in report.missing_by_rule() {
            writeln!(out, "gone: the baseline has {rule} at width {widths}")?;
        }
        report.missing.first().map_or(Ok(()), |_| writeln!(out, "{HOW_TO_ACCEPT}"))?;
        writeln!(out, "{}\n{}", report.summary(), report.footer())
    }
}

/// Widths at which one rule's verdict is not the baseline's.
pub(crate) struct Change<'a> {
    pub rule: &'a str,
    pub before: Option<Verdict>,
    pub now: Verdict,
    pub widths: String,
}

impl Report<Proof> {
    pub(crate) fn by_rule(&self) -> impl Iterator<Item = &[Proof]> {
        self.results.chunk_by(|a, b| a.rule == b.rule)
    }

    /// The worst verdicts first.
    pub(crate) fn changes(&self) -> Vec<Change<'_>> {
        let is_changed = |proof: &&Proof| self.baseline.is_some() && proof.baseline != Some(proof.verdict);
        let changed: Vec<&Proof> = self.results.iter().filter(is_changed).collect();
        let groups = groups(&changed, |proof| (&proof.rule, proof.baseline, proof.verdict));
        let changes = groups.into_iter().map(|alike| {
            let Proof { rule, baseline, verdict, .. } = *alike[0];
            Change { rule, before: *baseline, now: *verdict, widths: ranges(alike.iter().map(|it| it.shape.widest())) }
        });
        let mut changes: Vec<_> = changes.collect();
        changes.sort_by_key(|change| (Reverse(change.now), change.before.is_none()));
        changes
    }

    /// As in `proved`, and for another property than soundness `proved optimal`. It holds no text from the report.
    pub(crate) fn words_for(&self, verdict: Verdict) -> String {
        let known = |name: &String| {
            ["optimal", "monotone"].into_iter().find(|it| it == name).unwrap_or("to have another property")
        };
        match (self.options.property.as_ref().map(known), verdict) {
            (Some(property), Verdict::Proved) => format!("proved {property}"),
            (Some(property), Verdict::Refuted) => format!("not {property}"),
            _ => verdict.to_string(),
        }
    }

    /// The totals, in one line.
    pub(crate) fn summary(&self) -> String {
        let mut rules_by_verdict = BTreeMap::<Verdict, usize>::new();
        for proofs in self.by_rule() {
            *rules_by_verdict.entry(worst(proofs)).or_default() += 1;
        }
        let totals = rules_by_verdict
            .iter()
            .map(|(&verdict, rules)| format!("{} {}", count(rules, "rule"), self.words_for(verdict)));
        let refused = (!self.refused.is_empty()).then(|| format!("{} refused", count(self.refused.len(), "rule")));
        let totals = totals.chain(refused).reduce(|list, next| format!("{list}, {next}")).unwrap_or("no rule".into());
        let hits = self.timings.as_ref().and_then(|timings| timings.cache_hits).filter(|&hits| hits > 0);
        let hits = hits.map(|hits| format!(", {} from the cache", with_commas(hits))).unwrap_or_default();
        let mut summary = format!("{totals} ({}{hits})", count(self.results.len(), "check"));
        if self.baseline.is_some() {
            let orders = || self.results.iter().map(|proof| proof.baseline.map(|before| proof.verdict.cmp(&before)));
            let kinds = [(Some(Equal), "the same"), (Some(Less), "better"), (Some(Greater), "worse"), (None, "new")];
            let counts = kinds.map(|(order, words)| (orders().filter(|&it| it == order).count(), words));
            summary += &self.against_baseline(counts.into_iter().chain([(self.missing.len(), "gone")]));
        }
        summary
    }
}

/// The worst verdict of one or more proofs.
pub(crate) fn worst(proofs: &[Proof]) -> Verdict {
    proofs.iter().map(|proof| proof.verdict).max().expect("there is a proof")
}

/// Each width of one rule with its verdict. A cast's width has the worst verdict of its pairs.
pub(crate) fn by_width(proofs: &[Proof]) -> impl Iterator<Item = (u32, Verdict)> {
    proofs.chunk_by(|a, b| a.shape.widest() == b.shape.widest()).map(|pairs| (pairs[0].shape.widest(), worst(pairs)))
}

/// Each verdict that one rule got with its widths, the worst first.
pub(crate) fn by_verdict(proofs: &[Proof]) -> impl Iterator<Item = (Verdict, String)> {
    let mut widths = BTreeMap::<Verdict, Vec<u32>>::new();
    for (width, verdict) in by_width(proofs) {
        widths.entry(verdict).or_default().push(width);
    }
    widths.into_iter().rev().map(|(verdict, widths)| (verdict, ranges(widths)))
}

fn rows(report: &Report<Proof>, proofs: &[Proof]) -> Vec<Vec<String>> {
    let rule = &proofs[0].rule;
    let mut seconds = report.seconds(rule);
    let row = |(verdict, widths): (Verdict, _)| {
        let seconds = seconds.take().map(|seconds| format!("{seconds:.2}")).unwrap_or_default();
        vec![rule.clone(), verdict.to_string(), widths, seconds]
    };
    by_verdict(proofs).map(row).collect()
}

/// Says why one rule is not proved, if it is not.
pub(crate) fn explain(proofs: &[Proof], out: &mut fmt::Formatter) -> fmt::Result {
    let rule = &proofs[0].rule;
    if let Some((shape, smallest)) = proofs.iter().find_map(|proof| Some((proof.shape, proof.counterexample.as_ref()?)))
    {
        return smallest.render(rule, shape, out);
    }
    if let Some((proof, lapse)) = proofs.iter().find_map(|proof| Some((proof, proof.lapse.as_ref()?))) {
        let (property, better) = if lapse.wider.is_empty() { ("optimal", "better") } else { ("monotone", "result") };
        writeln!(out, "not {property}: {}", proof.subject())?;
        lapse.operands.iter().try_for_each(|operand| writeln!(out, "  operand  {operand}"))?;
        writeln!(out, "  result   {}", lapse.result)?;
        lapse.wider.iter().try_for_each(|operand| writeln!(out, "  wider    {operand}"))?;
        return writeln!(out, "  {better}   {}\n  replay   {}\n", lapse.better, lapse.replay);
    }
    undecided(rule, proofs.iter().filter_map(|proof| Some((proof.shape.widest(), proof.reason.as_ref()?))), out)?;
    match proofs.iter().filter_map(|proof| proof.tested_cases).map(u128::from).sum::<u128>() {
        0 => Ok(()),
        cases => writeln!(out, "tested: {rule} passed {}; a black box has no proof\n", count(cases, "case")),
    }
}
