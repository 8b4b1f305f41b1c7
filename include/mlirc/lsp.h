// Your own mlir-c-lsp, with your dialects. It is in libmlirc-lsp, which needs Jansson.
//
//   int main(int argc, char **argv) {
//     const mlirc_tool_def tool = {.name = "toy-lsp",
//                                  .dialects = MLIRC_POINTERS(mlirc_dialect_def, &toy_dialect)};
//     return mlirc_lsp_main(argc, argv, &tool);
//   }
#ifndef MLIRC_LSP_H
#define MLIRC_LSP_H

#include <mlirc/tool.h>

MLIRC_BEGIN_DECLS

// Serves the Language Server Protocol on standard input and output, until the client says to exit
// or closes the input. Returns the exit status: 0 if the client asked for a shutdown first.
MLIRC_API int mlirc_lsp_main(int argc, char **argv, const mlirc_tool_def *tool);

MLIRC_END_DECLS

#endif
