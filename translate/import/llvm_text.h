// For reading LLVM's text, whether it is the input or something that LLVM has printed.
#ifndef MLIRC_TRANSLATE_IMPORT_LLVM_TEXT_H
#define MLIRC_TRANSLATE_IMPORT_LLVM_TEXT_H

#include <stdbool.h>
#include <string.h>

static inline bool starts_with(const char *text, const char *prefix) {
  return !strncmp(text, prefix, strlen(prefix));
}

#endif
