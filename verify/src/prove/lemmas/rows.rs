//! Each set bit of one factor adds the other, shifted to its place.

use soundbits_domain::{Boolean, Word, has_at_most_one_bit};
use soundbits_kernel::term::Term;
use soundbits_kernel::{Fact, Method};

use super::landmarks::{SMALL_PRODUCTS, TIMES_A_POWER};
use super::lemma::{by_algebra, fact, named};
use crate::prove::goal::Stuck;
use crate::prove::prover::Prover;

/// For `[x, bits, rest, next]`: the product of `x` and the `bits` outside `rest`, when one bit is taken from that to give
/// `next`. The place is counted from the end that the bit is taken from, as the rule will have counted it.
pub fn one_more_row(prover: &Prover, operands: [Term; 4], is_descending: bool) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| {
        let [x, bits, rest, next] = named(operands);
        let place = if is_descending {
            x.constant((x.width() - 1).into()) - rest.leading_zeros()
        } else {
            rest.trailing_zeros()
        };
        let taken = rest ^ next;
        let is_taken = has_at_most_one_bit(taken) & taken.equals(rest & x.one() << place);
        let row = (bits & taken).is_zero().select(x.zero(), x << place);
        is_taken.implies((x * (bits & !next)).equals(x * (bits & !rest) + row))
    };
    let distributes = |operands: &[Term]| {
        let [x, after, before, added] = named(operands);
        after.equals(before + added).implies((x * after).equals(x * before + x * added))
    };
    fact(prover, "one-more-row", &operands, statement, |prover, goal, operands| {
        let [x, bits, rest, next] = named(operands);
        let added = bits & (rest ^ next);
        let facts = [
            fact(prover, "rows-distribute", &[x, bits & !next, bits & !rest, added], distributes, by_algebra)?,
            TIMES_A_POWER.at(prover, &[x, added])?,
            SMALL_PRODUCTS.at(prover, &[x, added])?,
        ];
        prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
    })
}
