// Export through the library: hooks, the caller's LLVM context, and failures.
#include "../support/allocators.h"

#include <mlirc/llvm.h>
#include <mlirc/text.h>
#include <mlirc/translate.h>

#include <llvm-c/Core.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

// Negates its operand in a block of its own.
static bool export_negate(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMBuilderRef builder = mlirc_exporter_builder(exporter);
  LLVMBasicBlockRef next =
      LLVMAppendBasicBlockInContext(LLVMGetModuleContext(mlirc_exporter_module(exporter)),
                                    LLVMGetBasicBlockParent(LLVMGetInsertBlock(builder)), "next");
  LLVMBuildBr(builder, next);
  LLVMPositionBuilderAtEnd(builder, next);
  assert_null(mlirc_exporter_type(exporter, mlirc_index_type(mlirc_op_context(op))));
  LLVMValueRef zero = LLVMConstNull(mlirc_exporter_type(exporter, mlirc_op_result_type(op, 0)));
  LLVMValueRef operand = mlirc_exporter_value(exporter, mlirc_op_operand(op, 0));
  mlirc_exporter_bind(exporter, mlirc_op_result(op, 0), LLVMBuildSub(builder, zero, operand, "n"));
  return true;
}

static bool export_nothing(mlirc_exporter *exporter, mlirc_op *op) { return exporter && op; }

static const mlirc_value_def operand[] = {{"input"}, {0}};
static const mlirc_value_def result[] = {{"output"}, {0}};
static const mlirc_op_def ops[] = {
    {"demo.negate", .operands = operand, .results = result,
     .interfaces =
         MLIRC_IMPLEMENTS({&mlirc_export_interface, &(const mlirc_export_methods){export_negate}})},
    {"demo.forgetful", .results = result,
     .interfaces = MLIRC_IMPLEMENTS(
         {&mlirc_export_interface, &(const mlirc_export_methods){export_nothing}})},
    {0},
};
static const mlirc_op_def *const tables[] = {ops, NULL};
static const mlirc_dialect_def demo = {"demo", .ops = tables};

static char message[256];

static void remember(const mlirc_diagnostic *diagnostic, void *user) {
  (void)user;
  snprintf(message, sizeof message, "%s", diagnostic->message);
}

// The MLIR context is gone by the time that this returns.
static LLVMModuleRef export_text(const char *text, LLVMContextRef llvm,
                                 const mlirc_allocator *allocator) {
  mlirc_context *ctx = mlirc_context_create(allocator);
  if (!ctx)
    return NULL;
  mlirc_context_on_diagnostic(ctx, remember, NULL);
  bool is_ready =
      mlirc_register_dialect(ctx, &mlirc_llvm_dialect) && mlirc_register_dialect(ctx, &demo);
  mlirc_op *module = is_ready ? mlirc_parse_string(ctx, text) : NULL;
  LLVMModuleRef exported = module ? mlirc_export_llvm(module, llvm, 0) : NULL;
  mlirc_context_destroy(ctx);
  return exported;
}

static void assert_exports_as(const char *text, LLVMContextRef llvm, const char *part) {
  LLVMModuleRef module = export_text(text, llvm, NULL);
  assert_non_null(module);
  char *printed = LLVMPrintModuleToString(module);
  assert_non_null(strstr(printed, part));
  LLVMDisposeMessage(printed);
  LLVMDisposeModule(module);
}

static void a_hook_may_add_blocks(void **state) {
  assert_exports_as("llvm.func @f(%x: i32) -> i32 {\n"
                    "  %n = \"demo.negate\"(%x) : (i32) -> i32\n"
                    "  llvm.br ^end(%n : i32)\n"
                    "^end(%r: i32):\n"
                    "  llvm.return %r : i32\n"
                    "}",
                    *state, "phi i32 [ %n, %next ]");
}

static void a_hook_must_bind_its_results(void **state) {
  assert_null(
      export_text("llvm.func @f() { \"demo.forgetful\"() : () -> i32 llvm.return }", *state, NULL));
  assert_non_null(strstr(message, "does not bind result #0"));
}

static const char special_alloca[] =
    "llvm.func @f(%n: i32) {\n"
    "  %p = llvm.alloca inalloca %n x !llvm.struct<\"s\", (i8)> : (i32) -> !llvm.ptr\n"
    "  %v = llvm.load %p : !llvm.ptr -> !llvm.struct<\"s\", (i8)>\n"
    "  llvm.call %p() [\"tag\"(%n : i32)] : !llvm.ptr, () -> ()\n"
    "  llvm.return\n"
    "}";

static void a_struct_of_the_caller_is_left_alone(void **state) {
  LLVMTypeRef own = LLVMStructCreateNamed(*state, "s");
  LLVMContextSetDiscardValueNames(*state, true);
  assert_exports_as(special_alloca, *state, "alloca inalloca %s.0, i32 %0");
  assert_true(LLVMIsOpaqueStruct(own));
  assert_true(LLVMContextShouldDiscardValueNames(*state));
}

static void any_allocation_may_fail(void **state) {
  LLVMModuleRef module = NULL;
  int allowed = 0;
  for (; !module && allowed < 10000; allowed++) {
    int left = allowed;
    module = export_text(special_alloca, *state,
                         &(mlirc_allocator){allocate_within, release_uncounted, &left});
  }
  assert_non_null(module);
  assert_true(allowed > 1);
  LLVMDisposeModule(module);
}

static bool refuse(const char *data, size_t size, void *user) { return !data && !size && user; }

static void a_write_error_is_returned(void **state) {
  LLVMModuleRef module = export_text(special_alloca, *state, NULL);
  assert_false(mlirc_write_llvm_text(module, refuse, NULL));
  assert_false(mlirc_write_llvm_bitcode(module, refuse, NULL));
  LLVMDisposeModule(module);
}

static int create_llvm(void **state) {
  *state = LLVMContextCreate();
  return 0;
}

static int dispose_llvm(void **state) {
  LLVMContextDispose(*state);
  return 0;
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, create_llvm, dispose_llvm)

int main(void) {
  const struct CMUnitTest tests[] = {
      TEST(a_hook_may_add_blocks),
      TEST(a_hook_must_bind_its_results),
      TEST(a_struct_of_the_caller_is_left_alone),
      TEST(any_allocation_may_fail),
      TEST(a_write_error_is_returned),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
