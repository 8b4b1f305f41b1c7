// Removing block arguments. What an edge passes is live only if the argument that takes it is, so a
// value that only goes round a loop is dead, along with the ops that compute it.
#include "blocks.h"
#include "removable.h"

typedef struct argument_sweeper {
  block_editor *editor;
  mlirc_region *region;
  pointer_map editable; // the blocks that may lose arguments
  pointer_map live;     // their arguments, and the ops that could be removed
  value_vec pending;
} argument_sweeper;

// Any other terminator may give its successors' arguments a meaning of its own.
static bool may_edit_edge(mlirc_op *op, size_t successor) {
  return mlirc_op_successor_operands(op, successor).count ==
             mlirc_block_argument_count(mlirc_op_successor(op, successor)) &&
         (mlirc_op_is_branch(op) || mlirc_op_is_call(op) || mlirc_op_is_unwind_edge(op, successor));
}

static bool may_lose_arguments(const mlirc_block *block) {
  if (!mlirc_block_argument_count(block) || !mlirc_block_first_edge(block))
    return false;
  MLIRC_EACH_EDGE(edge, block)
    if (!may_edit_edge(mlirc_edge_op(edge), mlirc_edge_index(edge)))
      return false;
  return true;
}

static bool is_editable(const argument_sweeper *sweeper, const mlirc_block *block) {
  return mc_map_find(&sweeper->editable, block);
}

// --- Arguments that always get one value ---

// That value reaches each edge, and so dominates the block. Otherwise NULL.
static mlirc_value *only_source(mlirc_value *argument) {
  mlirc_value *source = NULL;
  MLIRC_EACH_EDGE(edge, mlirc_value_block(argument)) {
    mlirc_op *op = mlirc_edge_op(edge);
    mlirc_value *value = mc_passed_value(op, mlirc_edge_index(edge), mlirc_value_index(argument));
    if (value == argument)
      continue;
    if ((source && value != source) || mlirc_value_op(value) == op)
      return NULL;
    source = value;
  }
  return source;
}

static void forward_arguments(block_editor *editor, const mlirc_block *block) {
  for (size_t i = 0; i < mlirc_block_argument_count(block); i++) {
    mlirc_value *argument = mlirc_block_argument(block, i);
    mlirc_value *source = mlirc_value_first_use(argument) ? only_source(argument) : NULL;
    if (source) {
      mlirc_value_replace_uses(argument, source);
      editor->has_changed = true;
    }
  }
}

// --- Liveness ---

static bool is_candidate(const argument_sweeper *sweeper, mlirc_op *op) {
  return mlirc_block_region(mlirc_op_block(op)) == sweeper->region && !mlirc_op_region_count(op) &&
         mc_is_removable(op);
}

static void mark(argument_sweeper *sweeper, mlirc_value *value) {
  mlirc_context *ctx = sweeper->editor->ctx;
  mlirc_op *op = mlirc_value_op(value);
  if (op ? is_candidate(sweeper, op) && mc_map_add(ctx, &sweeper->live, op)
         : is_editable(sweeper, mlirc_value_block(value)) && mc_map_add(ctx, &sweeper->live, value))
    vec_push(ctx, &sweeper->pending, value);
}

static void mark_operands(argument_sweeper *sweeper, const mlirc_op *op, size_t first, size_t end) {
  for (size_t i = first; i < end; i++)
    mark(sweeper, mlirc_op_operand(op, i));
}

// Marks all but what the op passes to editable blocks.
static void mark_needs(argument_sweeper *sweeper, const mlirc_op *op) {
  size_t next = 0;
  for (size_t i = 0; i < mlirc_op_successor_count(op); i++) {
    if (!is_editable(sweeper, mlirc_op_successor(op, i)))
      continue;
    mlirc_range passed = mlirc_op_successor_operands(op, i);
    if (passed.first >= next) {
      mark_operands(sweeper, op, next, passed.first);
      next = passed.first + passed.count;
    }
  }
  mark_operands(sweeper, op, next, mlirc_op_operand_count(op));
}

static void find_live(argument_sweeper *sweeper) {
  MLIRC_EACH_BLOCK(block, sweeper->region)
    MLIRC_EACH_OP(top, block)
      if (!is_candidate(sweeper, top))
        MLIRC_WALK(op, top)
          mark_needs(sweeper, op);
  while (sweeper->pending.count) {
    mlirc_value *value = vec_pop(&sweeper->pending);
    mlirc_op *op = mlirc_value_op(value);
    if (op)
      mark_needs(sweeper, op);
    else
      MLIRC_EACH_EDGE(edge, mlirc_value_block(value))
        mark(sweeper, mc_passed_value(mlirc_edge_op(edge), mlirc_edge_index(edge),
                                      mlirc_value_index(value)));
  }
}

// --- Sweeping ---

static bool is_kept(const argument_sweeper *sweeper, const mlirc_block *block, size_t argument) {
  return !is_editable(sweeper, block) ||
         mc_map_find(&sweeper->live, mlirc_block_argument(block, argument));
}

static bool passes_dead_value(const argument_sweeper *sweeper, const mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_successor_count(op); i++)
    for (size_t j = 0; j < mlirc_op_successor_operands(op, i).count; j++)
      if (!is_kept(sweeper, mlirc_op_successor(op, i), j))
        return true;
  return false;
}

static void drop_dead_values(const argument_sweeper *sweeper, mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_successor_count(op); i++) {
    mc_add_edge(sweeper->editor, mlirc_op_successor(op, i));
    for (size_t j = 0; j < mlirc_op_successor_operands(op, i).count; j++)
      if (is_kept(sweeper, mlirc_op_successor(op, i), j))
        mc_pass_value(sweeper->editor, mc_passed_value(op, i, j));
  }
  mc_replace_edges(sweeper->editor, op);
}

// Erasing each dead argument where it stands would move the later ones every time.
static void compact_arguments(const argument_sweeper *sweeper, mlirc_block *block) {
  size_t count = mlirc_block_argument_count(block);
  size_t first_dead = 0;
  while (first_dead < count && is_kept(sweeper, block, first_dead))
    first_dead++;
  for (size_t i = first_dead; i < count; i++) {
    mlirc_value *old = mlirc_block_argument(block, i);
    if (is_kept(sweeper, block, i))
      mlirc_value_replace_uses(
          old, mlirc_block_add_argument(block, mlirc_value_type(old), mlirc_value_location(old)));
  }
  if (first_dead < count)
    mlirc_block_erase_arguments(block, first_dead, count - first_dead);
}

static void sweep(const argument_sweeper *sweeper) {
  MLIRC_EACH_BLOCK(block, sweeper->region) {
    for (mlirc_op *op = mlirc_block_first_op(block), *next; op; op = next) {
      next = mlirc_op_next(op);
      if (passes_dead_value(sweeper, op)) {
        drop_dead_values(sweeper, op);
      } else if (is_candidate(sweeper, op) && !mc_map_find(&sweeper->live, op)) {
        mlirc_op_erase(op);
        sweeper->editor->has_changed = true;
      }
    }
  }
  MLIRC_EACH_BLOCK(block, sweeper->region)
    compact_arguments(sweeper, block);
}

void mc_simplify_arguments(block_editor *editor, mlirc_region *region) {
  argument_sweeper sweeper = {editor, region};
  for (size_t i = editor->order.count; i--;) {
    mlirc_block *block = editor->order.items[i];
    if (may_lose_arguments(block)) {
      mc_map_add(editor->ctx, &sweeper.editable, block);
      forward_arguments(editor, block);
    }
  }
  if (sweeper.editable.count) {
    find_live(&sweeper);
    sweep(&sweeper);
  }
  mc_map_free(editor->ctx, &sweeper.editable);
  mc_map_free(editor->ctx, &sweeper.live);
  vec_free(editor->ctx, &sweeper.pending);
}
