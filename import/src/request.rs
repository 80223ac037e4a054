//! Which function to import, and how to call it.

use crate::prototype::Prototype;
use std::collections::BTreeMap;

/// What the two fields of a pair mean, in their order in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The bits known to be one, and the unknown bits, as in Linux's `tnum`.
    ValueMask,
    /// The bits known to be zero, and those known to be one, as in LLVM's `KnownBits`.
    ZeroOne,
}

/// Which function to import, and how to call it.
#[derive(Clone, Debug)]
pub struct Request {
    /// Its name, with its whole path in Rust or C++, or `@` and its symbol. A crate's own name may be left out.
    pub function: String,
    /// What its pairs mean.
    pub layout: Layout,
    /// The value of each parameter that is no operand, by its position in the source, counted from 1.
    pub arguments: BTreeMap<usize, i128>,
    /// The operation's width, if the fields hold narrower values extended with zeros.
    pub bits: Option<u32>,
    /// Likewise, the width that a cast starts from.
    pub from_bits: Option<u32>,
    /// Its types in the source, if the IR has no debug information to give them.
    pub prototype: Option<Prototype>,
}

impl Request {
    /// With everything else taken from the function's types.
    pub fn new(function: &str, layout: Layout) -> Self {
        let arguments = BTreeMap::new();
        Self { function: function.into(), layout, arguments, bits: None, from_bits: None, prototype: None }
    }

    /// What sets the rule apart from others for its operation, as in `shift(3=1)`.
    pub fn variant(&self, function: &str) -> String {
        let fixed = Vec::from_iter(self.arguments.iter().map(|(position, value)| format!("{position}={value}")));
        if fixed.is_empty() { function.into() } else { format!("{function}({})", fixed.join(",")) }
    }
}
