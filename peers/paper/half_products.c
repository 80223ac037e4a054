/* The multiplication of known bits that Linux used until 5.13, as Vishwanathan, Shachnai, Narayana and Nagarakatte describe it
 * (CGO 2022). It is here to be measured. */
#include "soundbits_peer.h"

struct word {
    uint64_t least;
    uint64_t unknown;
};

/* The known bits of `sum` plus a word that has no bits but some of `bits`. */
static struct word add_some_of(struct word sum, uint64_t bits) {
    const uint64_t greatest = sum.least + sum.unknown + bits;
    const uint64_t unknown = (greatest ^ sum.least) | sum.unknown | bits;
    return (struct word){sum.least & ~unknown, unknown};
}

/* Adds one row of a long multiplication for each bit of `places`, from the lowest. */
static struct word add_rows(struct word sum, uint64_t row, uint64_t places) {
    for (; places != 0; places &= places - 1) {
        sum = add_some_of(sum, row * (places & -places));
    }
    return sum;
}

static struct soundbits_masks multiply(const void *context, const struct soundbits_operand *x, size_t count,
                                       uint32_t width) {
    const uint64_t all = UINT64_MAX >> (64 - width);
    const struct word a = {x[0].masks.ones, all & ~(x[0].masks.ones | x[0].masks.zeros)};
    const struct word b = {x[1].masks.ones, all & ~(x[1].masks.ones | x[1].masks.zeros)};
    struct word product = {a.least * b.least, 0};
    (void)context;
    (void)count;
    product = add_rows(product, a.unknown, b.least | b.unknown);
    product = add_rows(product, b.unknown, a.least);
    return (struct soundbits_masks){all & ~(product.least | product.unknown), all & product.least};
}

static const struct soundbits_rule rules[] = {{"mul", multiply, NULL, NULL}};
static const struct soundbits_peer peer = {SOUNDBITS_ABI_VERSION, "tnum-2017", "Linux 5.13's algorithm", rules, 1, NULL};

const struct soundbits_peer *soundbits_get_peer(void) { return &peer; }
