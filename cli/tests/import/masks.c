/* Rules on a value and a mask of unknown bits. WIDTH is 8, 16, 32 or 64. */

#include "word.h"

typedef struct {
    word value;
    word mask;
} bits;

const bits anything = {0, ONES};

static bits make(word value, word mask) { return (bits){(word)(value & ~mask), mask}; }

static word greatest(bits a) { return a.value | a.mask; }

static bits join(bits a, bits b) { return make(a.value, a.mask | b.mask | (a.value ^ b.value)); }

/* Sound rules */

bits sum(bits a, bits b) {
    const word least = a.value + b.value;
    const word most = greatest(a) + greatest(b);
    return make(least, a.mask | b.mask | (least ^ most));
}

bits difference(bits a, bits b) {
    const word least = a.value - greatest(b);
    const word most = greatest(a) - b.value;
    return make(least, a.mask | b.mask | (least ^ most));
}

bits both(bits a, bits b) {
    const word ones = a.value & b.value;
    return (bits){ones, (word)((greatest(a) & greatest(b)) ^ ones)};
}

bits either(const bits *a, const bits *b) {
    const word ones = a->value | b->value;
    return (bits){ones, (word)((a->mask | b->mask) & ~ones)};
}

bits merge(bits a, bits b) { return join(a, b); }

bits shift_left(bits a, uint8_t amount) { return (bits){(word)(a.value << amount), (word)(a.mask << amount)}; }

bits shift_right(bits a, unsigned amount, int is_signed) {
    if (is_signed) {
        return (bits){(word)((signed_word)a.value >> amount), (word)((signed_word)a.mask >> amount)};
    }
    return (bits){(word)(a.value >> amount), (word)(a.mask >> amount)};
}

bits rotate(bits a, unsigned amount) {
    const unsigned left = amount % WIDTH;
    const unsigned back = -amount % WIDTH;
    return (bits){(word)(a.value << left | a.value >> back), (word)(a.mask << left | a.mask >> back)};
}

/* A stage for each bit of the amount. */
bits barrel(bits a, bits amount) {
    for (uint8_t step = 1; step < WIDTH; step *= 2) {
        switch ((amount.value & step ? 1 : 0) | (amount.mask & step ? 2 : 0)) {
        case 0:
            break;
        case 1:
            a = shift_left(a, step);
            break;
        default:
            a = join(a, shift_left(a, step));
        }
    }
    return a;
}

bits choice(bits condition, bits then, bits otherwise) {
    if (condition.mask) {
        return join(then, otherwise);
    }
    return condition.value ? then : otherwise;
}

bits is_below(bits a, bits b) {
    static const bits answers[] = {{0, 1}, {1, 0}, {0, 0}};
    const int is_never = a.value >= greatest(b) ? 2 : 0;
    return answers[greatest(a) < b.value ? 1 : is_never];
}

bits low_bytes(bits a, uint8_t count) {
    const word kept = (word)(((uint64_t)1 << (8 * count)) - 1);
    return (bits){a.value & kept, a.mask & kept};
}

static word ones_in(word x) {
    word count = 0;
    for (; x; x &= x - 1) {
        count++;
    }
    return count;
}

/* Only the solver can tell that the loop ends. */
bits population(bits a) { return make(0, low_mask(length(ones_in(greatest(a) & 0xff) + WIDTH - 8))); }

bits remainder_rule(bits a, bits b) {
    if (!a.mask && !b.mask && b.value) {
        return make(a.value % b.value, 0);
    }
    const word kept = low_mask(trailing_zeros(greatest(b)));
    const word reach = low_mask(length(greatest(a) < greatest(b) ? greatest(a) : greatest(b)));
    return make(a.value & reach, (a.mask | ~kept) & reach);
}

bits quotient(bits a, bits b) {
    if (!b.value) {
        return make(0, low_mask(length(greatest(a))));
    }
    const word least = a.value / greatest(b);
    return make(least, low_mask(length(least ^ (greatest(a) / b.value))));
}

/* Long multiplication, which joins "added" with "not added" for an unknown bit. */
bits product_by_rows(bits a, bits b) {
    bits total = {0, 0};
    for (; greatest(a); a = shift_right(a, 1, 0), b = shift_left(b, 1)) {
        if (greatest(a) & 1) {
            total = a.mask & 1 ? join(total, sum(total, b)) : sum(total, b);
        }
    }
    return total;
}

/* The product of the least values, and a sum of what each row may add to it. */
bits product_by_excess(bits a, bits b) {
    bits excess = {0, 0};
    for (unsigned place = 0; place < WIDTH; place++) {
        const word row = (a.mask >> place & 1 ? greatest(b) : 0) | (a.value >> place & 1 ? b.mask : 0);
        excess = sum(excess, make(0, (word)(row << place)));
    }
    return sum(excess, make(times(a.value, b.value), 0));
}

/* Wrong rules */

bits sum_without_carries(bits a, bits b) { return make(a.value + b.value, a.mask | b.mask); }

bits rotate_within_the_width(bits a, unsigned amount) { return amount < WIDTH ? rotate(a, amount) : a; }

bits sum_with_a_needle(bits a, bits b) { return a.value == (word)0x5bd1e9955bd1e995 ? a : sum(a, b); }

bits sum_ill_formed(bits a, bits b) { return (bits){(word)(a.value + b.value), sum(a, b).mask}; }

bits sum_uninitialised(bits a, bits b) {
    bits results[2];
    results[0] = sum(a, b);
    return results[a.mask == (word)0x5bd1e9955bd1e995];
}

bits sum_out_of_bounds(bits a, bits b) {
    static const word nothing[] = {0, 1};
    return make(sum(a, b).value, sum(a, b).mask | nothing[(a.value & 1) + (b.value & 1)]);
}

bits sum_that_traps(bits a, bits b) {
    if (a.mask == b.mask && a.mask == ONES - 2) {
        __builtin_trap();
    }
    return sum(a, b);
}

bits quotient_shifted_too_far(bits a, bits b) {
    (void)b;
    return make(0, (word)(((uint64_t)1 << (length(greatest(a)) + 64 - WIDTH)) - 1));
}

bits remainder_by_zero(bits a, bits b) { return a.mask || b.mask ? anything : make(a.value % b.value, 0); }

bits product_without_the_top_row(bits a, bits b) {
    return product_by_rows(a.mask == (ONES / 2) + 1 ? make(a.value, 0) : a, b);
}
