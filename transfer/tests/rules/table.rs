//! The table of rules, as a list that a test can loop over.

use soundbits_domain::{Bits, KnownBits, Outcome};
use soundbits_transfer::table::{Entry, Function, Table, register};
use soundbits_transfer::{Shape, Size};

pub type Known = KnownBits<Bits>;
type Erased<T, R> = Box<dyn Fn(&[T], u32) -> R>;

pub struct Rule {
    pub entry: Entry,
    meaning: Erased<Bits, Outcome<Bits>>,
    rule: Erased<Known, Known>,
}

impl Rule {
    /// The name without its variant.
    pub fn operation(&self) -> &'static str {
        self.entry.name.split_once('@').map_or(self.entry.name, |(operation, _)| operation)
    }

    /// The concrete result, if it is defined.
    pub fn meaning(&self, shape: Shape, inputs: &[Bits]) -> Option<Bits> {
        let outcome = (self.meaning)(inputs, self.entry.signature.parameter.at(shape));
        outcome.defined.then_some(outcome.value)
    }

    pub fn apply(&self, shape: Shape, operands: &[Known]) -> Known {
        (self.rule)(operands, self.entry.signature.parameter.at(shape))
    }

    /// The shapes at which the meaning's inputs have at most `bits` bits between them.
    pub fn small_shapes(&self, bits: u32) -> impl Iterator<Item = Shape> {
        let signature = self.entry.signature;
        let is_small = move |&shape: &Shape| signature.inputs().map(|size: Size| size.at(shape)).sum::<u32>() <= bits;
        (1..=bits).flat_map(move |widest| signature.shapes(widest)).filter(is_small)
    }
}

struct Rules(Vec<Rule>);

impl Table<Bits> for Rules {
    fn add<M, R>(
        &mut self,
        entry: Entry,
        meaning: impl Function<Bits, Outcome<Bits>, M>,
        rule: impl Function<Known, Known, R>,
    ) {
        self.0.push(Rule {
            entry,
            meaning: Box::new(move |inputs, parameter| meaning.call(inputs, parameter)),
            rule: Box::new(move |operands, parameter| rule.call(operands, parameter)),
        });
    }
}

pub fn rules() -> Vec<Rule> {
    let mut rules = Rules(Vec::new());
    register(&mut rules);
    rules.0
}
