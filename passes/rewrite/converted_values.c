// What a pattern calls to convert operands, results and the arguments of blocks.
#include "conversion.h"

#include <mlirc/text.h>

static mlirc_value *converted_for(mlirc_rewriter *rewriter, mlirc_value *value, mlirc_op *user) {
  mlirc_type *type = mlirc_converted_type(rewriter, mlirc_value_type(value));
  if (!type)
    return NULL;
  return rewriter->converter ? mc_value_as(rewriter->converter, value, type, user) : value;
}

mlirc_value *mlirc_converted_value(mlirc_rewriter *rewriter, mlirc_value *value) {
  return rewriter ? converted_for(rewriter, value, rewriter->current) : NULL;
}

mlirc_value *mlirc_converted_operand(mlirc_rewriter *rewriter, mlirc_op *op, size_t index) {
  return converted_for(rewriter, mlirc_op_operand(op, index), op);
}

mlirc_value *const *mlirc_converted_operands(mlirc_rewriter *rewriter, mlirc_op *op) {
  if (!rewriter || !op)
    return NULL;
  value_vec *operands = &rewriter->operands;
  operands->count = 0;
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    if (!vec_try_push(rewriter->ctx, operands, mlirc_converted_operand(rewriter, op, i)))
      return NULL;
  // One more, so that the answer for an op with no operands doesn't look like a failure.
  return vec_try_push(rewriter->ctx, operands, NULL) ? operands->items : NULL;
}

// --- Changing a value's type ---

static bool would_change(mlirc_rewriter *rewriter, const mlirc_value *value) {
  return mlirc_converted_type(rewriter, mlirc_value_type(value)) != mlirc_value_type(value);
}

static bool retype(mlirc_rewriter *rewriter, mlirc_value *value) {
  mlirc_type *type = mlirc_converted_type(rewriter, mlirc_value_type(value));
  if (!type)
    return mlirc_op_error(rewriter->current, "needs the type %s converted, which can't be done",
                          mlirc_type_text(mlirc_value_type(value)));
  if (type != mlirc_value_type(value) && mlirc_value_first_use(value) &&
      !mc_stand_in_for(rewriter->converter, value, value))
    return false;
  mlirc_value_set_type(value, type);
  return true;
}

static bool convert_operands(mlirc_rewriter *rewriter, mlirc_op *op, mlirc_range range) {
  for (size_t i = range.first; i < range.first + range.count; i++) {
    mlirc_value *converted = mlirc_converted_operand(rewriter, op, i);
    if (!converted)
      return false;
    mlirc_op_set_operand(op, i, converted);
  }
  return true;
}

static bool arguments_would_change(mlirc_rewriter *rewriter, const mlirc_block *block) {
  for (size_t i = 0; i < mlirc_block_argument_count(block); i++)
    if (would_change(rewriter, mlirc_block_argument(block, i)))
      return true;
  return false;
}

bool mlirc_convert_block_arguments(mlirc_rewriter *rewriter, mlirc_block *block) {
  if (!rewriter || !block)
    return false;
  if (!arguments_would_change(rewriter, block))
    return true;
  for (size_t i = 0; i < mlirc_block_argument_count(block); i++)
    if (!retype(rewriter, mlirc_block_argument(block, i)))
      return false;
  MLIRC_EACH_EDGE(edge, block) {
    mlirc_op *branch = mlirc_edge_op(edge);
    if (!convert_operands(rewriter, branch,
                          mlirc_op_successor_operands(branch, mlirc_edge_index(edge))))
      return false;
  }
  return true;
}

bool mlirc_convert_region_arguments(mlirc_rewriter *rewriter, mlirc_region *region) {
  MLIRC_EACH_BLOCK(block, region)
    if (!mlirc_convert_block_arguments(rewriter, block))
      return false;
  return rewriter && region;
}

// --- Ops that only change their types ---

static bool types_would_change(mlirc_rewriter *rewriter, const mlirc_op *op) {
  bool changes = false;
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    changes |= would_change(rewriter, mlirc_op_operand(op, i));
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    changes |= would_change(rewriter, mlirc_op_result(op, i));
  for (size_t i = 0; i < mlirc_op_region_count(op); i++)
    MLIRC_EACH_BLOCK(block, mlirc_op_region(op, i))
      changes |= arguments_would_change(rewriter, block);
  return changes;
}

mlirc_legality mlirc_legality_by_types(mlirc_rewriter *rewriter, mlirc_op *op) {
  return types_would_change(rewriter, op) ? MLIRC_ILLEGAL : MLIRC_LEGAL;
}

mlirc_rewrite_result mlirc_convert_in_place(mlirc_rewriter *rewriter, mlirc_op *op) {
  if (!rewriter || !op)
    return MLIRC_REWRITE_FAILED;
  if (!types_would_change(rewriter, op))
    return MLIRC_NO_MATCH;
  bool succeeded = convert_operands(rewriter, op, (mlirc_range){0, mlirc_op_operand_count(op)});
  for (size_t i = 0; succeeded && i < mlirc_op_result_count(op); i++)
    succeeded = retype(rewriter, mlirc_op_result(op, i));
  for (size_t i = 0; succeeded && i < mlirc_op_successor_count(op); i++)
    succeeded = mlirc_convert_block_arguments(rewriter, mlirc_op_successor(op, i));
  for (size_t i = 0; succeeded && i < mlirc_op_region_count(op); i++)
    succeeded = mlirc_convert_region_arguments(rewriter, mlirc_op_region(op, i));
  return succeeded ? MLIRC_REWRITTEN : MLIRC_REWRITE_FAILED;
}
