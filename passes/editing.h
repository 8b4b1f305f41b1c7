// Steps that several passes take as they build ops.
#ifndef MLIRC_PASSES_EDITING_H
#define MLIRC_PASSES_EDITING_H

#include "vec.h"

#include <mlirc/builder.h>

// Has new ops go ahead of `op`, with its location.
static inline mlirc_builder *mc_builder_in_place_of(mlirc_builder *builder, mlirc_op *op) {
  mlirc_builder_before(builder, op);
  mlirc_builder_locate_at(builder, op);
  return builder;
}

// Sets `values` to a run of the op's operands. In a protected call.
static inline void mc_list_operands(value_vec *values, const mlirc_op *op, mlirc_range range) {
  values->count = 0;
  for (size_t i = 0; i < range.count; i++)
    vec_push(mlirc_op_context(op), values, mlirc_op_operand(op, range.first + i));
}

#endif
