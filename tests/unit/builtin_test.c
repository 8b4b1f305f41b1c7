// Making and reading builtin types, attributes and locations through the C API.
#include <mlirc/builtin.h>
#include <mlirc/dlti.h>
#include <mlirc/text.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define assert_type(type, text) assert_ptr_equal(type, mlirc_type_from_text(ctx, text))
#define assert_attr(attr, text) assert_ptr_equal(attr, mlirc_attr_from_text(ctx, text))

static int create_context(void **state) {
  *state = mlirc_context_create(NULL);
  return !mlirc_register_dialect(*state, &mlirc_dlti_dialect);
}

static int destroy_context(void **state) {
  mlirc_context_destroy(*state);
  return 0;
}

static mlirc_attr *string(mlirc_context *ctx, const char *text) {
  return mlirc_string_attr(ctx, mlirc_string_of(text));
}

static void types(void **state) {
  mlirc_context *ctx = *state;
  mlirc_type *i8 = mlirc_integer_type(ctx, 8);
  mlirc_type *pair[] = {mlirc_index_type(ctx), mlirc_float_type(ctx, MLIRC_BF16)};
  assert_type(mlirc_function_type(ctx, pair, 2, &i8, 1), "(index, bf16) -> i8");
  assert_type(mlirc_token_type(ctx), "token");
  assert_false(mlirc_type_is_integer(mlirc_integer_type_with_sign(ctx, 8, MLIRC_SIGNED), 0));

  mlirc_type *vector = mlirc_vector_type_with_shape(i8, (int64_t[]){2, 4}, (bool[]){0, 1}, 2);
  assert_type(vector, "vector<2x[4]xi8>");
  assert_int_equal(mlirc_type_dimension(vector, 1), 4);
  assert_true(mlirc_type_is_scalable(vector, 1));
  assert_int_equal(mlirc_type_element_count(vector), 8);
  mlirc_type *tensor = mlirc_tensor_type(i8, (int64_t[]){MLIRC_DYNAMIC_SIZE}, 1);
  assert_type(tensor, "tensor<?xi8>");
  assert_int_equal(mlirc_type_element_count(tensor), -1);

  assert_null(mlirc_vector_type(NULL, 1, false));
  assert_non_null(mlirc_type_fault(mlirc_vector_type(i8, -4, false)));
  assert_non_null(mlirc_type_fault(mlirc_tensor_type(i8, (int64_t[]){-1}, 1)));
}

static void numbers(void **state) {
  mlirc_context *ctx = *state;
  mlirc_type *i8 = mlirc_integer_type(ctx, 8);
  assert_int_equal(mlirc_integer_attr_signed(mlirc_integer_attr(i8, 0xFE)), -2);
  assert_int_equal(mlirc_integer_attr_unsigned(mlirc_integer_attr(i8, -2)), 254);
  assert_attr(mlirc_integer_attr(mlirc_integer_type(ctx, 2000), -2), "-2 : i2000");
  assert_attr(mlirc_number_attr(mlirc_integer_type(ctx, 66), (uint64_t[]){0, 1}),
              "0x10000000000000000 : i66");
  mlirc_attr *half = mlirc_float_attr(mlirc_float_type(ctx, MLIRC_F16), 1.0004);
  assert_attr(half, "1.0 : f16");
  assert_true(mlirc_float_attr_value(half) == 1.0);
  assert_true(mlirc_float_attr_value(mlirc_attr_from_text(ctx, "0.1 : f128")) == 0.1);
  assert_non_null(mlirc_attr_fault(mlirc_float_attr(i8, 1.0)));
  assert_non_null(mlirc_attr_fault(mlirc_integer_attr(mlirc_none_type(ctx), 1)));
}

static void dictionaries(void **state) {
  mlirc_context *ctx = *state;
  mlirc_attr *yes = mlirc_bool_attr(ctx, true);
  mlirc_attr *no = mlirc_bool_attr(ctx, false);
  mlirc_named_attr entries[] = {
      {string(ctx, "c"), yes}, {string(ctx, "a"), yes}, {string(ctx, "c"), no}};
  mlirc_attr *dictionary = mlirc_dictionary_attr(ctx, entries, 3);
  assert_attr(dictionary, "{a = true, c = false}");
  assert_ptr_equal(mlirc_dictionary_find(dictionary, "c"), no);
  assert_null(mlirc_dictionary_find(dictionary, "b"));
  assert_attr(mlirc_dictionary_with(ctx, dictionary, "b", no), "{a = true, b = false, c = false}");
  assert_attr(mlirc_dictionary_with(ctx, dictionary, "a", no), "{a = false, c = false}");
  assert_attr(mlirc_dictionary_with(ctx, dictionary, "a", NULL), "{c = false}");
  assert_attr(mlirc_dictionary_with(ctx, NULL, "a", NULL), "{}");
}

static void elements(void **state) {
  mlirc_context *ctx = *state;
  mlirc_type *i16 = mlirc_integer_type(ctx, 16);
  mlirc_attr *array = mlirc_dense_array_attr(i16, "\x01\x00\xFE\xFF", 2);
  assert_attr(array, "array<i16: 1, -2>");
  assert_int_equal(mlirc_dense_array_integer(array, 1), -2);

  mlirc_type *vector = mlirc_vector_type(i16, 2, false);
  mlirc_attr *splat = mlirc_dense_elements_attr(vector, "\x07\x00\x07\x00", 4);
  assert_true(mlirc_dense_elements_is_splat(splat));
  assert_attr(mlirc_dense_elements_get(splat, 1), "7 : i16");
  assert_non_null(mlirc_attr_fault(mlirc_dense_elements_attr(vector, "abc", 3)));
  mlirc_attr *pairs = mlirc_attr_from_text(ctx, "dense<[(1, 2), (3, 4)]> : tensor<2xcomplex<i9>>");
  assert_attr(mlirc_dense_elements_get(pairs, 1), "[3 : i9, 4 : i9]");
}

static void each_file_has_its_own_resources(void **state) {
  mlirc_context *ctx = *state;
  mlirc_context_allow_unregistered(ctx, true);
  for (const char *letter = "AB"; *letter; letter++) {
    mlirc_op *module = mlirc_parse_string(
        ctx, mlirc_format(ctx,
                          "module attributes {t.a = dense_resource<b> : tensor<1xi8>} {}\n"
                          "{-# dialect_resources: {builtin: {b: \"0x01000000%X\"}} #-}",
                          *letter));
    mlirc_attr *resource = mlirc_op_attribute(module, "t.a");
    assert_memory_equal(mlirc_dense_resource_data(resource).data, letter, 1);
    assert_non_null(strstr(mlirc_attr_text(resource), "<b>"));
  }
}

static void locations(void **state) {
  mlirc_context *ctx = *state;
  mlirc_attr *file = mlirc_file_location(string(ctx, "f"), 3, 4);
  assert_attr(file, "loc(\"f\":3:4)");
  // Each level holds the one below twice, so a blind search would never end.
  mlirc_attr *shared = mlirc_name_location(string(ctx, "name"), NULL);
  for (int i = 0; i < 100; i++)
    shared = mlirc_call_site_location(shared, shared);
  assert_null(mlirc_location_find_file(shared));
  mlirc_attr *fused = mlirc_fused_location(ctx, (mlirc_attr *[]){shared, file, shared}, 3, NULL);
  assert_int_equal(mlirc_location_child_count(fused), 2);
  assert_ptr_equal(mlirc_location_find_file(fused), file);
}

static void data_layouts(void **state) {
  mlirc_context *ctx = *state;
  mlirc_attr *alignment = mlirc_dlti_function_pointer_alignment(ctx, 8, true);
  mlirc_attr *entry = mlirc_dlti_entry(string(ctx, "key"), alignment);
  mlirc_attr *spec = mlirc_dlti_spec(ctx, &entry, 1);
  assert_attr(spec, "#dlti.dl_spec<\"key\" = "
                    "#dlti.function_pointer_alignment<8, function_dependent = true>>");
  assert_ptr_equal(mlirc_dlti_entry_value(mlirc_dlti_spec_entry(spec, 0)), alignment);
  assert_non_null(mlirc_attr_fault(mlirc_dlti_spec(ctx, &alignment, 1)));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(types),
      cmocka_unit_test(numbers),
      cmocka_unit_test(dictionaries),
      cmocka_unit_test(elements),
      cmocka_unit_test(each_file_has_its_own_resources),
      cmocka_unit_test(locations),
      cmocka_unit_test(data_layouts),
  };
  return cmocka_run_group_tests(tests, create_context, destroy_context);
}
