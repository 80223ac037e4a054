//! The table of rules on known bits, as a list that a test can loop over.

use soundbits_domain::{Bits, KnownBits, Operand};
use soundbits_transfer::known_bits::register;
use soundbits_transfer::table::{Key, Source, Table, Transfer};
use soundbits_transfer::{Shape, Signature, Size};

pub type Known = KnownBits<Bits>;
type Erased = Box<dyn Fn(&[Known], u32) -> Known>;

pub struct Rule {
    /// Without its domain.
    pub name: String,
    pub signature: Signature,
    pub source: Source,
    key: Key,
    rule: Erased,
}

impl Rule {
    /// The name without its variant.
    pub fn operation(&self) -> &'static str {
        self.key.operation.name()
    }

    /// The concrete result, if it is defined.
    pub fn meaning(&self, shape: Shape, inputs: &[Bits]) -> Option<Bits> {
        let outcome = self.key.operation.meaning()(inputs, self.signature.parameter.at(shape));
        outcome.defined.then_some(outcome.value)
    }

    pub fn apply(&self, shape: Shape, operands: &[Known]) -> Known {
        (self.rule)(operands, self.signature.parameter.at(shape))
    }

    /// The shapes at which the meaning's inputs have at most `bits` bits between them.
    pub fn small_shapes(&self, bits: u32) -> impl Iterator<Item = Shape> {
        let signature = self.signature;
        let is_small = move |&shape: &Shape| signature.inputs().map(|size: Size| size.at(shape)).sum::<u32>() <= bits;
        (1..=bits).flat_map(move |widest| signature.shapes(widest)).filter(is_small)
    }
}

struct Rules(Vec<Rule>);

impl Table<Bits> for Rules {
    fn add<T>(&mut self, key: Key, source: Source, rule: impl Transfer<Bits, T>) {
        let rule = Box::new(move |operands: &[Known], parameter| {
            let operands = Vec::from_iter(operands.iter().map(|operand| operand.pack()));
            Known::unpack(&rule.call(operands.iter(), parameter).pack())
        });
        let name = key.to_string().replace("known-bits/", "");
        self.0.push(Rule { name, signature: key.operation.signature(), source, key, rule });
    }
}

pub fn rules() -> Vec<Rule> {
    let mut rules = Rules(Vec::new());
    register(&mut rules);
    rules.0
}
