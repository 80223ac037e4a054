//! Axes and marks, as static SVG.

use askama::Template;

use super::point::Point;

/// The edges of the plotting area, within a picture of 360 by 240.
const LEFT: f64 = 48.0;
const RIGHT: f64 = 350.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 200.0;
/// Keeps marks off the axes.
const INSET: f64 = 8.0;

/// The number of colours that the styles define.
pub const COLOURS: usize = 10;

/// A variant has one colour in all charts, and each series of a chart has a shape.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Style {
    pub colour: usize,
    pub shape: usize,
}

impl Style {
    /// The outline of a mark around the current point.
    pub fn outline(self) -> &'static str {
        let outlines = [
            "m-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0z",
            "m-3-3h6v6h-6z",
            "m0-4.2 4 7h-8z",
            "m0-4.2 4.2 4.2-4.2 4.2-4.2-4.2z",
            "m0 4.2 4-7h-8z",
            "m-4-3.5h8l-2 3.5 2 3.5h-8l2-3.5z",
            "m-1.3-4h2.6v2.7h2.7v2.6h-2.7v2.7h-2.6v-2.7h-2.7v-2.6h2.7z",
        ];
        outlines[self.shape % outlines.len()]
    }
}

#[derive(Template)]
#[template(path = "chart.html", whitespace = "minimize")]
pub struct Chart {
    pub x: Scale,
    pub y: Scale,
    /// The path of each class, in the order of painting.
    strokes: Vec<(&'static str, Style, String)>,
    pub labels: Vec<Label>,
}

impl askama::filters::HtmlSafe for Chart {}

pub struct Label {
    pub x: f64,
    pub y: f64,
    pub is_before: bool,
    pub text: String,
}

/// From values to places in the picture.
pub struct Scale {
    title: String,
    is_logarithmic: bool,
    values: [f64; 2],
    places: [f64; 2],
    ticks: Vec<f64>,
}

impl Scale {
    /// Upwards from zero, in round steps.
    pub fn linear(title: String, top: f64) -> Self {
        let top = if top > 0.0 { top } else { 1.0 };
        let decade = 10f64.powf((top / 5.0).log10().floor());
        let step =
            [1.0, 2.0, 5.0].map(|it| it * decade).into_iter().find(|step| top / step <= 5.0).unwrap_or(10.0 * decade);
        let ticks: Vec<f64> = (0..=(top / step).ceil().clamp(1.0, 5.0) as u32).map(|it| f64::from(it) * step).collect();
        let values = [0.0, ticks[ticks.len() - 1]];
        Self { title, is_logarithmic: false, values, places: [BOTTOM - INSET, TOP], ticks }
    }

    /// From left to right, over those of the `ticks` that are between the two `values`.
    pub fn logarithmic(title: &str, values: [f64; 2], ticks: impl Iterator<Item = f64>) -> Self {
        let ticks = ticks.filter(|tick| (values[0]..=values[1]).contains(tick)).collect();
        Self { title: title.into(), is_logarithmic: true, values, places: [LEFT + INSET, RIGHT - INSET], ticks }
    }

    pub fn place(&self, value: f64) -> f64 {
        let [value, low, high] =
            [value, self.values[0], self.values[1]].map(|it| if self.is_logarithmic { it.ln() } else { it });
        let share = if high > low { ((value - low) / (high - low)).clamp(0.0, 1.0) } else { 0.5 };
        (10.0 * (self.places[0] + share * (self.places[1] - self.places[0]))).round() / 10.0
    }

    /// Each tick's place and label.
    fn ticks(&self) -> Vec<(f64, String)> {
        let label = |tick: f64| match tick {
            _ if tick != 0.0 && !(1e-3..1e5).contains(&tick) => format!("{:e}", tick as f32),
            _ => (tick as f32).to_string(),
        };
        self.ticks.iter().map(|&tick| (self.place(tick), label(tick))).collect()
    }
}

/// In the order of painting, so that nothing hides a mark.
const CLASSES: [&str; 6] = ["band", "unsettled", "line", "line sampled", "mark sampled", "mark"];

impl Chart {
    pub fn new(x: Scale, y: Scale) -> Self {
        Self { x, y, strokes: Vec::new(), labels: Vec::new() }
    }

    fn draw(&mut self, class: &'static str, style: Style, path: &str) {
        match self.strokes.iter_mut().find(|stroke| (stroke.0, stroke.1) == (class, style)) {
            Some((.., drawn)) => drawn.push_str(path),
            None => self.strokes.push((class, style, path.into())),
        }
        self.strokes.sort_by_key(|stroke| CLASSES.iter().position(|&class| class == stroke.0));
    }

    /// Filled if the point is exhaustive, and hollow if it is sampled. One that is not settled has a mark at each bound, and a bar between.
    pub fn mark(&mut self, style: Style, x: f64, point: &Point) {
        let (x, ends) = (self.x.place(x), Vec::from_iter(point.ends().map(|end| self.y.place(end))));
        for y in &ends {
            self.draw(
                if point.is_exhaustive() { "mark" } else { "mark sampled" },
                style,
                &format!("M{x} {y}{}", style.outline()),
            );
        }
        if let [low, high] = ends[..] {
            self.draw("unsettled", style, &format!("M{x} {low}V{high}"));
        }
    }

    /// Solid if all the points are exhaustive, and dashed otherwise. Where they are not settled, each bound has one.
    pub fn line(&mut self, style: Style, points: &[(f64, &Point)]) {
        let class = if points.iter().all(|(_, point)| point.is_exhaustive()) { "line" } else { "line sampled" };
        let mut paths = Vec::from([Point::missed, Point::most_missed].map(|end| {
            let places = points.iter().map(|(x, point)| format!("{} {}", self.x.place(*x), self.y.place(end(point))));
            format!("M{}", places.collect::<Vec<_>>().join(" "))
        }));
        paths.dedup();
        self.draw(class, style, &paths.concat());
    }

    /// The confidence intervals of neighbouring points. That of a lone point is a bar.
    pub fn band(&mut self, style: Style, points: &[(f64, &Point)]) {
        let ends = |(x, point): &(f64, &Point)| {
            let interval = point.entry.missed_per_case?;
            Some((self.x.place(*x), self.y.place(interval.low), self.y.place(interval.high)))
        };
        let ends: Vec<_> = points.iter().filter_map(ends).collect();
        let path = match ends[..] {
            [] => return,
            [(x, low, high)] => format!("M{x} {low}h-5V{high}h10V{low}z"),
            _ => {
                let lows = ends.iter().map(|(x, low, _)| format!("{x} {low}"));
                let highs = ends.iter().rev().map(|(x, _, high)| format!("{x} {high}"));
                format!("M{}z", lows.chain(highs).collect::<Vec<_>>().join(" "))
            }
        };
        self.draw("band", style, &path);
    }

    /// Names a point on the side that has more room, moving up until it is clear of other names.
    pub fn label(&mut self, x: f64, point: &Point, text: &str) {
        const LINE: f64 = 12.0;
        const LETTER: f64 = 6.0;
        let (x, wanted) = (self.x.place(x), self.y.place(point.missed()) + 4.0);
        let is_before = x > (LEFT + RIGHT) / 2.0;
        let text = crate::text::layout::shortened(text.into(), 22);
        let mut label = Label { x: x.round() + if is_before { -9.0 } else { 9.0 }, y: wanted, is_before, text };
        let span = |it: &Label| {
            let length = LETTER * it.text.len() as f64;
            if it.is_before { (it.x - length, it.x + 14.0) } else { (it.x - 14.0, it.x + length) }
        };
        let (start, end) = span(&label);
        let is_clear = |y: &f64| {
            let overlaps = |it: &Label| (it.y - y).abs() < LINE && span(it).0 < end && start < span(it).1;
            (TOP + 4.0..BOTTOM).contains(y) && !self.labels.iter().any(overlaps)
        };
        let nearby =
            (0..16).flat_map(|steps| [-1.0, 1.0].map(|way| wanted.round() + way * f64::from(steps) * LINE / 2.0));
        label.y = nearby.into_iter().find(is_clear).unwrap_or(wanted);
        self.labels.push(label);
    }
}
