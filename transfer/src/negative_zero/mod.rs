//! The rules that say when a float cannot be negative zero.

pub mod arithmetic;
pub mod choice;
pub mod convert;
pub mod nsz;

crate::rules! {
    "negative-zero" in "transfer/src/negative_zero";
    Fadd => arithmetic::fadd;
    Fsub => arithmetic::fsub;
    Fmul => arithmetic::fmul;
    Fneg => arithmetic::fneg;
    Fabs => arithmetic::fabs;
    Sqrt => arithmetic::sqrt;
    Uitofp => convert::uitofp;
    Sitofp => convert::sitofp;
    FloatSelect => choice::select;
    FloatPhi => choice::phi;
    FaddNsz => nsz::fadd_nsz;
    FsubNsz => nsz::fsub_nsz;
    FmulNsz => nsz::fmul_nsz;
    FnegNsz => nsz::fneg_nsz;
    FabsNsz => nsz::fabs_nsz;
    SqrtNsz => nsz::sqrt_nsz;
    FloatSelectNsz => nsz::select_nsz;
    FloatPhiNsz => nsz::phi_nsz;
}
