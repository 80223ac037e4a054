//! Finds a function by the name that it has in the source.

use std::collections::BTreeSet;

use cpp_demangle::{DemangleOptions, Symbol};

use super::ImportError;
use soundbits_llvm::ir::Module;

/// The most names that an error lists, and the most characters that are kept of one.
const MOST_LISTED: usize = 20;
const LONGEST_NAME: usize = 200;

/// The function that a name stands for.
pub struct Found {
    /// Its position in the module.
    pub function: usize,
    /// Its readable name.
    pub name: String,
    /// Whether the name is another one for a function that was written elsewhere.
    pub is_alias: bool,
}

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

/// The function whose symbol is `wanted`, or whose whole path is, with or without the name of the module's crate.
/// With an `@` it is the symbol alone.
///
/// The end of a path is not enough: a compiler may have left out the function that was meant.
pub fn find(module: &Module, wanted: &str) -> Result<Found, ImportError> {
    let in_crate = module.source_file.as_ref().and_then(|file| Some(format!("{}::{wanted}", file.split_once('.')?.0)));
    // `llvm-link` numbers a second local function of one name.
    let is_numbered = |name: &str| {
        name.rsplit_once('.').is_some_and(|(stem, number)| stem == wanted && number.parse::<u32>().is_ok())
    };
    let is_it = |symbol: &str, name: &str| match wanted.strip_prefix('@') {
        Some(wanted) => symbol == wanted,
        None => symbol == wanted || name == wanted || is_rust(symbol) && in_crate.as_deref() == Some(name),
    };
    let named: Vec<_> = module.globals.iter().map(|global| (global, readable(&global.name))).collect();
    let defined = || named.iter().filter(|(global, _)| global.function.is_some());
    let mut matches = Vec::from_iter(named.iter().filter(|(global, name)| is_it(&global.name, name)));
    if !matches.is_empty() {
        matches.extend(defined().filter(|(global, _)| is_numbered(&global.name)));
    }
    let wanted = wanted.to_owned();
    match matches[..] {
        [] => {
            let ending = format!("::{wanted}");
            let near = Vec::from_iter(defined().filter(|(_, name)| name.ends_with(&ending)));
            let shown = if near.is_empty() { defined().collect() } else { near };
            Err(ImportError::NoFunction { wanted, defined: listed(shown.into_iter().map(|(_, name)| name.clone())) })
        }
        [(global, name)] => {
            let function = global.function.ok_or(ImportError::NoBody(wanted))?;
            if global.is_replaceable {
                return Err(ImportError::Unsupported(format!("{name} is weak, so the linker may replace it")));
            }
            Ok(Found { function, name: name.clone(), is_alias: module.functions[function].name != global.name })
        }
        _ => {
            let names = matches.iter().map(|(global, name)| format!("{name} (@{})", global.name.escape_debug()));
            Err(ImportError::Ambiguous { wanted, candidates: listed(names) })
        }
    }
}

fn is_rust(symbol: &str) -> bool {
    rustc_demangle::try_demangle(symbol).is_ok()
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
