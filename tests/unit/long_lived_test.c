// A context that outlives many modules: their memory comes back, and none affects another.
#include "../support/fixture.h"

#include "../support/allocators.h"
#include "buffer.h"

enum { THREAD_SLACK = 3 << 20 };

// Each function has a distinct attribute of its own, as it does with debug info.
static const char *module_text(mlirc_context *ctx, const char *last_op, const char *ending) {
  enum { FUNCTION_COUNT = 200, OPS_IN_EACH = 20 };
  text_buffer text = {ctx};
  for (int i = 0; i < FUNCTION_COUNT; i++) {
    mc_buffer_printf(&text, "llvm.func @f%d(%%v0: i32) attributes {t.id = distinct[%d]<>} {\n", i,
                     i);
    for (int j = 0; j < OPS_IN_EACH; j++)
      mc_buffer_printf(&text, "  %%v%d = llvm.add %%v%d, %%v0 : i32\n", j + 1, j);
    mc_buffer_printf(&text, "  llvm.br ^end\n^end:\n  %s\n}\n", i % 50 ? "llvm.return" : last_op);
  }
  mc_buffer_add_text(&text, ending);
  return mc_buffer_string(&text).data;
}

static void assert_memory_is_flat(const char *text, bool is_valid, unsigned threads) {
  usage used = {0};
  mlirc_context *ctx = create_counted_context(&used);
  mlirc_register_dialect(ctx, &mlirc_llvm_dialect);
  mlirc_context_set_threads(ctx, threads);
  mlirc_context_set_shortcuts(ctx, MLIRC_SHORTCUTS_ALWAYS);
  size_t early_peak = 0;
  for (int round = 1; round <= 40; round++) {
    mlirc_op *module =
        round % 2 ? mlirc_parse_string(ctx, text)
                  : mlirc_parse(mlirc_source_create(ctx, "a.mlir", mlirc_string_of(text), 1), 0);
    assert_int_equal(module != NULL, is_valid);
    mlirc_print_to_buffer(module, 0, NULL, 0);
    mlirc_op_erase(module);
    early_peak = round <= 4 ? used.peak : early_peak;
  }
  // How much each thread takes at first is up to the scheduler.
  size_t slack = threads > 1 ? (size_t)threads * THREAD_SLACK : 0;
  assert_in_range(used.peak, early_peak, early_peak + early_peak / 5 + slack);
  mlirc_context_destroy(ctx);
}

static void erasing_a_module_returns_its_memory(void **state) {
  fixture *self = *state;
  assert_memory_is_flat(module_text(self->ctx, "llvm.return", ""), true, 1);
  assert_memory_is_flat(module_text(self->ctx, "llvm.return", ""), true, 3);
}

static void a_failed_parse_leaves_nothing(void **state) {
  fixture *self = *state;
  assert_memory_is_flat(module_text(self->ctx, "llvm.br ^nowhere(%nothing : i32)", ""), false, 1);
  assert_memory_is_flat(module_text(self->ctx, "llvm.return %v0 : i32", ""), false, 1);
  assert_memory_is_flat(module_text(self->ctx, "llvm.return", "module { oops"), false, 1);
}

static void a_text_lasts_as_long_as_its_ops(void **state) {
  fixture *self = *state;
  mlirc_source *source =
      mlirc_source_create(self->ctx, "lib.mlir", mlirc_string_of("\n  llvm.func @f()"), 1);
  mlirc_op *library = mlirc_parse(source, 0);
  mlirc_op *copy = mlirc_op_clone(mlirc_block_first_op(mlirc_module_body(library)));
  mlirc_op_erase(library);
  assert_non_null(mlirc_parse_string(self->ctx, "llvm.func @other()"));
  assert_string_equal(mlirc_attr_text(mlirc_op_location(copy)), "loc(\"lib.mlir\":2:3)");
  mlirc_op_erase(copy);
  assert_int_equal(mlirc_source_text(source).size, 0);
  assert_string_equal(mlirc_source_name(source), "lib.mlir");
  assert_null(mlirc_parse(source, 0));
  assert_error(self, "mlirc_source_keep");

  source = mlirc_source_create(self->ctx, "kept.mlir", mlirc_string_of("llvm.func @f()"), 1);
  mlirc_source_keep(source);
  mlirc_op_erase(mlirc_parse(source, 0));
  assert_non_null(mlirc_parse(source, 0));
}

static void live_modules_share_no_distinct_attribute(void **state) {
  fixture *self = *state;
  const char *text = "module attributes {t.id = distinct[0]<>} {}";
  mlirc_op_erase(mlirc_parse_string(self->ctx, text));
  mlirc_op *first = mlirc_parse_string(self->ctx, text);
  mlirc_op *second = mlirc_parse_string(self->ctx, text);
  assert_ptr_not_equal(mlirc_op_attribute(first, "t.id"), mlirc_op_attribute(second, "t.id"));
  assert_ptr_not_equal(mlirc_attr_from_text(self->ctx, "distinct[0]<>"),
                       mlirc_attr_from_text(self->ctx, "distinct[0]<>"));
}

static const char *whole_text(fixture *self, mlirc_op *module) {
  assert_int_not_equal(mlirc_print_to_buffer(module, 0, self->printed, sizeof self->printed), 0);
  return self->printed;
}

static const char *const rivals[] = {
    "module {\n"
    "  llvm.func @a(!llvm.struct<\"s\", (i8)>, token) attributes {t.r = dense_resource<r> : "
    "tensor<1xi8>}\n"
    "}\n\n{-#\n  dialect_resources: {\n    builtin: {\n      r: \"0x0100000041\"\n    }\n  "
    "}\n#-}\n",
    "module {\n"
    "  llvm.func @b(!llvm.struct<\"s\", (i64)>, !llvm.token) attributes {t.r = dense_resource<r> : "
    "tensor<1xi8>}\n"
    "}\n\n{-#\n  dialect_resources: {\n    builtin: {\n      r: \"0x0100000042\"\n    }\n  },\n"
    "  external_resources: {\n    tool: {\n      on: true\n    }\n  }\n#-}\n",
};

static void one_parse_does_not_change_another_module(void **state) {
  fixture *self = *state;
  mlirc_op *first = mlirc_parse_string(self->ctx, rivals[0]);
  mlirc_op *second = mlirc_parse_string(self->ctx, rivals[1]);
  assert_string_equal(whole_text(self, first), rivals[0]);
  assert_string_equal(whole_text(self, second), rivals[1]);
}

static void namesakes_in_one_module_read_back_apart(void **state) {
  fixture *self = *state;
  mlirc_op *first = mlirc_parse_string(self->ctx, rivals[0]);
  mlirc_op *second = mlirc_parse_string(self->ctx, rivals[1]);
  mlirc_block_splice(mlirc_module_body(second), mlirc_module_body(first), NULL);
  mlirc_op_erase(second);
  const char *text = whole_text(self, first);
  assert_non_null(strstr(text, "@b(!llvm.struct<\"s.1\", (i64)>"));
  assert_non_null(strstr(text, "r_1: \"0x0100000042\""));
  assert_non_null(mlirc_parse_string(self->ctx, text));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(erasing_a_module_returns_its_memory),
      FIXTURE_TEST(a_failed_parse_leaves_nothing),
      FIXTURE_TEST(a_text_lasts_as_long_as_its_ops),
      FIXTURE_TEST(live_modules_share_no_distinct_attribute),
      FIXTURE_TEST(one_parse_does_not_change_another_module),
      FIXTURE_TEST(namesakes_in_one_module_read_back_apart),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
