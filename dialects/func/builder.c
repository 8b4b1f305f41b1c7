// The typed builders of the `func` dialect.
#include "ops.h"

#include <mlirc/interfaces.h>

static mlirc_draft *begin(mlirc_builder *builder, mlirc_func_kind kind) {
  return mlirc_build_by_def(builder, &mc_func_ops[kind - 1]);
}

static bool require(mlirc_builder *builder, bool holds, mlirc_func_kind kind, const char *what) {
  if (builder && !holds)
    mlirc_report(mlirc_builder_context(builder), MLIRC_ERROR, mlirc_builder_save(builder).location,
                 "'%s' needs %s", mc_func_ops[kind - 1].name, what);
  return builder && holds;
}

mlirc_op *mlirc_func_add_function(mlirc_builder *builder, mlirc_op *module, const char *name,
                                  mlirc_type *type, bool is_private) {
  if (!require(builder, module && name && is_function_type(type), MLIRC_FUNC_FUNC,
               "a module, a name and a builtin function type"))
    return NULL;
  mlirc_context *ctx = mlirc_builder_context(builder);
  mlirc_builder_state place = mlirc_builder_save(builder);
  mlirc_builder_at_end(builder, mlirc_module_body(module));
  mlirc_draft *draft = begin(builder, MLIRC_FUNC_FUNC);
  mlirc_draft_set_property(draft, "sym_name", mlirc_string_attr(ctx, mlirc_string_of(name)));
  mlirc_draft_set_property(draft, "function_type", mlirc_type_attr(type));
  if (is_private)
    mlirc_draft_set_property(draft, "sym_visibility",
                             mlirc_string_attr(ctx, mlirc_string_of("private")));
  mlirc_op *function = mlirc_draft_finish(draft);
  mlirc_builder_restore(builder, place);
  return function;
}

mlirc_block *mlirc_func_add_block(mlirc_op *function) {
  mlirc_type *type = mlirc_func_type(function);
  mlirc_block *block = type ? mlirc_block_create(mlirc_op_region(function, 0), NULL) : NULL;
  if (!block || block != entry_of(function))
    return block;
  for (size_t i = 0; i < mlirc_function_type_input_count(type); i++)
    if (!mlirc_block_add_argument(block, mlirc_function_type_input(type, i),
                                  mlirc_op_location(function)))
      return NULL;
  return block;
}

mlirc_op *mlirc_func_build_return(mlirc_builder *builder, mlirc_value *const *values,
                                  size_t count) {
  mlirc_draft *draft = begin(builder, MLIRC_FUNC_RETURN);
  mlirc_draft_add_operands(draft, "operands", values, count);
  return mlirc_draft_finish(draft);
}

static mlirc_attr *reference_to(const mlirc_op *function) {
  mlirc_attr *name = mlirc_symbol_name(function);
  return mlirc_symbol_ref_attr(&name, 1);
}

static mlirc_op *finish_call(mlirc_draft *draft, const mlirc_type *callee) {
  for (size_t i = 0; i < mlirc_function_type_result_count(callee); i++)
    mlirc_draft_add_result(draft, mlirc_function_type_result(callee, i));
  return mlirc_draft_finish(draft);
}

mlirc_op *mlirc_func_build_call(mlirc_builder *builder, mlirc_op *function,
                                mlirc_value *const *arguments, size_t count) {
  mlirc_type *type = mlirc_func_type(function);
  if (!require(builder, type, MLIRC_FUNC_CALL, "a func.func"))
    return NULL;
  mlirc_draft *draft = begin(builder, MLIRC_FUNC_CALL);
  mlirc_draft_set_property(draft, "callee", reference_to(function));
  mlirc_draft_add_operands(draft, "operands", arguments, count);
  return finish_call(draft, type);
}

mlirc_op *mlirc_func_build_call_indirect(mlirc_builder *builder, mlirc_value *callee,
                                         mlirc_value *const *arguments, size_t count) {
  mlirc_type *type = callee ? mlirc_value_type(callee) : NULL;
  if (!require(builder, is_function_type(type), MLIRC_FUNC_CALL_INDIRECT,
               "a value of a builtin function type"))
    return NULL;
  mlirc_draft *draft = begin(builder, MLIRC_FUNC_CALL_INDIRECT);
  mlirc_draft_add_operand(draft, "callee", callee);
  mlirc_draft_add_operands(draft, "callee_operands", arguments, count);
  return finish_call(draft, type);
}

mlirc_value *mlirc_func_build_constant(mlirc_builder *builder, mlirc_op *function) {
  mlirc_type *type = mlirc_func_type(function);
  if (!require(builder, type, MLIRC_FUNC_CONSTANT, "a func.func"))
    return NULL;
  return mlirc_build_constant(builder, &mlirc_func_dialect, reference_to(function), type);
}
