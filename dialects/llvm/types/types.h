// What the rest of the dialect needs to know about its types: predicates, constraints and syntax.
#ifndef MLIRC_LLVM_TYPES_TYPES_H
#define MLIRC_LLVM_TYPES_TYPES_H

#include <mlirc/llvm_types.h>

// The descriptors, from MLIRC_LLVM_TYPE_TOKEN on in the order of their kinds.
extern const mlirc_type_def mc_llvm_types[];

// --- Predicates ---

static inline bool mc_llvm_type_is(const mlirc_type *type, mlirc_llvm_type_kind kind) {
  return mlirc_llvm_type_kind_of(type) == kind;
}

// A vector's element type, and any other type itself.
mlirc_type *mc_llvm_scalar_type(mlirc_type *type);

// Whether LLVM has the type and all that is in it. Walks the type, in a protected call.
bool mc_llvm_is_compatible(mlirc_type *type);

// These go by the outermost layer, and by a vector's element.
bool mc_llvm_type_is_float(mlirc_type *type); // ppc_fp128 too
bool mc_llvm_type_is_vector(mlirc_type *type);
bool mc_llvm_type_is_aggregate(mlirc_type *type);

// What LLVM lets a target extension type do.
bool mc_llvm_target_can_be_zero(const mlirc_type *type);
bool mc_llvm_target_can_be_global(const mlirc_type *type);
bool mc_llvm_target_can_be_in_memory(const mlirc_type *type);

// The bits in an integer, a float or a vector of those (the least, if scalable), and else 0.
uint64_t mc_llvm_primitive_width(mlirc_type *type);

// i1, or a vector of i1 with the shape of `type`.
mlirc_type *mc_llvm_boolean_like(mlirc_type *type);

// --- Constraints ---

extern const mlirc_type_constraint mc_llvm_is_type, // any but a foreign one
    mc_llvm_is_primitive,                           // nor void, nor a function
    mc_llvm_is_loadable, mc_llvm_is_float, mc_llvm_is_pointer,
    mc_llvm_is_default_pointer, // in address space 0; can be built
    mc_llvm_is_struct, mc_llvm_is_aggregate, mc_llvm_is_non_aggregate, mc_llvm_is_vector,
    mc_llvm_is_fixed_vector, mc_llvm_is_scalable_vector, mc_llvm_is_i1_vector,
    mc_llvm_is_integer_vector, mc_llvm_is_float_vector, mc_llvm_is_pointer_vector,
    mc_llvm_is_atomic_rmw_type, mc_llvm_is_integer_or_pointer;

// A scalar, or a vector of them. An integer is signless, unless it is "any".
extern const mlirc_type_constraint mc_llvm_is_i1_like, mc_llvm_is_integer_like,
    mc_llvm_is_any_integer_like, mc_llvm_is_float_like, mc_llvm_is_pointer_like,
    mc_llvm_is_integer_or_pointer_like;

#endif
