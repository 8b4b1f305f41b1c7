// Checks a property under libFuzzer.
#include "mutator.h"
#include "properties.h"

#include <mlirc/bytecode.h>

#include <stdio.h>
#include <stdlib.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

// NOLINTBEGIN(misc-use-internal-linkage): libFuzzer calls these, and has no header for C

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const char *fault = check_property((mlirc_string){(const char *)data, size});
  if (fault) {
    fprintf(stderr, "finding: %s\n", fault);
    abort();
  }
  return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
  if (seed % 4 == 0 || mlirc_is_bytecode((mlirc_string){(const char *)data, size}))
    return LLVMFuzzerMutate(data, size, capacity);
  return mutate((char *)data, size, capacity, (mlirc_string){(const char *)data, size}, seed);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *donor,
                                 size_t donor_size, uint8_t *out, size_t capacity, unsigned seed) {
  size = size < capacity ? size : capacity;
  memcpy(out, data, size);
  return mutate((char *)out, size, capacity, (mlirc_string){(const char *)donor, donor_size}, seed);
}

// NOLINTEND(misc-use-internal-linkage)
