//! What a lemma is, and how one is proved once and used anywhere.

pub use crate::prove::goal::as_it_stands;
use crate::prove::goal::{Goal, Proof, Stuck};
use crate::prove::prover::Prover;
use soundbits_domain::Word;
use soundbits_kernel::term::{Formula, Id, Op, Prop, Term};
use soundbits_kernel::{Fact, Method};

/// A statement about words of one width.
pub struct Lemma {
    pub name: &'static str,
    /// The lemma is tried wherever a goal has terms of these forms. Each gives it two operands.
    pub triggers: &'static [fn(Term, Term) -> Term],
    pub statement: fn(&[Term]) -> Prop,
    /// Proves the goal, which is the statement for these variables.
    pub proof: fn(&Prover, Goal, &[Term]) -> Proof,
}

impl Lemma {
    /// The lemma as a fact about `operands`.
    pub fn at(&self, prover: &Prover, operands: &[Term]) -> Result<Fact, Stuck> {
        fact(prover, self.name, operands, self.statement, self.proof)
    }
}

/// Proves `statement` once for variables as wide as `operands`, and gives it for `operands`.
pub fn fact(
    prover: &Prover,
    name: &str,
    operands: &[Term],
    statement: impl Fn(&[Term]) -> Prop,
    proof: impl Fn(&Prover, Goal, &[Term]) -> Proof,
) -> Result<Fact, Stuck> {
    let variables: Vec<Term> =
        (0..).zip(operands).map(|(number, operand)| Term::variable(number, operand.width())).collect();
    let general = statement(&variables);
    match prover.once(general, || proof(prover, Goal::new(name, general), &variables)) {
        Ok(theorem) => Ok(theorem.at(operands.iter().copied())),
        Err(Stuck::False(_)) => Err(Stuck::Open("the way that was tried does not fit its code".into())),
        Err(open) => Err(open),
    }
}

/// Proves `statement` with variables for `general`, so that statements of one form share a query.
pub fn instance(prover: &Prover, name: &str, statement: Prop, general: &[Term], method: Method) -> Result<Fact, Stuck> {
    let (formula, operands) =
        Formula::generalise(statement, |term| term.node().op != Op::Const && general.contains(&Term(term)));
    let rebuild =
        |variables: &[Term]| Prop(formula.substitute(&variables.iter().map(|word| word.0).collect::<Vec<Id>>()));
    fact(prover, name, &operands.into_iter().map(Term).collect::<Vec<_>>(), rebuild, |prover, goal, _| {
        prover.by(method, &goal)
    })
}

/// The first `N` operands, to be named by a pattern.
pub fn named<const N: usize>(operands: &[Term]) -> [Term; N] {
    std::array::from_fn(|index| operands[index])
}

pub fn by_integers(prover: &Prover, goal: Goal, _: &[Term]) -> Proof {
    prover.by_integers(&goal)
}

pub fn by_bit_blasting(prover: &Prover, goal: Goal, _: &[Term]) -> Proof {
    prover.by(Method::BitBlast, &goal)
}

pub fn by_algebra(prover: &Prover, goal: Goal, _: &[Term]) -> Proof {
    prover.by(Method::Algebra, &goal)
}

pub const MUL: fn(Term, Term) -> Term = |x, y| x * y;
