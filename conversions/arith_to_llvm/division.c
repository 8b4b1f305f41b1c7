#include "division.h"

// Nothing is negated or added ahead of the division, so no operand can overflow.
mlirc_value *mc_emit_rounded_division(const emitter *out, const integer_ops *ops,
                                      mlirc_integer_binary_op operation, mlirc_value *lhs,
                                      mlirc_value *rhs) {
  bool is_signed = operation != MLIRC_INT_UDIV_CEIL;
  bool rounds_up = operation != MLIRC_INT_SDIV_FLOOR;
  mlirc_type *type = mlirc_value_type(lhs);
  mlirc_value *quotient = ops->binary(out, is_signed ? MLIRC_INT_SDIV : MLIRC_INT_UDIV, lhs, rhs);
  mlirc_value *product = ops->binary(out, MLIRC_INT_MUL, quotient, rhs);
  mlirc_value *is_off = ops->compare(out->builder, MLIRC_INT_NE, product, lhs);
  if (is_signed) {
    // Toward zero is already down for a positive quotient, and up for a negative one.
    mlirc_value *sign = ops->binary(out, MLIRC_INT_XOR, lhs, rhs);
    mlirc_value *went_wrong_way = ops->compare(
        out->builder, rounds_up ? MLIRC_INT_SGE : MLIRC_INT_SLT, sign, ops->constant(out, type, 0));
    is_off = ops->binary(out, MLIRC_INT_AND, is_off, went_wrong_way);
  }
  mlirc_value *next =
      ops->binary(out, MLIRC_INT_ADD, quotient, ops->constant(out, type, rounds_up ? 1 : -1));
  return ops->select(out->builder, is_off, next, quotient);
}

// --- From `arith` ops ---

#define OPERATION(kind, name, shape, operation, summary)                                           \
  [MLIRC_ARITH_##kind] = MLIRC_INT_##operation,
#define KIND(kind, name, shape, operation, summary) [MLIRC_INT_##operation] = MLIRC_ARITH_##kind,

mlirc_integer_binary_op mc_integer_operation_of(const mlirc_op *op) {
  static const mlirc_integer_binary_op operations[] = {MLIRC_ARITH_INTEGER_OPS(OPERATION)};
  return operations[mlirc_arith_op_kind(op)];
}

static mlirc_value *build_constant(const emitter *out, mlirc_type *type, int64_t number) {
  return mlirc_arith_build_integer(out->builder, type, number);
}

static mlirc_value *build_binary(const emitter *out, mlirc_integer_binary_op operation,
                                 mlirc_value *lhs, mlirc_value *rhs) {
  static const mlirc_arith_kind kinds[] = {MLIRC_ARITH_INTEGER_OPS(KIND)};
  return mlirc_arith_build_binary(out->builder, kinds[operation], lhs, rhs);
}

static mlirc_rewrite_result expand(mlirc_rewriter *rewriter, mlirc_op *op) {
  static const integer_ops arith_ops = {build_constant, build_binary, mlirc_arith_build_cmpi,
                                        mlirc_arith_build_select};
  // No constant can fill a tensor of unknown size, and an i0 has no 1.
  mlirc_type *type = mlirc_op_result_type(op, 0);
  mlirc_type *scalar = mlirc_arith_scalar_type(type);
  if ((scalar != type && mlirc_type_element_count(type) < 0) || !mlirc_type_width(scalar))
    return MLIRC_NO_MATCH;
  emitter out = mc_emitter_for(rewriter, op);
  return mc_emit_result(&out,
                        mc_emit_rounded_division(&out, &arith_ops, mc_integer_operation_of(op),
                                                 out.operands.items[0], out.operands.items[1]));
}

static const mlirc_conversion_def expansion = {
    .patterns = MLIRC_PATTERNS({"arith.ceildivui", expand}, {"arith.ceildivsi", expand},
                               {"arith.floordivsi", expand}),
    .may_be_abandoned = true,
    .is_thread_safe = true,
};

static bool run(mlirc_op *root) {
  return mlirc_convert(root, &expansion, MLIRC_PARTIAL_CONVERSION);
}

const mlirc_pass_def mlirc_arith_expand_pass = {
    .name = "arith-expand",
    .summary = "write divisions that round up or down with simpler arith ops",
    .run = run,
    .options = MLIRC_OPTIONS({"include-bf16", "ignored: the lowering to LLVM handles a bf16"},
                             {"include-f4e2m1", "ignored: casts of an f4E2M1FN stay"},
                             {"include-f8e8m0", "ignored: casts of an f8E8M0FNU stay"}),
    .may_be_abandoned = true,
    .is_thread_safe = true,
};
