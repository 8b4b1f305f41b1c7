// The pass manager: runs a pipeline, and verifies after each pass.
#include "pipeline.h"

struct mlirc_pass_manager {
  mlirc_context *ctx;
  pipeline_step *first; // each outermost step runs on the op that the manager is given
  pipeline_step **end;
  bool verifies_each;
  mlirc_pass_observer_fn observer;
  void *user;
};

mlirc_pass_manager *mlirc_pass_manager_create(mlirc_context *ctx) {
  mlirc_pass_manager *manager = mlirc_alloc(ctx, sizeof *manager);
  if (manager)
    *manager = (mlirc_pass_manager){.ctx = ctx, .end = &manager->first, .verifies_each = true};
  return manager;
}

void mlirc_pass_manager_verify_each(mlirc_pass_manager *manager, bool verify) {
  manager->verifies_each = verify;
}

void mlirc_pass_manager_observe(mlirc_pass_manager *manager, mlirc_pass_observer_fn observer,
                                void *user) {
  manager->observer = observer;
  manager->user = user;
}

// --- Building ---

static bool append(mlirc_pass_manager *manager, pipeline_step *step) {
  if (!step)
    return false;
  *manager->end = step;
  manager->end = &step->next;
  return true;
}

bool mlirc_pass_manager_add(mlirc_pass_manager *manager, const mlirc_pass_def *pass) {
  if (!pass || !pass->name || !pass->run) {
    mlirc_report(manager->ctx, MLIRC_ERROR, NULL, "a pass needs a name and a function to run");
    return false;
  }
  pipeline_step *step = mlirc_alloc(manager->ctx, sizeof *step);
  if (step)
    step->pass = pass;
  return append(manager, step);
}

typedef struct pipeline_call {
  mlirc_pass_manager *manager;
  const char *text;
  const mlirc_pass_def *const *passes;
} pipeline_call;

static bool add_pipeline(void *user) {
  const pipeline_call *call = user;
  return append(call->manager, mc_parse_pipeline(call->manager->ctx, call->text, call->passes));
}

bool mlirc_pass_manager_add_pipeline(mlirc_pass_manager *manager, const char *text,
                                     const mlirc_pass_def *const *passes) {
  return mlirc_protect(manager->ctx, add_pipeline, &(pipeline_call){manager, text, passes});
}

// --- Running ---

static void notify(const mlirc_pass_manager *manager, mlirc_pass_event event,
                   const mlirc_pass_def *pass, mlirc_op *op) {
  if (manager->observer)
    manager->observer(event, pass, op, manager->user);
}

static bool run_pass(const mlirc_pass_manager *manager, const mlirc_pass_def *pass, mlirc_op *op) {
  notify(manager, MLIRC_PASS_STARTING, pass, op);
  bool succeeded = pass->run(op);
  if (succeeded)
    notify(manager, MLIRC_PASS_RETURNED, pass, op);
  if (succeeded && manager->verifies_each && !mlirc_verify(op)) {
    mlirc_op_report(op, MLIRC_NOTE, "the pass '%s' left this op invalid", pass->name);
    succeeded = false;
  }
  notify(manager, succeeded ? MLIRC_PASS_SUCCEEDED : MLIRC_PASS_FAILED, pass, op);
  return succeeded;
}

static bool is_named(const mlirc_op *op, const char *name) {
  return strcmp(mlirc_op_name(op), name) == 0;
}

static bool run_step(const mlirc_pass_manager *manager, const pipeline_step *step, mlirc_op *op);

// Runs a step on the ops directly inside `parent` that are called `anchor` or, for `any`, that are
// isolated from above.
static bool run_inside(const mlirc_pass_manager *manager, const pipeline_step *step,
                       const char *anchor, mlirc_op *parent) {
  for (mlirc_op *op = mlirc_walk_next(parent, parent); op; op = mlirc_walk_skip(parent, op)) {
    bool fits = anchor ? is_named(op, anchor) : mlirc_op_has_trait(op, MLIRC_ISOLATED_FROM_ABOVE);
    if (fits && !run_step(manager, step, op))
      return false;
  }
  return true;
}

static bool run_step(const mlirc_pass_manager *manager, const pipeline_step *step, mlirc_op *op) {
  if (step->pass) {
    const char *anchor = step->pass->anchor;
    return !anchor || is_named(op, anchor) ? run_pass(manager, step->pass, op)
                                           : run_inside(manager, step, anchor, op);
  }
  for (const pipeline_step *inner = step->inner; inner; inner = inner->next) {
    if (!(inner->pass ? run_step(manager, inner, op)
                      : run_inside(manager, inner, inner->anchor, op)))
      return false;
  }
  return true;
}

typedef struct run_call {
  const mlirc_pass_manager *manager;
  mlirc_op *op;
} run_call;

static bool run_pipeline(void *user) {
  const run_call *call = user;
  for (const pipeline_step *step = call->manager->first; step; step = step->next) {
    if (step->anchor && !is_named(call->op, step->anchor))
      return mlirc_op_error(call->op, "cannot run a pipeline for '%s'; write %s(%s(...))",
                            step->anchor, mlirc_op_name(call->op), step->anchor);
    if (!run_step(call->manager, step, call->op))
      return false;
  }
  return true;
}

bool mlirc_pass_manager_run(mlirc_pass_manager *manager, mlirc_op *op) {
  return op && mlirc_protect(manager->ctx, run_pipeline, &(run_call){manager, op});
}
