//! `soundbits eval`

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use anyhow::{Context as _, Result, ensure};
use soundbits_reports::Status;

use super::Context;
use crate::case::CaseReader;
use crate::output::ignore_closed_pipe;
use crate::widths::parse_width;

/// Enough for a phi of 250,000 words.
const LONGEST_LINE: usize = 16 << 20;

const BUFFER_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
pub struct Eval {
    /// The rule to run
    rule: String,
    /// Patterns such as 01x?, or `empty`, and then for a cast its other width, such as i8
    /// [default: a case on each line of standard input]
    #[arg(value_name = "OPERAND")]
    operands: Vec<String>,
    /// A cast's other width, for the cases that do not end in one
    #[arg(long, visible_alias = "from", value_name = "N", value_parser = parse_width)]
    to: Option<u32>,
}

impl Eval {
    pub fn run(self, mut context: Context) -> Result<Status> {
        let rule = context.catalog.find(&self.rule)?;
        let mut reader = CaseReader::new(&rule.operation, self.to)?;
        let mut output = BufWriter::with_capacity(BUFFER_BYTES, context.output);
        let mut answer = |words: &mut dyn Iterator<Item = &str>, output: &mut dyn Write| {
            let (operands, shape) = reader.read(words)?;
            Ok(writeln!(output, "{}", rule.eval(operands, shape))?)
        };
        let answered = if self.operands.is_empty() {
            answer_lines(context.input, &mut output, answer)
        } else {
            answer(&mut self.operands.iter().flat_map(|operand| words(operand)), &mut output)
        };
        match answered.and_then(|()| Ok(output.flush()?)).map_err(anyhow::Error::downcast::<io::Error>) {
            Ok(()) => {}
            Err(Ok(error)) => ignore_closed_pipe(Err(error)).context("cannot read or write")?,
            Err(Err(error)) => return Err(error),
        }
        Ok(Status::Holds)
    }
}

/// Answers each line that is not blank or a comment.
fn answer_lines(
    input: &mut dyn Read,
    output: &mut dyn Write,
    mut answer: impl FnMut(&mut dyn Iterator<Item = &str>, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    let mut input = BufReader::with_capacity(BUFFER_BYTES, input);
    let mut line = Vec::new();
    for number in 1u64.. {
        // The next read may wait for someone who is waiting for these answers.
        if !input.buffer().contains(&b'\n') {
            output.flush()?;
        }
        line.clear();
        if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        let answered =
            case_text(&line).and_then(|text| if text.is_empty() { Ok(()) } else { answer(&mut words(text), output) });
        answered.with_context(|| format!("line {number}"))?;
    }
    Ok(())
}

/// A line without its comment, its ending and any byte-order mark.
fn case_text(line: &[u8]) -> Result<&str> {
    ensure!(line.len() <= LONGEST_LINE, "a line has at most {} MiB", LONGEST_LINE >> 20);
    let text = str::from_utf8(line).ok().context("the input is not UTF-8 text")?.trim_start_matches('\u{feff}').trim();
    ensure!(!text.contains('\r'), "lines must end in LF or CRLF, not in CR alone");
    Ok(text.split_once('#').map_or(text, |(case, _)| case))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_ascii_whitespace()
}
