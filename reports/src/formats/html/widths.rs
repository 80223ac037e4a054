//! Precision against width.

use super::chart::{Chart, Scale};
use super::point::{HEADER, Point};
use super::series::{Figure, Operation, Series};
use crate::Method;
use crate::words::ranges;

/// Marks that are closer than this would hide each other. The line still passes through every point.
const MARK_SPACING: f64 = 9.0;
/// A longer series has a row at each power of two alone.
const MOST_ROWS: usize = 16;

pub fn figure(operation: &Operation) -> Figure {
    let points = || operation.series.iter().flat_map(|series| &series.points);
    let widths = || points().map(Point::width);
    let ends = [widths().min(), widths().max()].map(|width| f64::from(width.unwrap_or(1)));
    let between =
        (0..=6).map(|power| f64::from(1 << power)).filter(|&tick| tick > 1.3 * ends[0] && 1.3 * tick < ends[1]);
    let ticks = between.chain([ends[0]]).chain((ends[1] > ends[0]).then_some(ends[1]));
    let mut chart = Chart::new(
        Scale::logarithmic("width in bits (log scale)", ends, ticks),
        Scale::linear(operation.y_label(), points().map(Point::top).fold(0.0, f64::max)),
    );
    operation.series.iter().for_each(|series| draw(&mut chart, series));

    let rows = operation.series.iter().flat_map(|series| {
        let is_listed = |point: &&Point| series.points.len() <= MOST_ROWS || point.width().is_power_of_two();
        series.points.iter().filter(is_listed).map(|point| point.row(&series.label))
    });
    let is_cast = points().any(|point| point.entry.shape.from_width.is_some());
    let key = |it: &Series| (it.style, it.points.iter().any(Point::is_exhaustive), it.label.clone());
    Figure {
        title: operation.name.into(),
        note: if is_cast { "the worst pair of each width".into() } else { String::new() },
        chart,
        legend: operation.series.iter().map(key).collect(),
        header: HEADER.to_vec(),
        rows: rows.collect(),
    }
}

fn draw(chart: &mut Chart, Series { style, points, .. }: &Series) {
    let placed: Vec<(f64, &Point)> = points.iter().map(|point| (point.width().into(), point)).collect();
    let mut last = None;
    for alike in placed.chunk_by(|a, b| a.1.is_exhaustive() == b.1.is_exhaustive()) {
        chart.band(*style, alike);
        chart.line(*style, alike);
        last.into_iter().for_each(|last| chart.line(*style, &[last, alike[0]]));
        last = alike.last().copied();
        let mut last_mark = f64::INFINITY;
        for &(x, point) in alike.iter().rev() {
            if last_mark - chart.x.place(x) >= MARK_SPACING {
                last_mark = chart.x.place(x);
                chart.mark(*style, x, point);
            }
        }
    }
}

/// A rule, the widths at which every case was tried, and those at which only samples or a harvest were.
pub fn coverage(series: &Series) -> [String; 3] {
    let widths = |method| series.all.iter().filter(move |it| it.entry.method == method).map(Point::width);
    let sampled: std::collections::BTreeSet<u32> = widths(Method::Sampled).chain(widths(Method::Harvested)).collect();
    let swept = widths(Method::Exhaustive).filter(|width| !sampled.contains(width));
    [series.rule.into(), ranges(swept), ranges(sampled.iter().copied())]
}
