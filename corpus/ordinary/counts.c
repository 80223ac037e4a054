/* Counts of bits. */
#include "known.h"

known ctpop__at_most(known a) { return at_most_bits(length((word)__builtin_popcountg(max_of(a)))); }

known ctlz__extremes(known a) { return spanning((word)clz(max_of(a)), (word)clz(min_of(a))); }

/* The lowest one is at a place that may be set, no higher than the first that must be. */
known cttz_zeroPoison__each_place(known a) {
  known result = nothing;
  for (int at = 0; at < N; at++) {
    if (!has_bit(a.zero, at)) result = either(result, constant((word)at));
    if (has_bit(a.one, at)) break;
  }
  return result;
}
