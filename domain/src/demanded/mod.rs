//! What the rules on demanded bits take and give.

mod exact;
mod masks;
mod simplification;

pub use exact::{Exact, ExactDomain};
pub use masks::{Demanded, DemandedDomain};
pub use simplification::{Simplification, SimplificationDomain, WithConstant};
