/* `and` on known zeros and ones, in structs of many shapes. Each `wrong_` function sets a one that either operand has.
   It is C and C++. */

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define RULES(name, ...)                                                                                               \
    typedef struct __VA_ARGS__ name;                                                                                   \
    name wrong_##name(name a, name b) {                                                                                \
        a.zero |= b.zero, a.one |= b.one;                                                                              \
        return a;                                                                                                      \
    }                                                                                                                  \
    name right_##name(const name *a, name b) {                                                                         \
        b.zero |= a->zero, b.one &= a->one;                                                                            \
        return b;                                                                                                      \
    }

RULES(pair8, { uint8_t zero, one; })
RULES(pair16, { uint16_t zero, one; })
RULES(pair32, { uint32_t zero, one; })
RULES(pair64, { uint64_t zero, one; })
RULES(third_field, { uint16_t zero, one; uint32_t flags; })
RULES(wide_third_field, { uint32_t zero, one; uint64_t flags; })
RULES(padded, __attribute__((aligned(8))) { uint16_t zero, one; })
RULES(unequal, { uint32_t zero; uint16_t one; })
RULES(bit_fields, { uint32_t zero : 12, one : 12; })

pair8 equal(pair32 a, pair32 b) {
    const pair8 answer = {((a.one & b.zero) | (a.zero & b.one)) != 0, 0};
    return answer;
}

pair8 narrow(pair16 a) {
    const pair8 low = {(uint8_t)a.zero, (uint8_t)a.one};
    return low;
}

pair64 widen(const pair16 *a) {
    const pair64 wide = {a->zero | ~(uint64_t)UINT16_MAX, a->one};
    return wide;
}

uint64_t integers(uint64_t a, uint64_t b) { return a | b; }

#ifdef __cplusplus
}
#endif
