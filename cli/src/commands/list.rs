//! `soundbits list`

use anyhow::Result;
use soundbits_reports::list::Listing;
use soundbits_reports::{Options, Status, Stored};

use super::context::Context;
use super::destination::JsonOption;
use super::kind::Kind;
use crate::library::describe;

#[derive(clap::Args)]
pub struct List {
    /// Names, globs, a domain, `core` or `past-bugs` [default: this program's own rules]
    #[arg(value_name = "RULE")]
    rules: Vec<String>,
    #[command(flatten)]
    json: JsonOption,
}

impl List {
    pub fn run(self, mut context: Context) -> Result<Status> {
        let destination = self.json.open()?;
        destination.admit(Kind::Report("list"))?;
        let rules = context.catalog.select(&self.rules)?;
        let listings = rules.iter().map(|rule| Listing {
            rule: rule.name.clone(),
            signature: describe::signature(rule),
            domains: Some(describe::domains(rule)),
            known_wrong: rule.is_known_wrong,
            black_box: rule.is_black_box(),
            source: describe::source(rule),
        });
        let report = context.catalog.origins.report(
            0,
            Options { rules: self.rules, ..Options::default() },
            listings.collect(),
            None,
        );
        context.finish(destination, &Stored::List(report))
    }
}
