#include "state.h"

const char *mlirc_version(void) { return MLIRC_VERSION; }

static bool set_up(void *user) {
  mlirc_context *ctx = user;
  mc_register_builtin_nodes(ctx);
  ctx->empty_dictionary = mlirc_dictionary_attr(ctx, NULL, 0);
  ctx->sym_name = mlirc_string_attr(ctx, mlirc_string_of("sym_name"));
  ctx->erased_value = (mlirc_value){mlirc_none_type(ctx), .kind = VALUE_PLACEHOLDER};
  return mlirc_register_dialect(ctx, &mc_builtin_dialect);
}

mlirc_context *mlirc_context_create(const mlirc_allocator *allocator) {
  heap memory;
  mc_heap_init(&memory, allocator);
  mlirc_context *ctx = memory.host.allocate(sizeof *ctx, memory.host.user);
  if (!ctx)
    return NULL;
  *ctx = (mlirc_context){.memory = memory};
  if (mlirc_protect(ctx, set_up, ctx))
    return ctx;
  mlirc_context_destroy(ctx);
  return NULL;
}

void mlirc_context_destroy(mlirc_context *ctx) {
  if (!ctx)
    return;
  mlirc_allocator host = ctx->memory.host;
  mc_heap_destroy(&ctx->memory);
  host.release(ctx, sizeof *ctx, host.user);
}

void mlirc_context_allow_unregistered(mlirc_context *ctx, bool allow) {
  ctx->allows_unregistered = allow;
}

void mlirc_context_set_user(mlirc_context *ctx, void *user) { ctx->user = user; }
void *mlirc_context_user(const mlirc_context *ctx) { return ctx->user; }

builtin_state *mc_builtin_state(mlirc_context *ctx) { return &ctx->builtin; }

static bool run_outermost(mlirc_context *ctx, bool (*body)(void *user), void *user) {
  jmp_buf recovery;
  if (setjmp(recovery)) {
    ctx->recovery = NULL;
    return false;
  }
  ctx->recovery = &recovery;
  bool succeeded = body(user);
  ctx->recovery = NULL;
  return succeeded;
}

bool mlirc_protect(mlirc_context *ctx, bool (*body)(void *user), void *user) {
  if (ctx->recovery)
    return body(user);
  return !ctx->has_failed && run_outermost(ctx, body, user);
}

void mc_out_of_memory(mlirc_context *ctx) {
  bool is_first = !ctx->has_failed;
  ctx->has_failed = true;
  if (is_first && ctx->handler)
    ctx->handler(&(mlirc_diagnostic){MLIRC_ERROR, "out of memory"}, ctx->handler_user);
  if (ctx->recovery)
    longjmp(*ctx->recovery, 1);
}
