#include <stdint.h>

// A register of 16 bits. An instruction of 8 bits reads its low half, and extends its result.
struct reg { uint16_t lo, hi; };

uint16_t all_ones(int bits);
