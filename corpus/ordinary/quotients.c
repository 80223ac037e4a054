/* Quotients. */
#include "known.h"

known udiv__lengths_subtract(known a, known b) {
  return at_most_bits(length(max_of(a)) - (min_of(b) ? length(min_of(b)) - 1 : 0));
}

known udiv__shifted_dividend(known a, known b) {
  return min_of(b) ? spanning(0, max_of(a) >> (length(min_of(b)) - 1)) : unknown;
}

known udiv__power(known a, known b) {
  return is_constant(b) && is_power(b.one) ? shifted_right(a, ctz(b.one)) : unknown;
}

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

/* The quotient's trailing zeros are the dividend's less the divisor's. If both are known, so is the one above them. */
known udiv_exact__lowest_one(known a, known b) {
  if (!a.one) return unknown;
  int fewest = ctz(max_of(a)) - ctz(b.one), most = ctz(a.one) - ctz(max_of(b));
  if (most < 0) return constant(0);
  return (known){below(fewest), fewest == most ? (word)(below(most + 1) ^ below(most)) : (word)0};
}

known sdiv__like_signs(known a, known b) {
  bool alike = (is_negative(a) && is_negative(b)) || (is_non_negative(a) && is_non_negative(b));
  return alike ? at_most_bits(N - 1) : unknown;
}

known sdiv__naturals(known a, known b) {
  return is_non_negative(a) && is_non_negative(b) ? udiv__lengths_subtract(a, b) : unknown;
}

known sdiv__units(known a, known b) {
  if (is_constant(b) && b.one == 1) return a;
  return b.one == all && is_constant(a) ? constant(-a.one) : unknown;
}

known sdiv__corners(known a, known b) {
  if (!is_positive(b)) return unknown;
  signed_word low = signed_min_of(a), high = signed_max_of(a), near = signed_min_of(b), far = signed_max_of(b);
  return spanning((word)(low / (low < 0 ? near : far)), (word)(high / (high < 0 ? far : near)));
}

/* The quotient is not zero if the dividend is at least as large as the divisor. */
known sdiv__negative_quotient(known a, known b) {
  if (!is_negative(a) || !is_positive(b) || (word)-max_of(a) < max_of(b)) return unknown;
  word furthest = -(magnitude_max(a) / min_of(b));
  return (known){0, ~below(length(~furthest))};
}

/* A shift rounds down, so a negative dividend is first raised by one less than the divisor. */
known sdiv__power_with_bias(known a, known b) {
  if (!is_constant(b) || !is_power(b.one) || is_negative(b)) return unknown;
  known bias = only(shifted_right_signed(a, N - 1), b.one - (word)1);
  bias.zero |= -b.one;
  return shifted_right_signed(sum(a, bias), ctz(b.one));
}

known sdiv_exact__odd(known a, known b) { return udiv_exact__odd(a, b); }

known sdiv_exact__signed_power(known a, known b) {
  if (!is_constant(b) || !is_power(magnitude((signed_word)b.one))) return unknown;
  known shifted = shifted_right_signed(a, ctz(b.one));
  return is_negative(b) ? negated(shifted) : shifted;
}
