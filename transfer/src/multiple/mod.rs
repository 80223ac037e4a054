//! The rules that say what divides a result.

pub mod choice;
mod common;
pub mod exact;
pub mod wrapping;

crate::rules! {
    "multiple" in "transfer/src/multiple";
    Add => wrapping::add;
    Sub => wrapping::sub;
    Mul => wrapping::mul;
    Shl => wrapping::shl;
    Srem => wrapping::srem;
    Sext => wrapping::sext;
    Trunc => wrapping::trunc;
    AddNuw => exact::add_nuw;
    SubNuw => exact::sub_nuw;
    MulNuw => exact::mul_nuw;
    ShlNuw => exact::shl_nuw;
    Urem => exact::urem;
    Zext => exact::zext;
    TruncNuw => exact::trunc_nuw;
    Select => choice::select;
    Phi => choice::phi;
}
