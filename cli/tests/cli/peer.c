/* A peer that offers the rule for `and` as the rule for `or` too, where it is wrong. */
#include "soundbits_peer.h"

static struct soundbits_masks apply(const void *context, const struct soundbits_operand *x, size_t count,
                                    uint32_t width) {
    const uint64_t stray = width == 7 ? UINT64_C(1) << 63 : 0;
    return (struct soundbits_masks){x[0].masks.zeros | x[1].masks.zeros | stray, x[0].masks.ones & x[1].masks.ones};
}

static const struct soundbits_rule rules[] = {{"and", apply, NULL}, {"or", apply, NULL}};
static const struct soundbits_peer peer = {SOUNDBITS_ABI_VERSION, "toy", "0.3", rules, 2};

const struct soundbits_peer *soundbits_get_peer(void) { return &peer; }
