/* What the operations mean, on 64-bit integers that hold N bits. It shares no code with soundbits or the rules. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

__extension__ typedef __int128 wide;
__extension__ typedef unsigned __int128 unsigned_wide;

#define MASK (UINT64_MAX >> (64 - N))

typedef struct {
  bool is_defined;
  uint64_t value;
} outcome;

static bool bit(uint64_t x, int at) { return x >> at & 1; }
static wide as_signed(uint64_t x) { return bit(x, N - 1) ? (wide)x - MASK - 1 : (wide)x; }
static bool fits_signed(wide x) { return x == as_signed((uint64_t)x & MASK); }
static unsigned_wide product(uint64_t x, uint64_t y) { return (unsigned_wide)x * y; }
static wide signed_product(uint64_t x, uint64_t y) { return as_signed(x) * as_signed(y); }
static bool divides_signed(uint64_t x, uint64_t y) { return y && fits_signed(as_signed(x) / as_signed(y)); }
static uint64_t rotated(uint64_t x, uint64_t left) { return left ? x << left | x >> (N - left) : x; }

static int ones(uint64_t x) {
  int count = 0;
  for (int at = 0; at < N; at++) count += bit(x, at);
  return count;
}

static int zeros_from(uint64_t x, int start, int step) {
  int count = 0;
  while (count < N && !bit(x, start + count * step)) count++;
  return count;
}

/* X(name, where it is defined, its value there), of the operands x and y. */
#define OPERATIONS(X)                                                                                  \
  X(add, true, x + y)                                                                                  \
  X(sub, true, x - y)                                                                                  \
  X(uaddOverflow, true, (wide)x + y > MASK)                                                            \
  X(saddOverflow, true, !fits_signed(as_signed(x) + as_signed(y)))                                     \
  X(usubOverflow, true, x < y)                                                                         \
  X(ssubOverflow, true, !fits_signed(as_signed(x) - as_signed(y)))                                     \
  X(mul, true, product(x, y))                                                                          \
  X(mul_nuw, product(x, y) <= MASK, product(x, y))                                                     \
  X(mul_nsw, fits_signed(signed_product(x, y)), product(x, y))                                         \
  X(mul_nsw_nuw, product(x, y) <= MASK && fits_signed(signed_product(x, y)), product(x, y))            \
  X(square, true, product(x, x))                                                                       \
  X(mulhu, true, product(x, y) >> N)                                                                   \
  X(mulhs, true, signed_product(x, y) >> N)                                                            \
  X(umulOverflow, true, product(x, y) > MASK)                                                          \
  X(smulOverflow, true, !fits_signed(signed_product(x, y)))                                            \
  X(udiv, y, x / y)                                                                                    \
  X(udiv_exact, y && x % y == 0, x / y)                                                                \
  X(urem, y, x % y)                                                                                    \
  X(sdiv, divides_signed(x, y), as_signed(x) / as_signed(y))                                           \
  X(sdiv_exact, divides_signed(x, y) && as_signed(x) % as_signed(y) == 0, as_signed(x) / as_signed(y)) \
  X(srem, divides_signed(x, y), as_signed(x) % as_signed(y))                                           \
  X(shl, y < N, x << y)                                                                                \
  X(shl_nuw, y < N && (unsigned_wide)x << y <= MASK, x << y)                                           \
  X(shl_nsw, y < N && fits_signed(as_signed(x) * ((wide)1 << y)), x << y)                              \
  X(lshr, y < N, x >> y)                                                                               \
  X(lshr_exact, y < N && x >> y << y == x, x >> y)                                                     \
  X(ashr, y < N, as_signed(x) >> y)                                                                    \
  X(ashr_exact, y < N && x >> y << y == x, as_signed(x) >> y)                                          \
  X(rotl, true, rotated(x, y % N))                                                                     \
  X(rotr, true, rotated(x, (N - y % N) % N))                                                           \
  X(ctpop, true, ones(x))                                                                              \
  X(ctlz, true, zeros_from(x, N - 1, -1))                                                              \
  X(ctlz_zeroPoison, x, zeros_from(x, N - 1, -1))                                                      \
  X(cttz, true, zeros_from(x, 0, 1))                                                                   \
  X(cttz_zeroPoison, x, zeros_from(x, 0, 1))

#define DEFINE(name, condition, value)                                                                 \
  static outcome name##_of(uint64_t x, uint64_t y) {                                                   \
    (void)y;                                                                                           \
    return (condition) ? (outcome){true, (uint64_t)(value) & MASK} : (outcome){false, 0};              \
  }
OPERATIONS(DEFINE)
