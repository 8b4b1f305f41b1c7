// Large aggregates where values meet: in a select or a block argument, which LLVM would also move
// field by field.
//
// All of this assumes a protected call.
#ifndef MLIRC_C_ABI_MERGES_H
#define MLIRC_C_ABI_MERGES_H

#include "emit.h"

// The select's result or the block argument that a use flows into. Otherwise NULL.
mlirc_value *mc_merge_of(mlirc_use *use);

// If the value is one of those and is large, this chooses among addresses instead, and gives its
// uses a load. Tells whether that has left a select unused.
bool mc_merge_addresses(coercer *coercer, mlirc_value *value);

#endif
