// What the descriptors of the `index` dialect take from fold.c.
#ifndef MLIRC_DIALECTS_INDEX_FOLD_H
#define MLIRC_DIALECTS_INDEX_FOLD_H

#include "algebra.h"

extern const algebra mc_index_algebra;
extern const mlirc_canonical_methods mc_index_canonical;

bool mc_index_fold(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results);
bool mc_index_fold_sizeof(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results);

#endif
