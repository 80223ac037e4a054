//! The names of rules: `DOMAIN/OP[.FLAG...][@VARIANT]`.

use core::fmt;

use soundbits_domain::{Domain, KnownBitsDomain};

/// The parts of a rule's name, or of a glob.
///
/// ```
/// use soundbits_transfer::Name;
///
/// let name = Name::parse("mul.nsw@fast");
/// assert_eq!((name.domain, name.operation, name.variant), ("known-bits", "mul.nsw", Some("fast")));
/// assert_eq!(name.to_string(), "known-bits/mul.nsw@fast");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name<'a> {
    /// That of the rule's result, or of what it analyses.
    pub domain: &'a str,
    /// With its flags.
    pub operation: &'a str,
    /// What sets it apart from the default rule. It may hold any text, as a function's path does.
    pub variant: Option<&'a str>,
}

impl<'a> Name<'a> {
    /// The domain of a name that has none.
    pub const DEFAULT_DOMAIN: &'static str = KnownBitsDomain::NAME;

    /// Any text has these parts, whether or not a rule has it for a name.
    pub fn parse(text: &'a str) -> Self {
        let (rest, variant) = text.split_once('@').map_or((text, None), |(rest, variant)| (rest, Some(variant)));
        let (domain, operation) = rest.split_once('/').unwrap_or((Self::DEFAULT_DOMAIN, rest));
        Self { domain, operation, variant }
    }

    /// The operation without its flags, and then each flag.
    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.operation.split('.')
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.domain, self.operation)?;
        self.variant.map_or(Ok(()), |variant| write!(out, "@{variant}"))
    }
}
