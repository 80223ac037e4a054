//! Numbers and lists of widths, as messages and tables have them.

use std::collections::{BTreeMap, BTreeSet};

/// As in `3 proved, 1 refuted`, without what there is none of.
pub(crate) fn tally<'a>(counts: impl IntoIterator<Item = (usize, &'a str)>) -> String {
    let counts = counts.into_iter().filter(|&(number, _)| number > 0);
    counts.map(|(number, words)| format!("{} {words}", with_commas(number))).collect::<Vec<_>>().join(", ")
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
