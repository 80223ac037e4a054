// Rules that call other functions: one with a contract, and two with no body.

#include <stdint.h>

struct bits { uint8_t value, mask; };

void trace(const char *what);
uint8_t either(uint8_t a, uint8_t b);
static uint8_t plain_either(uint8_t a, uint8_t b) { return a | b; }

static struct bits bits_add(struct bits a, struct bits b) {
    uint8_t least = a.value + b.value, greatest = least + a.mask + b.mask;
    uint8_t mask = (least ^ greatest) | a.mask | b.mask;
    return (struct bits){least & ~mask, mask};
}

// -x is ~x + 1.
static struct bits bits_sub(struct bits a, struct bits b) {
    struct bits complement = {~(b.value | b.mask), b.mask}, one = {1, 0};
    return bits_add(bits_add(a, complement), one);
}

static struct bits bits_xor(struct bits a, struct bits b) {
    trace("xor");
    uint8_t mask = either(a.mask, b.mask);
    return (struct bits){(a.value ^ b.value) & ~mask, mask};
}
