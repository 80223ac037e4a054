/* Rules on known zeros and known ones, in the style of a compiler's: they count bits. */

#include "word.h"

typedef struct {
    word zero;
    word one;
} known;

typedef struct {
    uint64_t zero;
    uint64_t one;
} wide_known;

__extension__ typedef unsigned _BitInt(128) double_word;

static word greatest(known a) { return (word)~a.zero; }

static unsigned least_of(unsigned x, unsigned y) { return x < y ? x : y; }

static word high_mask(unsigned count) { return (word)~low_mask(WIDTH - count); }

known exclusive(known a, known b) {
    return (known){(a.zero & b.zero) | (a.one & b.one), (a.zero & b.one) | (a.one & b.zero)};
}

known swapped(known a) {
    return (known){(word)(__builtin_bswap64(a.zero) >> (64 - WIDTH)), (word)(__builtin_bswap64(a.one) >> (64 - WIDTH))};
}

wide_known widened(known a) { return (wide_known){(uint64_t)(signed_word)a.zero, (uint64_t)(signed_word)a.one}; }

known narrowed(wide_known a) { return (known){(word)a.zero, (word)a.one}; }

/* The factors' trailing zeros add up, and above them the product has as many known bits as the factor with fewer. */
static known low_product(known a, known b) {
    const unsigned a_known = trailing_zeros((word)~(a.zero | a.one));
    const unsigned b_known = trailing_zeros((word)~(b.zero | b.one));
    const unsigned a_zeros = trailing_zeros(greatest(a));
    const unsigned b_zeros = trailing_zeros(greatest(b));
    const word exact = low_mask(a_zeros + b_zeros + least_of(a_known - a_zeros, b_known - b_zeros));
    const word bottom = times(a.one & low_mask(a_known), b.one & low_mask(b_known));
    return (known){(word)(~bottom & exact), bottom & exact};
}

known product(known a, known b) {
    known result = low_product(a, b);
    word most = 0;
    if (!__builtin_mul_overflow(greatest(a), greatest(b), &most)) {
        result.zero |= (word)~low_mask(length(most));
    }
    return result;
}

known product_in_128_bits(known a, known b) {
    const double_word most = (double_word)greatest(a) * greatest(b);
    known result = low_product(a, b);
    result.zero |= most >> WIDTH ? 0 : (word)~low_mask(length((word)most));
    return result;
}

/* A remainder keeps the dividend's bits under the divisor's trailing zeros, and is no further from zero. */
known signed_remainder(known a, known b) {
    const word kept = low_mask(trailing_zeros(greatest(b)));
    known result = {a.zero & kept, a.one & kept};
    if ((signed_word)a.zero < 0) {
        result.zero |= high_mask(WIDTH - length(greatest(a)));
    } else if ((signed_word)a.one < 0 && result.one) {
        result.one |= high_mask(WIDTH - length((word)~a.one));
    }
    return result;
}

/* Wrong: the product of the greatest values may wrap. */
known product_that_wraps(known a, known b) {
    known result = low_product(a, b);
    result.zero |= (word)~(low_mask(length(times(greatest(a), greatest(b)))) | result.one);
    return result;
}
