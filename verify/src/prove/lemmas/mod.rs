//! Facts about products and quotients. None is assumed: each is proved when it is first needed.

mod cancellation;
mod congruence;
mod corners;
pub mod counts;
pub mod divisibility;
mod division;
mod free_bits;
pub mod fused;
mod halves;
mod high_bits;
mod landmarks;
mod lemma;
mod limbs;
mod low_bits;
mod multiple;
mod narrowing;
mod order;
mod partial_products;
mod powers_of_two;
mod product_sign;
mod relatives;
mod rewriting;
mod rows;
pub mod shift_order;
mod shifts;
mod signs;
mod squares;
#[cfg(test)]
mod tests;
mod two_runs;
mod wiring;

use soundbits_domain::contract::Hint;

pub use self::limbs::in_limbs;
use super::claim::Claim;
use super::goal::Proof;
use super::prover::Prover;
use congruence::CONGRUENCES;
pub use congruence::EQUAL_PRODUCTS;
pub use corners::{LEMMAS as SIGNED, corners, is_signed};
pub use halves::halves;
pub use landmarks::SMALL_PRODUCTS;
pub use lemma::{Lemma, as_it_stands, by_algebra, fact, instance, named};
pub use narrowing::narrowed;
pub use order::{COMMUTES, LEMMAS as ORDER};
pub use partial_products::{identity, long_multiplication, row_is_a_product, sum_of_bits, truncations};
pub use relatives::LAST_RESORT;
pub use rewriting::by_rewriting;
pub use rows::one_more_row;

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
        &[halves::HALVES_FIT],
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
