// Dead code elimination. An op is live if it is not removable and its parent is live, or if a live
// op uses it. The rest are erased, so unused chains and cycles go in one run.
#include "map.h"
#include "removable.h"
#include "vec.h"

#include <mlirc/pass.h>

typedef struct liveness {
  mlirc_context *ctx;
  pointer_map used; // live ops, among them all the removable ones
  op_vec pending;
} liveness;

static void mark_operands(liveness *live, const mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++) {
    mlirc_op *definition = mlirc_value_op(mlirc_op_operand(op, i));
    // The effects of an op with regions take a walk to find, so they are asked for only once.
    if (!definition || (!mlirc_op_region_count(definition) && !mc_is_removable(definition)))
      continue;
    if (mc_map_add(live->ctx, &live->used, definition) && mc_is_removable(definition))
      vec_push(live->ctx, &live->pending, definition);
  }
}

// Marks what is used by a live op, and by the ops in it that are live along with it.
static void mark_from(liveness *live, mlirc_op *top) {
  for (mlirc_op *op = top; op;) {
    if (op != top && mc_is_removable(op)) {
      op = mlirc_walk_skip(top, op);
      continue;
    }
    mark_operands(live, op);
    op = mlirc_walk_next(top, op);
  }
}

static void sweep(const liveness *live, mlirc_op *root) {
  for (mlirc_op *op = mlirc_walk_next(root, root); op;) {
    if (!mc_is_removable(op) || mc_map_find(&live->used, op)) {
      op = mlirc_walk_next(root, op);
      continue;
    }
    mlirc_op *dead = op;
    op = mlirc_walk_skip(root, op);
    mlirc_op_erase(dead);
  }
}

static bool run_dce(mlirc_op *root) {
  liveness live = {mlirc_op_context(root)};
  vec_push(live.ctx, &live.pending, root);
  while (live.pending.count)
    mark_from(&live, vec_pop(&live.pending));
  sweep(&live, root);
  mc_map_free(live.ctx, &live.used);
  vec_free(live.ctx, &live.pending);
  return true;
}

const mlirc_pass_def mlirc_dce_pass = {
    .name = "dce",
    .summary = "remove ops that have no effect and no use",
    .run = run_dce,
    .may_be_abandoned = true,
    .is_thread_safe = true,
    .works_by_function = true,
};
