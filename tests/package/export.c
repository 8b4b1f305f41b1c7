// Exports an empty module, with the translator and the LLVM that pkg-config names.
#include <mlirc/llvm.h>
#include <mlirc/stream.h>
#include <mlirc/translate.h>

#include <llvm-c/Core.h>

int main(void) {
  mlirc_context *ctx = mlirc_context_create(NULL);
  if (!ctx || !mlirc_register_dialect(ctx, &mlirc_llvm_dialect))
    return 1;
  LLVMModuleRef module = mlirc_export_llvm(mlirc_module_create(ctx, NULL), LLVMContextCreate(), 0);
  return !(module && mlirc_write_llvm_text(module, mlirc_write_to_stream, stdout));
}
