// LLVM's readers verify a module that has the flag "Debug Info Version", and abort if it is
// invalid. Only a process-wide option turns that off, and a library must leave those alone. So such
// an input is first read in a way that skips the step, to see whether it is safe to read in full.
#ifndef MLIRC_TRANSLATE_IMPORT_PREVIEW_H
#define MLIRC_TRANSLATE_IMPORT_PREVIEW_H

#include "compat.h"

// If the input has that flag, and is invalid even without its debug info, these give it in `llvm`,
// without that debug info. Otherwise NULL. `llvm` needs a diagnostic handler.

// Changes `text`, which a NUL follows.
LLVMModuleRef mc_preview_text(LLVMContextRef llvm, char *text, size_t size);
LLVMModuleRef mc_preview_bitcode(LLVMContextRef llvm, mlirc_string bitcode);

#endif
