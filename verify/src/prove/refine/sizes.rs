//! Leaves of a goal only what is about sizes. Each bitwise term is hidden, and what the premise implies of its size is
//! proved on bits: for known bits, that the input lies between the masks.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Id, Op, Prop, Term};

use super::implied::implied;
use crate::prove::goal::{Goal, Stuck};
use crate::prove::lemmas;
use crate::prove::prover::Prover;
use crate::prove::view::{View, is_bitwise, is_nonlinear, literal};

/// A goal with more bitwise terms than this is not about sizes.
const MOST_HIDDEN: usize = 48;

pub fn abstracted(prover: &Prover, goal: Goal) -> Result<Goal, Stuck> {
    let view = goal.view();
    let goal = goal.given(lemmas::halves(prover, &view)?).given(lemmas::corners(prover, &view)?);
    let bitwise = Vec::from_iter(view.terms().iter().copied().filter(|&term| is_bitwise(term)).chain(view.counts()));
    let (is_hidden, computed) = (FxHashSet::from_iter(&bitwise), view.depending_on(is_nonlinear));
    let leaves = |roots: Vec<Id>| {
        let above = View::new(roots.iter().copied().map(Prop), &bitwise);
        let reached = above.terms().iter().flat_map(|term| term.arguments()).chain(roots);
        reached.filter(|term| is_hidden.contains(term) || term.node().op == Op::Var).unique().collect_vec()
    };
    // A bitwise term is tied to its arguments, which are needed in turn if they come from a product.
    let mut met = leaves(vec![goal.statement.0]);
    for at in 0.. {
        let Some(&term) = met.get(at).filter(|_| met.len() <= MOST_HIDDEN) else { break };
        if computed.contains(&term) && is_bitwise(term) {
            met = met.into_iter().chain(leaves(term.arguments().collect())).unique().collect();
        }
    }
    if met.len() > MOST_HIDDEN {
        return Err(Stuck::Open("it is not about sizes".into()));
    } else if !met.iter().any(|term| is_hidden.contains(term)) {
        return Ok(goal);
    }

    let forms = met.iter().filter(|&&term| is_bitwise(term)).flat_map(|&term| arithmetic_forms(Term(term)));
    let words = met.iter().filter(|term| !computed.contains(term) && term.node().width > 1).map(|&term| Term(term));
    let factors = View::new(view.nonlinear().flat_map(Id::arguments).map(Prop), &bitwise);
    let inputs = Vec::from_iter(factors.with_ops(&[Op::Var]).map(Term));
    let guesses = forms.chain(orders(&inputs, &words.collect_vec(), &view)).unique().map(|guess| (guess, ()));
    let facts = implied(prover, goal.sides().0, guesses.collect(), |all| all.iter().map(|it| it.0).collect());
    Ok(goal.given(facts).hiding(bitwise))
}

/// Guesses that an input is on one side of a word or of its complement, and that two words are one.
fn orders(inputs: &[Term], words: &[Term], view: &View) -> Vec<Prop> {
    let complements = words.iter().map(|&word| !word).filter(|word| view.terms().contains(&word.0));
    let ends = words.iter().copied().chain(complements).collect_vec();
    let is_fit = |(x, y): &(&Term, &Term)| x != y && x.width() == y.width();
    let orders = inputs.iter().cartesian_product(&ends).filter(is_fit);
    let orders = orders.flat_map(|(&x, &end)| [x.ule(end), end.ule(x), x.sle(end), end.sle(x)]);
    orders
        .chain(ends.iter().array_combinations().map(<(_, _)>::from).filter(is_fit).map(|(&x, &y)| x.equals(y)))
        .collect()
}

/// Guesses at what a bitwise term is in arithmetic. Some hold only for some arguments, as that an `or` is a sum.
fn arithmetic_forms(term: Term) -> Vec<Prop> {
    let [x, y] = Vec::from_iter(term.0.arguments().map(Term))[..] else { return Vec::new() };
    let (width, mask) = (term.width(), literal(y.0).map(|it| (x, it)).or(literal(x.0).map(|it| (y, it))));
    let has_sign = |sign: Prop| !(term.is_negative() ^ sign);
    let (x_sign, y_sign) = (x.is_negative(), y.is_negative());
    match (term.0.node().op, mask) {
        (Op::And, Some((word, mask))) if mask != 0 => {
            let (low, length) = (mask.trailing_zeros(), mask.count_ones());
            vec![term.equals(word.extract(low, length).zext(width) << low), term.ule(word)]
        }
        (Op::And, _) => vec![term.ule(x), term.ule(y), has_sign(x_sign & y_sign)],
        (Op::Or, _) => {
            let is_zero = (x.is_zero() & y.is_zero()).implies(term.is_zero());
            vec![x.ule(term), y.ule(term), has_sign(x_sign | y_sign), is_zero, term.equals(x + y)]
        }
        (Op::Xor, _) => {
            let by_sign = [(x, y), (y, x)].map(|(word, signs)| term.equals(signs.is_negative().select(!word, word)));
            [has_sign(x_sign ^ y_sign), !(term.is_zero() ^ x.equals(y)), term.equals(x + y)]
                .into_iter()
                .chain(by_sign)
                .collect()
        }
        (Op::AShr, Some((_, by))) => {
            let by = by.min(width.into()) as u32;
            vec![term.equals(x_sign.select(!(!x >> by), x >> by))]
        }
        _ => vec![term.ule(x)],
    }
}
