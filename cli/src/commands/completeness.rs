//! Whether a stored report has the results that its options promise.
//!
//! A merged report has the rules and the widths of all its parts, and need not have each rule at each width. So this
//! asks only what holds of any merge. A report's `result_count` is exact, and earlier versions did not write it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};
use soundbits_reports::{Report, Shape, Stored, Tracked};
use soundbits_transfer::Signature;

use super::selection::Selection;
use crate::define::SHIPPED;
use crate::library::describe;
use crate::name::full_name;
use soundbits_transfer::Name;

pub fn check(report: &Stored) -> Result<()> {
    match report {
        Stored::Prove(report) => check_places(report, report.results.iter().map(Tracked::place)),
        Stored::Precision(report) => check_places(report, report.results.iter().map(Tracked::place)),
        Stored::Compare(report) => {
            let sides =
                report.results.iter().flat_map(|it| [(&*it.first.rule, it.shape), (&*it.second.rule, it.shape)]);
            check_places(report, sides)
        }
        _ => Ok(()),
    }
}

fn check_places<'a, E>(report: &Report<E>, places: impl Iterator<Item = (&'a str, Shape)>) -> Result<()> {
    // Shards are counted when they are merged. A harvest and a project have some rules and widths only.
    if report.shard.is_some() || report.options.harvest.is_some() || !report.projects.is_empty() {
        return Ok(());
    }
    let mut shapes = BTreeMap::<&str, Vec<Shape>>::new();
    places.for_each(|(rule, shape)| shapes.entry(rule).or_default().push(shape));
    let widths = &report.options.widths;
    let is_sure_at = |rule: &str, width| signature(rule).is_some_and(|it| it.shapes(width).next().is_some());

    let covered = BTreeSet::from_iter(shapes.values().flatten().map(|shape| shape.widest()));
    if let Some(width) = widths.difference(&covered).find(|&&it| shapes.keys().all(|rule| is_sure_at(rule, it))) {
        bail!("its options promise results at width {width}, and it has none");
    }
    if report.result_count.is_some() {
        return Ok(());
    }
    let selection = Selection::new(&report.options.rules);
    let named = selection.names().filter(|rule| !widths.is_empty() && widths.iter().all(|&it| is_sure_at(rule, it)));
    let timed = report.timings.iter().flat_map(|timings| timings.seconds_by_rule.keys());
    let present = BTreeSet::from_iter(shapes.keys().map(|rule| full_name(rule)));
    for rule in named.chain(timed.chain(report.sources.keys()).map(String::as_str)) {
        ensure!(present.contains(&full_name(rule)), "its options promise results for {rule}, and it has none");
    }
    // An imported rule has one shape, and so has the rule that it is compared with.
    shapes.iter().filter(|_| report.imports.is_empty()).try_for_each(|(rule, shapes)| check_pairs(rule, shapes))
}

/// A cast that was run at a width was run at all of its pairs.
fn check_pairs(rule: &str, found: &[Shape]) -> Result<()> {
    let Some(signature) = signature(rule) else { return Ok(()) };
    let widths = BTreeSet::from_iter(found.iter().map(|shape| shape.widest()));
    for shape in widths.into_iter().flat_map(|width| signature.shapes(width)).map(describe::shape) {
        ensure!(found.contains(&shape), "its options promise a result for {rule} at width {shape}, and it has none");
    }
    Ok(())
}

/// That of any variant of `rule`, if its operation is one of soundbits'.
fn signature(rule: &str) -> Option<Signature> {
    let Name { domain, operation, .. } = Name::parse(rule);
    let ours = SHIPPED.iter().find(|it| it.operation.name == operation && it.parsed_name().domain == domain)?;
    Some(ours.operation.signature)
}
