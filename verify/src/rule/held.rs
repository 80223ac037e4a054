//! The two ways to hold a native value.

use std::fmt;

use soundbits_domain::{Abstract, Domain, KnownBits, KnownBitsDomain, Native, Operand, Packed};

use super::value::{AnyDomain, Value};

/// How a native value is held: as a [`Value`], or if it is known bits as those, which is quicker.
pub trait Held: Clone + fmt::Display {
    /// From the words of an element of `domain`.
    fn from_words(domain: AnyDomain, width: u32, words: &[impl Native]) -> Self;
    /// Visits those words.
    fn each_word<N: Native>(&self, visit: impl FnMut(N));
    /// Reads what it prints as.
    ///
    /// # Errors
    /// With the cause.
    fn parse(domain: AnyDomain, text: &str) -> Result<Self, String>;
    /// The element with no member, if there is one.
    fn empty(domain: AnyDomain, width: u32) -> Option<Self>;
    /// Whether it is that.
    fn has_no_member(&self) -> bool;
    /// The width of its members.
    fn member_width(&self) -> u32;
    /// The same value.
    fn to_value(&self) -> Value;
}

impl Held for Value {
    fn from_words(domain: AnyDomain, width: u32, words: &[impl Native]) -> Self {
        Self {
            domain,
            packed: Packed { words: words.iter().map(|word| word.convert()).collect(), width, witness: None },
        }
    }

    fn each_word<N: Native>(&self, visit: impl FnMut(N)) {
        self.packed.words.iter().map(|word| word.convert()).for_each(visit);
    }

    fn parse(domain: AnyDomain, text: &str) -> Result<Self, String> {
        domain.parse(text).map_err(|cause| format!("not a {} value: {cause}", domain.name()))
    }

    fn empty(domain: AnyDomain, width: u32) -> Option<Self> {
        domain.empty(width)
    }

    fn has_no_member(&self) -> bool {
        self.is_empty()
    }

    fn member_width(&self) -> u32 {
        self.width()
    }

    fn to_value(&self) -> Value {
        self.clone()
    }
}

impl<M: Native> Held for KnownBits<M> {
    #[inline]
    fn from_words(domain: AnyDomain, _: u32, words: &[impl Native]) -> Self {
        assert_eq!(domain.name(), KnownBitsDomain::NAME, "the rule is of another domain");
        Self::from_masks(words[0].convert(), words[1].convert())
    }

    #[inline]
    fn each_word<N: Native>(&self, visit: impl FnMut(N)) {
        self.into_element().words.as_ref().iter().map(|word| word.convert()).for_each(visit);
    }

    #[inline]
    fn parse(_: AnyDomain, text: &str) -> Result<Self, String> {
        Self::from_pattern(text).map_err(|error| error.to_string())
    }

    fn empty(_: AnyDomain, width: u32) -> Option<Self> {
        Some(Self::empty(width))
    }

    #[inline]
    fn has_no_member(&self) -> bool {
        self.is_empty()
    }

    #[inline]
    fn member_width(&self) -> u32 {
        self.width()
    }

    fn to_value(&self) -> Value {
        Value::of(*self)
    }
}
