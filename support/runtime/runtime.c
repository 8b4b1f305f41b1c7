#include "runtime/runtime.h"

#include <stdio.h>

_Thread_local worker *mc_task_worker;

void mc_runtime_init(runtime *shared, worker *main_worker, const mlirc_allocator *host) {
  shared->sole_worker = shared->main_worker = main_worker;
  shared->host = *host;
  mc_mutex_init(&shared->heap_lock);
  mc_mutex_init(&shared->table_lock);
}

void mc_runtime_destroy(runtime *shared) {
  mc_release_all_blocks(shared);
  mc_mutex_destroy(&shared->heap_lock);
  mc_mutex_destroy(&shared->table_lock);
}

// --- Shared tables ---

void mc_lock_tables(mlirc_context *ctx) {
  if (is_threaded(ctx) && !mc_task_worker->lock_depth++)
    mc_mutex_lock(&runtime_of(ctx)->table_lock);
}

void mc_unlock_tables(mlirc_context *ctx) {
  worker *self = current_worker(ctx);
  if (!self->lock_depth)
    return;
  if (!--self->lock_depth)
    mc_mutex_unlock(&runtime_of(ctx)->table_lock);
}

// --- Running out of memory ---

bool mlirc_context_has_failed(const mlirc_context *ctx) { return !ctx || has_failed(ctx); }

static bool run_outermost(worker *self, bool (*body)(void *user), void *user) {
  void *hook_data = self->hook_data;
  jmp_buf recovery;
  if (setjmp(recovery)) {
    self->recovery = NULL;
    self->hook_data = hook_data;
    return false;
  }
  self->recovery = &recovery;
  bool succeeded = body(user);
  self->recovery = NULL;
  return succeeded;
}

bool mlirc_protect(mlirc_context *ctx, bool (*body)(void *user), void *user) {
  if (!ctx)
    return false;
  worker *self = current_worker(ctx);
  if (self->recovery)
    return body(user);
  return !has_failed(ctx) && run_outermost(self, body, user);
}

void mc_abandon_protected_call(mlirc_context *ctx) {
  worker *self = current_worker(ctx);
  while (self->lock_depth)
    mc_unlock_tables(ctx);
  longjmp(*self->recovery, 1);
}

void mc_report_out_of_memory(mlirc_context *ctx) {
  const runtime *shared = runtime_of(ctx);
  mlirc_hook_frame frame = mlirc_enter_hook(ctx, NULL, false);
  if (shared->handler)
    shared->handler(&(mlirc_diagnostic){MLIRC_ERROR, "out of memory"}, shared->handler_user);
  mlirc_leave_hook(ctx, frame);
}

void mc_out_of_memory(mlirc_context *ctx) {
  worker *self = current_worker(ctx);
  if (!atomic_exchange(&runtime_of(ctx)->has_failed, true) && !is_threaded(ctx))
    mc_report_out_of_memory(ctx);
  if (self->recovery)
    mc_abandon_protected_call(ctx);
}

// --- Hooks ---

mlirc_hook_frame mlirc_enter_hook(mlirc_context *ctx, const void *data, bool may_be_abandoned) {
  return enter_hook(ctx, data, may_be_abandoned);
}

void mlirc_leave_hook(mlirc_context *ctx, mlirc_hook_frame outer) { leave_hook(ctx, outer); }

void *mlirc_hook_data(const mlirc_context *ctx) {
  return ctx ? current_worker(ctx)->hook_data : NULL;
}

// --- Text ---

const char *mc_vformat(mlirc_context *ctx, const char *format, va_list arguments) {
  va_list copy;
  va_copy(copy, arguments);
  int size = vsnprintf(NULL, 0, format, copy);
  va_end(copy);
  char *text = size <= 0 ? NULL : mlirc_alloc_unzeroed(ctx, (size_t)size + 1);
  return text && vsnprintf(text, (size_t)size + 1, format, arguments) == size ? text : "";
}

// A NUL in the text would understate its size, which is harmless only for a small piece.
void mc_free_formatted(mlirc_context *ctx, const char *text) {
  size_t size = strlen(text) + 1;
  if (*text && is_small(size))
    mlirc_free(ctx, (void *)text, size);
}

const char *mlirc_format(mlirc_context *ctx, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *text = mc_vformat(ctx, format, arguments);
  va_end(arguments);
  return text;
}
