// Unsigned integers of any size. The caller provides the limbs, and enough of them for each result.
#ifndef MLIRC_SUPPORT_BIGNUM_H
#define MLIRC_SUPPORT_BIGNUM_H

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

// As memcmp.
int mc_bignum_compare(const bignum *left, const bignum *right);

void mc_bignum_add(bignum *number, const bignum *term);
void mc_bignum_subtract(bignum *number, const bignum *term); // which is no greater

// Quadratic.
void mc_bignum_multiply(bignum *product, const bignum *left, const bignum *right);

// Each leaves the remainder in `number`, and is quadratic. A dividend needs two spare limbs, and
// its divisor is used up. A root needs as many limbs as its number.
void mc_bignum_divide(bignum *quotient, bignum *number, bignum *divisor);
void mc_bignum_square_root(bignum *root, bignum *number);

void mc_bignum_multiply_add(bignum *number, uint32_t factor, uint32_t addend);
void mc_bignum_multiply_by_power_of_5(bignum *number, size_t power);
void mc_bignum_shift_left(bignum *number, size_t bits);

// Each rounds down, and returns whether that lost anything.
bool mc_bignum_divide_by_power_of_5(bignum *number, size_t power);
bool mc_bignum_shift_right(bignum *number, size_t bits);

#endif
