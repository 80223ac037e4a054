//! What tells a report from any other file, whichever version wrote it.

use std::fmt;
use std::io::BufRead;

use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// All that a later version is sure to keep.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
pub(crate) struct Header {
    pub schema_version: u32,
    pub command: Option<String>,
}

pub(super) fn command_of(mut source: impl BufRead) -> Option<String> {
    const MARK: &[u8] = "\u{feff}".as_bytes();
    if source.fill_buf().ok()?.starts_with(MARK) {
        source.consume(MARK.len());
    }
    let mut command = None;
    // To stop within an object is an error to the parser.
    let _ = serde_json::Deserializer::from_reader(source).deserialize_map(CommandFinder(&mut command));
    command
}

struct CommandFinder<'a>(&'a mut Option<String>);

impl<'de> Visitor<'de> for CommandFinder<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let (mut command, mut version) = (None, None::<u32>);
        while command.is_none() || version.is_none() {
            match fields.next_key::<String>()?.as_deref() {
                Some("command") => command = fields.next_value()?,
                Some("schema_version") => version = fields.next_value()?,
                Some(_) => drop(fields.next_value::<IgnoredAny>()?),
                None => return Ok(()),
            }
        }
        *self.0 = command;
        Ok(())
    }
}
