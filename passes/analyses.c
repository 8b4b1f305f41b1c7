// What a running pass asks for: its options, and analyses. A cache holds a handful, so it is a
// list.
#include "analyses.h"

uint64_t mlirc_pass_number(const mlirc_pass_run *run, size_t position) {
  return run ? run->step->options[position].number : 0;
}

const char *mlirc_pass_text(const mlirc_pass_run *run, size_t position) {
  return run ? run->step->options[position].text : NULL;
}

static cached_analysis *find(const mlirc_pass_run *run, const mlirc_analysis_def *def) {
  VEC_EACH(cached_analysis, entry, &run->cache)
    if (entry->def == def)
      return entry;
  return NULL;
}

// --- Computing ---

static bool compute(mlirc_pass_run *run, const mlirc_analysis_def *def) {
  mlirc_context *ctx = mlirc_op_context(run->op);
  for (const computation *outer = run->computing; outer; outer = outer->outer)
    if (outer->entry.def == def)
      return mlirc_op_error(run->op, "is given to an analysis that asks for itself");
  computation self = {{def}, run->computing};
  run->computing = &self;
  mlirc_hook_frame frame = mlirc_enter_hook(ctx, def->data, def->may_be_abandoned);
  self.entry.result = def->compute(run, run->op);
  run->computing = self.outer;
  mlirc_leave_hook(ctx, frame);
  if (self.entry.result)
    vec_push(ctx, &run->cache, self.entry);
  else
    vec_free(ctx, &self.entry.sources);
  return self.entry.result;
}

typedef struct analysis_call {
  mlirc_pass_run *run;
  const mlirc_analysis_def *def;
} analysis_call;

static bool provide(void *user) {
  const analysis_call *call = user;
  mlirc_pass_run *run = call->run;
  if (!find(run, call->def) && !compute(run, call->def))
    return false;
  if (run->computing)
    vec_push(mlirc_op_context(run->op), &run->computing->entry.sources, call->def);
  return true;
}

void *mlirc_pass_analysis(mlirc_pass_run *run, const mlirc_analysis_def *analysis) {
  bool is_cached =
      run && analysis &&
      mlirc_protect(mlirc_op_context(run->op), provide, &(analysis_call){run, analysis});
  return is_cached ? find(run, analysis)->result : NULL;
}

// --- Invalidating ---

// Marks an entry, and those that were computed from it.
static void mark_stale(const mlirc_pass_run *run, cached_analysis *stale) {
  stale->is_stale = true;
  VEC_EACH(cached_analysis, entry, &run->cache)
    VEC_EACH(const mlirc_analysis_def *, source, &entry->sources)
      entry->is_stale |= !find(run, *source) || find(run, *source)->is_stale;
}

// The last goes first, since it may refer to those that it was computed from.
static void destroy_stale(mlirc_pass_run *run) {
  mlirc_context *ctx = mlirc_op_context(run->op);
  for (size_t i = run->cache.count; i-- > 0;) {
    cached_analysis entry = run->cache.items[i];
    if (!entry.is_stale)
      continue;
    run->cache.count--;
    memmove(&run->cache.items[i], &run->cache.items[i + 1], (run->cache.count - i) * sizeof entry);
    vec_free(ctx, &entry.sources);
    mlirc_hook_frame frame = mlirc_enter_hook(ctx, entry.def->data, entry.def->may_be_abandoned);
    if (entry.def->destroy)
      entry.def->destroy(ctx, entry.result);
    mlirc_leave_hook(ctx, frame);
  }
}

void mlirc_pass_invalidate(mlirc_pass_run *run, const mlirc_analysis_def *analysis) {
  if (!run)
    return;
  VEC_EACH(cached_analysis, entry, &run->cache)
    if (!analysis || entry->def == analysis)
      mark_stale(run, entry);
  destroy_stale(run);
}

void mlirc_pass_preserve(mlirc_pass_run *run, const mlirc_analysis_def *analysis) {
  if (run && analysis)
    (void)vec_try_push(mlirc_op_context(run->op), &run->preserved, analysis);
  else if (run)
    run->preserves_all = true;
}

void mc_drop_stale_analyses(mlirc_pass_run *run) {
  VEC_EACH(cached_analysis, entry, &run->cache) {
    bool is_preserved = run->preserves_all;
    VEC_EACH(const mlirc_analysis_def *, preserved, &run->preserved)
      is_preserved |= *preserved == entry->def;
    if (!is_preserved)
      mark_stale(run, entry);
  }
  destroy_stale(run);
  run->preserved.count = 0;
  run->preserves_all = false;
}

void mc_end_pass_run(mlirc_pass_run *run) {
  mlirc_pass_invalidate(run, NULL);
  vec_free(mlirc_op_context(run->op), &run->cache);
  vec_free(mlirc_op_context(run->op), &run->preserved);
}
