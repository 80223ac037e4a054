//! A project's abstract value at one width, and which values it stands for.

use itertools::Itertools;
use soundbits_domain::{Bits128, Boolean, Word};
use soundbits_kernel::term::{Formula, Prop, Term};

use super::fact::{Fact, Field, Kind};
use super::twin::Twin;

/// Its words are its fields, and then a bit that is set only in what a defect gives.
#[derive(Clone)]
pub struct State {
    /// Unlike that of any shipped domain.
    pub name: &'static str,
    /// Two states that have the same stand for the same values, but for the project's own predicates.
    pub layout: &'static str,
    /// Of its members.
    pub width: u32,
    pub fields: Vec<Field>,
    pub facts: Vec<Fact>,
    /// Whether fields that are wider than a value must hold no more than one.
    pub fits: bool,
    /// The fields that the code holds in more bits than their words have, and whose higher bits count. A result in which
    /// one does not fit its word is ill-formed, since to cut it would make a wrong bound of 200 a right one of -56.
    pub narrowed: Vec<usize>,
    /// Whether a rule may be given a state with no member, though no flag says so.
    pub may_be_empty: bool,
    /// The project's own, on the words.
    pub invariants: Vec<Formula>,
    /// Likewise, on the words and then a value.
    pub contains: Option<Formula>,
    /// Whether it is a state's single fact, to be measured.
    pub is_part: bool,
    /// The shipped domain that says the same, if it is proved that each element of that is a state.
    pub twin: Option<Twin>,
}

/// Words that a formula can be asked about.
pub trait Evaluate: Word {
    fn satisfy(words: &[Self], formula: &Formula) -> Self::Bool;
}

impl Evaluate for Bits128 {
    fn satisfy(words: &[Self], formula: &Formula) -> bool {
        formula.eval(&words.iter().map(|word| word.unsigned()).collect_vec()) == 1
    }
}

impl Evaluate for Term {
    fn satisfy(words: &[Self], formula: &Formula) -> Prop {
        Prop(formula.substitute(&words.iter().map(|word| word.0).collect_vec()))
    }
}

pub fn all<B: Boolean>(truths: impl IntoIterator<Item = B>) -> B {
    truths.into_iter().reduce(|all, next| all & next).unwrap_or_else(|| B::constant(true))
}

impl State {
    /// With no predicate of the project's, and no demand on wide fields.
    pub fn new(name: &str, width: u32, fields: Vec<Field>, facts: Vec<Fact>) -> Self {
        let (name, layout) = (format!("{name} state").leak(), format!("{fields:?} {facts:?}").leak());
        let (fits, narrowed, may_be_empty, invariants, contains, is_part, twin) = Default::default();
        Self { name, layout, width, fields, facts, fits, narrowed, may_be_empty, invariants, contains, is_part, twin }
    }

    pub fn leak(self) -> &'static Self {
        Box::leak(Box::new(self))
    }

    pub fn is_void<W: Word>(&self, words: &[W]) -> W::Bool {
        words[self.fields.len()].bit(0)
    }

    /// What `fits` demands of each fact.
    pub fn fit<W: Word>(&self, words: &[W]) -> impl Iterator<Item = W::Bool> {
        self.facts.iter().filter(|_| self.fits).map(|fact| fact.fits(words))
    }

    pub fn is_well_formed<W: Evaluate>(&self, words: &[W]) -> W::Bool {
        all([!self.is_void(words)]
            .into_iter()
            .chain(self.fit(words))
            .chain(self.invariants.iter().map(|it| W::satisfy(words, it))))
    }

    fn holds<W: Evaluate>(&self, words: &[W], value: W) -> W::Bool {
        let own = self.contains.iter().map(|contains| W::satisfy(&[words, &[value]].concat(), contains));
        all(self.facts.iter().map(|fact| fact.holds(words, value)).chain(own))
    }

    pub fn has_member<W: Evaluate>(&self, words: &[W], value: W) -> W::Bool {
        self.holds(words, value) & self.is_well_formed(words)
    }

    /// Whether a rule may be given it: it has the `witness` for a member, or may have none.
    pub fn is_given<W: Evaluate>(&self, words: &[W], witness: W) -> W::Bool {
        if self.may_be_empty {
            return self.is_well_formed(words);
        }
        let flags = self.facts.iter().filter(|fact| fact.kind == Kind::Empty).map(|flag| !flag.holds(words, witness));
        flags.fold(self.holds(words, witness), |any, next| any | next) & self.is_well_formed(words)
    }

    /// As in `signed32`.
    pub fn label(&self, fact: &Fact) -> String {
        let bits = if fact.bits == self.width { String::new() } else { fact.bits.to_string() };
        let alike =
            self.facts.iter().take_while(|&it| it != fact).filter(|it| (it.kind, it.bits) == (fact.kind, fact.bits));
        let again = Some(alike.count() + 1).filter(|&count| count > 1).map(|count| format!("-{count}"));
        format!("{}{bits}{}", fact.kind.key(), again.unwrap_or_default())
    }

    /// For each fact that can be measured, its label and the state that has it alone.
    pub fn parts(&self) -> impl Iterator<Item = (String, &'static Self)> {
        self.facts.iter().filter(|fact| fact.kind != Kind::Empty).map(|fact| {
            let name = format!("{} of the {}", self.label(fact), self.name);
            let part = Self::new("", self.width, self.fields.clone(), vec![fact.clone()]);
            (self.label(fact), Self { name: name.leak(), is_part: true, ..part }.leak())
        })
    }

    /// Whether its facts are all that it says.
    pub fn is_explained(&self) -> bool {
        let is_in_a_fact = |at| self.facts.iter().any(|fact| fact.fields.iter().any(|field| field.0 == at));
        self.is_part || self.contains.is_none() && (0..self.fields.len()).all(is_in_a_fact)
    }
}
