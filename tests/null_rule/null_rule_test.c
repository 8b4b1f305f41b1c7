// No public function crashes on the NULL that a failed call has returned.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)

#include "calls.h"

#include <mlirc/llvm.h>

#include <setjmp.h>
#include <signal.h>
#include <stdio.h>

static const char module_text[] = "llvm.func @f(%a: i32, %c: i1) {\n"
                                  "  llvm.cond_br %c, ^next(%a : i32), ^next(%a : i32)\n"
                                  "^next(%b: i32):\n"
                                  "  llvm.return\n"
                                  "}";

static sigjmp_buf after_crash;

bool succeed(void) { return true; }

static void on_crash(int signal) { siglongjmp(after_crash, signal); }

static samples make_samples(void) {
  samples good = {mlirc_context_create(NULL)};
  mlirc_register_dialect(good.ctx, &mlirc_llvm_dialect);
  good.source = mlirc_source_create(good.ctx, "sample", mlirc_string_of(module_text), 1);
  mlirc_op *function = mlirc_block_first_op(mlirc_module_body(mlirc_parse(good.source, 0)));
  good.region = mlirc_op_region(function, 0);
  good.block = mlirc_region_entry(good.region);
  good.op = mlirc_block_first_op(good.block);
  good.value = mlirc_block_argument(good.block, 0);
  good.type = mlirc_value_type(good.value);
  good.attr = mlirc_integer_attr(good.type, 1);
  good.builder = mlirc_builder_create(good.ctx);
  mlirc_builder_before(good.builder, good.op);
  good.draft = mlirc_build(good.builder, "llvm.add");
  good.mapping = mlirc_mapping_create(good.ctx);
  good.op_def = mlirc_op_def_of(good.op);
  good.type_def = mlirc_type_def_of(good.type);
  good.attr_def = mlirc_attr_def_of(good.attr);
  return good;
}

static bool survives(const null_call *call) {
  samples good = make_samples();
  if (sigsetjmp(after_crash, 1))
    return false;
  call->make(&good);
  mlirc_context_destroy(good.ctx);
  return true;
}

int main(void) {
  sigaction(SIGSEGV, &(struct sigaction){.sa_handler = on_crash}, NULL);
  size_t count = 0;
  size_t crash_count = 0;
  for (; null_calls[count].text; count++) {
    if (survives(&null_calls[count]))
      continue;
    printf("crashes: %s\n", null_calls[count].text);
    crash_count++;
  }
  printf("%zu passed, %zu failed\n", count - crash_count, crash_count);
  return crash_count != 0;
}
