//! The report of `soundbits prove`.

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::{count, grouped, ranges, table, undecided};
use crate::{Counterexample, Entry, Report, Shape, Status};

/// Whether one rule is sound at one width, or a cast at one pair of widths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Proof {
    /// The rule's full name.
    pub rule: String,
    /// The widths.
    #[serde(flatten)]
    pub shape: Shape,
    /// What was found.
    pub verdict: Verdict,
    /// Why it is undecided.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// How many cases a tested rule passed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tested_cases: Option<u64>,
    /// What refutes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<Box<Counterexample>>,
}

/// What was found, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The solver showed the rule sound for all operands.
    Proved,
    /// A black box passed the cases that were tried. It is not proved.
    Tested,
    /// Neither a proof nor a counterexample was found.
    Undecided,
    /// The rule is unsound.
    Refuted,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

impl Entry for Proof {
    fn key(&self) -> impl Ord {
        (&self.rule, self.shape.order())
    }

    fn subject(&self) -> String {
        self.shape.subject(&self.rule)
    }

    fn status(&self) -> Status {
        match self.verdict {
            Verdict::Proved => Status::Holds,
            Verdict::Tested | Verdict::Undecided => Status::Undecided,
            Verdict::Refuted => Status::Fails,
        }
    }

    fn render(report: &Report<Self>, out: &mut fmt::Formatter) -> fmt::Result {
        let rules = || report.results.chunk_by(|a, b| a.rule == b.rule);
        let rows = rules().flat_map(|proofs| rows(report, proofs));
        writeln!(out, "{}", table(&["rule", "verdict", "widths", "seconds"], &[3], rows))?;
        rules().try_for_each(|proofs| explain(proofs, out))?;

        let mut rules_by_verdict = BTreeMap::<Verdict, usize>::new();
        for verdict in rules().filter_map(worst) {
            *rules_by_verdict.entry(verdict).or_default() += 1;
        }
        let totals = rules_by_verdict.iter().map(|(verdict, rules)| format!("{} {verdict}", count(rules, "rule")));
        write!(out, "{} ({}", totals.collect::<Vec<_>>().join(", "), count(report.results.len(), "check"))?;
        if let Some(hits @ 1..) = report.timings.as_ref().and_then(|timings| timings.cache_hits) {
            write!(out, ", {} from the cache", grouped(hits))?;
        }
        writeln!(out, ")\n{}", report.footer())
    }
}

fn worst(proofs: &[Proof]) -> Option<Verdict> {
    proofs.iter().map(|proof| proof.verdict).max()
}

/// A row for each verdict that one rule got. A cast's width has the worst verdict of its pairs.
fn rows(report: &Report<Proof>, proofs: &[Proof]) -> Vec<Vec<String>> {
    let mut widths = BTreeMap::<Verdict, Vec<u32>>::new();
    for pairs in proofs.chunk_by(|a, b| a.shape.widest() == b.shape.widest()) {
        widths.entry(worst(pairs).expect("a chunk is not empty")).or_default().push(pairs[0].shape.widest());
    }
    let rule = &proofs[0].rule;
    let mut seconds = report.timings.as_ref().and_then(|timings| timings.seconds_by_rule.get(rule));
    let row = |(verdict, widths): (Verdict, _)| {
        let seconds = seconds.take().map(|seconds| format!("{seconds:.2}")).unwrap_or_default();
        vec![rule.clone(), verdict.to_string(), ranges(widths), seconds]
    };
    widths.into_iter().rev().map(row).collect()
}

/// Says why one rule is not proved, if it is not.
fn explain(proofs: &[Proof], out: &mut fmt::Formatter) -> fmt::Result {
    let rule = &proofs[0].rule;
    if let Some((shape, smallest)) = proofs.iter().find_map(|proof| Some((proof.shape, proof.counterexample.as_ref()?)))
    {
        return smallest.render(rule, shape, out);
    }
    undecided(rule, proofs.iter().filter_map(|proof| Some((proof.shape.widest(), proof.reason.as_ref()?))), out)?;
    match proofs.iter().filter_map(|proof| proof.tested_cases).map(u128::from).sum::<u128>() {
        0 => Ok(()),
        cases => writeln!(out, "tested: {rule} passed {}; a black box has no proof\n", count(cases, "case")),
    }
}
