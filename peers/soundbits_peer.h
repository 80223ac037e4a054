/* The interface by which a shared library supplies rules to soundbits. */
#ifndef SOUNDBITS_PEER_H
#define SOUNDBITS_PEER_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Changes whenever a layout or a promise in this file does. Peers that were built for an earlier one still load. */
enum { SOUNDBITS_ABI_VERSION = 2 };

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

enum { SOUNDBITS_MAX_WORDS = 12 };

/* An operand of any domain, as that domain's words. No word has a bit above its own width. A range
 * is its first member, its last member, and one bit that is clear if it is empty. */
struct soundbits_element {
    uint64_t words[SOUNDBITS_MAX_WORDS];
    uint32_t width;
};

/* A word of up to 128 bits. */
struct soundbits_wide_word {
    uint64_t low;
    uint64_t high;
};

/* Like soundbits_element. Known bits are their zeros and then their ones. */
struct soundbits_wide_element {
    struct soundbits_wide_word words[SOUNDBITS_MAX_WORDS];
    uint32_t width;
};

struct soundbits_rule {
    /* As `soundbits list` names it, without a variant: "range/add.nsw". With no domain, as in
     * "add.nsw", it is a rule on known bits. */
    const char *operation;
    /* Gives the result, with no bit above the result's width in either mask. It is called from
     * many threads at once, at every width up to 64 where the operation exists, and must return.
     *
     * `count` is always the operation's number of operands: a phi has two.
     * `width` is the result's width for an extension or a truncation, the number of bits kept for
     * sext-inreg, and otherwise the width of the widest operand or result. */
    struct soundbits_masks (*apply)(const void *context, const struct soundbits_operand *operands, size_t count,
                                    uint32_t width);
    /* Handed to the function unchanged. */
    const void *context;
    /* Stands in for `apply`, which must then be null, and suits any domain. It sets the result's
     * words in `result`, which starts as SOUNDBITS_MAX_WORDS zeros. An operand may be empty. */
    void (*apply_words)(const void *context, const struct soundbits_element *operands, size_t count, uint32_t width,
                        uint64_t *result);
};

struct soundbits_peer {
    /* SOUNDBITS_ABI_VERSION. It is the first member in every version. */
    uint32_t abi_version;
    /* The rules' variant, as in "mul@NAME": a small letter, then small letters, digits and hyphens. */
    const char *name;
    /* The version of the code behind the rules, for reports: one line of UTF-8. */
    const char *version;
    /* At least one rule, and at most one for each operation in each domain. */
    const struct soundbits_rule *rules;
    size_t rule_count;
    /* Stands in for the function of `rule` where an operand or the result has 65 to 128 bits, and is
     * otherwise like `apply_words`. If it is null, the rules end at 64 bits. Since version 2. */
    void (*apply_wide)(const struct soundbits_rule *rule, const struct soundbits_wide_element *operands, size_t count,
                       uint32_t width, struct soundbits_wide_word *result);
};

/* The one symbol that a peer exports. All that it points to must last, unchanged, until exit. */
__attribute__((visibility("default"))) const struct soundbits_peer *soundbits_get_peer(void);

#ifdef __cplusplus
}
#endif

#endif
