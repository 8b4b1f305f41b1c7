// Your own mlir-c-opt, with your dialects and passes:
//
//   int main(int argc, char **argv) {
//     const mlirc_tool_def tool = {.name = "toy-opt",
//                                  .dialects = MLIRC_POINTERS(mlirc_dialect_def, &toy_dialect),
//                                  .passes = MLIRC_POINTERS(mlirc_pass_def, &lower_toy_pass)};
//     return mlirc_opt_main(argc, argv, &tool);
//   }
#ifndef MLIRC_TOOL_H
#define MLIRC_TOOL_H

#include <mlirc/dialect.h>
#include <mlirc/pass.h>

MLIRC_BEGIN_DECLS

// Write one with designated initializers: a zero field is always the default, and later releases
// give meaning to the reserved ones.
typedef struct mlirc_tool_def {
  const char *name;    // for messages, --help and --version
  const char *summary; // one line for --help
  // Each is NULL or a NULL-terminated list, and adds to what mlir-c-opt has. A pass is a flag.
  const mlirc_dialect_def *const *dialects;
  const mlirc_pass_def *const *passes;
  void *reserved[4];
} mlirc_tool_def;

// The whole of a tool's main function, whose exit status it returns: 0, or 1 after any error.
// Unlike the rest of the library it uses the standard streams, and leaves its memory for the
// process's exit to reclaim.
MLIRC_API int mlirc_opt_main(int argc, char **argv, const mlirc_tool_def *tool);

MLIRC_END_DECLS

#endif
