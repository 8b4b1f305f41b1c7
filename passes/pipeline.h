// A pipeline: a tree whose leaves are passes, and whose other steps name the ops to run them on.
#ifndef MLIRC_PASSES_PIPELINE_H
#define MLIRC_PASSES_PIPELINE_H

#include <mlirc/dialect.h>
#include <mlirc/pass.h>

// The functions on pipelines recurse no deeper than this.
enum { MAX_PIPELINE_DEPTH = 64 };

typedef struct pipeline_step {
  const mlirc_pass_def *pass; // NULL for a step that holds others
  const char *anchor;         // NULL for `any`
  struct pipeline_step *inner;
  struct pipeline_step *next;
} pipeline_step;

// The outermost step of a textual pipeline, or NULL after an error. Assumes a protected call.
pipeline_step *mc_parse_pipeline(mlirc_context *ctx, const char *text,
                                 const mlirc_pass_def *const *passes);

#endif
