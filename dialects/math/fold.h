// Folding the ops of the `math` dialect.
#ifndef MLIRC_DIALECTS_MATH_FOLD_H
#define MLIRC_DIALECTS_MATH_FOLD_H

#include <mlirc/math.h>

bool mc_math_fold(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results);

// The correctly rounded value of a function such as `sin`, or NULL if that isn't known for sure.
mlirc_attr *mc_math_elementary(mlirc_math_kind kind, mlirc_attr *const *operands);

#endif
