//! The charts of precision against width, as an SVG file of their own.

use askama::Template;

use super::series::{self, Figure};
use super::widths;
use crate::Stored;
use crate::text::finding::Finding;

const COLUMNS: usize = 3;
/// Of a chart with its title, and of each line below it.
const WIDTH: usize = 370;
const HEIGHT: usize = 266;
const LINE: usize = 16;

#[derive(Template)]
#[template(path = "picture.html", whitespace = "minimize")]
struct Picture {
    /// Each at its top left corner.
    figures: Vec<(usize, usize, Figure)>,
    size: (usize, usize),
    /// What made it, or why it has no chart.
    notes: Vec<String>,
}

pub fn render(runs: &[&Stored]) -> String {
    let measured =
        Vec::from_iter(runs.iter().filter_map(|run| if let Stored::Precision(it) = run { Some(it) } else { None }));
    let figures = Vec::from_iter(series::operations(&measured, &[]).iter().map(widths::figure));
    let notes = match figures.is_empty() {
        true => vec!["Only a report of `soundbits precision` has charts.".into()],
        false => Vec::from(LEGEND.map(String::from)),
    };
    picture(figures, notes, runs.iter().map(|run| run.footer()))
}

const LEGEND: [&str; 2] = [
    "Filled marks are exhaustive. Hollow ones are sampled or harvested.",
    "A band is a 95% interval, and a bar joins two bounds.",
];

pub fn render_error(error: &Finding) -> String {
    picture(Vec::new(), vec!["The run gave no results.".into()], [error.detail.clone()].into_iter())
}

fn picture(figures: Vec<Figure>, mut notes: Vec<String>, more: impl Iterator<Item = String>) -> String {
    notes.extend(more.flat_map(|text| Vec::from_iter(text.lines().map(String::from))));
    let height = HEIGHT + LINE * figures.iter().map(|figure| figure.legend.len()).max().unwrap_or(0);
    let size =
        (WIDTH * figures.len().clamp(1, COLUMNS), height * figures.len().div_ceil(COLUMNS) + LINE * (notes.len() + 1));
    let figures =
        (0..).zip(figures).map(|(at, figure)| (at % COLUMNS * WIDTH, at / COLUMNS * height, figure)).collect();
    Picture { figures, size, notes }.render().expect("a string takes any text") + "\n"
}
