// toy-opt: mlir-c-opt, with the toy dialect and its passes.
#include "toy.h"

#include <mlirc/tool.h>

int main(int argc, char **argv) {
  const mlirc_tool_def tool = {
      .name = "toy-opt",
      .summary = "Reads a toy program, runs passes on it and prints it.",
      .dialects = MLIRC_POINTERS(mlirc_dialect_def, &toy_dialect),
      .passes = MLIRC_POINTERS(mlirc_pass_def, &toy_fold_pass, &toy_lower_linux_pass,
                               &toy_lower_windows_pass),
  };
  return mlirc_opt_main(argc, argv, &tool);
}
