// Hashing for in-memory tables. Nothing that is printed may depend on these values.
#ifndef MLIRC_SUPPORT_HASH_H
#define MLIRC_SUPPORT_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

static inline uint64_t mc_hash_word(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
  return hash ^ (hash >> 32);
}

static inline uint64_t mc_hash_pointer(uint64_t hash, const void *pointer) {
  return mc_hash_word(hash, (uintptr_t)pointer);
}

static inline uint64_t mc_hash_bytes(uint64_t hash, const void *data, size_t size) {
  const unsigned char *bytes = data;
  uint64_t word = 0;
  hash += size;
  if (size < sizeof word) {
    for (size_t i = 0; i < size; i++)
      word = word << 8 | bytes[i];
    return mc_hash_word(hash, word);
  }
  // The last word overlaps the one before it, which spares a loop over the tail.
  const unsigned char *last = bytes + size - sizeof word;
  for (; bytes < last; bytes += sizeof word) {
    memcpy(&word, bytes, sizeof word);
    hash = mc_hash_word(hash, word);
  }
  memcpy(&word, last, sizeof word);
  return mc_hash_word(hash, word);
}

#endif
