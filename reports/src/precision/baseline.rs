//! Checks precision against an earlier run's.

use anyhow::{Result, ensure};

use super::{Measurement, Totals};
use crate::{Baseline, Entry, Method, Options, Report, Shape, Stored, Tracked};

/// How a measurement compares with the baseline's, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    Fell,
    /// The sampler or the operation's meaning has changed, so the counts say nothing of each other.
    OtherCases,
    Rose,
    Same,
}

impl Change {
    pub(crate) fn words(change: Option<Self>) -> &'static str {
        match change {
            Some(Self::Fell) => "worse",
            Some(Self::OtherCases) => "not comparable",
            Some(Self::Rose) => "better",
            Some(Self::Same) => "the same",
            None => "new",
        }
    }

    /// Goes by the bits that the rule knows. Missed bits would not do: they also rise when more of
    /// the best result is settled.
    pub(super) fn between(before: Totals, now: Totals) -> Self {
        let known_bits = |totals: Totals| i128::from(totals.best_bits) - i128::from(totals.missed_bits);
        let most_exact_cases = now.exact_cases.saturating_add(now.unsettled_bits);
        if before.cases != now.cases {
            Self::OtherCases
        } else if known_bits(now) < known_bits(before) || most_exact_cases < before.exact_cases {
            Self::Fell
        } else if known_bits(now) > known_bits(before) {
            Self::Rose
        } else {
            Self::Same
        }
    }
}

impl Tracked for Measurement {
    const COMMAND: &'static str = "precision";

    fn report(stored: Stored) -> Option<Report<Self>> {
        if let Stored::Precision(report) = stored { Some(report) } else { None }
    }

    fn place(&self) -> (&str, Shape) {
        (&self.rule, self.shape)
    }

    fn recall(&mut self, earlier: Option<&Self>) {
        self.baseline = earlier.map(|earlier| earlier.totals);
    }
}

impl Baseline<Measurement> {
    /// Checks beforehand that a run with this plan, options and seed can be compared. It comes after
    /// [`expect`](Self::expect).
    ///
    /// # Errors
    /// If it would measure an entry in another way, or has nothing to say about any.
    pub fn admit(&self, plan: &[(&str, Shape, Method)], options: &Options, seed: &str) -> Result<()> {
        let mut is_relevant = !self.lacking.is_empty();
        for &(rule, shape, method) in plan {
            let Some(entry) = self.entries.get(&shape.subject(rule)) else { continue };
            let theirs = manner(entry.method, entry.sampler.as_deref(), &self.options, &self.seed);
            let ours = manner(method, options.sampler.as_deref(), options, seed);
            ensure!(ours == theirs, "it has {} measured {theirs}, and this run would do so {ours}", entry.subject());
            is_relevant = true;
        }
        ensure!(is_relevant, "it has no entry for these rules and widths, so nothing would be compared");
        Ok(())
    }
}

fn manner(method: Method, sampler: Option<&str>, options: &Options, seed: &str) -> String {
    match method {
        Method::Exhaustive => "exhaustively".into(),
        Method::Harvested => format!("on the harvest {}", options.harvest.as_deref().unwrap_or("?")),
        Method::Sampled => {
            format!(
                "with --sampler {} --samples {} --seed {seed}",
                sampler.unwrap_or("?"),
                options.samples.unwrap_or(0)
            )
        }
    }
}
