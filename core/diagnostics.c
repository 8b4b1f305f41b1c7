// Making diagnostics, and handing them to the host.
#include "state.h"

void mlirc_context_on_diagnostic(mlirc_context *ctx, mlirc_diagnostic_fn handler, void *user) {
  if (!ctx)
    return;
  ctx->base.handler = handler;
  ctx->base.handler_user = user;
}

static void hand_over(mlirc_context *ctx, const mlirc_diagnostic *diagnostic) {
  if (!has_failed(ctx))
    CALL_HOOK(ctx, ctx->base.handler_user, ctx->base.handler(diagnostic, ctx->base.handler_user));
  mc_free_formatted(ctx, diagnostic->message);
}

void mc_release_diagnostics(mlirc_context *ctx, held_diagnostic *first) {
  for (held_diagnostic *held = first, *next; held; held = next) {
    next = held->next;
    hand_over(ctx, &held->diagnostic);
    mlirc_free(ctx, held, sizeof *held);
  }
}

static void report(mlirc_context *ctx, mlirc_severity severity, mlirc_attr *location,
                   source_position position, const char *format, va_list arguments) {
  core_worker *self = worker_of(ctx);
  self->report_count++;
  if (!ctx->base.handler || self->is_muted)
    return;
  mlirc_diagnostic diagnostic = {severity, mc_vformat(ctx, format, arguments),
                                 mc_place_of_location(ctx, location)};
  mlirc_place written = mc_place_at(ctx, position);
  if (!diagnostic.place.file)
    diagnostic.place = written;
  else if (diagnostic.place.file != written.file || diagnostic.place.line != written.line)
    diagnostic.written = written;
  if (!self->held_end) {
    hand_over(ctx, &diagnostic);
    return;
  }
  held_diagnostic *held = *self->held_end = mlirc_alloc(ctx, sizeof *held);
  if (held) {
    held->diagnostic = diagnostic;
    self->held_end = &held->next;
  }
}

void mc_report(mlirc_context *ctx, mlirc_severity severity, mlirc_attr *location,
               source_position position, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(ctx, severity, location, position, format, arguments);
  va_end(arguments);
}

void mlirc_report(mlirc_context *ctx, mlirc_severity severity, mlirc_attr *location,
                  const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (ctx)
    report(ctx, severity, location, 0, format, arguments);
  va_end(arguments);
}

void mlirc_op_report(mlirc_op *op, mlirc_severity severity, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (op)
    report(op->class->ctx, severity, op->location, op->position, format, arguments);
  va_end(arguments);
}

bool mlirc_op_error(mlirc_op *op, const char *format, ...) {
  if (!op)
    return false;
  va_list arguments;
  va_start(arguments, format);
  const char *message = mc_vformat(op->class->ctx, format, arguments);
  va_end(arguments);
  mlirc_op_error_text(op, message);
  mc_free_formatted(op->class->ctx, message);
  return false;
}

void mlirc_report_text(mlirc_context *ctx, mlirc_severity severity, mlirc_attr *location,
                       const char *message) {
  mlirc_report(ctx, severity, location, "%s", message);
}

void mlirc_op_report_text(mlirc_op *op, mlirc_severity severity, const char *message) {
  mlirc_op_report(op, severity, "%s", message);
}

bool mlirc_op_error_text(mlirc_op *op, const char *message) {
  if (op)
    mlirc_op_report(op, MLIRC_ERROR, "'%s' %s", mlirc_op_name(op), message);
  return false;
}
