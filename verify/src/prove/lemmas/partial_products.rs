use crate::kernel::Fact;
use crate::prove::search::{Prover, Stuck};
use crate::term::Prop;
pub fn identity(_: &Prover, _: &str, _: Prop) -> Result<Fact, Stuck> {
    Err(Stuck::Open("no".into()))
}
