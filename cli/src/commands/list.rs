//! `soundbits list`

use anyhow::Result;
use soundbits_reports::list::Listing;
use soundbits_reports::{Options, Report, Status, Stored};

use super::context::Context;
use super::destination::JsonOption;
use super::kind::Kind;
use super::options::{CacheOptions, Jobs};
use super::project::{ProjectOption, Selected};
use crate::library::describe;
use crate::library::widths::Widths;

#[derive(clap::Args)]
pub struct List {
    /// Names, globs, a domain, `core` or `past-bugs` [default: this program's own rules]
    #[arg(value_name = "RULE")]
    rules: Vec<String>,
    #[command(flatten)]
    json: JsonOption,
    #[command(flatten)]
    project: ProjectOption,
    #[command(flatten)]
    cache: CacheOptions,
}

impl List {
    pub fn run(self, mut context: Context) -> Result<Status> {
        let destination = self.json.open()?;
        destination.admit(Kind::Report("list"))?;
        let Selected { rules, refused } = match self.project.open(&mut context, &self.cache)? {
            Some(project) => Selected::whole(project.select(&self.rules, &Widths::default(), &Jobs { jobs: None })?),
            None => context.catalog.select(&self.rules)?.into(),
        };
        let listings =
            rules.chunk_by(|a, b| a.name == b.name).map(|shapes| (&shapes[0], shapes)).map(|(rule, shapes)| Listing {
                rule: rule.name.clone(),
                signature: describe::signature(shapes),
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
        context.finish(destination, &Stored::List(Report { refused, ..report }))
    }
}
