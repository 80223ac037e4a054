//! Tables, numbers and lists of widths, for people.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use comfy_table::{CellAlignment, Table, presets};

/// Aligns `rows` in columns, on the right for those in `numeric`. Every line ends in a newline.
pub(crate) fn table(header: &[&str], numeric: &[usize], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_row_if(|_, _| !header.is_empty(), header).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if numeric.contains(&index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt() + "\n"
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
pub(crate) fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

/// As in `1 rule` and `6,880 checks`.
pub fn count(number: impl ToString, noun: &str) -> String {
    let number = grouped(number);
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
        assert_eq!([0, 999, 1000, 123_456, 43_046_721].map(grouped), ["0", "999", "1,000", "123,456", "43,046,721"]);
        assert_eq!([1, 1001].map(|number| count(number, "rule")), ["1 rule", "1,001 rules"]);
    }

    #[test]
    fn neighbouring_widths_are_joined() {
        assert_eq!(ranges([64, 3, 1, 2, 2, 32, 8, 9]), "1-3,8-9,32,64");
    }
}
