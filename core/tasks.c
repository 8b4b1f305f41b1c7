// Running tasks on several threads. Each thread takes the next task that no other has, and holds
// back its diagnostics, which the caller then reports in the order of the tasks.
#include "state.h"

enum {
  MOST_THREADS = 1024,
  OPS_WORTH_A_THREAD = 4096, // starting one takes about as long as verifying these
};

typedef struct task_list {
  mlirc_context *ctx;
  mlirc_op *const *ops;
  size_t count;
  mlirc_task_fn run;
  void *user;
  atomic_size_t next;
  atomic_bool has_failure;
  held_diagnostic **diagnostics; // for each task
} task_list;

typedef struct task_thread {
  thread system;
  task_list *tasks;
  core_worker *worker;
  bool has_started;
} task_thread;

void mlirc_context_set_threads(mlirc_context *ctx, unsigned count) {
  count = count ? count : mc_processor_count();
  if (ctx)
    ctx->thread_count = count < MOST_THREADS ? count : MOST_THREADS;
}

unsigned mlirc_context_threads(const mlirc_context *ctx) { return ctx ? ctx->thread_count : 0; }
unsigned mlirc_thread_index(const mlirc_context *ctx) { return ctx ? worker_of(ctx)->index : 0; }

static void run_task(task_list *tasks, size_t index) {
  bool succeeded = false;
  CALL_HOOK(tasks->ctx, tasks->user, succeeded = tasks->run(tasks->ops[index], index, tasks->user));
  if (!succeeded)
    tasks->has_failure = true;
}

static void work(void *user) {
  const task_thread *self = user;
  task_list *tasks = self->tasks;
  worker *outer = mc_task_worker; // a task may use a context of its own
  mc_task_worker = &self->worker->base;
  for (size_t index; !has_failed(tasks->ctx) && (index = tasks->next++) < tasks->count;) {
    self->worker->held_end = &tasks->diagnostics[index];
    run_task(tasks, index);
  }
  mc_task_worker = outer;
}

static void run_on_threads(task_list *tasks, task_thread *threads, size_t count) {
  mlirc_context *ctx = tasks->ctx;
  ctx->base.sole_worker = NULL;
  for (size_t i = 0; i < count; i++) {
    threads[i] = (task_thread){{work, &threads[i]}, tasks, ctx->task_workers.items[i]};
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
  for (size_t i = 0; i < tasks->count; i++)
    mc_release_diagnostics(ctx, tasks->diagnostics[i]);
}

// Counts no more ops than it takes to decide.
static size_t threads_worth_using(const task_list *tasks) {
  const mlirc_context *ctx = tasks->ctx;
  size_t most = ctx->thread_count < tasks->count ? ctx->thread_count : tasks->count;
  if (most == 1 || is_threaded(ctx) || ctx->shortcuts == MLIRC_SHORTCUTS_NEVER)
    return 1;
  size_t op_count = 0;
  for (size_t i = 0; i < tasks->count; i++)
    MLIRC_WALK(op, tasks->ops[i])
      if (takes_shortcut(ctx, ++op_count, most * OPS_WORTH_A_THREAD))
        return most;
  return op_count / OPS_WORTH_A_THREAD;
}

static bool run_tasks(void *user) {
  task_list *tasks = user;
  mlirc_context *ctx = tasks->ctx;
  size_t count = threads_worth_using(tasks);
  if (count <= 1) {
    for (size_t i = 0; i < tasks->count; i++)
      run_task(tasks, i);
    return !tasks->has_failure;
  }
  while (ctx->task_workers.count < count) {
    core_worker *added = mlirc_alloc(ctx, sizeof *added);
    added->index = (unsigned)ctx->task_workers.count;
    vec_push(ctx, &ctx->task_workers, added);
  }
  size_t diagnostics_size = tasks->count * sizeof(held_diagnostic *);
  tasks->diagnostics = (held_diagnostic **)mlirc_alloc(ctx, diagnostics_size);
  task_thread *threads = mlirc_alloc(ctx, count * sizeof *threads);
  run_on_threads(tasks, threads, count);
  mlirc_free(ctx, threads, count * sizeof *threads);
  mlirc_free(ctx, (void *)tasks->diagnostics, diagnostics_size);
  return !tasks->has_failure;
}

bool mlirc_run_tasks(mlirc_op *const *ops, size_t count, mlirc_task_fn task, void *user) {
  if (!count)
    return true;
  task_list tasks = {mlirc_op_context(ops[0]), ops, count, task, user};
  return mlirc_protect(tasks.ctx, run_tasks, &tasks);
}
