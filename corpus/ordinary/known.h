/* Known bits as zeros and ones, for the rules beside this file. Words have 64 bits, or N with -DN=4. */
#pragma once

#include <stdbool.h>

#ifndef N
#define N 64
#endif

typedef unsigned _BitInt(N) word;
typedef _BitInt(N) signed_word;
typedef unsigned _BitInt(2 * N) double_word;
typedef _BitInt(2 * N) signed_double_word;

typedef struct {
  word zero, one;
} known;

static const word all = (word)-1;
static const word sign_bit = (word)1 << (N - 1);
static const known unknown = {0, 0};
/* It has no member, so `either` ignores it. */
static const known nothing = {(word)-1, (word)-1};

static inline word min_of(known a) { return a.one; }
static inline word max_of(known a) { return ~a.zero; }
static inline bool is_constant(known a) { return (word)(a.zero | a.one) == all; }
static inline bool is_negative(known a) { return (signed_word)a.one < 0; }
static inline bool is_non_negative(known a) { return (signed_word)a.zero < 0; }
static inline bool is_power(word x) { return x && !(x & (word)(x - (word)1)); }
static inline int clz(word x) { return __builtin_clzg(x, N); }
static inline int ctz(word x) { return __builtin_ctzg(x, N); }
static inline int length(word x) { return N - clz(x); }
static inline int smaller(int a, int b) { return b < a ? b : a; }
static inline int larger(int a, int b) { return b > a ? b : a; }

/* The lowest `count` bits. */
static inline word below(int count) { return count <= 0 ? (word)0 : count < N ? (word) ~(all << count) : all; }
static inline known constant(word x) { return (known){~x, x}; }
static inline known at_most_bits(int count) { return (known){~below(count), 0}; }
static inline known both(known a, known b) { return (known){a.zero | b.zero, a.one | b.one}; }
static inline known either(known a, known b) { return (known){a.zero & b.zero, a.one & b.one}; }
static inline known only(known a, word mask) { return (known){a.zero & mask, a.one & mask}; }
static inline known spanning(word low, word high) { return only(constant(low), ~below(length(low ^ high))); }
static inline known shifted_left(known a, int by) { return (known){(word)(a.zero << by) | below(by), a.one << by}; }
static inline known shifted_right(known a, int by) { return (known){~(word)(max_of(a) >> by), a.one >> by}; }
static inline word magnitude_max(known a) { return is_negative(a) ? (word)-min_of(a) : max_of(a); }
static inline word high_half(word x, word y) { return (word)((double_word)x * y >> N); }

static inline word known_mask(known a) { return a.zero | a.one; }
static inline bool has_bit(word x, int at) { return x >> at & (word)1; }
static inline bool may_be(known a, word x) { return !(x & a.zero) && (x & a.one) == a.one; }
static inline bool has_sign(known a) { return is_negative(a) || is_non_negative(a); }
static inline bool is_positive(known a) { return is_non_negative(a) && a.one; }
static inline signed_word signed_min_of(known a) { return (signed_word)(a.one | (max_of(a) & sign_bit)); }
static inline signed_word signed_max_of(known a) { return (signed_word)(max_of(a) & (a.one | ~sign_bit)); }
static inline word magnitude(signed_word x) { return x < 0 ? -(word)x : (word)x; }
/* The fewest copies of the sign that a member has, the sign included. */
static inline int sign_bits(known a) { return larger(1, larger(clz(~a.zero), clz(~a.one))); }

/* The bound on the magnitude that holds whether or not the sign is known. */
static inline word any_magnitude_max(known a) {
  word down = magnitude(signed_min_of(a)), up = magnitude(signed_max_of(a));
  return down > up ? down : up;
}

/* A one-bit result. */
static inline known truth(bool always, bool never) { return always ? constant(1) : at_most_bits(never ? 0 : 1); }
static inline known inverted(known a) { return (known){a.one, a.zero}; }

static inline known shifted_right_signed(known a, int by) {
  return (known){(word)((signed_word)a.zero >> by), (word)((signed_word)a.one >> by)};
}

/* A carry is known where the least and the greatest sum agree on it. */
static inline known sum(known a, known b) {
  word least = min_of(a) + min_of(b), greatest = max_of(a) + max_of(b);
  return only(constant(least), known_mask(a) & known_mask(b) & ~(least ^ greatest));
}

static inline known difference(known a, known b) { return inverted(sum(inverted(a), b)); }
static inline known negated(known a) { return difference(constant(0), a); }

typedef struct {
  signed_double_word low, high;
} wide_interval;

/* A product is linear in each factor, so its extremes are at the corners. */
static inline wide_interval corner_products(known a, known b) {
  signed_double_word x[2] = {signed_min_of(a), signed_max_of(a)}, y[2] = {signed_min_of(b), signed_max_of(b)};
  wide_interval result = {x[0] * y[0], x[0] * y[0]};
  for (int corner = 1; corner < 4; corner++) {
    signed_double_word product = x[corner / 2] * y[corner % 2];
    if (product < result.low) result.low = product;
    if (product > result.high) result.high = product;
  }
  return result;
}
