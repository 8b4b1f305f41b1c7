// The canonical patterns of `eh`. They remove the constructs that no exception or exit can need.
#include "map.h"
#include "ops.h"
#include "vec.h"

#include <mlirc/interfaces.h>

// Whether a region, given its entry, is one block that ends in a yield.
static bool is_straight(const mlirc_block *entry) {
  return !mlirc_block_next(entry) && mlirc_eh_op_kind(mlirc_block_last_op(entry)) == MLIRC_EH_YIELD;
}

// After a throw or an exit, a yield may lack the values that would replace the op's results.
static bool body_gives_results(const mlirc_op *op) {
  mlirc_block *body = mlirc_eh_body(op);
  return is_straight(body) &&
         mlirc_op_operand_count(mlirc_block_last_op(body)) == mlirc_op_result_count(op);
}

// An exit may have any effect, so it counts as unwinding.
static bool only_yields(const mlirc_block *entry) {
  MLIRC_EACH_OP(op, entry)
    if (mlirc_op_may_unwind(op))
      return false;
  return is_straight(entry);
}

static bool allocates(const mlirc_block *block) {
  MLIRC_EACH_OP(top, block)
    MLIRC_WALK(op, top)
      if (!mlirc_op_region_count(op) && mlirc_op_effects(op) == MLIRC_ALLOCATES)
        return true;
  return false;
}

static void move_ahead(mlirc_block *block, mlirc_op *op) {
  while (mlirc_block_first_op(block) != mlirc_block_last_op(block))
    mlirc_op_move(mlirc_block_first_op(block), mlirc_op_block(op), op);
}

static mlirc_rewrite_result replace_with_body(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_op *yield = mlirc_block_last_op(mlirc_eh_body(op));
  move_ahead(mlirc_eh_body(op), op);
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    mlirc_value_replace_uses(mlirc_op_result(op, i), mlirc_op_operand(yield, i));
  return mlirc_rewriter_erase(rewriter, op);
}

// --- Regions ---

static mlirc_rewrite_result inline_safe_try(mlirc_rewriter *rewriter, mlirc_op *op) {
  return only_yields(mlirc_eh_body(op)) ? replace_with_body(rewriter, op) : MLIRC_NO_MATCH;
}

static mlirc_rewrite_result inline_idle_scope(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_block *action = mlirc_eh_action(op);
  if (!is_straight(action) || mlirc_op_next(mlirc_block_first_op(action)) ||
      !body_gives_results(op))
    return MLIRC_NO_MATCH;
  return replace_with_body(rewriter, op);
}

// The end of an action frees its allocas. Without the scope, a loop around it could fill the stack.
static mlirc_rewrite_result inline_safe_scope(mlirc_rewriter *rewriter, mlirc_op *op) {
  bool action_runs = mlirc_eh_scope_kind(op) != MLIRC_EH_ON_UNWIND;
  mlirc_block *action = mlirc_eh_action(op);
  if (!only_yields(mlirc_eh_body(op)) ||
      (action_runs && (!is_straight(action) || allocates(action))))
    return MLIRC_NO_MATCH;
  mlirc_rewrite_result result = replace_with_body(rewriter, op);
  if (action_runs)
    move_ahead(action, op);
  return result;
}

static mlirc_rewrite_result inline_unexited_block(mlirc_rewriter *rewriter, mlirc_op *op) {
  if (mlirc_value_first_use(mlirc_eh_label(op)) || !body_gives_results(op))
    return MLIRC_NO_MATCH;
  return replace_with_body(rewriter, op);
}

// --- Ops that never return ---

// An exit at the very end of its block gives its values as the yield would.
static mlirc_rewrite_result yield_last_exit(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_op *yield = mlirc_op_next(op);
  if (mlirc_eh_op_kind(yield) != MLIRC_EH_YIELD ||
      mlirc_eh_label(mlirc_op_parent(op)) != mlirc_op_operand(op, 0))
    return MLIRC_NO_MATCH;
  value_vec values = {0};
  for (size_t i = 1; i < mlirc_op_operand_count(op); i++)
    vec_push(mlirc_op_context(op), &values, mlirc_op_operand(op, i));
  mlirc_op_set_operands(yield, mlirc_op_def_of(yield)->operands->name, values.items, values.count);
  vec_free(mlirc_op_context(op), &values);
  return mlirc_rewriter_erase(rewriter, op);
}

// Adds an op, and all in it, to `dropped`, unless it holds a label or something else needs it.
static bool try_dropping(pointer_map *dropped, mlirc_op *top) {
  for (size_t i = 0; i < mlirc_op_result_count(top); i++)
    MLIRC_EACH_USE(use, mlirc_op_result(top, i))
      if (!mc_map_find(dropped, mlirc_use_op(use)))
        return false;
  MLIRC_WALK(op, top)
    if (mlirc_op_has_trait(op, MLIRC_BLOCK_LABEL) || mlirc_op_has_trait(op, MLIRC_SYMBOL))
      return false;
  MLIRC_WALK(op, top)
    mc_map_add(mlirc_op_context(top), dropped, op);
  return true;
}

static mlirc_rewrite_result drop_what_follows(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_op *last = mlirc_block_last_op(mlirc_op_block(op));
  pointer_map dropped = {0};
  mlirc_rewrite_result result = MLIRC_NO_MATCH;
  for (mlirc_op *later = last; later != op; later = mlirc_op_previous(later))
    if (later != last && try_dropping(&dropped, later))
      result = mlirc_rewriter_erase(rewriter, later);
  mc_map_free(mlirc_op_context(op), &dropped);
  return result;
}

// clang-format off
#define RULE(op, function) {"eh." op, function, .may_be_abandoned = true}

const mlirc_canonical_methods mc_eh_canonical = {.patterns = MLIRC_PATTERNS(
    RULE("try", inline_safe_try),
    RULE("scope", inline_idle_scope),
    RULE("scope", inline_safe_scope),
    RULE("block", inline_unexited_block),
    RULE("exit", yield_last_exit),
    RULE("exit", drop_what_follows),
    RULE("throw", drop_what_follows),
    RULE("rethrow", drop_what_follows))};
// clang-format on
