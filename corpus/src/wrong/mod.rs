//! Unsound rules that compilers and verifiers once shipped, each restated from its fix.
//!
//! A rule's variant names its source. Each makes its one mistake, and says nothing where that does
//! not apply.

pub mod demanded_bits;
pub mod known_bits;
pub mod negative_zero;
pub mod non_zero;
pub mod power_of_two;
pub mod range;
pub mod sign_bits;

soundbits_transfer::rules! {
    "known-bits" in "corpus/src/wrong";
    Srem @ "llvm-pr12541" => known_bits::srem_keeps_zeros;
    SubNsw @ "llvm-r127465" => known_bits::sub_nsw_keeps_sign;
    Srem @ "llvm-r126644" => known_bits::srem_keeps_sign;
    CtlzZeroPoison @ "llvm-r147255" => known_bits::ctlz_rounds_down;
    "sign-bits" / Srem @ "llvm-pr23011" => sign_bits::srem_rounds_down;
    "non-zero" / Add @ "llvm-r124188" => non_zero::add_forgets_zeros;
    "power-of-two" / Ashr @ "llvm-pr25900" => power_of_two::ashr_keeps_one_bit;
    "power-of-two" / SdivExact @ "llvm-r128028" => power_of_two::exact_keeps_power;
    "power-of-two" / AshrExact @ "llvm-r128028" => power_of_two::exact_keeps_power;
    "demanded-bits" / BackwardAshr @ "llvm-r28166" => demanded_bits::ashr_forgets_sign;
    "demanded-bits" / BackwardUrem @ "llvm-r50537" => demanded_bits::urem_frees_divisor;
    "demanded-bits" / BackwardEq @ "llvm-pr26071" => demanded_bits::eq_frees_zeros;
    "range" / Sub @ "llvm-r133648" => range::sub_pairs_like_ends;
    "range" / Shl @ "mlir-pr91737" => range::shl_trusts_corners;
    "range" / Cttz @ "gcc-pr97312" => range::cttz_forgets_zero;
    "range" / Sub @ "linux-bc895e8b2a64" => range::sub_tests_32_bits;
    "range" / ExtractLow @ "linux-10bf4e83167c" => range::low_half_keeps_each_end;
    ExtractLow @ "linux-581738a681b6" => known_bits::low_half_shares_prefix;
    "negative-zero" / Sqrt @ "llvm-r293115" => negative_zero::sqrt_clears_sign;
}
