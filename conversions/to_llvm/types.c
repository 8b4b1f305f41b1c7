// What the builtin types become. The structs are laid out as MLIR's are, so that C code written for
// its output links with ours.
#include "types.h"

#include <mlirc/llvm.h>

enum { ADDRESS_SPACE_LIMIT = 1 << 24, WIDEST_FLOAT_AS_INTEGER = 8 };

const mlirc_to_llvm_options *mlirc_to_llvm_options_of(const mlirc_rewriter *rewriter) {
  return mlirc_rewriter_user(rewriter);
}

mlirc_type *mlirc_to_llvm_index_type(mlirc_rewriter *rewriter) {
  mlirc_context *ctx = mlirc_builder_context(mlirc_rewriter_builder(rewriter));
  return mlirc_converted_type(rewriter, mlirc_index_type(ctx));
}

mlirc_type *mlirc_to_llvm_data_pointer_type(const mlirc_type *memref) {
  mlirc_attr *space = mlirc_memref_type_space(memref);
  uint64_t number = ADDRESS_SPACE_LIMIT;
  if (!space)
    number = 0;
  else if (mlirc_attr_kind_of(space) == MLIRC_ATTR_INTEGER)
    number = mlirc_integer_attr_unsigned(space);
  else if (mlirc_llvm_attr_kind_of(space) == MLIRC_LLVM_ATTR_ADDRESS_SPACE)
    number = mlirc_attr_params(space)->number;
  if (number >= ADDRESS_SPACE_LIMIT)
    return NULL;
  return mlirc_llvm_pointer_type(mlirc_type_context(memref), (unsigned)number);
}

static mlirc_type *converted_element(mlirc_rewriter *rewriter, const mlirc_type *type) {
  return mlirc_converted_type(rewriter, mlirc_type_element(type));
}

static mlirc_type *pair_of(mlirc_type *first, mlirc_type *second) {
  if (!first || !second)
    return NULL;
  return mlirc_llvm_struct_type(mlirc_type_context(first), (mlirc_type *[]){first, second}, 2,
                                false);
}

static mlirc_type *convert_memref(mlirc_rewriter *rewriter, mlirc_type *type) {
  mlirc_context *ctx = mlirc_type_context(type);
  mlirc_type *pointer = mlirc_to_llvm_data_pointer_type(type);
  mlirc_type *index = mlirc_to_llvm_index_type(rewriter);
  if (!pointer || !converted_element(rewriter, type))
    return NULL;
  if (mlirc_type_kind_of(type) == MLIRC_TYPE_UNRANKED_MEMREF)
    return pair_of(index, mlirc_llvm_pointer_type(ctx, 0));
  if (!mlirc_memref_type_strides(type))
    return NULL;
  size_t rank = mlirc_type_rank(type);
  mlirc_type *indices = mlirc_llvm_array_type(index, rank);
  mlirc_type *members[] = {pointer, pointer, index, indices, indices};
  return mlirc_llvm_struct_type(
      ctx, members, rank ? MLIRC_DESCRIPTOR_STRIDES + 1 : MLIRC_DESCRIPTOR_SIZES, false);
}

// A small float that LLVM lacks can still be loaded, stored and passed, as its bits.
static mlirc_type *convert_float(mlirc_type *type) {
  unsigned width = mlirc_type_width(type);
  if (mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_FLOAT)
    return type;
  return width <= WIDEST_FLOAT_AS_INTEGER ? mlirc_integer_type(mlirc_type_context(type), width)
                                          : NULL;
}

static mlirc_type *convert_type(mlirc_rewriter *rewriter, mlirc_type *type) {
  mlirc_context *ctx = mlirc_type_context(type);
  switch (mlirc_type_kind_of(type)) {
  case MLIRC_TYPE_INTEGER:
    return mlirc_integer_type(ctx, mlirc_type_width(type));
  case MLIRC_TYPE_INDEX:
    return mlirc_integer_type(ctx, mlirc_to_llvm_options_of(rewriter)->index_bits);
  case MLIRC_TYPE_FLOAT:
    return convert_float(type);
  case MLIRC_TYPE_FUNCTION:
    return mlirc_llvm_pointer_type(ctx, 0);
  case MLIRC_TYPE_COMPLEX:
    return pair_of(converted_element(rewriter, type), converted_element(rewriter, type));
  case MLIRC_TYPE_VECTOR:
    return mlirc_type_rank(type) == 1
               ? mlirc_type_with_element(type, converted_element(rewriter, type))
               : NULL;
  case MLIRC_TYPE_MEMREF:
  case MLIRC_TYPE_UNRANKED_MEMREF:
    return convert_memref(rewriter, type);
  default:
    return mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_FOREIGN ? NULL : type;
  }
}

const mlirc_conversion_def mc_to_llvm_types = {
    .legal = MLIRC_NAMES("llvm"),
    .convert_type = convert_type,
    .may_be_abandoned = true,
    .is_thread_safe = true,
};
