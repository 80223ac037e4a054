/* The interface by which a shared library supplies known-bits rules to soundbits. */
#ifndef SOUNDBITS_PEER_H
#define SOUNDBITS_PEER_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Changes whenever a layout or a promise in this file does. */
enum { SOUNDBITS_ABI_VERSION = 1 };

/* The bits known to be zero and to be one. A bit in both means that no value is possible. */
struct soundbits_masks {
    uint64_t zeros;
    uint64_t ones;
};

/* An operand of 1 to 64 bits. No bit is in both masks, and none is above the width. */
struct soundbits_operand {
    struct soundbits_masks masks;
    uint32_t width;
};

struct soundbits_rule {
    /* As `soundbits list` names it, without a domain or a variant: "add.nsw". */
    const char *operation;
    /* Gives the result, with no bit above the result's width in either mask. It is called from
     * many threads at once, at every width where the operation exists, and must return.
     *
     * `count` is always the operation's number of operands: a phi has two.
     * `width` is the result's width for an extension or a truncation, the number of bits kept for
     * sext-inreg, and otherwise the width of the widest operand or result. */
    struct soundbits_masks (*apply)(const void *context, const struct soundbits_operand *operands, size_t count,
                                    uint32_t width);
    /* Handed to `apply` unchanged. */
    const void *context;
};

struct soundbits_peer {
    /* SOUNDBITS_ABI_VERSION. It is the first member in every version. */
    uint32_t abi_version;
    /* The rules' variant, as in "mul@NAME": a small letter, then small letters, digits and hyphens. */
    const char *name;
    /* The version of the code behind the rules, for reports: one line of UTF-8. */
    const char *version;
    /* At least one rule, and at most one for each operation. */
    const struct soundbits_rule *rules;
    size_t rule_count;
};

/* The one symbol that a peer exports. All that it points to must last, unchanged, until exit. */
__attribute__((visibility("default"))) const struct soundbits_peer *soundbits_get_peer(void);

#ifdef __cplusplus
}
#endif

#endif
