// The flags that mlir-c-compile and mlir-c-run share.
#ifndef MLIRC_TOOLS_CODEGEN_FLAGS_H
#define MLIRC_TOOLS_CODEGEN_FLAGS_H

#include "driver.h"

#include <mlirc/codegen.h>

typedef struct codegen_flags {
  mlirc_codegen_options options;
  bool has_level;
} codegen_flags;

enum { CODEGEN_FLAG_COUNT = 7 };

// Fills in the first CODEGEN_FLAG_COUNT entries of a table of flags.
void list_codegen_flags(codegen_flags *asked, tool_flag *table);

// What those flags, and the driver's, ask for.
mlirc_codegen_options codegen_options_of(const codegen_flags *asked, const tool_job *job);

#endif
