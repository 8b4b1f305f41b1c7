// toyc: compiles a toy program for a target, and writes LLVM IR to standard output.
#include "toy.h"

#include <mlirc/builtin.h>
#include <mlirc/stream.h>
#include <mlirc/target.h>
#include <mlirc/text.h>
#include <mlirc/translate.h>

#include <llvm-c/Core.h>

static bool lower(mlirc_op *module, const char *triple) {
  mlirc_context *ctx = mlirc_op_context(module);
  mlirc_exception_model model = mlirc_triple_parse(mlirc_string_of(triple)).exception_model;
  const mlirc_pass_def *lowering =
      model == MLIRC_EXCEPTIONS_MSVC ? &toy_lower_windows_pass : &toy_lower_linux_pass;
  mlirc_attr *target = mlirc_string_attr(ctx, mlirc_string_of(triple));
  mlirc_pass_manager *passes = mlirc_pass_manager_create(ctx);
  return passes && mlirc_op_set_attribute(module, "llvm.target_triple", target) &&
         mlirc_pass_manager_add(passes, &toy_fold_pass) &&
         mlirc_pass_manager_add(passes, lowering) &&
         mlirc_pass_manager_add(passes, &mlirc_cse_pass) && mlirc_pass_manager_run(passes, module);
}

static bool write_llvm(mlirc_op *module) {
  LLVMContextRef llvm = LLVMContextCreate();
  LLVMModuleRef exported = mlirc_export_llvm(module, llvm, 0);
  bool written = exported && mlirc_write_llvm_text(exported, mlirc_write_to_stream, stdout);
  LLVMContextDispose(llvm); // and with it the module
  return written && fflush(stdout) == 0;
}

int main(int argc, char **argv) {
  if (argc != 3) {
    fputs("usage: toyc TRIPLE FILE\n", stderr);
    return 1;
  }
  mlirc_context *ctx = mlirc_context_create(NULL);
  if (!ctx)
    return 1;
  mlirc_context_on_diagnostic(ctx, mlirc_report_to_stream, stderr);
  bool ready = mlirc_register_dialect(ctx, &toy_dialect) && mlirc_check_dialect(ctx, &toy_dialect);
  mlirc_op *module = ready ? mlirc_parse_file(ctx, argv[2]) : NULL;
  bool compiled = module && lower(module, argv[1]) && write_llvm(module);
  mlirc_context_destroy(ctx);
  return compiled ? 0 : 1;
}
