// Attaching interfaces, and finding who implements one.
#include "state.h"

static const mlirc_implementation *
find(const attachment *attached, const mlirc_implementation *listed, const mlirc_interface *key) {
  for (; attached; attached = attached->earlier)
    if (attached->implementation.key == key)
      return &attached->implementation;
  for (; listed && listed->key; listed++)
    if (listed->key == key)
      return listed;
  return NULL;
}

const mlirc_implementation *mlirc_dialect_implementation(const mlirc_context *ctx,
                                                         const mlirc_dialect_def *dialect,
                                                         const mlirc_interface *key) {
  if (!ctx || !dialect)
    return NULL;
  return find(mc_map_get(&ctx->known.dialect_attachments, dialect), dialect->interfaces, key);
}

const mlirc_implementation *mlirc_op_implementation(const mlirc_op *op,
                                                    const mlirc_interface *key) {
  if (!op || !op->class->def)
    return NULL;
  const op_class *class = op->class;
  const mlirc_implementation *own = find(class->attached, class->def->interfaces, key);
  return own ? own : mlirc_dialect_implementation(class->ctx, class->dialect, key);
}

const mlirc_implementation *mlirc_type_implementation(const mlirc_type *type,
                                                      const mlirc_interface *key) {
  if (!type)
    return NULL;
  const node_class *class = type_node(type)->class;
  const mlirc_implementation *own = find(class->attached, class->type_def->interfaces, key);
  return own ? own : mlirc_dialect_implementation(class->ctx, class->dialect, key);
}

// --- Attaching ---

typedef struct attach_call {
  mlirc_context *ctx;
  const char *name;
  const mlirc_implementation *implementation;
  const char *owner_kind;
  attachment **(*find_list)(mlirc_context *ctx, mlirc_string name);
} attach_call;

static attachment **list_of_op(mlirc_context *ctx, mlirc_string name) {
  op_class *class = mc_find_op(ctx, name);
  return class ? &class->attached : NULL;
}

static attachment **list_of_type(mlirc_context *ctx, mlirc_string name) {
  for (size_t i = 0; i < MLIRC_TYPE_OPAQUE; i++)
    if (mlirc_string_is(name, ctx->known.builtin_types[i].name))
      return &ctx->known.builtin_types[i].attached;
  node_class *class = mc_map_get(&ctx->known.types, mlirc_string_attr(ctx, name));
  return class ? &class->attached : NULL;
}

static attachment **list_of_dialect(mlirc_context *ctx, mlirc_string name) {
  const mlirc_dialect_def *dialect = mc_find_dialect(ctx, name);
  return dialect
             ? (attachment **)&mc_map_slot(ctx, &ctx->known.dialect_attachments, dialect)->pointer
             : NULL;
}

static bool attach(void *user) {
  const attach_call *call = user;
  if (!mc_may_register(call->ctx))
    return false;
  attachment **list = call->find_list(call->ctx, mlirc_string_of(call->name));
  if (!list) {
    mlirc_report(call->ctx, MLIRC_ERROR, NULL, "no %s '%s' is registered to attach '%s' to",
                 call->owner_kind, call->name, call->implementation->key->name);
    return false;
  }
  attachment *added = mc_alloc_raw(call->ctx, sizeof *added);
  *added = (attachment){*call->implementation, *list};
  *list = added;
  return true;
}

bool mlirc_attach_to_op(mlirc_context *ctx, const char *name,
                        const mlirc_implementation *implementation) {
  return mlirc_protect(ctx, attach, &(attach_call){ctx, name, implementation, "op", list_of_op});
}

bool mlirc_attach_to_type(mlirc_context *ctx, const char *name,
                          const mlirc_implementation *implementation) {
  return mlirc_protect(ctx, attach,
                       &(attach_call){ctx, name, implementation, "type", list_of_type});
}

bool mlirc_attach_to_dialect(mlirc_context *ctx, const char *name,
                             const mlirc_implementation *implementation) {
  return mlirc_protect(ctx, attach,
                       &(attach_call){ctx, name, implementation, "dialect", list_of_dialect});
}
