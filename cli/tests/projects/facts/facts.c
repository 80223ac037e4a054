// For each kind of fact, a state of 8 bits and a rule for it. With `slip` set, each rule makes a likely mistake.

#include <stdbool.h>
#include <stdint.h>

typedef struct { int8_t lo, hi; } span;
typedef struct { uint8_t x, y; } pair;
typedef struct { uint8_t x; } single;
typedef struct { uint8_t lo, hi; bool none; } option;

static span signed_not(span a, bool slip) { return slip ? (span){~a.lo, ~a.hi} : (span){~a.hi, ~a.lo}; }

static pair unsigned_add(pair a, pair b, bool slip) {
    if (!slip && a.y + b.y > 255)
        return (pair){0, 255};
    return (pair){a.x + b.x, a.y + b.y};
}

static pair base_size_add(pair a, pair b, bool slip) {
    return (pair){a.x + b.x, !slip && a.y + b.y > 255 ? 255 : a.y + b.y};
}

static pair first_last_neg(pair a, bool slip) { return slip ? (pair){-a.x, -a.y} : (pair){-a.y, -a.x}; }

// Equal ends stand for every value if they are all ones.
static pair half_open_not(pair a, bool slip) { return !slip && a.x == a.y ? a : (pair){-a.y, -a.x}; }

static pair value_mask_xor(pair a, pair b, bool slip) {
    uint8_t mask = slip ? a.y ^ b.y : a.y | b.y;
    return (pair){(a.x ^ b.x) & ~mask, mask};
}

static pair zero_one_and(pair a, pair b, bool slip) { return (pair){a.x | b.x, slip ? a.y | b.y : a.y & b.y}; }

static pair must_may_or(pair a, pair b, bool slip) { return (pair){a.x | b.x, slip ? a.y & b.y : a.y | b.y}; }

static single may_xor(single a, single b, bool slip) { return (single){slip ? a.x ^ b.x : a.x | b.x}; }

// A sum may need one more bit than its operands.
static single mask_add(single a, single b, bool slip) { return (single){(a.x & b.x & 0xfe) << !slip}; }

static single sign_bits_add(single a, single b, bool slip) {
    uint8_t least = a.x < b.x ? a.x : b.x;
    return (single){slip || least == 0 ? least : least - 1};
}

// Complementing turns 3, 8, 13 into 252, 247, 242.
static pair stride_not(pair a, bool slip) { return (pair){a.x, slip ? -a.y : ~a.y}; }

static single non_zero_or(single a, single b, bool slip) { return (single){slip || a.x || b.x}; }

static single equal_sub(single a, single b, bool slip) { return (single){slip ? b.x - a.x : a.x - b.x}; }

// The bounds of an empty operand are arbitrary.
static option option_join(option a, option b, bool slip) {
    if (a.none || b.none)
        return slip || b.none ? a : b;
    return (option){a.lo < b.lo ? a.lo : b.lo, a.hi > b.hi ? a.hi : b.hi, false};
}
