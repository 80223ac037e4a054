//! Which entries of a baseline a run must have.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use soundbits_reports::{Baseline, Options, Shape, Tracked};

use super::catalog::Catalog;
use super::project;
use super::selection::{Reach, Selection};
use soundbits_transfer::Name;

#[derive(clap::Args)]
pub struct MissingOption {
    /// Accept that these rules of the baseline are gone. A name or a glob, and it can be repeated
    #[arg(long, value_name = "NAME", requires = "baseline")]
    accept_missing: Vec<String>,
}

impl MissingOption {
    /// Tells `baseline` what to expect of a run with this plan and these options. The `catalog` is that of the program
    /// that makes the run, if it is at hand.
    pub fn expect<'a, E: Tracked>(
        &self,
        baseline: &mut Baseline<E>,
        plan: impl IntoIterator<Item = (&'a str, Shape)>,
        options: &Options,
        catalog: Option<&mut Catalog>,
    ) -> Result<()> {
        let [theirs, ours] = [&baseline.options, options].map(|it| it.property.as_deref().unwrap_or("sound"));
        ensure!(ours == theirs, "the baseline says whether rules are {theirs}, and this run whether they are {ours}");
        // A name cannot tell a rule that is gone from one that the program has, and leaves out of a glob.
        let catalog =
            catalog.filter(|catalog| catalog.origins.imports.is_empty() && catalog.origins.projects.is_empty());
        let passed_over = catalog.map(|catalog| catalog.passed_over(&options.rules)).transpose()?.unwrap_or_default();
        let selection = Selection::new(&options.rules);
        let is_full = selection.includes(&Selection::new(&baseline.options.rules));
        let is_selected = |rule: &str| match baseline.is_of_a_project {
            true => options.rules.iter().any(|term| project::selects(term, rule)),
            false => selection.selects(rule, reach(baseline, rule)),
        };
        let is_due = |rule: &&str| !passed_over.contains(*rule) && (is_full || is_selected(rule));
        let due: BTreeSet<String> = baseline.rules().into_iter().filter(is_due).map(String::from).collect();
        let accepted = Selection::new(&self.accept_missing);
        let is_of_a_project = baseline.is_of_a_project;
        baseline.expect(plan, &due, &options.widths, |rule| {
            accepted.selects(rule, Reach::Any)
                || is_of_a_project && self.accept_missing.iter().any(|term| project::selects(term, rule))
        });
        Ok(())
    }
}

fn reach<E>(baseline: &Baseline<E>, rule: &str) -> Reach {
    match Name::parse(rule).variant {
        _ if baseline.imports.contains(rule) => Reach::Name,
        Some(variant) if baseline.peers.contains(variant) => Reach::Variant,
        _ => Reach::Any,
    }
}
