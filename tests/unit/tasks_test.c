// One context on several threads. CI runs this under ThreadSanitizer too.
#include "../support/fixture.h"

#include "buffer.h"
#include "vec.h"

#include <mlirc/stream.h>

enum { FUNCTION_COUNT = 64 };

static void keep_diagnostic(const mlirc_diagnostic *diagnostic, void *text) {
  mlirc_diagnostic_render(diagnostic, false, mc_buffer_write, text);
}

static const char *module_text(mlirc_context *ctx, bool is_broken) {
  text_buffer text = {ctx};
  for (int i = 0; i < FUNCTION_COUNT; i++)
    mc_buffer_printf(&text,
                     "llvm.func @f%d(%%a: i%d) {\n"
                     "  %%p = llvm.mlir.addressof @%s : !llvm.ptr\n"
                     "  llvm.br ^next\n^next:\n  llvm.store %%a, %%p : i%d, !llvm.ptr\n  %s\n}\n",
                     i, i + 1, is_broken && i % 16 == 3 ? "missing" : "f0", i + 1,
                     is_broken && i % 16 == 7 ? "" : "llvm.return");
  return mc_buffer_string(&text).data;
}

// Touches each table that threads share.
static bool edit(mlirc_op *function, size_t index, void *user) {
  (void)user;
  mlirc_context *ctx = mlirc_op_context(function);
  mlirc_block *entry = mlirc_region_entry(mlirc_op_region(function, 0));
  mlirc_op *address = mlirc_block_first_op(entry);
  mlirc_op *named = mlirc_symbol_lookup(address, mlirc_op_property(address, "global_name"));
  mlirc_builder *builder = mlirc_builder_create(ctx);
  mlirc_builder_at_start(builder, entry);
  mlirc_builder_set_location(builder, mlirc_op_location(named));
  mlirc_type *type = mlirc_type_from_text(ctx, "i32");
  mlirc_value *sum = mlirc_llvm_build_zero(builder, type);
  for (int64_t i = 0; i < 100; i++)
    sum = mlirc_llvm_build_binary(
        builder, MLIRC_LLVM_XOR, sum,
        mlirc_llvm_build_integer(builder, type, i + (int64_t)index / 2 * 100));
  mlirc_op *unregistered = mlirc_draft_finish(mlirc_build(builder, "t.any"));
  mlirc_op_set_attribute(unregistered, "id", mlirc_distinct_attr(ctx, NULL));
  mlirc_op_erase(mlirc_value_op(sum));
  mlirc_builder_destroy(builder);
  mlirc_op_report(address, MLIRC_REMARK, "task %zu", index);
  return mlirc_verify_alone(function) && index != 5;
}

// Returns the diagnostics and then the module, in the memory of `keeper`.
static const char *transcript(mlirc_context *keeper, unsigned threads, bool is_broken) {
  text_buffer text = {keeper};
  mlirc_context *ctx = mlirc_context_create(NULL);
  mlirc_register_dialect(ctx, &mlirc_llvm_dialect);
  mlirc_context_allow_unregistered(ctx, true);
  mlirc_context_on_diagnostic(ctx, keep_diagnostic, &text);
  mlirc_context_set_threads(ctx, threads);
  mlirc_context_set_shortcuts(ctx, MLIRC_SHORTCUTS_ALWAYS);
  mlirc_op *module = mlirc_parse_string(ctx, module_text(keeper, is_broken));
  assert_int_equal(!module, is_broken);
  op_vec functions = {0};
  MLIRC_EACH_OP(function, mlirc_module_body(module))
    vec_push(keeper, &functions, function);
  assert_int_equal(mlirc_run_tasks(functions.items, functions.count, edit, NULL), is_broken);
  mlirc_print(module, MLIRC_PRINT_LOCATIONS, mc_buffer_write, &text);
  mlirc_context_destroy(ctx);
  return mc_buffer_string(&text).data;
}

static size_t count_of(const char *text, const char *part) {
  size_t count = 0;
  for (; (text = strstr(text, part)); text++)
    count++;
  return count;
}

static void tasks_give_the_same_on_any_number_of_threads(void **state) {
  fixture *self = *state;
  const char *alone = transcript(self->ctx, 1, false);
  assert_int_equal(count_of(alone, "remark: task"), FUNCTION_COUNT);
  for (unsigned threads = 2; threads <= 8; threads *= 2)
    assert_string_equal(transcript(self->ctx, threads, false), alone);
}

static void the_verifier_reports_each_broken_function(void **state) {
  fixture *self = *state;
  const char *alone = transcript(self->ctx, 1, true);
  assert_int_equal(count_of(alone, "is no terminator"), FUNCTION_COUNT / 16);
  assert_int_equal(count_of(alone, "error: "), FUNCTION_COUNT / 8);
  for (unsigned threads = 2; threads <= 8; threads *= 2)
    assert_string_equal(transcript(self->ctx, threads, true), alone);
}

static void *allocate_within(size_t size, void *user) {
  size_t *calls_left = user;
  if (!*calls_left)
    return NULL;
  --*calls_left;
  return malloc(size);
}

static void release(void *memory, size_t size, void *user) {
  (void)size;
  (void)user;
  free(memory);
}

static bool fill_memory(mlirc_op *function, size_t index, void *user) {
  (void)index;
  (void)user;
  while (mlirc_op_clone(function))
    continue;
  return true;
}

static void running_out_of_memory_ends_every_thread(void **state) {
  fixture *self = *state;
  size_t calls_left = SIZE_MAX;
  mlirc_context *ctx =
      mlirc_context_create(&(mlirc_allocator){allocate_within, release, &calls_left});
  mlirc_register_dialect(ctx, &mlirc_llvm_dialect);
  mlirc_context_on_diagnostic(ctx, record_first_error, self);
  mlirc_context_set_threads(ctx, 4);
  mlirc_context_set_shortcuts(ctx, MLIRC_SHORTCUTS_ALWAYS);
  op_vec functions = {0};
  MLIRC_EACH_OP(function, mlirc_module_body(mlirc_parse_string(ctx, module_text(self->ctx, false))))
    vec_push(self->ctx, &functions, function);
  calls_left = 8;
  assert_false(mlirc_run_tasks(functions.items, functions.count, fill_memory, NULL));
  assert_error(self, "out of memory");
  mlirc_context_destroy(ctx);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(tasks_give_the_same_on_any_number_of_threads),
      FIXTURE_TEST(the_verifier_reports_each_broken_function),
      FIXTURE_TEST(running_out_of_memory_ends_every_thread),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
