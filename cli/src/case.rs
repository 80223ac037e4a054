//! One set of operands for a rule, as users write it.

use std::fmt::Display;

use anyhow::{Context, Error, Result, bail, ensure};
use soundbits_domain::{Abstract, MAX_WIDTH};
use soundbits_transfer::{Shape, Signature, Size, Widths};
use soundbits_verify::value::AnyDomain;
use soundbits_verify::{Known, Operation, Rule, Value};

use crate::describe;
use crate::widths::parse_width;

/// Several times the longest value of any domain.
const LONGEST_OPERAND: usize = 1024;
/// As many words of 64 bits as fit on a line.
const MOST_OPERANDS: usize = 250_000;

/// How operands are held: as a [`Value`] of any domain, or more quickly for a rule on known bits.
pub trait Held: Clone + Display {
    fn parse(domain: AnyDomain, word: &str) -> Result<Self>;
    fn empty(domain: AnyDomain, width: u32) -> Option<Self>;
    fn width(&self) -> u32;
    fn eval(rule: &Rule, operands: &[Self], shape: Shape) -> Self;
    fn to_value(&self) -> Value;
}

impl Held for Known {
    fn parse(_: AnyDomain, word: &str) -> Result<Self> {
        Ok(word.parse()?)
    }

    fn empty(_: AnyDomain, width: u32) -> Option<Self> {
        Some(Known::empty(width))
    }

    fn width(&self) -> u32 {
        Abstract::width(*self)
    }

    fn eval(rule: &Rule, operands: &[Self], shape: Shape) -> Self {
        rule.eval(operands, shape)
    }

    fn to_value(&self) -> Value {
        Value::of(*self)
    }
}

impl Held for Value {
    fn parse(domain: AnyDomain, word: &str) -> Result<Self> {
        domain.parse(word).map_err(|cause| Error::msg(cause).context(format!("not a {} value", domain.name())))
    }

    fn empty(domain: AnyDomain, width: u32) -> Option<Self> {
        domain.empty(width)
    }

    fn width(&self) -> u32 {
        self.width()
    }

    fn eval(rule: &Rule, operands: &[Self], shape: Shape) -> Self {
        rule.eval_values(operands, shape)
    }

    fn to_value(&self) -> Value {
        self.clone()
    }
}

/// Reads cases for one rule, and keeps its buffers between them.
pub struct CaseReader<'a, T> {
    operation: &'a Operation,
    domains: &'a [AnyDomain],
    /// A cast's other width, for the cases that do not end in one.
    other_width: Option<u32>,
    /// `None` for `empty`, which has no width of its own.
    written: Vec<Option<T>>,
    operands: Vec<T>,
}

impl<'a, T: Held> CaseReader<'a, T> {
    pub fn new(rule: &'a Rule, other_width: Option<u32>) -> Result<Self> {
        let Rule { operation, operands: domains, .. } = rule;
        let signature = operation.signature;
        let other_width = other_width.or(other_size(signature).zip(signature.only).map(|(size, shape)| size.at(shape)));
        let reader = Self { operation, domains, other_width, written: Vec::new(), operands: Vec::new() };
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
            let (place, folds) = (self.written.len(), self.operation.signature.folds);
            ensure!(place < MOST_OPERANDS, "a case has at most {MOST_OPERANDS} operands");
            ensure!(word.len() <= LONGEST_OPERAND, "operand {} has more than {LONGEST_OPERAND} bytes", place + 1);
            let domain = self.domains.get(if folds { 0 } else { place }).filter(|_| word != "empty");
            match word.strip_prefix('i') {
                Some(width) if words.peek().is_none() => {
                    other_width = Some(parse_width(width)?);
                    self.ensure_cast()?;
                }
                _ => {
                    let operand = domain.map(|&domain| T::parse(domain, word)).transpose();
                    self.written.push(operand.with_context(|| format!("operand {}", place + 1))?);
                }
            }
        }
        let shape = self.shape(other_width)?;
        let sorts = self.domains.iter().zip(self.operation.signature.operands).cycle();
        self.operands.clear();
        for (operand, (&domain, size)) in self.written.drain(..).zip(sorts) {
            let operand = operand.or_else(|| T::empty(domain, size.at(shape)));
            self.operands.push(operand.with_context(|| format!("the domain {} has no empty value", domain.name()))?);
        }
        if let Some(greatest) = self.operation.signature.plain_amount {
            let amount = Vec::from_iter(self.operands.last().and_then(|amount| amount.to_value().as_known()));
            let is_taken = self.operation.signature.takes(&amount);
            ensure!(
                is_taken,
                "this rule takes its amount as a plain integer, so it must be a constant from 0 to {greatest}"
            );
        }
        Ok((&self.operands, shape))
    }

    fn ensure_cast(&self) -> Result<()> {
        let name = self.operation.name;
        match (other_size(self.operation.signature), self.operation.signature.widths) {
            (Some(_), _) => Ok(()),
            (None, Widths::MultipleOf(_) | Widths::Floats) => bail!("{name} is not a cast, and takes no other width"),
            (None, _) => bail!("the operands of {name} give both its widths, so it takes no other"),
        }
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
