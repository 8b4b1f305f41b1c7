// Powers of two, and numbers of a given width.
#ifndef MLIRC_SUPPORT_BITS_H
#define MLIRC_SUPPORT_BITS_H

#include <stdbool.h>
#include <stdint.h>

static inline bool is_power_of_two(uint64_t value) { return value && !(value & (value - 1)); }

// `alignment` is a power of two.
static inline uint64_t align_up(uint64_t value, uint64_t alignment) {
  return (value + alignment - 1) & ~(alignment - 1);
}

// As a signed or as an unsigned number. `bits` is at least 1.
static inline bool fits_either_sign(int64_t value, unsigned bits) {
  return bits >= 64 || (value < 0 ? ~value >> (bits - 1) : value >> bits) == 0;
}

#endif
