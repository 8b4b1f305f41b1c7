// What the parts of the funclet check share.
#ifndef MLIRC_LLVM_FUNCLETS_CHECK_H
#define MLIRC_LLVM_FUNCLETS_CHECK_H

#include "tree.h"

#include <mlirc/funclets.h>
#include <mlirc/target.h>

typedef struct eh_check {
  mlirc_llvm_eh_policy policy;
  bool failed;
  mlirc_op *function;
  funclet_tree tree;
  const char *triple;  // of the nearest module that has one, or ""
  mlirc_triple target; // the same, parsed
} eh_check;

typedef enum eh_fault {
  EH_INVALID, // LLVM's verifier refuses it
  EH_UNSAFE,  // LLVM accepts it, and then miscompiles it or crashes
} eh_fault;

// Reports `'op.name' message`, as severely as the policy says.
void mc_eh_report(eh_check *check, eh_fault fault, mlirc_op *op, const char *format, ...)
    MLIRC_PRINTF(4);

// Adds the note "`relation` this cleanuppad" at the pad, or the like at the function for the root.
void mc_eh_note(eh_check *check, const funclet *at, const char *relation);

// The rules for unwind edges, on a well-formed tree.
void mc_check_unwinding(eh_check *check);

// The rules of the back end that the function's personality chooses.
void mc_check_personality(eh_check *check);

// The rules for allocas and the stack pointer, under a Windows personality.
void mc_check_allocas(eh_check *check);

// Whether the function's personality is one that needs funclets.
bool mc_has_funclet_personality(const mlirc_op *function);

// Whether it allows cleanups within a cleanup and, with `has_catch`, catchswitches too.
bool mc_may_nest_in_cleanup(const mlirc_op *function, bool has_catch);

// Whether it also takes hardware faults, as SEH does.
bool mc_catches_faults(const mlirc_op *function);

// A funclet op's name without `llvm.`, for a message.
static inline const char *eh_mnemonic(const mlirc_op *op) {
  return mlirc_op_name(op) + strlen("llvm.");
}

// The op may be NULL.
static inline bool eh_is_integer_constant(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  return (kind == MLIRC_LLVM_CONSTANT || kind == MLIRC_LLVM_ZERO) &&
         mlirc_type_is_integer(mlirc_op_result_type(op, 0), 0);
}

static inline bool eh_has_fixed_size(const mlirc_op *alloca) {
  return eh_is_integer_constant(mlirc_value_op(mlirc_op_operand(alloca, 0)));
}

// Whether an alloca has a fixed place in the frame.
static inline bool eh_is_static(const mlirc_op *alloca) {
  return mlirc_block_index(mlirc_op_block(alloca)) == 0 && eh_has_fixed_size(alloca);
}

#endif
