/* An unsigned word of WIDTH bits, and counts of its bits. */

#pragma once

#include <stdint.h>

#ifndef WIDTH
#define WIDTH 64
#endif

#define TYPE(prefix, width) PASTE(prefix, width)
#define PASTE(prefix, width) prefix##width##_t

typedef TYPE(uint, WIDTH) word;
typedef TYPE(int, WIDTH) signed_word;

#define ONES ((word) ~(word)0)

static inline unsigned trailing_zeros(word x) { return x ? (unsigned)__builtin_ctzll(x) : WIDTH; }

/* The number of bits up to the highest one. */
static inline unsigned length(word x) { return x ? 64 - (unsigned)__builtin_clzll(x) : 0; }

static inline word low_mask(unsigned count) { return count < WIDTH ? (word)(((uint64_t)1 << count) - 1) : ONES; }

/* A narrow word would be promoted to an int, whose overflow is undefined. */
static inline word times(word x, word y) { return (word)(1U * x * y); }
