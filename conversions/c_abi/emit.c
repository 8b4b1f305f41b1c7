#include "emit.h"

// Stands in the `rawConstantIndices` of a getelementptr for an operand.
#define DYNAMIC_INDEX INT32_MIN

bool mc_is_large(coercer *coercer, mlirc_type *type) {
  return llvm_is_aggregate(type) && llvm_size(coercer, type) > MAX_SMALL_SIZE;
}

void mc_build_before(coercer *coercer, mlirc_op *op) {
  mlirc_builder_before(coercer->builder, op);
  mlirc_builder_locate_at(coercer->builder, op);
}

void mc_emit_statement(coercer *coercer, const char *name, mlirc_value *operand) {
  mlirc_draft *draft = mlirc_build(coercer->builder, name);
  if (operand)
    mlirc_draft_add_operand(draft, NULL, operand);
  mlirc_draft_finish(draft);
}

mlirc_value *mc_resize(coercer *coercer, mlirc_value *from, mlirc_type *type, bool is_signed) {
  if (mlirc_value_type(from) == type)
    return from;
  bool narrows = mlirc_type_width(type) < mlirc_type_width(mlirc_value_type(from));
  mlirc_llvm_kind kind = narrows ? MLIRC_LLVM_TRUNC : is_signed ? MLIRC_LLVM_SEXT : MLIRC_LLVM_ZEXT;
  return mlirc_llvm_build_cast(coercer->builder, kind, from, type);
}

mlirc_value *mc_size_constant(coercer *coercer, uint64_t size) {
  mlirc_type *type = mlirc_integer_type(coercer->ctx, coercer->types->triple.pointer_bits);
  return mlirc_llvm_build_integer(coercer->builder, type, (int64_t)size);
}

// A temporary has no location, since it is part of the prologue.
place mc_new_temporary(coercer *coercer, mlirc_type *type, uint64_t alignment) {
  mlirc_builder *builder = coercer->entry_builder;
  mlirc_block *entry =
      mlirc_region_entry(mlirc_block_region(mlirc_builder_block(coercer->builder)));
  if (!coercer->one || mlirc_value_block(coercer->one) != entry) {
    mlirc_builder_before(builder, mlirc_block_first_op(entry));
    coercer->one = mlirc_llvm_build_integer(builder, mlirc_integer_type(coercer->ctx, 64), 1);
    coercer->last_temporary = mlirc_value_op(coercer->one);
  }
  mlirc_builder_before(builder, mlirc_op_next(coercer->last_temporary));
  mlirc_value *address = mlirc_llvm_build_alloca(builder, type, coercer->one);
  coercer->last_temporary = mlirc_value_op(address);
  mlirc_op_set_number(coercer->last_temporary, "alignment", alignment);
  mc_map_put(coercer->ctx, &coercer->private_memory, address, address);
  return (place){address, alignment};
}

mlirc_value *mc_address_of(coercer *coercer, place at) {
  if (!at.offset)
    return at.base;
  mlirc_context *ctx = coercer->ctx;
  mlirc_draft *draft = mlirc_build(coercer->builder, "llvm.getelementptr");
  mlirc_draft_add_operand(draft, "base", at.base);
  // A constant index has only 29 bits.
  int32_t index = at.offset < 1 << 28 ? (int32_t)at.offset : DYNAMIC_INDEX;
  if (index == DYNAMIC_INDEX)
    mlirc_draft_add_operand(draft, "dynamicIndices", mc_size_constant(coercer, at.offset));
  mlirc_draft_set_property(draft, "rawConstantIndices",
                           mlirc_dense_array_attr(mlirc_integer_type(ctx, 32), &index, 1));
  mlirc_draft_set_property(draft, "elem_type", mlirc_type_attr(mlirc_integer_type(ctx, 8)));
  mlirc_draft_add_result(draft, mlirc_value_type(at.base));
  mlirc_value *address = mlirc_llvm_result(mlirc_draft_finish(draft));
  mlirc_value *start = mc_map_get(&coercer->private_memory, at.base);
  if (start)
    mc_map_put(ctx, &coercer->private_memory, address, start);
  return address;
}

static void finish_move(coercer *coercer, mlirc_op *op, mlirc_type *type, place at) {
  mlirc_op_set_number(op, "alignment", alignment_at(at));
  if (mc_is_large(coercer, type))
    vec_push(coercer->ctx, &coercer->large_moves, op);
}

mlirc_value *mc_load(coercer *coercer, mlirc_type *type, place at) {
  mlirc_value *value = mlirc_llvm_build_load(coercer->builder, type, mc_address_of(coercer, at));
  finish_move(coercer, mlirc_value_op(value), type, at);
  return value;
}

void mc_store(coercer *coercer, mlirc_value *value, place at) {
  mlirc_op *op = mlirc_llvm_build_store(coercer->builder, value, mc_address_of(coercer, at));
  finish_move(coercer, op, mlirc_value_type(value), at);
}

static mlirc_attr *alignment_attributes(mlirc_context *ctx, place at) {
  mlirc_attr *number = mlirc_integer_attr(mlirc_integer_type(ctx, 64), (int64_t)alignment_at(at));
  return mlirc_dictionary_with(ctx, NULL, "llvm.align", number);
}

static void fill(coercer *coercer, mlirc_llvm_kind kind, place to, mlirc_value *source,
                 mlirc_attr *source_attributes, uint64_t size) {
  mlirc_context *ctx = coercer->ctx;
  mlirc_value *address = mc_address_of(coercer, to);
  mlirc_op *op =
      mlirc_llvm_build_intrinsic(coercer->builder, kind, NULL,
                                 MLIRC_LLVM_ARGS(address, source, mc_size_constant(coercer, size)));
  mlirc_attr *attributes[] = {alignment_attributes(ctx, to), source_attributes,
                              mlirc_dictionary_attr(ctx, NULL, 0)};
  mlirc_op_set_property(op, "arg_attrs", mlirc_array_attr(ctx, attributes, COUNT_OF(attributes)));
  mlirc_op_set_property(op, "isVolatile", mlirc_bool_attr(ctx, false));
}

void mc_copy(coercer *coercer, place to, place from, uint64_t size) {
  fill(coercer, MLIRC_LLVM_INTR_MEMCPY, to, mc_address_of(coercer, from),
       alignment_attributes(coercer->ctx, from), size);
}

void mc_clear(coercer *coercer, place to, uint64_t size) {
  mlirc_context *ctx = coercer->ctx;
  mlirc_value *zero = mlirc_llvm_build_integer(coercer->builder, mlirc_integer_type(ctx, 8), 0);
  fill(coercer, MLIRC_LLVM_INTR_MEMSET, to, zero, mlirc_dictionary_attr(ctx, NULL, 0), size);
}
