// Lowering `ub` to `llvm`.
#include <mlirc/llvm_builder.h>
#include <mlirc/to_llvm.h>

static mlirc_rewrite_result lower_poison(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_type *type = mlirc_converted_type(rewriter, mlirc_op_result_type(op, 0));
  mlirc_value *poison = mlirc_llvm_build_poison(mlirc_rewriter_builder(rewriter), type);
  return mlirc_rewriter_replace(rewriter, op, &poison, 1);
}

static mlirc_rewrite_result lower_unreachable(mlirc_rewriter *rewriter, mlirc_op *op) {
  return mlirc_rewriter_replace_with_op(
      rewriter, op, mlirc_llvm_build_unreachable(mlirc_rewriter_builder(rewriter)));
}

static const mlirc_pattern patterns[] = {
    {"ub.poison", lower_poison}, {"ub.unreachable", lower_unreachable}, {0}};

static const mlirc_conversion_def conversion = {
    .illegal = MLIRC_NAMES("ub"),
    .patterns = patterns,
    .may_be_abandoned = true,
    .is_thread_safe = true,
};

const mlirc_to_llvm_methods mlirc_ub_to_llvm = {.conversion = &conversion};

const mlirc_pass_def mlirc_convert_ub_to_llvm_pass = {
    .name = "convert-ub-to-llvm",
    .summary = "lower ub to the LLVM dialect",
    .run_with = mlirc_run_to_llvm_pass,
    .options = mlirc_to_llvm_pass_options,
    .data = &mlirc_ub_to_llvm,
};
