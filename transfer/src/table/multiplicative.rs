//! Rules for products, quotients and remainders.

use crate::meaning::{div, mul};

rules! {
    "mul": BINARY, mul::mul => mul::mul;
    "mul@fast": BINARY, mul::mul => mul::mul_fast;
    "urem": BINARY, div::urem => rem::urem;
    "urem@fast": BINARY, div::urem => rem::urem_fast;
    "srem": BINARY, div::srem => rem::srem;
    "srem@fast": BINARY, div::srem => rem::srem_fast;
}
