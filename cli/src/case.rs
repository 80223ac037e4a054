//! One set of operands for a rule, as users write it.

use anyhow::{Context, Result, bail, ensure};
use soundbits_domain::{Abstract, MAX_WIDTH};
use soundbits_transfer::{Shape, Signature, Size, Widths};
use soundbits_verify::{Known, Operation};

use crate::describe;
use crate::widths::parse_width;

/// Reads cases for one operation, and keeps its buffers between them.
pub struct CaseReader<'a> {
    operation: &'a Operation,
    /// A cast's other width, for the cases that do not end in one.
    other_width: Option<u32>,
    /// `None` for `empty`, which has no width of its own.
    written: Vec<Option<Known>>,
    operands: Vec<Known>,
}

impl<'a> CaseReader<'a> {
    pub fn new(operation: &'a Operation, other_width: Option<u32>) -> Result<Self> {
        let reader = Self { operation, other_width, written: Vec::new(), operands: Vec::new() };
        other_width.map_or(Ok(()), |_| reader.ensure_cast())?;
        Ok(reader)
    }

    /// Reads patterns or `empty`, and then perhaps a cast's other width, as in `i8`.
    pub fn read(&mut self, text: &str) -> Result<(&[Known], Shape)> {
        let mut words = text.split_ascii_whitespace().peekable();
        let mut other_width = self.other_width;
        self.written.clear();
        while let Some(word) = words.next() {
            match word.strip_prefix('i') {
                Some(width) if words.peek().is_none() => {
                    other_width = Some(parse_width(width)?);
                    self.ensure_cast()?;
                }
                _ if word == "empty" => self.written.push(None),
                _ => self
                    .written
                    .push(Some(word.parse().with_context(|| format!("operand {}", self.written.len() + 1))?)),
            }
        }
        let shape = self.shape(other_width)?;
        let sized = self.written.iter().zip(self.operation.signature.operands.iter().cycle());
        self.operands.clear();
        self.operands.extend(sized.map(|(operand, size)| operand.unwrap_or_else(|| Known::empty(size.at(shape)))));
        Ok((&self.operands, shape))
    }

    fn ensure_cast(&self) -> Result<()> {
        let name = self.operation.name;
        ensure!(other_size(self.operation.signature).is_some(), "{name} is not a cast, and takes no other width");
        Ok(())
    }

    fn shape(&self, other_width: Option<u32>) -> Result<Shape> {
        let Operation { name, signature, .. } = *self.operation;
        match (self.written.len(), signature.operands.len()) {
            (0, _) if signature.folds => bail!("{name} takes at least one operand"),
            (given, needed) if given != needed && !signature.folds => {
                bail!("{name} takes {}, not {given}", soundbits_reports::count(needed, "operand"))
            }
            _ => {}
        }
        let other = match other_size(signature) {
            Some(size) => Some((size, other_width.with_context(|| missing_width(name, size))?)),
            None => None,
        };
        let sized = self.written.iter().zip(signature.operands.iter().cycle());
        let given = sized.filter_map(|(operand, &size)| Some((size, operand.as_ref()?.width()))).chain(other);

        let mut implied = Shape::of(0);
        for (size, width) in given.clone() {
            match size {
                Size::Full => implied.width = width,
                Size::Half => implied.width = 2 * width,
                Size::From => implied.from_width = Some(width),
                Size::Bit => {}
            }
        }
        // Where empty operands leave a width open, any that fits gives the same result.
        let candidates = [implied].into_iter().chain((1..=MAX_WIDTH).flat_map(|widest| signature.shapes(widest)));
        let fits = |shape: Shape| given.clone().all(|(size, width)| size.at(shape) == width);
        candidates
            .into_iter()
            .find(|&shape| signature.allows(shape) && fits(shape))
            .with_context(|| self.misfit(other_width))
    }

    fn misfit(&self, other_width: Option<u32>) -> String {
        let mut widths: Vec<_> = self.written.iter().flatten().map(|operand| operand.width().to_string()).collect();
        if self.operation.signature.folds {
            widths.dedup();
            widths.truncate(2);
        }
        format!(
            "operands of width {}{} do not fit {}, which is {}",
            if widths.is_empty() { "unknown".into() } else { widths.join(", ") },
            other_width.map(|width| format!(" with i{width}")).unwrap_or_default(),
            self.operation.name,
            describe::signature(self.operation.signature),
        )
    }
}

/// The width of a cast that its operand does not give.
fn other_size(signature: Signature) -> Option<Size> {
    match signature.widths {
        Widths::MultipleOf(_) | Widths::Floats => None,
        _ if signature.operands.contains(&Size::From) => Some(Size::Full),
        _ => Some(Size::From),
    }
}

fn missing_width(name: &str, size: Size) -> String {
    let (role, option) = if size == Size::From { ("that it starts from", "--from") } else { ("of its result", "--to") };
    format!("{name} needs the width {role}: end the case with a word such as i8, or give {option} 8")
}

/// The words that [`CaseReader`] reads as this case. They need no quoting in a shell.
pub fn words(signature: Signature, operands: &[Known], shape: Shape) -> impl Iterator<Item = String> {
    let patterns = operands.iter().map(|operand| operand.to_string().replace('?', "x"));
    patterns.chain(other_size(signature).map(|size| format!("i{}", size.at(shape))))
}
