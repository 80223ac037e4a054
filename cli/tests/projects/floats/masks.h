static unsigned without(unsigned mask, unsigned dropped) { return mask & ~dropped; }
