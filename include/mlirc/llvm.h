// The LLVM dialect: MLIR 22's, and the five funclet ops. This header includes its types, ops,
// builders and layouts.
//
// Beyond MLIR 22, a function, global or alias may carry `llvm.dll_storage = "import"` or
// `"export"`.
#ifndef MLIRC_LLVM_H
#define MLIRC_LLVM_H

#include <mlirc/dialect.h>
#include <mlirc/llvm_builder.h>
#include <mlirc/llvm_layout.h>
#include <mlirc/llvm_ops.h>
#include <mlirc/llvm_types.h>

MLIRC_BEGIN_DECLS

// For mlirc_register_dialect, which then registers `dlti` and `abi` too.
MLIRC_API extern const mlirc_dialect_def mlirc_llvm_dialect;

MLIRC_END_DECLS

#endif
