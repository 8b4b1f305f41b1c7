// What the dialect's own files need to read its ops, beyond the public readers.
#ifndef MLIRC_LLVM_OPS_ACCESS_H
#define MLIRC_LLVM_OPS_ACCESS_H

#include <mlirc/llvm_translation.h>

// The positions of the properties that the readers go to. Each descriptor places its property with
// one of these as the designator, so the two can't disagree.
enum { SYMBOL_TYPE = 1, SYMBOL_LINKAGE }; // after the name
enum { CALL_CALLEE, CALL_VARIADIC_TYPE };
enum { ACCESS_ALIGNMENT, ACCESS_ORDERING, ACCESS_VOLATILE };
enum { ELEMENT_TYPE, GEP_INDICES };
enum { CONSTANT_VALUE };
enum { COMPARISON_PREDICATE };
enum { MEMBER_POSITION };
enum { SWITCH_CASES };

// The kind of the op that gives a value: foreign for a block's argument.
static inline mlirc_llvm_kind llvm_value_kind(const mlirc_value *value) {
  return mlirc_llvm_op_kind(mlirc_value_op(value));
}

// The block's first op that isn't constant-like, which is where a pad stands. NULL if it has none.
static inline mlirc_op *llvm_first_instruction(const mlirc_block *block) {
  mlirc_op *op = mlirc_block_first_op(block);
  while (op && mlirc_op_has_trait(op, MLIRC_CONSTANT_LIKE))
    op = mlirc_op_next(op);
  return op;
}

#endif
