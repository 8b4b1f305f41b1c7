// The constructors and accessors of the LLVM dialect's types and attributes.
#include <mlirc/llvm.h>
#include <mlirc/llvm_types.h>
#include <mlirc/text.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static int set_up(void **state) {
  *state = mlirc_context_create(NULL);
  return !mlirc_register_dialect(*state, &mlirc_llvm_dialect);
}

static int tear_down(void **state) {
  mlirc_context_destroy(*state);
  return 0;
}

static void classifies_builtin_types(void **state) {
  static const struct {
    const char *text;
    mlirc_llvm_type_kind kind;
  } rows[] = {{"i7", MLIRC_LLVM_TYPE_INTEGER},
              {"si8", MLIRC_LLVM_TYPE_FOREIGN},
              {"bf16", MLIRC_LLVM_TYPE_FLOAT},
              {"tf32", MLIRC_LLVM_TYPE_FOREIGN},
              {"vector<[2]xf32>", MLIRC_LLVM_TYPE_VECTOR},
              {"vector<2x2xf32>", MLIRC_LLVM_TYPE_FOREIGN},
              {"!llvm.token", MLIRC_LLVM_TYPE_TOKEN},
              {"index", MLIRC_LLVM_TYPE_FOREIGN}};
  for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
    assert_int_equal(mlirc_llvm_type_kind_of(mlirc_type_from_text(*state, rows[i].text)),
                     rows[i].kind);
}

static void builds_what_the_parser_does(void **state) {
  mlirc_context *ctx = *state;
  mlirc_type *types[] = {mlirc_llvm_array_type(mlirc_llvm_pointer_type(ctx, 3), 5),
                         mlirc_llvm_label_type(ctx), mlirc_llvm_metadata_type(ctx),
                         mlirc_llvm_x86_amx_type(ctx), mlirc_llvm_ppc_fp128_type(ctx)};
  assert_ptr_equal(
      mlirc_llvm_function_type(mlirc_llvm_void_type(ctx), types, 5, true),
      mlirc_type_from_text(
          ctx, "!llvm.func<void (array<5 x ptr<3>>, label, metadata, x86_amx, ppc_fp128, ...)>"));
  mlirc_type *target =
      mlirc_llvm_target_type(ctx, mlirc_string_of("t"), types, 1, (unsigned[]){UINT32_MAX}, 1);
  assert_ptr_equal(target,
                   mlirc_type_from_text(ctx, "!llvm.target<\"t\", array<5 x ptr<3>>, 4294967295>"));
  assert_int_equal(mlirc_llvm_target_integer_param(target, 0), UINT32_MAX);
}

static void passes_null_on(void **state) {
  assert_null(mlirc_llvm_array_type(NULL, 1));
  assert_null(mlirc_llvm_function_type(NULL, NULL, 0, false));
  assert_null(mlirc_llvm_struct_type(*state, (mlirc_type *[]){NULL}, 1, false));
  assert_int_equal(mlirc_llvm_attr_kind_of(NULL), MLIRC_LLVM_ATTR_FOREIGN);
}

static void gives_a_struct_one_body(void **state) {
  mlirc_type *fields[40];
  mlirc_type *nothing = mlirc_llvm_void_type(*state);
  for (unsigned i = 0; i < 40; i++)
    fields[i] = mlirc_integer_type(*state, i + 1);
  mlirc_type *named = mlirc_llvm_named_struct_type(*state, mlirc_string_of("s"));
  assert_false(mlirc_llvm_struct_set_body(named, &nothing, 1, false));
  assert_true(mlirc_llvm_struct_is_opaque(named));
  assert_int_equal(mlirc_llvm_struct_field_count(named), 0);

  assert_true(mlirc_llvm_struct_set_body(named, fields, 40, true));
  assert_true(mlirc_llvm_struct_set_body(named, fields, 40, true));
  assert_false(mlirc_llvm_struct_set_body(named, fields, 40, false));
  assert_true(mlirc_llvm_struct_is_packed(named));
  assert_ptr_equal(mlirc_llvm_struct_field(named, 39), fields[39]);
  assert_false(
      mlirc_llvm_struct_set_body(mlirc_llvm_struct_type(*state, NULL, 0, false), fields, 1, false));
}

static void classifies_attributes(void **state) {
  mlirc_attr *attr = mlirc_attr_from_text(*state, "#llvm.dereferenceable<bytes = 8>");
  assert_int_equal(mlirc_llvm_attr_kind_of(attr), MLIRC_LLVM_ATTR_DEREFERENCEABLE);
  assert_int_equal(mlirc_attr_field(attr, "bytes").number, 8);
  assert_int_equal(mlirc_llvm_attr_kind_of(mlirc_unit_attr(*state)), MLIRC_LLVM_ATTR_FOREIGN);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
  const struct CMUnitTest tests[] = {TEST(classifies_builtin_types),
                                     TEST(builds_what_the_parser_does), TEST(passes_null_on),
                                     TEST(gives_a_struct_one_body), TEST(classifies_attributes)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
