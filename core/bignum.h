// Unsigned integers of any size, with just the arithmetic that converting between bases takes.
// The caller provides the limbs, and enough of them for each result.
#ifndef MLIRC_CORE_BIGNUM_H
#define MLIRC_CORE_BIGNUM_H

#include <mlirc/base.h>

typedef struct bignum {
  uint32_t *limbs; // the least significant first
  size_t count;    // the last is not zero
} bignum;

// Between limbs and `count` words, the least significant first. The words are the low bits.
void mc_bignum_from_words(bignum *number, const uint64_t *words, size_t count);
void mc_bignum_to_words(const bignum *number, uint64_t *words, size_t count);

// Appends digits, as if they were written after the number. Quadratic.
void mc_bignum_append_decimal(bignum *number, mlirc_string digits);

// Writes the digits so that they stop at `end`, and returns their start. Leaves zero. Quadratic.
char *mc_bignum_take_decimal(bignum *number, char *end);

size_t mc_bignum_bit_length(const bignum *number);

void mc_bignum_multiply_add(bignum *number, uint32_t factor, uint32_t addend);
void mc_bignum_multiply_by_power_of_5(bignum *number, size_t power);
void mc_bignum_shift_left(bignum *number, size_t bits);

// Each rounds down, and returns whether that lost anything.
bool mc_bignum_divide_by_power_of_5(bignum *number, size_t power);
bool mc_bignum_shift_right(bignum *number, size_t bits);

#endif
