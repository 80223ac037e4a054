//! The text of attributes.

use super::api::{Attribute, Context, Value};
use super::codes::place;
use rustc_hash::FxHashMap;

/// Prints attributes, since most of what they say has no getter.
pub struct Printer {
    /// Printing an attribute's owner takes as long as printing the module.
    scratch: Value,
    texts: FxHashMap<Attribute, String>,
}

impl Printer {
    pub fn new(context: Context) -> Self {
        Self { scratch: context.scratch_function(), texts: FxHashMap::default() }
    }

    /// As in `range(i8 0, 9)`, for any but a string attribute.
    pub fn text(&mut self, attribute: Attribute) -> &str {
        self.texts.entry(attribute).or_insert_with(|| {
            self.scratch.set_attribute(place::RETURN, attribute);
            let text = self.scratch.print().text();
            self.scratch.remove_attribute(place::RETURN, attribute.kind());
            let printed = text.trim().strip_prefix("declare ").and_then(|rest| rest.strip_suffix(" i1 @f()"));
            printed.expect("a declaration is printed so").into()
        })
    }
}
