//! What a stored report may hold. Within these limits, time and memory are in proportion to its size.

use anyhow::{Result, ensure};

use crate::Shape;
use crate::words::with_commas;

/// The most bytes in a report. That is enough for an analysis of two million values.
pub const LARGEST_REPORT: u64 = 768 << 20;

const DEEPEST: usize = 64;
/// A value takes two bytes in the file and dozens in memory.
const MOST_VALUES: usize = 32_000_000;
const LONGEST_STRING: usize = 16 << 20;
const LONGEST_NAME: usize = 1024;
const WIDEST: u32 = 128;

/// Looks over well-formed JSON before anything is built from it.
pub(crate) fn check_json(text: &str) -> Result<()> {
    let (mut depth, mut values, mut bytes) = (0, 0, text.bytes().enumerate());
    while let Some((start, byte)) = bytes.next() {
        match byte {
            b'"' => {
                let mut is_escaped = false;
                let end = bytes.find(|&(_, byte)| {
                    let ends = byte == b'"' && !is_escaped;
                    is_escaped = byte == b'\\' && !is_escaped;
                    ends
                });
                let length = end.map_or(0, |(end, _)| end - start - 1);
                ensure!(length <= LONGEST_STRING, "a string in a report has at most {} MiB", LONGEST_STRING >> 20);
            }
            b'[' | b'{' => (depth, values) = (depth + 1, values + 1),
            b']' | b'}' => depth -= 1,
            b',' => values += 1,
            _ => continue,
        }
        ensure!(depth <= DEEPEST, "a report is nested at most {DEEPEST} deep");
        ensure!(values <= MOST_VALUES, "a report has at most {} values", with_commas(MOST_VALUES));
    }
    Ok(())
}

pub(crate) fn check_place(rule: &str, shape: Shape) -> Result<()> {
    ensure!(rule.len() <= LONGEST_NAME, "a rule's name in a report has at most {} bytes", with_commas(LONGEST_NAME));
    let fits = [shape.width].into_iter().chain(shape.from_width).all(|width| (1..=WIDEST).contains(&width));
    ensure!(fits, "it has {}, and widths are from 1 to {WIDEST}", shape.subject(rule));
    Ok(())
}
