//! Looks at the text of IR: before LLVM does, and to give a line for what the verifier finds.

use super::{Place, Problem};

/// How deeply brackets may be nested. LLVM's parser recurses on each.
const MAX_NESTING: u32 = 10_000;

/// Refuses UTF-16, and text that LLVM would take for an empty module, or overflow its stack on.
pub fn check(text: &[u8]) -> Result<(), Problem> {
    if matches!(text, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        return Err(Problem::new(Place::File, "it is in UTF-16: save it as UTF-8"));
    }
    let (mut depth, mut is_blank, mut position) = (0u32, true, 0);
    while let Some(&byte) = text.get(position) {
        position += 1;
        let rest = &text[position..];
        let length_to = |is_end: fn(&u8) -> bool| rest.iter().position(is_end).map_or(rest.len(), |end| end + 1);
        is_blank &= byte.is_ascii_whitespace() || matches!(byte, b';' | 0);
        match byte {
            b';' => position += length_to(|byte| matches!(byte, b'\n' | b'\r')),
            b'"' => position += length_to(|&byte| byte == b'"'),
            b'/' if rest.starts_with(b"*") => {
                position += rest[1..].windows(2).position(|pair| pair == b"*/").map_or(rest.len(), |end| end + 3);
            }
            b')' | b']' | b'}' | b'>' => depth = depth.saturating_sub(1),
            b'(' | b'[' | b'{' | b'<' if depth < MAX_NESTING => depth += 1,
            b'(' | b'[' | b'{' | b'<' => {
                let mut lines = text[..position].split(|&byte| byte == b'\n');
                let place = Place::Column(lines.clone().count(), lines.next_back().map_or(0, <[u8]>::len));
                return Err(Problem::new(place, format!("brackets are nested more than {MAX_NESTING} deep")));
            }
            _ => {}
        }
    }
    if is_blank { Err(Problem::new(Place::File, "it holds no IR")) } else { Ok(()) }
}

/// The line of an instruction as LLVM prints it, if the text spells it so, or else the line of its function.
pub fn find(text: &[u8], function: &str, instruction: &str) -> Place {
    let text = String::from_utf8_lossy(text);
    let names = [format!("@{function}("), format!("@\"{function}\"(")];
    let is_header = |line: &str| line.starts_with("define") && names.iter().any(|name| line.contains(name));
    let mut lines = (1..).zip(text.lines().map(str::trim)).skip_while(|(_, line)| !is_header(line));
    let Some((header, _)) = lines.next() else { return Place::File };
    let result = instruction.split_inclusive(" = ").next().filter(|result| result.starts_with('%'));
    let start = result.unwrap_or(instruction);
    let found =
        lines.take_while(|(_, line)| *line != "}").find(|(_, line)| !start.is_empty() && line.starts_with(start));
    Place::Line(found.map_or(header, |(number, _)| number))
}
