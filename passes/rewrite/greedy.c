// The greedy driver. Every op is tried once, in the order of the text. After that, a listener hears
// of each edit and queues the ops that it may concern.
#include "folding.h"
#include "removable.h"

// The note of a pending op whose users are to be tried again too.
enum { HAS_CHANGED = 1 };

typedef struct greedy_driver {
  mlirc_rewriter rewriter;
  const mlirc_pattern_set *patterns;
  mlirc_rewrite_options options;
  folder folder;
} greedy_driver;

// --- Listening ---

static void queue_changed(mlirc_rewriter *rewriter, mlirc_op *op) {
  mc_work_remove(&rewriter->postponed, op);
  mlirc_rewriter_revisit(rewriter, op);
  work_item *item = mc_work_find(&rewriter->pending, op);
  if (item)
    item->note = HAS_CHANGED;
}

// Trying an op may take a walk over all in it, so it waits until that has settled.
static void postpone_parent(mlirc_rewriter *rewriter, const mlirc_op *op) {
  mlirc_op *parent = mlirc_op_parent(op);
  if (parent && parent != rewriter->root && !mc_is_waiting(rewriter, parent))
    mc_work_push(rewriter->ctx, &rewriter->postponed, parent, 0);
}

static void on_placed(mlirc_op *placed, void *user) {
  mlirc_rewriter *rewriter = &((greedy_driver *)user)->rewriter;
  postpone_parent(rewriter, placed);
  if (!mc_is_waiting(rewriter, placed))
    MLIRC_WALK(op, placed)
      mlirc_rewriter_revisit(rewriter, op);
}

static void on_changed(mlirc_op *op, void *user) {
  mlirc_rewriter *rewriter = &((greedy_driver *)user)->rewriter;
  queue_changed(rewriter, op);
  if (mlirc_op_has_trait(op, MLIRC_TERMINATOR))
    postpone_parent(rewriter, op);
}

// Many patterns ask for an operand that has no other use.
static void on_lost_use(mlirc_value *value, void *user) {
  mlirc_rewriter *rewriter = &((greedy_driver *)user)->rewriter;
  mlirc_use *use = mlirc_value_first_use(value);
  if (use && !mlirc_use_next(use))
    mlirc_rewriter_revisit(rewriter, mlirc_use_op(use));
  mlirc_rewriter_revisit(rewriter, mlirc_value_op(value));
}

static void on_erasing(mlirc_op *op, void *user) {
  greedy_driver *self = user;
  mc_forget_op(&self->rewriter, op);
  postpone_parent(&self->rewriter, op);
  if (mlirc_op_has_trait(op, MLIRC_CONSTANT_LIKE))
    mc_folder_forget(&self->folder, op);
}

// --- Applying ---

static bool is_inside(const mlirc_op *root, const mlirc_op *op) {
  do
    op = mlirc_op_parent(op);
  while (op && op != root);
  return op != NULL;
}

static void queue_users(mlirc_rewriter *rewriter, const mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    MLIRC_EACH_USE(use, mlirc_op_result(op, i))
      mlirc_rewriter_revisit(rewriter, mlirc_use_op(use));
}

static mlirc_rewrite_result simplify(greedy_driver *self, mlirc_op *op) {
  mlirc_rewriter *rewriter = &self->rewriter;
  if (mc_is_dead(op))
    return mlirc_rewriter_erase(rewriter, op);
  mlirc_rewrite_result result =
      self->options.folds ? mc_fold(&self->folder, rewriter, op) : MLIRC_NO_MATCH;
  if (result != MLIRC_NO_MATCH)
    return result;
  return mc_try_patterns(rewriter, mc_patterns_for(self->patterns, op), op);
}

static bool visit(greedy_driver *self, work_item item) {
  mlirc_rewriter *rewriter = &self->rewriter;
  if (item.note == HAS_CHANGED)
    queue_users(rewriter, item.op);
  // While it is pending, edits that leave it as it was can't queue it again.
  size_t position = rewriter->pending.count;
  mc_forget_op(rewriter, item.op);
  mc_work_push(rewriter->ctx, &rewriter->pending, item.op, HAS_CHANGED);
  mlirc_rewrite_result result = simplify(self, item.op);
  if (result == MLIRC_NO_MATCH)
    rewriter->pending.items[position].op = NULL;
  bool succeeded = result == MLIRC_NO_MATCH ||
                   (result == MLIRC_REWRITTEN && mc_count_rewrite(rewriter, item.op));
  mc_erase_doomed(rewriter);
  mc_work_reverse(&rewriter->pending, position + 1);
  return succeeded;
}

static bool settle(greedy_driver *self) {
  mlirc_rewriter *rewriter = &self->rewriter;
  for (mlirc_op *op = rewriter->root; (op = mlirc_walk_next(rewriter->root, op));)
    mc_work_push(rewriter->ctx, &rewriter->pending, op, 0);
  if (!self->options.is_bottom_up)
    mc_work_reverse(&rewriter->pending, 0);
  mc_limit_rewrites(rewriter);
  for (;;) {
    work_item item = mc_work_pop(&rewriter->pending);
    if (!item.op)
      item = mc_work_pop(&rewriter->postponed);
    if (!item.op)
      return true;
    if (is_inside(rewriter->root, item.op) && !visit(self, item))
      return false;
  }
}

static bool apply(void *user) {
  greedy_driver *self = user;
  mlirc_context *ctx = self->rewriter.ctx;
  mlirc_listener theirs = self->options.listener ? *self->options.listener : (mlirc_listener){0};
  mlirc_listener ours = {on_placed, on_changed, on_lost_use, on_erasing, self};
  self->rewriter.builder = mlirc_builder_create(ctx);
  mlirc_add_listener(ctx, &theirs);
  mlirc_add_listener(ctx, &ours);
  bool succeeded = settle(self);
  mlirc_remove_listener(ctx, &ours);
  mlirc_remove_listener(ctx, &theirs);
  mc_folder_free(&self->folder, ctx);
  mc_rewriter_free(&self->rewriter);
  return succeeded;
}

bool mlirc_pattern_set_apply(const mlirc_pattern_set *set, mlirc_op *root,
                             const mlirc_rewrite_options *options) {
  greedy_driver self = {{mlirc_op_context(root), root, options ? options->user : NULL}, set};
  if (options)
    self.options = *options;
  return set && mlirc_protect(self.rewriter.ctx, apply, &self);
}

bool mlirc_apply_patterns(mlirc_op *root, const mlirc_pattern *patterns) {
  mlirc_pattern_set *set = mlirc_pattern_set_create(mlirc_op_context(root));
  bool succeeded = mlirc_pattern_set_add(set, patterns) && mlirc_pattern_set_apply(set, root, NULL);
  mlirc_pattern_set_destroy(set);
  return succeeded;
}
