// The canonical patterns of `func`.
#include "ops.h"

// A call with attributes stays: they may state a convention that a direct call takes from its
// callee.
static mlirc_rewrite_result call_directly(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_op *callee = mlirc_value_op(mlirc_op_operand(op, 0));
  if (mlirc_func_op_kind(callee) != MLIRC_FUNC_CONSTANT ||
      mlirc_dictionary_count(mlirc_op_attributes(op)) ||
      mlirc_dictionary_count(mlirc_op_properties(op)))
    return MLIRC_NO_MATCH;
  mlirc_draft *draft =
      mlirc_build_by_def(mlirc_rewriter_builder(rewriter), &mc_func_ops[MLIRC_FUNC_CALL - 1]);
  mlirc_draft_set_property(draft, "callee", mlirc_func_reference(callee));
  for (size_t i = 1; i < mlirc_op_operand_count(op); i++)
    mlirc_draft_add_operand(draft, "operands", mlirc_op_operand(op, i));
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    mlirc_draft_add_result(draft, mlirc_op_result_type(op, i));
  return mlirc_rewriter_replace_with_op(rewriter, op, mlirc_draft_finish(draft));
}

const mlirc_canonical_methods mc_func_canonical = {
    .patterns = MLIRC_PATTERNS({"func.call_indirect", call_directly, .may_be_abandoned = true}),
};
