// Lowers `func` to the LLVM dialect. Every function is lowered before any body is, so a call finds
// its callee as an `llvm.func`.
#include "convention.h"

#include <mlirc/interfaces.h>
#include <mlirc/text.h>

#define READ_NONE "llvm.readnone"

// --- Functions ---

static bool is_hidden(const mlirc_op *function) {
  mlirc_attr *visibility = mlirc_op_property(function, "sym_visibility");
  mlirc_string text = visibility ? mlirc_string_attr_value(visibility) : mlirc_string_of("public");
  bool is_outermost = !mlirc_op_parent(mlirc_op_parent(function));
  return mlirc_string_is(text, "private") || (mlirc_string_is(text, "nested") && is_outermost);
}

static bool is_variadic(const mlirc_op *function) {
  mlirc_attr *mark = mlirc_op_attribute(function, MLIRC_FUNC_VARIADIC);
  return mark && mark != mlirc_bool_attr(mlirc_op_context(function), false);
}

static mlirc_attr *no_memory_effects(mlirc_context *ctx) {
  const mlirc_attr_def *def = mlirc_find_attr_def(ctx, "llvm.memory_effects");
  VEC(mlirc_param) kinds = {0};
  while (def->params[kinds.count].name)
    vec_push(ctx, &kinds, (mlirc_param){0});
  mlirc_attr *none = mlirc_attr_get(ctx, def, kinds.items, kinds.count);
  vec_free(ctx, &kinds);
  return none;
}

// What `--symbol-dce` may remove is internal, so that no other object file can come to need it.
static mlirc_op *declare(const convention *self, mlirc_type *type) {
  mlirc_op *op = self->op;
  mlirc_draft *draft = mlirc_build(self->builder, "llvm.func");
  mlirc_draft_set_property(draft, "sym_name", mlirc_symbol_name(op));
  mlirc_draft_set_property(draft, "function_type", mlirc_type_attr(type));
  mlirc_draft_set_property(draft, "sym_visibility", mlirc_op_property(op, "sym_visibility"));
  mlirc_draft_set_property(draft, "no_inline", mlirc_op_property(op, "no_inline"));
  if (mlirc_region_entry(mlirc_op_region(op, 0)) && mlirc_symbol_is_discardable(op, is_hidden(op)))
    mlirc_draft_set_number(draft, "linkage", MLIRC_LLVM_LINKAGE_INTERNAL);
  if (mlirc_op_attribute(op, READ_NONE))
    mlirc_draft_set_property(draft, "memory_effects", no_memory_effects(self->ctx));
  // A symbol table that holds two of one name, however briefly, has to be indexed again.
  mlirc_op_set_property(op, "sym_name", NULL);
  mlirc_op *function = mlirc_draft_finish(draft);
  if (!mlirc_to_llvm_copy_attributes(op, function))
    return NULL;
  mlirc_op_set_attribute(function, READ_NONE, NULL);
  mlirc_op_set_attribute(function, MLIRC_FUNC_VARIADIC, NULL);
  if (mc_has_parameter_attrs(op) && !mc_copy_parameter_attrs(self, mlirc_func_type(op), function))
    return NULL;
  return function;
}

static mlirc_value *cast_to(mlirc_builder *builder, mlirc_value *value, mlirc_type *type) {
  if (mlirc_value_type(value) == type)
    return value;
  mlirc_draft *draft = mlirc_build(builder, "builtin.unrealized_conversion_cast");
  mlirc_draft_add_operand(draft, NULL, value);
  mlirc_draft_add_result(draft, type);
  return mlirc_op_result(mlirc_draft_finish(draft), 0);
}

static bool keeps_its_parameters(const mlirc_type *type, const mlirc_type *converted) {
  for (size_t i = 0; i < mlirc_function_type_input_count(type); i++)
    if (mlirc_function_type_input(type, i) != mlirc_llvm_function_param(converted, i))
      return false;
  return true;
}

// Adds the new arguments after the old ones, which go once nothing uses them.
static void convert_entry(const convention *self, mlirc_block *entry, const mlirc_type *type) {
  size_t old_count = mlirc_block_argument_count(entry);
  value_vec parts = {0};
  mlirc_builder_at_start(self->builder, entry);
  for (size_t i = 0; i < old_count; i++) {
    mlirc_value *old = mlirc_block_argument(entry, i);
    mlirc_type *original = mlirc_value_type(old);
    size_t first = parts.count;
    while (parts.count < first + mc_parameter_count(self, original)) {
      mlirc_type *param = mlirc_llvm_function_param(type, parts.count);
      vec_push(self->ctx, &parts,
               mlirc_block_add_argument(entry, param, mlirc_value_location(old)));
    }
    if (mlirc_value_first_use(old))
      mlirc_value_replace_uses(
          old, cast_to(self->builder, mc_gather(self, original, parts.items + first), original));
  }
  mlirc_block_erase_arguments(entry, 0, old_count);
  vec_free(self->ctx, &parts);
}

static mlirc_rewrite_result lower_function(mlirc_rewriter *rewriter, mlirc_op *op) {
  convention self = mc_convention_of(rewriter, op, op);
  mlirc_type *type = mc_convert_signature(&self, mlirc_func_type(op), is_variadic(op));
  mlirc_op *function = type ? declare(&self, type) : NULL;
  if (!function)
    return MLIRC_REWRITE_FAILED;
  mlirc_region *body = mlirc_op_region(function, 0);
  mlirc_region_splice(mlirc_op_region(op, 0), body, NULL);
  mlirc_block *entry = mlirc_region_entry(body);
  if (entry && !keeps_its_parameters(mlirc_func_type(op), type))
    convert_entry(&self, entry, type);
  // Any other block is converted along with the branches that enter it.
  MLIRC_EACH_BLOCK(block, body)
    if (!mlirc_block_first_edge(block) && !mlirc_convert_block_arguments(rewriter, block))
      return MLIRC_REWRITE_FAILED;
  if (mlirc_op_attribute(op, MLIRC_FUNC_C_INTERFACE) && !self.is_bare &&
      !mc_add_c_interface(&self, function))
    return MLIRC_REWRITE_FAILED;
  return mlirc_rewriter_erase(rewriter, op);
}

static mlirc_rewrite_result lower_return(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_op *function = mlirc_op_parent(op);
  if (mlirc_llvm_op_kind(function) != MLIRC_LLVM_FUNC)
    return MLIRC_NO_MATCH;
  convention self = mc_convention_of(rewriter, op, function);
  size_t count = mlirc_op_operand_count(op);
  mlirc_type *type = mlirc_type_attr_value(mlirc_op_property(function, "function_type"));
  mlirc_value *result =
      count > 1 ? mlirc_llvm_build_poison(self.builder, mlirc_llvm_function_result(type)) : NULL;
  for (size_t i = 0; i < count; i++) {
    mlirc_value *sent = mc_send_result(&self, mlirc_op_operand_type(op, i),
                                       mlirc_converted_operand(rewriter, op, i));
    if (!sent)
      return MLIRC_REWRITE_FAILED;
    result =
        count > 1 ? mlirc_llvm_build_insertvalue(self.builder, result, (int64_t)i, sent) : sent;
  }
  return mlirc_rewriter_replace_with_op(rewriter, op,
                                        result ? mlirc_llvm_build_return(self.builder, result)
                                               : mlirc_llvm_build_return_void(self.builder));
}

// --- Calls ---

// The builtin function type that a call's arguments and results make.
static mlirc_type *type_of_call(mlirc_op *op) {
  mlirc_context *ctx = mlirc_op_context(op);
  mlirc_range arguments = mlirc_call_arguments(op);
  type_vec types = {0};
  vec_reserve(ctx, &types, 1);
  for (size_t i = 0; i < arguments.count; i++)
    vec_push(ctx, &types, mlirc_op_operand_type(op, arguments.first + i));
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    vec_push(ctx, &types, mlirc_op_result_type(op, i));
  mlirc_type *type = mlirc_function_type(ctx, types.items, arguments.count,
                                         types.items + arguments.count, mlirc_op_result_count(op));
  vec_free(ctx, &types);
  return type;
}

static mlirc_rewrite_result replace_with_results(const convention *self, mlirc_op *call,
                                                 value_vec *results) {
  size_t count = mlirc_op_result_count(self->op);
  results->count = 0;
  for (size_t i = 0; i < count; i++) {
    mlirc_value *value = mlirc_llvm_result(call);
    if (count > 1)
      value = mlirc_llvm_build_extractvalue(self->builder, value, (int64_t)i);
    if (!(value = mc_receive_result(self, mlirc_op_result_type(self->op, i), value)))
      return MLIRC_REWRITE_FAILED;
    vec_push(self->ctx, results, value);
  }
  return mlirc_rewriter_replace(self->rewriter, self->op, results->items, count);
}

// `call` says what to call.
static mlirc_rewrite_result finish_call(const convention *self, mlirc_llvm_call call) {
  mlirc_op *op = self->op;
  mlirc_range arguments = mlirc_call_arguments(op);
  value_vec values = {0};
  for (size_t i = arguments.first; i < arguments.first + arguments.count; i++)
    mc_spread(self, mlirc_op_operand_type(op, i), mlirc_converted_operand(self->rewriter, op, i),
              &values);
  call.arguments = (mlirc_llvm_values){values.items, values.count};
  mlirc_op *made = mlirc_llvm_build_call(self->builder, &call);
  mlirc_rewrite_result result = MLIRC_REWRITE_FAILED;
  if (mlirc_to_llvm_copy_attributes(op, made)) {
    if (mlirc_op_property(op, "no_inline"))
      mlirc_op_set_number(made, "no_inline", 1);
    if (!mc_has_parameter_attrs(op) || mc_copy_parameter_attrs(self, type_of_call(op), made))
      result = replace_with_results(self, made, &values);
  }
  vec_free(self->ctx, &values);
  return result;
}

static mlirc_op *lowered_function(mlirc_op *op) {
  mlirc_op *function = mlirc_symbol_lookup(op, mlirc_func_reference(op));
  return mlirc_llvm_op_kind(function) == MLIRC_LLVM_FUNC ? function : NULL;
}

static mlirc_rewrite_result lower_call(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_op *callee = lowered_function(op);
  if (!callee)
    return MLIRC_NO_MATCH;
  convention self = mc_convention_of(rewriter, op, callee);
  return finish_call(&self, (mlirc_llvm_call){.function = callee});
}

static mlirc_rewrite_result lower_indirect_call(mlirc_rewriter *rewriter, mlirc_op *op) {
  convention self = mc_convention_of(rewriter, op, NULL);
  mlirc_type *type = mc_convert_signature(&self, mlirc_op_operand_type(op, 0), false);
  if (!type)
    return MLIRC_REWRITE_FAILED;
  return finish_call(
      &self, (mlirc_llvm_call){.address = mlirc_converted_operand(rewriter, op, 0), .type = type});
}

// An indirect call knows only the function's builtin type, so that must tell how to call it.
static mlirc_rewrite_result lower_constant(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_op *function = lowered_function(op);
  if (!function)
    return MLIRC_NO_MATCH;
  convention self = mc_convention_of(rewriter, op, NULL);
  mlirc_type *assumed = mc_convert_signature(&self, mlirc_op_result_type(op, 0), false);
  if (assumed != mlirc_type_attr_value(mlirc_op_property(function, "function_type"))) {
    mlirc_op_error(op,
                   "can't make a value of %s, since an indirect call would not follow its "
                   "'" MLIRC_FUNC_VARIADIC "' or '" MLIRC_FUNC_BARE_POINTERS "'",
                   mlirc_attr_text(mlirc_func_reference(op)));
    return MLIRC_REWRITE_FAILED;
  }
  mlirc_value *address = mlirc_llvm_build_addressof(self.builder, function);
  return mlirc_rewriter_replace(rewriter, op, &address, 1);
}

static const mlirc_conversion_def conversion = {
    .illegal = MLIRC_NAMES("func"),
    .patterns = MLIRC_PATTERNS(
        {"func.func", lower_function}, {"func.return", lower_return}, {"func.call", lower_call},
        {"func.call_indirect", lower_indirect_call}, {"func.constant", lower_constant}),
    .may_be_abandoned = true,
    .is_thread_safe = true,
};

const mlirc_to_llvm_methods mlirc_func_to_llvm = {.conversion = &conversion};

const mlirc_pass_def mlirc_convert_func_to_llvm_pass = {
    .name = "convert-func-to-llvm",
    .summary = "lower func to the LLVM dialect",
    .anchor = "builtin.module",
    .run_with = mlirc_run_to_llvm_pass,
    .options = mlirc_to_llvm_pass_options,
    .dialects = MLIRC_POINTERS(mlirc_dialect_def, &mlirc_llvm_dialect),
    .data = &mlirc_func_to_llvm,
};
