#include <stdbool.h>
#include <stdint.h>

struct span { uint8_t lo, hi; };

static inline uint8_t least(uint8_t a, uint8_t b) { return a < b ? a : b; }
static inline uint8_t greatest(uint8_t a, uint8_t b) { return a > b ? a : b; }
