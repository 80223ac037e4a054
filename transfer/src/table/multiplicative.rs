//! Rules for products, quotients and remainders.

use crate::meaning::{div, mul};

rules! {
    "mul": BINARY, mul::mul => mul::mul;
    "mul@fast": BINARY, mul::mul => mul::mul_fast;
    "mul@tnum-2022": BINARY, mul::mul => tnum::mul_tnum_2022;
    "mul@tnum-2025": BINARY, mul::mul => tnum::mul_tnum_2025;
    "urem": BINARY, div::urem => rem::urem;
    "urem@fast": BINARY, div::urem => rem::urem_fast;
    "srem": BINARY, div::srem => rem::srem;
    "srem@fast": BINARY, div::srem => rem::srem_fast;
    "udiv": BINARY, div::udiv => div::udiv;
    "udiv@fast": BINARY, div::udiv => div::udiv_fast;
    "sdiv": BINARY, div::sdiv => div::sdiv;
    "sdiv@fast": BINARY, div::sdiv => div::sdiv_fast;
    "udiv.exact": BINARY, div::udiv_exact => div_exact::udiv_exact;
    "udiv.exact@fast": BINARY, div::udiv_exact => div_exact::udiv_exact_fast;
    "sdiv.exact": BINARY, div::sdiv_exact => div_exact::sdiv_exact;
    "sdiv.exact@fast": BINARY, div::sdiv_exact => div_exact::sdiv_exact_fast;
    "mulhu": BINARY, mul::mulhu => mul_high::mulhu;
    "mulhu@fast": BINARY, mul::mulhu => mul_high::mulhu_fast;
    "mulhs": BINARY, mul::mulhs => mul_high::mulhs;
    "mulhs@fast": BINARY, mul::mulhs => mul_high::mulhs_fast;
    "square": UNARY, mul::square => square::square;
    "square@fast": UNARY, mul::square => square::square_fast;
    "mul.nuw": BINARY, mul::mul_nuw => mul_flags::mul_nuw;
    "mul.nuw@fast": BINARY, mul::mul_nuw => mul_flags::mul_nuw_fast;
    "mul.nsw": BINARY, mul::mul_nsw => mul_flags::mul_nsw;
    "mul.nsw@fast": BINARY, mul::mul_nsw => mul_flags::mul_nsw_fast;
    "mul.nsw.nuw": BINARY, mul::mul_nsw_nuw => mul_flags::mul_nsw_nuw;
    "mul.nsw.nuw@fast": BINARY, mul::mul_nsw_nuw => mul_flags::mul_nsw_nuw_fast;
    "umul-overflow": PREDICATE, mul::umul_overflow => mul_flags::umul_overflow;
    "smul-overflow": PREDICATE, mul::smul_overflow => mul_flags::smul_overflow;
    "smul-overflow@fast": PREDICATE, mul::smul_overflow => mul_flags::smul_overflow_fast;
}
