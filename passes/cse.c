// Common subexpression elimination.
//
// Blocks are visited in a pre-order of the dominator tree, with one table of the last op of each
// shape. If that op doesn't dominate the next of its shape, it dominates no later one either, so
// the new op takes its place and the table needs no scopes.
//
// Reads have a table of their own, which is emptied by each write and at each change of block. It
// is kept on the way into, through and out of a quiet op: one that runs its regions in place, and
// holds no write at all. A write anywhere in a loop may come ahead of each read in it.
#include "hash.h"
#include "map.h"
#include "removable.h"
#include "vec.h"

#include <mlirc/pass.h>

typedef struct merger {
  mlirc_context *ctx;
  pointer_map pure;  // ops with no effect, by their hash
  pointer_map reads; // the ops that have read memory since it was last written
  pointer_map quiet; // for each op with regions, whether it is
  op_vec scopes;     // ops whose regions are yet to be visited, and share nothing with the outside
} merger;

// --- Equality ---

static uint64_t hash_op(const mlirc_op *op) {
  bool commutes = mlirc_op_has_trait(op, MLIRC_COMMUTATIVE) && mlirc_op_operand_count(op) == 2;
  uint64_t hash = 0;
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++) {
    const mlirc_value *operand = mlirc_op_operand(op, i);
    hash = commutes ? hash + mc_hash_pointer(0, operand) : mc_hash_pointer(hash, operand);
  }
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    hash = mc_hash_pointer(hash, mlirc_op_result_type(op, i));
  hash = mc_hash_pointer(hash, mlirc_op_def_of(op));
  hash = mc_hash_pointer(hash, mlirc_op_properties(op));
  return mc_hash_pointer(hash, mlirc_op_attributes(op));
}

static bool have_same_operands(const mlirc_op *first, const mlirc_op *second) {
  size_t count = mlirc_op_operand_count(first);
  if (count != mlirc_op_operand_count(second))
    return false;
  if (count == 2 && mlirc_op_has_trait(first, MLIRC_COMMUTATIVE) &&
      mlirc_op_operand(first, 0) == mlirc_op_operand(second, 1) &&
      mlirc_op_operand(first, 1) == mlirc_op_operand(second, 0))
    return true;
  for (size_t i = 0; i < count; i++) {
    if (mlirc_op_operand(first, i) != mlirc_op_operand(second, i))
      return false;
  }
  return true;
}

static bool are_equal(const mlirc_op *first, const mlirc_op *second) {
  size_t count = mlirc_op_result_count(first);
  if (mlirc_op_def_of(first) != mlirc_op_def_of(second) || count != mlirc_op_result_count(second) ||
      mlirc_op_properties(first) != mlirc_op_properties(second) ||
      mlirc_op_attributes(first) != mlirc_op_attributes(second))
    return false;
  for (size_t i = 0; i < count; i++) {
    if (mlirc_op_result_type(first, i) != mlirc_op_result_type(second, i))
      return false;
  }
  return have_same_operands(first, second);
}

// The slot that holds an op equal to this one, or else an empty slot for it.
static map_value *find_slot(mlirc_context *ctx, pointer_map *table, const mlirc_op *op) {
  // The keys are odd numbers, so never NULL. After a collision the next one is tried.
  for (uintptr_t key = (uintptr_t)hash_op(op) | 1;; key += 2) {
    map_value *slot = mc_map_slot(ctx, table, (const void *)key);
    if (!slot->pointer || are_equal(slot->pointer, op))
      return slot;
  }
}

// --- Merging ---

// Replaces the op by an equal one from the table, or else enters it there.
static void merge(merger *state, pointer_map *table, mlirc_op *op) {
  map_value *slot = find_slot(state->ctx, table, op);
  mlirc_op *earlier = slot->pointer;
  if (!earlier || (mlirc_op_block(earlier) != mlirc_op_block(op) &&
                   !mlirc_value_dominates(mlirc_op_result(earlier, 0), op))) {
    slot->pointer = op;
    return;
  }
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    mlirc_value_replace_uses(mlirc_op_result(op, i), mlirc_op_result(earlier, i));
  mlirc_op_erase(op);
}

static bool may_write(mlirc_effects effects) {
  return effects == MLIRC_ANY_EFFECT || effects == MLIRC_WRITES;
}

// Visits an op that has no regions, which it may erase.
static void visit(merger *state, mlirc_op *op) {
  mlirc_effects effects = mlirc_op_effects(op);
  if (may_write(effects))
    mc_map_clear(state->ctx, &state->reads);
  else if (mc_is_dead(op))
    mlirc_op_erase(op);
  else if (effects != MLIRC_ALLOCATES && mc_is_removable(op))
    merge(state, effects == MLIRC_READS ? &state->reads : &state->pure, op);
}

// --- The order of the visits ---

// The first op in the reachable blocks of `parent`, from its region `index` on.
static mlirc_op *first_inside(const mlirc_op *parent, size_t index) {
  for (; index < mlirc_op_region_count(parent); index++) {
    mlirc_block *entry = mlirc_region_entry(mlirc_op_region(parent, index));
    if (entry && mlirc_block_first_op(entry))
      return mlirc_block_first_op(entry);
  }
  return NULL;
}

// Control enters or leaves a block of `parent`.
static void cross_edge(merger *state, const mlirc_op *parent) {
  if (!mc_map_get(&state->quiet, parent))
    mc_map_clear(state->ctx, &state->reads);
}

// The op to visit after the last of `block`, or NULL at the end of `scope`.
static mlirc_op *next_after(merger *state, const mlirc_op *scope, mlirc_block *block) {
  for (;;) {
    const mlirc_region *region = mlirc_block_region(block);
    const mlirc_op *parent = mlirc_region_op(region);
    cross_edge(state, parent);
    mlirc_op *next = mlirc_block_first_op(mlirc_block_next_in_dominance_order(block));
    if (!next)
      next = first_inside(parent, mlirc_region_index(region) + 1);
    if (next || parent == scope)
      return next;
    if (mlirc_op_next(parent))
      return mlirc_op_next(parent);
    block = mlirc_op_block(parent);
  }
}

// Visits an op that has regions, and returns the first op to visit in them, if any.
static mlirc_op *enter(merger *state, mlirc_op *op) {
  const mlirc_op_def *def = mlirc_op_def_of(op);
  bool is_quiet = def && def->effects == MLIRC_EFFECTS_OF_REGIONS && !def->effects_of &&
                  !may_write(mlirc_op_effects(op));
  mc_map_put(state->ctx, &state->quiet, op, is_quiet ? op : NULL);
  cross_edge(state, op);
  if (!mc_may_be_isolated(op))
    return first_inside(op, 0);
  vec_push(state->ctx, &state->scopes, op);
  return NULL;
}

static void visit_scope(merger *state, mlirc_op *scope) {
  mc_map_clear(state->ctx, &state->pure);
  mc_map_clear(state->ctx, &state->reads);
  mc_map_clear(state->ctx, &state->quiet);
  for (mlirc_op *op = first_inside(scope, 0); op;) {
    mlirc_block *block = mlirc_op_block(op);
    mlirc_op *next = mlirc_op_next(op);
    mlirc_op *inner = NULL;
    if (mlirc_op_region_count(op))
      inner = enter(state, op);
    else
      visit(state, op);
    op = inner ? inner : next ? next : next_after(state, scope, block);
  }
}

static bool run_cse(mlirc_op *root) {
  merger state = {mlirc_op_context(root)};
  vec_push(state.ctx, &state.scopes, root);
  while (state.scopes.count)
    visit_scope(&state, vec_pop(&state.scopes));
  mc_map_free(state.ctx, &state.pure);
  mc_map_free(state.ctx, &state.reads);
  mc_map_free(state.ctx, &state.quiet);
  vec_free(state.ctx, &state.scopes);
  return true;
}

const mlirc_pass_def mlirc_cse_pass = {
    .name = "cse",
    .summary = "merge ops that compute the same thing",
    .run = run_cse,
    .may_be_abandoned = true,
    .is_thread_safe = true,
    .works_by_function = true,
};
