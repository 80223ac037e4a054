//! What is to be proved in one step, and why there may be no theorem.

use super::view::View;
use soundbits_domain::Boolean;
use soundbits_kernel::term::{BOOL, Formula, Id, Op, Prop, Term};
use soundbits_kernel::{Fact, Failure, Theorem};

/// Why there is no theorem.
#[derive(Clone, Debug)]
pub enum Stuck {
    /// The goal is false for these values of its variables.
    False(Vec<u128>),
    /// No proof was found, for this reason.
    Open(String),
}

pub type Proof = Result<Theorem, Stuck>;

/// A goal, with what is known and what is hidden.
#[derive(Clone)]
pub struct Goal {
    pub name: String,
    pub statement: Prop,
    pub facts: Vec<Fact>,
    pub opaque: Vec<Id>,
}

impl Goal {
    pub fn new(name: &str, statement: Prop) -> Self {
        Self { name: name.into(), statement, facts: Vec::new(), opaque: Vec::new() }
    }

    pub fn given(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.facts.extend(facts);
        self
    }

    pub fn hiding<T: Into<Id>>(mut self, terms: impl IntoIterator<Item = T>) -> Self {
        self.opaque.extend(terms.into_iter().map(T::into));
        self
    }

    /// Its premise and its conclusion.
    pub fn sides(&self) -> (Prop, Prop) {
        let premise = self.statement.0.arguments().next().and_then(|negated| negated.arguments().next());
        let sides = premise.zip(self.statement.0.arguments().nth(1)).map(|(premise, rest)| (Prop(premise), Prop(rest)));
        let is_truth = |side: Prop| side.0.node().width == BOOL;
        sides
            .filter(|&(premise, rest)| is_truth(premise) && is_truth(rest) && premise.implies(rest) == self.statement)
            .unwrap_or_else(|| (Prop::constant(true), self.statement))
    }

    /// What the solver would see.
    pub fn view(&self) -> View {
        View::new(self.facts.iter().map(Fact::statement).chain([self.statement]), &self.opaque)
    }

    /// Hides every product, quotient and remainder.
    pub fn hiding_products(self) -> Self {
        let products: Vec<Id> = self.view().nonlinear().collect();
        self.hiding(products)
    }

    /// A model of an abstraction refutes the goal only if the goal itself is false there.
    pub fn judge(&self, failure: Failure) -> Stuck {
        let model = match failure {
            Failure::Model(model) => model,
            Failure::Unknown(reason) => {
                return Stuck::Open(format!("Z3 gave up on {}: {reason}. Raise --budget", self.name));
            }
        };
        let statement = Formula::of(self.statement);
        let mut values = vec![0; statement.variable_count()];
        for (node, value) in model.iter().map(|(term, value)| (term.node(), value)) {
            if let (Op::Var, Some(slot)) = (node.op, values.get_mut(node.immediate as usize)) {
                *slot = *value;
            }
        }
        self.judge_at(values, format!("{} does not follow from the lemmas and contracts", self.name))
    }

    /// The proof of a guess, as a fact for this goal. Operands that break the guess may well break the goal too.
    pub fn helped_by(&self, guess: Proof) -> Result<Fact, Stuck> {
        match guess {
            Err(Stuck::False(values)) => Err(self.judge_at(values, "what was guessed of it is false".into())),
            proof => proof.map(|theorem| as_it_stands(&theorem)),
        }
    }

    /// False, if it is for these values of its variables, and else open for this reason.
    pub fn judge_at(&self, mut values: Vec<u128>, reason: String) -> Stuck {
        let statement = Formula::of(self.statement);
        values.resize(values.len().max(statement.variable_count()), 0);
        if statement.eval(&values) == 0 { Stuck::False(values) } else { Stuck::Open(reason) }
    }
}

/// Tries `next` if there is neither a proof nor a counterexample. The first reason is kept, since
/// the first attempt is the likeliest.
pub fn or_else(first: Proof, next: impl FnOnce() -> Proof) -> Proof {
    match first {
        Err(Stuck::Open(reason)) => next().map_err(|stuck| match stuck {
            Stuck::Open(_) => Stuck::Open(reason),
            counterexample => counterexample,
        }),
        settled => settled,
    }
}

/// The theorem as a fact about its own variables.
pub fn as_it_stands(theorem: &Theorem) -> Fact {
    let mut values = vec![Term::variable(0, 1); theorem.statement().variable_count()];
    for node in theorem.statement().nodes().iter().filter(|node| node.op == Op::Var) {
        values[node.immediate as usize] = Term::variable(node.immediate as usize, node.width);
    }
    theorem.at(values)
}
