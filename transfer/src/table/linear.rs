//! Rules whose proofs involve no product or quotient.

use crate::meaning::{add, bitwise, cast, choice};

rules! {
    "and": BINARY, bitwise::and => bitwise::and;
    "or": BINARY, bitwise::or => bitwise::or;
    "xor": BINARY, bitwise::xor => bitwise::xor;
    "add": BINARY, add::add => add::add;
    "sub": BINARY, add::sub => add::sub;
    "zext": EXTEND, cast::zext => cast::zext;
    "sext": EXTEND, cast::sext => cast::sext;
    "trunc": TRUNCATE, cast::trunc => cast::trunc;
    "select": SELECT, choice::select => choice::select;
    "phi": PHI, choice::phi => choice::phi;
}
