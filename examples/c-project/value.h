// What a compiler knows about a 32-bit unsigned value.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct value {
    uint32_t min, max;
    uint32_t may; // The bits that may be set.
};

enum answer { UNKNOWN = -1, NO, YES };

// The compiler's log, which is defined elsewhere.
void trace(const char *format, ...);

void value_tighten(struct value *v);

struct value value_constant(uint32_t number);
struct value value_add(struct value a, struct value b);
struct value value_and(struct value a, struct value b);
struct value value_or(struct value a, struct value b);
struct value value_shift_right(struct value a, unsigned amount);
struct value value_remainder(struct value a, struct value b);

struct value value_join(struct value a, struct value b);
bool value_includes(struct value a, struct value b);

enum answer value_is_less(struct value a, struct value b);
void value_assume_less(struct value *a, struct value *b);
