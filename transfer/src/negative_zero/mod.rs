//! The rules that say when a float cannot be negative zero.

pub mod arithmetic;
pub mod choice;
pub mod convert;
pub mod nsz;

use crate::meaning::choice::{phi, select};
use crate::meaning::float::{fabs, fadd, fmul, fneg, fsub, nsz, sitofp, sqrt, uitofp};
use crate::{Signature, Size, Widths};

impl Signature {
    /// `(w) -> w`, on floats.
    pub const FLOAT_UNARY: Self = Self::UNARY.on_floats();
    /// The same, with a word that chooses a NaN.
    pub const FLOAT_ROOT: Self = Self { choices: &[Size::Full], ..Self::FLOAT_UNARY };
    const FLOAT_BINARY: Self = Self { choices: &[Size::Full], ..Self::BINARY.on_floats() };
    const FLOAT_SELECT: Self = Self::SELECT.on_floats();
    const FLOAT_PHI: Self = Self::PHI.on_floats();
    const NSZ_UNARY: Self = Self { choices: &[Size::Bit], ..Self::FLOAT_UNARY };
    const NSZ_ROOT: Self = Self { choices: &[Size::Full, Size::Bit], ..Self::FLOAT_UNARY };
    const NSZ_BINARY: Self = Self { choices: &[Size::Full, Size::Bit], ..Self::FLOAT_BINARY };
    const NSZ_SELECT: Self = Self { choices: &[Size::Bit], ..Self::FLOAT_SELECT };
    const NSZ_PHI: Self = Self { choices: &[Size::Bit, Size::Bit], ..Self::FLOAT_PHI };
    const TO_FLOAT: Self = Self { widths: Widths::ToFloat, ..Self::EXTEND };

    const fn on_floats(self) -> Self {
        Self { widths: Widths::Floats, ..self }
    }
}

crate::register_rules! {
    in "transfer/src/negative_zero";
    "negative-zero/fadd": FLOAT_BINARY, fadd => arithmetic::fadd;
    "negative-zero/fsub": FLOAT_BINARY, fsub => arithmetic::fsub;
    "negative-zero/fmul": FLOAT_BINARY, fmul => arithmetic::fmul;
    "negative-zero/fneg": FLOAT_UNARY, fneg => arithmetic::fneg;
    "negative-zero/fabs": FLOAT_UNARY, fabs => arithmetic::fabs;
    "negative-zero/sqrt": FLOAT_ROOT, sqrt => arithmetic::sqrt;
    "negative-zero/uitofp": TO_FLOAT, uitofp => convert::uitofp;
    "negative-zero/sitofp": TO_FLOAT, sitofp => convert::sitofp;
    "negative-zero/select": FLOAT_SELECT, select => choice::select;
    "negative-zero/phi": FLOAT_PHI, phi => choice::phi;
    "negative-zero/fadd.nsz": NSZ_BINARY, nsz::<W>(|x| fadd(x[0], x[1], x[2])) => nsz::fadd_nsz;
    "negative-zero/fsub.nsz": NSZ_BINARY, nsz::<W>(|x| fsub(x[0], x[1], x[2])) => nsz::fsub_nsz;
    "negative-zero/fmul.nsz": NSZ_BINARY, nsz::<W>(|x| fmul(x[0], x[1], x[2])) => nsz::fmul_nsz;
    "negative-zero/fneg.nsz": NSZ_UNARY, nsz::<W>(|x| fneg(x[0])) => nsz::fneg_nsz;
    "negative-zero/fabs.nsz": NSZ_UNARY, nsz::<W>(|x| fabs(x[0])) => nsz::fabs_nsz;
    "negative-zero/sqrt.nsz": NSZ_ROOT, nsz::<W>(|x| sqrt(x[0], x[1])) => nsz::sqrt_nsz;
    "negative-zero/select.nsz": NSZ_SELECT, nsz::<W>(|x| select(x[0], x[1], x[2])) => nsz::select_nsz;
    "negative-zero/phi.nsz": NSZ_PHI, nsz::<W>(|x| phi(x[0], x[1], x[2])) => nsz::phi_nsz;
}
