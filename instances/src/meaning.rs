//! The meanings of the catalogue's operations.

use std::sync::Arc;

use soundbits_domain::{Bits, Bits128, Outcome};
use soundbits_kernel::term::Term;
use soundbits_transfer::Opcode;

/// Takes the inputs and the signature's parameter.
pub type Meaning<W> = Arc<dyn Fn(&[W], u32) -> Outcome<W> + Send + Sync>;

/// For up to 64 bits, for any width, and for terms.
pub fn meanings(opcode: Opcode) -> (Meaning<Bits>, Meaning<Bits128>, Meaning<Term>) {
    (Arc::new(opcode.meaning()), Arc::new(opcode.meaning()), Arc::new(opcode.meaning()))
}
