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
#ifndef COUNT
#define COUNT 2
#endif
#ifndef UNMASKED_AT
#define UNMASKED_AT 0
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

static const uint32_t unmasked_at = UNMASKED_AT;
static const struct soundbits_rule rules[] = {{"and", both, NULL}, {SECOND, &unmasked_at}};
static const struct soundbits_peer peer = {ABI, NAME, VERSION, rules, COUNT};

const struct soundbits_peer *soundbits_get_peer(void) { return PEER; }
