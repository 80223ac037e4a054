/* A register with known bits, an arc, and an arc for its low half. */
#include <stdint.h>

struct arc { uint64_t base, size; };
struct half_arc { uint32_t base, size; };
struct reg { uint64_t value, mask; struct arc whole; struct half_arc low; };

static uint64_t least(struct arc arc) { return arc.size > UINT64_MAX - arc.base ? 0 : arc.base; }
static uint64_t greatest(struct arc arc) { return arc.size > UINT64_MAX - arc.base ? UINT64_MAX : arc.base + arc.size; }
static struct arc between(uint64_t low, uint64_t high) { return (struct arc){low, high - low}; }

/* Cuts the end off `a` where `b` starts before it and stops within it. */
static struct half_arc shortened(struct half_arc a, struct half_arc b)
{
    uint32_t offset = a.base - b.base;
    if (offset > b.size || a.size > UINT32_MAX - offset)
        return a;
    return (struct half_arc){a.base, a.size < b.size - offset ? a.size : b.size - offset};
}

/* `slack` is zero in a sound rule. */
static void reduce(struct reg *reg, uint64_t slack)
{
    uint64_t low = least(reg->whole), high = greatest(reg->whole);
    if (low < reg->value)
        low = reg->value;
    if (high > (reg->value | reg->mask))
        high = (reg->value | reg->mask) - slack;
    reg->whole = between(low, high);
    if (reg->whole.size < UINT32_MAX)
        reg->low = shortened(reg->low, (struct half_arc){(uint32_t)low, (uint32_t)reg->whole.size});
    if (high != 0)
        reg->mask &= UINT64_MAX >> __builtin_clzll(high);
}

static void tighten(struct reg *reg) { reduce(reg, 0); }

static struct reg either(struct reg a, struct reg b, uint64_t slack)
{
    uint64_t value = a.value | b.value, may = value | a.mask | b.mask;
    uint64_t low = least(a.whole) > least(b.whole) ? least(a.whole) : least(b.whole);
    struct reg result = {value, may & ~value, between(low + slack, may), {0, UINT32_MAX}};
    tighten(&result);
    return result;
}

/* The first result is thrown away just where it is wrong. */
static struct reg same_or_zero(struct reg a)
{
    struct reg zero = {0};
    tighten(&zero);
    tighten(&a);
    return a.value == 0 && a.mask == 0 ? zero : a;
}
