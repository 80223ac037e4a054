//! The two ways to hold a native value.

use std::fmt;

use soundbits_domain::{Abstract, Bits, Domain, Element, Operand, Packed};

use super::value::{AnyDomain, Value};

/// How a native value is held: as a [`Value`], or in its domain's own type, which is quicker.
pub trait Held: Clone + fmt::Display {
    /// From the words of an element of `domain`.
    fn from_words(domain: AnyDomain, width: u32, words: &[Bits]) -> Self;
    /// Visits those words.
    fn each_word(&self, visit: impl FnMut(Bits));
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
    fn from_words(domain: AnyDomain, width: u32, words: &[Bits]) -> Self {
        Self { domain, packed: Packed { words: words.iter().copied().collect(), width, witness: None } }
    }

    fn each_word(&self, visit: impl FnMut(Bits)) {
        self.packed.words.iter().copied().for_each(visit);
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

impl<T: Operand<Bits> + fmt::Display> Held for T {
    #[inline]
    fn from_words(domain: AnyDomain, width: u32, words: &[Bits]) -> Self {
        assert_eq!(domain.name(), T::Domain::NAME, "the rule is of another domain");
        let mut words = words.iter();
        T::from_element(Element::from_words(
            width,
            T::Domain::words(width, |_| *words.next().expect("it is of this domain")),
        ))
    }

    #[inline]
    fn each_word(&self, visit: impl FnMut(Bits)) {
        self.into_element().words.as_ref().iter().copied().for_each(visit);
    }

    #[inline]
    fn parse(_: AnyDomain, text: &str) -> Result<Self, String> {
        T::Domain::parse(text).map(T::from_element).map_err(|error| error.to_string())
    }

    fn empty(_: AnyDomain, width: u32) -> Option<Self> {
        T::Domain::empty(width).map(T::from_element)
    }

    #[inline]
    fn has_no_member(&self) -> bool {
        T::Domain::empty(self.member_width()).is_some_and(|empty| T::Domain::is_as_precise(self.into_element(), empty))
    }

    #[inline]
    fn member_width(&self) -> u32 {
        self.into_element().width()
    }

    fn to_value(&self) -> Value {
        Value::of(*self)
    }
}
