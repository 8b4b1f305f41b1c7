// Importing through the library: a module that the caller owns, and several into one context.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): for fileno

#include "../support/allocators.h"

#include <mlirc/import.h>
#include <mlirc/ir.h>
#include <mlirc/translate.h>

#include <llvm-c/BitWriter.h>
#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>
#include <llvm-c/IRReader.h>
#include <llvm/Config/llvm-config.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <cmocka.h>

static const char program[] = "%pair = type { i32, ptr }\n"
                              "$f = comdat any\n"
                              "@table = dso_local global %pair { i32 1, ptr @f }\n"
                              "define dso_local i32 @f(i32 range(i32 0, 9) %x) comdat {\n"
                              "\"declare\":\n"
                              "  %slot = alloca inalloca i32\n"
                              "  %y = add i32 %x, 1\n"
                              "  ret i32 %y\n"
                              "}\n"
                              "declare void @g()\n";

static LLVMModuleRef parse(LLVMContextRef llvm, const char *text) {
  LLVMModuleRef module = NULL;
  LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(text, strlen(text), "in");
#if LLVM_VERSION_MAJOR >= 22
  assert_false(LLVMParseIRInContext2(llvm, buffer, &module, NULL));
  LLVMDisposeMemoryBuffer(buffer);
#else
  assert_false(LLVMParseIRInContext(llvm, buffer, &module, NULL));
#endif
  return module;
}

static void assert_prints(mlirc_op *module, const char *piece) {
  char text[4096];
  assert_non_null(module);
  assert_in_range(mlirc_print_to_buffer(module, 0, text, sizeof text), 1, sizeof text - 1);
  if (!strstr(text, piece))
    fail_msg("no '%s' in\n%s", piece, text);
}

static void leaves_the_module_unchanged(void **state) {
  (void)state;
  LLVMContextRef llvm = LLVMContextCreate();
  LLVMModuleRef input = parse(llvm, program);
  mlirc_context *ctx = mlirc_context_create(NULL);

  char *before = LLVMPrintModuleToString(input);
  mlirc_op *module = mlirc_import_llvm(ctx, input);
  char *after = LLVMPrintModuleToString(input);
  assert_string_equal(before, after);
  LLVMDisposeMessage(before);
  LLVMDisposeMessage(after);

  LLVMContextDispose(llvm);
  assert_prints(module, "comdat(@__llvm_global_comdat::@f) attributes {dso_local}");
  assert_prints(module, "llvm.alloca inalloca");
  assert_prints(module, "llvm.func @g()\n");
  mlirc_context_destroy(ctx);
}

static mlirc_op *import_text(mlirc_context *ctx, const char *text) {
  return mlirc_import_source(ctx, mlirc_source_create(ctx, "in.ll", mlirc_string_of(text), 1));
}

static void keeps_a_name_that_another_module_has_with_another_body(void **state) {
  (void)state;
  mlirc_context *ctx = mlirc_context_create(NULL);
  assert_prints(import_text(ctx, program), "<\"pair\", (i32, ptr)>");
  assert_prints(import_text(ctx, program), "<\"pair\", (i32, ptr)>");
  assert_prints(import_text(ctx, "%pair = type { i8 }\n@g = external global %pair"),
                "<\"pair\", (i8)>");
  mlirc_context_destroy(ctx);
}

static void count_errors(const mlirc_diagnostic *diagnostic, void *count) {
  *(int *)count += diagnostic->severity == MLIRC_ERROR;
}

static void refuses_an_invalid_module(void **state) {
  (void)state;
  LLVMContextRef llvm = LLVMContextCreate();
  LLVMModuleRef input = parse(llvm, "define void @f() {\n  %x = add i8 %x, 1\n  ret void\n}");
  mlirc_context *ctx = mlirc_context_create(NULL);
  int errors = 0;
  mlirc_context_on_diagnostic(ctx, count_errors, &errors);
  assert_null(mlirc_import_llvm(ctx, input));
  assert_int_equal(errors, 1);
  assert_null(mlirc_import_source(ctx, NULL));
  mlirc_context_destroy(ctx);
  LLVMContextDispose(llvm);
}

#define INVALID "define void @f() {\n  %x = add i8 %x, 1\n  ret void\n}\n"
#define VERSION(key) "!llvm.module.flags = !{!9}\n!9 = !{i32 2, !\"" key "\", i32 3}\n"
#define DEBUG_INFO                                                                                 \
  "define void @f() !dbg !0 {\n  ret void\n}\n!llvm.dbg.cu = !{!1}\n"                              \
  "!0 = distinct !DISubprogram(name: \"f\", unit: !1, spFlags: DISPFlagDefinition)\n"              \
  "!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2)\n"                                  \
  "!2 = !DIFile(filename: \"a.c\", directory: \"/\")\n"

static mlirc_op *import_as_bitcode(mlirc_context *ctx, LLVMModuleRef module) {
  LLVMMemoryBufferRef buffer = LLVMWriteBitcodeToMemoryBuffer(module);
  mlirc_string bitcode = {LLVMGetBufferStart(buffer), LLVMGetBufferSize(buffer)};
  mlirc_source *source = mlirc_source_create(ctx, "in.bc", bitcode, 1);
  LLVMDisposeMemoryBuffer(buffer);
  return mlirc_import_source(ctx, source);
}

static void refuses_invalid_ir_that_has_debug_info(void **state) {
  (void)state;
  mlirc_context *ctx = mlirc_context_create(NULL);
  int errors = 0;
  mlirc_context_on_diagnostic(ctx, count_errors, &errors);
  assert_null(import_text(ctx, INVALID VERSION("Debug Info Version")));
  assert_null(import_text(ctx, INVALID VERSION("\\44ebug Info Versio\\6e")));

  LLVMContextRef llvm = LLVMContextCreate();
  LLVMModuleRef input = parse(llvm, INVALID);
  LLVMAddModuleFlag(input, LLVMModuleFlagBehaviorWarning, "Debug Info Version",
                    strlen("Debug Info Version"),
                    LLVMValueAsMetadata(LLVMConstInt(LLVMInt32TypeInContext(llvm), 3, false)));
  assert_null(import_as_bitcode(ctx, input));
  assert_null(import_text(ctx, "BC\xC0\xDE cut short"));
  assert_int_equal(errors, 4);
  LLVMContextDispose(llvm);
  mlirc_context_destroy(ctx);
}

// The subprogram has no unit.
#define BAD_DEBUG_INFO                                                                             \
  "@text = constant [24 x i8] c\"Debug Info Version !dbg \"\n"                                     \
  "define void @f() !dbg !0 {\n  ret void\n}\n!llvm.dbg.cu = !{!1}\n"                              \
  "!0 = distinct !DISubprogram(name: \"f\", spFlags: DISPFlagDefinition)\n"                        \
  "!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: \"a\", directory: "   \
  "\"\"))\n"

static void drops_invalid_debug_info_without_printing(void **state) {
  (void)state;
  mlirc_context *ctx = mlirc_context_create(NULL);
  int errors = 0;
  mlirc_context_on_diagnostic(ctx, count_errors, &errors);
  FILE *printed = tmpfile();
  int original = dup(STDERR_FILENO);
  if (!printed || original < 0)
    abort();
  dup2(fileno(printed), STDERR_FILENO);
  mlirc_op *module = import_text(ctx, BAD_DEBUG_INFO VERSION("Debug Info Version"));
  dup2(original, STDERR_FILENO);
  close(original);
  assert_int_equal(lseek(fileno(printed), 0, SEEK_END), 0);
  fclose(printed);
  assert_int_equal(errors, 0);
  assert_prints(module, "@text(\"Debug Info Version !dbg \")");
  assert_prints(module, "<warning, \"Debug Info Version\", 3 : i32>");
  assert_null(mlirc_op_attribute(module, "llvm.named_metadata"));
  mlirc_context_destroy(ctx);
}

static void ignore(LLVMDiagnosticInfoRef diagnostic, void *user) { (void)diagnostic, (void)user; }

static void keeps_debug_info_and_leaves_the_hosts_parser_alone(void **state) {
  (void)state;
  mlirc_context *ctx = mlirc_context_create(NULL);
  LLVMContextRef llvm = LLVMContextCreate();
  const char *text = DEBUG_INFO VERSION("Debug Info Version");
  assert_prints(import_text(ctx, text), "loc(fused<#di_subprogram>");
  assert_prints(import_as_bitcode(ctx, parse(llvm, text)), "loc(fused<#di_subprogram>");

  // By default, LLVM drops debug info that has no version.
  LLVMContextSetDiagnosticHandler(llvm, ignore, NULL);
  assert_null(LLVMGetSubprogram(LLVMGetFirstFunction(parse(llvm, DEBUG_INFO))));
  LLVMContextDispose(llvm);
  mlirc_context_destroy(ctx);
}

static void fails_cleanly_at_each_allocation(void **state) {
  (void)state;
  bool imported = false;
  for (int limit = 0; !imported; limit++) {
    int budget = limit;
    mlirc_context *ctx =
        mlirc_context_create(&(mlirc_allocator){allocate_within, release_uncounted, &budget});
    imported = ctx && import_text(ctx, program);
    assert_true(imported == (budget >= 0));
    mlirc_context_destroy(ctx);
  }
}

// It has no distinct node, so no round makes a new attribute.
#define UNIQUED_METADATA "!named = !{!0}\n!0 = !DIBasicType(name: \"int\", size: 32)\n"

static void translating_again_takes_no_more_memory(void **state) {
  (void)state;
  enum { EARLY_ROUNDS = 20, ROUNDS = 1000 };
  usage used = {0};
  mlirc_context *ctx = create_counted_context(&used);
  LLVMContextRef llvm = LLVMContextCreate();
  LLVMModuleRef input = parse(llvm, "declare void @f(ptr noalias) nounwind\n" UNIQUED_METADATA);
  size_t early_peak = 0;
  for (int round = 0; round < ROUNDS; round++) {
    mlirc_op *module = mlirc_import_llvm(ctx, input);
    LLVMModuleRef output = mlirc_export_llvm(module, llvm, 0);
    assert_non_null(output);
    LLVMDisposeModule(output);
    mlirc_op_erase(module);
    early_peak = round < EARLY_ROUNDS ? used.peak : early_peak;
  }
  assert_in_range(used.peak, early_peak, 2 * early_peak);
  LLVMContextDispose(llvm);
  mlirc_context_destroy(ctx);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(leaves_the_module_unchanged),
      cmocka_unit_test(keeps_a_name_that_another_module_has_with_another_body),
      cmocka_unit_test(refuses_an_invalid_module),
      cmocka_unit_test(refuses_invalid_ir_that_has_debug_info),
      cmocka_unit_test(drops_invalid_debug_info_without_printing),
      cmocka_unit_test(keeps_debug_info_and_leaves_the_hosts_parser_alone),
      cmocka_unit_test(fails_cleanly_at_each_allocation),
      cmocka_unit_test(translating_again_takes_no_more_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
