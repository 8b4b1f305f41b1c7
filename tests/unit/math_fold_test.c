// Whenever a function of `math` folds, it gives what MPFR does, to the last bit. It must also fold
// on most arguments for which MPFR has a finite result. The other ops are compared with plain C, on
// all small integers and on floats at the edges. usage: math_fold_test [ARGUMENT_COUNT]
#include "../support/fixture.h"
#include "vec.h"

#include <mlirc/math.h>

#include <math.h>
#include <mpfr.h>

typedef struct function {
  mlirc_math_kind kind;
  int (*unary)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  int (*binary)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
} function;

// clang-format off
#define UNARY(kind, name) {MLIRC_MATH_##kind, mpfr_##name}
#define BINARY(kind, name) {MLIRC_MATH_##kind, NULL, mpfr_##name}
static const function functions[] = {
    UNARY(ABSF, abs), UNARY(ACOS, acos), UNARY(ACOSH, acosh), UNARY(ASIN, asin),
    UNARY(ASINH, asinh), UNARY(ATAN, atan), BINARY(ATAN2, atan2), UNARY(ATANH, atanh),
    UNARY(CBRT, cbrt), UNARY(CEIL, rint_ceil), BINARY(COPYSIGN, copysign), UNARY(COS, cos),
    UNARY(COSH, cosh), UNARY(ERF, erf), UNARY(ERFC, erfc), UNARY(EXP, exp), UNARY(EXP2, exp2),
    UNARY(EXPM1, expm1), UNARY(FLOOR, rint_floor), UNARY(LOG, log), UNARY(LOG10, log10),
    UNARY(LOG1P, log1p), UNARY(LOG2, log2), BINARY(POWF, pow), UNARY(ROUND, rint_round),
    UNARY(ROUNDEVEN, rint_roundeven), UNARY(RSQRT, rec_sqrt), UNARY(SIN, sin), UNARY(SINH, sinh),
    UNARY(SQRT, sqrt), UNARY(TAN, tan), UNARY(TANH, tanh), UNARY(TRUNC, rint_trunc),
};
// clang-format on

static const double edges[] = {0.0,   -0.0,     1,         -1,     2,
                               -3,    0.5,      1e-30,     1000.0, 1e300,
                               -1e-7, INFINITY, -INFINITY, NAN,    3.141592653589793};

static size_t argument_count = 40;

static double argument(size_t i, uint64_t *seed) {
  if (i < COUNT_OF(edges))
    return edges[i];
  *seed = (*seed * 6364136223846793005) + 1442695040888963407;
  double fraction = ldexp((double)(*seed >> 11), -53) - 0.4;
  return ldexp(fraction, (int)((*seed >> 20) % (i % 4 ? 6 : 60)) - (i % 4 ? 1 : 40));
}

static double expected_of(const function *tested, double x, double y, bool is_single) {
  mpfr_t left;
  mpfr_t right;
  mpfr_t result;
  mpfr_inits2(256, left, right, result, NULL);
  mpfr_set_d(left, x, MPFR_RNDN);
  mpfr_set_d(right, y, MPFR_RNDN);
  if (tested->unary)
    tested->unary(result, left, MPFR_RNDN);
  else if (tested->binary)
    tested->binary(result, left, right, MPFR_RNDN);
  double rounded = is_single ? mpfr_get_flt(result, MPFR_RNDN) : mpfr_get_d(result, MPFR_RNDN);
  mpfr_clears(left, right, result, NULL);
  return rounded;
}

// Which kinds have been compared with their reference.
#define ONE_MORE(...) +1 // NOLINT(bugprone-macro-parentheses)
static bool is_checked[1 MLIRC_MATH_OPS(ONE_MORE)];

// `second` and `third` may be NULL.
static mlirc_attr *fold(fixture *test, mlirc_math_kind kind, mlirc_attr *first, mlirc_attr *second,
                        mlirc_attr *third) {
  mlirc_attr *constants[] = {first, second, third};
  mlirc_value *in[COUNT_OF(constants)] = {0};
  for (size_t i = 0; i < COUNT_OF(constants) && constants[i]; i++)
    in[i] = mlirc_arith_build_constant(test->builder, constants[i]);
  mlirc_value *value = third    ? mlirc_math_build_ternary(test->builder, kind, in[0], in[1], in[2])
                       : second ? mlirc_math_build_binary(test->builder, kind, in[0], in[1])
                                : mlirc_math_build_unary(test->builder, kind, in[0]);
  mlirc_folded result;
  bool folds = mlirc_op_fold(mlirc_value_op(value), constants, &result);
  is_checked[kind] |= folds;
  return folds ? result.constant : NULL;
}

static bool is_float(const mlirc_attr *result, double expected) {
  double actual = mlirc_float_attr_value(result);
  return isnan(expected) ? isnan(actual)
                         : actual == expected && !signbit(actual) == !signbit(expected);
}

static void check_function(fixture *test, const function *tested, bool is_single) {
  mlirc_type *type = mlirc_float_type(test->ctx, is_single ? MLIRC_F32 : MLIRC_F64);
  uint64_t seed = tested->kind;
  size_t finite = 0;
  size_t fired = 0;
  size_t pairs = tested->binary ? COUNT_OF(edges) * COUNT_OF(edges) : 0;
  for (size_t i = 0; i < pairs + argument_count; i++) {
    double x = argument(i < pairs ? i / COUNT_OF(edges) : i - pairs, &seed);
    double y = argument(i < pairs ? i % COUNT_OF(edges) : i, &seed);
    x = is_single ? (float)x : x;
    y = is_single ? (float)y : y;
    double expected = expected_of(tested, x, y, is_single);
    mlirc_attr *result = fold(test, tested->kind, mlirc_float_attr(type, x),
                              tested->binary ? mlirc_float_attr(type, y) : NULL, NULL);
    finite += isfinite(expected) && isfinite(x) && (tested->unary || isfinite(y));
    fired += result != NULL;
    if (result && !is_float(result, expected))
      fail_msg("kind %d of %a and %a is %a, not %a", tested->kind, x, y, expected,
               mlirc_float_attr_value(result));
  }
  if (fired * 2 <= finite)
    fail_msg("kind %d folds only %zu times in %zu", tested->kind, fired, finite);
}

// --- Integers ---

// A negative power of 0 is undefined, and doesn't fold.
static void check_power(fixture *test, mlirc_type *type, int base, int exponent) {
  uint64_t power = exponent >= 0 || abs(base) == 1;
  for (int i = 0; i < abs(exponent); i++)
    power *= (uint64_t)base;
  power &= (1U << mlirc_type_width(type)) - 1;
  assert_ptr_equal(fold(test, MLIRC_MATH_IPOWI, mlirc_integer_attr(type, base),
                        mlirc_integer_attr(type, exponent), NULL),
                   !base && exponent < 0 ? NULL : mlirc_number_attr(type, &power));
}

static void check_integers(fixture *test, unsigned width) {
  mlirc_type *type = mlirc_integer_type(test->ctx, width);
  int limit = 1 << (width - 1);
  for (int x = -limit; x < limit; x++) {
    unsigned bits = (unsigned)x & ((1U << width) - 1);
    const struct {
      mlirc_math_kind kind;
      int result;
    } cases[] = {{MLIRC_MATH_ABSI, abs(x)},
                 {MLIRC_MATH_CTLZ, (int)width - (bits ? 32 - __builtin_clz(bits) : 0)},
                 {MLIRC_MATH_CTTZ, bits ? __builtin_ctz(bits) : (int)width},
                 {MLIRC_MATH_CTPOP, __builtin_popcount(bits)}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
      assert_ptr_equal(fold(test, cases[i].kind, mlirc_integer_attr(type, x), NULL, NULL),
                       mlirc_number_attr(type, &(uint64_t){(uint64_t)cases[i].result}));
    for (int y = -limit; y < limit; y++)
      check_power(test, type, x, y);
  }
}

// --- The other ops on floats ---

static mlirc_attr *f64(const fixture *test, double x) {
  return mlirc_float_attr(mlirc_float_type(test->ctx, MLIRC_F64), x);
}

static void check_classes(fixture *test, double x) {
  const struct {
    mlirc_math_kind kind;
    bool holds;
  } cases[] = {{MLIRC_MATH_ISNAN, isnan(x)},
               {MLIRC_MATH_ISINF, isinf(x)},
               {MLIRC_MATH_ISFINITE, isfinite(x)},
               {MLIRC_MATH_ISNORMAL, isnormal(x)}};
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    assert_ptr_equal(fold(test, cases[i].kind, f64(test, x), NULL, NULL),
                     mlirc_bool_attr(test->ctx, cases[i].holds));
}

// As in IEEE 754: a NaN wins, and -0 is less than +0.
static double minimum(double x, double y) {
  return isnan(x) || x < y || (x == y && signbit(x)) ? x : y;
}

static void check_ternaries(fixture *test, double x, double y, double z) {
  mlirc_attr *in[] = {f64(test, x), f64(test, y), f64(test, z)};
  assert_true(is_float(fold(test, MLIRC_MATH_FMA, in[0], in[1], in[2]), fma(x, y, z)));
  assert_true(
      is_float(fold(test, MLIRC_MATH_CLAMPF, in[0], in[1], in[2]), -minimum(-minimum(x, z), -y)));
}

static void check_integer_powers(fixture *test, double x) {
  for (int exponent = -4; exponent < 4; exponent++) {
    mlirc_attr *result = fold(test, MLIRC_MATH_FPOWI, f64(test, x),
                              mlirc_integer_attr(mlirc_integer_type(test->ctx, 3), exponent), NULL);
    assert_true(!result ||
                is_float(result, expected_of(&(function)BINARY(POWF, pow), x, exponent, false)));
  }
}

static void check_sincos(fixture *test, double x) {
  mlirc_attr *constant = f64(test, x);
  mlirc_op *op =
      mlirc_math_build_sincos(test->builder, mlirc_arith_build_constant(test->builder, constant));
  mlirc_folded results[2];
  if (!mlirc_op_fold(op, &constant, results))
    return;
  assert_true(is_float(results[0].constant, expected_of(&(function)UNARY(SIN, sin), x, 0, false)));
  assert_true(is_float(results[1].constant, expected_of(&(function)UNARY(COS, cos), x, 0, false)));
  is_checked[MLIRC_MATH_SINCOS] = true;
}

static void test_every_op(void **state) {
  fixture *test = *state;
  assert_true(mlirc_register_dialect(test->ctx, &mlirc_math_dialect));
  for (size_t i = 0; i < COUNT_OF(functions); i++) {
    check_function(test, &functions[i], true);
    check_function(test, &functions[i], false);
  }
  for (unsigned width = 1; width <= 5; width++)
    check_integers(test, width);
  check_classes(test, 0x1p-1030); // subnormal
  for (size_t i = 0; i < COUNT_OF(edges); i++) {
    check_classes(test, edges[i]);
    check_integer_powers(test, edges[i]);
    check_sincos(test, edges[i]);
    for (size_t j = 0; j < COUNT_OF(edges) * COUNT_OF(edges); j++)
      check_ternaries(test, edges[i], edges[j / COUNT_OF(edges)], edges[j % COUNT_OF(edges)]);
  }
  mpfr_free_cache();
  for (size_t kind = MLIRC_MATH_FOREIGN + 1; kind < COUNT_OF(is_checked); kind++)
    if (!is_checked[kind])
      fail_msg("nothing checks the fold of kind %zu", kind);
}

int main(int argc, char **argv) {
  if (argc > 1)
    argument_count = strtoul(argv[1], NULL, 10);
  const struct CMUnitTest tests[] = {FIXTURE_TEST(test_every_op)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
