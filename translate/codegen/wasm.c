// Turns on WebAssembly's exceptions. Without them, LLVM makes each invoke a call and drops the
// handlers, and says nothing. This runs in the child, so the host's LLVM keeps its options.
#include "compilation.h"

#include <llvm-c/Support.h>

#if LLVM_VERSION_MAJOR >= 21
// llvm::CodeGenTargetMachineImpl::initAsmInfo. A new machine calls it before it has read the
// option, and the C API has no other way to set the exception model.
void _ZN4llvm24CodeGenTargetMachineImpl11initAsmInfoEv(LLVMTargetMachineRef machine); // NOLINT
#endif

bool mc_uses_wasm_exceptions(const compilation *job) {
  if (job->triple.object_format != MLIRC_OBJECT_WASM)
    return false;
  EACH_FUNCTION(function, job->module)
    if (LLVMHasPersonalityFn(function))
      return true;
  return LLVMGetNamedFunction(job->module, "llvm.wasm.throw") ||
         LLVMGetNamedFunction(job->module, "llvm.wasm.rethrow");
}

void mc_request_wasm_exceptions(void) {
  const char *options[] = {"mlirc", "-wasm-enable-eh"};
  LLVMParseCommandLineOptions(COUNT_OF(options), options, "");
}

static bool keeps_handlers(const compilation *job, LLVMTargetMachineRef machine) {
  static const char sample[] =
      "declare i32 @__gxx_wasm_personality_v0(...)\n"
      "define void @sample(ptr %callee) personality ptr @__gxx_wasm_personality_v0 {\n"
      "  invoke void %callee() to label %done unwind label %handler\n"
      "handler:\n"
      "  %pad = cleanuppad within none []\n"
      "  call void %callee() [\"funclet\"(token %pad)]\n"
      "  cleanupret from %pad unwind to caller\n"
      "done:\n"
      "  ret void\n"
      "}\n";
  LLVMMemoryBufferRef text =
      LLVMCreateMemoryBufferWithMemoryRange(sample, sizeof sample - 1, "sample", true);
  LLVMModuleRef module = NULL;
  LLVMMemoryBufferRef code = NULL;
  char *fault = NULL;
  if (LLVMParseIRInContext2(LLVMContextCreate(), text, &module, &fault))
    return false;
  LLVMSetTarget(module, LLVMGetTarget(job->module));
  return !LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMAssemblyFile, &fault, &code) &&
         strstr(
             mlirc_format(job->ctx, "%.*s", (int)LLVMGetBufferSize(code), LLVMGetBufferStart(code)),
             "catch_all");
}

void mc_confirm_wasm_exceptions(const compilation *job, LLVMTargetMachineRef machine) {
#if LLVM_VERSION_MAJOR >= 21
  _ZN4llvm24CodeGenTargetMachineImpl11initAsmInfoEv(machine);
#endif
  if (!keeps_handlers(job, machine))
    mc_give_up(MESSAGE_TARGET_ERROR,
               "LLVM " LLVM_VERSION_STRING " would drop the module's exception handlers; export "
               "LLVM IR, and compile that with `clang -fwasm-exceptions`");
}
