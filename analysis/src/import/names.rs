//! Finds a function by the name that it has in the source.

use std::collections::BTreeSet;

use cpp_demangle::{DemangleOptions, Symbol};

use super::ImportError;
use crate::ir::Module;

/// The most names that an error lists, and the most characters that are kept of one.
const MOST_LISTED: usize = 20;
const LONGEST_NAME: usize = 200;

/// Takes a symbol and its readable name.
type Test<'a> = dyn Fn(&str, &str) -> bool + 'a;

/// Without Rust's or C++'s mangling, and fit for a terminal.
pub fn readable(symbol: &str) -> String {
    let rust = rustc_demangle::try_demangle(symbol).ok().map(|name| format!("{name:#}"));
    let cpp = || {
        let parsed = symbol.starts_with("_Z").then(|| Symbol::new(symbol).ok())??;
        parsed.demangle_with_options(&DemangleOptions::new().no_params().no_return_type()).ok()
    };
    let name = rust.or_else(cpp).unwrap_or_else(|| symbol.into());
    name.chars().take(LONGEST_NAME).map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// The position of the function that is called `wanted`, or whose path ends in that, and its readable name.
pub fn find(module: &Module, wanted: &str) -> Result<(usize, String), ImportError> {
    let wanted = wanted.strip_prefix('@').unwrap_or(wanted);
    let named: Vec<_> = module.globals.iter().map(|global| (global, readable(&global.name))).collect();
    let last_part = format!("::{wanted}");
    let tests: [&Test; 3] =
        [&|symbol, _| symbol == wanted, &|_, name| name == wanted, &|_, name| name.ends_with(&last_part)];
    let defined = || named.iter().filter_map(|(global, name)| Some((global.function?, &global.name, name)));
    for test in tests {
        match &defined().filter(|(_, symbol, name)| test(symbol, name)).collect::<Vec<_>>()[..] {
            [] => {}
            [(function, _, name)] => return Ok((*function, name.to_string())),
            several => {
                let names = several.iter().map(|(_, symbol, name)| format!("{name} ({})", symbol.escape_debug()));
                return Err(ImportError::Ambiguous { wanted: wanted.into(), candidates: listed(names) });
            }
        }
    }
    if named.iter().any(|(global, name)| tests.iter().any(|test| test(&global.name, name))) {
        return Err(ImportError::NoBody(wanted.into()));
    }
    Err(ImportError::NoFunction { wanted: wanted.into(), defined: listed(defined().map(|(.., name)| name.clone())) })
}

fn listed(names: impl Iterator<Item = String>) -> String {
    let names = BTreeSet::from_iter(names);
    let text = Vec::from_iter(names.iter().take(MOST_LISTED).map(String::as_str)).join(", ");
    match names.len().saturating_sub(MOST_LISTED) {
        _ if names.is_empty() => "no function".into(),
        0 => text,
        more => format!("{text} and {more} more"),
    }
}
