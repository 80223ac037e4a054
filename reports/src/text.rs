//! Tables, numbers and lists of widths, for people.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use unicode_width::UnicodeWidthStr;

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

/// As in `3 proved, 1 refuted`, without what there is none of.
pub(crate) fn tally<'a>(counts: impl IntoIterator<Item = (usize, &'a str)>) -> String {
    let counts = counts.into_iter().filter(|&(number, _)| number > 0);
    counts.map(|(number, words)| format!("{} {words}", with_commas(number))).collect::<Vec<_>>().join(", ")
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

/// The items that share each key, in the order in which the keys first appear.
pub(crate) fn groups<'a, T, K: Ord>(items: &'a [T], key: impl Fn(&'a T) -> K) -> Vec<Vec<&'a T>> {
    let (mut places, mut groups) = (BTreeMap::new(), Vec::new());
    for item in items {
        let place = *places.entry(key(item)).or_insert_with(|| {
            groups.push(Vec::new());
            groups.len() - 1
        });
        groups[place].push(item);
    }
    groups
}

/// As in `1,234,567`.
pub(crate) fn with_commas(number: impl ToString) -> String {
    let mut digits = number.to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

/// As in `1 rule` and `6,880 checks`.
pub fn count(number: impl ToString, noun: &str) -> String {
    let number = with_commas(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// As in `1-8,32,64`, which `--widths` reads.
pub fn ranges(widths: impl IntoIterator<Item = u32>) -> String {
    let widths = Vec::from_iter(BTreeSet::from_iter(widths));
    let runs = widths.chunk_by(|a, b| b - a == 1).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        assert_eq!(
            [0, 999, 1000, 123_456, 43_046_721].map(with_commas),
            ["0", "999", "1,000", "123,456", "43,046,721"]
        );
        assert_eq!([1, 1001].map(|number| count(number, "rule")), ["1 rule", "1,001 rules"]);
    }

    #[test]
    fn neighbouring_widths_are_joined() {
        assert_eq!(ranges([64, 3, 1, 2, 2, 32, 8, 9]), "1-3,8-9,32,64");
    }
}
