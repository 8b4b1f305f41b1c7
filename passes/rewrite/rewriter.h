// What the two drivers of patterns share: the greedy one, and dialect conversion.
#ifndef MLIRC_PASSES_REWRITER_H
#define MLIRC_PASSES_REWRITER_H

#include "map.h"
#include "worklist.h"

#include <mlirc/rewrite.h>

typedef VEC(mlirc_pattern) pattern_vec;

// The patterns to try on an op, in order.
const pattern_vec *mc_patterns_for(const mlirc_pattern_set *set, const mlirc_op *op);

// Adds one pattern, or reports that its op is unknown. In a protected call.
bool mc_add_pattern(mlirc_pattern_set *set, mlirc_pattern pattern);

// The note of a doomed op that needs no stand-in (see conversion.h).
#define NO_SLOT SIZE_MAX

struct mlirc_rewriter {
  mlirc_context *ctx;
  mlirc_op *root;
  void *user;
  mlirc_builder *builder;
  mlirc_op *current; // the op that patterns are tried on
  worklist pending;
  worklist postponed; // tried once nothing is pending
  worklist doomed;    // erased when the pattern returns
  value_vec results;
  value_vec operands;
  size_t rewrites_left;
  struct converter *converter; // NULL outside a conversion
};

// Whether the op is waiting to be tried or erased.
static inline bool mc_is_waiting(const mlirc_rewriter *rewriter, const mlirc_op *op) {
  return mc_work_find(&rewriter->pending, op) || mc_work_find(&rewriter->postponed, op) ||
         mc_work_find(&rewriter->doomed, op);
}

// Takes an op off every worklist.
void mc_forget_op(mlirc_rewriter *rewriter, const mlirc_op *op);

// The rest assume a protected call.

// Allows rewrites in proportion to the ops that are pending.
void mc_limit_rewrites(mlirc_rewriter *rewriter);

// Counts one rewrite of `op`. False, after an error, if there have been too many.
bool mc_count_rewrite(mlirc_rewriter *rewriter, mlirc_op *op);

// Tries one pattern, or each until one matches. It counts as a match if one has doomed an op.
mlirc_rewrite_result mc_try_pattern(mlirc_rewriter *rewriter, const mlirc_pattern *pattern,
                                    mlirc_op *op);
mlirc_rewrite_result mc_try_patterns(mlirc_rewriter *rewriter, const pattern_vec *patterns,
                                     mlirc_op *op);

void mc_erase_doomed(mlirc_rewriter *rewriter);
void mc_rewriter_free(mlirc_rewriter *rewriter);

#endif
