//! One set of operands for a rule, as users write it.

use anyhow::{Context, Error, Result, bail, ensure};
use soundbits_domain::MAX_WIDTH;
use soundbits_transfer::{Shape, Signature, Size, Widths};
use soundbits_verify::rule::Held;
use soundbits_verify::{Operation, Rule, Value};

use super::describe;
use super::eval::Case;
use super::widths::parse_width;

/// Several times the longest value of any domain.
const LONGEST_OPERAND: usize = 1024;
/// As many words of 64 bits as fit on a line.
const MOST_OPERANDS: usize = 250_000;

/// Reads cases for one rule, and keeps its buffers between them.
pub struct CaseReader<'a, T> {
    rule: &'a Rule,
    /// A cast's other width, for the cases that do not end in one.
    other_width: Option<u32>,
    /// `None` for `empty`, which has no width of its own.
    written: Vec<Option<T>>,
    operands: Vec<T>,
}

impl<'a, T: Held> CaseReader<'a, T> {
    pub fn new(rule: &'a Rule, other_width: Option<u32>) -> Result<Self> {
        let signature = rule.operation.signature;
        let other_width =
            other_width.or(other_size(signature).zip(rule.only_shape).map(|(size, shape)| size.at(shape)));
        let reader = Self { rule, other_width, written: Vec::new(), operands: Vec::new() };
        other_width.map_or(Ok(()), |_| reader.ensure_cast())?;
        Ok(reader)
    }

    /// Reads values or `empty`, and then perhaps a cast's other width, as in `i8`.
    pub fn read(&mut self, text: &str) -> Result<(&[T], Shape)> {
        let mut words = text.split_ascii_whitespace().peekable();
        let mut other_width = self.other_width;
        self.written.clear();
        while let Some(word) = words.next() {
            // An operand too many is counted below, whatever it holds.
            let (place, folds) = (self.written.len(), self.rule.operation.signature.folds);
            ensure!(place < MOST_OPERANDS, "a case has at most {MOST_OPERANDS} operands");
            ensure!(word.len() <= LONGEST_OPERAND, "operand {} has more than {LONGEST_OPERAND} bytes", place + 1);
            let domain = self.rule.operands.get(if folds { 0 } else { place }).filter(|_| word != "empty");
            match word.strip_prefix('i') {
                Some(width) if words.peek().is_none() && !width.contains('=') => {
                    other_width = Some(parse_width(width)?);
                    self.ensure_cast()?;
                }
                _ => {
                    let operand = domain.map(|&domain| T::parse(domain, word)).transpose().map_err(Error::msg);
                    self.written.push(operand.with_context(|| format!("operand {}", place + 1))?);
                }
            }
        }
        let shape = self.shape(other_width)?;
        let sorts = self.rule.operands.iter().zip(self.rule.operation.signature.operands).cycle();
        self.operands.clear();
        for (operand, (&domain, size)) in self.written.drain(..).zip(sorts) {
            let operand = operand.or_else(|| T::empty(domain, size.at(shape)));
            self.operands.push(operand.with_context(|| format!("the domain {} has no empty value", domain.name()))?);
        }
        if let Some(precondition) = &self.rule.precondition {
            let is_taken = self.rule.takes(&Vec::from_iter(self.operands.iter().map(T::to_value)));
            ensure!(is_taken, "this rule runs only where {precondition}");
        }
        Ok((&self.operands, shape))
    }

    fn ensure_cast(&self) -> Result<()> {
        let name = self.rule.operation.name;
        match (other_size(self.rule.operation.signature), self.rule.operation.signature.widths) {
            (Some(_), _) => Ok(()),
            (None, Widths::MultipleOf(_) | Widths::Floats) => bail!("{name} is not a cast, and takes no other width"),
            (None, _) => bail!("the operands of {name} give both its widths, so it takes no other"),
        }
    }

    fn shape(&self, other_width: Option<u32>) -> Result<Shape> {
        let Operation { name, signature, .. } = self.rule.operation;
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
        let given = sized.filter_map(|(operand, &size)| Some((size, operand.as_ref()?.member_width()))).chain(other);

        let mut implied = Shape::of(0);
        for (size, width) in given.clone() {
            match size {
                Size::Full => implied.width = width,
                Size::Half => implied.width = 2 * width,
                Size::From => implied.from_width = Some(width),
                Size::Bit | Size::Fixed(_) => {}
            }
        }
        let fits =
            |&shape: &Shape| self.rule.allows(shape) && given.clone().all(|(size, width)| size.at(shape) == width);
        // Where empty operands leave a width open, any that fits gives the same result.
        let any = || (1..=MAX_WIDTH).flat_map(|widest| self.rule.shapes(widest)).find(fits);
        Some(implied).filter(fits).or_else(any).with_context(|| self.misfit(other_width))
    }

    fn misfit(&self, other_width: Option<u32>) -> String {
        let mut widths: Vec<_> =
            self.written.iter().flatten().map(|operand| operand.member_width().to_string()).collect();
        if self.rule.operation.signature.folds {
            widths.dedup();
            widths.truncate(2);
        }
        format!(
            "operands of width {}{} do not fit {}, which is {}",
            if widths.is_empty() { "unknown".into() } else { widths.join(", ") },
            other_width.map(|width| format!(" with i{width}")).unwrap_or_default(),
            self.rule.operation.name,
            describe::signature(std::slice::from_ref(self.rule)),
        )
    }
}

/// Reads cases for a rule that may have several bodies, as a project's has for its shapes.
pub struct AnyReader<'a, T>(Vec<CaseReader<'a, T>>);

impl<'a, T: Held> AnyReader<'a, T> {
    pub fn new(rules: &'a [Rule], other_width: Option<u32>) -> Result<Self> {
        rules.iter().map(|rule| CaseReader::new(rule, other_width)).collect::<Result<_>>().map(Self)
    }

    /// For the first body that takes it. It must fit no other shape.
    #[inline]
    pub fn read(&mut self, text: &str) -> Result<Case<'_, T>> {
        let (mut found, mut first_error) = (None::<Case<T>>, None);
        for reader in &mut self.0 {
            let rule = reader.rule;
            match (reader.read(text), &found) {
                (Ok((operands, shape)), None) => found = Some(Case { rule, operands, shape }),
                (Ok((_, shape)), Some(first)) => {
                    let [ours, theirs] = [first.shape, shape].map(describe::shape);
                    ensure!(
                        ours == theirs,
                        "it fits the widths {ours} and {theirs}: say which with --width, or end a cast in a word such as i8"
                    );
                }
                (Err(error), _) => _ = first_error.get_or_insert(error),
            }
        }
        found.ok_or_else(|| first_error.expect("there is a body"))
    }
}

/// The width of a cast that its operand does not give.
fn other_size(signature: Signature) -> Option<Size> {
    match signature.widths {
        Widths::MultipleOf(_) | Widths::Floats => None,
        _ if [Size::From, Size::Full].iter().all(|size| signature.operands.contains(size)) => None,
        _ if signature.operands.contains(&Size::From) => Some(Size::Full),
        _ => Some(Size::From),
    }
}

fn missing_width(name: &str, size: Size) -> String {
    let (role, option) = if size == Size::From { ("that it starts from", "--from") } else { ("of its result", "--to") };
    format!("{name} needs the width {role}: end the case with a word such as i8, or give {option} 8")
}

/// The words that [`CaseReader`] reads as this case. Known bits need no quoting in a shell.
pub fn words(signature: Signature, operands: &[Value], shape: Shape) -> impl Iterator<Item = String> {
    let patterns = operands.iter().map(|operand| operand.to_string().replace('?', "x"));
    patterns.chain(other_size(signature).map(|size| format!("i{}", size.at(shape))))
}
