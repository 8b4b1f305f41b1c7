// mlir-c-lsp: a language server for MLIR text.
#include <mlirc/lsp.h>

int main(int argc, char **argv) {
  static const mlirc_tool_def tool = {
      .name = "mlir-c-lsp",
      .summary = "Serves an editor with errors, navigation and completion in MLIR files.",
  };
  return mlirc_lsp_main(argc, argv, &tool);
}
