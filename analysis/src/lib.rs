//! LLVM IR in, facts about each value out.

mod demanded;
mod engine;
mod exact;
mod fact;
mod facts;
mod harvest;
mod simplify;

pub use demanded::{Demands, demanded_bits};
pub use engine::{Analyzer, Call, Options, Step, analyze, explain, map_functions, rule_calls};
pub use exact::{Best, Bests, Budget, Exact, Loss, Shortfall, exact};
pub use fact::Fact;
pub use facts::Facts;
pub use harvest::{MetCall, harvest};
pub use simplify::{Finding, Ground, Replacement, Simplification, simplifications};
