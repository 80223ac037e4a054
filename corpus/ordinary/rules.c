/* Sound rules with no hint for the prover. A name is OPERATION__STYLE, with _ for the dot before a flag. */
#include "known.h"

known mul__lengths_add(known a, known b) { return at_most_bits(length(max_of(a)) + length(max_of(b))); }

known mul__both_ends(known a, known b) {
  known ends_in_zeros = {below(ctz(max_of(a)) + ctz(max_of(b))), 0};
  return both(ends_in_zeros, mul__lengths_add(a, b));
}

known mul__odd_times_odd(known a, known b) { return (known){0, a.one & b.one & (word)1}; }

known mul__zero_and_one(known a, known b) {
  if (!max_of(a) || !max_of(b)) return constant(0);
  if (is_constant(a) && a.one == 1) return b;
  return is_constant(b) && b.one == 1 ? a : unknown;
}

known mul__minus_one(known a, known b) {
  return a.one == all && min_of(b) ? spanning(-max_of(b), -min_of(b)) : unknown;
}

known mul__either_is_a_power(known a, known b) {
  if (is_constant(a) && is_power(a.one)) return shifted_left(b, ctz(a.one));
  return is_constant(b) && is_power(b.one) ? shifted_left(a, length(b.one) - 1) : unknown;
}

known mul__by_a_flag(known a, known b) { return max_of(b) <= 1 ? (known){a.zero, 0} : unknown; }

known mul__constants(known a, known b) { return is_constant(a) && is_constant(b) ? constant(b.one * a.one) : unknown; }

known mul__fits_by_lengths(known a, known b) {
  if (clz(max_of(a)) + clz(max_of(b)) < N) return unknown;
  return spanning(min_of(a) * min_of(b), max_of(a) * max_of(b));
}

known mul__fits_by_division(known a, known b) {
  if (max_of(b) && max_of(a) > all / max_of(b)) return unknown;
  return at_most_bits(length(max_of(a) * max_of(b)));
}

known mul__fits_by_high_half(known a, known b) {
  return high_half(max_of(b), max_of(a)) ? unknown : spanning(min_of(b) * min_of(a), max_of(a) * max_of(b));
}

known mul__common_tail(known a, known b) {
  return only(constant(a.one * b.one), below(smaller(ctz(~(a.zero | a.one)), ctz(~(b.zero | b.one)))));
}

known mul_nuw__keeps_leading_ones(known a, known b) {
  return min_of(b) ? (known){0, ~below(length(~min_of(a)))} : unknown;
}

known mul_nuw__least_product(known a, known b) {
  word least;
  return __builtin_mul_overflow(min_of(a), min_of(b), &least) ? unknown : spanning(least, all);
}

known mul_nsw__like_signs(known a, known b) {
  bool alike = (is_negative(a) && is_negative(b)) || (is_non_negative(a) && is_non_negative(b));
  return alike ? at_most_bits(N - 1) : unknown;
}

known mul__small_negatives(known a, known b) {
  if (!is_negative(a) || !is_negative(b)) return unknown;
  return at_most_bits(length(magnitude_max(a)) + length(magnitude_max(b)));
}

known mulhu__lengths_add(known a, known b) { return at_most_bits(length(max_of(a)) + length(max_of(b)) - N); }

known mulhu__below_both(known a, known b) { return (known){~below(smaller(length(max_of(a)), length(max_of(b)))), 0}; }

known mulhu__power(known a, known b) {
  return is_constant(b) && is_power(b.one) && b.one > 1 ? shifted_right(a, N - ctz(b.one)) : unknown;
}

known mulhs__not_negative(known a, known b) {
  return is_non_negative(a) && is_non_negative(b) ? at_most_bits(N - 2) : unknown;
}

known udiv__lengths_subtract(known a, known b) {
  return at_most_bits(length(max_of(a)) - (min_of(b) ? length(min_of(b)) - 1 : 0));
}

known udiv__shifted_dividend(known a, known b) {
  return min_of(b) ? spanning(0, max_of(a) >> (length(min_of(b)) - 1)) : unknown;
}

known udiv__power(known a, known b) { return is_constant(b) && is_power(b.one) ? shifted_right(a, ctz(b.one)) : unknown; }

known udiv__small_cases(known a, known b) {
  if (max_of(a) < min_of(b)) return constant(0);
  if (is_constant(b) && b.one == 1) return a;
  return is_negative(b) ? at_most_bits(1) : unknown;
}

known udiv__extremes(known a, known b) {
  return min_of(b) ? spanning(min_of(a) / max_of(b), max_of(a) / min_of(b)) : unknown;
}

known udiv_exact__zeros_subtract(known a, known b) { return (known){below(ctz(max_of(a)) - ctz(b.one)), 0}; }

known udiv_exact__odd(known a, known b) {
  (void)b;
  return (known){0, a.one & (word)1};
}

known urem__power(known a, known b) {
  if (!is_constant(b) || !is_power(b.one)) return unknown;
  return both(only(a, b.one - (word)1), at_most_bits(ctz(b.one)));
}

known urem__shorter_operand(known a, known b) { return at_most_bits(smaller(length(max_of(a)), length(max_of(b)))); }

known urem__one_subtraction(known a, known b) {
  if (!is_constant(b) || min_of(a) < b.one || max_of(a) - b.one >= b.one) return unknown;
  return spanning(min_of(a) - b.one, max_of(a) - b.one);
}

known urem__constants(known a, known b) {
  return is_constant(a) && is_constant(b) && b.one ? constant(a.one % b.one) : unknown;
}

known urem__same_quotient(known a, known b) {
  if (!is_constant(b) || !b.one) return unknown;
  word quotient = min_of(a) / b.one;
  if (quotient != max_of(a) / b.one) return unknown;
  return spanning(min_of(a) - quotient * b.one, max_of(a) - quotient * b.one);
}

known sdiv__like_signs(known a, known b) { return mul_nsw__like_signs(a, b); }

known sdiv__naturals(known a, known b) {
  return is_non_negative(a) && is_non_negative(b) ? udiv__lengths_subtract(a, b) : unknown;
}

known sdiv__units(known a, known b) {
  if (is_constant(b) && b.one == 1) return a;
  return b.one == all && is_constant(a) ? constant(-a.one) : unknown;
}

known sdiv_exact__odd(known a, known b) { return udiv_exact__odd(a, b); }

known srem__natural_dividend(known a, known b) {
  if (!is_non_negative(a)) return unknown;
  bool has_sign = is_negative(b) || is_non_negative(b);
  return at_most_bits(smaller(length(max_of(a)), has_sign ? length(magnitude_max(b)) : N));
}

known srem__low_bits(known a, known b) { return only(a, below(ctz(max_of(b)))); }

known lshr__each_amount(known a, known b) {
  known result = {all, all};
  for (int by = N - 1; by >= 0; by--)
    if (!((word)by & b.zero) && ((word)by & b.one) == b.one) result = either(result, shifted_right(a, by));
  return result.zero & result.one ? unknown : result;
}

known ctpop__at_most(known a) { return at_most_bits(length((word)__builtin_popcountg(max_of(a)))); }

known mul__row_for_each_one(known a, known b) {
  if (!is_constant(a)) return unknown;
  known total = constant(0);
  for (word left = a.one; left != 0; left ^= left & (word)-left) {
    known row = shifted_left(b, ctz(left));
    word least = min_of(total) + min_of(row), varying = least ^ (word)(max_of(total) + max_of(row));
    total = only(constant(least), (total.zero | total.one) & (row.zero | row.one) & ~varying);
  }
  return total;
}
