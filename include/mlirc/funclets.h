// Checking, completing and drawing the exception handling of LLVM dialect functions.
// docs/exceptions.md explains funclets and lists the rules.
//
// Each function here takes a verified `llvm.func`, or a verified op that holds some.
#ifndef MLIRC_FUNCLETS_H
#define MLIRC_FUNCLETS_H

#include <mlirc/pass.h>

MLIRC_BEGIN_DECLS

// A fault is invalid if LLVM refuses it, and unsafe if LLVM accepts it and then miscompiles it or
// crashes. Export is strict unless it is asked not to be.
typedef enum mlirc_llvm_eh_policy {
  MLIRC_LLVM_EH_STRICT,       // both are errors
  MLIRC_LLVM_EH_ALLOW_UNSAFE, // what is unsafe is a warning: for IR that won't be run
  MLIRC_LLVM_EH_WARN,         // both are warnings, and only in funclets: for unfinished IR
} mlirc_llvm_eh_policy;

// Reports the faults in exception handling, and fails if any was an error. The export check
// includes this one.
MLIRC_API bool mlirc_llvm_check_funclets(mlirc_op *root, mlirc_llvm_eh_policy policy);

// "llvm-add-funclet-bundles": gives each call the "funclet" bundle of the funclet that it runs in,
// and takes away any other. A block that several funclets share is first cloned for each.
MLIRC_API extern const mlirc_pass_def mlirc_llvm_add_funclet_bundles_pass;

// Writes a Graphviz graph of each function's blocks, with funclets as nested clusters and unwind
// edges dashed. Faulty funclets are drawn too. Fails, with no diagnostic, if `write` does.
MLIRC_API bool mlirc_llvm_write_dot(mlirc_op *root, mlirc_write_fn write, void *user);

MLIRC_END_DECLS

#endif
