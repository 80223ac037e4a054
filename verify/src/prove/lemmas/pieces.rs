//! Claims that take a word apart, as a reversal or a count of bits does.
//!
//! They need have no bitwise operation, so they pass for arithmetic. Over the integers each piece
//! costs a quotient and a remainder, where in a circuit it is only a wire.

use crate::kernel::Method;
use crate::prove::search::{Goal, Proof, Prover};
use crate::prove::trace::Claim;
use crate::term::Op;

/// The integers cope with this many pieces from above a word's lowest bit.
const FEW_PIECES: usize = 2;

fn whole(claim: &Claim) -> Goal {
    Goal::new(&claim.name, claim.obligation.statement())
}

/// Whether the integers would be tried first, and in vain.
pub fn mislead(claim: &Claim) -> bool {
    claim.calls.is_empty() && {
        let view = whole(claim).view();
        let pieces = view.with_ops(&[Op::Extract]).filter(|piece| piece.node().immediate > 0);
        pieces.count() > FEW_PIECES && view.is_arithmetic() && view.nonlinear().next().is_none()
    }
}

pub fn derive(prover: &Prover, claim: &Claim) -> Proof {
    prover.by(Method::BitBlast, &whole(claim))
}
