//! The IR, with the facts as comments.

use std::borrow::Cow;
use std::fmt::{self, Formatter};

use soundbits_llvm::ir::{Module, ValueId};
use soundbits_llvm::{Line, Listing};
use soundbits_reports::analyze::{Analysis, Name};
use soundbits_reports::for_terminal;

/// Where a comment starts, unless the instruction is longer. LLVM starts its own there.
const COMMENT_COLUMN: usize = 49;

pub fn write(out: &mut Formatter, listing: &Listing, module: &Module, analysis: &Analysis) -> fmt::Result {
    let is_whole = analysis.options.functions.is_empty();
    // Each function's report has some of its values, in the same order.
    let mut values: Vec<_> = analysis.functions.iter().map(|function| function.values.iter().peekable()).collect();
    let mut next_if_listed =
        |function: usize, id| values[function].next_if(|value| *value.name == *module.functions[function].name_of(id));
    for (text, line) in listing.lines(module) {
        // LLVM escapes all else that could act on a terminal or on a runner, and reads this back as it was.
        let text = if text.contains("##[") { Cow::Owned(text.replace("##[", "##\\5B")) } else { text.into() };
        match line {
            Line::Outside if !is_whole => {}
            Line::Header(function) => {
                writeln!(out, "{text}")?;
                let arguments = (0..module.functions[function].arguments).map(ValueId);
                for value in arguments.filter_map(|id| next_if_listed(function, id)) {
                    writeln!(out, "  ; {}: {value}", Name('%', &value.name))?;
                }
            }
            Line::Value(function, id) if let Some(value) = next_if_listed(function, id) => {
                writeln!(out, "{text:COMMENT_COLUMN$} ; {value}")?;
            }
            _ => writeln!(out, "{text}")?,
        }
    }
    write!(out, "\n{}", for_terminal(&analysis.findings("; ").to_string()))
}
