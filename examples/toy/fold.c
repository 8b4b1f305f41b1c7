// The pass that adds constants at compile time.
#include "toy.h"

#include <mlirc/rewrite.h>

static mlirc_rewrite_result fold_add(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_op *lhs = mlirc_value_op(mlirc_op_operand(op, 0));
  mlirc_op *rhs = mlirc_value_op(mlirc_op_operand(op, 1));
  if (!toy_is(lhs, "toy.constant") || !toy_is(rhs, "toy.constant"))
    return MLIRC_NO_MATCH;
  mlirc_draft *sum = mlirc_build(mlirc_rewriter_builder(rewriter), "toy.constant");
  mlirc_draft_set_number(sum, "units",
                         mlirc_op_number(lhs, "units") + mlirc_op_number(rhs, "units"));
  mlirc_draft_add_result(sum, mlirc_op_result_type(op, 0));
  return mlirc_rewriter_replace_with_op(rewriter, op, mlirc_draft_finish(sum));
}

static bool fold(mlirc_op *root) {
  return mlirc_apply_patterns(root, MLIRC_PATTERNS({.op_name = "toy.add", .rewrite = fold_add}));
}

const mlirc_pass_def toy_fold_pass = {
    .name = "toy-fold", .summary = "add constants at compile time", .run = fold};
