// Builds the ops that allocate, address and access memory.
#include "builders/builders.h"

mlirc_value *mlirc_llvm_build_alloca(mlirc_builder *builder, mlirc_type *type, mlirc_value *count) {
  if (!type)
    return refuse(builder, "llvm.alloca", "a type");
  mlirc_context *ctx = mlirc_type_context(type);
  if (!count)
    count = mlirc_llvm_build_integer(builder, mlirc_integer_type(ctx, 32), 1);
  mlirc_draft *draft = build_on(builder, "llvm.alloca", "arraySize", count);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(elem_type), mlirc_type_attr(type));
  mlirc_draft_add_result(draft, mlirc_llvm_pointer_type(ctx, 0));
  return finish(draft);
}

// The entry block of the function, of any dialect, that holds a block. NULL if there is none.
static mlirc_block *entry_around(const mlirc_block *block) {
  mlirc_op *op = block ? mlirc_region_op(mlirc_block_region(block)) : NULL;
  while (op && !mlirc_op_has_trait(op, MLIRC_ISOLATED_FROM_ABOVE))
    op = mlirc_op_parent(op);
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  bool is_function = kind == MLIRC_LLVM_FUNC || (op && kind == MLIRC_LLVM_FOREIGN &&
                                                 !mlirc_op_has_trait(op, MLIRC_SYMBOL_TABLE));
  return is_function ? mlirc_llvm_body(op) : NULL;
}

// The very start of the block is the one place that is ahead of every insertion point.
mlirc_value *mlirc_llvm_build_entry_alloca(mlirc_builder *builder, mlirc_type *type) {
  mlirc_block *entry = builder ? entry_around(mlirc_builder_block(builder)) : NULL;
  if (!entry)
    return refuse(builder, "llvm.alloca", "an insertion point in a function");
  mlirc_builder_state state = mlirc_builder_save(builder);
  mlirc_builder_at_start(builder, entry);
  mlirc_builder_locate_at(builder, mlirc_region_op(mlirc_block_region(entry)));
  mlirc_value *slot = mlirc_llvm_build_alloca(builder, type, NULL);
  mlirc_builder_restore(builder, state);
  return slot;
}

mlirc_value *mlirc_llvm_build_load(mlirc_builder *builder, mlirc_type *type, mlirc_value *address) {
  mlirc_draft *draft = build_on(builder, "llvm.load", "addr", address);
  mlirc_draft_add_result(draft, type);
  return finish(draft);
}

mlirc_op *mlirc_llvm_build_store(mlirc_builder *builder, mlirc_value *value, mlirc_value *address) {
  mlirc_draft *draft = build_on(builder, "llvm.store", "value", value);
  mlirc_draft_add_operand(draft, "addr", address);
  return mlirc_draft_finish(draft);
}

// What stands for an index in `rawConstantIndices`. MLIR keeps only 29 bits of a constant one.
static int32_t raw_index(const mlirc_value *index) {
  enum { LIMIT = 1 << 28 };
  mlirc_attr *value = index && llvm_value_kind(index) == MLIRC_LLVM_CONSTANT
                          ? mlirc_llvm_constant_value(mlirc_value_op(index))
                          : NULL;
  if (!value || mlirc_attr_kind_of(value) != MLIRC_ATTR_INTEGER ||
      mlirc_attr_type(value) != type_of(index) || mlirc_type_width(type_of(index)) > 64)
    return MLIRC_LLVM_DYNAMIC_INDEX;
  int64_t number = mlirc_integer_attr_signed(value);
  return number >= -LIMIT && number < LIMIT ? (int32_t)number : MLIRC_LLVM_DYNAMIC_INDEX;
}

static mlirc_value *finish_gep(mlirc_draft *draft, mlirc_type *type, mlirc_type *result,
                               const int32_t *raw, size_t count) {
  mlirc_type *i32 = mlirc_integer_type(mlirc_type_context(type), 32);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(rawConstantIndices),
                           mlirc_dense_array_attr(i32, raw, count));
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(elem_type), mlirc_type_attr(type));
  mlirc_draft_add_result(draft, result);
  return finish(draft);
}

mlirc_value *mlirc_llvm_build_gep(mlirc_builder *builder, mlirc_type *type, mlirc_value *base,
                                  mlirc_llvm_values indices) {
  if (!type || !base || !indices.count)
    return refuse(builder, "llvm.getelementptr", "a type, a base and an index");
  mlirc_context *ctx = mlirc_type_context(type);
  int32_t *raw = mlirc_alloc(ctx, indices.count * sizeof *raw);
  if (!raw)
    return NULL;
  mlirc_draft *draft = build_on(builder, "llvm.getelementptr", "base", base);
  mlirc_type *result = type_of(base);
  for (size_t i = 0; i < indices.count; i++) {
    mlirc_type *index_type = type_of(indices.items[i]);
    raw[i] = raw_index(indices.items[i]);
    if (raw[i] == MLIRC_LLVM_DYNAMIC_INDEX)
      mlirc_draft_add_operand(draft, "dynamicIndices", indices.items[i]);
    if (has_kind(index_type, MLIRC_LLVM_TYPE_VECTOR) && has_kind(result, MLIRC_LLVM_TYPE_POINTER))
      result =
          mlirc_vector_type(result, mlirc_type_dimension(index_type, 0), is_scalable(index_type));
  }
  mlirc_value *address = finish_gep(draft, type, result, raw, indices.count);
  mlirc_free(ctx, raw, indices.count * sizeof *raw);
  return address;
}

mlirc_value *mlirc_llvm_build_member_address(mlirc_builder *builder, mlirc_type *type,
                                             mlirc_value *base, int32_t index) {
  if (!type || !base || !mc_llvm_member_type(type, index))
    return refuse(builder, "llvm.getelementptr", "a base, and a type with a member at that index");
  mlirc_draft *draft = build_on(builder, "llvm.getelementptr", "base", base);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(noWrapFlags), MLIRC_LLVM_GEP_INBOUNDS);
  return finish_gep(draft, type, type_of(base), (int32_t[]){0, index}, 2);
}
