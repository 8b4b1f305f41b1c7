// Gives each funclet its own copy of the blocks that it shares.
//
// Every ordinary successor of a shared block is shared too, so a funclet needs all that it reaches
// from the edges by which it enters them. It keeps the blocks whose home names it first, and clones
// the others. Edges and operands change only at the end, so each clone is of an untouched block.
#include "unshare.h"

// Many funclets that share a long tail would take quadratic space.
enum { MAX_CLONED_OPS = 1 << 20 };

// An operand or a successor of an op, and what it is to become.
typedef struct edit {
  mlirc_op *op;
  size_t index;
  mlirc_value *value;
  mlirc_block *block;
} edit;

typedef VEC(edit) edit_vec;

typedef struct unsharer {
  const funclet_tree *tree;
  mlirc_context *ctx;
  pointer_map homes;     // the shared blocks, with the funclet that keeps each
  VEC(edit_vec) entries; // for each funclet, its edges into shared blocks
  edit_vec edits;
  size_t cloned_ops;
  // For the funclet in hand:
  block_vec reached;  // the shared blocks that it runs
  pointer_map copies; // from those blocks and their values to its own
} unsharer;

// A lone `llvm.unreachable` suits every funclet, and front ends share one freely.
static void find_shared_blocks(unsharer *state) {
  MLIRC_EACH_BLOCK(block, state->tree->body) {
    const block_home *home = funclet_home(state->tree, block);
    if (home->reachable && home->other &&
        mlirc_llvm_op_kind(mlirc_block_first_op(block)) != MLIRC_LLVM_UNREACHABLE)
      mc_map_put(state->ctx, &state->homes, block, home->funclet);
  }
}

static bool is_shared(const unsharer *state, const mlirc_block *block) {
  return block && mc_map_get(&state->homes, block);
}

// --- What can't be cloned ---

static bool refuse(const unsharer *state, mlirc_op *op, const char *reason) {
  mlirc_op_error(op,
                 "is in a block that several funclets share, which can't be cloned because %s; "
                 "give each funclet blocks of its own",
                 reason);
  const block_home *home = funclet_home(state->tree, mlirc_op_block(op));
  const funclet *sharers[] = {home->funclet, home->other};
  for (size_t i = 0; i < COUNT_OF(sharers); i++)
    if (sharers[i]->pad)
      mlirc_op_report(sharers[i]->pad, MLIRC_NOTE, "the block runs in this funclet");
  return false;
}

static bool is_used_elsewhere(const mlirc_value *value) {
  MLIRC_EACH_USE(use, value)
    if (mlirc_op_block(mlirc_use_op(use)) != mlirc_value_block(value))
      return true;
  return false;
}

// A use that is reached through a block with just one copy would have to choose between the copies
// of its value. Only the values of a block that dominates such a block can have one.
static bool check_values_stay(const unsharer *state, mlirc_block *block) {
  const char *reason = "a pad that it unwinds to may need its values";
  for (size_t i = 0; i < mlirc_block_argument_count(block); i++)
    if (is_used_elsewhere(mlirc_block_argument(block, i)))
      return refuse(state, mlirc_block_first_op(block), reason);
  MLIRC_EACH_OP(op, block)
    for (size_t i = 0; i < mlirc_op_result_count(op); i++)
      if (is_used_elsewhere(mlirc_op_result(op, i)))
        return refuse(state, op, reason);
  return true;
}

static bool check_ops(const unsharer *state, mlirc_block *block) {
  MLIRC_EACH_OP(op, block) {
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
    if (kind == MLIRC_LLVM_BLOCKTAG)
      return refuse(state, op, "it has an address");
    if (kind == MLIRC_LLVM_RETURN || kind == MLIRC_LLVM_CATCHRET || kind == MLIRC_LLVM_CLEANUPRET)
      return refuse(state, op, "this way of leaving suits only one of them");
  }
  return true;
}

static bool check_clonable(const unsharer *state) {
  pointer_map checked = {0};
  bool clonable = true;
  for (mlirc_block *block = mlirc_region_entry(state->tree->body); block && clonable;
       block = mlirc_block_next(block)) {
    if (is_shared(state, block)) {
      clonable = check_ops(state, block);
    } else if (!funclet_home(state->tree, block)->other) {
      for (mlirc_block *above = mlirc_block_immediate_dominator(block);
           clonable && is_shared(state, above) && mc_map_add(state->ctx, &checked, above);
           above = mlirc_block_immediate_dominator(above))
        clonable = check_values_stay(state, above);
    }
  }
  mc_map_free(state->ctx, &checked);
  return clonable;
}

// --- Cloning ---

static void find_entries(unsharer *state) {
  vec_resize(state->ctx, &state->entries, state->tree->funclets.count);
  MLIRC_EACH_BLOCK(block, state->tree->body) {
    const block_home *home = funclet_home(state->tree, block);
    if (!home->reachable || home->other)
      continue;
    mlirc_op *last = mlirc_block_last_op(block);
    const funclet *after = mc_funclet_after(state->tree, last, home->funclet);
    for (size_t i = 0; i < mlirc_op_successor_count(last); i++)
      if (is_shared(state, mlirc_op_successor(last, i)))
        vec_push(state->ctx, &state->entries.items[after->index], (edit){last, i});
  }
}

static mlirc_block *clone_block(unsharer *state, mlirc_block *block) {
  mlirc_block *copy = mlirc_block_create(state->tree->body, mlirc_block_next(block));
  for (size_t i = 0; i < mlirc_block_argument_count(block); i++) {
    mlirc_value *argument = mlirc_block_argument(block, i);
    mc_map_put(
        state->ctx, &state->copies, argument,
        mlirc_block_add_argument(copy, mlirc_value_type(argument), mlirc_value_location(argument)));
  }
  MLIRC_EACH_OP(op, block) {
    mlirc_op *clone = mlirc_op_clone(op);
    mlirc_op_move(clone, copy, NULL);
    for (size_t i = 0; i < mlirc_op_result_count(op); i++)
      mc_map_put(state->ctx, &state->copies, mlirc_op_result(op, i), mlirc_op_result(clone, i));
    state->cloned_ops++;
  }
  return copy;
}

// Sends an edge to the funclet's own copy of its destination, which is made if need be.
static void redirect(unsharer *state, const funclet *owner, mlirc_op *op, size_t index) {
  mlirc_block *dest = mlirc_op_successor(op, index);
  if (!is_shared(state, dest))
    return;
  mlirc_block *copy = mc_map_get(&state->copies, dest);
  if (!copy) {
    copy = mc_map_get(&state->homes, dest) == owner ? dest : clone_block(state, dest);
    mc_map_put(state->ctx, &state->copies, dest, copy);
    vec_push(state->ctx, &state->reached, copy);
  }
  vec_push(state->ctx, &state->edits, (edit){op, index, .block = copy});
}

static void remap_operands(unsharer *state, mlirc_block *block) {
  MLIRC_EACH_OP(outer, block) {
    MLIRC_WALK(op, outer) {
      for (size_t i = 0; i < mlirc_op_operand_count(op); i++) {
        mlirc_value *copy = mc_map_get(&state->copies, mlirc_op_operand(op, i));
        if (copy)
          vec_push(state->ctx, &state->edits, (edit){op, i, copy});
      }
    }
  }
}

static void clone_for(unsharer *state, const funclet *owner) {
  VEC_EACH(edit, entry, &state->entries.items[owner->index])
    redirect(state, owner, entry->op, entry->index);
  for (size_t next = 0; next < state->reached.count; next++) {
    mlirc_op *last = mlirc_block_last_op(state->reached.items[next]);
    for (size_t i = 0; i < mlirc_op_successor_count(last); i++)
      redirect(state, owner, last, i);
  }
  while (state->reached.count)
    remap_operands(state, vec_pop(&state->reached));
  mc_map_clear(state->ctx, &state->copies);
}

static bool clone_all(unsharer *state) {
  find_entries(state);
  VEC_EACH(funclet, owner, &state->tree->funclets) {
    clone_for(state, owner);
    if (state->cloned_ops > MAX_CLONED_OPS)
      return mlirc_op_error(mlirc_region_op(state->tree->body),
                            "has funclets that share so much that cloning it would take over %d "
                            "ops; move the shared code into a function of its own",
                            MAX_CLONED_OPS);
  }
  VEC_EACH(edit, change, &state->edits) {
    if (change->block)
      mlirc_op_set_successor(change->op, change->index, change->block);
    else
      mlirc_op_set_operand(change->op, change->index, change->value);
  }
  return true;
}

bool mc_unshare_blocks(const funclet_tree *tree) {
  unsharer state = {tree, tree->ctx};
  find_shared_blocks(&state);
  bool succeeded = check_clonable(&state) && clone_all(&state);
  VEC_EACH(edit_vec, entries, &state.entries)
    vec_free(state.ctx, entries);
  vec_free(state.ctx, &state.entries);
  vec_free(state.ctx, &state.edits);
  vec_free(state.ctx, &state.reached);
  mc_map_free(state.ctx, &state.homes);
  mc_map_free(state.ctx, &state.copies);
  return succeeded;
}
