//! The code of a rule.

use std::sync::Arc;

use soundbits_domain::{Bits, Bits128, Word};
use soundbits_instances::call::{Instance, Symbolic};
use soundbits_transfer::Shape;

use super::program::Compiled;

#[derive(Clone)]
pub(super) enum Body {
    /// The instances of one generic function.
    Generic(Instances, Symbolic),
    /// A function of another language.
    Program(Arc<Compiled>),
    /// It only runs, so it can be tested and measured but never proved.
    BlackBox(Instances),
}

/// Native code for the widths up to 64, and for those above if the rule has them.
#[derive(Clone)]
pub(super) struct Instances {
    pub narrow: Instance<Bits>,
    pub wide: Option<Instance<Bits128>>,
}

impl From<Instance<Bits>> for Instances {
    fn from(narrow: Instance<Bits>) -> Self {
        Self { narrow, wide: None }
    }
}

/// Whether [`Bits`] has room for the words of a shape.
#[inline]
pub fn is_narrow(shape: Shape) -> bool {
    shape.widest() <= Bits::WIDEST
}
