// LLVM's readers verify a module that has the flag "Debug Info Version". They abort if it is
// invalid, and print to stderr if only its debug info is. Only a process-wide option turns that
// off, and a library must leave those alone. So such an input is first read in a way that skips the
// step, to see whether it is safe to read in full.
#ifndef MLIRC_TRANSLATE_IMPORT_PREVIEW_H
#define MLIRC_TRANSLATE_IMPORT_PREVIEW_H

#include "compat.h"

// If the input has that flag and is invalid, these give it in `llvm`. Otherwise NULL. `llvm` needs
// a diagnostic handler. A text loses its debug records, so a fault in those alone is not found.

// Changes `text`, which a NUL follows. The module comes without its debug info.
LLVMModuleRef mc_preview_text(mlirc_context *ctx, LLVMContextRef llvm, char *text, size_t size);
LLVMModuleRef mc_preview_bitcode(LLVMContextRef llvm, mlirc_string bitcode);

#endif
