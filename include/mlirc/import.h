// Import from LLVM IR. This is in libmlirc-translate, which links LLVM.
//
// Both functions register the LLVM dialect, and return a verified `builtin.module` that is in no
// block, or NULL after an error. What the dialect can't hold is named in a warning, once per kind,
// or is an error if the program would behave differently without it.
//
// A module with no funclets spells the token type `!llvm.token`, so that MLIR 22 reads its text.
#ifndef MLIRC_IMPORT_H
#define MLIRC_IMPORT_H

#include <mlirc/text.h>

#include <llvm-c/Types.h>

MLIRC_BEGIN_DECLS

// Imports a module, which must pass LLVM's verifier. It is left as it is, and the result holds
// nothing of it or of its LLVM context.
MLIRC_API mlirc_op *mlirc_import_llvm(mlirc_context *ctx, LLVMModuleRef module);

// Imports a source of `ctx` that holds LLVM's text or bitcode. NULL for a NULL source. It changes
// none of LLVM's process-wide options.
//
// LLVM aborts as it reads invalid IR that has debug info. So a source with debug info is read
// twice, the first time only to verify it. Where just the debug info is invalid, LLVM prints why to
// standard error. LLVM may still abort on damaged bitcode.
MLIRC_API mlirc_op *mlirc_import_source(mlirc_context *ctx, mlirc_source *source);

MLIRC_END_DECLS

#endif
