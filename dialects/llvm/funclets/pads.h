// The five funclet ops, and how to read them.
//
//   op            operands            successors
//   cleanuppad    `parent`, `args`
//   catchpad      `parent`, `args`
//   catchswitch   `parent`            the handlers, and one more if it has `has_unwind_dest`
//   catchret      `pad`               where execution goes on
//   cleanupret    `pad`               the unwind destination, or none for the caller
//
// So operand 0 is always a token. Every successor may carry operands.
#ifndef MLIRC_LLVM_FUNCLETS_PADS_H
#define MLIRC_LLVM_FUNCLETS_PADS_H

#include "../ops/access.h"

extern const mlirc_op_def mc_llvm_funclet_ops[];

// Whether the op, which may be NULL, opens a funclet.
static inline bool llvm_opens_funclet(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  return kind == MLIRC_LLVM_CLEANUPPAD || kind == MLIRC_LLVM_CATCHPAD;
}

// Whether the op, which may be NULL, is one that only an exception can reach.
static inline bool llvm_is_pad(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  return kind == MLIRC_LLVM_CLEANUPPAD || kind == MLIRC_LLVM_CATCHPAD ||
         kind == MLIRC_LLVM_CATCHSWITCH || kind == MLIRC_LLVM_LANDINGPAD;
}

// The pad that the block begins with, or NULL.
static inline mlirc_op *llvm_block_pad(const mlirc_block *block) {
  mlirc_op *first = llvm_first_instruction(block);
  return llvm_is_pad(first) ? first : NULL;
}

// The op that gives a funclet op its token, or NULL if that is an argument.
static inline mlirc_op *llvm_token_source(const mlirc_op *op) {
  return mlirc_value_op(mlirc_op_operand(op, 0));
}

#endif
