//! An exact quotient as a product with the divisor's inverse, which Newton's method finds.
//!
//! If `w * d` is `1 - e`, the next `w` gives `1 - e * e`, which has twice as many low bits right.

use itertools::Itertools;
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Id, Prop, Term};
use soundbits_kernel::{Fact, Method};

use super::operands::Operands;
use super::runs::Runs;
use crate::prove::goal::{Goal, Proof, Stuck, as_it_stands, or_else};
use crate::prove::lemmas::{self, SMALL_PRODUCTS};
use crate::prove::prover::Prover;
use crate::prove::refine::with_lemmas;
use crate::prove::view::View;

/// Gives `None` unless the rule has a word that is the inverse of an odd divisor.
pub fn prove(prover: &Prover, goal: &Goal, operands: &Operands, result: &View, quotient: Term) -> Option<Proof> {
    (result.nonlinear().count() > 2).then_some(())?;
    let runs = Runs::of_odd_divisors(result, operands);
    let divisor = runs.operands()[1][0];
    let divisors = runs.values(&[divisor]).pop()?;
    let right_bits = |values: &[u128]| {
        let errors = values.iter().zip(&divisors).map(|(&word, &divisor)| word.wrapping_mul(divisor) ^ 1);
        errors.map(|error| error.trailing_zeros().min(runs.width)).min().unwrap_or(0)
    };
    let mut steps = vec![(divisor, right_bits(&divisors))];
    for column in &runs.words {
        let bits = right_bits(&column.values);
        steps.extend((bits > steps[steps.len() - 1].1).then_some((column.word, bits)));
    }
    let &(inverse, _) = steps.last().filter(|&&(_, bits)| bits == runs.width)?;
    Some(is_inverse(prover, divisor, &steps).and_then(|is_inverse| {
        let [[_, _, x], [_, _, y]] = runs.operands();
        let cancels = |it: &[Term]| {
            let [quotient, x, y, inverse, divisor] = lemmas::named(it);
            (y.equals(divisor) & x.equals(quotient * y)).implies((x * inverse).equals(quotient * (inverse * divisor)))
        };
        let facts = [
            is_inverse,
            lemmas::fact(prover, "inverse-cancels", &[quotient, x, y, inverse, divisor], cancels, lemmas::by_algebra)?,
            SMALL_PRODUCTS.at(prover, &[quotient, inverse * divisor])?,
        ];
        with_lemmas(prover, goal.clone().given(facts).hiding([inverse]))
    }))
}

/// Each step follows from the one before if it squares the error. The first few are only about a few low bits.
fn is_inverse(prover: &Prover, divisor: Term, steps: &[(Term, u32)]) -> Result<Fact, Stuck> {
    let error = |word: Term| word.one() - word * divisor;
    let mut known: Option<(Term, Fact)> = None;
    for &(word, bits) in steps {
        let holds: Prop = divisor.bit(0).implies(error(word).trunc(bits).is_zero());
        let goal = Goal::new("a step towards the inverse", holds);
        let by_squaring = |(before, fact): (Term, Fact)| {
            let squares = Goal::new(&goal.name, error(word).equals(error(before) * error(before)));
            let squares = or_else(prover.by_long_shot(Method::Algebra, &squares.clone().hiding([before])), || {
                prover.by_long_shot(Method::Algebra, &squares)
            })?;
            let hidden = [word, before].map(|it| Id::from(it * divisor)).into_iter().collect_vec();
            prover.by(Method::BitBlast, &goal.clone().given([fact, as_it_stands(&squares)]).hiding(hidden))
        };
        let directly = || prover.by_long_shot(Method::BitBlast, &goal);
        let theorem = match known.filter(|_| bits > FEW_BITS).map(by_squaring) {
            Some(Ok(theorem)) => theorem,
            _ => directly().map_err(|_| Stuck::Open("its inverse was not followed".into()))?,
        };
        known = Some((word, as_it_stands(&theorem)));
    }
    Ok(known.expect("the divisor is the first step").1)
}

/// Up to here a solver tries every divisor.
const FEW_BITS: u32 = 6;
