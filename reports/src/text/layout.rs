//! Tables, and lines that several reports have.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::words::{count, groups, ranges};

/// A wider cell does not widen its column, or one of them would pad every row.
const WIDEST_COLUMN: usize = 256;

/// Aligns `rows` in columns, on the right for those in `numeric`. Every line ends in a newline.
pub(crate) fn table(header: &[&str], numeric: &[usize], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let header = (!header.is_empty()).then(|| header.iter().map(|&name| name.into()).collect());
    let rows: Vec<Vec<String>> = header.into_iter().chain(rows).collect();
    let mut widths = vec![1; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for (column, width) in rows.iter().flat_map(|row| row.iter().map(|cell| cell.width()).enumerate()) {
        if width <= WIDEST_COLUMN {
            widths[column] = widths[column].max(width);
        }
    }
    let (mut text, spaces) = (String::new(), " ".repeat(WIDEST_COLUMN));
    for row in rows {
        for (column, cell) in row.iter().enumerate() {
            let padding = &spaces[..widths[column].saturating_sub(cell.width())];
            text.extend(if numeric.contains(&column) { [padding, cell, "  "] } else { [cell, padding, "  "] });
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}

/// `text`, or its start and a mark if it has more than `most` bytes.
pub(crate) fn shortened(mut text: String, most: usize) -> String {
    if text.len() > most {
        text.truncate(text.floor_char_boundary(most));
        text.push_str(" [cut short]");
    }
    text
}

/// A line for each reason that left `rule` undecided, with its widths. Past a few, they are only counted.
pub(crate) fn undecided<'a>(
    rule: &str,
    reasons: impl IntoIterator<Item = (u32, &'a String)>,
    out: &mut fmt::Formatter,
) -> fmt::Result {
    const MOST_SHOWN: usize = 8;
    let reasons = Vec::from_iter(reasons);
    let alike = groups(&reasons, |&(_, reason)| reason);
    for group in alike.iter().take(MOST_SHOWN) {
        writeln!(
            out,
            "undecided: {rule} at width {}: {}\n",
            ranges(group.iter().map(|&&(width, _)| width)),
            group[0].1
        )?;
    }
    match alike.len().saturating_sub(MOST_SHOWN) {
        0 => Ok(()),
        more => writeln!(out, "undecided: {rule} for {}, which the JSON report has\n", count(more, "other reason")),
    }
}
