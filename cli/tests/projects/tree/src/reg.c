#include "reg.h"

static void reg_add(struct reg *a, const struct reg *b) {
    if (a->hi + b->hi > all_ones(BITS))
        *a = (struct reg){0, all_ones(BITS)};
    else
        *a = (struct reg){a->lo + b->lo, a->hi + b->hi};
}

#ifdef HAS_EQUALITY
static struct reg reg_equal(struct reg a, struct reg b) { return (struct reg){0, a.lo <= b.hi && b.lo <= a.hi}; }
#endif
