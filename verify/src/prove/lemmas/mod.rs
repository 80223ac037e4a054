//! Facts about products and quotients. None is assumed: each is proved when it is first needed.

pub mod amounts;
mod cancellation;
mod congruence;
pub mod counts;
pub mod divisibility;
mod division;
mod free_bits;
mod high_bits;
mod landmarks;
mod lemma;
mod low_bits;
mod multiple;
mod narrowing;
mod order;
mod partial_products;
mod powers_of_two;
mod product_sign;
mod relatives;
mod rewriting;
mod runs;
pub mod set_bits;
pub mod shift_and_add;
mod shifts;
mod signs;
mod squares;
#[cfg(test)]
mod tests;
mod two_runs;
mod wiring;

use soundbits_domain::contract::Hint;

use super::claim::Claim;
use super::goal::Proof;
use super::prover::Prover;
use congruence::CONGRUENCES;
pub use lemma::{Lemma, as_it_stands};
pub use narrowing::narrowed;
pub use order::LEMMAS as ORDER;
pub use partial_products::{identity, truncations};
pub use relatives::OF_MAGNITUDES;
pub use rewriting::by_rewriting;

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
        landmarks::LEMMAS,
        relatives::LEMMAS,
    ]
    .into_iter()
    .flatten()
}

/// The proof of a helper whose soundness is a theorem in its own right, or of a claim that the search would misjudge.
pub fn derivation_of(claim: &Claim) -> Option<fn(&Prover, &Claim) -> Proof> {
    match claim.hint {
        Hint::Wiring => Some(wiring::derive),
        Hint::ProductSign => Some(product_sign::derive),
        Hint::None => two_runs::derivation_of(claim),
    }
}
