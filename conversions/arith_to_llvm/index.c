// Lowering `index` to `llvm`. The type converter says how wide an index is.
#include "emitter.h"

#include <mlirc/index.h>

#define OPERATION(kind, name, traits, operation, summary)                                          \
  [MLIRC_INDEX_##kind] = MLIRC_INT_##operation,

static mlirc_rewrite_result lower_binary(mlirc_rewriter *rewriter, mlirc_op *op) {
  static const mlirc_integer_binary_op operations[] = {MLIRC_INDEX_BINARY_OPS(OPERATION)};
  emitter out = mc_emitter_for(rewriter, op);
  return mc_emit_result(&out,
                        mc_emit_integer_operation(&out, operations[mlirc_index_op_kind(op)],
                                                  out.operands.items[0], out.operands.items[1]));
}

static mlirc_rewrite_result lower_cmp(mlirc_rewriter *rewriter, mlirc_op *op) {
  emitter out = mc_emitter_for(rewriter, op);
  mlirc_llvm_icmp_predicate predicate = (mlirc_llvm_icmp_predicate)mlirc_index_cmp_predicate(op);
  return mc_emit_result(&out, mlirc_llvm_build_icmp(out.builder, predicate, out.operands.items[0],
                                                    out.operands.items[1]));
}

static mlirc_rewrite_result lower_cast(mlirc_rewriter *rewriter, mlirc_op *op) {
  emitter out = mc_emitter_for(rewriter, op);
  mlirc_llvm_kind extension =
      mlirc_index_op_kind(op) == MLIRC_INDEX_CASTS ? MLIRC_LLVM_SEXT : MLIRC_LLVM_ZEXT;
  return mc_emit_result(&out, mc_emit_resize(&out, extension, out.operands.items[0], out.type));
}

static mlirc_rewrite_result lower_sizeof(mlirc_rewriter *rewriter, mlirc_op *op) {
  emitter out = mc_emitter_for(rewriter, op);
  return mc_emit_result(&out, mc_emit_integer(&out, out.type, mlirc_type_width(out.type)));
}

#define BINARY_PATTERN(kind, name, traits, operation, summary) {"index." name, lower_binary},

// clang-format off
static const mlirc_pattern patterns[] = {
    {"index.constant", mc_lower_constant},
    {"index.bool.constant", mc_lower_constant},
    {"index.sizeof", lower_sizeof},
    {"index.cmp", lower_cmp},
    {"index.casts", lower_cast},
    {"index.castu", lower_cast},
    MLIRC_INDEX_BINARY_OPS(BINARY_PATTERN)
    {0},
};
// clang-format on

static const mlirc_conversion_def conversion = {
    .illegal = MLIRC_NAMES("index"),
    .patterns = patterns,
    .may_be_abandoned = true,
    .is_thread_safe = true,
};

const mlirc_to_llvm_methods mlirc_index_to_llvm = {.conversion = &conversion};

const mlirc_pass_def mlirc_convert_index_to_llvm_pass = {
    .name = "convert-index-to-llvm",
    .summary = "lower index to the LLVM dialect",
    .run_with = mlirc_run_to_llvm_pass,
    .options = mlirc_to_llvm_pass_options,
    .data = &mlirc_index_to_llvm,
};
