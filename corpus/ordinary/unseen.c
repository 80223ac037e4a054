/* Rules of every topic, which were held back to measure the prover on rules that it had not seen. */
#include "known.h"

static known unsigned_span(word x, word y) { return x < y ? spanning(x, y) : spanning(y, x); }

known mul__negative_by_positive(known a, known b) {
  if (!is_negative(a) || !is_positive(b)) return unknown;
  int bits = length(magnitude_max(a)) + length(max_of(b));
  return bits < N ? (known){0, ~below(bits)} : unknown;
}

/* If the least and the greatest product wrap as often, so do all between them. */
known mul__wraps_alike(known a, known b) {
  double_word least = (double_word)min_of(a) * min_of(b), greatest = (double_word)max_of(a) * max_of(b);
  return least >> N == greatest >> N ? spanning((word)least, (word)greatest) : unknown;
}

known mul__lowest_ones(known a, known b) {
  int at = ctz(a.one) + ctz(b.one);
  if (at >= N || ctz(max_of(a)) + ctz(max_of(b)) != at) return unknown;
  return (known){below(at), (word)1 << at};
}

known mul__next_to_a_power(known a, known b) {
  if (!is_constant(b)) return unknown;
  if (is_power(b.one - (word)1)) return sum(shifted_left(a, ctz(b.one - (word)1)), a);
  if (is_power(b.one + (word)1)) return difference(shifted_left(a, ctz(b.one + (word)1)), a);
  return unknown;
}

known mul__two_candidates(known a, known b) {
  if (!is_constant(a) || __builtin_popcountg((word)~known_mask(b)) > 1) return unknown;
  return either(constant(a.one * min_of(b)), constant(a.one * max_of(b)));
}

/* A factor that is zero or one power of two gives zero or a shift. */
known mul__zero_or_power(known a, known b) {
  if (!is_power(max_of(a))) return unknown;
  known shifted = shifted_left(b, ctz(max_of(a)));
  return a.one ? shifted : either(shifted, constant(0));
}

known mul__naturals_fit(known a, known b) {
  signed_word greatest;
  if (!is_non_negative(a) || !is_non_negative(b)) return unknown;
  if (__builtin_mul_overflow(signed_max_of(a), signed_max_of(b), &greatest)) return unknown;
  return at_most_bits(length((word)greatest));
}

/* The known ones multiply exactly, and each row adds what is uncertain about it. */
known mul__certain_and_uncertain(known a, known b) {
  known uncertain = constant(0);
  for (int at = 0; at < N; at++) {
    if (has_bit(a.zero, at)) continue;
    word may_add = has_bit(a.one, at) ? (word)~known_mask(b) : max_of(b);
    uncertain = sum(uncertain, (known){~(word)(may_add << at), 0});
  }
  return sum(constant(a.one * b.one), uncertain);
}

known mul__each_unknown_bit(known a, known b) {
  if (!is_constant(b)) return unknown;
  known total = constant(a.one * b.one);
  for (word left = ~known_mask(a); left;) {
    int top = length(left) - 1;
    total = either(total, sum(total, constant(b.one << top)));
    left &= below(top);
  }
  return total;
}

known mul_nuw__saturated_ends(known a, known b) {
  word low = high_half(min_of(a), min_of(b)) ? all : (word)(min_of(a) * min_of(b));
  word high = high_half(max_of(a), max_of(b)) ? all : (word)(max_of(a) * max_of(b));
  return spanning(low, high);
}

/* A factor with its top bit set leaves room for 0 and 1 alone. */
known mul_nuw__large_factor(known a, known b) {
  if (!is_negative(a)) return unknown;
  return min_of(b) ? a : (known){a.zero, 0};
}

/* The product is at least as far below zero as the negative factor is. */
known mul_nsw__away_from_zero(known a, known b) {
  if (is_negative(a) && is_positive(b)) return spanning(sign_bit, max_of(a));
  return is_positive(a) && is_negative(b) ? spanning(sign_bit, max_of(b)) : unknown;
}

known mulhu__spare_trailing_zeros(known a, known b) { return (known){below(ctz(max_of(a)) + ctz(max_of(b)) - N), 0}; }

known mulhu__units(known a, known b) {
  if (max_of(a) <= 1 || max_of(b) <= 1) return constant(0);
  return b.one == all && min_of(a) ? difference(a, constant(1)) : unknown;
}

/* A negative factor reads as 2^N too large, which adds the other to the unsigned high half. */
known mulhs__from_unsigned(known a, known b) {
  if (!has_sign(a) || !has_sign(b)) return unknown;
  known high = spanning(high_half(min_of(a), min_of(b)), high_half(max_of(a), max_of(b)));
  if (is_negative(a)) high = difference(high, b);
  return is_negative(b) ? difference(high, a) : high;
}

known mulhs__positive_power(known a, known b) {
  if (!is_constant(b) || !is_power(b.one) || is_negative(b)) return unknown;
  return shifted_right_signed(a, smaller(N - ctz(b.one), N - 1));
}

known square__magnitude(known a) {
  word furthest = any_magnitude_max(a);
  return length(furthest) <= N / 2 ? spanning(0, furthest * furthest) : unknown;
}

known umulOverflow__by_division(known a, known b) {
  return truth(min_of(a) && all / min_of(a) < min_of(b), !max_of(a) || all / max_of(a) >= max_of(b));
}

known smulOverflow__wide_corners(known a, known b) {
  wide_interval product = corner_products(a, b);
  signed_double_word lowest = (signed_word)sign_bit, highest = (signed_word)~sign_bit;
  return truth(product.high < lowest || product.low > highest, product.low >= lowest && product.high <= highest);
}

known saddOverflow__ends(known a, known b) {
  signed_word total;
  bool low_wraps = __builtin_add_overflow(signed_min_of(a), signed_min_of(b), &total);
  bool high_wraps = __builtin_add_overflow(signed_max_of(a), signed_max_of(b), &total);
  bool always = (low_wraps && signed_min_of(a) >= 0) || (high_wraps && signed_max_of(a) < 0);
  return truth(always, !low_wraps && !high_wraps);
}

/* The divisor is not zero, so it is at least its lowest possible bit. */
known udiv__even_divisor(known a, known b) {
  if (!max_of(b)) return constant(0);
  return at_most_bits(length(max_of(a)) - ctz(max_of(b)));
}

known udiv__goes_once(known a, known b) {
  return min_of(a) >= max_of(b) && max_of(a) >> 1 < min_of(b) ? constant(1) : unknown;
}

known udiv__two_divisors(known a, known b) {
  if (!min_of(b) || !is_power(~known_mask(b))) return unknown;
  known by_least = spanning(min_of(a) / min_of(b), max_of(a) / min_of(b));
  return either(by_least, spanning(min_of(a) / max_of(b), max_of(a) / max_of(b)));
}

/* With no remainder, the least quotient rounds up. */
known udiv_exact__rounds_up(known a, known b) {
  if (!min_of(a) || !min_of(b)) return unknown;
  return unsigned_span((word)(min_of(a) - (word)1) / max_of(b) + (word)1, max_of(a) / min_of(b));
}

/* An exact quotient is zero only if the dividend is. */
known sdiv_exact__unlike_signs(known a, known b) {
  bool unlike = (is_negative(a) && is_non_negative(b)) || (is_positive(a) && is_negative(b));
  return unlike ? (known){0, sign_bit} : unknown;
}

/* An odd number is its own inverse modulo 8. */
known sdiv_exact__modulo_eight(known a, known b) {
  if (!has_bit(b.one, 0)) return unknown;
  return only(constant(a.one * b.one), below(smaller(3, ctz(~(known_mask(a) & known_mask(b))))));
}

known sdiv__both_negative(known a, known b) {
  if (!is_negative(a) || !is_negative(b)) return unknown;
  word greatest = magnitude_max(a) / (word)-max_of(b);
  return at_most_bits(smaller(length(greatest), N - 1));
}

known sdiv__negative_constants(known a, known b) {
  if (b.one == all) return negated(a);
  if (!is_constant(b) || b.one != sign_bit) return unknown;
  return may_be(a, sign_bit) ? at_most_bits(1) : constant(0);
}

/* A divisor with its top bit set goes in at most once. */
known urem__large_divisor(known a, known b) {
  if (!is_negative(b)) return unknown;
  return max_of(a) < min_of(b) ? a : either(a, difference(a, b));
}

/* What is left after at least one subtraction is below half the dividend. */
known urem__halves_the_dividend(known a, known b) {
  known twos = {below(smaller(ctz(max_of(a)), ctz(max_of(b)))), 0};
  return min_of(a) >= max_of(b) ? both(twos, spanning(0, max_of(a) >> 1)) : twos;
}

known srem__constant_divisor(known a, known b) {
  if (!is_constant(b) || !b.one) return unknown;
  word size = magnitude((signed_word)b.one);
  if (is_power(size) && ctz(max_of(a)) >= ctz(size)) return constant(0);
  return is_non_negative(a) ? spanning(0, size - (word)1) : unknown;
}

known srem__one_negative_period(known a, known b) {
  if (!is_negative(a) || !is_constant(b) || !is_positive(b)) return unknown;
  signed_word low = signed_min_of(a), high = signed_max_of(a), divisor = (signed_word)b.one;
  if (low / divisor != high / divisor) return unknown;
  return spanning((word)(low % divisor), (word)(high % divisor));
}

/* A borrow is certain if two of its three causes are, and impossible if two are ruled out. */
known sub__ripple_borrow(known a, known b) {
  known result = unknown;
  bool must_borrow = false, may_borrow = false;
  for (word place = 1; place; place <<= 1) {
    bool a_zero = a.zero & place, a_one = a.one & place, b_zero = b.zero & place, b_one = b.one & place;
    if ((a_zero || a_one) && (b_zero || b_one) && must_borrow == may_borrow) {
      if (a_one ^ b_one ^ must_borrow) result.one |= place;
      else result.zero |= place;
    }
    must_borrow = (a_zero && b_one) || (must_borrow && (a_zero || b_one));
    may_borrow = (!a_one && !b_zero) || (may_borrow && (!a_one || !b_zero));
  }
  return result;
}

known ashr_exact__between_amounts(known a, known b) {
  if (min_of(b) >= N) return unknown;
  int last = smaller(max_of(b) < N ? (int)max_of(b) : N - 1, ctz(a.one));
  known result = nothing;
  for (int by = (int)min_of(b); by <= last; by++)
    if (may_be(b, (word)by)) result = either(result, shifted_right_signed(a, by));
  return result;
}

static word turned_right(word x) { return x >> 1 | x << (N - 1); }

known rotr__step_by_step(known a, known b) {
  if (max_of(b) >= N) return unknown;
  known result = nothing;
  for (word by = 0; by <= max_of(b); by++) {
    if (may_be(b, by)) result = either(result, a);
    a = (known){turned_right(a.zero), turned_right(a.one)};
  }
  return result;
}

/* The sign stays, and so do its copies but for as many as the greatest amount. */
known shl_nsw__keeps_sign(known a, known b) {
  if (min_of(b) >= N) return unknown;
  known low = {below(ctz(max_of(a)) + (int)min_of(b)), 0};
  int copies = larger(1, sign_bits(a) - (max_of(b) < N ? (int)max_of(b) : N));
  return both(low, only(a, ~below(N - copies)));
}

known ctpop__bit_by_bit(known a) {
  word least = 0, most = 0;
  for (word ones = min_of(a); ones; ones &= ones - (word)1) least++;
  for (int at = 0; at < N; at++) most += (word)!has_bit(a.zero, at);
  return spanning(least, most);
}

known ctlz_zeroPoison__at_most(known a) {
  if (a.one) return at_most_bits(length((word)clz(a.one)));
  return max_of(a) ? at_most_bits(length((word)(N - 1 - ctz(max_of(a))))) : unknown;
}
