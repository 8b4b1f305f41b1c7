// A pipeline: a tree whose leaves are passes, and whose other steps name the ops to run them on.
#ifndef MLIRC_PASSES_PIPELINE_H
#define MLIRC_PASSES_PIPELINE_H

#include <mlirc/dialect.h>
#include <mlirc/pass.h>

#define SPACES " \t\r\n"

// The functions on pipelines recurse no deeper than this.
enum { MAX_PIPELINE_DEPTH = 64 };

typedef struct option_value {
  uint64_t number;
  const char *text;
} option_value;

typedef struct pipeline_step {
  const mlirc_pass_def *pass; // NULL for a step that holds others
  const option_value *options;
  const void *data;
  const char *anchor; // NULL for `any`
  struct pipeline_step *inner;
  struct pipeline_step *next;
} pipeline_step;

// Reads options from `next` up to the character `end`. After a fault, `next` is where it is.
typedef struct option_reader {
  mlirc_context *ctx;
  const char *next;
  char end;
  const char *fault;
} option_reader;

// A step that runs the pass with those options, or NULL. Assumes a protected call.
pipeline_step *mc_read_pass_step(option_reader *reader, const mlirc_pass_def *pass);

static inline bool mc_is_whole_pass(const mlirc_pass_def *pass) {
  return pass && pass->name && (pass->run || pass->run_with);
}

// Whether the manager may be run on several ops at once.
bool mc_is_thread_safe_pipeline(const mlirc_pass_manager *manager);

// The outermost step of a textual pipeline, or NULL after an error. Assumes a protected call.
pipeline_step *mc_parse_pipeline(mlirc_context *ctx, const char *text,
                                 const mlirc_pass_def *const *passes);

#endif
