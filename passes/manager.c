// The pass manager: runs a pipeline, and verifies after each pass.
//
// Whether a step is split into tasks never depends on the number of threads, so neither does what
// it reports.
#include "analyses.h"
#include "removable.h"

#include <mlirc/bytecode.h>

struct mlirc_pass_manager {
  mlirc_context *ctx;
  pipeline_step *first; // each outermost step runs on the op that the manager is given
  pipeline_step **end;
  bool verifies_each;
  mlirc_pass_observer_fn observer;
  void *user;
};

mlirc_pass_manager *mlirc_pass_manager_create(mlirc_context *ctx) {
  mlirc_pass_manager *manager = ctx ? mlirc_alloc(ctx, sizeof *manager) : NULL;
  if (manager)
    *manager = (mlirc_pass_manager){.ctx = ctx, .end = &manager->first, .verifies_each = true};
  return manager;
}

void mlirc_pass_manager_verify_each(mlirc_pass_manager *manager, bool verify) {
  if (manager)
    manager->verifies_each = verify;
}

void mlirc_pass_manager_observe(mlirc_pass_manager *manager, mlirc_pass_observer_fn observer,
                                void *user) {
  if (!manager)
    return;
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

typedef struct pass_call {
  mlirc_pass_manager *manager;
  const mlirc_pass_def *pass;
  const char *options;
  void *data;
} pass_call;

static bool add_pass(void *user) {
  const pass_call *call = user;
  option_reader reader = {call->manager->ctx, call->options ? call->options : ""};
  if (!mc_is_whole_pass(call->pass))
    reader.fault = "a pass needs a name and a function to run";
  pipeline_step *step = reader.fault ? NULL : mc_read_pass_step(&reader, call->pass);
  if (!step)
    mlirc_report_text(reader.ctx, MLIRC_ERROR, NULL, reader.fault);
  else if (call->data)
    step->data = call->data;
  return append(call->manager, step);
}

bool mlirc_pass_manager_add_with(mlirc_pass_manager *manager, const mlirc_pass_def *pass,
                                 const char *options, void *data) {
  return manager &&
         mlirc_protect(manager->ctx, add_pass, &(pass_call){manager, pass, options, data});
}

bool mlirc_pass_manager_add(mlirc_pass_manager *manager, const mlirc_pass_def *pass) {
  return mlirc_pass_manager_add_with(manager, pass, NULL, NULL);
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
  return manager &&
         mlirc_protect(manager->ctx, add_pipeline, &(pipeline_call){manager, text, passes});
}

// --- Running one pass ---

// A step, as it runs on each of some ops.
typedef struct step_call {
  const mlirc_pass_manager *manager;
  const pipeline_step *step;
  bool is_task; // other threads may be changing the ops beside this one
  mlirc_op *op;
} step_call;

static void notify(const mlirc_pass_manager *manager, mlirc_pass_event event,
                   const mlirc_pass_run *run) {
  if (!manager->observer)
    return;
  mlirc_hook_frame frame = mlirc_enter_hook(manager->ctx, manager->user, false);
  manager->observer(event, run->step->pass, run->op, manager->user);
  mlirc_leave_hook(manager->ctx, frame);
}

static bool is_isolated(const mlirc_op *op) {
  return mlirc_op_has_trait(op, MLIRC_ISOLATED_FROM_ABOVE);
}

static bool call_pass(mlirc_pass_run *run) {
  mlirc_context *ctx = mlirc_op_context(run->op);
  const mlirc_pass_def *pass = run->step->pass;
  mlirc_hook_frame frame = mlirc_enter_hook(ctx, run->step->data, pass->may_be_abandoned);
  bool succeeded = pass->run_with ? pass->run_with(run, run->op) : pass->run(run->op);
  mlirc_leave_hook(ctx, frame);
  return succeeded;
}

static bool call_pass_once(void *user) {
  bool succeeded = call_pass(user);
  mc_end_pass_run(user);
  return succeeded;
}

static bool call_pass_on_function(mlirc_op *op, size_t index, void *step) {
  (void)index;
  return mlirc_protect(mlirc_op_context(op), call_pass_once, &(mlirc_pass_run){op, step});
}

// Whether it is a module whose ops have nothing to do with each other, except through symbols.
static bool holds_only_definitions(mlirc_op *module) {
  if (!mlirc_op_has_trait(module, MLIRC_SYMBOL_TABLE))
    return false;
  for (mlirc_op *op = mlirc_walk_next(module, module); op; op = mlirc_walk_skip(module, op))
    if (mlirc_op_operand_count(op) || mlirc_op_result_count(op) || mc_is_removable(op))
      return false;
  return true;
}

static bool call_pass_by_function(const mlirc_pass_run *run) {
  mlirc_context *ctx = mlirc_op_context(run->op);
  void *step = (void *)run->step;
  op_vec tasks = {0};
  bool succeeded = true;
  for (mlirc_op *op = mlirc_walk_next(run->op, run->op); op; op = mlirc_walk_skip(run->op, op)) {
    if (!mlirc_walk_next(op, op))
      continue;
    if (run->step->pass->is_thread_safe && is_isolated(op))
      vec_push(ctx, &tasks, op);
    else
      succeeded &= call_pass_on_function(op, 0, step);
  }
  succeeded &= mlirc_run_tasks(tasks.items, tasks.count, call_pass_on_function, step);
  vec_free(ctx, &tasks);
  return succeeded;
}

static bool run_pass(const step_call *call, mlirc_pass_run *run) {
  const mlirc_pass_manager *manager = call->manager;
  const mlirc_pass_def *pass = call->step->pass;
  run->step = call->step;
  notify(manager, MLIRC_PASS_STARTING, run);
  bool succeeded = pass->works_by_function && holds_only_definitions(run->op)
                       ? call_pass_by_function(run)
                       : call_pass(run);
  mc_drop_stale_analyses(run);
  if (succeeded)
    notify(manager, MLIRC_PASS_RETURNED, run);
  if (succeeded && manager->verifies_each &&
      !(call->is_task ? mlirc_verify_alone(run->op) : mlirc_verify(run->op))) {
    mlirc_op_report(run->op, MLIRC_NOTE, "the pass '%s' left this op invalid", pass->name);
    succeeded = false;
  }
  notify(manager, succeeded ? MLIRC_PASS_SUCCEEDED : MLIRC_PASS_FAILED, run);
  return succeeded;
}

// --- Running a step ---

static bool is_named(const mlirc_op *op, const char *name) {
  return strcmp(mlirc_op_name(op), name) == 0;
}

static bool is_thread_safe(const pipeline_step *step) {
  for (const pipeline_step *inner = step->inner; inner; inner = inner->next)
    if (!is_thread_safe(inner))
      return false;
  return !step->pass || step->pass->is_thread_safe;
}

bool mc_is_thread_safe_pipeline(const mlirc_pass_manager *manager) {
  return is_thread_safe(&(pipeline_step){.inner = manager->first});
}

static bool run_step(step_call call, mlirc_pass_run *run);

static bool run_step_once(void *user) {
  const step_call *call = user;
  mlirc_pass_run run = {call->op};
  bool succeeded = run_step(*call, &run);
  mc_end_pass_run(&run);
  return succeeded;
}

static bool run_step_on(mlirc_op *op, size_t index, void *user) {
  (void)index;
  step_call call = *(const step_call *)user;
  call.op = op;
  return mlirc_protect(call.manager->ctx, run_step_once, &call);
}

static bool verify_symbol_uses(mlirc_op *op, size_t index, void *user) {
  (void)index, (void)user;
  if (mlirc_verify_symbol_uses(op))
    return true;
  mlirc_op_report(op, MLIRC_NOTE, "a pass left this op invalid");
  return false;
}

static bool run_as_tasks(step_call call, const op_vec *ops) {
  bool verifies_symbols = call.manager->verifies_each && !call.is_task;
  call.is_task = true;
  return mlirc_run_tasks(ops->items, ops->count, run_step_on, &call) &&
         (!verifies_symbols || mlirc_run_tasks(ops->items, ops->count, verify_symbol_uses, NULL));
}

static bool fits(const mlirc_op *op, const char *anchor) {
  return anchor ? is_named(op, anchor) : is_isolated(op);
}

// Runs a step on the ops directly inside that of `run` that are called `anchor` or, for `any`, that
// are isolated from above.
static bool run_inside(step_call call, const char *anchor, mlirc_pass_run *run) {
  mlirc_context *ctx = call.manager->ctx;
  mlirc_pass_invalidate(run, NULL);
  bool makes_tasks = !call.manager->observer && is_thread_safe(call.step);
  op_vec tasks = {0};
  bool succeeded = true;
  for (mlirc_op *op = mlirc_walk_next(run->op, run->op); op; op = mlirc_walk_skip(run->op, op)) {
    if (!fits(op, anchor))
      continue;
    if (makes_tasks && is_isolated(op))
      vec_push(ctx, &tasks, op);
    else
      succeeded &= run_step_on(op, 0, &call);
  }
  succeeded &= run_as_tasks(call, &tasks);
  vec_free(ctx, &tasks);
  return succeeded;
}

static bool run_step(step_call call, mlirc_pass_run *run) {
  const pipeline_step *step = call.step;
  if (step->pass) {
    const char *anchor = step->pass->anchor;
    return !anchor || is_named(run->op, anchor) ? run_pass(&call, run)
                                                : run_inside(call, anchor, run);
  }
  for (call.step = step->inner; call.step; call.step = call.step->next)
    if (!(call.step->pass ? run_step(call, run) : run_inside(call, call.step->anchor, run)))
      return false;
  return true;
}

static bool run_pipeline(void *user) {
  step_call *call = user;
  mlirc_pass_run run = {call->op};
  bool succeeded = true;
  for (call->step = call->manager->first; succeeded && call->step; call->step = call->step->next) {
    const char *anchor = call->step->anchor;
    succeeded = !anchor || is_named(run.op, anchor)
                    ? run_step(*call, &run)
                    : mlirc_op_error(run.op, "cannot run a pipeline for '%s'; write %s(%s(...))",
                                     anchor, mlirc_op_name(run.op), anchor);
  }
  mc_end_pass_run(&run);
  return succeeded;
}

bool mlirc_pass_manager_run(mlirc_pass_manager *manager, mlirc_op *op) {
  return manager && mlirc_require_bodies(op) &&
         mlirc_protect(manager->ctx, run_pipeline, &(step_call){manager, .op = op});
}
