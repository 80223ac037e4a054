//! Rules for products, quotients and remainders.

use crate::meaning::mul;

rules! {
    "mul": BINARY, mul::mul => mul::mul;
    "mul@fast": BINARY, mul::mul => mul::mul_fast;
}
