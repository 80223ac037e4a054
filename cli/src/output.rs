//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use anyhow::{Context, Result};
use soundbits_reports::for_terminal;

/// Writes a line to standard error. No result depends on anyone reading it.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", for_terminal(&message.to_string()));
}

/// A reader that has gone away is no error, and changes no verdict.
pub fn ignore_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// Output that goes on being taken when its reader has gone away.
pub struct Unread<'a> {
    output: &'a mut dyn Write,
    pub is_closed: bool,
}

impl<'a> Unread<'a> {
    pub fn new(output: &'a mut dyn Write) -> Self {
        Self { output, is_closed: false }
    }

    fn note(&mut self, written: io::Result<()>) -> io::Result<()> {
        self.is_closed |= written.as_ref().is_err_and(|error| error.kind() == ErrorKind::BrokenPipe);
        ignore_closed_pipe(written)
    }
}

impl Write for Unread<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.output.write_all(bytes);
        self.note(written).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.output.flush();
        self.note(flushed)
    }
}

pub fn print(output: &mut dyn Write, text: impl AsRef<[u8]>) -> Result<()> {
    stream(output, |output| output.write_all(text.as_ref()))
}

/// Like [`print`], for text that is too long to hold.
pub fn stream(output: &mut dyn Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut output = BufWriter::with_capacity(1 << 16, output);
    ignore_closed_pipe(write(&mut output).and_then(|()| output.flush())).context("cannot write the output")
}
