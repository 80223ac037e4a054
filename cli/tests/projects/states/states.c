// States that are more than one fact on fields of the value's width.

#include <stdbool.h>
#include <stdint.h>

struct wide { int64_t lo, hi; };

// The bounds are 64-bit numbers, and the operation wraps at `width`.
static struct wide wide_add(struct wide a, struct wide b, int width, bool slip) {
    int64_t top = ((int64_t)1 << (width - 1)) - 1;
    struct wide sum = {a.lo + b.lo, a.hi + b.hi};
    if (sum.lo >= -top - 1 && sum.hi <= top)
        return sum;
    return slip && sum.lo == sum.hi ? sum : (struct wide){-top - 1, top};
}

struct reg { struct { uint16_t value, mask; } bits; uint16_t lo, hi; uint8_t low_lo, low_hi; };

static void tighten(struct reg *r, bool slip) {
    if (r->lo < r->bits.value)
        r->lo = r->bits.value;
    if (slip || r->lo >> 8 == r->hi >> 8) {
        r->low_lo = r->lo;
        r->low_hi = r->hi;
    }
}

// `cached` must be `hi - lo`.
struct sized { uint8_t lo, hi, cached; };

static struct sized sized_join(struct sized a, struct sized b, bool slip) {
    uint8_t a_hi = a.lo + a.cached, b_hi = b.lo + b.cached;
    uint8_t lo = a.lo < b.lo ? a.lo : b.lo, hi = a_hi > b_hi ? a_hi : b_hi;
    return (struct sized){lo, hi, slip ? a.cached : hi - lo};
}

// Bit 0 allows even values, and bit 1 odd ones.
struct parity { uint8_t allowed; };

static struct parity parity_add(struct parity a, struct parity b, bool slip) {
    bool same = a.allowed & b.allowed & 3, differ = (a.allowed & 1 && b.allowed & 2) || (a.allowed & 2 && b.allowed & 1);
    return (struct parity){slip ? a.allowed | b.allowed : same | differ << 1};
}
