/* Rules for `xor` whose results are right, and whose behaviour is undefined in ways that -O0 hides. */

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t value;
    uint64_t mask;
} bits;

static bits exclusive(bits a, bits b, uint64_t mask) { return (bits){(a.value ^ b.value) & ~mask, mask}; }

bits defined(bits a, bits b) { return exclusive(a, b, a.mask | b.mask); }

bits after_its_block(bits a, bits b) {
    const uint64_t *kept = 0;
    {
        const uint64_t mask = a.mask | b.mask;
        kept = &mask;
    }
    return exclusive(a, b, *kept);
}

bits from_an_earlier_round(bits a, bits b) {
    bits result = a;
    for (int round = 0; round < 2; round++) {
        uint64_t mask;
        if (round == 0) { // NOLINT(clang-diagnostic-sometimes-uninitialized)
            mask = a.mask | b.mask;
        }
        result = exclusive(a, b, mask); // NOLINT(clang-analyzer-core.CallAndMessage)
    }
    return result;
}

bits unused_overflow(bits a, bits b) {
    (void)((int64_t)a.value + (int64_t)b.value);
    return defined(a, b);
}

bits shift_into_the_sign(bits a, bits b) {
    (void)((int64_t)a.value << 1);
    return defined(a, b);
}

bits neither_true_nor_false(bits a, bits b) {
    const union {
        uint8_t byte;
        bool flag;
    } both = {(uint8_t)a.value};
    if (both.flag) {
        return defined(a, b);
    }
    return defined(b, a);
}

static uint64_t merged(uint64_t *restrict into, const uint64_t *restrict from, uint64_t more) {
    *into |= more;
    return *from;
}

bits restricted_twice(bits a, bits b) { return exclusive(a, b, merged(&a.mask, &a.mask, b.mask)); }

bits through_another_type(bits a, bits b) {
    uint64_t mask = a.mask;
    *(long long *)&mask |= (long long)b.mask;
    return exclusive(a, b, mask);
}
