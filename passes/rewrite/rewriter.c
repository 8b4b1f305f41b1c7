// Running a pattern, and the functions that it calls. Those may run outside a protected call.
#include "conversion.h"

#include "editing.h"

// Patterns that need more than this are taken to be undoing each other's work.
enum { MAX_REWRITES_PER_OP = 100, SPARE_REWRITES = 100000 };

// --- For the drivers ---

void mc_forget_op(mlirc_rewriter *rewriter, const mlirc_op *op) {
  mc_work_remove(&rewriter->pending, op);
  mc_work_remove(&rewriter->postponed, op);
  mc_work_remove(&rewriter->doomed, op);
}

void mc_limit_rewrites(mlirc_rewriter *rewriter) {
  rewriter->rewrites_left = (rewriter->pending.count * MAX_REWRITES_PER_OP) + SPARE_REWRITES;
}

bool mc_count_rewrite(mlirc_rewriter *rewriter, mlirc_op *op) {
  return rewriter->rewrites_left-- > 0 ||
         mlirc_op_error(op, "is rewritten without end; see whether one pattern undoes another, or "
                            "returns MLIRC_REWRITTEN without changing anything");
}

mlirc_rewrite_result mc_try_pattern(mlirc_rewriter *rewriter, const mlirc_pattern *pattern,
                                    mlirc_op *op) {
  mc_builder_in_place_of(rewriter->builder, op);
  mlirc_hook_frame outer =
      mlirc_enter_hook(rewriter->ctx, pattern->data, pattern->may_be_abandoned);
  mlirc_rewrite_result result = pattern->rewrite(rewriter, op);
  mlirc_leave_hook(rewriter->ctx, outer);
  return result == MLIRC_NO_MATCH && rewriter->doomed.count ? MLIRC_REWRITTEN : result;
}

mlirc_rewrite_result mc_try_patterns(mlirc_rewriter *rewriter, const pattern_vec *patterns,
                                     mlirc_op *op) {
  rewriter->current = op;
  VEC_EACH(const mlirc_pattern, pattern, patterns) {
    mlirc_rewrite_result result = mc_try_pattern(rewriter, pattern, op);
    if (result != MLIRC_NO_MATCH)
      return result;
  }
  return MLIRC_NO_MATCH;
}

void mc_erase_doomed(mlirc_rewriter *rewriter) {
  for (size_t i = 0; i < rewriter->doomed.count; i++) {
    work_item item = rewriter->doomed.items[i];
    if (item.op && item.note != NO_SLOT)
      mc_retire_op(rewriter->converter, item.op, item.note);
    else
      mlirc_op_erase(item.op);
  }
  rewriter->doomed.count = 0;
}

void mc_rewriter_free(mlirc_rewriter *rewriter) {
  mlirc_builder_destroy(rewriter->builder);
  vec_free(rewriter->ctx, &rewriter->pending);
  vec_free(rewriter->ctx, &rewriter->postponed);
  vec_free(rewriter->ctx, &rewriter->doomed);
  vec_free(rewriter->ctx, &rewriter->results);
  vec_free(rewriter->ctx, &rewriter->operands);
}

// --- Ops and values ---

static mlirc_rewrite_result result_of(bool succeeded) {
  return succeeded ? MLIRC_REWRITTEN : MLIRC_REWRITE_FAILED;
}

mlirc_builder *mlirc_rewriter_builder(const mlirc_rewriter *rewriter) {
  return rewriter ? rewriter->builder : NULL;
}

void *mlirc_rewriter_user(const mlirc_rewriter *rewriter) {
  return rewriter ? rewriter->user : NULL;
}

void mlirc_rewriter_revisit(mlirc_rewriter *rewriter, mlirc_op *op) {
  if (rewriter && op && !mc_is_waiting(rewriter, op) && !mc_is_stand_in(rewriter->converter, op))
    mc_work_push(rewriter->ctx, &rewriter->pending, op, 0);
}

static mlirc_rewrite_result doom(mlirc_rewriter *rewriter, mlirc_op *op, size_t first_slot) {
  if (op == rewriter->root)
    return result_of(mlirc_op_error(op, "cannot be erased while patterns are applied inside it"));
  if (mc_work_find(&rewriter->doomed, op) || mc_is_stand_in(rewriter->converter, op))
    return MLIRC_REWRITTEN;
  mc_forget_op(rewriter, op);
  return result_of(mc_work_push(rewriter->ctx, &rewriter->doomed, op, first_slot));
}

mlirc_rewrite_result mlirc_rewriter_erase(mlirc_rewriter *rewriter, mlirc_op *op) {
  return rewriter && op ? doom(rewriter, op, NO_SLOT) : MLIRC_REWRITE_FAILED;
}

static bool needs_stand_in(const mlirc_rewriter *rewriter, const mlirc_value *value,
                           const mlirc_value *replacement) {
  return rewriter->converter && mlirc_value_type(value) != mlirc_value_type(replacement) &&
         mlirc_value_first_use(value);
}

static size_t count_given(mlirc_value *const *values, size_t count) {
  size_t given = 0;
  for (size_t i = 0; values && i < count; i++)
    given += values[i] != NULL;
  return given;
}

mlirc_rewrite_result mlirc_rewriter_replace(mlirc_rewriter *rewriter, mlirc_op *op,
                                            mlirc_value *const *values, size_t count) {
  if (!rewriter || !op)
    return MLIRC_REWRITE_FAILED;
  size_t given = count_given(values, count);
  if (given != count || count != mlirc_op_result_count(op))
    return result_of(
        mlirc_op_error(op, "needs one replacement for each result, but a pattern gave %zu for %zu",
                       given, mlirc_op_result_count(op)));
  bool stands_in = false;
  for (size_t i = 0; i < count; i++) {
    if (needs_stand_in(rewriter, mlirc_op_result(op, i), values[i]))
      stands_in = true;
    else
      mlirc_value_replace_uses(mlirc_op_result(op, i), values[i]);
  }
  if (!stands_in)
    return doom(rewriter, op, NO_SLOT);
  size_t first_slot = mc_hold_values(rewriter->converter, values, count);
  return first_slot == NO_SLOT ? MLIRC_REWRITE_FAILED : doom(rewriter, op, first_slot);
}

mlirc_rewrite_result mlirc_rewriter_replace_with_op(mlirc_rewriter *rewriter, mlirc_op *op,
                                                    mlirc_op *replacement) {
  if (!rewriter || !replacement)
    return MLIRC_REWRITE_FAILED;
  value_vec *values = &rewriter->results;
  values->count = 0;
  for (size_t i = 0; i < mlirc_op_result_count(replacement); i++)
    if (!vec_try_push(rewriter->ctx, values, mlirc_op_result(replacement, i)))
      return MLIRC_REWRITE_FAILED;
  return mlirc_rewriter_replace(rewriter, op, values->items, values->count);
}

mlirc_rewrite_result mlirc_rewriter_replace_value(mlirc_rewriter *rewriter, mlirc_value *value,
                                                  mlirc_value *replacement) {
  if (!rewriter || !value || !replacement)
    return MLIRC_REWRITE_FAILED;
  if (needs_stand_in(rewriter, value, replacement))
    return result_of(mc_stand_in_for(rewriter->converter, value, replacement));
  mlirc_value_replace_uses(value, replacement);
  return MLIRC_REWRITTEN;
}

// --- Blocks ---

mlirc_rewrite_result mlirc_rewriter_inline_block(mlirc_rewriter *rewriter, mlirc_block *source,
                                                 mlirc_op *before, mlirc_value *const *arguments,
                                                 size_t count) {
  if (!rewriter || !source || !before)
    return MLIRC_REWRITE_FAILED;
  size_t given = count_given(arguments, count);
  if (given != count || count != mlirc_block_argument_count(source))
    return result_of(mlirc_op_error(
        rewriter->current, "has a block of %zu arguments inlined, but a pattern gave %zu values",
        mlirc_block_argument_count(source), given));
  for (size_t i = 0; i < count; i++)
    if (mlirc_rewriter_replace_value(rewriter, mlirc_block_argument(source, i), arguments[i]) ==
        MLIRC_REWRITE_FAILED)
      return MLIRC_REWRITE_FAILED;
  mlirc_block_splice(source, mlirc_op_block(before), before);
  mlirc_block_erase(source);
  return MLIRC_REWRITTEN;
}

mlirc_block *mlirc_rewriter_inline_region(mlirc_rewriter *rewriter, mlirc_region *source,
                                          mlirc_block *before) {
  mlirc_block *entry = rewriter && before ? mlirc_region_entry(source) : NULL;
  mlirc_region_splice(entry ? source : NULL, mlirc_block_region(before), before);
  return entry;
}

mlirc_block *mlirc_rewriter_split_before(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_block *rest = rewriter ? mlirc_op_block(op) : NULL;
  mlirc_block *head = mlirc_block_create(mlirc_block_region(rest), rest);
  if (!head)
    return NULL;
  mlirc_block_move_arguments(rest, head);
  for (mlirc_edge *edge; (edge = mlirc_block_first_edge(rest));)
    mlirc_op_set_successor(mlirc_edge_op(edge), mlirc_edge_index(edge), head);
  while (mlirc_block_first_op(rest) != op)
    mlirc_op_move(mlirc_block_first_op(rest), head, NULL);
  return head;
}
