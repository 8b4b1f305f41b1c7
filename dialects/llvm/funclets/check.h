// What the parts of the funclet check share.
#ifndef MLIRC_LLVM_FUNCLETS_CHECK_H
#define MLIRC_LLVM_FUNCLETS_CHECK_H

#include "tree.h"

#include <mlirc/funclets.h>

typedef struct eh_check {
  mlirc_llvm_eh_policy policy;
  bool failed;
  mlirc_op *function;
  funclet_tree tree;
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

// Whether the function's personality is one that needs funclets.
bool mc_has_funclet_personality(const mlirc_op *function);

// A funclet op's name without `llvm.`, for a message.
static inline const char *eh_mnemonic(const mlirc_op *op) {
  return mlirc_op_name(op) + strlen("llvm.");
}

#endif
