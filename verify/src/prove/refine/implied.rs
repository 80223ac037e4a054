//! Finds which of many guesses follow from a premise, as Flanagan and Leino's Houdini does: each counterexample to their
//! conjunction drops those that it breaks.

use soundbits_domain::Boolean;
use soundbits_kernel::term::Prop;
use soundbits_kernel::{Fact, Failure, Method};

use super::skewed::Skewed;
use super::walk::Walk;
use crate::prove::goal::Goal;
use crate::prove::lemmas::as_it_stands;
use crate::prove::prover::{LINEAR_SHOT, Prover};

/// The legs of the walk from each counterexample, which drop most of the wrong guesses.
const LEGS: usize = 12;

/// That the `premise` implies those of the `guesses` that it does whatever its products are, less any that `thin` drops.
pub fn implied<T: Copy>(
    prover: &Prover,
    premise: Prop,
    mut guesses: Vec<(Prop, T)>,
    thin: impl Fn(&[(Prop, T)]) -> Vec<Prop>,
) -> Option<Fact> {
    let terms = Skewed::new(&Vec::from_iter(guesses.iter().map(|guess| guess.0).chain([premise])), &[]);
    // The first query only asks for somewhere to start.
    let mut claimed = Prop::constant(false);
    loop {
        let goal = Goal::new("what the operands imply", premise.implies(claimed)).hiding_products();
        let model = match prover.step_within(&goal, Method::BitBlast, prover.budget / LINEAR_SHOT) {
            Ok(theorem) => return Some(as_it_stands(&theorem)),
            Err(Failure::Model(model)) => model,
            Err(Failure::Unknown(_)) => return None,
        };
        let mut walk = Walk::new(&terms, premise, terms.point(&model));
        for point in [walk.point.clone()].into_iter().chain((0..LEGS).map(|_| walk.leg())) {
            let values = terms.values(&point);
            guesses.retain(|guess| values[terms.position(guess.0)] == 1);
        }
        claimed = Prop::all(thin(&guesses));
    }
}
