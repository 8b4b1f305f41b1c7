// An op folds only to an exact or correctly rounded result, which is the same on every host.
#include "fold.h"

#include "algebra.h"

#include <mlirc/ub.h>

enum {
  NANS = MLIRC_FLOAT_QUIET_NAN | MLIRC_FLOAT_SIGNALLING_NAN,
  INFINITIES = MLIRC_FLOAT_POSITIVE_INFINITY | MLIRC_FLOAT_NEGATIVE_INFINITY,
  NORMALS = MLIRC_FLOAT_POSITIVE_NORMAL | MLIRC_FLOAT_NEGATIVE_NORMAL,
};

static mlirc_attr *of_integer(mlirc_integer_unary_op op, const mlirc_attr *x) {
  return mlirc_integer_unary(op, x, NULL);
}

static mlirc_attr *of_floats(mlirc_float_binary_op op, const mlirc_attr *x, const mlirc_attr *y) {
  return mlirc_float_binary(op, x, y, MLIRC_ROUND_NEAREST_EVEN, NULL);
}

static mlirc_attr *whole(const mlirc_attr *x, mlirc_rounding rounding) {
  return mlirc_float_unary(MLIRC_FLOAT_ROUND, x, rounding, NULL);
}

static mlirc_attr *is_of_class(const mlirc_attr *x, unsigned classes) {
  return mlirc_bool_attr(mlirc_attr_context(x), mlirc_float_classify(x) & classes);
}

// A negative power is 1 divided by the positive one, toward zero.
static mlirc_attr *integer_power(mlirc_attr *base, const mlirc_attr *exponent) {
  enum { MAX_WIDTH = 1024 }; // the time is cubic in it
  mlirc_type *type = mlirc_attr_type(base);
  unsigned width = mlirc_type_width(type);
  if (!width || width > MAX_WIDTH)
    return NULL;
  if (mlirc_integer_is(MLIRC_INT_IS_NEGATIVE, exponent) &&
      !mlirc_integer_is(MLIRC_INT_IS_ONE, of_integer(MLIRC_INT_ABS, base)))
    return mlirc_integer_is(MLIRC_INT_IS_ZERO, base) ? NULL : mlirc_integer_attr(type, 0);
  const uint64_t *words = mlirc_number_attr_words(exponent);
  mlirc_attr *power = mlirc_integer_attr(type, 1);
  for (unsigned bit = width; bit--;) {
    power = mlirc_integer_binary(MLIRC_INT_MUL, power, power, NULL);
    if ((words[bit / 64] >> (bit % 64)) & 1)
      power = mlirc_integer_binary(MLIRC_INT_MUL, power, base, NULL);
  }
  return power;
}

// Whether the square root is invalid, and so what NaN it gives, is left to the target.
static mlirc_attr *square_root(const mlirc_attr *x) {
  unsigned status = 0;
  mlirc_attr *root = mlirc_float_unary(MLIRC_FLOAT_SQRT, x, MLIRC_ROUND_NEAREST_EVEN, &status);
  return status & MLIRC_STATUS_INVALID ? NULL : root;
}

static mlirc_attr *compute(mlirc_attr *const *in, mlirc_type *type, void *user) {
  (void)type;
  mlirc_math_kind kind = *(const mlirc_math_kind *)user;
  // clang-format off
  switch (kind) {
  case MLIRC_MATH_ABSI: return of_integer(MLIRC_INT_ABS, in[0]);
  case MLIRC_MATH_CTLZ: return of_integer(MLIRC_INT_LEADING_ZEROS, in[0]);
  case MLIRC_MATH_CTTZ: return of_integer(MLIRC_INT_TRAILING_ZEROS, in[0]);
  case MLIRC_MATH_CTPOP: return of_integer(MLIRC_INT_POPULATION_COUNT, in[0]);
  case MLIRC_MATH_IPOWI: return integer_power(in[0], in[1]);
  case MLIRC_MATH_CEIL: return whole(in[0], MLIRC_ROUND_UPWARD);
  case MLIRC_MATH_FLOOR: return whole(in[0], MLIRC_ROUND_DOWNWARD);
  case MLIRC_MATH_TRUNC: return whole(in[0], MLIRC_ROUND_TOWARD_ZERO);
  case MLIRC_MATH_ROUND: return whole(in[0], MLIRC_ROUND_NEAREST_AWAY);
  case MLIRC_MATH_ROUNDEVEN: return whole(in[0], MLIRC_ROUND_NEAREST_EVEN);
  case MLIRC_MATH_ISNAN: return is_of_class(in[0], NANS);
  case MLIRC_MATH_ISINF: return is_of_class(in[0], INFINITIES);
  case MLIRC_MATH_ISNORMAL: return is_of_class(in[0], NORMALS);
  case MLIRC_MATH_ISFINITE: return is_of_class(in[0], ~(unsigned)(NANS | INFINITIES));
  case MLIRC_MATH_ABSF: return mlirc_float_unary(MLIRC_FLOAT_ABS, in[0], MLIRC_ROUND_NEAREST_EVEN, NULL);
  case MLIRC_MATH_COPYSIGN: return of_floats(MLIRC_FLOAT_COPY_SIGN, in[0], in[1]);
  case MLIRC_MATH_SQRT: return square_root(in[0]);
  case MLIRC_MATH_FMA: return mlirc_float_fma(in[0], in[1], in[2], MLIRC_ROUND_NEAREST_EVEN, NULL);
  case MLIRC_MATH_CLAMPF:
    return of_floats(MLIRC_FLOAT_MAXIMUM, of_floats(MLIRC_FLOAT_MINIMUM, in[0], in[2]), in[1]);
  default: return mc_math_elementary(kind, in);
  }
  // clang-format on
}

static mlirc_attr *fold_as(mlirc_math_kind kind, const mlirc_op *op, mlirc_attr *const *operands) {
  size_t count = mlirc_op_operand_count(op);
  for (size_t i = 0; i < count; i++)
    if (mlirc_ub_is_poison(operands[i]))
      return operands[i];
  return mc_map_lanes(op, operands, count, mlirc_op_result_type(op, 0), compute, &kind);
}

bool mc_math_fold(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  mlirc_math_kind kind = mlirc_math_op_kind(op);
  if (kind == MLIRC_MATH_SINCOS) {
    results[0].constant = fold_as(MLIRC_MATH_SIN, op, operands);
    results[1].constant = fold_as(MLIRC_MATH_COS, op, operands);
    return results[0].constant && results[1].constant;
  }
  results->constant = fold_as(kind, op, operands);
  return results->constant;
}
