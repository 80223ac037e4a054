/* The low halves of products. */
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

known mul__small_negatives(known a, known b) {
  if (!is_negative(a) || !is_negative(b)) return unknown;
  return at_most_bits(length(magnitude_max(a)) + length(magnitude_max(b)));
}

known mul__signed_corners(known a, known b) {
  wide_interval product = corner_products(a, b);
  if (product.low != (signed_word)product.low || product.high != (signed_word)product.high) return unknown;
  return spanning((word)product.low, (word)product.high);
}

/* Take out the factors of two, multiply the tails that are left, and put the twos back. */
known mul__odd_parts(known a, known b) {
  if (!max_of(a) || !max_of(b)) return constant(0);
  int twos_a = ctz(max_of(a)), twos_b = ctz(max_of(b));
  if (twos_a + twos_b >= N) return constant(0);
  return shifted_left(mul__common_tail(shifted_right(a, twos_a), shifted_right(b, twos_b)), twos_a + twos_b);
}

known mul__minus_a_power(known a, known b) {
  return is_constant(b) && is_power(-b.one) ? negated(shifted_left(a, ctz(b.one))) : unknown;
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

static signed_word saturated_product(signed_word x, signed_word y) {
  signed_word product;
  if (!__builtin_mul_overflow(x, y, &product)) return product;
  return (signed_word)((x < 0) != (y < 0) ? sign_bit : ~sign_bit);
}

known mul_nsw__saturated_corners(known a, known b) {
  signed_word corners[4] = {
      saturated_product(signed_min_of(a), signed_min_of(b)), saturated_product(signed_min_of(a), signed_max_of(b)),
      saturated_product(signed_max_of(a), signed_min_of(b)), saturated_product(signed_max_of(a), signed_max_of(b))};
  signed_word low = corners[0], high = corners[0];
  for (int i = 1; i < 4; i++) {
    if (corners[i] < low) low = corners[i];
    if (corners[i] > high) high = corners[i];
  }
  return spanning((word)low, (word)high);
}

/* Twice a negative factor would wrap as unsigned. */
known mul_nsw_nuw__factor_above_one(known a, known b) {
  return signed_min_of(a) > 1 || signed_min_of(b) > 1 ? at_most_bits(N - 1) : unknown;
}

/* An odd square is 1 modulo 8, and no square is 2 or 3 modulo 4. */
known square__low_bits(known a) {
  int twos = ctz(max_of(a));
  if (2 * twos >= N) return constant(0);
  if (has_bit(a.one, twos)) return shifted_left(only(constant(1), 7), 2 * twos);
  return shifted_left((known){2, 0}, 2 * twos);
}
