// Giving a call an unwind edge, as the lowering of any `try` must.
#include <mlirc/llvm_builder.h>

static void copy_operands(mlirc_draft *draft, const char *group, const mlirc_op *call,
                          mlirc_range range) {
  mlirc_context *ctx = mlirc_op_context(call);
  size_t size = range.count * sizeof(mlirc_value *);
  mlirc_value **values = range.count ? mlirc_alloc(ctx, size) : NULL;
  for (size_t i = 0; i < range.count; i++)
    values[i] = mlirc_op_operand(call, range.first + i);
  mlirc_draft_add_operands(draft, group, values, range.count);
  mlirc_free(ctx, values, size);
}

// The draft counts the operands anew, and can_convert has seen to the rest of these.
static bool is_carried_over(mlirc_string name) {
  static const char *const others[] = {"operandSegmentSizes", MLIRC_LLVM_PROP(op_bundle_sizes),
                                       MLIRC_LLVM_PROP(TailCallKind),
                                       MLIRC_LLVM_PROP(fastmathFlags), MLIRC_LLVM_PROP(tbaa)};
  for (size_t i = 0; i < sizeof others / sizeof *others; i++)
    if (mlirc_string_is(name, others[i]))
      return false;
  return true;
}

static mlirc_draft *build_invoke_like(mlirc_builder *builder, const mlirc_op *call) {
  mlirc_builder_locate_at(builder, call);
  mlirc_draft *draft = mlirc_build(builder, "llvm.invoke");
  mlirc_attr *properties = mlirc_op_properties(call);
  for (size_t i = 0; i < mlirc_dictionary_count(properties); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(properties, i);
    mlirc_string name = mlirc_string_attr_value(entry.name);
    if (is_carried_over(name))
      mlirc_draft_set_property(draft, name.data, entry.value);
  }
  mlirc_attr *attributes = mlirc_op_attributes(call);
  for (size_t i = 0; i < mlirc_dictionary_count(attributes); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(attributes, i);
    mlirc_draft_set_attribute(draft, mlirc_string_attr_value(entry.name).data, entry.value);
  }
  copy_operands(draft, "callee_operands", call, mlirc_op_operand_group(call, "callee_operands"));
  for (size_t i = 0; i < mlirc_op_segment_count(call, "op_bundle_operands"); i++)
    copy_operands(draft, "op_bundle_operands", call,
                  mlirc_op_segment(call, "op_bundle_operands", i));
  if (mlirc_op_result_count(call))
    mlirc_draft_add_result(draft, mlirc_op_result_type(call, 0));
  return draft;
}

typedef struct conversion {
  mlirc_op *call;
  mlirc_llvm_jump unwind;
  mlirc_block *rest;
} conversion;

static bool convert(void *user) {
  conversion *self = user;
  mlirc_op *call = self->call;
  mlirc_block *block = mlirc_op_block(call);
  mlirc_builder *builder = mlirc_builder_create(mlirc_op_context(call));
  mlirc_draft *draft = build_invoke_like(builder, call);
  // The block is split only once nothing can fail, so this edge is aimed later.
  mlirc_draft_add_successor(draft, block, NULL, 0);
  mlirc_draft_add_successor(draft, self->unwind.block, self->unwind.arguments.items,
                            self->unwind.arguments.count);
  mlirc_op *invoke = mlirc_draft_finish(draft);
  mlirc_builder_destroy(builder);
  if (!invoke)
    return false;

  self->rest = mlirc_block_split(call);
  mlirc_op_move(invoke, block, NULL);
  mlirc_op_set_successor(invoke, 0, self->rest);
  if (mlirc_op_result_count(call))
    mlirc_value_replace_uses(mlirc_op_result(call, 0), mlirc_op_result(invoke, 0));
  mlirc_op_erase(call);
  return true;
}

static bool can_convert(mlirc_op *op) {
  if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_CALL || !mlirc_op_block(op))
    return mlirc_op_error(op, "is no llvm.call in a block, so can't become an invoke");
  if (mlirc_op_number(op, MLIRC_LLVM_PROP(TailCallKind)) == MLIRC_LLVM_TAIL_CALL_MUST_TAIL)
    return mlirc_op_error(op, "is musttail, so can't become an invoke");
  if (mlirc_op_number(op, MLIRC_LLVM_PROP(fastmathFlags)))
    return mlirc_op_error(op, "has fast-math flags, which LLVM allows no invoke; clear them first");
  if (mlirc_array_count(mlirc_op_property(op, MLIRC_LLVM_PROP(tbaa))))
    return mlirc_op_error(op, "has a 'tbaa' tag, which LLVM allows no invoke; remove it first");
  return true;
}

mlirc_block *mlirc_llvm_call_to_invoke(mlirc_op *call, mlirc_llvm_jump unwind) {
  conversion self = {.call = call, .unwind = unwind};
  bool done = call && can_convert(call) && mlirc_protect(mlirc_op_context(call), convert, &self);
  return done ? self.rest : NULL;
}
