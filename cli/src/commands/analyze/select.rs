//! Finds the functions and the value that the command line names.

use anyhow::{Error, Result, anyhow, bail};
use soundbits_llvm::ir::{Function, Module, ValueId};
use soundbits_reports::analyze::Name;
use soundbits_reports::count;

use crate::name::nearest;

/// How many functions an error names.
const MOST_NAMED: usize = 5;

/// Leaves only the `wanted` functions in the module, unless there are none.
pub fn functions(module: &mut Module, wanted: &[String]) -> Result<()> {
    let names = || module.functions.iter().map(|function| function.name.as_str());
    if let Some(missing) = wanted.iter().find(|wanted| !names().any(|name| is_spelled('@', name, wanted))) {
        if module.globals.iter().any(|global| is_spelled('@', &global.name, missing)) {
            bail!("{} is not a function with a body", Name('@', bare('@', missing)));
        }
        return Err(unknown("function", '@', missing, names()));
    }
    module.retain_functions(|it| wanted.is_empty() || wanted.iter().any(|wanted| is_spelled('@', &it.name, wanted)));
    Ok(())
}

/// The one value of this name. Its function is then the only one in the module.
pub fn value(module: &mut Module, wanted: &str) -> Result<ValueId> {
    let find = |function: &Function| function.variables().find(|&id| is_spelled('%', function.name_of(id), wanted));
    let found: Vec<_> = module.functions.iter().filter_map(|function| Some((function, find(function)?))).collect();
    let shown = Name('%', bare('%', wanted));
    let (name, id) = match found[..] {
        [(function, id)] => (function.name.clone(), id),
        [] => {
            let names = module.functions.iter().flat_map(|it| it.variables().map(|id| it.name_of(id)));
            return Err(unknown("value", '%', wanted, names.filter(|name| !name.is_empty())));
        }
        _ => {
            let mut names: Vec<_> = found.iter().take(MOST_NAMED).map(|it| Name('@', &it.0.name).to_string()).collect();
            names.extend((found.len() > MOST_NAMED).then(|| "...".into()));
            bail!("{shown} is in {} ({}): choose one with --function", count(found.len(), "function"), names.join(", "))
        }
    };
    module.retain_functions(|function| function.name == name);
    Ok(id)
}

/// Whether `text` is the name as a report or a listing has it, with its sigil or without.
fn is_spelled(sigil: char, name: &str, text: &str) -> bool {
    let is_quoted = |text: &str| text.starts_with('"') && Name(sigil, name).to_string()[1..] == *text;
    !name.is_empty() && (name == text || name == bare(sigil, text) || is_quoted(bare(sigil, text)))
}

fn bare(sigil: char, text: &str) -> &str {
    text.strip_prefix(sigil).unwrap_or(text)
}

fn unknown<'a>(noun: &str, sigil: char, wanted: &str, names: impl Iterator<Item = &'a str> + Clone) -> Error {
    let wanted = bare(sigil, wanted);
    // A mangled name holds the one in the source.
    let near = nearest(wanted, names.clone())
        .or_else(|| names.filter(|name| name.contains(wanted)).min_by_key(|name| name.len()));
    let advice = near.map_or_else(String::new, |name| format!(": did you mean {}?", Name(sigil, name)));
    anyhow!("there is no {noun} {}{advice}", Name(sigil, wanted))
}
