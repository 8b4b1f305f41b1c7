// The toy dialect has one op, for what no stock op means. `arith.divsi` is undefined for a divisor
// of 0, and for the least integer divided by -1. `toy.div` gives 0 for the first, and wraps.
#include "toy.h"

#include <mlirc/interfaces.h>
#include <mlirc/to_llvm.h>

static bool fold_div(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  (void)op;
  if (mlirc_integer_is(MLIRC_INT_IS_ZERO, operands[1]))
    results[0].constant = operands[1];
  else
    results[0].constant = mlirc_integer_binary(MLIRC_INT_SDIV, operands[0], operands[1], NULL);
  return results[0].constant;
}

static const mlirc_op_def ops[] = {
    {.name = "toy.div",
     .summary = "Divides signed integers, and gives 0 for a divisor of 0",
     .effects = MLIRC_NO_EFFECT,
     .operands = MLIRC_VALUES({.name = "lhs", .constraint = &mlirc_is_i32},
                              {.name = "rhs", .constraint = &mlirc_is_i32}),
     .results = MLIRC_VALUES({.name = "quotient", .constraint = &mlirc_is_i32}),
     .format = "$lhs `,` $rhs attr-dict",
     .fold = fold_div},
    {0},
};

mlirc_value *toy_build_div(mlirc_builder *builder, mlirc_value *lhs, mlirc_value *rhs) {
  mlirc_draft *draft = mlirc_build(builder, "toy.div");
  mlirc_draft_add_operand(draft, "lhs", lhs);
  mlirc_draft_add_operand(draft, "rhs", rhs);
  return mlirc_op_result(mlirc_draft_finish(draft), 0);
}

// Makes the op for a folded value.
static mlirc_op *build_constant(mlirc_builder *builder, mlirc_attr *value, mlirc_type *type) {
  (void)type;
  return mlirc_value_op(mlirc_arith_build_constant(builder, value));
}

// For a divisor of 0 or -1, the quotient is the product. `arith.divsi` then gets 1 in its place.
static mlirc_rewrite_result lower_div(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_builder *builder = mlirc_rewriter_builder(rewriter);
  mlirc_value *lhs = mlirc_converted_operand(rewriter, op, 0);
  mlirc_value *rhs = mlirc_converted_operand(rewriter, op, 1);
  mlirc_value *one = mlirc_arith_build_integer(builder, mlirc_value_type(rhs), 1);
  mlirc_value *next = mlirc_arith_build_binary(builder, MLIRC_ARITH_ADDI, rhs, one);
  mlirc_value *is_special = mlirc_arith_build_cmpi(builder, MLIRC_INT_ULE, next, one);
  mlirc_value *divisor = mlirc_arith_build_select(builder, is_special, one, rhs);
  mlirc_value *quotient = mlirc_arith_build_binary(builder, MLIRC_ARITH_DIVSI, lhs, divisor);
  mlirc_value *product = mlirc_arith_build_binary(builder, MLIRC_ARITH_MULI, lhs, rhs);
  mlirc_value *result = mlirc_arith_build_select(builder, is_special, product, quotient);
  return mlirc_rewriter_replace(rewriter, op, &result, 1);
}

static const mlirc_conversion_def conversion = {
    .illegal = MLIRC_NAMES("toy"),
    .patterns = MLIRC_PATTERNS({.op_name = "toy.div", .rewrite = lower_div}),
};
static const mlirc_to_llvm_methods to_llvm = {.conversion = &conversion};
static const mlirc_constant_methods constants = {.build = build_constant};

const mlirc_dialect_def toy_dialect = {
    .name = "toy",
    .summary = "The toy language's division",
    .ops = MLIRC_POINTERS(mlirc_op_def, ops),
    .dependencies = MLIRC_POINTERS(mlirc_dialect_def, &mlirc_arith_dialect),
    .interfaces = MLIRC_IMPLEMENTS({.key = &mlirc_to_llvm_interface, .methods = &to_llvm},
                                   {.key = &mlirc_constant_interface, .methods = &constants}),
};
