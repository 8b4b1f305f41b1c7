// mlir-c-opt: reads MLIR, verifies it, runs passes on it and prints it.
#include <mlirc/tool.h>

int main(int argc, char **argv) {
  static const mlirc_tool_def tool = {
      .name = "mlir-c-opt",
      .summary = "Reads MLIR, verifies it, runs passes on it and prints it.",
  };
  return mlirc_opt_main(argc, argv, &tool);
}
