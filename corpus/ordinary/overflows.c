/* Whether a product overflows. */
#include "known.h"

known umulOverflow__extremes(known a, known b) {
  word product;
  bool always = __builtin_mul_overflow(min_of(a), min_of(b), &product);
  return truth(always, !__builtin_mul_overflow(max_of(a), max_of(b), &product));
}

known umulOverflow__leading_zeros(known a, known b) {
  return truth(clz(min_of(a)) + clz(min_of(b)) < N - 1, clz(max_of(a)) + clz(max_of(b)) >= N);
}

/* For a machine with no high product. At most one factor may have a top half, so there is one cross term. */
static bool overflows_by_halves(word x, word y) {
  int half = (N + 1) / 2;
  word x_top = x >> half, y_top = y >> half, x_low = x & below(half), y_low = y & below(half), low, total;
  if (x_top && y_top) return true;
  word cross = x_top * y_low + y_top * x_low;
  if (cross >> (N - half)) return true;
  return __builtin_mul_overflow(x_low, y_low, &low) || __builtin_add_overflow(cross << half, low, &total);
}

known umulOverflow__by_halves(known a, known b) { return truth(false, !overflows_by_halves(max_of(a), max_of(b))); }

/* With one sign bit fewer, only two negative factors can overflow, by making exactly 2^(N - 1). */
known smulOverflow__sign_bits(known a, known b) {
  int spare = sign_bits(a) + sign_bits(b);
  return truth(false, spare > N + 1 || (spare == N + 1 && (is_non_negative(a) || is_non_negative(b))));
}

known smulOverflow__by_division(known a, known b) {
  word x = any_magnitude_max(a), y = any_magnitude_max(b);
  return truth(false, !y || x <= ~sign_bit / y);
}
