// mlir-c-translate: between the LLVM dialect and LLVM IR, and from the dialect to a graph or a C
// header.
#include "driver.h"
#include "import/import_source.h"

#include <mlirc/catalog.h>
#include <mlirc/funclets.h>
#include <mlirc/llvm_abi.h>
#include <mlirc/to_llvm.h>
#include <mlirc/translate.h>

#include <llvm-c/Core.h>
#include <llvm-c/Support.h>
#include <llvm/Config/llvm-config.h>

typedef bool (*llvm_writer)(LLVMModuleRef module, mlirc_write_fn write, void *user);

static bool export_with(tool_job *job, llvm_writer writer) {
  mlirc_op *module = mlirc_private_tool_parse(job);
  if (!module)
    return false;
  mlirc_private_tool_phase(job, "Export");
  LLVMContextRef llvm = LLVMContextCreate();
  LLVMModuleRef exported =
      mlirc_export_llvm(module, llvm, job->allow_unsafe_eh ? MLIRC_EXPORT_ALLOW_UNSAFE_EH : 0);
  mlirc_private_tool_phase(job, "Write");
  bool written = exported && writer(exported, mlirc_private_tool_write, job);
  if (mlirc_private_tool_tears_down(job))
    LLVMContextDispose(llvm); // and so the module
  return written;
}

static bool to_llvm_text(tool_job *job) { return export_with(job, mlirc_write_llvm_text); }

static bool to_bitcode(tool_job *job) { return export_with(job, mlirc_write_llvm_bitcode); }

static bool from_llvm(tool_job *job) {
  mlirc_private_tool_phase(job, "Import");
  mlirc_op *module =
      mlirc_private_import_source(job->ctx, job->source, mlirc_private_tool_tears_down(job));
  return module && mlirc_private_tool_print(job, module);
}

static bool to_dot(tool_job *job) {
  mlirc_op *module = mlirc_private_tool_parse(job);
  mlirc_private_tool_phase(job, "Write");
  return module && mlirc_llvm_write_dot(module, mlirc_private_tool_write, job);
}

// The header declares the `eh` tags, which the whole lowering for export would remove.
static bool to_c_header(tool_job *job) {
  mlirc_op *module = mlirc_private_tool_parse(job);
  mlirc_private_tool_phase(job, "Write");
  if (mlirc_needs_lowering(module) &&
      !(mlirc_convert_to_llvm(module, NULL) && mlirc_verify(module)))
    return false;
  return mlirc_llvm_write_c_header(module, NULL, mlirc_private_tool_write, job);
}

static const tool_action actions[] = {
    {"to-llvmir", "mlir-to-llvmir", "export the LLVM dialect as LLVM IR text", to_llvm_text},
    {"to-bitcode", NULL, "export the LLVM dialect as LLVM bitcode", to_bitcode,
     .writes_binary = true},
    {"from-llvmir", "import-llvm", "import LLVM IR, as text or bitcode", from_llvm},
    {"to-dot", NULL, "draw each function and its funclets for Graphviz", to_dot},
    {"to-c-header", NULL, "write the C header for a module", to_c_header},
    {0},
};

int main(int argc, char **argv) {
  static const tool_program program = {
      .def = {.name = "mlir-c-translate",
              .summary = "Translates between MLIR's LLVM dialect and LLVM IR."},
      .version_note = "LLVM " LLVM_VERSION_STRING,
      .register_dialects = mlirc_register_all_dialects,
      .actions = actions,
  };
  // This process is ours, so LLVM may be told to leave the verifying of what it reads to us.
  const char *options[] = {program.def.name, "-disable-auto-upgrade-debug-info"};
  LLVMParseCommandLineOptions(sizeof options / sizeof *options, options, "");
  return mlirc_private_tool_main(argc, argv, &program);
}
