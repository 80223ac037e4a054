/* Checks each rule on all operands if words are narrow, and on random ones if not. `rules.inc` lists the rules. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "../known.h"
#include "operations.h"

enum { WIDEST_EXHAUSTIVE = 7, RANDOM_CASES = 200000, MEMBERS_OF_A_CASE = 8 };

typedef outcome operation(uint64_t, uint64_t);

typedef struct {
  const char *name;
  operation *meaning;
  known (*unary)(known);
  known (*binary)(known, known);
} rule;

#define UNARY(op, style) known op##__##style(known);
#define BINARY(op, style) known op##__##style(known, known);
#include "rules.inc"
#undef UNARY
#undef BINARY

#define UNARY(op, style) {#op "__" #style, op##_of, op##__##style, NULL},
#define BINARY(op, style) {#op "__" #style, op##_of, NULL, op##__##style},
static const rule rules[] = {
#include "rules.inc"
};
enum { RULES = sizeof rules / sizeof *rules };

/* Whether each rule has claimed a bit of a defined result. One that never does has passed for no reason. */
static bool has_claimed[RULES];

/* The members are `ones` with any of the `free` bits. */
typedef struct {
  uint64_t ones, free;
} operand;

/* The bits that were zero in some result, and those that were one. */
typedef struct {
  uint64_t zeros, ones;
} seen;

static known as_known(operand a) { return (known){(word) ~(a.ones | a.free), (word)a.ones}; }

static void note(seen *results, outcome result) {
  if (!result.is_defined) return;
  results->zeros |= ~result.value & MASK;
  results->ones |= result.value;
}

/* A rule is run even where no result is defined, since it must not trap there. */
static void check(operation *meaning, operand a, operand b, seen results) {
  for (int at = 0; at < RULES; at++) {
    if (rules[at].meaning != meaning) continue;
    known claim = rules[at].unary ? rules[at].unary(as_known(a)) : rules[at].binary(as_known(a), as_known(b));
    has_claimed[at] |= (claim.zero & results.zeros) || (claim.one & results.ones);
    if (!(claim.zero & results.ones) && !(claim.one & results.zeros)) continue;
    printf("%s is unsound at %d bits: ones %#" PRIx64 " unknown %#" PRIx64 ", ones %#" PRIx64 " unknown %#" PRIx64 "\n",
           rules[at].name, N, a.ones, a.free, b.ones, b.free);
    exit(EXIT_FAILURE);
  }
}

/* The subset of `mask` after `subset`, and zero after the last. */
static uint64_t next_subset(uint64_t subset, uint64_t mask) { return (subset - mask) & mask; }

static bool next_operand(operand *a) {
  a->ones = next_subset(a->ones, ~a->free & MASK);
  if (!a->ones) a->free = next_subset(a->free, MASK);
  return a->ones || a->free;
}

static seen all_results(operation *meaning, operand a, operand b) {
  seen results = {0, 0};
  uint64_t x = 0, y = 0;
  do {
    do note(&results, meaning(a.ones | x, b.ones | y));
    while ((y = next_subset(y, b.free)));
  } while ((x = next_subset(x, a.free)));
  return results;
}

static void check_all(operation *meaning) {
  operand a = {0, 0}, b = {0, 0};
  do {
    do check(meaning, a, b, all_results(meaning, a, b));
    while (next_operand(&b));
  } while (next_operand(&a));
}

/* The high halves of two steps of a linear congruential generator. */
static uint64_t random_bits(void) {
  static uint64_t state = 1;
  uint64_t first = state * 6364136223846793005U + 1;
  state = first * 6364136223846793005U + 1;
  return (first & ~(uint64_t)UINT32_MAX) | state >> 32;
}

static uint64_t random_below(uint64_t limit) { return random_bits() % limit; }

/* Uniform words would meet almost no rule's condition. These have every length and either sign. */
static uint64_t random_word(void) {
  uint64_t x = (random_bits() & MASK) >> random_below(N);
  switch (random_below(6)) {
  case 0: x = random_below(3); break;
  case 1: x = random_below(N + 1); break;
  case 2: x = (uint64_t)1 << random_below(N), x += random_below(3) - 1; break;
  case 3: x <<= random_below(N); break;
  default: break;
  }
  return (random_below(4) ? x : -x) & MASK;
}

static operand random_around(uint64_t member) {
  uint64_t free = random_below(3) ? random_word() : 0;
  if (random_below(2)) free &= random_bits();
  return (operand){member & ~free, free};
}

/* Often an unsigned or a signed extreme, since bounds fail there first. */
static uint64_t random_member(operand a) {
  uint64_t choices[] = {0, MASK, MASK >> 1, ~(MASK >> 1), random_bits(), random_bits()};
  return a.ones | (a.free & choices[random_below(sizeof choices / sizeof *choices)]);
}

static void check_random(operation *meaning) {
  for (int round = 0; round < RANDOM_CASES; round++) {
    uint64_t x = random_word(), y = random_word();
    /* Exact quotients need multiples, and tests of overflow need products near the limit. */
    if (round % 4 == 0) x = x * y & MASK;
    if (round % 8 == 1 && y) x = (MASK >> random_below(2)) / y, x = (x + random_below(2)) & MASK;
    operand a = random_around(x), b = random_around(y);
    seen results = {0, 0};
    note(&results, meaning(x, y));
    for (int member = 1; member < MEMBERS_OF_A_CASE; member++) {
      x = random_member(a);
      note(&results, meaning(x, random_member(b)));
    }
    check(meaning, a, b, results);
  }
}

static void check_operation(operation *meaning) {
  bool has_rule = false;
  for (int at = 0; at < RULES; at++) has_rule |= rules[at].meaning == meaning;
  if (has_rule) (N <= WIDEST_EXHAUSTIVE ? check_all : check_random)(meaning);
}

int main(void) {
#define CHECK(name, condition, value) check_operation(name##_of);
  OPERATIONS(CHECK)
  for (int at = 0; at < RULES; at++) {
    if (has_claimed[at]) continue;
    printf("%s claims nothing at %d bits\n", rules[at].name, N);
    return EXIT_FAILURE;
  }
  printf("%d rules pass on %s operands of %d bits\n", RULES, N <= WIDEST_EXHAUSTIVE ? "all" : "random", N);
  return EXIT_SUCCESS;
}
