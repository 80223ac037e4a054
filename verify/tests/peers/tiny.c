/* A peer with two rules. Each macro that the tests define breaks one thing. */
#include "soundbits_peer.h"

#ifndef ABI
#define ABI SOUNDBITS_ABI_VERSION
#endif
#ifndef NAME
#define NAME "tiny"
#endif
#ifndef VERSION
#define VERSION "tiny 1.0"
#endif
#ifndef SECOND
#define SECOND "zext", extend
#endif
#ifndef ON_WORDS
#define ON_WORDS NULL
#endif
#ifndef EXCESS
#define EXCESS 0
#endif
#ifndef COUNT
#define COUNT 2
#endif
#ifndef UNMASKED_AT
#define UNMASKED_AT 0
#endif
#ifndef ON_WIDE
#define ON_WIDE NULL
#endif
#ifndef PEER
#define PEER (&peer)
#endif

static struct soundbits_masks both(const void *context, const struct soundbits_operand *x, size_t count,
                                   uint32_t width) {
    struct soundbits_masks result = x[0].masks;
    (void)context;
    (void)width;
    for (size_t index = 1; index < count; index++) {
        result.zeros |= x[index].masks.zeros;
        result.ones &= x[index].masks.ones;
    }
    return result;
}

static struct soundbits_masks extend(const void *context, const struct soundbits_operand *x, size_t count,
                                     uint32_t width) {
    const uint64_t mask = width == *(const uint32_t *)context ? UINT64_MAX : UINT64_MAX >> (64 - width);
    (void)count;
    return (struct soundbits_masks){(x->masks.zeros | UINT64_MAX << x->width) & mask, x->masks.ones};
}

/* The range of a zero extension. Only some of the tests use it. */
__attribute__((unused)) static void extend_range(const void *context, const struct soundbits_element *x, size_t count,
                                                 uint32_t width, uint64_t *result) {
    const int wraps = x->words[1] < x->words[0];
    (void)context;
    (void)count;
    (void)width;
    result[0] = wraps ? 0 : x->words[0];
    result[1] = wraps ? UINT64_MAX >> (64 - x->width) : x->words[1];
    result[2] = x->words[2] + EXCESS;
}

/* Both rules keep the first operand's zeros. */
__attribute__((unused)) static void keep_zeros(const struct soundbits_rule *rule, const struct soundbits_wide_element *x,
                                               size_t count, uint32_t width, struct soundbits_wide_word *result) {
    (void)count;
    (void)width;
    result[0].low = x->words[0].low;
    result[0].high = rule->apply == both ? x->words[0].high + EXCESS : 0;
}

static const uint32_t unmasked_at = UNMASKED_AT;
static const struct soundbits_rule rules[] = {{"and", both, NULL, NULL}, {SECOND, &unmasked_at, ON_WORDS}};
static const struct soundbits_peer peer = {ABI, NAME, VERSION, rules, COUNT, ON_WIDE};

const struct soundbits_peer *soundbits_get_peer(void) { return PEER; }
