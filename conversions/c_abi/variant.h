// Which variant of its target's C ABI a module has, and seeing to it that LLVM compiles for that.
//
// All of this assumes a protected call.
#ifndef MLIRC_C_ABI_VARIANT_H
#define MLIRC_C_ABI_VARIANT_H

#include "c_types.h"

// Sets the variant of `types->abi`. Reports and fails if the triple, the flag `target-abi` and the
// functions' features contradict one another.
bool mc_choose_variant(c_types *types, mlirc_op *module);

// Writes the flag and the features that the variant needs, where the module leaves them out.
void mc_state_variant(c_types *types, mlirc_op *module);

// Does both for a module with no marked code, if its triple promises float registers.
bool mc_state_hard_float(mlirc_op *module);

#endif
