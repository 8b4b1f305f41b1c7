// What the export check and the exporter must agree on.
#ifndef MLIRC_LLVM_CHECK_EXPORTABLE_H
#define MLIRC_LLVM_CHECK_EXPORTABLE_H

#include "../ops/access.h"
#include "attribute_list.h"
#include "map.h"

#include <mlirc/llvm_types.h>

// Discardable attributes, for what MLIR 22 has no property for. docs/export.md describes them.
#define LLVM_TLS_MODEL "llvm.tls_model"
#define LLVM_SWIFT_ERROR "llvm.swifterror"
#define LLVM_METADATA_ARGUMENTS "llvm.metadata_args"
#define LLVM_MISMATCHED_CONVENTION "llvm.mismatched_convention"

// The check says this where it is sure, and the exporter where only LLVM's folding can tell.
#define NOT_CONSTANT_MESSAGE                                                                       \
  "has no constant form in LLVM IR; compute it in a function, such as a global constructor"

enum {
  // LLVM recurses over types and constant expressions, and prints a shared part once for each use.
  MAX_TYPE_DEPTH = 1024,
  MAX_EXPRESSION_SIZE = 1024,
  // The elements that a splat, a sparse constant or an insertion into a constant may spell out.
  MAX_EXPANDED_ELEMENTS = 1 << 24,
  // The same in bytes, where LLVM packs the elements: those of 8, 16, 32 or 64 bits.
  MAX_EXPANDED_BYTES = 1 << 28,
  // LLVM-C adds attributes one by one, and copies the set each time. A function that has more than
  // this is declared in text, which a call or a parameter can't be.
  MAX_ADDED_ATTRIBUTES = 256,
};

// The export check. It also lists, in `unusual` unless that is NULL, the ops that LLVM-C can't
// make: special allocas, globals with attributes, functions with very many, and aliases that have a
// local equivalent.
MLIRC_API bool mlirc_private_llvm_check_export(mlirc_op *module, unsigned flags, op_vec *unusual);

// Why LLVM can't have a type, or NULL if it can. Needs a protected call.
MLIRC_API const char *mlirc_private_llvm_type_fault(mlirc_type *type);

// Counts from "localdynamic", which is 1. It is 0 for no model, and -1 for an unknown one.
static inline int llvm_tls_model(const mlirc_op *op) {
  static const char *const models[] = {"localdynamic", "initialexec", "localexec"};
  mlirc_attr *model = mlirc_op_attribute(op, LLVM_TLS_MODEL);
  for (int i = 0; model && mlirc_attr_kind_of(model) == MLIRC_ATTR_STRING && i < 3; i++)
    if (mlirc_string_is(mlirc_string_attr_value(model), models[i]))
      return i + 1;
  return model ? -1 : 0;
}

// Whether the op has `llvm.dll_storage` with this value.
static inline bool llvm_has_dll_storage(const mlirc_op *op, const char *storage) {
  mlirc_attr *value = mlirc_op_attribute(op, LLVM_DLL_STORAGE);
  return value && mlirc_attr_kind_of(value) == MLIRC_ATTR_STRING &&
         mlirc_string_is(mlirc_string_attr_value(value), storage);
}

// Whether LLVM will see a function or global as only declared. A `common` global with no value is
// still defined, as zero.
static inline bool llvm_exports_as_declaration(const mlirc_op *op) {
  uint64_t linkage = mlirc_op_number(op, "linkage");
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind == MLIRC_LLVM_FUNC)
    return !llvm_body(op);
  return kind == MLIRC_LLVM_GLOBAL &&
         (linkage == MLIRC_LLVM_LINKAGE_EXTERN_WEAK ||
          (linkage == MLIRC_LLVM_LINKAGE_EXTERNAL && llvm_is_declaration(op)));
}

// The list of further attributes on a function or call, or NULL.
static inline mlirc_attr *llvm_passthrough(const mlirc_op *op) {
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC ? mlirc_op_property(op, "passthrough")
                                                   : mlirc_op_attribute(op, LLVM_PASSTHROUGH);
}

// The array with a dictionary for each argument of a function or call, or NULL.
static inline mlirc_attr *llvm_argument_dictionaries(const mlirc_op *op) {
  bool is_assembly = mlirc_llvm_op_kind(op) == MLIRC_LLVM_INLINE_ASM;
  return mlirc_op_property(op, is_assembly ? "operand_attrs" : "arg_attrs");
}

// Maps each #llvm.blocktag in a function to its block.
static inline void llvm_find_block_tags(mlirc_op *function, pointer_map *tagged) {
  MLIRC_EACH_BLOCK(block, mlirc_op_region(function, 0))
    MLIRC_EACH_OP(op, block)
      if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_BLOCKTAG)
        mc_map_put(mlirc_op_context(op), tagged, mlirc_op_property(op, "tag"), block);
}

// The value that the initializer of a global or alias returns.
static inline mlirc_value *llvm_initial_value(const mlirc_op *op) {
  return mlirc_op_operand(mlirc_block_last_op(llvm_body(op)), 0);
}

// The members of an array, a struct or a vector (the least, if it is scalable).
static inline uint64_t llvm_member_count(const mlirc_type *type) {
  switch (mlirc_llvm_type_kind_of(type)) {
  case MLIRC_LLVM_TYPE_ARRAY:
    return mlirc_llvm_array_length(type);
  case MLIRC_LLVM_TYPE_STRUCT:
    return mlirc_llvm_struct_field_count(type);
  default:
    return (uint64_t)mlirc_type_dimension(type, 0);
  }
}

static inline mlirc_type *llvm_member_type(const mlirc_type *type, size_t index) {
  switch (mlirc_llvm_type_kind_of(type)) {
  case MLIRC_LLVM_TYPE_ARRAY:
    return mlirc_llvm_array_element(type);
  case MLIRC_LLVM_TYPE_STRUCT:
    return mlirc_llvm_struct_field(type, index);
  default:
    return mlirc_type_element(type);
  }
}

// Whether the type is an array or a vector.
static inline bool llvm_is_sequence(const mlirc_type *type) {
  mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(type);
  return kind == MLIRC_LLVM_TYPE_ARRAY || kind == MLIRC_LLVM_TYPE_VECTOR;
}

static inline bool llvm_is_scalable_vector(const mlirc_type *type) {
  return mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_VECTOR && mlirc_type_is_scalable(type, 0);
}

// Whether an integer of this type gets zeros, and not its sign bit, when it is made wider.
static inline bool llvm_extends_with_zeros(const mlirc_type *type) {
  return mlirc_type_width(type) == 1 || (mlirc_type_kind_of(type) == MLIRC_TYPE_INTEGER &&
                                         mlirc_integer_type_signedness(type) == MLIRC_UNSIGNED);
}

// The position, in row-major order, of the element that a sparse constant lists as `entry`.
static inline size_t llvm_sparse_position(mlirc_attr *sparse, size_t entry) {
  mlirc_type *shape = mlirc_attr_type(sparse);
  size_t rank = mlirc_type_rank(shape);
  size_t position = 0;
  for (size_t i = 0; i < rank; i++) {
    mlirc_attr *index =
        mlirc_dense_elements_get(mlirc_sparse_elements_indices(sparse), entry * rank + i);
    position = position * (size_t)mlirc_type_dimension(shape, i) +
               (size_t)mlirc_integer_attr_unsigned(index);
  }
  return position;
}

// The bytes of one element in the raw data of a dense constant.
static inline size_t llvm_element_size(const mlirc_type *element) {
  if (mlirc_type_kind_of(element) == MLIRC_TYPE_COMPLEX)
    return 2 * (((size_t)mlirc_type_width(mlirc_type_element(element)) + 7) / 8);
  return ((size_t)mlirc_type_width(element) + 7) / 8;
}

#endif
