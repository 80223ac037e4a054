//! Has LLVM parse and verify a module, and words what it finds wrong.

use std::ffi::CStr;
use std::iter::successors;

use super::codes::verifier::RETURN_STATUS;
use super::{Place, Problem, api, target, text};

/// What LLVM calls the input, and the source of a module that names none.
pub const UNNAMED: &CStr = c"input";

/// The most characters that are quoted of a line.
const MAX_QUOTE: usize = 200;

pub fn is_bitcode(bytes: &[u8]) -> bool {
    bytes.starts_with(b"BC\xc0\xde") || bytes.starts_with(b"\xde\xc0\x17\x0b")
}

/// The verified module in `terminated`, which is the input and then a zero.
pub fn parse(context: api::Context, terminated: &[u8]) -> Result<api::Module, Problem> {
    // Otherwise the parser verifies a module with debug information itself, and aborts if it is broken.
    let options = [c"soundbits".as_ptr(), c"-disable-auto-upgrade-debug-info".as_ptr()];
    api::set_options(options.len() as i32, options.as_ptr(), c"".as_ptr());

    let input = terminated.strip_suffix(b"\0").expect("the parser stops at the zero");
    let module = with_layout(context, parse_alone(context, input)?, input)?;
    let mut message = None;
    if module.verify(RETURN_STATUS, None).holds() {
        // As in LLVM's own tools, broken debug information does not make the code invalid.
        module.strip_debug_info();
        if module.verify(RETURN_STATUS, Some(&mut message)).holds() {
            return Err(invalid(module, &message.map_or_else(String::new, |m| m.text()), input));
        }
    }
    Ok(module)
}

/// A zero follows the `input`.
fn parse_alone(context: api::Context, input: &[u8]) -> Result<api::Module, Problem> {
    let (mut module, mut message) = (None, None);
    context.parse(api::new_buffer(input.as_ptr(), input.len(), UNNAMED.as_ptr(), 1), &mut module, &mut message);
    module.ok_or_else(|| unparsed(&message.map_or_else(String::new, |m| m.text()), input))
}

/// Gives a module that has no data layout the one of its triple.
fn with_layout(context: api::Context, mut module: api::Module, input: &[u8]) -> Result<api::Module, Problem> {
    let triple = module.triple().to_string_lossy().into_owned();
    if module.has_data_layout() || matches!(triple.split('-').next(), Some("" | "unknown")) {
        return Ok(module);
    }
    let layout = target::layout_of(module.triple()).ok_or_else(|| {
        let triple = shortened(&triple);
        Problem::new(Place::File, format!("LLVM does not know the target {triple}: add a `target datalayout`"))
    })?;
    if !is_bitcode(input) {
        // The parser takes each alignment that the text leaves out from the layout.
        let text = [format!("target datalayout = \"{}\" ", layout.print().text()).as_bytes(), input, b"\0"].concat();
        module = parse_alone(context, &text[..text.len() - 1])?;
    }
    module.set_data_layout(layout);
    Ok(module)
}

/// The message is `input:LINE:COLUMN: error: CAUSE`, the line, and a caret. For bitcode it is `input: error: CAUSE`.
fn unparsed(message: &str, input: &[u8]) -> Problem {
    let (head, rest) = message.split_once("error: ").unwrap_or(("", message));
    let (cause, quote) = rest.split_once('\n').unwrap_or((rest, ""));
    let mut cause = shortened(cause);
    let numbers: Vec<usize> = head.split(':').filter_map(|part| part.parse().ok()).collect();
    let place = if let [line, column] = numbers[..] { Place::Column(line, column) } else { Place::File };
    if is_bitcode(input) {
        cause = format!("in {} bytes of bitcode: {cause}", input.len());
    }
    if quote.lines().all(|line| shortened(line) == line) && !quote.trim_start().starts_with('^') {
        cause.extend(quote.lines().map(|line| format!("\n  {line}")));
    }
    let version = super::llvm_version().unwrap_or_default();
    Problem::new(
        place,
        format!("{cause}\nIt is malformed, cut short, or of a version that LLVM {version} cannot read."),
    )
}

/// The message has a line for each fault, followed by indented lines for the instructions that it is about.
fn invalid(module: api::Module, message: &str, input: &[u8]) -> Problem {
    let mut lines = message.lines();
    let fault = shortened(lines.next().unwrap_or_default());
    let subjects: Vec<&str> = lines.take_while(|line| !line.starts_with(char::is_uppercase)).take(2).collect();
    let quote: String = subjects.iter().map(|line| format!("\n  {}", shortened(line.trim()))).collect();
    let broken = successors(module.first_function(), |function| function.next_function())
        .find(|function| !function.is_declaration().holds() && function.verify(RETURN_STATUS).holds());
    let Some(function) = broken else { return Problem::new(Place::File, format!("invalid IR: {fault}{quote}")) };
    let name = String::from_utf8_lossy(function.name());
    let instruction = subjects.iter().rfind(|line| line.starts_with(' ')).map_or("", |line| line.trim());
    let place = if is_bitcode(input) { Place::File } else { text::find(input, &name, instruction) };
    Problem::new(place, format!("invalid IR in @{}: {fault}{quote}", shortened(&name)))
}

/// Fit for a terminal, whatever the file holds.
pub fn shortened(text: &str) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(MAX_QUOTE).collect();
    if characters.next().is_some() { start + "..." } else { start }
}
