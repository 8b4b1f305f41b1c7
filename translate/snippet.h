// LLVM's text, as the way to what LLVM-C has no call for. These assume a protected call.
#ifndef MLIRC_TRANSLATE_SNIPPET_H
#define MLIRC_TRANSLATE_SNIPPET_H

#include "buffer.h"
#include "compat.h"

// Parses LLVM text, which a NUL must follow, into a module that the caller disposes of. Its types,
// attributes and metadata belong to `llvm`, and outlive it. On failure it returns NULL, and sets
// `fault` to LLVM's message, without its position. The text must have no "Debug Info Version".
LLVMModuleRef mc_parse_snippet(mlirc_context *ctx, LLVMContextRef llvm, mlirc_string text,
                               const char **fault);

// The initializer of a snippet's last global, or NULL if LLVM refuses the text. `symbol`, unless it
// is NULL, takes the place of the snippet's function or else of its first global.
LLVMValueRef mc_parse_constant(mlirc_context *ctx, LLVMContextRef llvm, mlirc_string text,
                               LLVMValueRef symbol);

// Appends `text` in quotes, escaped as LLVM's strings and names are.
void mc_add_quoted(text_buffer *buffer, mlirc_string text);

#endif
