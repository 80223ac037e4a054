//! What decides the exit status.

use std::fmt;

/// What results amount to, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Everything that was asked for holds.
    Holds,
    /// Nothing fails, but something was not shown to hold.
    Undecided,
    /// A rule is unsound, or its precision fell.
    Fails,
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Holds => "holds",
            Self::Undecided => "undecided",
            Self::Fails => "fails",
        })
    }
}
