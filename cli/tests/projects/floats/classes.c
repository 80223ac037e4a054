#include "masks.h"

struct classes { unsigned mask; _Bool clear, set; };
struct mode { unsigned output, input; };

enum { NEGATIVE_SUBNORMAL = 16, NEGATIVE_ZERO = 32, POSITIVE_ZERO = 64, POSITIVE_SUBNORMAL = 128, ALL = 1023 };

// A zero is its own root, and only a flushed operand makes another.
struct classes root(struct classes x, struct mode mode, int heeds_mode) {
    unsigned zeros = NEGATIVE_ZERO | POSITIVE_ZERO, flushed = NEGATIVE_SUBNORMAL | POSITIVE_SUBNORMAL;
    int may_be_zero = (x.mask & zeros) || (heeds_mode && mode.input != 0 && (x.mask & flushed));
    return (struct classes){may_be_zero ? ALL : without(ALL, zeros), 0, 0};
}

struct classes magnitude(struct classes x, int sign) { return (struct classes){ALL, !sign, sign}; }
