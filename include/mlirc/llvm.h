// The LLVM dialect: MLIR 22's, and the five funclet ops. This header includes its types, ops,
// builders and layouts.
//
// docs/export.md and docs/import.md list the `llvm.*` attributes for what MLIR 22 lacks.
#ifndef MLIRC_LLVM_H
#define MLIRC_LLVM_H

#include <mlirc/dialect.h>
#include <mlirc/llvm_builder.h>
#include <mlirc/llvm_debug.h>
#include <mlirc/llvm_layout.h>
#include <mlirc/llvm_metadata.h>
#include <mlirc/llvm_ops.h>
#include <mlirc/llvm_types.h>
#include <mlirc/pass.h>

MLIRC_BEGIN_DECLS

// For mlirc_register_dialect, which then registers `dlti` and `abi` too.
MLIRC_API extern const mlirc_dialect_def mlirc_llvm_dialect;

// Reduces a module to what MLIR 22 reads. It warns of each kind of thing that it leaves out, and
// fails where leaving one out would change the program. docs/import.md has the details.
MLIRC_API extern const mlirc_pass_def mlirc_llvm_reduce_to_mlir_22_pass;

MLIRC_END_DECLS

#endif
