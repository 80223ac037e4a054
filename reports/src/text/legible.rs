//! Keeps text that users chose from acting on whatever shows it.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{CharEscape, CompactFormatter, Formatter, Serializer};

use crate::Stored;

/// Control characters, those that break or reorder a line, and those that XML cannot hold.
pub(crate) fn is_active(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Active characters become escapes such as `\u{1b}`.
pub(crate) fn spelled_out(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    let mut spelled = String::new();
    for character in text.chars() {
        if is_active(character) { spelled.extend(character.escape_default()) } else { spelled.push(character) }
    }
    spelled.into()
}

/// Lines that neither a terminal nor GitHub's runner takes for a command.
pub fn for_terminal(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for (index, line) in text.split('\n').enumerate() {
        let start = if line.trim_start().starts_with("::") { "\\" } else { "" };
        shown.extend([if index > 0 { "\n" } else { "" }, start, &spelled_out(line)]);
    }
    if shown.contains("##[") { shown.replace("##[", "##\\[") } else { shown }
}

impl Stored {
    /// The report with every active character spelled out, line breaks too, in whichever field it is.
    pub fn legible(&self) -> Cow<'_, Self> {
        let mut is_changed = false;
        self.spell_out(io::sink(), &mut is_changed);
        if !is_changed {
            return Cow::Borrowed(self);
        }
        let mut json = Vec::new();
        self.spell_out(&mut json, &mut is_changed);
        let json = String::from_utf8(json).expect("JSON is UTF-8");
        Cow::Owned(Self::parse(self.command(), &json).expect("only strings have changed"))
    }

    fn spell_out(&self, out: impl Write, is_changed: &mut bool) {
        self.serialize(&mut Serializer::with_formatter(out, Spelling(is_changed)))
            .expect("a report's keys are strings");
    }
}

/// Writes JSON with its strings spelled out, and notes whether that changed any.
struct Spelling<'a>(&'a mut bool);

impl Formatter for Spelling<'_> {
    /// A fragment has no backslash of its own.
    fn write_string_fragment<W: Write + ?Sized>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        let spelled = spelled_out(fragment);
        if spelled == fragment {
            return out.write_all(fragment.as_bytes());
        }
        *self.0 = true;
        out.write_all(spelled.replace('\\', r"\\").as_bytes())
    }

    fn write_char_escape<W: Write + ?Sized>(&mut self, out: &mut W, escape: CharEscape) -> io::Result<()> {
        let control = match escape {
            CharEscape::Backspace => '\u{8}',
            CharEscape::FormFeed => '\u{c}',
            CharEscape::LineFeed => '\n',
            CharEscape::CarriageReturn => '\r',
            CharEscape::Tab => '\t',
            CharEscape::AsciiControl(byte) => byte.into(),
            _ => return CompactFormatter.write_char_escape(out, escape),
        };
        self.write_string_fragment(out, &control.to_string())
    }
}
