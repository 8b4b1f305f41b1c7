// Lowers `cf` to the LLVM dialect.
#include "vec.h"

#include <mlirc/cf.h>
#include <mlirc/llvm.h>
#include <mlirc/to_llvm.h>

// --- Branches ---

// Adds the op's successors to the draft of its counterpart, and replaces it.
static mlirc_rewrite_result finish_branch(mlirc_rewriter *rewriter, mlirc_op *op,
                                          mlirc_draft *draft) {
  for (size_t i = 0; i < mlirc_op_successor_count(op); i++)
    if (!mlirc_convert_block_arguments(rewriter, mlirc_op_successor(op, i)))
      return MLIRC_REWRITE_FAILED;
  mlirc_value *const *operands = mlirc_converted_operands(rewriter, op);
  for (size_t i = 0; i < mlirc_op_successor_count(op); i++) {
    mlirc_range passed = mlirc_op_successor_operands(op, i);
    mlirc_draft_add_successor(draft, mlirc_op_successor(op, i), operands + passed.first,
                              passed.count);
  }
  mlirc_op *branch = mlirc_draft_finish(draft);
  return mlirc_to_llvm_copy_attributes(op, branch) ? mlirc_rewriter_erase(rewriter, op)
                                                   : MLIRC_REWRITE_FAILED;
}

static mlirc_rewrite_result lower_br(mlirc_rewriter *rewriter, mlirc_op *op) {
  return finish_branch(rewriter, op, mlirc_build(mlirc_rewriter_builder(rewriter), "llvm.br"));
}

static mlirc_rewrite_result lower_cond_br(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_draft *draft = mlirc_build(mlirc_rewriter_builder(rewriter), "llvm.cond_br");
  mlirc_attr *weights = mlirc_op_property(op, "branch_weights");
  mlirc_draft_add_operand(draft, "condition", mlirc_converted_operand(rewriter, op, 0));
  if (mlirc_dense_array_count(weights))
    mlirc_draft_set_property(draft, "branch_weights", weights);
  return finish_branch(rewriter, op, draft);
}

static mlirc_rewrite_result lower_switch(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_draft *draft = mlirc_build(mlirc_rewriter_builder(rewriter), "llvm.switch");
  mlirc_value *flag = mlirc_converted_operand(rewriter, op, 0);
  mlirc_draft_add_operand(draft, "value", flag);
  size_t count = mlirc_op_successor_count(op) - 1;
  if (count) {
    mlirc_string values = mlirc_dense_elements_data(mlirc_op_property(op, "case_values"));
    mlirc_type *type = mlirc_vector_type(mlirc_value_type(flag), (int64_t)count, false);
    mlirc_draft_set_property(draft, "case_values",
                             mlirc_dense_elements_attr(type, values.data, values.size));
  }
  return finish_branch(rewriter, op, draft);
}

// --- Assertions ---
//
// An assertion calls a function that tests it. That splits no block, so it works in any region.

#define CHECK_NAME "__mlirc_assert"

static mlirc_op *find_declared(mlirc_rewriter *rewriter, const char *name) {
  mlirc_op *module = mlirc_conversion_declarations(rewriter);
  return mlirc_symbol_lookup(module,
                             mlirc_string_attr(mlirc_op_context(module), mlirc_string_of(name)));
}

// `abort` flushes nothing, and C has no portable name for its standard error stream.
static bool build_failure(mlirc_rewriter *rewriter, mlirc_op *op, mlirc_value *message) {
  mlirc_builder *builder = mlirc_rewriter_builder(rewriter);
  mlirc_type *c_int = mlirc_integer_type(mlirc_op_context(op), 32);
  mlirc_value *all_streams = mlirc_llvm_build_zero(builder, mlirc_value_type(message));
  return mlirc_to_llvm_call_runtime(rewriter, op, "puts", c_int, &message, 1) &&
         mlirc_to_llvm_call_runtime(rewriter, op, "fflush", c_int, &all_streams, 1) &&
         mlirc_to_llvm_call_runtime(rewriter, op, "abort", NULL, NULL, 0) &&
         mlirc_llvm_build_unreachable(builder);
}

static mlirc_op *define_check(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_context *ctx = mlirc_op_context(op);
  mlirc_builder *builder = mlirc_rewriter_builder(rewriter);
  mlirc_type *params[] = {mlirc_integer_type(ctx, 1), mlirc_llvm_pointer_type(ctx, 0)};
  mlirc_op *check = mlirc_llvm_add_function(
      builder, mlirc_conversion_declarations(rewriter), CHECK_NAME,
      mlirc_llvm_function_type(mlirc_llvm_void_type(ctx), params, COUNT_OF(params), false),
      MLIRC_LLVM_LINKAGE_INTERNAL);
  mlirc_op_set_number(check, "no_unwind", 1);
  mlirc_block *entry = mlirc_llvm_add_block(check);
  mlirc_block *holds = mlirc_llvm_add_block(check);
  mlirc_block *fails = mlirc_llvm_add_block(check);
  mlirc_builder_at_end(builder, entry);
  mlirc_llvm_build_cond_br(builder, mlirc_block_argument(entry, 0), MLIRC_LLVM_TO(holds),
                           MLIRC_LLVM_TO(fails));
  mlirc_builder_at_end(builder, holds);
  mlirc_llvm_build_return_void(builder);
  mlirc_builder_at_end(builder, fails);
  return build_failure(rewriter, op, mlirc_block_argument(entry, 1)) ? check : NULL;
}

// It is named after its FNV-1a hash, so that no thread has to know of another's messages.
static mlirc_op *define_message(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_string text = mlirc_cf_assert_message(op);
  uint64_t hash = UINT64_C(0xcbf29ce484222325);
  for (size_t i = 0; i < text.size; i++)
    hash = (hash ^ (unsigned char)text.data[i]) * UINT64_C(0x100000001b3);
  const char *name =
      mlirc_format(mlirc_op_context(op), CHECK_NAME ".%016llx", (unsigned long long)hash);
  mlirc_op *known = find_declared(rewriter, name);
  return known ? known
               : mlirc_llvm_add_string(mlirc_rewriter_builder(rewriter),
                                       mlirc_conversion_declarations(rewriter), name, text);
}

static mlirc_rewrite_result lower_assert(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_builder *builder = mlirc_rewriter_builder(rewriter);
  mlirc_builder_state place = mlirc_builder_save(builder);
  mlirc_builder_set_location(builder, NULL);
  mlirc_op *message = define_message(rewriter, op);
  mlirc_op *check = find_declared(rewriter, CHECK_NAME);
  if (!check && !(check = define_check(rewriter, op)))
    return MLIRC_REWRITE_FAILED;
  mlirc_builder_restore(builder, place);
  mlirc_value *condition = mlirc_converted_operand(rewriter, op, 0);
  mlirc_llvm_call call = {
      .function = check,
      .arguments = MLIRC_LLVM_ARGS(condition, mlirc_llvm_build_addressof(builder, message)),
  };
  return mlirc_rewriter_replace_with_op(rewriter, op, mlirc_llvm_build_call(builder, &call));
}

static const mlirc_conversion_def conversion = {
    .illegal = MLIRC_NAMES("cf"),
    .patterns = MLIRC_PATTERNS({"cf.br", lower_br}, {"cf.cond_br", lower_cond_br},
                               {"cf.switch", lower_switch}, {"cf.assert", lower_assert}),
    .may_be_abandoned = true,
    .is_thread_safe = true,
};

const mlirc_to_llvm_methods mlirc_cf_to_llvm = {.conversion = &conversion};

const mlirc_pass_def mlirc_convert_cf_to_llvm_pass = {
    .name = "convert-cf-to-llvm",
    .summary = "lower cf to the LLVM dialect",
    .anchor = "builtin.module",
    .run_with = mlirc_run_to_llvm_pass,
    .options = mlirc_to_llvm_pass_options,
    .dialects = MLIRC_POINTERS(mlirc_dialect_def, &mlirc_llvm_dialect),
    .data = &mlirc_cf_to_llvm,
};
