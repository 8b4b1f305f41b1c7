// Emits the plain ops that all the lowerings share.
//
// All of this assumes a protected call.
#ifndef MLIRC_C_ABI_EMIT_H
#define MLIRC_C_ABI_EMIT_H

#include "c_types.h"
#include "vec.h"

typedef struct coercer {
  mlirc_context *ctx;
  c_types *types;
  mlirc_builder *builder;       // its user says where the ops go
  mlirc_builder *entry_builder; // for the temporaries
  mlirc_value *one;             // at the top of the entry block that the latest temporary is in
  mlirc_op *last_temporary;
  // From an address that only the lowering knows to the start of its temporary or argument.
  pointer_map private_memory;
  op_vec large_moves; // the loads and stores of large aggregates, for mc_copy_large_values
} coercer;

typedef struct place {
  mlirc_value *base;
  uint64_t alignment; // of the base
  uint64_t offset;
} place;

static inline place place_after(place at, uint64_t offset) {
  at.offset += offset;
  return at;
}

static inline uint64_t alignment_at(place at) {
  uint64_t bits = at.alignment | at.offset;
  return bits & (~bits + 1);
}

static inline uint64_t llvm_size(coercer *coercer, mlirc_type *type) {
  return mc_llvm_layout(coercer->types, type)->size;
}

bool mc_is_large(coercer *coercer, mlirc_type *type);

// What follows goes ahead of the op, and has its location.
void mc_build_before(coercer *coercer, mlirc_op *op);

// Emits an op that has no result, and this operand unless that is NULL.
void mc_emit_statement(coercer *coercer, const char *name, mlirc_value *operand);

// Truncates or extends an integer, unless it has the type already.
mlirc_value *mc_resize(coercer *coercer, mlirc_value *from, mlirc_type *type, bool is_signed);

// An integer as wide as a pointer.
mlirc_value *mc_size_constant(coercer *coercer, uint64_t size);

// Memory in the entry block of the builder's region.
place mc_new_temporary(coercer *coercer, mlirc_type *type, uint64_t alignment);

mlirc_value *mc_address_of(coercer *coercer, place at);
mlirc_value *mc_load(coercer *coercer, mlirc_type *type, place at);
void mc_store(coercer *coercer, mlirc_value *value, place at);
void mc_copy(coercer *coercer, place to, place from, uint64_t size);
void mc_clear(coercer *coercer, place to, uint64_t size);

#endif
