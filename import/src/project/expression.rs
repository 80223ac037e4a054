//! A project's own operations, written in terms of soundbits': `select(is-zero(y), 0, udiv(x, y))`.

use std::iter::Peekable;

use soundbits_domain::{Boolean, Outcome, Word};
use soundbits_transfer::{Family, Opcode, Size, Widths};

use super::error::suggestion;

const INPUTS: [&str; 3] = ["x", "y", "z"];
const LONGEST: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    Input(usize),
    /// Its low bits.
    Literal(u64),
    Width,
    Apply(Opcode, Vec<Self>),
}

impl Expression {
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.len() > LONGEST {
            return Err(format!("an expression has at most {LONGEST} bytes"));
        }
        let spaced = text.replace('(', " ( ").replace(')', " ) ").replace(',', " , ");
        let mut words = spaced.split_whitespace().peekable();
        let expression = Self::read(&mut words)?;
        expression.check(expression.is_bit())?;
        words.next().map_or(Ok(expression), |word| {
            Err(format!("{word:?} is past the end: write a call for each step, as in add(x, 1)"))
        })
    }

    fn read<'a>(words: &mut Peekable<impl Iterator<Item = &'a str>>) -> Result<Self, String> {
        let word = words.next().ok_or("it ends too soon")?;
        if words.next_if_eq(&"(").is_none() {
            let number =
                word.strip_prefix("0x").map_or_else(|| word.parse(), |digits| i128::from_str_radix(digits, 16));
            let literal = number.ok().filter(|it| (-1 << 63..1 << 64).contains(it)).map(|it| Self::Literal(it as u64));
            let input = INPUTS.iter().position(|&input| input == word).map(Self::Input);
            let leaf = input.or(literal).or((word == "width").then_some(Self::Width));
            return leaf.ok_or_else(|| format!("{word:?} is none of x, y, z, width, a number or a call"));
        }
        let opcode = Opcode::named(Family::Integer, word).ok_or_else(|| unknown_operation(word, []))?;
        let (signature, mut arguments) = (opcode.signature(), vec![Self::read(words)?]);
        while words.next_if_eq(&",").is_some() {
            arguments.push(Self::read(words)?);
        }
        words.next_if_eq(&")").ok_or_else(|| format!("a call of {word} lacks a comma or its `)`"))?;
        match signature.operands.len() {
            _ if signature.widths != Widths::MultipleOf(1) || !signature.choices.is_empty() => {
                Err(format!("{word} cannot be part of an expression, since it has another width or a free choice"))
            }
            due if due != arguments.len() => Err(format!("{word} takes {due} operands")),
            _ => Ok(Self::Apply(opcode, arguments)),
        }
    }

    /// Whether it is a truth value. An operation on words also takes truth values, and then gives one.
    pub fn is_bit(&self) -> bool {
        let Self::Apply(opcode, arguments) = self else { return false };
        let mut words = arguments.iter().zip(opcode.signature().operands).filter(|(_, size)| **size == Size::Full);
        opcode.signature().result == Size::Bit || words.any(|(argument, _)| argument.is_bit())
    }

    fn check(&self, is_bit: bool) -> Result<(), String> {
        let mismatch = || Err("a word and a truth value are mixed up: is-zero and select convert them".into());
        match self {
            Self::Literal(_) => Ok(()),
            Self::Input(_) | Self::Width if is_bit => mismatch(),
            Self::Input(_) | Self::Width => Ok(()),
            Self::Apply(opcode, _) if opcode.signature().result == Size::Bit && !is_bit => mismatch(),
            Self::Apply(opcode, arguments) => arguments
                .iter()
                .zip(operand_bits(*opcode, is_bit))
                .try_for_each(|(argument, is_bit)| argument.check(is_bit)),
        }
    }

    /// One more than the position of the last input that it reads.
    pub fn input_count(&self) -> usize {
        match self {
            Self::Input(at) => at + 1,
            Self::Apply(_, arguments) => arguments.iter().map(Self::input_count).max().unwrap_or(0),
            Self::Literal(_) | Self::Width => 0,
        }
    }

    pub fn evaluate<W: Word>(&self, inputs: &[W]) -> Outcome<W> {
        self.evaluate_as(self.is_bit(), inputs)
    }

    /// The arm that a `select` does not take need not be defined.
    fn evaluate_as<W: Word>(&self, is_bit: bool, inputs: &[W]) -> Outcome<W> {
        let width = if is_bit { 1 } else { inputs[0].width() };
        let (opcode, arguments) = match self {
            Self::Input(at) => return Outcome::of(inputs[*at]),
            Self::Literal(value) => return Outcome::of(W::new(width, *value)),
            Self::Width => return Outcome::of(W::new(width, width.into())),
            Self::Apply(opcode, arguments) => (*opcode, arguments.iter().zip(operand_bits(*opcode, is_bit))),
        };
        let outcomes = Vec::from_iter(arguments.map(|(argument, is_bit)| argument.evaluate_as(is_bit, inputs)));
        let values = Vec::from_iter(outcomes.iter().map(|outcome| outcome.value));
        let are_defined =
            outcomes.iter().enumerate().map(|(at, it)| opcode.signature().reads(at, &values).implies(it.defined));
        are_defined.fold(opcode.meaning()(&values, width), Outcome::only_if)
    }
}

/// Whether each operand is a truth value, where the result is or is not.
fn operand_bits(opcode: Opcode, is_bit: bool) -> impl Iterator<Item = bool> {
    let signature = opcode.signature();
    signature.operands.iter().map(move |&size| size == Size::Bit || is_bit && signature.result != Size::Bit)
}

/// For a name that is neither one of soundbits' operations nor among the `others`.
pub fn unknown_operation<'a>(name: &str, others: impl IntoIterator<Item = &'a str>) -> String {
    let usual = match name {
        "join" | "union" => Some("phi"),
        "meet" | "intersect" | "intersection" => Some("assume-eq"),
        "identity" | "constant" | "sync" => Some("reduce"),
        _ => None,
    };
    let ours = Opcode::ALL.iter().filter(|opcode| opcode.family() == Family::Integer).map(|opcode| opcode.name());
    let advice =
        usual.map_or_else(|| suggestion(name, ours.chain(others)), |usual| format!(": it is called {usual:?}"));
    format!("there is no operation {name:?}{advice}")
}
