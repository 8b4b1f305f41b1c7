// What the patterns that lower the memref dialect share: arithmetic on extents, and descriptors.
//
// What a memref's type states is never read from its descriptor, though it is always written there
// for C callers.
//
// Everything here assumes a protected call, and gives NULL after an error.
#ifndef MLIRC_CONVERSIONS_MEMREF_TO_LLVM_LOWERING_H
#define MLIRC_CONVERSIONS_MEMREF_TO_LLVM_LOWERING_H

#include "vec.h"

#include <mlirc/llvm_builder.h>
#include <mlirc/llvm_enums.h>
#include <mlirc/memref.h>
#include <mlirc/text.h>
#include <mlirc/to_llvm.h>

typedef struct allocator_choice {
  bool is_aligned; // `aligned_alloc` in place of `malloc`
  bool is_generic; // the user's `_mlir_memref_to_llvm_*` in place of the C library
} allocator_choice;

// The lowering of one op.
typedef struct lowering {
  mlirc_context *ctx;
  mlirc_rewriter *rewriter;
  mlirc_builder *builder;
  mlirc_op *op;
  mlirc_type *index; // the integer type that stands for it
  const allocator_choice *allocator;
} lowering;

// Each lowers the op of its name, or several like it.
typedef mlirc_rewrite_result lower_fn(lowering *self);
lower_fn mc_memref_lower_alloc, mc_memref_lower_alloca, mc_memref_lower_dealloc,
    mc_memref_lower_global, mc_memref_lower_get_global, mc_memref_lower_load, mc_memref_lower_store,
    mc_memref_lower_atomic, mc_memref_lower_copy, mc_memref_lower_dim, mc_memref_lower_rank,
    mc_memref_lower_aligned_pointer, mc_memref_lower_metadata, mc_memref_lower_assumption,
    mc_memref_lower_cast, mc_memref_lower_subview, mc_memref_lower_reinterpret_cast;

static inline mlirc_rewrite_result replace_by(lowering *self, mlirc_value *value) {
  return value ? mlirc_rewriter_replace(self->rewriter, self->op, &value, 1) : MLIRC_REWRITE_FAILED;
}

static inline mlirc_rewrite_result erase_if(lowering *self, bool is_lowered) {
  return is_lowered ? mlirc_rewriter_erase(self->rewriter, self->op) : MLIRC_REWRITE_FAILED;
}

static inline mlirc_value *converted_operand(lowering *self, size_t index) {
  return mlirc_converted_operand(self->rewriter, self->op, index);
}

// --- Extents ---

typedef mlirc_memref_extent extent;
typedef VEC(extent) extent_vec;

static inline extent extent_of(mlirc_value *value) { return (extent){MLIRC_DYNAMIC_SIZE, value}; }
static inline bool is_dynamic(extent number) { return number.constant == MLIRC_DYNAMIC_SIZE; }

// These report a constant that an index can't hold.
bool mc_memref_fits_index(lowering *self, int64_t number);
mlirc_value *mc_extent_value(lowering *self, extent number);

// These fold constants.
extent mc_extent_sum(lowering *self, extent left, extent right);
extent mc_extent_product(lowering *self, extent left, extent right);

// --- Descriptors ---

// A memref's type, and the value that stands for it.
typedef struct descriptor {
  mlirc_type *type;
  mlirc_attr *layout; // its strides, or NULL if it is unranked
  mlirc_value *value;
} descriptor;

descriptor mc_descriptor_operand(lowering *self, size_t index);

// The converted type of a memref's elements.
mlirc_type *mc_memref_element_type(lowering *self, mlirc_type *memref);

// These read ranked and unranked memrefs alike. `field` is one of the first three.
mlirc_value *mc_descriptor_field(lowering *self, descriptor memref, int field);
extent mc_descriptor_rank(lowering *self, descriptor memref);
extent mc_descriptor_offset(lowering *self, descriptor memref);

extent mc_descriptor_size(lowering *self, descriptor memref, size_t dimension);
extent mc_descriptor_stride(lowering *self, descriptor memref, size_t dimension);

// The address of the element that is `position` elements behind the aligned pointer.
mlirc_value *mc_descriptor_element(lowering *self, descriptor memref, extent position);

// The address of the sizes, which the strides follow. A ranked descriptor is stored for this in a
// slot that serves until the op runs again.
mlirc_value *mc_descriptor_sizes_address(lowering *self, descriptor memref);

// The parts of a new descriptor. The lists have an extent for each dimension.
typedef struct descriptor_parts {
  mlirc_value *allocated;
  mlirc_value *aligned;
  extent offset;
  extent_vec sizes;
  extent_vec strides;
} descriptor_parts;

// Frees the lists.
mlirc_value *mc_descriptor_build(lowering *self, mlirc_type *memref, descriptor_parts *parts);

// --- Memory and helpers ---

// Fills in the offset, sizes and strides of the buffer that the op makes, or reports that it can't.
bool mc_memref_read_shape(lowering *self, descriptor_parts *parts);

// What the op states, or what its elements need if that is more.
uint64_t mc_memref_needed_alignment(const mlirc_op *op, mlirc_type *memref);

// Whether a type promises that its elements lie one after another, in row-major order.
bool mc_memref_is_contiguous(mlirc_type *memref);

// The bytes that `count` values of an LLVM type take, as an integer of type `result`.
mlirc_value *mc_memref_bytes_of(lowering *self, mlirc_type *type, mlirc_value *count,
                                mlirc_type *result);

// A slot at the start of the function, so that the stack doesn't grow when the op is in a loop.
mlirc_value *mc_memref_frame_slot(lowering *self, mlirc_type *type);

// A function that the lowering adds to the module, for a job that needs a loop. An op can't be
// lowered to a loop in place, since its region may allow only one block.
typedef struct helper {
  const char *name; // differs for each type and body
  mlirc_type *result;
  // The builder is in the function's entry block.
  bool (*build_body)(lowering *self, mlirc_op *function);
} helper;

enum { HELPER_NAME_SIZE = 64 };

mlirc_op *mc_memref_call_helper(lowering *self, helper callee, mlirc_llvm_values arguments);

#endif
