//! Finds the functions and the value that the command line names.

use anyhow::{Error, Result, anyhow, bail};
use soundbits_llvm::ir::{Module, ValueId};
use soundbits_reports::analyze::Name;
use soundbits_reports::count;

use crate::name::nearest;

/// How many functions an error names.
const MOST_NAMED: usize = 5;

/// What the files that have been read so far show of the functions that were asked for.
pub struct Functions<'a> {
    wanted: &'a [String],
    /// For each of those, why it was not found. The first file's reason stands unless a later one has it.
    missing: Option<Vec<Option<Error>>>,
}

impl<'a> Functions<'a> {
    pub fn new(wanted: &'a [String]) -> Self {
        Self { wanted, missing: None }
    }

    /// Whether each function of the module is wanted. If none is named, all are.
    pub fn among(&mut self, module: &Module) -> Vec<bool> {
        let names = || module.functions.iter().map(|function| function.name.as_str());
        let fault = |wanted: &String| match module.globals.iter().any(|global| is_spelled('@', &global.name, wanted)) {
            _ if names().any(|name| is_spelled('@', name, wanted)) => None,
            true => Some(anyhow!("{} is not a function with a body", Name('@', bare('@', wanted)))),
            false => Some(unknown("function", '@', wanted, names())),
        };
        let faults = self.wanted.iter().map(fault);
        self.missing = Some(match self.missing.take() {
            Some(earlier) => faults.zip(earlier).map(|(own, earlier)| own.and(earlier)).collect(),
            None => faults.collect(),
        });
        names().map(|name| self.wanted.is_empty() || self.wanted.iter().any(|it| is_spelled('@', name, it))).collect()
    }

    /// Fails if one was in no file.
    pub fn check(&mut self) -> Result<()> {
        self.missing.take().into_iter().flatten().flatten().next().map_or(Ok(()), Err)
    }
}

/// The one function that `has` something of this name, among those that are `kept`. It is then the only one kept.
pub fn holder<T>(
    module: &Module,
    kept: &mut [bool],
    wanted: &str,
    has: impl Fn(usize, &dyn Fn(&str) -> bool) -> Option<T>,
) -> Result<Option<T>> {
    let is_it = |name: &str| is_spelled('%', name, wanted);
    let mut found: Vec<_> =
        (0..kept.len()).filter(|&at| kept[at]).filter_map(|at| Some((at, has(at, &is_it)?))).collect();
    if found.len() > 1 {
        let mut names: Vec<_> =
            found.iter().take(MOST_NAMED).map(|it| Name('@', &module.functions[it.0].name).to_string()).collect();
        names.extend((found.len() > MOST_NAMED).then(|| "...".into()));
        let shown = Name('%', bare('%', wanted));
        bail!("{shown} is in {} ({}): choose one with --function", count(found.len(), "function"), names.join(", "))
    }
    Ok(found.pop().map(|(index, item)| {
        kept.iter_mut().enumerate().for_each(|(at, is_kept)| *is_kept = at == index);
        item
    }))
}

/// The one value of this name, as in [`holder`].
pub fn value(module: &Module, kept: &mut [bool], wanted: &str) -> Result<ValueId> {
    let find = |at: usize, is_it: &dyn Fn(&str) -> bool| {
        module.functions[at].variables().find(|&id| is_it(module.functions[at].name_of(id)))
    };
    holder(module, kept, wanted, find)?.ok_or_else(|| {
        let functions = module.functions.iter().zip(&*kept).filter(|it| *it.1).map(|it| it.0);
        let names = functions.flat_map(|it| it.variables().map(|id| it.name_of(id)));
        unknown("value", '%', wanted, names.filter(|name| !name.is_empty()))
    })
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
