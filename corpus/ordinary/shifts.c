/* Shifts and rotations. */
#include "known.h"

/* An amount that would shift out a known one gives poison, and so does every greater one. */
known shl_nuw__each_amount(known a, known b) {
  known result = nothing;
  for (int by = 0; by < N && by <= clz(a.one); by++)
    if (may_be(b, (word)by)) result = either(result, shifted_left(a, by));
  return result;
}

known lshr__each_amount(known a, known b) {
  known result = {all, all};
  for (int by = N - 1; by >= 0; by--)
    if (!((word)by & b.zero) && ((word)by & b.one) == b.one) result = either(result, shifted_right(a, by));
  return result.zero & result.one ? unknown : result;
}

known ashr__by_stages(known a, known b) {
  for (int stage = 0; 1 << stage < N; stage++) {
    known shifted = shifted_right_signed(a, 1 << stage);
    if (has_bit(b.one, stage)) a = shifted;
    else if (!has_bit(b.zero, stage)) a = either(a, shifted);
  }
  return a;
}

static word rotated_left(word x, int by) { return by ? x << by | x >> (N - by) : x; }

known rotl__each_amount(known a, known b) {
  bool is_masked = !(N & (N - 1));
  if (!is_masked && max_of(b) >= N) return unknown;
  known amount = is_masked ? only(b, N - 1) : b, result = nothing;
  for (int by = 0; by < N; by++)
    if (may_be(amount, (word)by)) result = either(result, (known){rotated_left(a.zero, by), rotated_left(a.one, by)});
  return result;
}
