//! Rules, the operations that they are for, and the values that they take.

mod body;
mod define;
pub mod fault;
mod held;
mod identity;
mod location;
mod operation;
pub mod program;
mod table;
mod transfer;
mod trial;
pub mod value;

pub use body::is_narrow;
pub use held::Held;
pub use location::Location;
pub use operation::{Operation, Runs};
pub use table::{NarrowRows, SymbolicRows, WideRows};
pub use transfer::{Precondition, Rule};
pub use trial::Trial;
pub use value::{Known, Value};
