//! Widths as users write them.

use std::collections::BTreeSet;
use std::str::FromStr;

use anyhow::{Error, Result, anyhow, ensure};
use soundbits_domain::{Bits, MAX_WIDTH, Word};
use soundbits_transfer::Shape;
use soundbits_verify::Rule;

/// Several times the length of every width written out.
const LONGEST_LIST: usize = 1024;

/// One width.
pub fn parse_width(text: &str) -> Result<u32> {
    let width = text.trim().parse().ok().filter(|width| (1..=MAX_WIDTH).contains(width));
    width.ok_or_else(|| anyhow!("{text:?} is not a width from 1 to {MAX_WIDTH}"))
}

/// A set of widths, written as in `1-8,32,64`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Widths(pub BTreeSet<u32>);

impl Widths {
    pub fn to_vec(&self) -> Vec<u32> {
        self.0.iter().copied().collect()
    }

    /// The shapes of `rule` that these widths select.
    pub fn shapes(&self, rule: &Rule) -> impl Iterator<Item = Shape> {
        self.0.iter().flat_map(|&width| rule.shapes(width))
    }
}

/// 1 to 64.
impl Default for Widths {
    fn default() -> Self {
        Self((1..=Bits::WIDEST).collect())
    }
}

impl FromStr for Widths {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        ensure!(text.len() <= LONGEST_LIST, "a list of widths has at most {LONGEST_LIST} bytes");
        let mut widths = BTreeSet::new();
        for range in text.split(',') {
            let (low, high) = range.split_once('-').unwrap_or((range, range));
            let (low, high) = (parse_width(low)?, parse_width(high)?);
            ensure!(low <= high, "the range {range} runs backwards");
            widths.extend(low..=high);
        }
        Ok(Self(widths))
    }
}
