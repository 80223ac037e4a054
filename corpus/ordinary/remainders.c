/* Remainders. */
#include "known.h"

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

known urem__below_divisor(known a, known b) {
  if (!max_of(b)) return unknown;
  word limit = max_of(b) - (word)1;
  known high = spanning(0, max_of(a) < limit ? max_of(a) : limit);
  return both(high, only(a, below(ctz(max_of(b)))));
}

known srem__natural_dividend(known a, known b) {
  if (!is_non_negative(a)) return unknown;
  return at_most_bits(smaller(length(max_of(a)), has_sign(b) ? length(magnitude_max(b)) : N));
}

known srem__low_bits(known a, known b) { return only(a, below(ctz(max_of(b)))); }

/* A one under the divisor's trailing zeros survives, so the remainder is not zero and has the dividend's sign. */
known srem__negative_dividend(known a, known b) {
  known low = srem__low_bits(a, b);
  if (!is_negative(a) || !low.one) return low;
  return both(low, (known){0, ~below(N - larger(sign_bits(a), sign_bits(b)))});
}

known srem__smaller_magnitude(known a, known b) {
  if (!has_sign(b)) return unknown;
  word nearest = is_negative(b) ? (word)-max_of(b) : min_of(b);
  return any_magnitude_max(a) < nearest ? a : unknown;
}
