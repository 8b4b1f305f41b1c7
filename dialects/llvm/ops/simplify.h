// The folds and patterns of the ops that compute values, for their descriptors to list.
#ifndef MLIRC_LLVM_OPS_SIMPLIFY_H
#define MLIRC_LLVM_OPS_SIMPLIFY_H

#include <mlirc/canonicalize.h>

extern const struct algebra mc_llvm_algebra;
extern const mlirc_canonical_methods mc_llvm_canonical;

bool mc_llvm_fold_value(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results);

#endif
