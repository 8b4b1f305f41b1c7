// Separate contexts work on separate threads. CI runs this under ThreadSanitizer too.
#include "../support/workload.h"

#include <mlirc/import.h>
#include <mlirc/translate.h>

#include <llvm-c/Core.h>

#include <pthread.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { THREAD_COUNT = 4, ROUND_COUNT = 8 };

static mlirc_op *import_as_text(mlirc_context *ctx, LLVMModuleRef module) {
  char *text = LLVMPrintModuleToString(module);
  mlirc_source *source = mlirc_source_create(ctx, "exported", mlirc_string_of(text), 1);
  LLVMDisposeMessage(text);
  return mlirc_import_source(ctx, source);
}

// Leaves a digest of all that it printed, or 0 after a failure.
static void *work(void *digest) {
  for (int round = 0; round < ROUND_COUNT; round++) {
    mlirc_context *ctx = mlirc_context_create(NULL);
    LLVMContextRef llvm = LLVMContextCreate();
    mlirc_op *module = run_workload(ctx, digest);
    LLVMModuleRef exported = module ? mlirc_export_llvm(module, llvm, 0) : NULL;
    mlirc_op *imported = exported ? import_as_text(ctx, exported) : NULL;
    if (!imported || !mlirc_print(imported, 0, add_to_digest, digest))
      *(uint64_t *)digest = 0;
    LLVMContextDispose(llvm);
    mlirc_context_destroy(ctx);
  }
  return NULL;
}

// The threads go first, so that they also race for whatever is set up on first use.
static void each_thread_gets_the_result_of_one_alone(void **state) {
  (void)state;
  pthread_t threads[THREAD_COUNT];
  uint64_t digests[THREAD_COUNT] = {0};
  for (int i = 0; i < THREAD_COUNT; i++)
    assert_int_equal(pthread_create(&threads[i], NULL, work, &digests[i]), 0);
  for (int i = 0; i < THREAD_COUNT; i++)
    assert_int_equal(pthread_join(threads[i], NULL), 0);
  uint64_t alone = 0;
  work(&alone);
  assert_int_not_equal(alone, 0);
  for (int i = 0; i < THREAD_COUNT; i++)
    assert_int_equal(digests[i], alone);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(each_thread_gets_the_result_of_one_alone)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
