// Constants, and arithmetic on integers.
#include "division.h"

#include "bits.h"

#include <mlirc/index.h>

#include <inttypes.h>

// --- Constants ---

// An index has no sign, so it may fit as either a signed or an unsigned number. The `index` dialect
// defines its constants by their low bits, and its folds rely on that.
static bool check_index(mlirc_op *op, int64_t number, unsigned width) {
  if (fits_either_sign(number, width) || mlirc_index_op_kind(op) == MLIRC_INDEX_CONSTANT)
    return true;
  return mlirc_op_error(op,
                        "has the value %" PRId64 ", which an index of %u bits can't hold; compute "
                        "in i64, or use 'index.constant' if only the low bits are meant",
                        number, width);
}

// NULL after an error.
static mlirc_attr *convert_number(mlirc_op *op, mlirc_attr *number, mlirc_type *type) {
  if (mlirc_type_kind_of(mlirc_attr_type(number)) == MLIRC_TYPE_INDEX &&
      !check_index(op, (int64_t)*mlirc_number_attr_words(number), mlirc_type_width(type)))
    return NULL;
  if (mlirc_attr_kind_of(number) == MLIRC_ATTR_FLOAT) // one that LLVM lacks is kept as its bits
    return mlirc_number_attr(type, mlirc_number_attr_words(number));
  return mlirc_number_convert(number, type, true, MLIRC_ROUND_NEAREST_EVEN, NULL);
}

static mlirc_attr *convert_elements(mlirc_op *op, mlirc_attr *elements, mlirc_type *scalar) {
  mlirc_context *ctx = mlirc_attr_context(elements);
  mlirc_type *type = mlirc_type_with_element(mlirc_attr_type(elements), scalar);
  size_t count =
      mlirc_dense_elements_is_splat(elements) ? 1 : (size_t)mlirc_type_element_count(type);
  mlirc_attr **numbers = mlirc_alloc(ctx, count * sizeof(mlirc_attr *));
  bool fits = true;
  for (size_t i = 0; fits && i < count; i++) {
    numbers[i] = convert_number(op, mlirc_dense_elements_get(elements, i), scalar);
    fits = numbers[i];
  }
  mlirc_attr *converted = fits ? mlirc_dense_elements_of(type, numbers, count) : NULL;
  mlirc_free(ctx, numbers, count * sizeof(mlirc_attr *));
  return converted;
}

mlirc_rewrite_result mc_lower_constant(mlirc_rewriter *rewriter, mlirc_op *op) {
  emitter out = mc_emitter_for(rewriter, op);
  mlirc_attr *value = mlirc_value_constant(mlirc_op_result(op, 0));
  mlirc_type *written = mlirc_attr_type(value);
  mlirc_type *original = mlirc_arith_scalar_type(written);
  if (written != original && mlirc_type_kind_of(written) != MLIRC_TYPE_VECTOR)
    return MLIRC_NO_MATCH;
  if (!mc_prepare_bfloat(&out, out.type))
    return MLIRC_REWRITE_FAILED;
  mlirc_type *scalar = mlirc_converted_type(rewriter, original);
  if (scalar != original && written == original)
    value = convert_number(op, value, scalar);
  else if (scalar != original && mlirc_attr_kind_of(value) == MLIRC_ATTR_DENSE_ELEMENTS)
    value = convert_elements(op, value, scalar);
  if (!value)
    return MLIRC_REWRITE_FAILED;
  return mc_emit_result(&out, mlirc_llvm_build_constant(out.builder, out.type, value));
}

// --- Operations ---

static mlirc_value *build_compare(mlirc_builder *builder, mlirc_integer_predicate predicate,
                                  mlirc_value *lhs, mlirc_value *rhs) {
  return mlirc_llvm_build_icmp(builder, (mlirc_llvm_icmp_predicate)predicate, lhs, rhs);
}

// LLVM leaves the least integer's remainder by -1 undefined, and x86 traps. By 1 it is the same 0.
static mlirc_value *emit_signed_remainder(const emitter *out, mlirc_value *lhs, mlirc_value *rhs) {
  mlirc_type *type = mlirc_value_type(rhs);
  if (width_of(rhs) == 1)
    return mc_emit_integer(out, type, 0);
  mlirc_attr *known = mlirc_value_constant(rhs);
  if (!known || mlirc_attr_kind_of(known) != MLIRC_ATTR_INTEGER ||
      mlirc_integer_is(MLIRC_INT_IS_ALL_ONES, known)) {
    mlirc_value *is_minus_one = mc_emit_compare_with(out, MLIRC_LLVM_ICMP_EQ, rhs, -1);
    rhs = mlirc_llvm_build_select(out->builder, is_minus_one, mc_emit_integer(out, type, 1), rhs);
  }
  return mc_emit_binary(out, MLIRC_LLVM_SREM, lhs, rhs);
}

mlirc_value *mc_emit_integer_operation(const emitter *out, mlirc_integer_binary_op operation,
                                       mlirc_value *lhs, mlirc_value *rhs) {
  static const integer_ops llvm_ops = {mc_emit_integer, mc_emit_integer_operation, build_compare,
                                       mlirc_llvm_build_select};
  static const mlirc_llvm_kind kinds[] = {
      [MLIRC_INT_ADD] = MLIRC_LLVM_ADD,        [MLIRC_INT_SUB] = MLIRC_LLVM_SUB,
      [MLIRC_INT_MUL] = MLIRC_LLVM_MUL,        [MLIRC_INT_SHL] = MLIRC_LLVM_SHL,
      [MLIRC_INT_LSHR] = MLIRC_LLVM_LSHR,      [MLIRC_INT_ASHR] = MLIRC_LLVM_ASHR,
      [MLIRC_INT_SDIV] = MLIRC_LLVM_SDIV,      [MLIRC_INT_UDIV] = MLIRC_LLVM_UDIV,
      [MLIRC_INT_UREM] = MLIRC_LLVM_UREM,      [MLIRC_INT_AND] = MLIRC_LLVM_AND,
      [MLIRC_INT_OR] = MLIRC_LLVM_OR,          [MLIRC_INT_XOR] = MLIRC_LLVM_XOR,
      [MLIRC_INT_SMIN] = MLIRC_LLVM_INTR_SMIN, [MLIRC_INT_SMAX] = MLIRC_LLVM_INTR_SMAX,
      [MLIRC_INT_UMIN] = MLIRC_LLVM_INTR_UMIN, [MLIRC_INT_UMAX] = MLIRC_LLVM_INTR_UMAX,
  };
  switch (operation) {
  case MLIRC_INT_SDIV_FLOOR:
  case MLIRC_INT_SDIV_CEIL:
  case MLIRC_INT_UDIV_CEIL:
    return mc_emit_rounded_division(out, &llvm_ops, operation, lhs, rhs);
  case MLIRC_INT_SREM:
    return emit_signed_remainder(out, lhs, rhs);
  default:
    if (mlirc_llvm_family_of(kinds[operation]) == MLIRC_LLVM_FAMILY_INTRINSIC)
      return mc_emit_intrinsic(out, kinds[operation], MLIRC_LLVM_ARGS(lhs, rhs));
    return mc_emit_binary(out, kinds[operation], lhs, rhs);
  }
}

mlirc_value *mc_emit_total(const emitter *out, mlirc_llvm_kind kind, mlirc_value *value) {
  mlirc_value *result = mc_emit_intrinsic(out, kind, MLIRC_LLVM_ARGS(value));
  mlirc_op_set_number(mlirc_value_op(result),
                      kind == MLIRC_LLVM_INTR_ABS ? "is_int_min_poison" : "is_zero_poison", false);
  return result;
}

mlirc_value *mc_emit_resize(const emitter *out, mlirc_llvm_kind extension, mlirc_value *value,
                            mlirc_type *type) {
  unsigned width = mlirc_type_width(mlirc_arith_scalar_type(type));
  if (width == width_of(value))
    return value;
  return mlirc_llvm_build_cast(out->builder, width < width_of(value) ? MLIRC_LLVM_TRUNC : extension,
                               value, type);
}
