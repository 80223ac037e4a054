//! JSON with a line for each result, which keeps large reports small and their diffs readable.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, PrettyFormatter, Serializer};

/// Whatever is nested deeper than `broken_levels` stays on one line.
pub(crate) fn write_lines(value: &impl Serialize, broken_levels: usize, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let lines = Lines { depth: 0, broken_levels, pretty: PrettyFormatter::new() };
    value.serialize(&mut Serializer::with_formatter(&mut out, lines))?;
    out.write_all(b"\n")?;
    out.flush()
}

struct Lines {
    depth: usize,
    broken_levels: usize,
    pretty: PrettyFormatter<'static>,
}

/// Each step is pretty in the outer levels, and writes the given text in the inner ones.
macro_rules! steps {
    ($($step:ident($($first:ident)?): $entered:literal, $inline:expr, $left:literal;)*) => {$(
        fn $step<W: Write + ?Sized>(&mut self, out: &mut W $(, $first: bool)?) -> io::Result<()> {
            self.depth += $entered;
            let is_broken = self.depth <= self.broken_levels;
            self.depth -= $left;
            if is_broken { self.pretty.$step(out $(, $first)?) } else { out.write_all($inline.as_bytes()) }
        }
    )*};
}

impl Formatter for Lines {
    steps! {
        begin_array(): 1, "[", 0;
        begin_array_value(first): 0, if first { "" } else { ", " }, 0;
        end_array_value(): 0, "", 0;
        end_array(): 0, "]", 1;
        begin_object(): 1, "{", 0;
        begin_object_key(first): 0, if first { "" } else { ", " }, 0;
        begin_object_value(): 0, ": ", 0;
        end_object_value(): 0, "", 0;
        end_object(): 0, "}", 1;
    }
}
