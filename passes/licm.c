// Loop-invariant code motion.
//
// One walk, in the order of the text, keeps a stack of the ops that it is in. An op moves once,
// straight to the outermost place that its operands allow, and so is there before its users are
// looked at. Only a loop's entry blocks are searched, so nothing passes a branch or a pad.
#include "removable.h"
#include "vec.h"

#include <mlirc/loops.h>
#include <mlirc/pass.h>

// An op that the walk is in. Its mark is its place on the stack.
typedef struct level {
  mlirc_op *op;
  size_t outermost; // the first of the unbroken run of loops that ends in it, if it is one
  bool are_effects_known;
  bool may_write;
} level;

typedef VEC(level) level_vec;

static bool is_in_loop(const mlirc_op *op) {
  mlirc_block *block = mlirc_op_block(op);
  mlirc_region *region = mlirc_block_region(block);
  mlirc_op *parent = mlirc_region_op(region);
  return block == mlirc_region_entry(region) && !mc_may_be_isolated(parent) &&
         !mlirc_op_has_trait(parent, MLIRC_GRAPH_REGIONS) &&
         mlirc_op_repeats(parent, mlirc_region_index(region));
}

// How many ops of the stack hold a value's definition.
static size_t depth_of(const level_vec *levels, const mlirc_value *value) {
  mlirc_op *holder = mlirc_region_op(mlirc_block_region(mlirc_value_block(value)));
  size_t place = mlirc_op_mark(holder);
  return place < levels->count && levels->items[place].op == holder ? place + 1 : 0;
}

static bool may_write(level *loop) {
  if (!loop->are_effects_known)
    loop->may_write = !mc_is_removable(loop->op);
  loop->are_effects_known = true;
  return loop->may_write;
}

// The outermost loop that the op can leave, or NULL.
static mlirc_op *loop_to_leave(const level_vec *levels, mlirc_op *op) {
  size_t place = vec_last(levels).outermost;
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++) {
    size_t depth = depth_of(levels, mlirc_op_operand(op, i));
    place = depth > place ? depth : place;
  }
  if (place == levels->count || !is_in_loop(op) || !mc_is_removable(op) ||
      !mlirc_op_is_speculatable(op))
    return NULL;
  if (mlirc_op_effects(op) == MLIRC_READS)
    while (place < levels->count && may_write(&levels->items[place]))
      place++;
  return place < levels->count ? levels->items[place].op : NULL;
}

static bool run_licm(mlirc_op *root) {
  mlirc_context *ctx = mlirc_op_context(root);
  level_vec levels = {0};
  // Nothing leaves the root, whose mark is not ours to set.
  vec_push(ctx, &levels, (level){root, 1});
  for (mlirc_op *op = mlirc_walk_next(root, root), *next; op; op = next) {
    next = mlirc_walk_next(root, op);
    while (vec_last(&levels).op != mlirc_op_parent(op))
      levels.count--;
    if (mlirc_op_region_count(op)) {
      size_t outermost = is_in_loop(op) ? vec_last(&levels).outermost : levels.count;
      mlirc_op_set_mark(op, (uint32_t)levels.count);
      vec_push(ctx, &levels, (level){op, outermost});
    } else if (levels.count > 1) {
      mlirc_op *loop = loop_to_leave(&levels, op);
      if (loop)
        mlirc_op_move(op, mlirc_op_block(loop), loop);
    }
  }
  vec_free(ctx, &levels);
  return true;
}

const mlirc_pass_def mlirc_licm_pass = {
    .name = "loop-invariant-code-motion",
    .summary = "move ops that are the same in each round out of loops",
    .run = run_licm,
    .may_be_abandoned = true,
    .is_thread_safe = true,
    .works_by_function = true,
};
