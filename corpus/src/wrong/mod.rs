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

use soundbits_transfer::meaning::backward::changed;
use soundbits_transfer::meaning::{add, compare, count, div, float, halves, shift};

soundbits_transfer::register_rules! {
    in "corpus/src/wrong";
    "known-bits/srem@llvm-pr12541": BINARY, div::srem => known_bits::srem_keeps_zeros;
    "known-bits/sub.nsw@llvm-r127465": BINARY, add::sub_nsw => known_bits::sub_nsw_keeps_sign;
    "known-bits/srem@llvm-r126644": BINARY, div::srem => known_bits::srem_keeps_sign;
    "known-bits/ctlz.zero-poison@llvm-r147255": UNARY, count::ctlz_zero_poison => known_bits::ctlz_rounds_down;
    "sign-bits/srem@llvm-pr23011": BINARY, div::srem => sign_bits::srem_rounds_down;
    "non-zero/add@llvm-r124188": BINARY, add::add => non_zero::add_forgets_zeros;
    "power-of-two/ashr@llvm-pr25900": BINARY, shift::ashr => power_of_two::ashr_keeps_one_bit;
    "power-of-two/sdiv.exact@llvm-r128028": BINARY, div::sdiv_exact => power_of_two::exact_keeps_power;
    "power-of-two/ashr.exact@llvm-r128028": BINARY, shift::ashr_exact => power_of_two::exact_keeps_power;
    "demanded-bits/ashr@llvm-r28166": BACKWARD_BINARY, changed(shift::ashr) => demanded_bits::ashr_forgets_sign;
    "demanded-bits/urem@llvm-r50537": BACKWARD_BINARY, changed(div::urem) => demanded_bits::urem_frees_divisor;
    "demanded-bits/eq@llvm-pr26071": BACKWARD_PREDICATE, changed(compare::eq) => demanded_bits::eq_frees_zeros;
    "range/sub@llvm-r133648": BINARY, add::sub => range::sub_pairs_like_ends;
    "range/shl@mlir-pr91737": BINARY, shift::shl => range::shl_trusts_corners;
    "range/cttz@gcc-pr97312": UNARY, count::cttz => range::cttz_forgets_zero;
    "range/sub@linux-bc895e8b2a64": BINARY, add::sub => range::sub_tests_32_bits;
    "range/extract-low@linux-10bf4e83167c": SPLIT, halves::extract_low => range::low_half_keeps_each_end;
    "known-bits/extract-low@linux-581738a681b6": SPLIT, halves::extract_low => known_bits::low_half_shares_prefix;
    "negative-zero/sqrt@llvm-r293115": FLOAT_ROOT, float::sqrt => negative_zero::sqrt_clears_sign;
}
