//! Names values as LLVM prints them, without the sigil.

use std::fmt::Write;

/// Numbers the values that have no name, in the order in which it is given them.
#[derive(Default)]
pub struct Namer {
    unnamed: u32,
}

impl Namer {
    /// Appends the name, with `\FF` for a byte that is not UTF-8. A name of digits keeps its quotes, since `%"0"` and
    /// `%0` are different values.
    pub fn write(&mut self, name: &[u8], text: &mut String) {
        let written = if name.is_empty() {
            self.unnamed += 1;
            write!(text, "{}", self.unnamed - 1)
        } else if name.iter().all(u8::is_ascii_digit) {
            write!(text, "\"{}\"", name.escape_ascii())
        } else {
            name.utf8_chunks().try_for_each(|chunk| {
                text.push_str(chunk.valid());
                chunk.invalid().iter().try_for_each(|byte| write!(text, "\\{byte:02X}"))
            })
        };
        written.expect("a string takes any text");
    }
}
