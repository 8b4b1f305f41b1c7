// Float arithmetic and literals in every format, judged by MPFR.
//
// MPFR works out each result to many more bits than any format has, rounded to odd, which a second
// rounding can't spoil. The formats are described here afresh, so that they are checked too.
// With an argument, the exhaustive test takes every pair through every rounding mode.
#include "vec.h"

#include <mlirc/arithmetic.h>
#include <mlirc/text.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>
#include <mpfr.h>

enum { PRECISION = 320, MODES = 5, FORMATS = MLIRC_F4E2M1FN + 1 };

typedef enum family { IEEE, FN, FNUZ, FINITE, SCALE } family;

static const struct format {
  int exponent_bits, fraction_bits, bias;
  family family;
  double largest; // where the family is not IEEE
} formats[] = {
    [MLIRC_F16] = {5, 10, 15},
    [MLIRC_BF16] = {8, 7, 127},
    [MLIRC_F32] = {8, 23, 127},
    [MLIRC_F64] = {11, 52, 1023},
    [MLIRC_F80] = {15, 63, 16383},
    [MLIRC_F128] = {15, 112, 16383},
    [MLIRC_TF32] = {8, 10, 127},
    [MLIRC_F8E5M2] = {5, 2, 15},
    [MLIRC_F8E4M3] = {4, 3, 7},
    [MLIRC_F8E4M3FN] = {4, 3, 7, FN, 448},
    [MLIRC_F8E5M2FNUZ] = {5, 2, 16, FNUZ, 57344},
    [MLIRC_F8E4M3FNUZ] = {4, 3, 8, FNUZ, 240},
    [MLIRC_F8E4M3B11FNUZ] = {4, 3, 11, FNUZ, 30},
    [MLIRC_F8E3M4] = {3, 4, 3},
    [MLIRC_F8E8M0FNU] = {8, 0, 127, SCALE, 0x1p127},
    [MLIRC_F6E2M3FN] = {2, 3, 1, FINITE, 7.5},
    [MLIRC_F6E3M2FN] = {3, 2, 3, FINITE, 28},
    [MLIRC_F4E2M1FN] = {2, 1, 1, FINITE, 6},
};

static mlirc_context *ctx;
static bool tries_every_mode;
static uint64_t seed = 1;
static mpfr_t wanted, got, spare;
static mpz_t integer;

static uint64_t below(uint64_t bound) {
  seed ^= seed << 13;
  seed ^= seed >> 7;
  return (seed ^= seed << 17) % bound;
}

// --- The reference ---

typedef struct operand {
  mlirc_attr *attr;
  mpfr_t value;
  bool signals;
} operand;

static operand x, y, z;

static const struct format *format_of(const mlirc_type *type) {
  return &formats[mlirc_float_type_format(type)];
}

static int exponent_position(const struct format *format) {
  return format->fraction_bits + (format == &formats[MLIRC_F80]);
}

static void load_bits(const mlirc_attr *attr) {
  mpz_import(integer, (mlirc_type_width(mlirc_attr_type(attr)) + 63) / 64, -1, sizeof(uint64_t), 0,
             0, mlirc_number_attr_words(attr));
}

// Returns whether it is a signalling NaN.
static bool decode(mpfr_t value, const mlirc_attr *attr) {
  const struct format *format = format_of(mlirc_attr_type(attr));
  const uint64_t *words = mlirc_number_attr_words(attr);
  int at = exponent_position(format);
  long top = (1L << format->exponent_bits) - 1;
  long exponent = (long)(words[at / 64] >> at % 64) & top;
  load_bits(attr);
  bool is_negative = mpz_tstbit(integer, at + format->exponent_bits);
  bool lacks_one = at > format->fraction_bits && exponent && !mpz_tstbit(integer, at - 1);
  mpz_tdiv_r_2exp(integer, integer, format->fraction_bits);
  bool has_fraction = mpz_sgn(integer);
  bool is_nan[] = {[IEEE] = lacks_one || (exponent == top && has_fraction),
                   [FN] = (*words & 0x7F) == 0x7F,
                   [FNUZ] = *words == 0x80,
                   [FINITE] = false,
                   [SCALE] = *words == 0xFF};
  bool is_normal = exponent || format->family == SCALE;
  if (is_normal)
    mpz_setbit(integer, format->fraction_bits);
  mpfr_set_z_2exp(value, integer, exponent + !is_normal - format->bias - format->fraction_bits,
                  MPFR_RNDZ);
  if (is_nan[format->family])
    mpfr_set_nan(value);
  else if (format->family == IEEE && exponent == top)
    mpfr_set_inf(value, 1);
  mpfr_setsign(value, value, is_negative, MPFR_RNDZ);
  return format->family == IEEE && is_nan[IEEE] && !mpz_tstbit(integer, format->fraction_bits - 1);
}

static void set(operand *self, mlirc_attr *attr) {
  self->attr = attr;
  self->signals = decode(self->value, attr);
}

// Completes a result that was rounded toward zero, given what MPFR returned.
static void round_to_odd(int error) {
  if (error && mpfr_min_prec(wanted) < PRECISION)
    (mpfr_signbit(wanted) ? mpfr_nextbelow : mpfr_nextabove)(wanted);
}

static unsigned round_to_whole(mlirc_rounding mode) {
  static int (*const functions[])(mpfr_ptr, mpfr_srcptr) = {mpfr_roundeven, mpfr_floor, mpfr_ceil,
                                                            mpfr_trunc, mpfr_round};
  return functions[mode](wanted, wanted) ? MLIRC_STATUS_INEXACT : 0;
}

static unsigned limit_range(const struct format *format, mlirc_rounding mode) {
  bool is_negative = mpfr_signbit(wanted);
  mpfr_set_d(spare, format->largest, MPFR_RNDZ);
  if (format->family == IEEE) {
    mpfr_set_ui_2exp(spare, 1, -format->fraction_bits, MPFR_RNDZ);
    mpfr_ui_sub(spare, 2, spare, MPFR_RNDZ);
    mpfr_mul_2si(spare, spare, format->bias, MPFR_RNDZ);
  }
  if (mpfr_cmpabs(wanted, spare) <= 0 || (mpfr_inf_p(wanted) && format->family == IEEE))
    return 0;
  bool is_inward = mode == MLIRC_ROUND_TOWARD_ZERO ||
                   mode == (is_negative ? MLIRC_ROUND_UPWARD : MLIRC_ROUND_DOWNWARD);
  if (format->family == FINITE || (is_inward && !mpfr_inf_p(wanted)))
    mpfr_setsign(wanted, spare, is_negative, MPFR_RNDZ);
  else if (format->family == IEEE)
    mpfr_set_inf(wanted, is_negative ? -1 : 1);
  else
    mpfr_set_nan(wanted);
  return MLIRC_STATUS_FLOAT_OVERFLOW | MLIRC_STATUS_INEXACT;
}

// Rounds `wanted` to a format, and returns the new status.
static unsigned round_to_format(const struct format *format, mlirc_rounding mode, unsigned status) {
  if (mpfr_nan_p(wanted))
    return status | (format->family == FINITE ? MLIRC_STATUS_INVALID | MLIRC_STATUS_UNDEFINED : 0);
  if (format->family == SCALE && mpfr_sgn(wanted) < 0) {
    mpfr_set_nan(wanted);
    return MLIRC_STATUS_INVALID;
  }
  long least = (format->family != SCALE) - format->bias;
  if (mpfr_regular_p(wanted)) {
    long exponent = mpfr_get_exp(wanted) - 1;
    long unit = (exponent > least ? exponent : least) - format->fraction_bits;
    mpfr_mul_2si(wanted, wanted, -unit, MPFR_RNDZ);
    status |= round_to_whole(mode);
    mpfr_mul_2si(wanted, wanted, unit, MPFR_RNDZ);
  }
  if (mpfr_zero_p(wanted) && format->family == FNUZ)
    mpfr_set_zero(wanted, 1);
  if (mpfr_zero_p(wanted) && format->family == SCALE) {
    mpfr_set_ui_2exp(wanted, 1, least, MPFR_RNDZ);
    status |= MLIRC_STATUS_INEXACT;
  }
  return status | limit_range(format, mode);
}

static void judge(const char *what, int op, mlirc_rounding mode, mlirc_attr *result,
                  unsigned status, unsigned wanted_status) {
  bool is_right = status == wanted_status && !result == (bool)(status & MLIRC_STATUS_UNDEFINED);
  if (result && is_right)
    is_right = !decode(got, result) &&
               (mpfr_nan_p(wanted)
                    ? mpfr_nan_p(got)
                    : mpfr_equal_p(got, wanted) && !mpfr_signbit(got) == !mpfr_signbit(wanted));
  if (is_right)
    return;
  mpfr_printf("wanted %Ra with status %u\n", wanted, wanted_status);
  fail_msg("%s %d of %s, %s, %s in mode %d gave %s with status %u", what, op,
           mlirc_attr_text(x.attr), mlirc_attr_text(y.attr), mlirc_attr_text(z.attr), mode,
           result ? mlirc_attr_text(result) : "nothing", status);
}

// The status that follows from the exact result in `wanted`.
static unsigned exceptions(bool has_nan, bool signals) {
  return signals || (mpfr_nan_p(wanted) && !has_nan) ? MLIRC_STATUS_INVALID : 0;
}

// --- The operations, on x, y and z ---

typedef int (*mpfr_binary)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

static void check_binary(mlirc_float_binary_op op, mlirc_rounding mode) {
  static const mpfr_binary functions[] = {mpfr_add,  mpfr_sub,      mpfr_mul, mpfr_div,
                                          mpfr_fmod, mpfr_copysign, mpfr_min, mpfr_max,
                                          mpfr_min,  mpfr_max,      mpfr_min, mpfr_max};
  bool has_nan = mpfr_unordered_p(x.value, y.value);
  bool signals = x.signals || y.signals;
  if (op == MLIRC_FLOAT_COPY_SIGN && mpfr_nan_p(x.value))
    return;
  mpfr_clear_divby0();
  round_to_odd(functions[op](wanted, x.value, y.value, MPFR_RNDZ));
  if (mpfr_zero_p(wanted) && mode == MLIRC_ROUND_DOWNWARD)
    functions[op](wanted, x.value, y.value, MPFR_RNDD);
  if ((has_nan && (op == MLIRC_FLOAT_MINIMUM || op == MLIRC_FLOAT_MAXIMUM)) ||
      (signals && (op == MLIRC_FLOAT_MIN_NUM || op == MLIRC_FLOAT_MAX_NUM)))
    mpfr_set_nan(wanted);
  unsigned expected = exceptions(has_nan, signals && op != MLIRC_FLOAT_COPY_SIGN) |
                      (mpfr_divby0_p() ? MLIRC_STATUS_DIVISION_BY_ZERO : 0);
  expected = round_to_format(format_of(mlirc_attr_type(x.attr)), mode, expected);
  unsigned status;
  mlirc_attr *result = mlirc_float_binary(op, x.attr, y.attr, mode, &status);
  judge("binary", op, mode, result, status, expected);
}

static void check_unary(mlirc_float_unary_op op, mlirc_rounding mode) {
  static int (*const functions[])(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t) = {mpfr_neg, mpfr_abs,
                                                                        mpfr_sqrt, mpfr_set};
  if (op <= MLIRC_FLOAT_ABS && x.signals)
    return;
  round_to_odd(functions[op](wanted, x.value, MPFR_RNDZ));
  unsigned expected = exceptions(mpfr_nan_p(x.value), x.signals);
  expected |= op == MLIRC_FLOAT_ROUND ? round_to_whole(mode) : 0;
  expected = round_to_format(format_of(mlirc_attr_type(x.attr)), mode, expected);
  unsigned status;
  mlirc_attr *result = mlirc_float_unary(op, x.attr, mode, &status);
  judge("unary", op, mode, result, status, expected);
}

static void check_fma(mlirc_rounding mode) {
  mpfr_mul(wanted, x.value, y.value, MPFR_RNDZ);
  unsigned expected = exceptions(mpfr_unordered_p(x.value, y.value), x.signals || y.signals);
  bool has_nan = mpfr_unordered_p(wanted, z.value);
  round_to_odd(mpfr_fma(wanted, x.value, y.value, z.value, MPFR_RNDZ));
  if (mpfr_zero_p(wanted) && mode == MLIRC_ROUND_DOWNWARD)
    mpfr_fma(wanted, x.value, y.value, z.value, MPFR_RNDD);
  expected |= exceptions(has_nan, z.signals);
  expected = round_to_format(format_of(mlirc_attr_type(x.attr)), mode, expected);
  unsigned status;
  mlirc_attr *result = mlirc_float_fma(x.attr, y.attr, z.attr, mode, &status);
  judge("fma", 0, mode, result, status, expected);
}

static void check_comparison(mlirc_float_predicate predicate) {
  bool lt = mpfr_less_p(x.value, y.value);
  bool eq = mpfr_equal_p(x.value, y.value);
  bool gt = mpfr_greater_p(x.value, y.value);
  bool holds[] = {
      false,       eq,          gt,  gt || eq,    lt,  lt || eq, lt || gt,          lt || eq || gt,
      !(lt || gt), !(lt || eq), !lt, !(gt || eq), !gt, !eq,      !(lt || eq || gt), true};
  assert_ptr_equal(mlirc_float_compare(predicate, x.attr, y.attr),
                   mlirc_bool_attr(ctx, holds[predicate]));
}

static void check_class(void) {
  const struct format *format = format_of(mlirc_attr_type(x.attr));
  bool is_tiny = mpfr_regular_p(x.value) && format->family != SCALE &&
                 mpfr_get_exp(x.value) <= 1 - format->bias;
  int size = mpfr_inf_p(x.value) ? 3 : mpfr_zero_p(x.value) ? 0 : is_tiny ? 1 : 2;
  int bit = mpfr_nan_p(x.value) ? !x.signals : mpfr_signbit(x.value) ? 5 - size : 6 + size;
  assert_int_equal(mlirc_float_classify(x.attr), 1 << bit);
}

static void check_to_float(mlirc_float_format format, mlirc_rounding mode) {
  mlirc_type *type = mlirc_float_type(ctx, format);
  unsigned status;
  mlirc_attr *result = mlirc_number_convert(x.attr, type, true, mode, &status);
  mpfr_set(wanted, x.value, MPFR_RNDZ);
  if (type == mlirc_attr_type(x.attr))
    assert_ptr_equal(result, x.attr);
  else
    judge("conversion", format, mode, result, status,
          round_to_format(&formats[format], mode, exceptions(true, x.signals)));
}

static void load_integer(const mlirc_attr *attr, bool is_signed) {
  unsigned width = mlirc_type_width(mlirc_attr_type(attr));
  load_bits(attr);
  if (is_signed && mpz_tstbit(integer, width - 1))
    mpz_cdiv_r_2exp(integer, integer, width);
}

static void check_to_integer(unsigned width, bool is_signed, mlirc_rounding mode) {
  unsigned status;
  mlirc_attr *result =
      mlirc_number_convert(x.attr, mlirc_integer_type(ctx, width), is_signed, mode, &status);
  mpfr_set(wanted, x.value, MPFR_RNDZ);
  unsigned expected = round_to_whole(mode);
  if (!mpfr_number_p(wanted) || mpfr_cmp_si_2exp(wanted, 1, width - is_signed) >= 0 ||
      mpfr_cmp_si_2exp(wanted, -is_signed, width - 1) < 0) {
    assert_null(result);
    assert_int_equal(status, MLIRC_STATUS_INVALID | MLIRC_STATUS_UNDEFINED);
    return;
  }
  assert_int_equal(status, expected);
  load_integer(result, is_signed);
  assert_int_equal(mpfr_cmp_z(wanted, integer), 0);
}

static void check_one_operand(mlirc_float_format other, mlirc_rounding mode) {
  static const unsigned widths[] = {1, 2, 4, 8, 9, 16, 32, 64, 65, 128, 1025, 16384};
  check_class();
  for (int op = MLIRC_FLOAT_NEG; op <= MLIRC_FLOAT_ROUND; op++)
    check_unary(op, mode);
  check_to_float(other, mode);
  check_to_integer(widths[below(COUNT_OF(widths))], below(2), mode);
}

// --- Inputs ---

// Long runs of equal bits make ties and carries likely.
static void fill_with_runs(uint64_t *words, unsigned width) {
  uint64_t run = below(2) ? 2 : width + 1;
  uint64_t bit = below(2);
  for (unsigned i = 0; i < width; i++, bit ^= !below(run))
    words[i / 64] |= bit << i % 64;
}

static mlirc_attr *random_float(mlirc_float_format which) {
  const struct format *format = &formats[which];
  uint64_t top = (UINT64_C(1) << format->exponent_bits) - 1;
  uint64_t near_one = format->bias + below(2 * format->fraction_bits + 8) - format->fraction_bits;
  uint64_t exponents[] = {below(2), top - below(2), below(top), near_one, near_one, format->bias};
  uint64_t exponent = exponents[below(COUNT_OF(exponents))] & top;
  uint64_t sign = format->family == SCALE ? 0 : below(2);
  uint64_t words[2] = {0};
  fill_with_runs(words, format->fraction_bits);
  int at = exponent_position(format);
  words[0] |= (uint64_t)(which == MLIRC_F80 && exponent && below(50)) << 63;
  words[at / 64] |= (sign << format->exponent_bits | exponent) << at % 64;
  return mlirc_number_attr(mlirc_float_type(ctx, which), words);
}

// --- Tests ---

static void every_pair_of_the_small_formats(void **state) {
  (void)state;
  for (int format = MLIRC_F8E5M2; format < FORMATS; format++) {
    mlirc_type *type = mlirc_float_type(ctx, format);
    uint64_t count = UINT64_C(1) << mlirc_type_width(type);
    for (uint64_t left = 0; left < count; left++) {
      set(&x, mlirc_number_attr(type, &left));
      for (int i = 0; i < FORMATS * MODES; i++)
        check_one_operand(i / MODES, i % MODES);
      for (uint64_t right = 0; right < count; right++) {
        set(&y, mlirc_number_attr(type, &right));
        check_comparison(below(MLIRC_FLOAT_ALWAYS + 1));
        if (!tries_every_mode)
          check_binary(below(MLIRC_FLOAT_MAXIMUM_NUM + 1), below(MODES));
        for (int i = 0; tries_every_mode && i < (MLIRC_FLOAT_MAXIMUM_NUM + 1) * MODES; i++)
          check_binary(i / MODES, i % MODES);
      }
    }
  }
}

static void random_operands_in_every_format(void **state) {
  (void)state;
  for (int i = 0; i < 600 * FORMATS; i++) {
    mlirc_rounding mode = below(MODES);
    set(&x, random_float(i % FORMATS));
    set(&y, below(10) ? random_float(i % FORMATS) : x.attr);
    set(&z, random_float(i % FORMATS));
    check_one_operand(below(FORMATS), mode);
    for (int op = MLIRC_FLOAT_ADD; op <= MLIRC_FLOAT_MAXIMUM_NUM; op++)
      check_binary(op, mode);
    check_comparison(below(MLIRC_FLOAT_ALWAYS + 1));
    check_fma(mode);
    // With this addend, all that is left is the product's rounding error.
    mlirc_attr *product = mlirc_float_binary(MLIRC_FLOAT_MUL, x.attr, y.attr, mode, NULL);
    set(&z, mlirc_float_unary(MLIRC_FLOAT_NEG, product, mode, NULL));
    check_fma(mode);
  }
}

static void integers_become_floats(void **state) {
  (void)state;
  static const unsigned widths[] = {1, 3, 8, 16, 32, 64, 65, 128, 129, 200, 1025};
  for (int i = 0; i < 500 * FORMATS; i++) {
    uint64_t words[17] = {0};
    unsigned width = widths[below(COUNT_OF(widths))];
    fill_with_runs(words, width);
    x.attr = mlirc_number_attr(mlirc_integer_type(ctx, width), words);
    bool is_signed = below(2);
    mlirc_rounding mode = below(MODES);
    load_integer(x.attr, is_signed);
    round_to_odd(mpfr_set_z(wanted, integer, MPFR_RNDZ));
    unsigned status;
    mlirc_attr *result =
        mlirc_number_convert(x.attr, mlirc_float_type(ctx, i % FORMATS), is_signed, mode, &status);
    judge("integer", is_signed, mode, result, status,
          round_to_format(&formats[i % FORMATS], mode, 0));
  }
}

static void check_literal(const char *literal, mlirc_type *type) {
  round_to_odd(mpfr_strtofr(wanted, literal, NULL, 10, MPFR_RNDZ));
  unsigned status = round_to_format(format_of(type), MLIRC_ROUND_NEAREST_EVEN, 0);
  mlirc_attr *read =
      mlirc_attr_from_text(ctx, mlirc_format(ctx, "%s : %s", literal, mlirc_type_text(type)));
  if (status & (MLIRC_STATUS_FLOAT_OVERFLOW | MLIRC_STATUS_INVALID))
    assert_null(read);
  else
    judge(literal, 0, MLIRC_ROUND_NEAREST_EVEN, read, 0, 0);
}

// A tie is written with all its digits, and then as the least bit less and more.
static void literals_are_rounded_once(void **state) {
  (void)state;
  for (int i = 0; i < 30 * FORMATS; i++) {
    const struct format *format = &formats[i % FORMATS];
    set(&x, random_float(i % FORMATS));
    if (!mpfr_regular_p(x.value))
      continue;
    long exponent = mpfr_get_exp(x.value) - 1;
    exponent = exponent > 1 - format->bias ? exponent : 1 - format->bias;
    mpfr_set_si_2exp(y.value, mpfr_sgn(x.value), exponent - format->fraction_bits - 1, MPFR_RNDZ);
    mpfr_add(y.value, y.value, x.value, MPFR_RNDZ);
    mpfr_nextbelow(y.value);
    for (int step = 0; step < 3; step++, mpfr_nextabove(y.value)) {
      char *literal;
      mpfr_asprintf(&literal, "%.*Re", (int)labs(exponent) + PRECISION, y.value);
      check_literal(literal, mlirc_attr_type(x.attr));
      mpfr_free_str(literal);
    }
  }
}

int main(int count, char **arguments) {
  (void)arguments;
  tries_every_mode = count > 1;
  ctx = mlirc_context_create(NULL);
  mpfr_inits2(PRECISION, wanted, got, spare, x.value, y.value, z.value, (mpfr_ptr)NULL);
  mpz_init(integer);
  x.attr = y.attr = z.attr = mlirc_unit_attr(ctx);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_pair_of_the_small_formats),
      cmocka_unit_test(random_operands_in_every_format),
      cmocka_unit_test(integers_become_floats),
      cmocka_unit_test(literals_are_rounded_once),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  mlirc_context_destroy(ctx);
  return failures;
}
