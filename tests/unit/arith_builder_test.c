// Building and reading the ops of `arith`, `index`, `math` and `ub` from C.
#include "../support/fixture.h"

#include <mlirc/index.h>
#include <mlirc/interfaces.h>
#include <mlirc/math.h>
#include <mlirc/ub.h>

// Registers the dialects, and puts the builder into a new module.
static mlirc_op *begin(fixture *self) {
  assert_true(mlirc_register_dialect(self->ctx, &mlirc_math_dialect));
  assert_true(mlirc_register_dialect(self->ctx, &mlirc_index_dialect));
  mlirc_op *module = mlirc_module_create(self->ctx, NULL);
  mlirc_builder_at_end(self->builder, mlirc_module_body(module));
  return module;
}

static void builds_arith(void **state) {
  fixture *self = *state;
  mlirc_builder *b = self->builder;
  mlirc_op *module = begin(self);
  mlirc_type *bytes = mlirc_vector_type(mlirc_integer_type(self->ctx, 8), 2, false);
  mlirc_value *n = mlirc_arith_build_integer(b, bytes, -3);
  mlirc_value *x = mlirc_arith_build_float(b, mlirc_float_type(self->ctx, MLIRC_F32), 0.5);

  mlirc_op *sum = mlirc_value_op(mlirc_arith_build_binary(b, MLIRC_ARITH_ADDI, n, n));
  assert_true(mlirc_op_set_number(sum, "overflowFlags", MLIRC_ARITH_OVERFLOW_NUW));
  assert_int_equal(mlirc_arith_op_kind(sum), MLIRC_ARITH_ADDI);
  assert_int_equal(mlirc_arith_overflow_flags(sum), MLIRC_ARITH_OVERFLOW_NUW);
  assert_int_equal(mlirc_arith_fastmath_flags(sum), 0);
  assert_false(mlirc_arith_is_exact(sum));

  mlirc_value *less = mlirc_arith_build_cmpi(b, MLIRC_INT_ULT, n, n);
  assert_int_equal(mlirc_arith_cmpi_predicate(mlirc_value_op(less)), MLIRC_INT_ULT);
  mlirc_arith_build_select(b, less, n, n);
  mlirc_arith_build_extended(b, MLIRC_ARITH_ADDUI_EXTENDED, n, n);
  mlirc_arith_build_extended(b, MLIRC_ARITH_MULSI_EXTENDED, n, n);
  mlirc_arith_build_cmpf(b, MLIRC_FLOAT_UNE, x, mlirc_arith_build_negf(b, x));
  mlirc_arith_build_cast(b, MLIRC_ARITH_TRUNCF, x, mlirc_float_type(self->ctx, MLIRC_F16));
  assert_true(mlirc_verify(module));
  assert_string_equal(
      printed(self, module, 0),
      "module {\n"
      "  %cst = arith.constant dense<-3> : vector<2xi8>\n"
      "  %cst_0 = arith.constant 5.000000e-01 : f32\n"
      "  %0 = arith.addi %cst, %cst overflow<nuw> : vector<2xi8>\n"
      "  %1 = arith.cmpi ult, %cst, %cst : vector<2xi8>\n"
      "  %2 = arith.select %1, %cst, %cst : vector<2xi1>, vector<2xi8>\n"
      "  %sum, %overflow = arith.addui_extended %cst, %cst : vector<2xi8>, vector<2xi1>\n"
      "  %low, %high = arith.mulsi_extended %cst, %cst : vector<2xi8>\n"
      "  %3 = arith.negf %cst_0 : f32\n"
      "  %4 = arith.cmpf une, %cst_0, %3 : f32\n"
      "  %5 = arith.truncf %cst_0 : f32 to f16\n"
      "}");
}

static void builds_index_and_math(void **state) {
  fixture *self = *state;
  mlirc_builder *b = self->builder;
  mlirc_op *module = begin(self);
  mlirc_value *n = mlirc_index_build_constant(b, 7);
  mlirc_index_build_bool_constant(b, true);
  mlirc_index_build_binary(b, MLIRC_INDEX_XOR, n, mlirc_index_build_sizeof(b));
  mlirc_index_build_cmp(b, MLIRC_INT_SGE, n, n);
  mlirc_index_build_cast(b, MLIRC_INDEX_CASTU, n, mlirc_integer_type(self->ctx, 8));
  mlirc_value *x = mlirc_ub_build_poison(b, mlirc_float_type(self->ctx, MLIRC_F64));
  mlirc_math_build_unary(b, MLIRC_MATH_ISNAN, x);
  mlirc_math_build_binary(b, MLIRC_MATH_FPOWI, x, n);
  mlirc_math_build_ternary(b, MLIRC_MATH_CLAMPF, x, x, x);
  mlirc_math_build_sincos(b, x);
  assert_true(mlirc_verify(module));
  assert_string_equal(printed(self, module, 0), "module {\n"
                                                "  %idx7 = index.constant 7\n"
                                                "  %true = index.bool.constant true\n"
                                                "  %0 = index.sizeof\n"
                                                "  %1 = index.xor %idx7, %0\n"
                                                "  %2 = index.cmp sge(%idx7, %idx7)\n"
                                                "  %3 = index.castu %idx7 : index to i8\n"
                                                "  %4 = ub.poison : f64\n"
                                                "  %5 = math.isnan %4 : f64\n"
                                                "  %6 = math.fpowi %4, %idx7 : f64, index\n"
                                                "  %7 = math.clampf %4 to [%4, %4] : f64\n"
                                                "  %sin, %cos = math.sincos %4 : f64\n"
                                                "}");
}

static void makes_constants_for_folds(void **state) {
  fixture *self = *state;
  begin(self);
  mlirc_type *index = mlirc_index_type(self->ctx);
  mlirc_attr *five = mlirc_integer_attr(index, 5);
  mlirc_attr *poison = mlirc_ub_poison_attr(self->ctx);
  const mlirc_dialect_def *dialects[] = {&mlirc_arith_dialect, &mlirc_math_dialect,
                                         &mlirc_index_dialect};
  for (size_t i = 0; i < 3; i++) {
    assert_true(mlirc_check_dialect(self->ctx, dialects[i]));
    assert_ptr_equal(
        mlirc_value_constant(mlirc_build_constant(self->builder, dialects[i], five, index)), five);
    assert_null(
        mlirc_build_constant(self->builder, dialects[i], five, mlirc_integer_type(self->ctx, 8)));
  }
  assert_ptr_equal(mlirc_value_constant(
                       mlirc_build_constant(self->builder, &mlirc_arith_dialect, poison, index)),
                   poison);
  assert_string_equal(self->first_error, "");
}

static void refuses_mistakes(void **state) {
  fixture *self = *state;
  mlirc_builder *b = self->builder;
  begin(self);
  mlirc_value *n = mlirc_index_build_constant(b, 1);
  assert_null(mlirc_arith_build_binary(b, MLIRC_ARITH_EXTUI, n, n));
  assert_error(self, "a binary op");
  assert_null(mlirc_arith_build_cast(b, MLIRC_ARITH_ADDI, n, mlirc_value_type(n)));
  assert_error(self, "a cast");
  assert_null(mlirc_arith_build_float(b, mlirc_value_type(n), 1));
  assert_error(self, "a float");
  assert_null(mlirc_index_build_binary(b, MLIRC_INDEX_CMP, n, n));
  assert_error(self, "a binary op");
  assert_null(mlirc_math_build_unary(b, MLIRC_MATH_POWF, n));
  assert_error(self, "1 operand");
  assert_null(mlirc_arith_build_integer(b, mlirc_integer_type(self->ctx, 8), 256));
  assert_null(mlirc_arith_build_extended(b, MLIRC_ARITH_ADDUI_EXTENDED, NULL, n));
  assert_null(mlirc_arith_build_cmpi(b, MLIRC_INT_EQ, NULL, n));
  assert_null(mlirc_ub_build_poison(b, NULL));
  assert_null(mlirc_index_build_constant(NULL, 1));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(builds_arith),
      FIXTURE_TEST(builds_index_and_math),
      FIXTURE_TEST(makes_constants_for_folds),
      FIXTURE_TEST(refuses_mistakes),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
