// The analyses that are cached for one op while a pipeline runs on it.
#ifndef MLIRC_PASSES_ANALYSES_H
#define MLIRC_PASSES_ANALYSES_H

#include "pipeline.h"
#include "vec.h"

typedef VEC(const mlirc_analysis_def *) analysis_keys;

typedef struct cached_analysis {
  const mlirc_analysis_def *def;
  void *result;
  analysis_keys sources; // those that it asked for, which are all earlier in the cache
  bool is_stale;
} cached_analysis;

// An analysis that is being computed.
typedef struct computation {
  cached_analysis entry;
  struct computation *outer;
} computation;

// One serves all the passes that run on an op. Start it with the op alone.
struct mlirc_pass_run {
  mlirc_op *op;
  const pipeline_step *step;
  VEC(cached_analysis) cache;
  analysis_keys preserved;
  bool preserves_all;
  computation *computing;
};

// Destroys the analyses that were not preserved since the last call.
void mc_drop_stale_analyses(mlirc_pass_run *run);

// Destroys the rest, and frees the cache.
void mc_end_pass_run(mlirc_pass_run *run);

#endif
