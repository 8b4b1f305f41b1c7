// Two's-complement integers of a fixed width: words_for_width words, the least significant first,
// with zeros above the width. Nothing here allocates, and a result never overlaps an operand.
#ifndef MLIRC_SUPPORT_INTEGERS_H
#define MLIRC_SUPPORT_INTEGERS_H

#include <mlirc/arithmetic.h>

typedef struct fixed_int {
  const uint64_t *words;
  unsigned width;
} fixed_int;

// Even an i0 has a word.
static inline size_t words_for_width(unsigned width) { return width ? (width + 63) / 64 : 1; }

// A word whose `count` low bits are set, or all of them from 64 up.
static inline uint64_t ones(unsigned count) {
  return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

static inline bool has_sign_bit(const uint64_t *words, unsigned width) {
  return width && words[(width - 1) / 64] >> (width - 1) % 64 & 1;
}

static inline void clear_above_width(uint64_t *words, unsigned width) {
  size_t last = words_for_width(width) - 1;
  words[last] &= ones(width - (unsigned)last * 64);
}

// Replaces an integer of this width with its two's complement.
void mc_negate_words(uint64_t *words, unsigned width);

// Writes the absolute value, which is unsigned. Returns whether the integer was negative.
bool mc_integer_magnitude(fixed_int value, bool is_signed, uint64_t *result);

// The narrowest width that holds the value. For zero that is 0.
unsigned mc_integer_bits_needed(fixed_int value, bool is_signed);

unsigned mc_integer_trailing_zeros(fixed_int value);

// `width` bits of the value, from bit `start` up. It has zeros below it, and its extension above.
void mc_integer_extract(fixed_int value, bool is_signed, int64_t start, unsigned width,
                        uint64_t *result);

// The words of `work` that mc_integer_binary needs.
static inline size_t work_for_width(unsigned width) { return 9 * words_for_width(width) + 2; }

// These do what <mlirc/arithmetic.h> says. An `unsigned` result is the status.
unsigned mc_integer_binary(mlirc_integer_binary_op op, fixed_int left, fixed_int right,
                           uint64_t *result, uint64_t *work);
unsigned mc_integer_unary(mlirc_integer_unary_op op, fixed_int value, uint64_t *result);
unsigned mc_integer_resize(fixed_int value, bool is_signed, unsigned width, uint64_t *result);
bool mc_integer_compare(mlirc_integer_predicate predicate, fixed_int left, fixed_int right);
bool mc_integer_is(mlirc_integer_test test, fixed_int value);

#endif
