// Giving each funclet its own copy of the blocks that it shares.
#ifndef MLIRC_LLVM_FUNCLETS_UNSHARE_H
#define MLIRC_LLVM_FUNCLETS_UNSHARE_H

#include "tree.h"

// Clones the shared blocks of a well-formed tree, which is then stale. Reports and fails if a copy
// would not mean the same. Needs a protected call.
bool mc_unshare_blocks(const funclet_tree *tree);

#endif
