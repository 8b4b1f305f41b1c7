// Powers of two.
#ifndef MLIRC_SUPPORT_BITS_H
#define MLIRC_SUPPORT_BITS_H

#include <stdbool.h>
#include <stdint.h>

static inline bool is_power_of_two(uint64_t value) { return value && !(value & (value - 1)); }

// `alignment` is a power of two.
static inline uint64_t align_up(uint64_t value, uint64_t alignment) {
  return (value + alignment - 1) & ~(alignment - 1);
}

#endif
