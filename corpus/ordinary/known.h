/* Known bits as zeros and ones, for the rules beside this file. Words have 64 bits, or N with -DN=4. */
#include <stdbool.h>

#ifndef N
#define N 64
#endif

typedef unsigned _BitInt(N) word;
typedef _BitInt(N) signed_word;
typedef unsigned _BitInt(2 * N) double_word;

typedef struct {
  word zero, one;
} known;

static const word all = (word)-1;
static const known unknown = {0, 0};

static inline word min_of(known a) { return a.one; }
static inline word max_of(known a) { return ~a.zero; }
static inline bool is_constant(known a) { return (word)(a.zero | a.one) == all; }
static inline bool is_negative(known a) { return (signed_word)a.one < 0; }
static inline bool is_non_negative(known a) { return (signed_word)a.zero < 0; }
static inline bool is_power(word x) { return x && !(x & (word)(x - (word)1)); }
static inline int clz(word x) { return __builtin_clzg(x, N); }
static inline int ctz(word x) { return __builtin_ctzg(x, N); }
static inline int length(word x) { return N - clz(x); }
static inline int smaller(int a, int b) { return b < a ? b : a; }

/* The lowest `count` bits. */
static inline word below(int count) { return count <= 0 ? (word)0 : count < N ? (word) ~(all << count) : all; }
static inline known constant(word x) { return (known){~x, x}; }
static inline known at_most_bits(int count) { return (known){~below(count), 0}; }
static inline known both(known a, known b) { return (known){a.zero | b.zero, a.one | b.one}; }
static inline known either(known a, known b) { return (known){a.zero & b.zero, a.one & b.one}; }
static inline known only(known a, word mask) { return (known){a.zero & mask, a.one & mask}; }
static inline known spanning(word low, word high) { return only(constant(low), ~below(length(low ^ high))); }
static inline known shifted_left(known a, int by) { return (known){(word)(a.zero << by) | below(by), a.one << by}; }
static inline known shifted_right(known a, int by) { return (known){~(word)(max_of(a) >> by), a.one >> by}; }
static inline word magnitude_max(known a) { return is_negative(a) ? (word)-min_of(a) : max_of(a); }
static inline word high_half(word x, word y) { return (word)((double_word)x * y >> N); }
