use crate::prove::search::{Proof, Prover, Stuck};
use crate::prove::trace::Claim;
pub const HELPER: &str = "product_sign";
pub fn derive(_: &Prover, _: &Claim) -> Proof {
    Err(Stuck::Open("no".into()))
}
