//! Input with a case on each line.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result, ensure};

/// Enough for a phi of 250,000 words.
const LONGEST_LINE: usize = 16 << 20;

pub struct Lines<'a> {
    input: BufReader<&'a mut dyn Read>,
    line: Vec<u8>,
    number: u64,
    /// So many of the buffered bytes are known to be whole lines.
    whole: usize,
}

impl<'a> Lines<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        Self { input: BufReader::with_capacity(64 << 10, input), line: Vec::new(), number: 0, whole: 0 }
    }

    /// Whether reading the next line may have to wait for whoever writes it.
    pub fn may_wait(&mut self) -> bool {
        if self.whole == 0 {
            self.whole = self.input.buffer().iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        }
        self.whole == 0
    }

    /// Moves to the next line, if there is one.
    pub fn advance(&mut self) -> io::Result<bool> {
        self.line.clear();
        self.number += 1;
        let length = self.input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut self.line)?;
        self.whole = self.whole.saturating_sub(length);
        Ok(length > 0)
    }

    /// Counted from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The line without its comment, any byte-order mark and the space around it.
    pub fn text(&self) -> Result<&str> {
        ensure!(self.line.len() <= LONGEST_LINE, "a line has at most {} MiB", LONGEST_LINE >> 20);
        let text = str::from_utf8(&self.line).ok().context("the input is not UTF-8 text")?;
        let text = text.trim_start_matches('\u{feff}').trim();
        if memchr::memchr2(b'\r', b'#', text.as_bytes()).is_none() {
            return Ok(text);
        }
        ensure!(!text.contains('\r'), "lines must end in LF or CRLF, not in CR alone");
        Ok(text.split_once('#').map_or(text, |(case, _)| case))
    }
}
