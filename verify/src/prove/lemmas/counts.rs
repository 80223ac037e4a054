//! Setting more bits raises the count of ones.

use soundbits_domain::{Boolean, Bounds, KnownBits, Word};

use super::lemma::{fact, named};
use crate::prove::claim::Claim;
use crate::prove::goal::{Goal, Proof, Stuck};
use crate::prove::prover::Prover;
use soundbits_kernel::term::Term;
use soundbits_kernel::{Fact, Method};

/// The bounds on the ones of a word between two others, from the counts for their shared prefix.
pub fn derive(prover: &Prover, claim: &Claim) -> Proof {
    let [min, max, x] = [0, 1, 2].map(|number| Term::variable(number, claim.input_width));
    let prefix = KnownBits::from_bounds(Bounds::new(min, max));
    let facts = [count_grows(prover, [prefix.min(), x])?, count_grows(prover, [x, prefix.max()])?];
    let goal = Goal::new(&claim.name, claim.obligation.statement()).given(facts);
    prover.by(Method::BitBlast, &goal.hiding([prefix.min(), x, prefix.max()].into_iter().filter_map(sum_of_halves)))
}

/// The narrow sum that a count of more than one bit extends.
fn sum_of_halves(x: Term) -> Option<Term> {
    (x.width() > 1).then(|| x.count_ones().0.arguments().next().map(Term)).flatten()
}

/// A solver cannot follow a long count, so this follows from the same fact about each half.
fn count_grows(prover: &Prover, operands: [Term; 2]) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| {
        let [fewer, more] = named(operands);
        let [low, high] = [fewer, more].map(Term::count_ones);
        let grows = fewer.equals(more).select(low.equals(high), low.ult(high));
        (fewer & !more).is_zero().implies(grows & high.ule(high.constant(high.width().into())))
    };
    fact(prover, "count-grows", &operands, statement, |prover, mut goal, operands| {
        let width = operands[0].width();
        for (start, length) in [(0, width / 2), (width / 2, width - width / 2)].into_iter().filter(|_| width > 1) {
            let halves = named(operands).map(|x| x.extract(start, length));
            goal = goal.given([count_grows(prover, halves)?]).hiding(halves.into_iter().filter_map(sum_of_halves));
        }
        prover.by(Method::BitBlast, &goal)
    })
}
