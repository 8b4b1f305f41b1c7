// Telling listeners of edits. Each thread has its own, the innermost first.
#include "state.h"

void mlirc_add_listener(mlirc_context *ctx, mlirc_listener *listener) {
  if (!ctx)
    return;
  listener->outer = worker_of(ctx)->listener;
  worker_of(ctx)->listener = listener;
}

void mlirc_remove_listener(mlirc_context *ctx, mlirc_listener *listener) {
  if (ctx)
    worker_of(ctx)->listener = listener->outer;
}

// After a failure, a listener may have gone with the call that was abandoned.
#define TELL(ctx, hook, subject)                                                                   \
  for (const mlirc_listener *each = worker_of(ctx)->listener; each && !has_failed(ctx);            \
       each = each->outer)                                                                         \
    if (each->hook)                                                                                \
  CALL_HOOK(ctx, each->user, each->hook(subject, each->user))

void mc_tell_placed(mlirc_op *op) { TELL(op->class->ctx, placed, op); }
void mc_tell_changed(mlirc_op *op) { TELL(op->class->ctx, changed, op); }
void mc_tell_erasing(mlirc_op *op) { TELL(op->class->ctx, erasing, op); }

void mc_tell_lost_use(mlirc_context *ctx, mlirc_value *value) {
  if (value->kind < VALUE_PLACEHOLDER)
    TELL(ctx, lost_use, value);
}
