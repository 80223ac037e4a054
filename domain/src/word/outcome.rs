use crate::{Boolean, Word};

/// What an operation gives for concrete operands.
#[derive(Clone, Copy)]
pub struct Outcome<W: Word> {
    /// The result. It means nothing unless it is `defined`.
    pub value: W,
    /// False for poison and for undefined behaviour, which constrain no rule.
    pub defined: W::Bool,
}

impl<W: Word> Outcome<W> {
    /// A result that is always defined.
    #[inline]
    pub fn of(value: W) -> Self {
        Self { value, defined: W::Bool::constant(true) }
    }

    /// The same result, defined only where `condition` holds too.
    #[inline]
    pub fn only_if(self, condition: W::Bool) -> Self {
        Self { value: self.value, defined: self.defined & condition }
    }
}
