// Writes numbers in decimal. A line of output has about three, so this is worth some trouble.
#ifndef MLIRC_PRINTER_DECIMAL_H
#define MLIRC_PRINTER_DECIMAL_H

#include "hints.h"

#include <stdint.h>
#include <string.h>

enum { DECIMAL_ROOM = 24, GROUP_DIGITS = 3, GROUP_BASE = 1000 };

// "000" up to "999", and one more to read past.
extern const char mc_digit_groups[GROUP_BASE + 1][GROUP_DIGITS + 1];

static inline char *write_group(char *out, size_t group, size_t skipped) {
  memcpy(out, (const char *)mc_digit_groups + group * sizeof *mc_digit_groups + skipped,
         sizeof *mc_digit_groups);
  return out + GROUP_DIGITS - skipped;
}

static inline char *write_leading_group(char *out, size_t group) {
  return write_group(out, group, (size_t)(group < 10) + (group < 100));
}

char *mc_write_long_decimal(char *out, uint64_t number);

// Writes into DECIMAL_ROOM, and returns the end of the number.
MC_ALWAYS_INLINE char *write_decimal(char *out, uint64_t number) {
  if (number < GROUP_BASE)
    return write_leading_group(out, (size_t)number);
  if (number >= (uint64_t)GROUP_BASE * GROUP_BASE)
    return mc_write_long_decimal(out, number);
  uint32_t small = (uint32_t)number;
  return write_group(write_leading_group(out, small / GROUP_BASE), small % GROUP_BASE, 0);
}

#endif
