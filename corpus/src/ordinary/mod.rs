//! Sound rules as compiler engineers write them, with no contracts and no thought for the prover.
//!
//! Those on known bits restate the C in `corpus/ordinary`, file for file.

mod counts;
mod high_products;
mod known;
mod loops;
mod overflows;
mod products;
mod quotients;
mod ranges;
mod remainders;
mod shifts;
mod unseen;
mod words;

/// The rules need be right only from this width up, since a sum of two counts of bits must fit in a word.
pub const LEAST_WIDTH: u32 = 4;

/// Those that are undecided at 64 bits or take over half a minute, in Rust or in some build of the C.
pub const HARD: &[&str] = &[
    "known-bits/ashr.exact@between-amounts",
    "known-bits/ctpop@bit-by-bit",
    "known-bits/mul@column-counts",
    "known-bits/mul@each-unknown-bit",
    "known-bits/mul@next-to-a-power",
    "known-bits/mul@odd-parts",
    "known-bits/mulhs@from-unsigned",
    "known-bits/rotr@step-by-step",
    "known-bits/smul-overflow@wide-corners",
    "known-bits/udiv.exact@low-digits",
    "known-bits/udiv@long-division",
    "range/mul@scaled-span",
];

soundbits_transfer::rules! {
    "known-bits" in "corpus/src/ordinary";
    Mul @ "lengths-add" => products::mul_lengths_add;
    Mul @ "both-ends" => products::mul_both_ends;
    Mul @ "odd-times-odd" => products::mul_odd_times_odd;
    Mul @ "zero-and-one" => products::mul_zero_and_one;
    Mul @ "minus-one" => products::mul_minus_one;
    Mul @ "either-is-a-power" => products::mul_either_is_a_power;
    Mul @ "by-a-flag" => products::mul_by_a_flag;
    Mul @ "constants" => products::mul_constants;
    Mul @ "fits-by-lengths" => products::mul_fits_by_lengths;
    Mul @ "fits-by-division" => products::mul_fits_by_division;
    Mul @ "fits-by-high-half" => products::mul_fits_by_high_half;
    Mul @ "common-tail" => products::mul_common_tail;
    Mul @ "small-negatives" => products::mul_small_negatives;
    Mul @ "signed-corners" => products::mul_signed_corners;
    Mul @ "odd-parts" => products::mul_odd_parts;
    Mul @ "minus-a-power" => products::mul_minus_a_power;
    MulNuw @ "keeps-leading-ones" => products::mul_nuw_keeps_leading_ones;
    MulNuw @ "least-product" => products::mul_nuw_least_product;
    MulNsw @ "like-signs" => products::mul_nsw_like_signs;
    MulNsw @ "saturated-corners" => products::mul_nsw_saturated_corners;
    MulNswNuw @ "factor-above-one" => products::mul_nsw_nuw_factor_above_one;
    Square @ "low-bits" => products::square_low_bits;
    Mulhu @ "lengths-add" => high_products::mulhu_lengths_add;
    Mulhu @ "below-both" => high_products::mulhu_below_both;
    Mulhu @ "power" => high_products::mulhu_power;
    Mulhu @ "top-halves" => high_products::mulhu_top_halves;
    Mulhs @ "not-negative" => high_products::mulhs_not_negative;
    Mulhs @ "corners" => high_products::mulhs_corners;
    Mulhs @ "sign-bits-add" => high_products::mulhs_sign_bits_add;
    UmulOverflow @ "extremes" => overflows::umul_overflow_extremes;
    UmulOverflow @ "leading-zeros" => overflows::umul_overflow_leading_zeros;
    UmulOverflow @ "by-halves" => overflows::umul_overflow_by_halves;
    SmulOverflow @ "sign-bits" => overflows::smul_overflow_sign_bits;
    SmulOverflow @ "by-division" => overflows::smul_overflow_by_division;
    Udiv @ "lengths-subtract" => quotients::udiv_lengths_subtract;
    Udiv @ "shifted-dividend" => quotients::udiv_shifted_dividend;
    Udiv @ "power" => quotients::udiv_power;
    Udiv @ "small-cases" => quotients::udiv_small_cases;
    Udiv @ "extremes" => quotients::udiv_extremes;
    UdivExact @ "zeros-subtract" => quotients::udiv_exact_zeros_subtract;
    UdivExact @ "odd" => quotients::udiv_exact_odd;
    UdivExact @ "lowest-one" => quotients::udiv_exact_lowest_one;
    Sdiv @ "like-signs" => quotients::sdiv_like_signs;
    Sdiv @ "naturals" => quotients::sdiv_naturals;
    Sdiv @ "units" => quotients::sdiv_units;
    Sdiv @ "corners" => quotients::sdiv_corners;
    Sdiv @ "negative-quotient" => quotients::sdiv_negative_quotient;
    Sdiv @ "power-with-bias" => quotients::sdiv_power_with_bias;
    SdivExact @ "odd" => quotients::sdiv_exact_odd;
    SdivExact @ "signed-power" => quotients::sdiv_exact_signed_power;
    Urem @ "power" => remainders::urem_power;
    Urem @ "shorter-operand" => remainders::urem_shorter_operand;
    Urem @ "one-subtraction" => remainders::urem_one_subtraction;
    Urem @ "constants" => remainders::urem_constants;
    Urem @ "same-quotient" => remainders::urem_same_quotient;
    Urem @ "below-divisor" => remainders::urem_below_divisor;
    Srem @ "natural-dividend" => remainders::srem_natural_dividend;
    Srem @ "low-bits" => remainders::srem_low_bits;
    Srem @ "negative-dividend" => remainders::srem_negative_dividend;
    Srem @ "smaller-magnitude" => remainders::srem_smaller_magnitude;
    Add @ "ripple-carry" => loops::add_ripple_carry;
    Mul @ "row-for-each-one" => loops::mul_row_for_each_one;
    Mul @ "shift-and-add" => loops::mul_shift_and_add;
    Mul @ "horner" => loops::mul_horner;
    Mul @ "column-counts" => loops::mul_column_counts;
    Udiv @ "long-division" => loops::udiv_long_division;
    UdivExact @ "low-digits" => loops::udiv_exact_low_digits;
    ShlNuw @ "each-amount" => shifts::shl_nuw_each_amount;
    Lshr @ "each-amount" => shifts::lshr_each_amount;
    Ashr @ "by-stages" => shifts::ashr_by_stages;
    Rotl @ "each-amount" => shifts::rotl_each_amount;
    Ctpop @ "at-most" => counts::ctpop_at_most;
    Ctlz @ "extremes" => counts::ctlz_extremes;
    CttzZeroPoison @ "each-place" => counts::cttz_zero_poison_each_place;
    "range" / Add @ "wrapping" => ranges::add_wrapping;
    "range" / AddNuw @ "saturated-ends" => ranges::add_nuw_saturated_ends;
    "range" / Sub @ "wrapping" => ranges::sub_wrapping;
    "range" / Mul @ "unsigned-ends" => ranges::mul_unsigned_ends;
    "range" / Mul @ "signed-corners" => ranges::mul_signed_corners;
    "range" / MulNuw @ "by-division" => ranges::mul_nuw_by_division;
    "range" / Udiv @ "ends" => ranges::udiv_ends;
    "range" / Sdiv @ "four-corners" => ranges::sdiv_four_corners;
    "range" / Urem @ "below-both" => ranges::urem_below_both;
    "range" / Srem @ "towards-zero" => ranges::srem_towards_zero;
    "range" / Shl @ "no-bit-lost" => ranges::shl_no_bit_lost;
    "range" / Lshr @ "ends" => ranges::lshr_ends;
    Mul @ "negative-by-positive" => unseen::mul_negative_by_positive;
    Mul @ "wraps-alike" => unseen::mul_wraps_alike;
    Mul @ "lowest-ones" => unseen::mul_lowest_ones;
    Mul @ "next-to-a-power" => unseen::mul_next_to_a_power;
    Mul @ "two-candidates" => unseen::mul_two_candidates;
    Mul @ "zero-or-power" => unseen::mul_zero_or_power;
    Mul @ "naturals-fit" => unseen::mul_naturals_fit;
    Mul @ "certain-and-uncertain" => unseen::mul_certain_and_uncertain;
    Mul @ "each-unknown-bit" => unseen::mul_each_unknown_bit;
    MulNuw @ "saturated-ends" => unseen::mul_nuw_saturated_ends;
    MulNuw @ "large-factor" => unseen::mul_nuw_large_factor;
    MulNsw @ "away-from-zero" => unseen::mul_nsw_away_from_zero;
    Mulhu @ "spare-trailing-zeros" => unseen::mulhu_spare_trailing_zeros;
    Mulhu @ "units" => unseen::mulhu_units;
    Mulhs @ "from-unsigned" => unseen::mulhs_from_unsigned;
    Mulhs @ "positive-power" => unseen::mulhs_positive_power;
    Square @ "magnitude" => unseen::square_magnitude;
    UmulOverflow @ "by-division" => unseen::umul_overflow_by_division;
    SmulOverflow @ "wide-corners" => unseen::smul_overflow_wide_corners;
    SaddOverflow @ "ends" => unseen::sadd_overflow_ends;
    Udiv @ "even-divisor" => unseen::udiv_even_divisor;
    Udiv @ "goes-once" => unseen::udiv_goes_once;
    Udiv @ "two-divisors" => unseen::udiv_two_divisors;
    UdivExact @ "rounds-up" => unseen::udiv_exact_rounds_up;
    SdivExact @ "unlike-signs" => unseen::sdiv_exact_unlike_signs;
    SdivExact @ "modulo-eight" => unseen::sdiv_exact_modulo_eight;
    Sdiv @ "both-negative" => unseen::sdiv_both_negative;
    Sdiv @ "negative-constants" => unseen::sdiv_negative_constants;
    Urem @ "large-divisor" => unseen::urem_large_divisor;
    Urem @ "halves-the-dividend" => unseen::urem_halves_the_dividend;
    Srem @ "constant-divisor" => unseen::srem_constant_divisor;
    Srem @ "one-negative-period" => unseen::srem_one_negative_period;
    Sub @ "ripple-borrow" => unseen::sub_ripple_borrow;
    AshrExact @ "between-amounts" => unseen::ashr_exact_between_amounts;
    Rotr @ "step-by-step" => unseen::rotr_step_by_step;
    ShlNsw @ "keeps-sign" => unseen::shl_nsw_keeps_sign;
    Ctpop @ "bit-by-bit" => unseen::ctpop_bit_by_bit;
    CtlzZeroPoison @ "at-most" => unseen::ctlz_zero_poison_at_most;
    "range" / Sub @ "signed-ends" => unseen::range_sub_signed_ends;
    "range" / Mul @ "scaled-span" => unseen::range_mul_scaled_span;
    "range" / MulNsw @ "clamped-corners" => unseen::range_mul_nsw_clamped_corners;
    "range" / Sdiv @ "no-larger" => unseen::range_sdiv_no_larger;
    "range" / Urem @ "short-run" => unseen::range_urem_short_run;
    "range" / Ashr @ "ends" => unseen::range_ashr_ends;
}
