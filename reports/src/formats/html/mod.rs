//! One page with no script and no other file. The templates escape whatever they are given.

mod cases;
mod chart;
mod comparisons;
mod cost;
mod grid;
mod groups;
pub(super) mod picture;
mod point;
mod series;
mod widths;

use askama::Template;

use self::cases::WorstCase;
use self::comparisons::Pair;
use self::grid::Grid;
use self::groups::{Group, MOST_UNFOLDED, by_domain};
use self::series::{Figure, Operation};
use super::worst;
use crate::text::finding::{Finding, headline, problems, totals};
use crate::text::layout::shortened;
use crate::text::overview;
use crate::words::ranges;
use crate::{Options, Status, Stored};

/// The most text of a report that has no section of its own.
const LONGEST_TEXT: usize = 100_000;

#[derive(Template)]
#[template(path = "page.html", whitespace = "minimize")]
struct Page<'a> {
    status: Status,
    runs: Vec<Run>,
    problems: Vec<Finding<'a>>,
    /// Our rules beside a peer's.
    rivals: Vec<Vec<String>>,
    grids: Vec<Grid<'a>>,
    by_width: Vec<Group<'a, Figure>>,
    /// The operations whose rules missed nothing: each rule with its exhaustive and its sampled widths.
    flawless: Vec<[String; 3]>,
    by_cost: Vec<Group<'a, Figure>>,
    /// The rules that have a time and no rival.
    lone_costs: Vec<Vec<String>>,
    worst_cases: Vec<Group<'a, WorstCase<'a>>>,
    pairs: Vec<Pair<'a>>,
    /// Each with its command.
    others: Vec<(&'static str, String)>,
}

struct Run {
    command: &'static str,
    status: Status,
    totals: String,
    settings: String,
    made_by: String,
}

pub(super) fn render(runs: &[&Stored]) -> String {
    page(worst(runs), problems(runs), runs)
}

pub(super) fn render_error(error: Finding) -> String {
    page(error.status, vec![error], &[])
}

fn page<'a>(status: Status, problems: Vec<Finding<'a>>, runs: &[&'a Stored]) -> String {
    let (mut grids, mut measured, mut compared, mut others) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (number, run) in (1..).zip(runs) {
        match run {
            Stored::Prove(report) => grids.push(Grid::new(number, report)),
            Stored::Precision(report) => measured.push(report),
            Stored::Compare(report) => compared.push(report),
            _ => others.push((run.command(), shortened(run.to_string(), LONGEST_TEXT))),
        }
    }
    let operations = series::operations(&measured, &compared);
    let (flawless, flawed): (Vec<_>, Vec<_>) = operations.iter().partition(|it| it.is_flawless());
    let (rivals, lone): (Vec<&Operation>, Vec<_>) = operations.iter().partition(|it| it.series.len() > 1);
    let all_series = operations.iter().flat_map(|operation| &operation.series);
    let page = Page {
        status,
        runs: runs.iter().map(|run| Run::new(run)).collect(),
        problems,
        rivals: measured.iter().flat_map(|report| overview::rivals(report)).collect(),
        grids,
        by_width: by_domain(flawed.iter().map(|it| (it.name, widths::figure(it)))),
        flawless: flawless.iter().flat_map(|it| &it.series).map(widths::coverage).collect(),
        by_cost: by_domain(rivals.iter().filter_map(|it| Some((it.name, cost::figure(it)?)))),
        lone_costs: lone.iter().filter_map(|it| cost::lone_row(&it.series[0])).collect(),
        worst_cases: by_domain(all_series.filter_map(|series| Some((series.rule, WorstCase::of(series)?)))),
        pairs: compared.iter().flat_map(|report| report.by_pair().map(|entries| Pair::new(report, entries))).collect(),
        others,
    };
    page.render().expect("a string takes any text")
}

impl Run {
    fn new(run: &Stored) -> Self {
        let options = match run {
            Stored::Prove(report) => Some(&report.options),
            Stored::Precision(report) => Some(&report.options),
            Stored::Compare(report) => Some(&report.options),
            _ => None,
        };
        let settings = options.map(settings).unwrap_or_default();
        Self { command: run.command(), status: run.status(), totals: totals(run), settings, made_by: run.footer() }
    }
}

/// As on a command line.
fn settings(options: &Options) -> String {
    let valued = [
        ("widths", (!options.widths.is_empty()).then(|| ranges(options.widths.iter().copied()))),
        ("property", options.property.clone()),
        ("harvest", options.harvest.clone()),
        ("sampler", options.sampler.clone()),
        ("samples", options.samples.filter(|_| options.costly_samples.is_none()).map(|it| it.to_string())),
        ("solver-cases", options.solver_cases.map(|it| it.to_string())),
        ("budget", options.budget.map(|it| it.to_string())),
    ];
    let valued = valued.into_iter().filter_map(|(name, value)| Some(format!("--{name} {}", value?)));
    let exhaustive = (options.exhaustive == Some(true)).then(|| "--exhaustive".into());
    options.rules.iter().cloned().chain(valued).chain(exhaustive).collect::<Vec<_>>().join(" ")
}
