// Constants live at the start of the entry block of the nearest isolated op, where they dominate
// every use. A folded op's constants are built in its place, and shared when their turn comes.
#include "folding.h"

#include "editing.h"
#include "hash.h"
#include "removable.h"

#include <mlirc/interfaces.h>

// --- Sharing constants ---

// The op that is or holds `op`, directly inside the region where its constants live.
static mlirc_op *outermost_in_scope(const mlirc_rewriter *rewriter, mlirc_op *op) {
  while (mlirc_op_parent(op) != rewriter->root && !mc_may_be_isolated(mlirc_op_parent(op)))
    op = mlirc_op_parent(op);
  return op;
}

static bool is_shared(const folder *self, const mlirc_op *op) {
  return mc_map_get(&self->hashes, op);
}

void mc_folder_forget(folder *self, const mlirc_op *op) {
  map_value *hash = mc_map_find(&self->hashes, op);
  if (hash && hash->pointer) {
    mc_map_find(&self->shared, hash->pointer)->pointer = NULL;
    hash->pointer = NULL;
  }
}

static bool is_same_constant(mlirc_op *first, mlirc_op *second) {
  return mlirc_op_def_of(first) == mlirc_op_def_of(second) &&
         mlirc_op_properties(first) == mlirc_op_properties(second) &&
         mlirc_op_attributes(first) == mlirc_op_attributes(second) &&
         mlirc_op_result_type(first, 0) == mlirc_op_result_type(second, 0);
}

static void *key_of(const mlirc_op *constant, const mlirc_block *home) {
  uint64_t hash = mc_hash_pointer(0, home);
  hash = mc_hash_pointer(hash, mlirc_op_def_of(constant));
  hash = mc_hash_pointer(hash, mlirc_op_properties(constant));
  hash = mc_hash_pointer(hash, mlirc_op_attributes(constant));
  return (void *)((uintptr_t)mc_hash_pointer(hash, mlirc_op_result_type(constant, 0)) | 1);
}

static mlirc_rewrite_result share(folder *self, mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_op *outermost = outermost_in_scope(rewriter, op);
  mlirc_block *home = mlirc_region_entry(mlirc_block_region(mlirc_op_block(outermost)));
  void *key = key_of(op, home);
  mlirc_op *earlier = mc_map_get(&self->shared, key);
  if (earlier == op)
    return MLIRC_NO_MATCH;
  if (earlier && mlirc_op_block(earlier) == home && is_same_constant(earlier, op)) {
    // A pattern may have built ahead of the constants.
    if (mlirc_op_block(outermost) == home &&
        !mlirc_value_dominates(mlirc_op_result(earlier, 0), outermost))
      mlirc_op_move(earlier, home, mlirc_block_first_op(home));
    return mlirc_rewriter_replace_with_op(rewriter, op, earlier);
  }
  mc_folder_forget(self, earlier);
  mc_folder_forget(self, op);
  mlirc_op *previous = mlirc_op_previous(op);
  if (mlirc_op_block(op) != home || (previous && !is_shared(self, previous)))
    mlirc_op_move(op, home, mlirc_block_first_op(home));
  mc_map_put(rewriter->ctx, &self->shared, key, op);
  mc_map_put(rewriter->ctx, &self->hashes, op, key);
  return MLIRC_NO_MATCH;
}

// --- Folding ---

static bool run_hook(folder *self, mlirc_context *ctx, mlirc_op *op) {
  vec_resize(ctx, &self->operands, mlirc_op_operand_count(op));
  vec_resize(ctx, &self->results, mlirc_op_result_count(op));
  for (size_t i = 0; i < self->operands.count; i++)
    self->operands.items[i] = mlirc_value_constant(mlirc_op_operand(op, i));
  return mlirc_op_fold(op, self->operands.items, self->results.items);
}

// If the dialect lacks one of the constants, this takes the others back.
static bool build_results(const folder *self, mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_op *previous = mlirc_op_previous(op);
  mc_builder_in_place_of(rewriter->builder, op);
  vec_resize(rewriter->ctx, &rewriter->results, self->results.count);
  for (size_t i = 0; i < self->results.count; i++) {
    mlirc_folded folded = self->results.items[i];
    if (folded.constant)
      folded.value = mlirc_build_constant(rewriter->builder, mlirc_op_dialect(op), folded.constant,
                                          mlirc_op_result_type(op, i));
    rewriter->results.items[i] = folded.value;
    if (!folded.value) {
      while (mlirc_op_previous(op) != previous)
        mlirc_op_erase(mlirc_op_previous(op));
      return false;
    }
  }
  return true;
}

mlirc_rewrite_result mc_fold(folder *self, mlirc_rewriter *rewriter, mlirc_op *op) {
  if (mlirc_op_has_trait(op, MLIRC_CONSTANT_LIKE))
    return mlirc_op_result_count(op) == 1 && !mlirc_op_region_count(op) ? share(self, rewriter, op)
                                                                        : MLIRC_NO_MATCH;
  const mlirc_op_def *def = mlirc_op_def_of(op);
  if (!def || !def->fold || mlirc_op_has_trait(op, MLIRC_TERMINATOR) ||
      !run_hook(self, rewriter->ctx, op) || !build_results(self, rewriter, op))
    return MLIRC_NO_MATCH;
  return mlirc_rewriter_replace(rewriter, op, rewriter->results.items, rewriter->results.count);
}

void mc_folder_free(folder *self, mlirc_context *ctx) {
  mc_map_free(ctx, &self->shared);
  mc_map_free(ctx, &self->hashes);
  vec_free(ctx, &self->operands);
  vec_free(ctx, &self->results);
}
