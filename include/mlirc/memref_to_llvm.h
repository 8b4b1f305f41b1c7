// Lowering the `memref` dialect to the LLVM dialect. mlirc_convert_to_llvm includes it.
#ifndef MLIRC_MEMREF_TO_LLVM_H
#define MLIRC_MEMREF_TO_LLVM_H

#include <mlirc/to_llvm.h>

MLIRC_BEGIN_DECLS

MLIRC_API extern const mlirc_to_llvm_methods mlirc_memref_to_llvm;

// Lowers this dialect alone. Its options choose other functions than `malloc` and `free`.
MLIRC_API extern const mlirc_pass_def mlirc_finalize_memref_to_llvm_pass;

// In MLIR's pipelines, the first two prepare memref ops for lowering, and the last lowers the
// affine ops that they make. Ours need no preparing, so these change nothing. The last reports any
// affine op, since it would not be lowered.
MLIRC_API extern const mlirc_pass_def mlirc_expand_strided_metadata_pass, mlirc_memref_expand_pass,
    mlirc_lower_affine_pass;

MLIRC_END_DECLS

#endif
