//! Facts about products and quotients. None is assumed: each is proved when it is first needed.

mod cancellation;
mod counts;
pub mod divisibility;
mod division;
mod free_bits;
mod high_bits;
mod low_bits;
mod narrowing;
mod order;
mod partial_products;
mod powers_of_two;
mod product_sign;
mod rewriting;
mod runs;
pub mod shift_and_add;
mod shifts;
mod signs;
mod squares;
#[cfg(test)]
mod tests;
mod two_runs;
mod wiring;

use soundbits_domain::contract::Hint;
use soundbits_domain::{Boolean, Word};

use super::claim::Claim;
use super::search::{Goal, Proof, Prover, Stuck};
pub use narrowing::narrowed;
pub use order::LEMMAS as ORDER;
pub use partial_products::{identity, truncations};
pub use rewriting::by_rewriting;
use soundbits_kernel::term::{Formula, Id, Op, Prop, Term};
use soundbits_kernel::{Fact, Method, Theorem};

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

/// The lemmas that the prover may choose from, the most specific first.
pub fn library() -> impl Iterator<Item = &'static Lemma> {
    [
        free_bits::LEMMAS,
        powers_of_two::LEMMAS,
        signs::LEMMAS,
        division::MULTIPLIED_BACK,
        squares::LEMMAS,
        high_bits::LEMMAS,
        cancellation::LEMMAS,
        CONGRUENCES,
        low_bits::LEMMAS,
        division::LEMMAS,
        order::LEMMAS,
        shifts::LEMMAS,
    ]
    .into_iter()
    .flatten()
}

/// The proof of a helper whose soundness is a theorem in its own right, or of a claim that the search would misjudge.
pub fn derivation_of(claim: &Claim) -> Option<fn(&Prover, &Claim) -> Proof> {
    match claim.hint {
        Hint::Wiring => Some(wiring::derive),
        Hint::ProductSign => Some(product_sign::derive),
        Hint::CountByHalves => Some(counts::derive),
        Hint::None => two_runs::derivation_of(claim),
    }
}

/// Proves `statement` once for variables as wide as `operands`, and gives it for `operands`.
fn fact(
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
        Err(Stuck::False(_)) => Err(Stuck::Open(format!("the lemma {name} is false"))),
        Err(open) => Err(open),
    }
}

/// Proves `statement` with variables for `general`, so that statements of one form share a query.
fn instance(prover: &Prover, name: &str, statement: Prop, general: &[Term], method: Method) -> Result<Fact, Stuck> {
    let (formula, operands) =
        Formula::generalise(statement, |term| term.node().op != Op::Const && general.contains(&Term(term)));
    let rebuild =
        |variables: &[Term]| Prop(formula.substitute(&variables.iter().map(|word| word.0).collect::<Vec<Id>>()));
    fact(prover, name, &operands.into_iter().map(Term).collect::<Vec<_>>(), rebuild, |prover, goal, _| {
        prover.by(method, &goal)
    })
}

/// The theorem as a fact about its own variables.
pub fn as_it_stands(theorem: &Theorem) -> Fact {
    let mut values = vec![Term::variable(0, 1); theorem.statement().variable_count()];
    for node in theorem.statement().nodes().iter().filter(|node| node.op == Op::Var) {
        values[node.immediate as usize] = Term::variable(node.immediate as usize, node.width);
    }
    theorem.at(values)
}

/// The first `N` operands, to be named by a pattern.
fn named<const N: usize>(operands: &[Term]) -> [Term; N] {
    std::array::from_fn(|index| operands[index])
}

fn by_integers(prover: &Prover, goal: Goal, _: &[Term]) -> Proof {
    prover.by_integers(&goal)
}

fn by_bit_blasting(prover: &Prover, goal: Goal, _: &[Term]) -> Proof {
    prover.by(Method::BitBlast, &goal)
}

fn by_algebra(prover: &Prover, goal: Goal, _: &[Term]) -> Proof {
    prover.by(Method::Algebra, &goal)
}

/// Hiding a term also hides that it is a function of its operands.
macro_rules! congruence {
    ($name:literal, $function:expr, $same_operands:expr) => {
        Lemma {
            name: $name,
            triggers: &[$function, $function],
            statement: |operands| {
                let [x, y, u, v] = named(operands);
                $same_operands([x, y], [u, v]).implies($function(x, y).equals($function(u, v)))
            },
            proof: by_integers,
        }
    };
}

fn in_order([x, y]: [Term; 2], [u, v]: [Term; 2]) -> Prop {
    x.equals(u) & y.equals(v)
}

fn in_any_order(first: [Term; 2], [u, v]: [Term; 2]) -> Prop {
    in_order(first, [u, v]) | in_order(first, [v, u])
}

const MUL: fn(Term, Term) -> Term = |x, y| x * y;

const EQUAL_QUOTIENTS: Lemma = congruence!("equal-quotients", Term::udiv, in_order);
const EQUAL_REMAINDERS: Lemma = congruence!("equal-remainders", Term::urem, in_order);

const CONGRUENCES: &[Lemma] = &[
    congruence!("equal-products", MUL, in_any_order),
    congruence!("equal-high-products", Term::mul_high, in_any_order),
    EQUAL_QUOTIENTS,
    EQUAL_REMAINDERS,
];
