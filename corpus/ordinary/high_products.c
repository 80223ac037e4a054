/* The high halves of products. */
#include "known.h"

known mulhu__lengths_add(known a, known b) { return at_most_bits(length(max_of(a)) + length(max_of(b)) - N); }

known mulhu__below_both(known a, known b) { return (known){~below(smaller(length(max_of(a)), length(max_of(b)))), 0}; }

known mulhu__power(known a, known b) {
  return is_constant(b) && is_power(b.one) && b.one > 1 ? shifted_right(a, N - ctz(b.one)) : unknown;
}

/* With x and y for the factors' top halves, the high half is from x y up to, but not at, (x + 1)(y + 1). */
known mulhu__top_halves(known a, known b) {
  word x = max_of(a) >> N / 2, y = max_of(b) >> (N - N / 2);
  return spanning((min_of(a) >> N / 2) * (min_of(b) >> (N - N / 2)), x * y + x + y);
}

known mulhs__not_negative(known a, known b) {
  return is_non_negative(a) && is_non_negative(b) ? at_most_bits(N - 2) : unknown;
}

known mulhs__corners(known a, known b) {
  wide_interval product = corner_products(a, b);
  return spanning((word)(product.low >> N), (word)(product.high >> N));
}

known mulhs__sign_bits_add(known a, known b) {
  word top = ~below(N - (sign_bits(a) + sign_bits(b) - 1));
  if ((is_negative(a) && is_negative(b)) || (is_non_negative(a) && is_non_negative(b))) return (known){top, 0};
  if ((is_negative(a) && is_positive(b)) || (is_positive(a) && is_negative(b))) return (known){0, top};
  return unknown;
}
