// mlir-c-compile: from MLIR to an object file, or to assembly.
#include "codegen_flags.h"

#include <mlirc/catalog.h>

#include <llvm/Config/llvm-config.h>

typedef struct request {
  codegen_flags codegen;
  bool wants_assembly;
  tool_action actions[2];
} request;

static bool compile(tool_job *job) {
  const request *asked = job->user;
  mlirc_op *module = mlirc_private_tool_parse(job);
  mlirc_codegen_options options = codegen_options_of(&asked->codegen, job);
  mlirc_private_tool_phase(job, "Compile");
  return asked->wants_assembly
             ? mlirc_compile_assembly(module, &options, mlirc_private_tool_write, job)
             : mlirc_compile_object(module, &options, mlirc_private_tool_write, job);
}

static void take_assembly(const tool_flag *flag) {
  request *asked = flag->user;
  asked->actions[0].writes_binary = !asked->wants_assembly;
}

int main(int argc, char **argv) {
  request asked = {
      .actions = {{"object", "c", "write an object file; the default", compile, true}},
  };
  tool_flag flags[] = {
      [CODEGEN_FLAG_COUNT] = {"S", "write assembly", &asked.wants_assembly, .on_use = take_assembly,
                              .user = &asked},
      {"no-pic", "make code for a fixed address", &asked.codegen.options.is_position_dependent},
      {0},
  };
  list_codegen_flags(&asked.codegen, flags);
  const tool_program program = {
      .def = {.name = "mlir-c-compile", .summary = "Compiles MLIR to an object file or assembly."},
      .version_note = "LLVM " LLVM_VERSION_STRING,
      .register_dialects = mlirc_register_all_dialects,
      .actions = asked.actions,
      .flags = flags,
      .user = &asked,
  };
  return mlirc_private_tool_main(argc, argv, &program);
}
