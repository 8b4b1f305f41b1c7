// Hashing for in-memory tables. Nothing that is printed may depend on these values.
#ifndef MLIRC_SUPPORT_HASH_H
#define MLIRC_SUPPORT_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

// Tables use the low bits. Folding in the top half of the product makes those depend on all others.
static inline uint64_t folded_product(uint64_t left, uint64_t right) {
#ifdef __SIZEOF_INT128__
  __uint128_t product = (__uint128_t)left * right;
  return (uint64_t)product ^ (uint64_t)(product >> 64);
#else
  return left * right ^ (left >> 32) * (right >> 32) ^ (left * right >> 32);
#endif
}

static inline uint64_t mc_hash_two_words(uint64_t hash, uint64_t first, uint64_t second) {
  return folded_product(hash ^ first ^ 0xC2B2AE3D27D4EB4FU, second ^ 0x9E3779B97F4A7C15U);
}

static inline uint64_t mc_hash_word(uint64_t hash, uint64_t word) {
  return folded_product(hash ^ word, 0x9E3779B97F4A7C15U);
}

static inline uint64_t mc_hash_pointer(uint64_t hash, const void *pointer) {
  return mc_hash_word(hash, (uintptr_t)pointer);
}

static inline uint64_t load_word(const void *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return word;
}

static inline uint32_t load_half_word(const void *bytes) {
  uint32_t half;
  memcpy(&half, bytes, sizeof half);
  return half;
}

// The last load overlaps the one before it, which spares a loop over the tail.
static inline uint64_t mc_hash_bytes(uint64_t hash, const void *data, size_t size) {
  const unsigned char *bytes = data;
  const unsigned char *end = bytes + size;
  hash += size;
  if (size < 4)
    return mc_hash_word(hash, size ? (bytes[0] << 16 | bytes[size / 2] << 8 | end[-1]) << 2 : 0);
  if (size < 8)
    return mc_hash_two_words(hash, load_half_word(bytes), load_half_word(end - 4));
  for (; end - bytes > 16; bytes += 16)
    hash = mc_hash_two_words(hash, load_word(bytes), load_word(bytes + 8));
  return mc_hash_two_words(hash, load_word(size < 16 ? bytes : end - 16), load_word(end - 8));
}

#endif
