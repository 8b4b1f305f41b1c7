// Rounding that LLVM doesn't do, or does twice.
//
// Its constrained intrinsics only assume a rounding mode, and don't set it. So we round to the
// nearest, see which way that went, and step to the neighbour: the bits of a float, read as an
// integer, count its magnitudes.
//
// It reaches a bf16 by way of an f32, which may turn a number near a tie into a tie. So we first
// round to odd: toward zero, with the last bit set if anything was lost. That keeps the side.
#include "emitter.h"

// A float that has been rounded to the nearest, and how it compares with the exact number.
typedef struct rounded {
  mlirc_value *value;
  mlirc_value *is_too_large; // in magnitude
  mlirc_value *is_too_small;
} rounded;

static mlirc_value *cast(const emitter *out, mlirc_llvm_kind kind, mlirc_value *value,
                         mlirc_type *type) {
  return mlirc_llvm_build_cast(out->builder, kind, value, type);
}

static mlirc_value *compare(const emitter *out, mlirc_llvm_fcmp_predicate predicate,
                            mlirc_value *lhs, mlirc_value *rhs) {
  return mlirc_llvm_build_fcmp(out->builder, predicate, lhs, rhs);
}

static mlirc_value *magnitude(const emitter *out, mlirc_value *value) {
  return mc_emit_intrinsic(out, MLIRC_LLVM_INTR_FABS, MLIRC_LLVM_ARGS(value));
}

static bool is_bfloat(mlirc_type *type) {
  return mlirc_float_type_format(mlirc_arith_scalar_type(type)) == MLIRC_BF16;
}

// Applies `kind` to the bits of a float and a condition.
static mlirc_value *adjust(const emitter *out, mlirc_value *value, mlirc_llvm_kind kind,
                           mlirc_value *condition) {
  mlirc_type *integers = mc_integers_like(value, width_of(value));
  mlirc_value *bits = cast(out, MLIRC_LLVM_BITCAST, value, integers);
  bits = mc_emit_binary(out, kind, bits, cast(out, MLIRC_LLVM_ZEXT, condition, integers));
  return cast(out, MLIRC_LLVM_BITCAST, bits, mlirc_value_type(value));
}

static mlirc_value *toward_zero(const emitter *out, rounded nearest) {
  return adjust(out, nearest.value, MLIRC_LLVM_SUB, nearest.is_too_large);
}

static mlirc_value *away_from_zero(const emitter *out, rounded nearest) {
  return adjust(out, nearest.value, MLIRC_LLVM_ADD, nearest.is_too_small);
}

static mlirc_value *to_odd(const emitter *out, rounded nearest) {
  mlirc_value *is_inexact =
      mc_emit_binary(out, MLIRC_LLVM_OR, nearest.is_too_large, nearest.is_too_small);
  return adjust(out, toward_zero(out, nearest), MLIRC_LLVM_OR, is_inexact);
}

static rounded compare_with_exact(const emitter *out, mlirc_value *nearest, mlirc_value *exact) {
  mlirc_value *found =
      magnitude(out, cast(out, MLIRC_LLVM_FPEXT, nearest, mlirc_value_type(exact)));
  mlirc_value *wanted = magnitude(out, exact);
  mlirc_value *is_too_large = compare(out, MLIRC_LLVM_FCMP_OGT, found, wanted);
  return (rounded){nearest, is_too_large, compare(out, MLIRC_LLVM_FCMP_OLT, found, wanted)};
}

static mlirc_value *to_nearest_even(const emitter *out, mlirc_value *value, mlirc_type *type) {
  if (is_bfloat(type) && width_of(value) > 32) {
    mlirc_value *single = cast(out, MLIRC_LLVM_FPTRUNC, value, mc_floats_like(value, MLIRC_F32));
    value = to_odd(out, compare_with_exact(out, single, value));
  }
  return cast(out, MLIRC_LLVM_FPTRUNC, value, type);
}

static mlirc_value *distance(const emitter *out, mlirc_value *narrow, mlirc_value *exact) {
  mlirc_value *widened = cast(out, MLIRC_LLVM_FPEXT, narrow, mlirc_value_type(exact));
  return magnitude(out, mc_emit_binary(out, MLIRC_LLVM_FSUB, widened, exact));
}

mlirc_value *mc_emit_narrowing(const emitter *out, mlirc_value *value, mlirc_type *type,
                               mlirc_rounding rounding) {
  if (rounding == MLIRC_ROUND_NEAREST_EVEN)
    return to_nearest_even(out, value, type);
  if (mlirc_float_type_format(mlirc_arith_scalar_type(type)) == MLIRC_F80) {
    mlirc_op_error(out->op, "can round to an f80 only with to_nearest_even");
    return NULL;
  }
  rounded nearest = compare_with_exact(out, to_nearest_even(out, value, type), value);
  if (rounding == MLIRC_ROUND_TOWARD_ZERO)
    return toward_zero(out, nearest);

  mlirc_value *outer = away_from_zero(out, nearest);
  if (rounding == MLIRC_ROUND_NEAREST_AWAY) {
    mlirc_value *least = distance(out, nearest.value, value);
    mlirc_value *is_as_near = compare(out, MLIRC_LLVM_FCMP_OEQ, distance(out, outer, value), least);
    return mlirc_llvm_build_select(out->builder, is_as_near, outer, nearest.value);
  }
  mlirc_value *inner = toward_zero(out, nearest);
  mlirc_value *goes_out =
      compare(out, rounding == MLIRC_ROUND_UPWARD ? MLIRC_LLVM_FCMP_OGT : MLIRC_LLVM_FCMP_OLT,
              value, mc_emit_float(out, mlirc_value_type(value), 0));
  return mlirc_llvm_build_select(out->builder, goes_out, outer, inner);
}

mlirc_value *mc_emit_integer_to_float(const emitter *out, mlirc_llvm_kind kind, mlirc_value *value,
                                      mlirc_type *type) {
  enum { SINGLE_PRECISION = 24 };
  if (!is_bfloat(type) || width_of(value) <= SINGLE_PRECISION)
    return cast(out, kind, value, type);

  // Rounds to odd at the last bit that an f32 would keep. That works in two's complement too.
  mlirc_value *size =
      kind == MLIRC_LLVM_SITOFP ? mc_emit_total(out, MLIRC_LLVM_INTR_ABS, value) : value;
  mlirc_value *zeros =
      mc_emit_total(out, MLIRC_LLVM_INTR_CTLZ, mc_emit_with_integer(out, MLIRC_LLVM_OR, size, 1));
  mlirc_value *digits = mc_emit_binary(out, MLIRC_LLVM_LSHR,
                                       mc_emit_integer(out, mlirc_value_type(value), -1), zeros);
  mlirc_value *lost = mc_emit_with_integer(out, MLIRC_LLVM_LSHR, digits, SINGLE_PRECISION);
  mlirc_value *carry =
      mc_emit_binary(out, MLIRC_LLVM_ADD, mc_emit_binary(out, MLIRC_LLVM_AND, value, lost), lost);
  mlirc_value *marked = mc_emit_binary(out, MLIRC_LLVM_OR, value, carry);
  mlirc_value *odd = mc_emit_binary(out, MLIRC_LLVM_AND, marked,
                                    mc_emit_with_integer(out, MLIRC_LLVM_XOR, lost, -1));
  return cast(out, kind, odd, type);
}

// In an f64 the product is exact, and Knuth's TwoSum gives what the sum loses.
mlirc_value *mc_emit_bfloat_fma(const emitter *out, mlirc_value *a, mlirc_value *b,
                                mlirc_value *c) {
  mlirc_type *wide = mc_floats_like(a, MLIRC_F64);
  mlirc_value *factor = cast(out, MLIRC_LLVM_FPEXT, a, wide);
  mlirc_value *product =
      mc_emit_binary(out, MLIRC_LLVM_FMUL, factor, cast(out, MLIRC_LLVM_FPEXT, b, wide));
  mlirc_value *addend = cast(out, MLIRC_LLVM_FPEXT, c, wide);
  mlirc_value *sum = mc_emit_binary(out, MLIRC_LLVM_FADD, product, addend);

  mlirc_value *of_addend = mc_emit_binary(out, MLIRC_LLVM_FSUB, sum, product);
  mlirc_value *of_product = mc_emit_binary(out, MLIRC_LLVM_FSUB, sum, of_addend);
  mlirc_value *lost = mc_emit_binary(out, MLIRC_LLVM_FSUB, product, of_product);
  lost = mc_emit_binary(out, MLIRC_LLVM_FADD, lost,
                        mc_emit_binary(out, MLIRC_LLVM_FSUB, addend, of_addend));

  mlirc_value *direction = mc_emit_binary(out, MLIRC_LLVM_FMUL, lost, sum);
  mlirc_value *zero = mc_emit_float(out, wide, 0);
  mlirc_value *is_too_large = compare(out, MLIRC_LLVM_FCMP_OLT, direction, zero);
  rounded nearest = {sum, is_too_large, compare(out, MLIRC_LLVM_FCMP_OGT, direction, zero)};
  return to_nearest_even(out, to_odd(out, nearest), mlirc_value_type(a));
}
