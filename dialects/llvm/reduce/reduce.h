// What the parts of the pass "llvm-reduce-to-mlir-22" share. All run in a protected call.
#ifndef MLIRC_LLVM_REDUCE_REDUCE_H
#define MLIRC_LLVM_REDUCE_REDUCE_H

#include "map.h"

#include <mlirc/llvm.h>

typedef struct reducer {
  mlirc_context *ctx;
  mlirc_op *module;
  pointer_map reported;  // the things that have had their warning or error, by their words
  pointer_map readable;  // the attributes that MLIR 22 is known to parse
  pointer_map searched;  // the lists of constants that have been looked into
  bool keeps_attributes; // the option
  bool failed;
} reducer;

// Warns at `op` that the pass left out `what`, such as "the metadata !range", the first time.
void mc_reduce_leave_out(reducer *self, mlirc_op *op, const char *what);

// Fails the pass, since leaving out `what` would change the program.
void mc_reduce_refuse(reducer *self, mlirc_op *op, const char *what);

// Reduces an op's discardable attributes, and those of its arguments and result.
void mc_reduce_attributes(reducer *self, mlirc_op *op);

// Reduces all the debug info of the module. Call it ahead of the rest.
void mc_reduce_debug_info(reducer *owner);

#endif
