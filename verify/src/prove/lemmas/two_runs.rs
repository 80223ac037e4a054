//! Shortcuts for rules on demanded bits, whose meanings run an operation twice.
//!
//! All sums and differences share one argument about carries, and all orderings another. Each is
//! proved once at a width. Any other rule is proved without this file, only more slowly.

use soundbits_domain::{Abstract, Boolean, Demanded, DemandedDomain, Domain, Exact, KnownBits, KnownBitsDomain, Word};
use soundbits_transfer::demanded_bits::{add, compare};

use super::congruence::EQUAL_REMAINDERS;
use super::lemma::{by_bit_blasting, fact, named};
use crate::prove::claim::Claim;
use crate::prove::goal::{Goal, Proof, Stuck, or_else};
use crate::prove::prover::Prover;
use soundbits_kernel::term::{Prop, Term};
use soundbits_kernel::{Fact, Method};

type Known = KnownBits<Term>;
/// A backward rule, and the value that it is about.
type Operation = (fn(Exact<Term>, Known, Known) -> Demanded<Term, 2>, fn(Term, Term) -> Term);

pub fn derivation_of(claim: &Claim) -> Option<fn(&Prover, &Claim) -> Proof> {
    use soundbits_transfer::Opcode::*;
    let [_, operands @ .., DemandedDomain::<2>::NAME] = &claim.domains[..] else { return None };
    let is_on_known_bits = operands.len() > 1 && operands.iter().all(|&domain| domain == KnownBitsDomain::NAME);
    Some(match claim.operation.filter(|_| is_on_known_bits)?.plain() {
        BackwardAdd => |prover, claim| by_sum(prover, claim, |side| side),
        BackwardSub => |prover, claim| by_sum(prover, claim, Side::not),
        BackwardUlt | BackwardUge => |prover, claim| by_order(prover, claim, |x, y| [x, y]),
        BackwardUgt | BackwardUle => |prover, claim| by_order(prover, claim, |x, y| [y, x]),
        BackwardSlt | BackwardSge => |prover, claim| by_order(prover, claim, |x, y| [x.flip_sign(), y.flip_sign()]),
        BackwardSgt | BackwardSle => |prover, claim| by_order(prover, claim, |x, y| [y.flip_sign(), x.flip_sign()]),
        BackwardFshl | BackwardFshr | BackwardRotl | BackwardRotr => by_equal_amounts,
        _ => return None,
    })
}

/// One operand: its known bits, and its value in each run.
#[derive(Clone, Copy)]
struct Side {
    known: Known,
    runs: [Term; 2],
}

impl Side {
    /// The demand and both operands, numbered as in the obligation of a binary operation.
    fn of(claim: &Claim) -> (Term, [Self; 2]) {
        let variable = |number| Term::variable(number, claim.obligation.result[0].width());
        let side = |at: usize| {
            let [zeros, ones, before, flips] = [1 + 2 * at, 2 + 2 * at, 6 + at, 8 + at].map(variable);
            Self::from_words([zeros, ones, before, before ^ flips])
        };
        (Term::variable(0, claim.input_width), [side(0), side(1)])
    }

    fn from_words([zeros, ones, before, after]: [Term; 4]) -> Self {
        Self { known: Known::from_masks(zeros, ones), runs: [before, after] }
    }

    fn words(self) -> [Term; 4] {
        [self.known.zeros(), self.known.ones(), self.runs[0], self.runs[1]]
    }

    fn not(self) -> Self {
        Self { known: !self.known, runs: self.runs.map(|x| !x) }
    }

    fn flip_sign(self) -> Self {
        Self { known: self.known.flip_sign(), runs: self.runs.map(|x| x ^ x.sign_bit()) }
    }

    fn keeps(self, mask: Term) -> Prop {
        self.known.contains(self.runs[0]) & ((self.runs[0] ^ self.runs[1]) & mask).is_zero()
    }
}

/// That `rule` is sound for `operation`, and what `also` says of its masks.
fn soundness(
    prover: &Prover,
    name: &str,
    (rule, operation): Operation,
    (demand, [x, y]): (Term, [Side; 2]),
    also: fn(Term, Term) -> Prop,
) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| {
        let (demand, [x, y]) = (operands[8], [0, 4].map(|at| Side::from_words(named(&operands[at..]))));
        let [x_mask, y_mask] = rule(Exact::new(demand), x.known, y.known).masks();
        let [before, after] = [0, 1].map(|run| operation(x.runs[run], y.runs[run]));
        let is_sound = (x.keeps(x_mask) & y.keeps(y_mask)).implies(((before ^ after) & demand).is_zero());
        is_sound & also(demand, x_mask & y_mask)
    };
    fact(prover, name, &[&x.words()[..], &y.words(), &[demand]].concat(), statement, by_bit_blasting)
}

/// For `x + y`, or for `x - y` if `first` complements `x`.
fn by_sum(prover: &Prover, claim: &Claim, first: fn(Side) -> Side) -> Proof {
    let (demand, [x, y]) = Side::of(claim);
    let is_kept = |demand: Term, both: Term| (demand & !both).is_zero();
    let sum: Operation = (add::add, |x, y| x + y);
    let mut facts = vec![soundness(prover, "demand-of-a-sum", sum, (demand, [first(x), y]), is_kept)?];
    let mut hidden = claim.obligation.result[..2].to_vec();
    let difference = |operands: &[Term]| {
        let [x, y] = named(operands);
        (x - y).equals(!(!x + y)) & !(x.ult(y) ^ (!!x).ult(y))
    };
    let carry_out = |operands: &[Term]| {
        let [x, y] = named(operands);
        !((!x).ult(y) ^ (x & y | (x | y) & !(x + y)).is_negative())
    };
    let mut comparisons = Vec::new();
    for run in 0..2 {
        let (x, addend, y) = (x.runs[run], first(x).runs[run], y.runs[run]);
        if addend != x {
            facts.push(fact(prover, "difference-is-a-sum", &[x, y], difference, by_bit_blasting)?);
        }
        facts.push(fact(prover, "carry-out", &[addend, y], carry_out, by_bit_blasting)?);
        hidden.extend([addend + y, x - y]);
        comparisons.extend([(!addend).ult(y), x.ult(y)]);
    }
    conclude(prover, whole(claim).given(facts).hiding(hidden).hiding(comparisons))
}

/// For a comparison that is the unsigned less-than of `sides`, or its opposite.
fn by_order(prover: &Prover, claim: &Claim, sides: fn(Side, Side) -> [Side; 2]) -> Proof {
    let (demand, [x, y]) = Side::of(claim);
    let less: Operation = (compare::ult, |x, y| Term::from_bool(x.ult(y)));
    let fact = soundness(prover, "demand-of-an-order", less, (demand, sides(x, y)), |_, _| Prop::constant(true))?;
    conclude(prover, whole(claim).given([fact]).hiding(claim.obligation.result[..2].to_vec()))
}

/// Hides the amounts' remainders, of which it only matters that equal amounts give equal ones.
fn by_equal_amounts(prover: &Prover, claim: &Claim) -> Proof {
    let mut goal = whole(claim);
    for call in &claim.calls {
        goal = goal.given([prover.contract(claim, call)?]).hiding(call.result());
    }
    if let [(first, [x, y]), (second, [u, v])] = goal.view().matches(Term::urem)[..] {
        goal = goal.given([EQUAL_REMAINDERS.at(prover, &[x, y, u, v])?]).hiding([first, second]);
    }
    conclude(prover, goal)
}

fn whole(claim: &Claim) -> Goal {
    Goal::new(&claim.name, claim.obligation.statement())
}

/// A shortcut that does not fit the rule leaves the long way.
fn conclude(prover: &Prover, goal: Goal) -> Proof {
    or_else(prover.by(Method::BitBlast, &goal), || prover.by(Method::BitBlast, &Goal::new(&goal.name, goal.statement)))
}
