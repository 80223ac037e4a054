// Every kind of claim on unsigned bounds. With `slip` set, each rule makes a likely mistake.

#include <span.h>

static int is_below(struct span a, struct span b, bool slip) {
    if (a.hi < b.lo + slip)
        return 1;
    return a.lo >= b.hi ? 0 : -1;
}

static void assume_below(struct span *a, struct span *b, bool slip_in_a, bool slip_in_b) {
    a->hi = least(a->hi, b->hi - 1 - slip_in_a);
    b->lo = greatest(b->lo, a->lo + 1 + slip_in_b);
}

static struct span join(struct span a, struct span b, bool slip) {
    return (struct span){least(a.lo, b.lo), slip ? a.hi : greatest(a.hi, b.hi)};
}

static struct span meet(struct span a, struct span b, bool slip) {
    return (struct span){greatest(a.lo, b.lo) + slip, least(a.hi, b.hi)};
}

static bool subsumes(struct span a, struct span b, bool slip) { return a.lo <= b.lo && (slip || b.hi <= a.hi); }

static struct span constant(uint8_t value, bool slip) { return (struct span){value, slip ? value & 127 : value}; }

static struct span shift(struct span a, unsigned amount, bool slip) {
    return (struct span){slip ? a.lo : a.lo >> amount, a.hi >> amount};
}

// Here a division by zero gives zero.
static struct span divide(struct span a, struct span b, bool slip) {
    if (b.hi == 0)
        return (struct span){0, 0};
    return (struct span){b.lo == 0 && !slip ? 0 : a.lo / b.hi, a.hi};
}

static struct span add(struct span a, struct span b) {
    if (a.hi + b.hi > 255)
        return (struct span){0, 255};
    struct span sum = {a.lo + b.lo, a.hi + b.hi};
    return sum;
}
