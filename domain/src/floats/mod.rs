//! The domains of floats.

mod class;
pub mod kind;
mod mode;
mod sign;

pub use class::{FloatClass, FloatClassDomain};
pub use kind::Kinds;
pub use mode::{Denormals, FastMath, FloatMode, FloatModeDomain};
pub use sign::{Classes, FloatSign, FloatSignDomain};
