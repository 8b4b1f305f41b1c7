// toy-opt: mlir-c-opt, with the toy dialect.
#include "toy.h"

#include <mlirc/tool.h>

int main(int argc, char **argv) {
  const mlirc_tool_def tool = {
      .name = "toy-opt",
      .summary = "Reads the MLIR of a toy program, runs passes on it and prints it.",
      .dialects = MLIRC_POINTERS(mlirc_dialect_def, &toy_dialect),
  };
  return mlirc_opt_main(argc, argv, &tool);
}
