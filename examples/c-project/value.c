#include "value.h"

static uint32_t least(uint32_t x, uint32_t y) { return x < y ? x : y; }
static uint32_t greatest(uint32_t x, uint32_t y) { return x > y ? x : y; }

// Each fact improves the other: no member is above `may`, and none is longer than `max`.
void value_tighten(struct value *v) {
    v->max = least(v->max, v->may);
    v->may &= v->max ? UINT32_MAX >> __builtin_clz(v->max) : 0;
}

static struct value tightened(uint32_t min, uint32_t max, uint32_t may) {
    struct value v = {min, max, may};
    value_tighten(&v);
    return v;
}

struct value value_constant(uint32_t number) {
    return (struct value){number, number, number};
}

struct value value_add(struct value a, struct value b) {
    if (a.max > UINT32_MAX - b.max) {
        trace("%u + %u may wrap", a.max, b.max);
        return (struct value){0, UINT32_MAX, UINT32_MAX};
    }
    return tightened(a.min + b.min, a.max + b.max, UINT32_MAX);
}

struct value value_and(struct value a, struct value b) {
    return tightened(0, least(a.max, b.max), a.may & b.may);
}

struct value value_or(struct value a, struct value b) {
    return tightened(greatest(a.min, b.min), UINT32_MAX, a.may | b.may);
}

// The amount is below 32.
struct value value_shift_right(struct value a, unsigned amount) {
    return (struct value){a.min >> amount, a.max >> amount, a.may >> amount};
}

// In this compiler's language, x % 0 is x.
struct value value_remainder(struct value a, struct value b) {
    return tightened(0, b.min == 0 ? a.max : least(a.max, b.max - 1), UINT32_MAX);
}

struct value value_join(struct value a, struct value b) {
    return (struct value){least(a.min, b.min), greatest(a.max, b.max), a.may | b.may};
}

bool value_includes(struct value a, struct value b) {
    return a.min <= b.min && b.max <= a.max && (b.may & ~a.may) == 0;
}

enum answer value_is_less(struct value a, struct value b) {
    return a.max < b.min ? YES : a.min >= b.max ? NO : UNKNOWN;
}

// Refines both operands on the path where a < b. If there is no such path, any result will do.
void value_assume_less(struct value *a, struct value *b) {
    a->max = least(a->max, b->max - 1);
    b->min = greatest(b->min, a->min + 1);
    value_tighten(a);
}
