// A language server with a dialect of its own.
#include <mlirc/lsp.h>

static const mlirc_op_def ops[] = {
    {.name = "greeting.wave",
     .summary = "Waves a number of times.",
     .operands = MLIRC_VALUES({.name = "times", .constraint = &mlirc_is_i32}),
     .format = "$times attr-dict"},
    {0},
};

static const mlirc_dialect_def dialect = {.name = "greeting",
                                          .ops = MLIRC_POINTERS(mlirc_op_def, ops)};

int main(int argc, char **argv) {
  const mlirc_tool_def tool = {.name = "greeting-lsp",
                               .dialects = MLIRC_POINTERS(mlirc_dialect_def, &dialect)};
  return mlirc_lsp_main(argc, argv, &tool);
}
