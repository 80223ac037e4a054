//! LLVM IR in, facts about each value out.

mod demanded;
mod engine;
mod exact;
mod facts;
mod harvest;
pub mod import;
pub mod ir;
mod llvm;
pub mod meaning;
mod simplify;

pub use demanded::{Demands, demanded_bits};
pub use engine::{Analyzer, Call, Options, Step, analyze, explain, map_functions, rule_calls};
pub use exact::{Best, Bests, Budget, Exact, Loss, Shortfall, exact};
pub use facts::{Fact, Facts};
pub use harvest::{Meeting, harvest};
pub use llvm::{Input, Line, Listing, Place, ReadError, llvm_version, read, read_bytes};
pub use simplify::{Finding, Ground, Replacement, Simplification, simplifications};
