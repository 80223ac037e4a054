//! One function, with what is known of it.

use crate::{Fact, Facts};
use rustc_hash::FxHashMap;
use soundbits_llvm::ir::{Function, ValueId};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub function: &'a Function,
    pub facts: &'a Facts,
}

/// The facts that are better than the plain ones.
pub type Improved = FxHashMap<ValueId, Fact>;
