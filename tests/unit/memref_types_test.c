// Memref types, their layouts, and the affine attributes, as made and read from C.
#include "../support/fixture.h"

#include <mlirc/affine.h>

static mlirc_type *parse_type(fixture *self, const char *text) {
  mlirc_op *op = parse_first_op(self, mlirc_format(self->ctx, "\"t.op\"() : () -> (%s)", text));
  return mlirc_op_result_type(op, 0);
}

static mlirc_attr *parse_attr(fixture *self, const char *text) {
  const char *op = mlirc_format(self->ctx, "\"t.op\"() {a = %s} : () -> ()", text);
  return mlirc_op_attribute(parse_first_op(self, op), "a");
}

static void made_types_equal_parsed_ones(void **state) {
  fixture *self = *state;
  mlirc_type *f32 = mlirc_float_type(self->ctx, MLIRC_F32);
  mlirc_attr *space = parse_attr(self, "3");
  const int64_t shape[] = {MLIRC_DYNAMIC_SIZE, 4};
  mlirc_attr *layout = mlirc_strided_layout_attr(self->ctx, 2, (int64_t[]){8, -1}, 2);
  mlirc_type *type = mlirc_memref_type(f32, shape, 2, layout, space);
  assert_ptr_equal(type, parse_type(self, "memref<?x4xf32, strided<[8, -1], offset: 2>, 3>"));
  assert_ptr_equal(mlirc_memref_type_layout(type), layout);
  assert_ptr_equal(mlirc_memref_type_space(type), space);
  assert_ptr_equal(mlirc_memref_type(f32, shape, 2,
                                     parse_attr(self, "affine_map<(i, j) -> (i, j)>"),
                                     parse_attr(self, "0")),
                   parse_type(self, "memref<?x4xf32>"));
  assert_ptr_equal(mlirc_unranked_memref_type(f32, space), parse_type(self, "memref<*xf32, 3>"));
  assert_ptr_equal(mlirc_unranked_tensor_type(f32), parse_type(self, "tensor<*xf32>"));
  mlirc_type *members[] = {f32, mlirc_complex_type(f32)};
  mlirc_type *tuple = mlirc_tuple_type(self->ctx, members, 2);
  assert_ptr_equal(tuple, parse_type(self, "tuple<f32, complex<f32>>"));
  assert_int_equal(mlirc_tuple_type_count(tuple), 2);
  assert_ptr_equal(mlirc_tuple_type_member(tuple, 1), members[1]);
  assert_non_null(mlirc_type_fault(mlirc_memref_type(f32, shape, 2, space, NULL)));
  assert_null(mlirc_memref_type(NULL, shape, 2, NULL, NULL));
  assert_null(mlirc_unranked_memref_type(NULL, NULL));
  assert_null(mlirc_complex_type(NULL));
}

static void any_linear_layout_has_strides(void **state) {
  static const char *const cases[][2] = {
      {"memref<f32>", "strided<[]>"},
      {"memref<2x?x3x4xf32>", "strided<[?, 12, 4, 1]>"},
      {"memref<2x4611686018427387904x4xf32>", "strided<[?, 4, 1]>"},
      {"memref<2x3xf32, affine_map<(i, j) -> (i + j * 2 + 5)>>", "strided<[1, 2], offset: 5>"},
      {"memref<2x3xf32, affine_map<(i, j)[s] -> ((i * s + j + s) * 3)>>",
       "strided<[?, 3], offset: ?>"},
      {"memref<2x3xf32, affine_map<(i, j) -> (j, i)>>", NULL},
      {"memref<8xf32, affine_map<(i) -> (i mod 4)>>", NULL},
      {"memref<*xf32>", NULL},
  };
  fixture *self = *state;
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_ptr_equal(mlirc_memref_type_strides(parse_type(self, cases[i][0])),
                     cases[i][1] ? parse_attr(self, cases[i][1]) : NULL);
}

static void made_maps_and_sets_equal_parsed_ones(void **state) {
  fixture *self = *state;
  mlirc_attr *dimension = mlirc_affine_dimension(self->ctx, 0);
  mlirc_attr *exprs[] = {
      mlirc_affine_operation(MLIRC_AFFINE_MUL, mlirc_affine_constant(self->ctx, 4), dimension),
      mlirc_affine_symbol(self->ctx, 0)};
  assert_int_equal(mlirc_affine_kind_of(exprs[0]), MLIRC_AFFINE_MUL);
  assert_ptr_equal(mlirc_affine_left(exprs[0]), dimension);
  assert_int_equal(mlirc_affine_value(mlirc_affine_right(exprs[0])), 4);
  assert_ptr_equal(mlirc_affine_map_attr(self->ctx, 1, 1, exprs, 2),
                   parse_attr(self, "affine_map<(i)[s] -> (i * 4, s)>"));
  mlirc_attr *set = mlirc_integer_set_attr(self->ctx, 1, 1, exprs, (bool[]){false, true}, 2);
  assert_ptr_equal(set, parse_attr(self, "affine_set<(i)[s] : (i * 4 >= 0, s == 0)>"));
  assert_true(mlirc_integer_set_is_equality(set, 1));
  assert_ptr_equal(mlirc_integer_set_attr(self->ctx, 1, 0, NULL, NULL, 0),
                   parse_attr(self, "affine_set<(i) : ()>"));

  assert_non_null(mlirc_attr_fault(mlirc_affine_map_attr(self->ctx, 1, 0, exprs, 2)));
  assert_non_null(mlirc_attr_fault(mlirc_affine_operation(MLIRC_AFFINE_MUL, dimension, dimension)));
  assert_null(mlirc_affine_operation(MLIRC_AFFINE_ADD, dimension, NULL));
  assert_null(mlirc_affine_operation(MLIRC_AFFINE_SYMBOL, dimension, dimension));
  assert_error(self, "needs an operator");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(made_types_equal_parsed_ones),
      FIXTURE_TEST(any_linear_layout_has_strides),
      FIXTURE_TEST(made_maps_and_sets_equal_parsed_ones),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
