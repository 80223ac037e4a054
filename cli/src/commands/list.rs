//! `soundbits list`

use anyhow::Result;
use soundbits_reports::list::Listing;
use soundbits_reports::{Options, Report, Status, Stored, ranges};
use soundbits_verify::Rule;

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
            Some(project) => Selected::whole(project.select(&self.rules, &Widths::all(), &Jobs { jobs: None })?),
            None => context.catalog.select(&self.rules)?.into(),
        };
        let listings =
            rules.chunk_by(|a, b| a.name == b.name).map(|shapes| (&shapes[0], shapes)).map(|(rule, shapes)| Listing {
                rule: rule.name.clone(),
                signature: signature(shapes),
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

/// Of a rule that has a body for each shape. Widths at which it reads the same are named together.
fn signature(bodies: &[Rule]) -> String {
    let split = |rule: &Rule| {
        let (text, shape) = (describe::signature(rule), rule.only_shape?);
        let (before, after) = text.split_once(&format!("for w = {}", shape.width))?;
        Some(((before.to_owned(), after.to_owned()), shape.width))
    };
    let Some(mut all) = bodies.iter().map(split).collect::<Option<Vec<_>>>() else {
        return describe::signature(&bodies[0]);
    };
    all.sort();
    let groups = all.chunk_by(|a, b| a.0 == b.0).map(|alike| {
        let (before, after) = &alike[0].0;
        format!("{before}for w = {}{after}", ranges(Vec::from_iter(alike.iter().map(|it| it.1))))
    });
    Vec::from_iter(groups).join("; ")
}
