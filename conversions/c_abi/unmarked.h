// Refuses the calls that stay as they are, but may reach what the lowering changes.
//
// All of this assumes a protected call.
#ifndef MLIRC_C_ABI_UNMARKED_H
#define MLIRC_C_ABI_UNMARKED_H

#include "va_arg.h"

// What an unmarked call may reach. A zeroed one, given its context, is empty.
typedef struct reachable {
  mlirc_context *ctx;
  const pointer_map *signatures; // of the marked functions
  pointer_map functions;         // from a function type to a marked function whose address is taken
  pointer_map va_args;  // from a type that C passes otherwise than LLVM to a va_arg that reads it
  pointer_map searched; // constants
} reachable;

// Notes the marked functions whose addresses an op gives away.
void mc_note_addresses(reachable *reachable, mlirc_op *op);
void mc_note_va_arg(reachable *reachable, mlirc_op *op, const c_va_arg *plan);

// `callee` is the function that it plainly calls, or NULL.
bool mc_check_unmarked_call(const reachable *reachable, mlirc_op *call, mlirc_op *callee);

void mc_reachable_free(reachable *reachable);

#endif
