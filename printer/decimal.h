// Writes numbers in decimal. A line of output has about three, so this is worth some trouble.
#ifndef MLIRC_PRINTER_DECIMAL_H
#define MLIRC_PRINTER_DECIMAL_H

#include <stdint.h>

enum { MOST_DIGITS_WRITTEN = 20, EIGHT_DIGITS_END = 100000000 };

// A digit in each byte, with the first in the lowest. Each step divides all the lanes at once, by
// multiplying with a reciprocal: halves of four digits, then pairs, then single ones.
static inline uint64_t eight_digits(uint32_t number) {
  uint64_t halves = number / 10000 | (uint64_t)(number % 10000) << 32;
  uint64_t hundreds = (halves * 10486 >> 20) & 0x0000007F0000007FU;
  uint64_t pairs = hundreds | (halves - hundreds * 100) << 16;
  uint64_t tens = (pairs * 103 >> 10) & 0x000F000F000F000FU;
  return tens | (pairs - tens * 10) << 8;
}

// Stores eight bytes, whatever is skipped.
static inline char *write_digits(char *out, uint64_t digits, unsigned skipped) {
  uint64_t text = (digits | 0x3030303030303030U) >> 8 * skipped;
#pragma GCC unroll 8
  for (unsigned i = 0; i < 8; i++)
    out[i] = (char)(text >> 8 * i);
  return out + 8 - skipped;
}

char *mc_write_long_decimal(char *out, uint64_t number);

// Returns the end of the number. There must be room for MOST_DIGITS_WRITTEN.
static inline char *write_decimal(char *out, uint64_t number) {
  if (number >= EIGHT_DIGITS_END)
    return mc_write_long_decimal(out, number);
  uint64_t digits = eight_digits((uint32_t)number);
  return write_digits(out, digits, (unsigned)__builtin_ctzll(digits | (uint64_t)1 << 56) / 8);
}

#endif
