#include "state.h"

const char *mlirc_version(void) { return MLIRC_VERSION; }

static bool set_up(void *user) {
  mlirc_context *ctx = user;
  mc_reserve_nodes(ctx, 0);
  mc_register_builtin_nodes(ctx);
  ctx->empty_dictionary = mlirc_dictionary_attr(ctx, NULL, 0);
  ctx->sym_name = mlirc_string_attr(ctx, mlirc_string_of("sym_name"));
  ctx->erased_value = (mlirc_value){mlirc_none_type(ctx), .kind = VALUE_ERASED};
  return mlirc_register_dialect(ctx, &mc_builtin_dialect);
}

mlirc_context *mlirc_context_create(const mlirc_allocator *allocator) {
  const mlirc_allocator *host = allocator ? allocator : &mc_default_allocator;
  mlirc_context *ctx = host->allocate(sizeof *ctx, host->user);
  if (!ctx)
    return NULL;
  *ctx = (mlirc_context){.thread_count = 1};
  mc_runtime_init(&ctx->base, &ctx->main.base, host);
  if (mlirc_protect(ctx, set_up, ctx))
    return ctx;
  mlirc_context_destroy(ctx);
  return NULL;
}

void mlirc_context_destroy(mlirc_context *ctx) {
  if (!ctx)
    return;
  mlirc_allocator host = ctx->base.host;
  mc_runtime_destroy(&ctx->base);
  host.release(ctx, sizeof *ctx, host.user);
}

void mlirc_context_allow_unregistered(mlirc_context *ctx, bool allow) {
  if (ctx)
    ctx->allows_unregistered = allow;
}

void mlirc_context_set_shortcuts(mlirc_context *ctx, mlirc_shortcuts shortcuts) {
  if (ctx)
    ctx->shortcuts = shortcuts;
}

void mlirc_context_set_user(mlirc_context *ctx, void *user) {
  if (ctx)
    ctx->user = user;
}

void *mlirc_context_user(const mlirc_context *ctx) { return ctx ? ctx->user : NULL; }

builtin_state *mc_builtin_state(mlirc_context *ctx) { return &worker_of(ctx)->builtin; }
