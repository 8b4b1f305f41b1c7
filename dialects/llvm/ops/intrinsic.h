// The table of the `llvm.intr.*` ops.
#ifndef MLIRC_LLVM_OPS_INTRINSIC_H
#define MLIRC_LLVM_OPS_INTRINSIC_H

#include <mlirc/llvm_translation.h>

// In the order of their kinds.
extern const mlirc_op_def mc_llvm_intrinsic_ops[];

#endif
