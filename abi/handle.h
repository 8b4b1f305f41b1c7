// The handle's memory and errors, and what it keeps about a type besides the public fields.
#ifndef MLIRC_ABI_HANDLE_H
#define MLIRC_ABI_HANDLE_H

#include "target.h"

enum { MAX_TYPE_DEPTH = 512 };

// A type can hold another twice, so a few lines can describe one that takes years to walk.
enum { MAX_WEIGHT = 1 << 22 };

// Keeps an offset in bits, and the sum of two, within 64 bits.
#define MAX_TYPE_SIZE (UINT64_C(1) << 58)

struct mlirc_abi {
  mlirc_allocator allocator;
  const abi_target *target; // NULL if the triple is not supported
  mlirc_triple triple;
  abi_system system;
  unsigned vector_bits;
  struct abi_chunk *chunks;
  size_t chunk_used;
  char error[640];
};

// NULL if the ABI could not be made, or its triple is not supported.
static inline const abi_target *target_of(const mlirc_abi *abi) { return abi ? abi->target : NULL; }

typedef struct type_node {
  mlirc_abi_type type;
  unsigned depth;
  uint32_t weight; // how many types a walk of this one meets; it stops growing at UINT32_MAX
  uint32_t natural_alignment;
  uint32_t required_alignment;
  unsigned leading_bits; // the padding ahead of a big-endian integer's value
} type_node;

static inline const type_node *node_of(const mlirc_abi_type *type) {
  return (const type_node *)type;
}

// Zeroed memory for `count` items that lasts as long as the handle, or NULL after a failure.
void *mc_abi_alloc(mlirc_abi *abi, size_t count, size_t size);
const char *mc_abi_copy_text(mlirc_abi *abi, mlirc_string text);

// Records why something failed, and returns NULL.
void *mc_abi_fail(mlirc_abi *abi, const char *format, ...) MLIRC_PRINTF(2);

// Fails unless C's va_arg finds an argument that a call passes so for `...`.
bool mc_abi_check_variadic(mlirc_abi *abi, const abi_call *call, size_t index);

// Sets the size and alignments of a record, and the offsets of its fields. Fails if it is too
// large.
bool mc_abi_lay_out(const mlirc_abi *abi, type_node *node, uint64_t *bit_offsets);

#endif
