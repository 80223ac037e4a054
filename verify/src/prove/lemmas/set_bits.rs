//! Proves a multiplication that adds a row for each set bit of a constant, a round at a time.
//!
//! At each entry to the loop's head, one word holds the bits that are left, and some pair contains the product with
//! those that are gone. Which words they are is guessed from concrete runs.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use soundbits_domain::{Boolean, Domain, KnownBitsDomain, Word};
use soundbits_kernel::term::{Prop, Term};
use soundbits_kernel::{Fact, Method};

use super::congruence::EQUAL_PRODUCTS;
use super::landmarks::{SMALL_PRODUCTS, TIMES_A_POWER};
use super::lemma::{by_algebra, fact, named};
use super::runs::{Pair, Runs, candidates, computed, guessed};
use crate::prove::claim::Claim;
use crate::prove::goal::{Goal, Proof, Stuck};
use crate::prove::prover::Prover;
use crate::rule::program::Terms;

/// A loop with fewer rounds is left to the solver.
const FEWEST_ROUNDS: usize = 3;

/// The other operand's input, the constant, and for each head the bits that are left and the total.
struct Guess {
    factor: Term,
    constant: Term,
    heads: Vec<(Term, Pair)>,
}

/// Proves that `goal` holds if the loops end, or gives `None` unless one of them is such a loop.
pub fn prove(prover: &Prover, claim: &Claim, terms: &Terms, goal: &Goal) -> Option<Proof> {
    (claim.domains == [KnownBitsDomain::NAME; 3]).then_some(())?;
    let (width, used) = (claim.input_width, FxHashSet::from_iter(goal.view().terms().iter().copied()));
    let [x_ones, y_ones, x, y] = [1, 3, 4, 5].map(|number| Term::variable(number, width));
    used.contains(&(x * y).0).then_some(())?;
    let mut runs = Runs::new(width, terms.choices.len(), false);
    let loops = terms.loops.iter().filter(|cuts| cuts.len() > FEWEST_ROUNDS);
    let guess = loops.cartesian_product([(x, y_ones), (y, x_ones)]).find_map(|(cuts, (factor, constant))| {
        let cuts = cuts[1..cuts.len() - 1].iter().map(|words| candidates(words, width, &used)).collect_vec();
        let rests = std::iter::successors(Some(constant), |&rest| Some(without_lowest(rest))).skip(1);
        let rests = rests.take(cuts.len()).map(|rest| (rest, factor * (constant - rest))).collect_vec();
        let words = cuts.iter().flatten().map(|&(word, _)| word);
        runs.add(words.chain(rests.iter().flat_map(|&(rest, total)| [rest, total])));
        let head = |(words, (rest, total)): (&Vec<(Term, Term)>, (Term, Term))| {
            let rest = words.iter().find(|(word, _)| runs.values[word] == runs.values[&rest])?.0;
            Some((rest, runs.pairs(words).into_iter().find(|(_, masks)| runs.contains(masks, total))?.0))
        };
        Some(Guess { factor, constant, heads: cuts.iter().zip(rests).map(head).collect::<Option<_>>()? })
    })?;
    Some(by_rounds(prover, claim, &Goal::new(&goal.name, terms.ends().implies(goal.statement)), &guess, [x, y]))
}

fn without_lowest(x: Term) -> Term {
    x & (x - x.one())
}

/// Proves each head's invariant from the one before, and the goal for each round in which the loop may end.
fn by_rounds(prover: &Prover, claim: &Claim, goal: &Goal, guess: &Guess, [x, y]: [Term; 2]) -> Proof {
    let Guess { factor, constant, .. } = *guess;
    let words = |&(rest, pair): &(Term, Pair)| computed(pair.wholes.into_iter().chain([rest]));
    let ends_with = |condition: Prop, rest: Term, known: &[Fact]| {
        let facts = [EQUAL_PRODUCTS.at(prover, &[factor, constant - rest, x, y])?, SMALL_PRODUCTS.at(prover, &[x, y])?];
        let case = Goal::new(&goal.name, condition.implies(goal.statement)).given(known.iter().cloned().chain(facts));
        guessed(goal, prover.by(Method::BitBlast, &case.hiding(guess.heads.iter().flat_map(words)).hiding_products()))
    };
    let (mut rest, mut hidden, mut goes_on, mut cases) = (constant, Vec::new(), Prop::constant(true), Vec::new());
    let mut known = vec![SMALL_PRODUCTS.at(prover, &[factor, constant - rest])?];
    for head @ &(next, pair) in &guess.heads {
        let holds = claim.obligation.hypothesis.implies(pair.holds(factor * (constant - next)));
        known.push(one_more_row(prover, [factor, constant, rest, next])?);
        let round = Goal::new("a round of the loop", holds).given(known).hiding(hidden).hiding_products();
        known = vec![guessed(goal, prover.by(Method::BitBlast, &round))?];
        cases.push(ends_with(goes_on & next.is_zero(), next, &known)?);
        (rest, hidden, goes_on) = (next, words(head).collect(), goes_on & !next.is_zero());
    }
    known.push(one_more_row(prover, [factor, constant, rest, without_lowest(rest)])?);
    cases.push(ends_with(goes_on, without_lowest(rest), &known)?);
    let tests = guess.heads.iter().map(|(rest, _)| rest.is_zero());
    prover.by(Method::BitBlast, &goal.clone().given(cases).hiding(tests).hiding([goal.statement]))
}

/// Taking the lowest one off the rest adds the factor, shifted to that place.
fn one_more_row(prover: &Prover, operands: [Term; 4]) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| {
        let [x, all, rest, next] = named(operands);
        let row = x << rest.trailing_zeros();
        next.equals(without_lowest(rest)).implies((x * (all - next)).equals(x * (all - rest) + row))
    };
    let distributes = |operands: &[Term]| {
        let [x, all, rest, next] = named(operands);
        (x * (all - next)).equals(x * (all - rest) + x * (rest - next))
    };
    fact(prover, "one-more-row", &operands, statement, |prover, goal, operands| {
        let [x, _, rest, next] = named(operands);
        let facts = [
            fact(prover, "rows-distribute", operands, distributes, by_algebra)?,
            TIMES_A_POWER.at(prover, &[x, rest - next])?,
            SMALL_PRODUCTS.at(prover, &[x, rest - next])?,
        ];
        prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
    })
}
