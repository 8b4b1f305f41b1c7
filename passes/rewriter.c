// The worklist behind mlirc_apply_patterns.
//
// A sweep queues every op. A rewrite then queues its neighbours: the op's users, the definitions of
// its operands and the new ops beside it. Since a pattern may change anything, sweeps repeat until
// one finds nothing to do, which is usually the second.
#include "map.h"
#include "removable.h"
#include "vec.h"

#include <mlirc/rewrite.h>

// Patterns that need more than this are taken to be undoing each other's work.
enum { MAX_SWEEPS = 64, MAX_REWRITES_PER_OP = 100, SPARE_REWRITES = 100000 };

// An erased op's memory is reused, so erasing one makes it unseen again.
typedef enum op_state { OP_UNSEEN, OP_QUEUED, OP_SEEN, OP_DOOMED } op_state;

struct mlirc_rewriter {
  mlirc_context *ctx;
  mlirc_op *root;
  const mlirc_pattern *patterns;
  VEC(const mlirc_op_def *) targets; // the op of each pattern, or NULL for all
  mlirc_builder *builder;
  pointer_map states;
  op_vec queue;
  op_vec doomed; // to be erased when the pattern returns
  size_t rewrites_left;
  bool has_changed;
};

static size_t *state_of(mlirc_rewriter *rewriter, const mlirc_op *op) {
  return &mc_map_slot(rewriter->ctx, &rewriter->states, op)->number;
}

static bool is_inside(const mlirc_op *root, const mlirc_op *op) {
  do
    op = mlirc_op_parent(op);
  while (op && op != root);
  return op != NULL;
}

// --- The queue ---

static void enqueue(mlirc_rewriter *rewriter, mlirc_op *op) {
  size_t *state = state_of(rewriter, op);
  if (*state == OP_SEEN || (*state == OP_UNSEEN && is_inside(rewriter->root, op))) {
    *state = OP_QUEUED;
    vec_push(rewriter->ctx, &rewriter->queue, op);
  }
}

static void enqueue_users(mlirc_rewriter *rewriter, const mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_result_count(op); i++) {
    MLIRC_EACH_USE(use, mlirc_op_result(op, i))
      enqueue(rewriter, mlirc_use_op(use));
  }
}

static void enqueue_definitions(mlirc_rewriter *rewriter, const mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++) {
    mlirc_op *definition = mlirc_value_op(mlirc_op_operand(op, i));
    if (definition)
      enqueue(rewriter, definition);
  }
}

// The queue is a stack, so these come off it in the order of the text.
static void enqueue_new_ops_before(mlirc_rewriter *rewriter, const mlirc_op *op) {
  for (mlirc_op *made = mlirc_op_previous(op); made && *state_of(rewriter, made) == OP_UNSEEN;
       made = mlirc_op_previous(made))
    enqueue(rewriter, made);
}

static void enqueue_all(mlirc_rewriter *rewriter) {
  MLIRC_WALK(op, rewriter->root)
    enqueue(rewriter, op);
  mlirc_op **ops = rewriter->queue.items;
  for (size_t low = 0, high = rewriter->queue.count; low + 1 < high; low++) {
    mlirc_op *swapped = ops[low];
    ops[low] = ops[--high];
    ops[high] = swapped;
  }
}

// --- What patterns call ---

mlirc_builder *mlirc_rewriter_builder(const mlirc_rewriter *rewriter) { return rewriter->builder; }

mlirc_rewrite_result mlirc_rewriter_erase(mlirc_rewriter *rewriter, mlirc_op *op) {
  if (op == rewriter->root) {
    mlirc_op_error(op, "cannot be erased while patterns are applied inside it");
    return MLIRC_REWRITE_FAILED;
  }
  *state_of(rewriter, op) = OP_DOOMED;
  vec_push(rewriter->ctx, &rewriter->doomed, op);
  return MLIRC_REWRITTEN;
}

mlirc_rewrite_result mlirc_rewriter_replace(mlirc_rewriter *rewriter, mlirc_op *op,
                                            mlirc_value *const *values, size_t count) {
  size_t given = 0;
  for (size_t i = 0; i < count; i++)
    given += values[i] != NULL;
  if (given != count || count != mlirc_op_result_count(op)) {
    mlirc_op_error(op, "needs one replacement for each result, but a pattern gave %zu for %zu",
                   given, mlirc_op_result_count(op));
    return MLIRC_REWRITE_FAILED;
  }
  enqueue_users(rewriter, op);
  for (size_t i = 0; i < count; i++)
    mlirc_value_replace_uses(mlirc_op_result(op, i), values[i]);
  return mlirc_rewriter_erase(rewriter, op);
}

mlirc_rewrite_result mlirc_rewriter_replace_with_op(mlirc_rewriter *rewriter, mlirc_op *op,
                                                    mlirc_op *replacement) {
  if (!replacement)
    return MLIRC_REWRITE_FAILED;
  value_vec values = {0};
  for (size_t i = 0; i < mlirc_op_result_count(replacement); i++)
    vec_push(rewriter->ctx, &values, mlirc_op_result(replacement, i));
  mlirc_rewrite_result result = mlirc_rewriter_replace(rewriter, op, values.items, values.count);
  vec_free(rewriter->ctx, &values);
  return result;
}

// --- Applying ---

static void erase_doomed(mlirc_rewriter *rewriter) {
  VEC_EACH(mlirc_op *, doomed, &rewriter->doomed) {
    if (*state_of(rewriter, *doomed) != OP_DOOMED)
      continue; // it went with an op around it
    MLIRC_WALK(op, *doomed)
      enqueue_definitions(rewriter, op);
    MLIRC_WALK(op, *doomed)
      *state_of(rewriter, op) = OP_UNSEEN;
    mlirc_op_erase(*doomed);
  }
  rewriter->doomed.count = 0;
}

static mlirc_rewrite_result try_patterns(mlirc_rewriter *rewriter, mlirc_op *op) {
  if (mc_is_dead(op))
    return mlirc_rewriter_erase(rewriter, op);
  mlirc_rewrite_result result = MLIRC_NO_MATCH;
  for (size_t i = 0; result == MLIRC_NO_MATCH && i < rewriter->targets.count; i++) {
    if (rewriter->targets.items[i] && rewriter->targets.items[i] != mlirc_op_def_of(op))
      continue;
    mlirc_builder_before(rewriter->builder, op);
    mlirc_builder_locate_at(rewriter->builder, op);
    result = rewriter->patterns[i].rewrite(rewriter, op);
  }
  return result;
}

static bool report_unsettled(mlirc_op *op) {
  return mlirc_op_error(op, "is rewritten without end; see whether one pattern undoes another, or "
                            "returns MLIRC_REWRITTEN without changing anything");
}

static bool visit(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_rewrite_result result = try_patterns(rewriter, op);
  if (result == MLIRC_REWRITE_FAILED)
    return false;
  if (result == MLIRC_NO_MATCH && !rewriter->doomed.count)
    return true;
  if (rewriter->rewrites_left-- == 0)
    return report_unsettled(op);
  rewriter->has_changed = true;
  enqueue_users(rewriter, op);
  enqueue(rewriter, op);
  enqueue_new_ops_before(rewriter, op);
  erase_doomed(rewriter);
  return true;
}

static bool sweep_until_settled(mlirc_rewriter *rewriter) {
  for (unsigned sweep = 0; sweep < MAX_SWEEPS; sweep++) {
    enqueue_all(rewriter);
    if (sweep == 0)
      rewriter->rewrites_left = (rewriter->queue.count * MAX_REWRITES_PER_OP) + SPARE_REWRITES;
    rewriter->has_changed = false;
    while (rewriter->queue.count) {
      mlirc_op *op = vec_pop(&rewriter->queue);
      size_t *state = state_of(rewriter, op);
      if (*state != OP_QUEUED)
        continue;
      *state = OP_SEEN;
      if (!visit(rewriter, op))
        return false;
    }
    if (!rewriter->has_changed)
      return true;
  }
  return report_unsettled(rewriter->root);
}

static bool find_targets(mlirc_rewriter *rewriter) {
  for (const mlirc_pattern *pattern = rewriter->patterns; pattern && pattern->rewrite; pattern++) {
    const char *name = pattern->op_name;
    vec_push(rewriter->ctx, &rewriter->targets,
             name ? mlirc_find_op_def(rewriter->ctx, name) : NULL);
    if (name && !vec_last(&rewriter->targets)) {
      mlirc_report(rewriter->ctx, MLIRC_ERROR, NULL, "a pattern is for '%s', which no dialect has",
                   name);
      return false;
    }
  }
  return true;
}

static bool apply(void *user) {
  mlirc_rewriter *rewriter = user;
  rewriter->builder = mlirc_builder_create(rewriter->ctx);
  bool succeeded = find_targets(rewriter) && sweep_until_settled(rewriter);
  mlirc_builder_destroy(rewriter->builder);
  mc_map_free(rewriter->ctx, &rewriter->states);
  vec_free(rewriter->ctx, &rewriter->targets);
  vec_free(rewriter->ctx, &rewriter->queue);
  vec_free(rewriter->ctx, &rewriter->doomed);
  return succeeded;
}

bool mlirc_apply_patterns(mlirc_op *root, const mlirc_pattern *patterns) {
  if (!root)
    return false;
  mlirc_rewriter rewriter = {mlirc_op_context(root), root, patterns};
  return mlirc_protect(rewriter.ctx, apply, &rewriter);
}
