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
    /// Its whole path in the source, as far as the IR tells.
    pub path: String,
    /// Whether the name is another one for a function that was written elsewhere.
    pub is_alias: bool,
}

/// Without Rust's or C++'s mangling, and fit for a terminal.
pub fn readable(symbol: &str) -> String {
    let rust = rustc_demangle::try_demangle(symbol).ok().map(|name| without_brackets(format!("{name:#}")));
    let cpp = || {
        let parsed = symbol.starts_with("_Z").then(|| Symbol::new(symbol).ok())??;
        parsed.demangle_with_options(&DemangleOptions::new().no_params().no_return_type()).ok()
    };
    let name = rust.or_else(cpp).unwrap_or_else(|| symbol.into());
    name.chars().take(LONGEST_NAME).map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// Rust's newer mangling has `<bits::Bits>::add` for `bits::Bits::add`. A trait's `<Bits128 as Add>::add` stays as it is.
fn without_brackets(path: String) -> String {
    let Some(inside) = path.strip_prefix('<') else { return path };
    let mut depth = 0;
    for (at, letter) in inside.char_indices() {
        match letter {
            '<' => depth += 1,
            '>' if inside[..at].ends_with('-') => {}
            '>' if depth == 0 => return [&inside[..at], &inside[at + 1..]].concat(),
            '>' => depth -= 1,
            ' ' if depth == 0 => break,
            _ => {}
        }
    }
    path
}

/// What the source calls a global. A symbol that is not mangled may come from any module, or from another name. So the
/// debug information decides, and without it such a symbol of Rust's is known as `@symbol` alone.
fn path_of(module: &Module, symbol: &str, function: Option<usize>) -> String {
    let is_mangled = symbol.starts_with("_Z") || is_rust(symbol);
    let is_plain = !is_mangled && symbol.chars().all(|it| it.is_alphanumeric() || it == '_');
    let Some(function) = function.filter(|_| is_plain).map(|at| &module.functions[at]) else { return readable(symbol) };
    match &function.detail().path {
        Some(path) if function.name == symbol => path.clone(),
        _ if module.source_file.as_ref().is_some_and(|file| file.contains("-cgu.")) => format!("@{}", readable(symbol)),
        _ => readable(symbol),
    }
}

/// The function whose whole path is `wanted`, with or without the name of the module's crate, or whose mangled symbol
/// is. With an `@` it is the symbol alone.
///
/// The end of a path is not enough: a compiler may have left out the function that was meant.
pub fn find(module: &Module, wanted: &str) -> Result<Found, ImportError> {
    let path = without_brackets(wanted.into());
    let in_crate = module.source_file.as_ref().and_then(|file| Some(format!("{}::{path}", file.split_once('.')?.0)));
    // `llvm-link` numbers a second local function of one name.
    let is_numbered = |name: &str| {
        name.rsplit_once('.').is_some_and(|(stem, number)| stem == wanted && number.parse::<u32>().is_ok())
    };
    let is_it = |symbol: &str, name: &str| match wanted.strip_prefix('@') {
        Some(wanted) => symbol == wanted,
        None => {
            let has_crate = is_rust(symbol) || !symbol.starts_with("_Z");
            name == path
                || has_crate && in_crate.as_deref() == Some(name)
                || symbol == wanted && name == readable(symbol)
        }
    };
    let named: Vec<_> =
        module.globals.iter().map(|global| (global, path_of(module, &global.name, global.function))).collect();
    let defined = || named.iter().filter(|(global, _)| global.function.is_some());
    let mut matches = Vec::from_iter(named.iter().filter(|(global, name)| is_it(&global.name, name)));
    if !matches.is_empty() {
        matches.extend(defined().filter(|(global, _)| is_numbered(&global.name)));
    }
    let wanted = wanted.to_owned();
    match matches[..] {
        [] => {
            let ending = format!("::{wanted}");
            let near = Vec::from_iter(defined().filter(|(it, name)| name.ends_with(&ending) || it.name == wanted));
            let shown = if near.is_empty() { defined().collect() } else { near };
            Err(ImportError::NoFunction { wanted, defined: listed(shown.into_iter().map(|(_, name)| name.clone())) })
        }
        [(global, name)] => {
            let function = global.function.ok_or(ImportError::NoBody(wanted))?;
            if global.is_replaceable {
                return Err(ImportError::Unsupported(format!("{name} is weak, so the linker may replace it")));
            }
            let is_alias = module.functions[function].name != global.name;
            Ok(Found { function, name: readable(&global.name), path: name.clone(), is_alias })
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
