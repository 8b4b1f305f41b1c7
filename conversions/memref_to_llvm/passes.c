// The conversion of the memref dialect, and the passes that MLIR's pipelines name for it.
#include "lowering.h"

#include <mlirc/memref_to_llvm.h>

#include <limits.h>

// --- The conversion ---

static lower_fn *const lowerings[] = {
    [MLIRC_MEMREF_ALLOC] = mc_memref_lower_alloc,
    [MLIRC_MEMREF_ALLOCA] = mc_memref_lower_alloca,
    [MLIRC_MEMREF_DEALLOC] = mc_memref_lower_dealloc,
    [MLIRC_MEMREF_GLOBAL] = mc_memref_lower_global,
    [MLIRC_MEMREF_GET_GLOBAL] = mc_memref_lower_get_global,
    [MLIRC_MEMREF_LOAD] = mc_memref_lower_load,
    [MLIRC_MEMREF_STORE] = mc_memref_lower_store,
    [MLIRC_MEMREF_ATOMIC_RMW] = mc_memref_lower_atomic,
    [MLIRC_MEMREF_COPY] = mc_memref_lower_copy,
    [MLIRC_MEMREF_DIM] = mc_memref_lower_dim,
    [MLIRC_MEMREF_RANK] = mc_memref_lower_rank,
    [MLIRC_MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX] = mc_memref_lower_aligned_pointer,
    [MLIRC_MEMREF_EXTRACT_STRIDED_METADATA] = mc_memref_lower_metadata,
    [MLIRC_MEMREF_ASSUME_ALIGNMENT] = mc_memref_lower_assumption,
    [MLIRC_MEMREF_CAST] = mc_memref_lower_cast,
    [MLIRC_MEMREF_SUBVIEW] = mc_memref_lower_subview,
    [MLIRC_MEMREF_REINTERPRET_CAST] = mc_memref_lower_reinterpret_cast,
};

static mlirc_rewrite_result lower(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_context *ctx = mlirc_op_context(op);
  lowering self = {ctx, rewriter, mlirc_rewriter_builder(rewriter), op,
                   .allocator = mlirc_hook_data(ctx)};
  self.index = mlirc_to_llvm_index_type(rewriter);
  return lowerings[mlirc_memref_kind_of(op)](&self);
}

// clang-format off
#define PATTERN(name) {"memref." name, lower}
// clang-format on

static const mlirc_conversion_def conversion = {
    .illegal = MLIRC_NAMES("memref"),
    .patterns =
        MLIRC_PATTERNS(PATTERN("alloc"), PATTERN("alloca"), PATTERN("dealloc"), PATTERN("global"),
                       PATTERN("get_global"), PATTERN("load"), PATTERN("store"),
                       PATTERN("atomic_rmw"), PATTERN("copy"), PATTERN("dim"), PATTERN("rank"),
                       PATTERN("extract_aligned_pointer_as_index"),
                       PATTERN("extract_strided_metadata"), PATTERN("assume_alignment"),
                       PATTERN("cast"), PATTERN("subview"), PATTERN("reinterpret_cast")),
    .data = &(const allocator_choice){0},
    .may_be_abandoned = true,
    .is_thread_safe = true,
};

const mlirc_to_llvm_methods mlirc_memref_to_llvm = {.conversion = &conversion};

// --- Passes ---

enum { OPTION_INDEX_BITS, OPTION_ALIGNED, OPTION_GENERIC };

static bool finalize(mlirc_pass_run *run, mlirc_op *op) {
  allocator_choice allocator = {mlirc_pass_number(run, OPTION_ALIGNED),
                                mlirc_pass_number(run, OPTION_GENERIC)};
  mlirc_conversion_def chosen = conversion;
  chosen.data = &allocator;
  mlirc_to_llvm_methods methods = {.conversion = &chosen};
  uint64_t bits = mlirc_pass_number(run, OPTION_INDEX_BITS);
  mlirc_to_llvm_options options = {.index_bits = bits < UINT_MAX ? (unsigned)bits : UINT_MAX};
  return mlirc_convert_dialects_to_llvm(op, MLIRC_POINTERS(mlirc_to_llvm_methods, &methods),
                                        &options);
}

const mlirc_pass_def mlirc_finalize_memref_to_llvm_pass = {
    .name = "finalize-memref-to-llvm",
    .summary = "lower the memref dialect to the LLVM dialect",
    .anchor = "builtin.module",
    .run_with = finalize,
    .options = MLIRC_OPTIONS(
        {"index-bitwidth", "the bits in an index; 0 for those of a pointer", MLIRC_OPTION_NUMBER},
        {"use-aligned-alloc", "call aligned_alloc in place of malloc", MLIRC_OPTION_BOOL},
        {"use-generic-functions", "call _mlir_memref_to_llvm_alloc, _aligned_alloc and _free",
         MLIRC_OPTION_BOOL}),
    .may_be_abandoned = true,
};

static bool change_nothing(mlirc_op *op) {
  (void)op;
  return true;
}

const mlirc_pass_def mlirc_expand_strided_metadata_pass = {
    .name = "expand-strided-metadata",
    .summary = "do nothing, since subviews are lowered directly",
    .run = change_nothing,
};

const mlirc_pass_def mlirc_memref_expand_pass = {
    .name = "memref-expand",
    .summary = "do nothing, since every atomic is lowered directly",
    .run = change_nothing,
};

static bool refuse_affine_ops(mlirc_op *root) {
  static const char prefix[] = "affine.";
  MLIRC_WALK(op, root)
    if (!strncmp(mlirc_op_name(op), prefix, sizeof prefix - 1))
      return mlirc_op_error(op, "can't be lowered: there is no affine dialect; use scf and arith");
  return true;
}

const mlirc_pass_def mlirc_lower_affine_pass = {
    .name = "lower-affine",
    .summary = "check that there is no affine op, since no pass here makes one",
    .run = refuse_affine_ops,
};
