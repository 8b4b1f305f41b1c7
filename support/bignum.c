#include "bignum.h"

enum {
  LIMB_BITS = 32,
  LIMB_DIGITS = 9, // the most that always fit in a limb
  LIMB_POWER_OF_10 = 1000000000,
  LIMB_FIVES = 13, // likewise, for factors of 5
};

static void trim(bignum *number) {
  while (number->count && !number->limbs[number->count - 1])
    number->count--;
}

void mc_bignum_from_words(bignum *number, const uint64_t *words, size_t count) {
  for (size_t i = 0; i < 2 * count; i++)
    number->limbs[i] = (uint32_t)(words[i / 2] >> i % 2 * LIMB_BITS);
  number->count = 2 * count;
  trim(number);
}

void mc_bignum_to_words(const bignum *number, uint64_t *words, size_t count) {
  memset(words, 0, count * sizeof *words);
  for (size_t i = 0; i < number->count && i < 2 * count; i++)
    words[i / 2] |= (uint64_t)number->limbs[i] << i % 2 * LIMB_BITS;
}

size_t mc_bignum_bit_length(const bignum *number) {
  if (!number->count)
    return 0;
  size_t length = (number->count - 1) * LIMB_BITS + 1;
  uint32_t top = number->limbs[number->count - 1];
  for (unsigned step = LIMB_BITS / 2; step; step /= 2) {
    if (top >> step) {
      top >>= step;
      length += step;
    }
  }
  return length;
}

void mc_bignum_multiply_add(bignum *number, uint32_t factor, uint32_t addend) {
  uint64_t carry = addend;
  for (size_t i = 0; i < number->count; i++) {
    carry += (uint64_t)number->limbs[i] * factor;
    number->limbs[i] = (uint32_t)carry;
    carry >>= LIMB_BITS;
  }
  if (carry)
    number->limbs[number->count++] = (uint32_t)carry;
}

// Returns the remainder.
static inline uint32_t divide(bignum *number, uint32_t divisor) {
  uint64_t rest = 0;
  for (size_t i = number->count; i--;) {
    rest = rest << LIMB_BITS | number->limbs[i];
    number->limbs[i] = (uint32_t)(rest / divisor);
    rest %= divisor;
  }
  trim(number);
  return (uint32_t)rest;
}

void mc_bignum_append_decimal(bignum *number, mlirc_string digits) {
  for (size_t i = 0; i < digits.size;) {
    uint32_t factor = 1;
    uint32_t chunk = 0;
    for (; i < digits.size && factor < LIMB_POWER_OF_10; i++) {
      factor *= 10;
      chunk = chunk * 10 + (uint32_t)(digits.data[i] - '0');
    }
    mc_bignum_multiply_add(number, factor, chunk);
  }
}

char *mc_bignum_take_decimal(bignum *number, char *end) {
  do {
    uint32_t chunk = divide(number, LIMB_POWER_OF_10);
    for (int i = 0; i < LIMB_DIGITS && (!i || chunk || number->count); i++) {
      *--end = (char)('0' + chunk % 10);
      chunk /= 10;
    }
  } while (number->count);
  return end;
}

// As many of `power` fives as fit in a limb. Takes them off `power`.
static uint32_t take_fives(size_t *power) {
  uint32_t product = 1;
  for (int i = 0; i < LIMB_FIVES && *power; i++, --*power)
    product *= 5;
  return product;
}

void mc_bignum_multiply_by_power_of_5(bignum *number, size_t power) {
  while (power)
    mc_bignum_multiply_add(number, take_fives(&power), 0);
}

bool mc_bignum_divide_by_power_of_5(bignum *number, size_t power) {
  bool is_inexact = false;
  while (power)
    is_inexact |= divide(number, take_fives(&power)) != 0;
  return is_inexact;
}

void mc_bignum_shift_left(bignum *number, size_t bits) {
  if (!number->count)
    return;
  size_t whole = bits / LIMB_BITS;
  mc_bignum_multiply_add(number, UINT32_C(1) << bits % LIMB_BITS, 0);
  memmove(number->limbs + whole, number->limbs, number->count * sizeof *number->limbs);
  memset(number->limbs, 0, whole * sizeof *number->limbs);
  number->count += whole;
}

bool mc_bignum_shift_right(bignum *number, size_t bits) {
  size_t whole = bits / LIMB_BITS < number->count ? bits / LIMB_BITS : number->count;
  bool is_inexact = false;
  for (size_t i = 0; i < whole; i++)
    is_inexact |= number->limbs[i] != 0;
  number->count -= whole;
  memmove(number->limbs, number->limbs + whole, number->count * sizeof *number->limbs);
  return divide(number, UINT32_C(1) << bits % LIMB_BITS) || is_inexact;
}

int mc_bignum_compare(const bignum *left, const bignum *right) {
  if (left->count != right->count)
    return left->count < right->count ? -1 : 1;
  for (size_t i = left->count; i--;)
    if (left->limbs[i] != right->limbs[i])
      return left->limbs[i] < right->limbs[i] ? -1 : 1;
  return 0;
}

// Adds `term * factor` to as many limbs as the term has. Returns the carry.
static uint32_t add_multiple(uint32_t *limbs, const bignum *term, uint32_t factor) {
  uint64_t carry = 0;
  for (size_t i = 0; i < term->count; i++) {
    carry += (uint64_t)term->limbs[i] * factor + limbs[i];
    limbs[i] = (uint32_t)carry;
    carry >>= LIMB_BITS;
  }
  return (uint32_t)carry;
}

// Likewise. Returns the borrow.
static uint32_t subtract_multiple(uint32_t *limbs, const bignum *term, uint32_t factor) {
  uint32_t borrow = 0;
  for (size_t i = 0; i < term->count; i++) {
    uint64_t part = (uint64_t)term->limbs[i] * factor + borrow;
    borrow = (uint32_t)(part >> LIMB_BITS) + (limbs[i] < (uint32_t)part);
    limbs[i] -= (uint32_t)part;
  }
  return borrow;
}

void mc_bignum_add(bignum *number, const bignum *term) {
  while (number->count < term->count)
    number->limbs[number->count++] = 0;
  bool carry = add_multiple(number->limbs, term, 1);
  for (size_t i = term->count; carry && i < number->count; i++)
    carry = !++number->limbs[i];
  if (carry)
    number->limbs[number->count++] = 1;
}

void mc_bignum_subtract(bignum *number, const bignum *term) {
  bool borrow = subtract_multiple(number->limbs, term, 1);
  for (size_t i = term->count; borrow; i++)
    borrow = !number->limbs[i]--;
  trim(number);
}

void mc_bignum_multiply(bignum *product, const bignum *left, const bignum *right) {
  memset(product->limbs, 0, left->count * sizeof *product->limbs);
  for (size_t i = 0; i < right->count; i++)
    product->limbs[left->count + i] = add_multiple(product->limbs + i, left, right->limbs[i]);
  product->count = left->count + right->count;
  trim(product);
}

// Long division. Once the divisor's top bit is set, a limb of the quotient that is guessed from the
// top limbs alone is too great by at most 2.
void mc_bignum_divide(bignum *quotient, bignum *number, bignum *divisor) {
  size_t size = divisor->count;
  quotient->count = 0;
  if (number->count < size)
    return;
  size_t shift = size * LIMB_BITS - mc_bignum_bit_length(divisor);
  mc_bignum_shift_left(divisor, shift);
  mc_bignum_shift_left(number, shift);
  number->limbs[number->count] = 0;
  quotient->count = number->count - size + 1;
  for (size_t i = quotient->count; i--;) {
    uint32_t *rest = number->limbs + i;
    uint64_t ratio =
        ((uint64_t)rest[size] << LIMB_BITS | rest[size - 1]) / divisor->limbs[size - 1];
    uint32_t guess = ratio < UINT32_MAX ? (uint32_t)ratio : UINT32_MAX;
    int64_t top = (int64_t)rest[size] - subtract_multiple(rest, divisor, guess);
    for (; top < 0; guess--)
      top += add_multiple(rest, divisor, 1);
    rest[size] = 0;
    quotient->limbs[i] = guess;
  }
  trim(quotient);
  trim(number);
  mc_bignum_shift_right(number, shift);
}

// One bit at a time. While the bit at `at / 2` is tried, `root` holds twice the root so far, times
// that bit. With bit `at` set as well, it is what the square would grow by.
void mc_bignum_square_root(bignum *root, bignum *number) {
  root->count = 0;
  for (size_t pair = (mc_bignum_bit_length(number) + 1) / 2; pair--;) {
    size_t at = 2 * pair;
    uint32_t *limb = &root->limbs[at / LIMB_BITS];
    uint32_t bit = UINT32_C(1) << at % LIMB_BITS;
    while (root->count <= at / LIMB_BITS)
      root->limbs[root->count++] = 0;
    *limb |= bit;
    bool fits = mc_bignum_compare(root, number) <= 0;
    if (fits)
      mc_bignum_subtract(number, root);
    *limb ^= fits ? 3 * bit : bit;
    mc_bignum_shift_right(root, 1);
  }
}
