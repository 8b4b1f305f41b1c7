// The canonical patterns of `cf`. The pass itself folds branches on constants, and joins blocks.
#include "patterns.h"

#include "map.h"
#include "vec.h"

#include <mlirc/arith.h>
#include <mlirc/cf.h>

enum { DEFAULT };

static mlirc_value *passed(const mlirc_op *op, size_t successor, size_t index) {
  return mlirc_op_operand(op, mlirc_op_successor_operands(op, successor).first + index);
}

// The edge that enters a block, if there is just one.
static mlirc_edge *only_edge(const mlirc_block *block) {
  mlirc_edge *edge = mlirc_block_first_edge(block);
  return mlirc_edge_next(edge) ? NULL : edge;
}

static mlirc_rewrite_result drop_true_assertion(mlirc_rewriter *rewriter, mlirc_op *op) {
  bool holds = mlirc_integer_is(MLIRC_INT_IS_ONE, mlirc_value_constant(mlirc_op_operand(op, 0)));
  return holds ? mlirc_rewriter_erase(rewriter, op) : MLIRC_NO_MATCH;
}

// --- Conditional branches ---

// Where both edges enter one block, selects pick what they pass. The pass then makes it a jump.
static mlirc_rewrite_result select_arguments(mlirc_rewriter *rewriter, mlirc_op *op) {
  if (mlirc_op_successor(op, 0) != mlirc_op_successor(op, 1))
    return MLIRC_NO_MATCH;
  size_t count = mlirc_op_successor_operands(op, 0).count;
  for (size_t i = 0; i < count; i++) {
    mlirc_type *type = mlirc_value_type(passed(op, 0, i));
    if (passed(op, 0, i) != passed(op, 1, i) && !mlirc_arith_is_number(type))
      return MLIRC_NO_MATCH;
  }
  mlirc_rewrite_result result = MLIRC_NO_MATCH;
  for (size_t i = 0; i < count; i++) {
    if (passed(op, 0, i) == passed(op, 1, i))
      continue;
    mlirc_value *picked =
        mlirc_arith_build_select(mlirc_rewriter_builder(rewriter), mlirc_op_operand(op, 0),
                                 passed(op, 0, i), passed(op, 1, i));
    for (size_t edge = 0; edge < 2; edge++)
      mlirc_op_set_operand(op, mlirc_op_successor_operands(op, edge).first + i, picked);
    result = MLIRC_REWRITTEN;
  }
  return result;
}

// In a block that only one edge of the branch enters, the condition is known.
static mlirc_rewrite_result assume_branch_condition(mlirc_rewriter *rewriter, mlirc_op *op) {
  bool has_changed = false;
  for (size_t edge = 0; edge < 2; edge++) {
    mlirc_block *block = mlirc_op_successor(op, edge);
    if (only_edge(block) && block != mlirc_op_block(op))
      has_changed |= mlirc_arith_assume_condition(mlirc_rewriter_builder(rewriter), block,
                                                  mlirc_op_operand(op, 0), !edge);
  }
  return has_changed ? MLIRC_REWRITTEN : MLIRC_NO_MATCH;
}

// --- Switches ---

static bool goes_as_default(const mlirc_op *op, size_t successor) {
  if (mlirc_op_successor(op, successor) != mlirc_op_successor(op, DEFAULT))
    return false;
  for (size_t i = 0; i < mlirc_op_successor_operands(op, DEFAULT).count; i++)
    if (passed(op, successor, i) != passed(op, DEFAULT, i))
      return false;
  return true;
}

static void copy_edge(mlirc_draft *draft, const mlirc_op *op, size_t successor) {
  mlirc_context *ctx = mlirc_op_context(op);
  value_vec values = {0};
  for (size_t i = 0; i < mlirc_op_successor_operands(op, successor).count; i++)
    vec_push(ctx, &values, passed(op, successor, i));
  mlirc_draft_add_successor(draft, mlirc_op_successor(op, successor), values.items, values.count);
  vec_free(ctx, &values);
}

// Rebuilds a switch without the cases that go as its default does, or whose values are `excluded`.
static mlirc_rewrite_result drop_cases(mlirc_rewriter *rewriter, mlirc_op *op,
                                       pointer_map *excluded) {
  mlirc_context *ctx = mlirc_op_context(op);
  VEC(size_t) kept = {0};
  attr_vec values = {0};
  for (size_t i = 1; i < mlirc_op_successor_count(op); i++) {
    mlirc_attr *value = mlirc_cf_case_value(op, i - 1);
    if (mc_map_add(ctx, excluded, value) && !goes_as_default(op, i)) {
      vec_push(ctx, &kept, i);
      vec_push(ctx, &values, value);
    }
  }
  mlirc_rewrite_result result = MLIRC_NO_MATCH;
  if (kept.count + 1 < mlirc_op_successor_count(op)) {
    mlirc_draft *draft = mlirc_build_like(mlirc_rewriter_builder(rewriter), op);
    mlirc_draft_clear_successors(draft);
    copy_edge(draft, op, DEFAULT);
    VEC_EACH(size_t, successor, &kept)
      copy_edge(draft, op, *successor);
    mlirc_attr *all = NULL;
    if (kept.count)
      all = mlirc_dense_elements_of(
          mlirc_vector_type(mlirc_op_operand_type(op, 0), (int64_t)kept.count, false), values.items,
          values.count);
    mlirc_draft_set_property(draft, "case_values", all);
    result = mlirc_rewriter_replace_with_op(rewriter, op, mlirc_draft_finish(draft));
  }
  vec_free(ctx, &kept);
  vec_free(ctx, &values);
  mc_map_free(ctx, excluded);
  return result;
}

static mlirc_rewrite_result drop_default_cases(mlirc_rewriter *rewriter, mlirc_op *op) {
  return drop_cases(rewriter, op, &(pointer_map){0});
}

// A switch that only another on the same value leads to knows which way that one went.
static mlirc_rewrite_result follow_earlier_switch(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_edge *edge = only_edge(mlirc_op_block(op));
  mlirc_op *earlier = mlirc_edge_op(edge);
  mlirc_value *flag = mlirc_op_operand(op, 0);
  if (mlirc_cf_op_kind(earlier) != MLIRC_CF_SWITCH || earlier == op ||
      mlirc_op_operand(earlier, 0) != flag || mlirc_value_constant(flag))
    return MLIRC_NO_MATCH;
  if (mlirc_edge_index(edge) == DEFAULT) {
    pointer_map excluded = {0};
    for (size_t i = 1; i < mlirc_op_successor_count(earlier); i++)
      mc_map_add(mlirc_op_context(op), &excluded, mlirc_cf_case_value(earlier, i - 1));
    return drop_cases(rewriter, op, &excluded);
  }
  if (!mlirc_arith_is_number(mlirc_value_type(flag)))
    return MLIRC_NO_MATCH;
  mlirc_attr *value = mlirc_cf_case_value(earlier, mlirc_edge_index(edge) - 1);
  mlirc_op_set_operand(op, 0, mlirc_arith_build_constant(mlirc_rewriter_builder(rewriter), value));
  return MLIRC_REWRITTEN;
}

const mlirc_canonical_methods mc_cf_canonical = {
    .patterns = MLIRC_PATTERNS({"cf.assert", drop_true_assertion, .may_be_abandoned = true},
                               {"cf.cond_br", select_arguments, .may_be_abandoned = true},
                               {"cf.cond_br", assume_branch_condition, .may_be_abandoned = true},
                               {"cf.switch", drop_default_cases, .may_be_abandoned = true},
                               {"cf.switch", follow_earlier_switch, .may_be_abandoned = true}),
};
