// The work of "symbol-dce", for passes that leave symbols unused.
#ifndef MLIRC_PASSES_SYMBOL_DCE_H
#define MLIRC_PASSES_SYMBOL_DCE_H

#include "map.h"

// Removes only ops that are in the set `candidates`, unless that is NULL. Assumes a protected call.
void mc_remove_unused_symbols(mlirc_op *root, const pointer_map *candidates);

#endif
