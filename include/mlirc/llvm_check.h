// The export check: what would make a module's LLVM IR invalid, or silently wrong.
//
// The verifier accepts what MLIR accepts, so that a pass can read unfinished IR and mend it. This
// check is stricter, and needs no LLVM. Every export runs it first.
#ifndef MLIRC_LLVM_CHECK_H
#define MLIRC_LLVM_CHECK_H

#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

typedef enum mlirc_export_flag {
  // Funclet mistakes that LLVM accepts, and then miscompiles, are warnings and not errors.
  MLIRC_EXPORT_ALLOW_UNSAFE_EH = 1 << 0,
} mlirc_export_flag;

// Checks a verified module, and leaves it as it is. Reports the first error of each function or
// global. Returns whether there was no error.
MLIRC_API bool mlirc_verify_export(mlirc_op *module, unsigned flags);

// The interface of an op of another dialect that emits its own LLVM IR, and so needs no lowering.
// <mlirc/translate.h> has what the method calls.
typedef struct mlirc_exporter mlirc_exporter;

typedef struct mlirc_export_methods {
  bool (*export_llvm)(mlirc_exporter *exporter, mlirc_op *op);
  void *reserved[4];
} mlirc_export_methods;

MLIRC_API extern const mlirc_interface mlirc_export_interface;

MLIRC_END_DECLS

#endif
