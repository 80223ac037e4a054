//! A module as LLVM prints it.

use crate::ir::{Module, ValueId};

/// The text of a module, which LLVM can read again.
pub struct Listing {
    text: String,
    /// The name of each function that has a body.
    functions: Vec<String>,
}

/// What a line of a [`Listing`] is. Functions are given by their position in [`Module::functions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// It is in none of the functions.
    Outside,
    /// It starts the function, and has its arguments.
    Header(usize),
    /// It starts the instruction that gives this value of the function.
    Value(usize, ValueId),
    /// Any other line of the function.
    Inside(usize),
}

impl Listing {
    pub(super) fn new(text: String, module: &Module) -> Self {
        Self { text, functions: module.functions.iter().map(|function| function.name.clone()).collect() }
    }

    /// Each line, with what it is in the `module` that was read with it, which may have lost some functions since.
    ///
    /// LLVM escapes line breaks in names and strings, and prints everything in order, so the start of a line tells.
    pub fn lines<'a>(&'a self, module: &'a Module) -> impl Iterator<Item = (&'a str, Line)> {
        let (mut names, mut functions) = (self.functions.iter(), module.functions.iter().enumerate().peekable());
        let mut current = None;
        self.text.lines().map(move |text| {
            if text.starts_with("define ")
                && let name = names.next().expect("every definition was converted")
                && let Some((index, function)) = functions.next_if(|(_, function)| function.name == *name)
            {
                let instructions = function.variables().skip(function.arguments as usize);
                current = Some((index, instructions.filter(move |&id| !function.name_of(id).is_empty())));
                return (text, Line::Header(index));
            }
            let Some((index, values)) = &mut current else { return (text, Line::Outside) };
            let line = if text.starts_with("  %") {
                Line::Value(*index, values.next().expect("every value was converted"))
            } else {
                Line::Inside(*index)
            };
            if text == "}" {
                current = None;
            }
            (text, line)
        })
    }
}
