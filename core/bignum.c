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
