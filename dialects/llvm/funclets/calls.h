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

// The name of the function or intrinsic that an op calls directly, or an empty string.
mlirc_string mc_called_name(const mlirc_op *op);

#endif
