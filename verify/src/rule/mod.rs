//! Rules, the operations that they are for, and the values that they take.

mod body;
mod define;
mod derived;
pub mod fault;
mod held;
mod identity;
mod location;
mod operation;
pub mod program;
mod table;
mod transfer;
mod trial;

pub use body::is_narrow;
pub use derived::INTERVALS;
pub use held::Held;
pub use location::Location;
pub use operation::{Operation, Runs};
pub use soundbits_instances::table::{NarrowRows, SymbolicRows, WideRows};
pub use soundbits_instances::value;
pub use transfer::{Precondition, Rule};
pub use trial::Trial;
pub use value::{Known, Value};
