//! The rules on the sign of a float.

use soundbits_domain::{Bits, FloatSign};

use super::{Integer, Rules};
use soundbits_llvm::ir::{Binary, Intrinsic};

type Float = FloatSign<Bits>;

impl Rules {
    pub fn to_float(&self, is_signed: bool, a: Integer, width: u32) -> Float {
        match is_signed {
            true => call!(self, negative_zero::Sitofp(a.bits(); width)),
            false => call!(self, negative_zero::Uitofp(a.bits(); width)),
        }
    }

    pub fn float_binary(&self, op: Binary, a: Float, b: Float) -> Float {
        match op {
            Binary::Fadd => call!(self, negative_zero::Fadd(a, b)),
            Binary::Fsub => call!(self, negative_zero::Fsub(a, b)),
            _ => call!(self, negative_zero::Fmul(a, b)),
        }
    }

    /// `fabs` or `sqrt`, and with neither, `fneg`.
    pub fn float_unary(&self, intrinsic: Option<Intrinsic>, a: Float) -> Float {
        match intrinsic {
            Some(Intrinsic::Fabs) => call!(self, negative_zero::Fabs(a)),
            Some(_) => call!(self, negative_zero::Sqrt(a)),
            None => call!(self, negative_zero::Fneg(a)),
        }
    }

    pub fn float_join(&self, a: Float, b: Float) -> Float {
        call!(self, negative_zero::FloatPhi(a, b))
    }

    pub fn either_zero(&self, a: Float) -> Float {
        call!(self, negative_zero::FloatPhiNsz(a, a))
    }
}
