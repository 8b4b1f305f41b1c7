// Whenever a function of `math` folds, it gives what MPFR does, to the last bit. It must also fold
// on most arguments for which MPFR has a finite result. usage: math_fold_test [ARGUMENT_COUNT]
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
  else
    tested->binary(result, left, right, MPFR_RNDN);
  double rounded = is_single ? mpfr_get_flt(result, MPFR_RNDN) : mpfr_get_d(result, MPFR_RNDN);
  mpfr_clears(left, right, result, NULL);
  return rounded;
}

static mlirc_attr *folded(fixture *test, const function *tested, mlirc_type *type, double x,
                          double y) {
  mlirc_attr *constants[] = {mlirc_float_attr(type, x), mlirc_float_attr(type, y)};
  mlirc_value *left = mlirc_arith_build_constant(test->builder, constants[0]);
  mlirc_value *value = tested->unary
                           ? mlirc_math_build_unary(test->builder, tested->kind, left)
                           : mlirc_math_build_binary(test->builder, tested->kind, left, left);
  mlirc_folded result;
  return mlirc_op_fold(mlirc_value_op(value), constants, &result) ? result.constant : NULL;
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
    mlirc_attr *result = folded(test, tested, type, x, y);
    finite += isfinite(expected) && isfinite(x) && (tested->unary || isfinite(y));
    fired += result != NULL;
    double actual = result ? mlirc_float_attr_value(result) : expected;
    if (isnan(expected) ? !isnan(actual)
                        : actual != expected || !signbit(actual) != !signbit(expected))
      fail_msg("kind %d of %a and %a is %a, not %a", tested->kind, x, y, expected, actual);
  }
  if (fired * 2 <= finite)
    fail_msg("kind %d folds only %zu times in %zu", tested->kind, fired, finite);
}

static void test_functions(void **state) {
  fixture *test = *state;
  assert_true(mlirc_register_dialect(test->ctx, &mlirc_math_dialect));
  for (size_t i = 0; i < COUNT_OF(functions); i++) {
    check_function(test, &functions[i], true);
    check_function(test, &functions[i], false);
  }
  mpfr_free_cache();
}

int main(int argc, char **argv) {
  if (argc > 1)
    argument_count = strtoul(argv[1], NULL, 10);
  const struct CMUnitTest tests[] = {FIXTURE_TEST(test_functions)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
