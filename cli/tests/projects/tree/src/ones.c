#include "reg.h"

uint16_t all_ones(int bits) { return (1u << bits) - 1; }
