// Computing with constants, be they scalars, splats or dense elements.
#ifndef MLIRC_ALGEBRA_CONSTANTS_H
#define MLIRC_ALGEBRA_CONSTANTS_H

#include "algebra.h"

// An index whose width isn't stated has one of these.
enum { NARROW_INDEX = 32, WIDE_INDEX = 64 };

// The element of a vector or tensor, and any other type itself.
mlirc_type *mc_lane_type(mlirc_type *type);

// The number that a constant is, or that it has in every lane. Otherwise NULL.
mlirc_attr *mc_uniform_number(mlirc_attr *constant);

// The constant of `type` with `number` in every lane. NULL if the type's shape is dynamic.
mlirc_attr *mc_fill(mlirc_type *type, mlirc_attr *number);

// As mc_map_lanes. Takes from `flags` each overflow flag that the operands break.
mlirc_attr *mc_evaluate(const mlirc_op *op, operation what, mlirc_attr *const *operands,
                        size_t count, mlirc_type *type, unsigned *flags);

#endif
