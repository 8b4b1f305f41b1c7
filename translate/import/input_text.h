// What is done to LLVM's text before LLVM parses it. A NUL follows the text, and there is none in
// it.
#ifndef MLIRC_TRANSLATE_IMPORT_INPUT_TEXT_H
#define MLIRC_TRANSLATE_IMPORT_INPUT_TEXT_H

#include <mlirc/context.h>

#define MAX_BRACKET_DEPTH 2560

// LLVM's parser recurses on brackets with no limit. The first that nests too deep, or NULL.
const char *mc_find_deep_bracket(const char *text);

// LLVM prints metadata last, so its parser meets each node as a forward reference, and makes and
// later replaces a stand-in. With debug info, that is a sixth of the time and a third of the
// memory.
//
// This copies the text and its NUL, with the metadata first, for the caller to free. If LLVM can
// parse the copy, it is the same module. NULL if there is little to gain, or no memory.
char *mc_copy_with_metadata_first(mlirc_context *ctx, mlirc_string text);

#endif
