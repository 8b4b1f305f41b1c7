// Compiling and running from C: a host's symbols, lifetimes, failures and threads.
#include "../support/fixture.h"

#include <mlirc/codegen.h>

#include <pthread.h>

enum { THREADS = 4 };

static const char program[] =
    "llvm.func @note(i32)\n"
    "llvm.mlir.global external @step() : i32\n"
    "llvm.mlir.global @total(40 : i32) : i32\n"
    "llvm.func @advance() -> i32 {\n"
    "  %step = llvm.mlir.addressof @step : !llvm.ptr\n"
    "  %total = llvm.mlir.addressof @total : !llvm.ptr\n"
    "  %a = llvm.load %step : !llvm.ptr -> i32\n"
    "  %b = llvm.load %total : !llvm.ptr -> i32\n"
    "  %sum = llvm.add %a, %b : i32\n"
    "  llvm.store %sum, %total : i32, !llvm.ptr\n"
    "  llvm.return %sum : i32\n"
    "}\n"
    "llvm.func internal @finish() {\n"
    "  %last = llvm.call @advance() : () -> i32\n"
    "  llvm.call @note(%last) : (i32) -> ()\n"
    "  llvm.return\n"
    "}\n"
    "llvm.mlir.global_dtors dtors = [@finish], priorities = [1 : i32], data = [#llvm.zero]\n";

static _Thread_local int noted;
static int step = 2;

static void note(int number) { noted = number; }

static const mlirc_jit_symbol symbols[] = {
    {"note", (mlirc_jit_function)note}, {"step", .variable = &step}, {0}};

static mlirc_op *parse_text(mlirc_context *ctx, const char *text) {
  return mlirc_parse(mlirc_source_create(ctx, "test.mlir", mlirc_string_of(text), 1), 0);
}

// The context is gone by the time that this returns.
static mlirc_jit *load_program(void) {
  mlirc_context *ctx = mlirc_context_create(NULL);
  mlirc_register_dialect(ctx, &mlirc_llvm_dialect);
  mlirc_jit *jit =
      mlirc_jit_create(parse_text(ctx, program), &(mlirc_jit_options){.symbols = symbols});
  mlirc_context_destroy(ctx);
  return jit;
}

static void shares_symbols_with_the_host(void **state) {
  (void)state;
  mlirc_jit *jit = load_program();
  assert_non_null(jit);
  assert_int_equal(((int (*)(void))mlirc_jit_find_function(jit, "advance"))(), 42);
  assert_int_equal(*(int *)mlirc_jit_find_variable(jit, "total"), 42);
  assert_true(!mlirc_jit_find_function(jit, "finish"));
  assert_true(!mlirc_jit_find_function(jit, "note"));
  assert_true(!mlirc_jit_find_function(jit, "puts"));
  assert_int_equal(noted, 0);
  mlirc_jit_destroy(jit);
  assert_int_equal(noted, 44);
}

static bool count_bytes(const char *data, size_t size, void *total) {
  (void)data;
  *(size_t *)total += size;
  return true;
}

static void survives_what_ends_llvm(void **state) {
  fixture *self = *state;
  size_t size = 0;
  mlirc_op *faulty =
      parse_text(self->ctx, "llvm.func @f() {\n"
                            "  llvm.call_intrinsic \"llvm.x86.sse2.pause\"() : () -> ()\n"
                            "  llvm.return\n"
                            "}");
  const mlirc_codegen_options options = {.triple = "wasm32"};
  assert_false(mlirc_compile_object(faulty, &options, count_bytes, &size));
  assert_non_null(strstr(self->first_error, "Cannot select"));
  assert_int_equal(size, 0);
  assert_true(mlirc_compile_object(parse_text(self->ctx, program), NULL, count_bytes, &size));
  assert_true(size > 0);
}

static void passes_over_null(void **state) {
  (void)state;
  assert_false(mlirc_compile_assembly(NULL, NULL, count_bytes, NULL));
  assert_null(mlirc_jit_create(NULL, NULL));
  assert_null(mlirc_jit_find_variable(NULL, "total"));
  mlirc_jit_destroy(NULL);
}

static void *load_and_unload(void *result) {
  mlirc_jit_destroy(load_program());
  *(int *)result = noted;
  return NULL;
}

static void works_on_several_threads(void **state) {
  (void)state;
  pthread_t threads[THREADS];
  int results[THREADS] = {0};
  for (int i = 0; i < THREADS; i++)
    assert_int_equal(pthread_create(&threads[i], NULL, load_and_unload, &results[i]), 0);
  for (int i = 0; i < THREADS; i++) {
    pthread_join(threads[i], NULL);
    assert_int_equal(results[i], 42);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(shares_symbols_with_the_host),
      cmocka_unit_test_setup_teardown(survives_what_ends_llvm, set_up_fixture, tear_down_fixture),
      cmocka_unit_test(passes_over_null),
      cmocka_unit_test(works_on_several_threads),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
