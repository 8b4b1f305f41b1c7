// Which calls must name the funclet that they run in.
#ifndef MLIRC_LLVM_FUNCLETS_CALLS_H
#define MLIRC_LLVM_FUNCLETS_CALLS_H

#include <mlirc/ir.h>

typedef enum bundle_need {
  BUNDLE_UNNEEDED, // no call, or a call of an intrinsic that never unwinds
  BUNDLE_NEEDED,   // LLVM miscompiles it without the right bundle
  BUNDLE_VERIFIED, // as above, and LLVM's verifier refuses it if it has none
} bundle_need;

bundle_need mc_bundle_need(const mlirc_op *op);

// Whether the bundle pass gives the op a bundle.
bool mc_wants_bundle(const mlirc_op *op);

// Replaces a call with one that has this "funclet" bundle, or none. Needs a protected call.
bool mc_set_funclet_bundle(mlirc_builder *builder, mlirc_op *op, mlirc_value *token);

// The name of the function or intrinsic that an op calls directly, or an empty string.
mlirc_string mc_called_name(const mlirc_op *op);

#endif
