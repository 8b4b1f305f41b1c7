// The context: all the state that there is. What threads share is either constant while they run,
// or added to under mc_lock_tables and published so that reading it needs no lock.
#ifndef MLIRC_CORE_STATE_H
#define MLIRC_CORE_STATE_H

#include "builtin/cache.h"
#include "ir/structure.h"
#include "registry/node_table.h"
#include "runtime/runtime.h"

// A diagnostic that waits for the tasks ahead of its own.
typedef struct held_diagnostic {
  mlirc_diagnostic diagnostic;
  struct held_diagnostic *next;
} held_diagnostic;

// What one thread changes without a lock.
typedef struct core_worker {
  worker base;
  unsigned index;
  builtin_state builtin;
  source_tally tally;
  mlirc_draft *spare_drafts;
  mlirc_listener *listener;
  pointer_map verifier_slots;
  size_t report_count;
  bool is_muted; // diagnostics are only counted, since the work will be done again if there is one
  node_ids ids;
  held_diagnostic **held_end; // of the running task's list; NULL to report at once
} core_worker;

struct mlirc_context {
  runtime base;
  core_worker main;
  node_table nodes;
  registry known;
  source_table sources;
  VEC(core_worker *) task_workers;
  unsigned thread_count;
  mlirc_shortcuts shortcuts;
  bool allows_unregistered;
  void *user;
  atomic_uint likeness_count;
  atomic_size_t distinct_count;
  mlirc_attr *empty_dictionary;
  mlirc_attr *sym_name;
  mlirc_value erased_value; // stands for any erased value. Its uses are on no list
  mlirc_block erased_block; // likewise
};

static inline core_worker *worker_of(const mlirc_context *ctx) {
  return (core_worker *)current_worker(ctx);
}

// Whether to take a shortcut that pays only from some size on.
static inline bool takes_shortcut(const mlirc_context *ctx, size_t size, size_t least_size) {
  return ctx->shortcuts ? ctx->shortcuts == MLIRC_SHORTCUTS_ALWAYS : size >= least_size;
}

// Counts one more or one fewer op or argument that has this position.
static inline void count_position(mlirc_context *ctx, source_position position, int change) {
  source_tally *tally = &worker_of(ctx)->tally;
  if (find_in_tally(ctx, tally, position))
    tally->holders += change;
}

// Runs `call`, a statement that calls a hook which must return in the ordinary way.
#define CALL_HOOK(ctx, data, call)                                                                 \
  do {                                                                                             \
    mlirc_hook_frame outer_frame = enter_hook(ctx, data, false);                                   \
    call;                                                                                          \
    leave_hook(ctx, outer_frame);                                                                  \
  } while (0)

// How many threads an amount of work is worth, which is 1 where threads run already.
size_t mc_threads_for(const mlirc_context *ctx, size_t work, size_t work_worth_a_thread);

// Runs each job as part of the protected call, and fails if any does. They start in order, and the
// calling thread does the first.
typedef bool (*job_fn)(size_t index, void *user);
bool mc_run_jobs(mlirc_context *ctx, size_t thread_count, size_t count, job_fn run, void *user);

// Reports at a location or, if that names no file, at a position. Either may be absent.
void mc_report(mlirc_context *ctx, mlirc_severity severity, mlirc_attr *location,
               source_position position, const char *format, ...) MLIRC_PRINTF(5);

// Hands each of a list to the handler, and frees it.
void mc_release_diagnostics(mlirc_context *ctx, held_diagnostic *first);

#endif
