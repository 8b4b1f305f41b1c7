// Folding for the greedy driver, and the constants that it shares.
#ifndef MLIRC_PASSES_FOLDING_H
#define MLIRC_PASSES_FOLDING_H

#include "rewriter.h"

// A zeroed one is ready.
typedef struct folder {
  pointer_map shared; // the hash of a constant and its block -> its op
  pointer_map hashes; // the reverse
  attr_vec operands;
  VEC(mlirc_folded) results;
} folder;

// Replaces an op by what it folds to, or a constant by a shared one. In a protected call.
mlirc_rewrite_result mc_fold(folder *self, mlirc_rewriter *rewriter, mlirc_op *op);

// For an op that is about to be erased.
void mc_folder_forget(folder *self, const mlirc_op *op);
void mc_folder_free(folder *self, mlirc_context *ctx);

#endif
