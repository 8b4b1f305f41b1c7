// Reconciling `builtin.unrealized_conversion_cast`: a chain of casts that ends in the types that it
// began with is no cast at all.
#include "conversion.h"
#include "removable.h"

#include <mlirc/pass.h>

// A chain is followed no farther, so that a cycle ends and the time is linear.
enum { MAX_CHAIN = 64 };

// The cast whose results, all and in order, are the inputs of this one, or NULL.
static mlirc_op *cast_before(const mlirc_op *cast) {
  size_t count = mlirc_op_operand_count(cast);
  mlirc_op *before = count ? mlirc_value_op(mlirc_op_operand(cast, 0)) : NULL;
  if (mlirc_op_def_of(before) != mlirc_op_def_of(cast) || mlirc_op_result_count(before) != count)
    return NULL;
  for (size_t i = 0; i < count; i++)
    if (mlirc_op_operand(cast, i) != mlirc_op_result(before, i))
      return NULL;
  return before;
}

static bool undoes(const mlirc_op *last, const mlirc_op *first) {
  size_t count = mlirc_op_result_count(last);
  bool matches = count == mlirc_op_operand_count(first);
  for (size_t i = 0; matches && i < count; i++)
    matches = mlirc_op_result_type(last, i) == mlirc_op_operand_type(first, i);
  return matches;
}

static void bypass(const mlirc_op *cast) {
  const mlirc_op *first = cast;
  for (size_t length = 0; first && length < MAX_CHAIN; length++, first = cast_before(first)) {
    if (!undoes(cast, first))
      continue;
    for (size_t i = 0; i < mlirc_op_result_count(cast); i++)
      mlirc_value_replace_uses(mlirc_op_result(cast, i), mlirc_op_operand(first, i));
    return;
  }
}

void mc_reconcile_casts(mlirc_context *ctx, const worklist *casts) {
  VEC(work_item *) suspects = {0};
  VEC_EACH(work_item, cast, casts) {
    bypass(cast->op);
    vec_push(ctx, &suspects, cast);
  }
  while (suspects.count) {
    work_item *cast = vec_pop(&suspects);
    if (!cast->op || !mc_is_unused(cast->op))
      continue;
    for (size_t i = 0; i < mlirc_op_operand_count(cast->op); i++) {
      mlirc_op *definition = mlirc_value_op(mlirc_op_operand(cast->op, i));
      if (definition && mc_work_find(casts, definition))
        vec_push(ctx, &suspects, mc_work_find(casts, definition));
    }
    mlirc_op_erase(cast->op);
    cast->op = NULL;
  }
  vec_free(ctx, &suspects);
}

static bool reconcile_inside(void *user) {
  mlirc_op *root = user;
  mlirc_context *ctx = mlirc_op_context(root);
  const mlirc_op_def *cast_def = mlirc_find_op_def(ctx, CAST_NAME);
  worklist casts = {0};
  for (mlirc_op *op = root; (op = mlirc_walk_next(root, op));)
    if (mlirc_op_def_of(op) == cast_def)
      mc_work_push(ctx, &casts, op, 0);
  mc_reconcile_casts(ctx, &casts);
  vec_free(ctx, &casts);
  return true;
}

bool mlirc_reconcile_casts(mlirc_op *root) {
  return mlirc_protect(mlirc_op_context(root), reconcile_inside, root);
}

const mlirc_pass_def mlirc_reconcile_casts_pass = {
    .name = "reconcile-unrealized-casts",
    .summary = "remove the casts that conversions left, where they cancel out",
    .run = mlirc_reconcile_casts,
    .may_be_abandoned = true,
    .is_thread_safe = true,
    .works_by_function = true,
};
