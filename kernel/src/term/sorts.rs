//! The two kinds of term.

use super::Id;

/// A symbolic word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Term(pub Id);

/// A symbolic truth value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Prop(pub Id);
