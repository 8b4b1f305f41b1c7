// Division that rounds up or down, in terms of one that rounds toward zero. `--arith-expand` builds
// it from `arith` ops, and the lowerings from LLVM's.
#ifndef MLIRC_CONVERSIONS_ARITH_TO_LLVM_DIVISION_H
#define MLIRC_CONVERSIONS_ARITH_TO_LLVM_DIVISION_H

#include "emitter.h"

typedef struct integer_ops {
  mlirc_value *(*constant)(const emitter *out, mlirc_type *type, int64_t number);
  mlirc_value *(*binary)(const emitter *out, mlirc_integer_binary_op operation, mlirc_value *lhs,
                         mlirc_value *rhs);
  mlirc_value *(*compare)(mlirc_builder *builder, mlirc_integer_predicate predicate,
                          mlirc_value *lhs, mlirc_value *rhs);
  mlirc_value *(*select)(mlirc_builder *builder, mlirc_value *condition, mlirc_value *if_true,
                         mlirc_value *if_false);
} integer_ops;

// `operation` is MLIRC_INT_UDIV_CEIL, MLIRC_INT_SDIV_CEIL or MLIRC_INT_SDIV_FLOOR.
mlirc_value *mc_emit_rounded_division(const emitter *out, const integer_ops *ops,
                                      mlirc_integer_binary_op operation, mlirc_value *lhs,
                                      mlirc_value *rhs);

// What an `arith` op of MLIRC_ARITH_INTEGER_OPS computes.
mlirc_integer_binary_op mc_integer_operation_of(const mlirc_op *op);

#endif
