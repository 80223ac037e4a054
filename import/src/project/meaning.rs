//! The concrete operation that a project's rule is for.

use soundbits_domain::{Boolean, Outcome, Word};
use soundbits_kernel::term::{self, Formula, Term};
use soundbits_transfer::{Family, Opcode, Shape, Signature, Size};
use soundbits_verify::Operation;

use super::expression::Expression;
use super::fact::Number;

/// That an answer of "yes" means that `a` has every member of `b`.
pub const SUBSUMES: &str = "subsumes";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Base {
    Shipped(Opcode),
    /// Its value, and the number of its operands.
    Own(Expression, usize),
    /// The second operand, while the first need not have a member.
    Subsumes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meaning {
    pub name: String,
    pub base: Base,
    /// It is defined only where all of these hold.
    pub conditions: Vec<Expression>,
    /// Whether the operation itself has one of those, and not just a rule for it.
    pub is_conditional: bool,
    /// Whether one operand stands for all of the base's, as in `x - x`.
    pub is_on_one: bool,
}

impl Meaning {
    pub fn signature(&self) -> Signature {
        let base = self.base_signature();
        if self.is_on_one { Signature { operands: &base.operands[..1], ..base } } else { base }
    }

    /// Whether its first operand says how floats are treated.
    pub fn has_mode(&self) -> bool {
        matches!(self.base, Base::Shipped(opcode) if opcode.family() == Family::FloatInMode)
    }

    fn base_signature(&self) -> Signature {
        match &self.base {
            Base::Shipped(opcode) => opcode.signature(),
            Base::Own(value, count) => {
                Signature::new(&[Size::Full; 3][..*count], if value.is_bit() { Size::Bit } else { Size::Full })
            }
            Base::Subsumes => Signature { folds: false, ..Signature::PHI },
        }
    }

    /// The operand that is its result wherever that is defined, if one is.
    pub fn kept_operand(&self) -> Option<usize> {
        match self.base {
            Base::Shipped(opcode) => (opcode == Opcode::Reduce || opcode.name().starts_with("assume-")).then_some(0),
            // With no condition it is a move, and is extended like any result.
            Base::Own(Expression::Input(at), _) if self.is_conditional => Some(if self.is_on_one { 0 } else { at }),
            Base::Own(..) | Base::Subsumes => None,
        }
    }

    /// Whether it may have no defined result, or reads only some of its operands.
    pub fn is_partial(&self, shape: Shape) -> bool {
        let signature = self.signature();
        signature.selector.is_some()
            || term::scope(|| {
                let inputs =
                    signature.inputs().enumerate().map(|(number, size)| Term::variable(number, size.at(shape)));
                let defined = Formula::of(self.apply(&Vec::from_iter(inputs), shape).defined);
                defined.variable_count() > 0 || defined.eval(&[]) == 0
            })
    }

    fn apply<W: Word>(&self, inputs: &[W], shape: Shape) -> Outcome<W> {
        let repeated = [inputs[0]; 3];
        let inputs = if self.is_on_one { &repeated[..self.base_signature().operands.len()] } else { inputs };
        let outcome = match &self.base {
            Base::Shipped(opcode) => opcode.meaning()(inputs, opcode.signature().parameter.at(shape)),
            Base::Own(value, _) => value.evaluate(inputs),
            Base::Subsumes => Outcome::of(inputs[1]).only_if(!inputs[2].bit(0)),
        };
        let conditions = self.conditions.iter().map(|condition| condition.evaluate(inputs));
        conditions.fold(outcome, |outcome, condition| outcome.only_if(condition.defined & condition.value.bit(0)))
    }
}

/// An operation on states whose members may be wider than it is, as a register is than a 32-bit instruction. It reads
/// their low bits. Its result is extended, unless it is one of the operands, which is then kept whole.
#[derive(Clone)]
pub struct Placed {
    pub meaning: Meaning,
    pub shape: Shape,
    /// Of the members of each operand's state, and of the result's.
    pub operand_widths: Vec<u32>,
    pub result_width: u32,
    pub extends_sign: bool,
    /// The operand whose refinement is claimed, if that is not the meaning's own result.
    pub refined: Option<usize>,
}

impl Placed {
    pub fn operation(self) -> Operation {
        let plain = self.meaning.signature();
        let size = |size: Size, width| if size.at(self.shape) == width { size } else { Size::Fixed(width) };
        let operands =
            Vec::from_iter(plain.operands.iter().zip(&self.operand_widths).map(|(&it, &width)| size(it, width)));
        let result = size(plain.result, self.result_width);
        match self.meaning.base {
            Base::Shipped(opcode)
                if (&operands[..], result) == (plain.operands, plain.result)
                    && self.meaning.conditions.is_empty()
                    && !self.meaning.is_on_one
                    && self.refined.is_none() =>
            {
                opcode.into()
            }
            _ => {
                let (name, other) = (self.meaning.name.clone().leak(), self.clone());
                let signature = Signature { operands: operands.leak(), result, ..plain };
                Operation::new(
                    name,
                    signature,
                    move |x, width| self.apply(x, width),
                    move |x, width| other.apply(x, width),
                )
            }
        }
    }

    fn apply<W: Word>(&self, inputs: &[W], parameter: u32) -> Outcome<W> {
        let (plain, extended) = (self.meaning.signature(), |word| Number { word, is_signed: self.extends_sign });
        let shape = if self.shape.from_width.is_some() { self.shape } else { Shape::of(parameter) };
        let low = Vec::from_iter(
            inputs.iter().zip(plain.inputs()).map(|(&word, size)| extended(word).resized(size.at(shape))),
        );
        let outcome = self.meaning.apply(&low, shape);
        let whole = |at: usize| extended(inputs[at]).resized(self.result_width);
        let value = match (self.refined.or(self.meaning.kept_operand()), plain.operands.len()) {
            (Some(at), _) => whole(at),
            (None, count) if plain.selector.is_some() => {
                plain.reads(count - 2, inputs).select(whole(count - 2), whole(count - 1))
            }
            _ => Number { word: outcome.value, is_signed: self.extends_sign && plain.result != Size::Bit }
                .resized(self.result_width),
        };
        Outcome { value, ..outcome }
    }
}
