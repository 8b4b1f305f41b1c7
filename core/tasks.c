// Running jobs on several threads. Each thread takes the next job that no other has, and holds back
// its diagnostics, which the caller then reports in the order of the jobs.
#include "state.h"

enum {
  MOST_THREADS = 1024,
  OPS_WORTH_A_THREAD = 4096, // starting one takes about as long as verifying these
};

typedef struct job_list {
  mlirc_context *ctx;
  size_t count;
  job_fn run;
  void *user;
  bool is_muted;
  atomic_size_t next;
  atomic_bool has_failure;
  held_diagnostic **diagnostics; // for each job
} job_list;

typedef struct job_thread {
  thread system;
  job_list *jobs;
  core_worker *worker;
  size_t job;
  bool has_started;
} job_thread;

void mlirc_context_set_threads(mlirc_context *ctx, unsigned count) {
  count = count ? count : mc_processor_count();
  if (ctx)
    ctx->thread_count = count < MOST_THREADS ? count : MOST_THREADS;
}

unsigned mlirc_context_threads(const mlirc_context *ctx) { return ctx ? ctx->thread_count : 0; }
unsigned mlirc_thread_index(const mlirc_context *ctx) { return ctx ? worker_of(ctx)->index : 0; }

// --- Jobs ---

static bool run_job(void *user) {
  const job_thread *self = user;
  return self->jobs->run(self->job, self->jobs->user);
}

static void work(void *user) {
  job_thread *self = user;
  job_list *jobs = self->jobs;
  worker *outer = mc_task_worker; // a task may use a context of its own
  mc_task_worker = &self->worker->base;
  self->worker->is_muted = jobs->is_muted;
  self->job = self->worker->index ? jobs->next++ : 0;
  for (; self->job < jobs->count && !has_failed(jobs->ctx); self->job = jobs->next++) {
    self->worker->held_end = &jobs->diagnostics[self->job];
    if (!mlirc_protect(jobs->ctx, run_job, self))
      jobs->has_failure = true;
  }
  mc_task_worker = outer;
}

static void run_on_threads(job_list *jobs, job_thread *threads, size_t count) {
  mlirc_context *ctx = jobs->ctx;
  ctx->base.sole_worker = NULL;
  for (size_t i = 0; i < count; i++) {
    threads[i] = (job_thread){{work, &threads[i]}, jobs, ctx->task_workers.items[i]};
    threads[i].has_started = i && mc_thread_start(&threads[i].system);
  }
  work(&threads[0]);
  for (size_t i = 1; i < count; i++)
    if (threads[i].has_started)
      mc_thread_join(&threads[i].system);
  ctx->base.sole_worker = &ctx->main.base;

  for (size_t i = 0; i < count; i++) {
    mc_heap_donate(&threads[i].worker->base.memory, &ctx->main.base.memory);
    mc_settle_tally(&threads[i].worker->tally);
  }
  mc_free_retired_node_indexes(ctx);
  if (has_failed(ctx)) {
    mc_report_out_of_memory(ctx);
    mc_out_of_memory(ctx);
  }
  for (size_t i = 0; i < jobs->count; i++)
    mc_release_diagnostics(ctx, jobs->diagnostics[i]);
}

size_t mc_threads_for(const mlirc_context *ctx, size_t work, size_t work_worth_a_thread) {
  if (is_threaded(ctx) || !takes_shortcut(ctx, work, 2 * work_worth_a_thread))
    return 1;
  size_t wanted = ctx->shortcuts ? SIZE_MAX : work / work_worth_a_thread;
  return wanted < ctx->thread_count ? wanted : ctx->thread_count;
}

bool mc_run_jobs(mlirc_context *ctx, size_t thread_count, size_t count, job_fn run, void *user) {
  thread_count = thread_count < count ? thread_count : count;
  if (thread_count <= 1) {
    bool succeeded = true;
    for (size_t i = 0; i < count; i++)
      succeeded &= run(i, user);
    return succeeded;
  }
  while (ctx->task_workers.count < thread_count) {
    core_worker *added = mlirc_alloc(ctx, sizeof *added);
    added->index = (unsigned)ctx->task_workers.count;
    vec_push(ctx, &ctx->task_workers, added);
  }
  job_list jobs = {ctx, count, run, user, ctx->main.is_muted, .next = 1};
  jobs.diagnostics = (held_diagnostic **)mlirc_alloc(ctx, count * sizeof(held_diagnostic *));
  job_thread *threads = mlirc_alloc(ctx, thread_count * sizeof *threads);
  run_on_threads(&jobs, threads, thread_count);
  mlirc_free(ctx, threads, thread_count * sizeof *threads);
  mlirc_free(ctx, (void *)jobs.diagnostics, count * sizeof(held_diagnostic *));
  return !jobs.has_failure;
}

// --- Tasks ---

typedef struct task_list {
  mlirc_context *ctx;
  mlirc_op *const *ops;
  size_t count;
  mlirc_task_fn run;
  void *user;
} task_list;

static bool run_task(size_t index, void *user) {
  const task_list *tasks = user;
  bool succeeded = false;
  CALL_HOOK(tasks->ctx, tasks->user, succeeded = tasks->run(tasks->ops[index], index, tasks->user));
  return succeeded;
}

// Counts no more ops than it takes to decide.
static size_t threads_worth_using(const task_list *tasks) {
  size_t most = tasks->count > 1 ? mc_threads_for(tasks->ctx, SIZE_MAX, OPS_WORTH_A_THREAD) : 1;
  size_t op_count = 0;
  for (size_t i = 0; most > 1 && i < tasks->count; i++)
    MLIRC_WALK(op, tasks->ops[i])
      if (++op_count == most * OPS_WORTH_A_THREAD)
        return most;
  return most > 1 ? mc_threads_for(tasks->ctx, op_count, OPS_WORTH_A_THREAD) : 1;
}

static bool run_tasks(void *user) {
  task_list *tasks = user;
  return mc_run_jobs(tasks->ctx, threads_worth_using(tasks), tasks->count, run_task, tasks);
}

bool mlirc_run_tasks(mlirc_op *const *ops, size_t count, mlirc_task_fn task, void *user) {
  if (!count)
    return true;
  task_list tasks = {mlirc_op_context(ops[0]), ops, count, task, user};
  return mlirc_protect(tasks.ctx, run_tasks, &tasks);
}
