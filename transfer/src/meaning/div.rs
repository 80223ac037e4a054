//! Quotients and remainders.

use soundbits_domain::{Outcome, Word};

/// The unsigned quotient, rounded down.
pub fn udiv<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x.udiv(y)).only_if(!y.is_zero())
}

/// The unsigned remainder.
pub fn urem<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x.urem(y)).only_if(!y.is_zero())
}

/// The signed quotient, rounded towards zero.
pub fn sdiv<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x.sdiv(y)).only_if(signed_quotient_exists(x, y))
}

/// The signed remainder, which takes the dividend's sign. It is undefined wherever the quotient is.
pub fn srem<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x.srem(y)).only_if(signed_quotient_exists(x, y))
}

/// The unsigned quotient, if it leaves no remainder.
pub fn udiv_exact<W: Word>(x: W, y: W) -> Outcome<W> {
    udiv(x, y).only_if(x.urem(y).is_zero())
}

/// The signed quotient, if it leaves no remainder.
pub fn sdiv_exact<W: Word>(x: W, y: W) -> Outcome<W> {
    sdiv(x, y).only_if(x.abs().urem(y.abs()).is_zero())
}

/// The signed minimum divided by -1 does not fit.
fn signed_quotient_exists<W: Word>(x: W, y: W) -> W::Bool {
    !y.is_zero() & !(x.equals(x.sign_bit()) & y.equals(y.all_ones()))
}
