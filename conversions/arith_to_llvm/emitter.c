// Constants, flags and single ops.
#include "emitter.h"

emitter mc_emitter_for(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_type *type = mlirc_converted_type(rewriter, mlirc_op_result_type(op, 0));
  mlirc_llvm_values operands = {mlirc_converted_operands(rewriter, op), mlirc_op_operand_count(op)};
  return (emitter){rewriter, mlirc_rewriter_builder(rewriter), op, operands, type};
}

mlirc_rewrite_result mc_emit_result(const emitter *out, mlirc_value *value) {
  return value ? mlirc_rewriter_replace(out->rewriter, out->op, &value, 1) : MLIRC_REWRITE_FAILED;
}

mlirc_rewrite_result mc_emit_results(const emitter *out, mlirc_value *first, mlirc_value *second) {
  if (!first || !second)
    return MLIRC_REWRITE_FAILED;
  return mlirc_rewriter_replace(out->rewriter, out->op, (mlirc_value *[]){first, second}, 2);
}

// --- Flags ---

mlirc_value *mc_keep_integer_flags(const emitter *out, mlirc_value *value) {
  unsigned flags = mlirc_arith_overflow_flags(out->op);
  if (flags)
    mlirc_op_set_number(mlirc_value_op(value), "overflowFlags",
                        (flags & MLIRC_ARITH_OVERFLOW_NSW ? MLIRC_LLVM_OVERFLOW_NSW : 0) |
                            (flags & MLIRC_ARITH_OVERFLOW_NUW ? MLIRC_LLVM_OVERFLOW_NUW : 0));
  if (mlirc_arith_is_exact(out->op))
    mlirc_op_set_number(mlirc_value_op(value), "isExact", true);
  return value;
}

mlirc_value *mc_keep_fastmath(const emitter *out, mlirc_value *value) {
  static const struct {
    unsigned arith, llvm;
  } pairs[] = {
      {MLIRC_ARITH_FASTMATH_REASSOC, MLIRC_LLVM_FASTMATH_REASSOC},
      {MLIRC_ARITH_FASTMATH_NNAN, MLIRC_LLVM_FASTMATH_NNAN},
      {MLIRC_ARITH_FASTMATH_NINF, MLIRC_LLVM_FASTMATH_NINF},
      {MLIRC_ARITH_FASTMATH_NSZ, MLIRC_LLVM_FASTMATH_NSZ},
      {MLIRC_ARITH_FASTMATH_ARCP, MLIRC_LLVM_FASTMATH_ARCP},
      {MLIRC_ARITH_FASTMATH_CONTRACT, MLIRC_LLVM_FASTMATH_CONTRACT},
      {MLIRC_ARITH_FASTMATH_AFN, MLIRC_LLVM_FASTMATH_AFN},
  };
  unsigned flags = mlirc_arith_fastmath_flags(out->op);
  if (!flags || !value)
    return value;
  unsigned kept = 0;
  for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
    kept |= flags & pairs[i].arith ? pairs[i].llvm : 0;
  mlirc_op_set_number(mlirc_value_op(value), "fastmathFlags", kept);
  return value;
}

// --- Types and constants ---

mlirc_type *mc_integers_like(const mlirc_value *value, unsigned width) {
  mlirc_type *type = mlirc_value_type(value);
  return mlirc_type_with_element(type, mlirc_integer_type(mlirc_type_context(type), width));
}

mlirc_type *mc_floats_like(const mlirc_value *value, mlirc_float_format format) {
  mlirc_type *type = mlirc_value_type(value);
  return mlirc_type_with_element(type, mlirc_float_type(mlirc_type_context(type), format));
}

// A constant with this number in each lane.
static mlirc_value *emit_splat(const emitter *out, mlirc_type *type, mlirc_attr *number) {
  bool is_vector = mlirc_type_kind_of(type) == MLIRC_TYPE_VECTOR;
  return mlirc_llvm_build_constant(out->builder, type,
                                   is_vector ? mlirc_dense_elements_of(type, &number, 1) : number);
}

mlirc_value *mc_emit_integer(const emitter *out, mlirc_type *type, int64_t number) {
  return emit_splat(out, type, mlirc_integer_attr(mlirc_arith_scalar_type(type), number));
}

mlirc_value *mc_emit_float(const emitter *out, mlirc_type *type, double number) {
  return emit_splat(out, type, mlirc_float_attr(mlirc_arith_scalar_type(type), number));
}

// --- Ops ---

mlirc_value *mc_emit_binary(const emitter *out, mlirc_llvm_kind kind, mlirc_value *lhs,
                            mlirc_value *rhs) {
  return mlirc_llvm_build_binary(out->builder, kind, lhs, rhs);
}

mlirc_value *mc_emit_with_integer(const emitter *out, mlirc_llvm_kind kind, mlirc_value *lhs,
                                  int64_t rhs) {
  return mc_emit_binary(out, kind, lhs, mc_emit_integer(out, mlirc_value_type(lhs), rhs));
}

mlirc_value *mc_emit_compare_with(const emitter *out, mlirc_llvm_icmp_predicate predicate,
                                  mlirc_value *lhs, int64_t rhs) {
  return mlirc_llvm_build_icmp(out->builder, predicate, lhs,
                               mc_emit_integer(out, mlirc_value_type(lhs), rhs));
}

mlirc_value *mc_emit_intrinsic(const emitter *out, mlirc_llvm_kind kind,
                               mlirc_llvm_values operands) {
  return mlirc_llvm_result(mlirc_llvm_build_intrinsic(
      out->builder, kind, mlirc_value_type(operands.items[0]), operands));
}
