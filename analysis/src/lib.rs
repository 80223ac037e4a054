//! LLVM IR in, facts about each value out.

mod calls;
mod demanded;
mod engine;
mod exact;
mod fact;
mod facts;
mod harvest;
mod simplify;

pub use calls::analyze;
pub use demanded::{Demands, demanded_bits};
pub use engine::{Analyzer, Call, Options, Step, conditions_before, explain, rule_calls};
pub use exact::{Best, Bests, Budget, Exact, Loss, Shortfall, exact};
pub use fact::{Fact, Float};
pub use facts::Facts;
pub use harvest::{MetCall, harvest};
pub use simplify::{Finding, Ground, Replacement, Simplification, simplifications};
