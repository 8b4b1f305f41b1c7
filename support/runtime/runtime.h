// The part of a context that knows nothing of IR: its memory, its locks, and what happens when
// memory runs out. A context begins with this.
//
// A `worker` is what one thread changes without a lock. The main worker serves whichever thread
// calls the library. While tasks run on several threads, each has a worker of its own.
#ifndef MLIRC_SUPPORT_RUNTIME_H
#define MLIRC_SUPPORT_RUNTIME_H

#include "runtime/heap.h"
#include "runtime/threads.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdatomic.h>

typedef struct worker {
  heap memory;
  jmp_buf *recovery; // where running out of memory jumps to; NULL if it must not jump
  void *hook_data;
  unsigned lock_depth;
} worker;

typedef struct runtime {
  worker *sole_worker; // the main one, or NULL while several threads run
  worker *main_worker;
  atomic_bool has_failed;
  mlirc_diagnostic_fn handler;
  void *handler_user;
  mlirc_allocator host;
  struct host_block *blocks;
  system_mutex heap_lock;
  system_mutex table_lock;
} runtime;

// The worker of a thread that runs tasks. It means nothing at any other time.
extern _Thread_local worker *mc_task_worker;

extern const mlirc_allocator mc_default_allocator;

void mc_runtime_init(runtime *shared, worker *main_worker, const mlirc_allocator *host);
void mc_runtime_destroy(runtime *shared);
void mc_release_all_blocks(runtime *shared);

static inline runtime *runtime_of(const mlirc_context *ctx) { return (runtime *)ctx; }

static inline bool is_threaded(const mlirc_context *ctx) { return !runtime_of(ctx)->sole_worker; }

static inline worker *current_worker(const mlirc_context *ctx) {
  worker *sole = runtime_of(ctx)->sole_worker;
  return sole ? sole : mc_task_worker;
}

// As mlirc_alloc_unzeroed.
MC_ALWAYS_INLINE void *mc_alloc_raw(mlirc_context *ctx, size_t size) {
  void *piece = is_small(size) ? take_small_piece(&current_worker(ctx)->memory, size) : NULL;
  return piece ? piece : mc_alloc_slowly(ctx, size);
}

static inline bool has_failed(const mlirc_context *ctx) {
  return atomic_load_explicit(&runtime_of(ctx)->has_failed, memory_order_relaxed);
}

MLIRC_NORETURN void mc_abandon_protected_call(mlirc_context *ctx);

// As mlirc_enter_hook and mlirc_leave_hook.
MC_ALWAYS_INLINE mlirc_hook_frame enter_hook(mlirc_context *ctx, const void *data,
                                             bool may_be_abandoned) {
  worker *self = current_worker(ctx);
  mlirc_hook_frame outer = {self->recovery, self->hook_data};
  self->hook_data = (void *)data;
  if (!may_be_abandoned)
    self->recovery = NULL;
  return outer;
}

MC_ALWAYS_INLINE void leave_hook(mlirc_context *ctx, mlirc_hook_frame outer) {
  worker *self = current_worker(ctx);
  self->recovery = outer.recovery;
  self->hook_data = outer.data;
  if (outer.recovery && has_failed(ctx))
    mc_abandon_protected_call(ctx);
}

// Makes the context fail, and abandons the protected call. Returns if there is none.
void mc_out_of_memory(mlirc_context *ctx);

// Tells the host of that. Where threads ran, their caller does so after them.
void mc_report_out_of_memory(mlirc_context *ctx);

// Bracket each change to a table that threads share. They nest, and cost nothing with one thread.
void mc_lock_tables(mlirc_context *ctx);
void mc_unlock_tables(mlirc_context *ctx);

const char *mc_vformat(mlirc_context *ctx, const char *format, va_list arguments);

// Gives back a result of mc_vformat or mlirc_format.
void mc_free_formatted(mlirc_context *ctx, const char *text);

#endif
