//! The rules on the sign of a float.

use soundbits_domain::{Bits, FloatSign};
use soundbits_transfer::negative_zero;

use super::{Integer, Rules};
use crate::ir::{Binary, Intrinsic};

type Float = FloatSign<Bits>;

impl Rules {
    pub fn to_float(&self, is_signed: bool, a: Integer, width: u32) -> Float {
        match is_signed {
            true => call!(self, "negative-zero/sitofp", negative_zero::convert::sitofp(a.bits(); width)),
            false => call!(self, "negative-zero/uitofp", negative_zero::convert::uitofp(a.bits(); width)),
        }
    }

    pub fn float_binary(&self, op: Binary, a: Float, b: Float) -> Float {
        use negative_zero::arithmetic;
        match op {
            Binary::Fadd => call!(self, "negative-zero/fadd", arithmetic::fadd(a, b)),
            Binary::Fsub => call!(self, "negative-zero/fsub", arithmetic::fsub(a, b)),
            _ => call!(self, "negative-zero/fmul", arithmetic::fmul(a, b)),
        }
    }

    /// `fabs` or `sqrt`, and with neither, `fneg`.
    pub fn float_unary(&self, intrinsic: Option<Intrinsic>, a: Float) -> Float {
        use negative_zero::arithmetic;
        match intrinsic {
            Some(Intrinsic::Fabs) => call!(self, "negative-zero/fabs", arithmetic::fabs(a)),
            Some(_) => call!(self, "negative-zero/sqrt", arithmetic::sqrt(a)),
            None => call!(self, "negative-zero/fneg", arithmetic::fneg(a)),
        }
    }

    pub fn float_join(&self, a: Float, b: Float) -> Float {
        call!(self, "negative-zero/phi", negative_zero::choice::phi(a, b))
    }

    pub fn either_zero(&self, a: Float) -> Float {
        call!(self, "negative-zero/phi.nsz", negative_zero::nsz::phi_nsz(a, a))
    }
}
