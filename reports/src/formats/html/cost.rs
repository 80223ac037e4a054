//! Precision against the time of a call.

use std::collections::BTreeMap;

use super::chart::{Chart, Scale};
use super::point::{HEADER, Point};
use super::series::{Figure, Operation, Series};

/// No call takes less or more, in nanoseconds. A logarithmic axis has no place for zero.
const TIMES: std::ops::RangeInclusive<f64> = 0.01..=1e12;

fn timed<'a>(series: &'a Series) -> impl Iterator<Item = (&'a Point<'a>, f64)> {
    let points = series.all.iter().filter(|point| point.entry.totals.cases > 0);
    points.filter_map(|point| Some((point, point.nanoseconds.filter(|time| TIMES.contains(time))?)))
}

fn row(label: &str, point: &Point, time: f64) -> Vec<String> {
    point.row(label).into_iter().chain([format!("{time:.1}")]).collect()
}

pub fn header() -> Vec<&'static str> {
    HEADER.into_iter().chain(["ns per call"]).collect()
}

/// At the widest of the shapes at which the most rules have both figures.
pub fn figure(operation: &Operation) -> Option<Figure> {
    let mut by_shape = BTreeMap::<_, Vec<(&Series, &Point, f64)>>::new();
    for series in &operation.series {
        for (point, time) in timed(series) {
            let rivals = by_shape.entry(point.entry.shape.order()).or_default();
            if rivals.last().is_none_or(|rival| rival.0.label != series.label) {
                rivals.push((series, point, time));
            }
        }
    }
    let rivals = by_shape.into_values().max_by_key(Vec::len)?;
    let times = || rivals.iter().map(|&(.., time)| time);
    let ends = [times().fold(f64::MAX, f64::min) / 2.0, times().fold(0.0, f64::max) * 2.0];
    let multiples: &[f64] = if ends[1] / ends[0] > 300.0 { &[1.0] } else { &[1.0, 2.0, 5.0] };
    let ticks = (-3..=12).flat_map(|power| multiples.iter().map(move |multiple| multiple * 10f64.powi(power)));
    let mut chart = Chart::new(
        Scale::logarithmic("nanoseconds per call (log scale)", ends, ticks),
        Scale::linear(operation.y_label(), rivals.iter().map(|(_, point, _)| point.top()).fold(0.0, f64::max)),
    );
    for &(series, point, time) in &rivals {
        chart.band(series.style, &[(time, point)]);
        chart.mark(series.style, time, point);
        chart.label(time, point, series.rule.find('@').map_or("default", |at| &series.rule[at..]));
    }
    Some(Figure {
        title: operation.name.into(),
        note: format!("at width {}", rivals[0].1.entry.shape),
        chart,
        legend: rivals
            .iter()
            .map(|(series, point, _)| (series.style, point.is_exhaustive(), series.label.clone()))
            .collect(),
        header: header(),
        rows: rivals.iter().map(|&(series, point, time)| row(&series.label, point, time)).collect(),
    })
}

/// At the widest width that has a time.
pub fn lone_row(series: &Series) -> Option<Vec<String>> {
    let label = if series.is_unsound { format!("{} (UNSOUND)", series.rule) } else { series.rule.into() };
    timed(series).max_by_key(|(point, _)| point.entry.shape.order()).map(|(point, time)| row(&label, point, time))
}
