// The attributes of a lowered function or call, and those of its arguments and its result.
//
// All of this assumes a protected call.
#ifndef MLIRC_C_ABI_ATTRIBUTES_H
#define MLIRC_C_ABI_ATTRIBUTES_H

#include "coerce.h"

// How many arguments in LLVM a value becomes, apart from any padding.
static inline size_t lowered_count(const c_value *value) {
  return value->passing->mode == MLIRC_ABI_INDIRECT ? 1 : value->passing->piece_count;
}

// The new `arg_attrs` and `res_attrs` for an op that is not yet lowered. Each may be NULL.
mlirc_attr *mc_argument_attributes(coercer *coercer, const c_signature *signature, mlirc_op *op);
mlirc_attr *mc_result_attributes(coercer *coercer, const c_signature *signature, mlirc_op *op);

// Removes the marks of a lowered op, and the promises that lowering has made untrue.
void mc_update_attributes(coercer *coercer, mlirc_op *op, const c_signature *signature);

#endif
