// The edges of the arithmetic's API, and the numbers that builders refuse. The values themselves
// are judged in float_math_test.c and lit/builtin/integer-arithmetic.test.
#include "../support/fixture.h"

#include <mlirc/arithmetic.h>

#include <math.h>

static mlirc_attr *attr(fixture *self, const char *text) {
  mlirc_attr *read = mlirc_attr_from_text(self->ctx, text);
  assert_non_null(read);
  return read;
}

static mlirc_type *type(fixture *self, const char *text) {
  return mlirc_type_attr_value(attr(self, text));
}

static void assert_refused(fixture *self, const void *made, const char *message) {
  assert_null(made);
  assert_error(self, message);
}

static void what_is_no_number_gives_nothing_quietly(void **state) {
  fixture *self = *state;
  mlirc_attr *one = attr(self, "1 : i8");
  mlirc_attr *half = attr(self, "0.5 : f32");
  mlirc_attr *others[] = {NULL, attr(self, "unit"), attr(self, "dense<1> : vector<2xi8>"),
                          mlirc_integer_attr(type(self, "f128"), 1),
                          mlirc_float_attr(type(self, "i8"), 1)};
  for (size_t i = 0; i < sizeof others / sizeof(mlirc_attr *); i++) {
    unsigned status = MLIRC_STATUS_INEXACT;
    assert_null(mlirc_integer_binary(MLIRC_INT_ADD, one, others[i], &status));
    assert_int_equal(status, 0);
    assert_null(mlirc_integer_unary(MLIRC_INT_ABS, others[i], NULL));
    assert_null(mlirc_integer_compare(MLIRC_INT_EQ, others[i], one));
    assert_false(mlirc_integer_is(MLIRC_INT_IS_ZERO, others[i]));
    assert_null(mlirc_float_binary(MLIRC_FLOAT_ADD, others[i], half, 0, NULL));
    assert_null(mlirc_float_unary(MLIRC_FLOAT_NEG, others[i], 0, NULL));
    assert_null(mlirc_float_fma(half, half, others[i], 0, NULL));
    assert_null(mlirc_float_compare(MLIRC_FLOAT_ALWAYS, half, others[i]));
    assert_int_equal(mlirc_float_classify(others[i]), 0);
    assert_null(mlirc_number_convert(others[i], type(self, "i8"), true, 0, NULL));
  }
  assert_null(mlirc_number_convert(one, NULL, true, 0, NULL));
  assert_string_equal(self->first_error, "");
}

static void wrong_types_are_errors(void **state) {
  fixture *self = *state;
  mlirc_attr *one = attr(self, "1 : i8");
  assert_refused(self, mlirc_integer_binary(MLIRC_INT_ADD, one, attr(self, "1 : i9"), NULL),
                 "have i8 and i9");
  assert_refused(self, mlirc_number_convert(one, type(self, "none"), true, 0, NULL),
                 "type builtin.none");
}

static void nans_keep_their_payloads(void **state) {
  fixture *self = *state;
  mlirc_attr *signalling = attr(self, "0xFF800005 : f32");
  mlirc_attr *quiet = attr(self, "0x7FC00007 : f32");
  assert_ptr_equal(
      mlirc_float_binary(MLIRC_FLOAT_SUB, attr(self, "1.0 : f32"), signalling, 0, NULL),
      attr(self, "0xFFC00005 : f32"));
  assert_ptr_equal(mlirc_float_binary(MLIRC_FLOAT_MUL, quiet, signalling, 0, NULL), quiet);
  assert_ptr_equal(mlirc_float_unary(MLIRC_FLOAT_NEG, signalling, 0, NULL),
                   attr(self, "0x7F800005 : f32"));
  assert_ptr_equal(mlirc_float_binary(MLIRC_FLOAT_COPY_SIGN, quiet, signalling, 0, NULL),
                   attr(self, "0xFFC00007 : f32"));
  mlirc_attr *wide = mlirc_number_convert(quiet, type(self, "f64"), false, 0, NULL);
  assert_ptr_equal(wide, attr(self, "0x7FF80000E0000000 : f64"));
  assert_ptr_equal(mlirc_number_convert(wide, type(self, "f32"), false, 0, NULL), quiet);
}

// These would take minutes if the time depended on the square of the width.
static void small_values_of_the_widest_type(void **state) {
  fixture *self = *state;
  mlirc_type *widest = type(self, "i16777215");
  mlirc_attr *factor = mlirc_integer_attr(widest, -7);
  mlirc_attr *square = mlirc_integer_binary(MLIRC_INT_MUL, factor, factor, NULL);
  assert_ptr_equal(square, mlirc_integer_attr(widest, 49));
  assert_ptr_equal(mlirc_integer_binary(MLIRC_INT_SDIV, square, factor, NULL), factor);
  assert_ptr_equal(mlirc_number_convert(factor, type(self, "f16"), false, 0, NULL),
                   attr(self, "0x7C00 : f16"));
}

static void integers_must_fit(void **state) {
  fixture *self = *state;
  static const struct {
    const char *type;
    int64_t least, greatest;
  } ranges[] = {{"i0", 0, 0},      {"i1", -1, 1},   {"si1", -1, 0},     {"ui1", 0, 1},
                {"i8", -128, 255}, {"ui8", 0, 255}, {"si8", -128, 127}, {"ui62", 0, INT64_MAX / 2}};
  for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
    mlirc_type *integer = type(self, ranges[i].type);
    assert_non_null(mlirc_integer_attr(integer, ranges[i].least));
    assert_non_null(mlirc_integer_attr(integer, ranges[i].greatest));
    assert_refused(self, mlirc_integer_attr(integer, ranges[i].least - 1), "doesn't fit");
    assert_refused(self, mlirc_integer_attr(integer, ranges[i].greatest + 1), "doesn't fit");
  }
  assert_non_null(mlirc_integer_attr(type(self, "index"), INT64_MIN));
  assert_refused(self, mlirc_integer_attr(type(self, "ui128"), -1), "-1 doesn't fit in ui128");
  assert_refused(self, mlirc_llvm_build_integer(self->builder, type(self, "i8"), 256), "fit in i8");
}

static void floats_must_fit(void **state) {
  fixture *self = *state;
  assert_ptr_equal(mlirc_float_attr(type(self, "f16"), 65519), attr(self, "65504.0 : f16"));
  assert_ptr_equal(mlirc_float_attr(type(self, "f16"), INFINITY), attr(self, "0x7C00 : f16"));
  assert_ptr_equal(mlirc_float_attr(type(self, "f16"), 1e-30), attr(self, "0.0 : f16"));
  assert_refused(self, mlirc_float_attr(type(self, "f16"), 65520), "6.552000e+04 doesn't fit");
  assert_refused(self, mlirc_float_attr(type(self, "f8E4M3FN"), INFINITY), "doesn't fit");
  assert_refused(self, mlirc_float_attr(type(self, "f4E2M1FN"), NAN), "doesn't fit");
  assert_refused(self, mlirc_float_attr(type(self, "f8E8M0FNU"), -1), "doesn't fit");
}

static void bits_must_fit(void **state) {
  fixture *self = *state;
  mlirc_type *i66 = type(self, "i66");
  assert_ptr_equal(mlirc_number_attr(i66, (uint64_t[]){UINT64_MAX, UINT64_MAX}),
                   attr(self, "-1 : i66"));
  assert_refused(self, mlirc_number_attr(i66, (uint64_t[]){0, 5}), "don't fit in i66");
  assert_refused(self, mlirc_number_attr(i66, (uint64_t[]){0, UINT64_MAX - 3}), "don't fit");
  assert_refused(self, mlirc_number_attr(type(self, "f16"), &(uint64_t){UINT64_MAX}), "don't fit");
}

static void elements_must_fit(void **state) {
  fixture *self = *state;
  mlirc_type *pair = type(self, "vector<2xi4>");
  assert_ptr_equal(mlirc_dense_elements_attr(pair, "\xFE\x0E", 2),
                   attr(self, "dense<-2> : vector<2xi4>"));
  assert_refused(self, mlirc_dense_elements_attr(pair, "\x01\x10", 2), "doesn't fit in i4");
  assert_refused(self, mlirc_dense_array_attr(type(self, "i1"), "\x02", 1), "doesn't fit in i1");
  assert_refused(self, mlirc_dense_array_attr(type(self, "i0"), "", 1), "must be empty");

  mlirc_attr *numbers[] = {attr(self, "1 : i4"), attr(self, "-3 : i4"), attr(self, "1 : i8"), NULL};
  assert_ptr_equal(mlirc_dense_elements_of(pair, numbers, 2),
                   attr(self, "dense<[1, -3]> : vector<2xi4>"));
  assert_ptr_equal(mlirc_dense_elements_of(pair, numbers, 1),
                   attr(self, "dense<1> : vector<2xi4>"));
  assert_refused(self, mlirc_dense_elements_of(pair, numbers, 0), "for each element");
  assert_refused(self, mlirc_dense_elements_of(pair, numbers + 1, 2), "a number of type");
  assert_null(mlirc_dense_elements_of(pair, numbers + 2, 2));
  assert_string_equal(self->first_error, "");
}

static void switch_cases_must_fit(void **state) {
  fixture *self = *state;
  mlirc_op *function = parse_first_op(self, "llvm.func @f() {\n llvm.br ^a\n^a:\n llvm.return\n}");
  mlirc_llvm_jump jump = {mlirc_region_entry(mlirc_op_region(function, 0))};
  mlirc_value *value = mlirc_llvm_build_integer(self->builder, type(self, "i8"), 1);
  mlirc_llvm_case wide = {256, jump};
  assert_refused(self, mlirc_llvm_build_switch(self->builder, value, jump, &wide, 1), "fit in i8");
  mlirc_llvm_case narrow = {255, jump};
  mlirc_op *op = mlirc_llvm_build_switch(self->builder, value, jump, &narrow, 1);
  assert_int_equal(mlirc_op_successor_count(op), 2);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(what_is_no_number_gives_nothing_quietly),
      FIXTURE_TEST(wrong_types_are_errors),
      FIXTURE_TEST(nans_keep_their_payloads),
      FIXTURE_TEST(small_values_of_the_widest_type),
      FIXTURE_TEST(integers_must_fit),
      FIXTURE_TEST(floats_must_fit),
      FIXTURE_TEST(bits_must_fit),
      FIXTURE_TEST(elements_must_fit),
      FIXTURE_TEST(switch_cases_must_fit),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
