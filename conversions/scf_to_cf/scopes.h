// Frees, after each turn of an `scf.for`, the stack memory that the turn allocated.
#ifndef MLIRC_SCF_TO_CF_SCOPES_H
#define MLIRC_SCF_TO_CF_SCOPES_H

#include "vec.h"

#include <mlirc/builder.h>

// `allocations` are the ops for which mc_takes_stack holds. Needs a protected call.
bool mc_bound_stack_of_loops(mlirc_builder *builder, const op_vec *allocations);

// `alloca` is the descriptor of `memref.alloca`, or NULL.
bool mc_takes_stack(const mlirc_op *op, const mlirc_op_def *alloca);

#endif
