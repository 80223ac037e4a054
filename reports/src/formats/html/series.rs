//! Measurements as they are charted: by operation, with a series for each of its rules.

use std::collections::{BTreeMap, BTreeSet};

use super::chart::{COLOURS, Chart, Style};
use super::point::Point;
use crate::compare::Comparison;
use crate::precision::Measurement;
use crate::words::groups;
use crate::{Method, Report};
use soundbits_transfer::Name;

/// The rules for one operation.
pub struct Operation<'a> {
    pub name: &'a str,
    pub series: Vec<Series<'a>>,
}

/// One rule under one sampler, with a point for each width.
#[derive(Clone)]
pub struct Series<'a> {
    pub rule: &'a str,
    pub label: String,
    pub style: Style,
    pub is_unsound: bool,
    pub points: Vec<Point<'a>>,
    /// Every measurement, where a cast's points are only some.
    pub all: Vec<Point<'a>>,
}

/// A chart with its legend and its figures.
pub struct Figure {
    pub title: String,
    pub note: String,
    pub chart: Chart,
    /// Each series, and whether any of its points is exhaustive.
    pub legend: Vec<(Style, bool, String)>,
    pub header: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
}

pub fn operations<'a>(measured: &[&'a Report<Measurement>], compared: &[&Report<Comparison>]) -> Vec<Operation<'a>> {
    let peers: BTreeSet<&str> = measured.iter().flat_map(|report| report.peers.keys()).map(String::as_str).collect();
    let mut by_rule = BTreeMap::<(&str, &str, &str), Vec<Point>>::new();
    for report in measured {
        for entry in &report.results {
            let (rule, shape) = (&entry.rule, entry.shape);
            // `compare` times more cases, with the two rules taking turns.
            let in_turns = compared.iter().find_map(|report| report.nanoseconds(rule, shape));
            let point = Point { entry, nanoseconds: in_turns.or(report.nanoseconds(rule, shape)) };
            by_rule.entry((without_variant(rule), entry.unit(), rule)).or_default().push(point);
        }
    }
    let by_rule = Vec::from_iter(by_rule);
    // The default rule, the fast one and the first peer's have the same colours on every page.
    let mut variants = Vec::from_iter(["", "fast", peers.first().copied().unwrap_or("@")]);
    let others =
        BTreeSet::from_iter(by_rule.iter().map(|((.., rule), _)| variant(rule)).filter(|it| !variants.contains(it)));
    variants.extend(others);
    let places = BTreeMap::from_iter(variants.into_iter().zip(0..));
    let mut operations = Vec::new();
    for rules in by_rule.chunk_by(|((a, a_unit, _), _), ((b, b_unit, _), _)| (a, a_unit) == (b, b_unit)) {
        let series: Vec<Series> = rules.iter().flat_map(|(_, points)| by_sampler(points, &peers)).collect();
        operations.push(Operation::new(rules[0].0.0, series, &places));
    }
    operations
}

/// The name of the default rule for the same operation.
fn without_variant(rule: &str) -> &str {
    Name::parse(rule).variant.map_or(rule, |variant| &rule[..rule.len() - variant.len() - 1])
}

fn variant(rule: &str) -> &str {
    Name::parse(rule).variant.unwrap_or_default()
}

/// Figures from two samplers are of different things, so no line joins them.
fn by_sampler<'a>(points: &[Point<'a>], peers: &BTreeSet<&str>) -> Vec<Series<'a>> {
    let (rule, is_unsound) = (points[0].entry.rule.as_str(), points.iter().any(|point| point.entry.is_unsound()));
    let (swept, sampled): (Vec<Point>, Vec<Point>) = points.iter().partition(|point| point.is_exhaustive());
    let mut samplers = groups(&sampled, |point| &point.entry.sampler);
    let is_named = samplers.len() > 1;
    if !swept.is_empty() && sampled.iter().all(|point| point.entry.method == Method::Harvested) {
        samplers.push(Vec::new());
    }
    let series = |sampled: Vec<&Point<'a>>| {
        let is_harvested = sampled.first().is_some_and(|point| point.entry.method == Method::Harvested);
        let notes = [
            is_harvested.then_some("harvested"),
            peers.contains(variant(rule)).then_some("peer"),
            sampled.first().and_then(|point| point.entry.sampler.as_deref()).filter(|_| is_named),
            is_unsound.then_some("UNSOUND"),
        ];
        let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let short = rule.strip_prefix(Name::parse(rule).domain).and_then(|it| it.strip_prefix('/')).unwrap_or(rule);
        let label = if notes.is_empty() { short.into() } else { format!("{short} ({notes})") };
        let all: Vec<Point> = swept.iter().filter(|_| !is_harvested).chain(sampled).copied().collect();
        Series { rule, label, style: Style::default(), is_unsound, points: one_for_each_width(all.clone()), all }
    };
    samplers.into_iter().map(series).collect()
}

/// The best evidence for each shape, and then a cast's worst pair. So each point is one real measurement.
fn one_for_each_width(mut points: Vec<Point>) -> Vec<Point> {
    points.retain(|point| point.entry.totals.cases > 0);
    points
        .sort_by_key(|Point { entry, .. }| (entry.shape.order(), entry.method, std::cmp::Reverse(entry.totals.cases)));
    points.dedup_by_key(|point| point.entry.shape);
    let worst = |pairs: &[Point<'_>]| {
        (0..pairs.len()).max_by(|&a, &b| {
            let (a, b) = (pairs[a], pairs[b]);
            a.missed().total_cmp(&b.missed()).then(a.most_missed().total_cmp(&b.most_missed()))
        })
    };
    points.chunk_by(|a, b| a.width() == b.width()).filter_map(|pairs| Some(pairs[worst(pairs)?])).collect()
}

impl<'a> Operation<'a> {
    fn new(name: &'a str, mut series: Vec<Series<'a>>, places: &BTreeMap<&str, usize>) -> Self {
        series.sort_by_key(|series| places[variant(series.rule)]);
        let mut shape = 0;
        for series in &mut series {
            let place = places[variant(series.rule)];
            series.style =
                Style { colour: place % COLOURS, shape: if place < 3 { shape.max(place) } else { shape.max(3) } };
            shape = series.style.shape + 1;
        }
        Self { name, series }
    }

    pub fn is_flawless(&self) -> bool {
        self.series.iter().flat_map(|series| &series.all).all(|point| point.entry.is_flawless())
    }

    pub fn y_label(&self) -> String {
        format!("missed {} per case", self.series[0].all[0].entry.unit())
    }
}
