// Registering dialects, and finding what they define by name.
#include "nearest.h"
#include "state.h"

static mlirc_attr *name_of(mlirc_context *ctx, const char *name) {
  return mlirc_string_attr(ctx, mlirc_string_of(name));
}

mlirc_string mc_dialect_prefix(mlirc_string name) {
  const char *dot = memchr(name.data, '.', name.size);
  return (mlirc_string){name.data, dot ? (size_t)(dot - name.data) : name.size};
}

const mlirc_dialect_def *mc_find_dialect(const mlirc_context *ctx, mlirc_string name) {
  VEC_EACH(const mlirc_dialect_def *, dialect, &ctx->known.dialects)
    if (mlirc_string_is(name, (*dialect)->name))
      return *dialect;
  return NULL;
}

bool mc_is_in_known_dialect(const mlirc_context *ctx, mlirc_string name) {
  const mlirc_dialect_def *dialect = mc_find_dialect(ctx, mc_dialect_prefix(name));
  return dialect && !dialect->is_partial;
}

const mlirc_dialect_def *mlirc_context_dialect(const mlirc_context *ctx, size_t index) {
  return ctx && index < ctx->known.dialects.count ? ctx->known.dialects.items[index] : NULL;
}

// --- Registering ---

static void init_class(node_class *class, mlirc_context *ctx, const mlirc_dialect_def *dialect,
                       const mlirc_type_def *type, const mlirc_attr_def *attr) {
  *class = (node_class){ctx, dialect, type, attr};
  class->name = type ? type->name : attr->name;
  class->alias = type ? type->alias : attr->alias;
  class->params = type ? type->params : attr->params;
  class->format_text = type ? type->format : attr->format;
  class->data = type ? type->data : attr->data;
  for (const mlirc_param_def *param = class->params; param && param->name; param++) {
    uint64_t bit = (uint64_t)holds_node(param) << class->fixed_count % MOST_PARAMS;
    class->is_variadic = param->arity == MLIRC_VARIADIC;
    class->node_params |= bit;
    if ((param->arity == MLIRC_ONE || class->is_variadic) && param->kind != MLIRC_PARAM_LIST)
      class->required_params |= bit;
    class->fixed_count += !class->is_variadic;
    class->has_constraints |=
        param->attr || param->type || param->enumeration || param->kind == MLIRC_PARAM_LIST;
  }
  mc_map_put(ctx, &ctx->known.classes, type ? (const void *)type : attr, class);
}

void mc_register_builtin_nodes(mlirc_context *ctx) {
  registry *known = &ctx->known;
  known->builtin_types = mlirc_alloc(ctx, MLIRC_TYPE_OPAQUE * sizeof(node_class));
  for (size_t i = 0; i < MLIRC_TYPE_OPAQUE; i++) {
    init_class(&known->builtin_types[i], ctx, &mc_builtin_dialect, &mc_builtin_type_defs[i], NULL);
    known->builtin_types[i].builtin_kind = (uint8_t)(i + 1);
  }
  size_t attr_count = 0;
  while (mc_builtin_attr_defs[attr_count].name)
    attr_count++;
  known->builtin_attrs = mlirc_alloc(ctx, attr_count * sizeof(node_class));
  for (size_t i = 0; i < attr_count; i++) {
    init_class(&known->builtin_attrs[i], ctx, &mc_builtin_dialect, NULL, &mc_builtin_attr_defs[i]);
    known->builtin_attrs[i].builtin_kind = (uint8_t)(i + 1);
  }
}

bool mc_may_register(mlirc_context *ctx) {
  if (is_threaded(ctx))
    mlirc_report(ctx, MLIRC_ERROR, NULL,
                 "dialects and interfaces can't be added while threads run; add them beforehand");
  return !is_threaded(ctx);
}

typedef struct registration {
  mlirc_context *ctx;
  const mlirc_dialect_def *dialect;
} registration;

static bool has_own_prefix(const registration *job, const char *name) {
  size_t size = strlen(job->dialect->name);
  if (!strncmp(name, job->dialect->name, size) && name[size] == '.' && name[size + 1])
    return true;
  mlirc_report(job->ctx, MLIRC_ERROR, NULL, "the name '%s' must begin with '%s.', its dialect",
               name, job->dialect->name);
  return false;
}

static bool report_taken(const registration *job, const char *name) {
  mlirc_report(job->ctx, MLIRC_ERROR, NULL, "the name '%s' is in use already", name);
  return false;
}

static bool add_op(const registration *job, const mlirc_op_def *def) {
  mlirc_context *ctx = job->ctx;
  if (!has_own_prefix(job, def->name))
    return false;
  op_class *class = mc_alloc_raw(ctx, sizeof *class);
  *class = (op_class){ctx, def, job->dialect, name_of(ctx, def->name), def->traits};
  map_value *slot = mc_map_slot(ctx, &ctx->known.ops, class->name);
  if (slot->pointer)
    return report_taken(job, def->name);
  slot->pointer = class;
  mc_map_put(ctx, &ctx->known.classes, def, class);
  return true;
}

static bool add_node_class(const registration *job, const mlirc_type_def *type,
                           const mlirc_attr_def *attr) {
  mlirc_context *ctx = job->ctx;
  node_class *class = mc_alloc_raw(ctx, sizeof *class);
  init_class(class, ctx, job->dialect, type, attr);
  if (!has_own_prefix(job, class->name))
    return false;
  if (class->fixed_count + class->is_variadic > MOST_PARAMS) {
    mlirc_report(ctx, MLIRC_ERROR, NULL, "'%s' has more than %d parameters", class->name,
                 MOST_PARAMS);
    return false;
  }
  pointer_map *names = type ? &ctx->known.types : &ctx->known.attrs;
  map_value *slot = mc_map_slot(ctx, names, name_of(ctx, class->name));
  if (slot->pointer)
    return report_taken(job, class->name);
  slot->pointer = class;
  return true;
}

// Loops over the descriptors in a list of tables.
#define EACH_DEF(type, def, tables)                                                                \
  for (const type *const *table = (tables); table && *table; table++)                              \
    for (const type *def = *table; def->name; def++)

static bool register_dialect(void *user) {
  const registration *job = user;
  const mlirc_dialect_def *dialect = job->dialect;
  if (!dialect->name || !*dialect->name || strchr(dialect->name, '.')) {
    mlirc_report(job->ctx, MLIRC_ERROR, NULL, "a dialect needs a name, with no dot in it");
    return false;
  }
  const mlirc_dialect_def *namesake = mc_find_dialect(job->ctx, mlirc_string_of(dialect->name));
  if (namesake)
    return namesake == dialect || report_taken(job, dialect->name);
  if (!mc_may_register(job->ctx))
    return false;
  vec_push(job->ctx, &job->ctx->known.dialects, dialect);

  bool is_sound = true;
  for (const mlirc_dialect_def *const *each = dialect->dependencies; each && *each; each++)
    is_sound &= mlirc_register_dialect(job->ctx, *each);
  EACH_DEF(mlirc_op_def, def, dialect->ops)
    is_sound &= add_op(job, def);
  EACH_DEF(mlirc_type_def, def, dialect->types)
    is_sound &= add_node_class(job, def, NULL);
  EACH_DEF(mlirc_attr_def, def, dialect->attrs)
    is_sound &= add_node_class(job, NULL, def);
  return is_sound;
}

bool mlirc_register_dialect(mlirc_context *ctx, const mlirc_dialect_def *dialect) {
  return mlirc_protect(ctx, register_dialect, &(registration){ctx, dialect});
}

static bool check_dialect(void *user) {
  const registration *job = user;
  mlirc_context *ctx = job->ctx;
  if (!mlirc_register_dialect(ctx, job->dialect))
    return false;
  bool is_sound = true;
  EACH_DEF(mlirc_op_def, def, job->dialect->ops) {
    op_class *class = mc_find_op(ctx, mlirc_string_of(def->name));
    is_sound &= class && mc_prepare_op(class);
  }
  EACH_DEF(mlirc_type_def, def, job->dialect->types)
    is_sound &= mc_prepare_node_class(mc_map_get(&ctx->known.classes, def));
  EACH_DEF(mlirc_attr_def, def, job->dialect->attrs)
    is_sound &= mc_prepare_node_class(mc_map_get(&ctx->known.classes, def));
  return is_sound;
}

bool mlirc_check_dialect(mlirc_context *ctx, const mlirc_dialect_def *dialect) {
  return mlirc_protect(ctx, check_dialect, &(registration){ctx, dialect});
}

// --- Finding ---

op_class *mc_find_op(mlirc_context *ctx, mlirc_string name) {
  return ctx ? mc_map_get(&ctx->known.ops, mlirc_string_attr(ctx, name)) : NULL;
}

op_class *mc_find_or_admit_op(mlirc_context *ctx, mlirc_string name) {
  mlirc_attr *key = mlirc_string_attr(ctx, name);
  op_class *class = mc_map_get(&ctx->known.ops, key);
  if (class)
    return class;
  const mlirc_dialect_def *dialect = mc_find_dialect(ctx, mc_dialect_prefix(name));
  if (!(dialect && !dialect->is_partial ? dialect->allows_unknown_ops : ctx->allows_unregistered))
    return NULL;
  mc_lock_tables(ctx);
  if (!(class = mc_map_get(&ctx->known.unregistered_ops, key))) {
    class = mc_alloc_raw(ctx, sizeof *class);
    *class = (op_class){ctx,
                        .name = key,
                        .is_ready = true,
                        .flexible_group = NO_INDEX,
                        .flexible_results = NO_INDEX,
                        .segment_sizes = NO_INDEX};
    mc_map_put(ctx, &ctx->known.unregistered_ops, key, class);
  }
  mc_unlock_tables(ctx);
  return class;
}

const char *mc_explain_unknown_op(mlirc_context *ctx, mlirc_string name) {
  nearest_name nearest = {name};
  mlirc_string prefix = mc_dialect_prefix(name);
  VEC_EACH(const mlirc_dialect_def *, dialect, &ctx->known.dialects)
    EACH_DEF(mlirc_op_def, def, (*dialect)->ops) {
      if (mlirc_string_is(name, strchr(def->name, '.') + 1))
        nearest = (nearest_name){name, def->name};
      mc_nearest_offer(&nearest, def->name);
    }
  const char *hint = mc_nearest_hint(ctx, &nearest);
  if (prefix.size == name.size || mc_is_in_known_dialect(ctx, name))
    return mlirc_format(ctx, "unknown op '%.*s'%s", (int)name.size, name.data, hint);
  if (mc_find_dialect(ctx, prefix))
    return mlirc_format(ctx,
                        "mlir-c doesn't have the op '%.*s', which passes only in the generic form "
                        "with --allow-unregistered-dialect%s",
                        (int)name.size, name.data, hint);
  return mlirc_format(ctx,
                      "unknown op '%.*s': an op of an unregistered dialect needs the generic form "
                      "and --allow-unregistered-dialect%s",
                      (int)name.size, name.data, hint);
}

const char *mc_explain_unknown_node(mlirc_context *ctx, bool is_type, mlirc_string name) {
  nearest_name nearest = {name};
  VEC_EACH(const mlirc_dialect_def *, dialect, &ctx->known.dialects) {
    EACH_DEF(mlirc_type_def, def, is_type ? (*dialect)->types : NULL)
      mc_nearest_offer(&nearest, def->name);
    EACH_DEF(mlirc_attr_def, def, is_type ? NULL : (*dialect)->attrs)
      mc_nearest_offer(&nearest, def->name);
  }
  bool is_registered = mc_is_in_known_dialect(ctx, name);
  return mlirc_format(ctx, "unknown %s '%.*s'%s%s", is_type ? "type" : "attribute", (int)name.size,
                      name.data,
                      is_registered ? "" : ": its dialect needs --allow-unregistered-dialect",
                      mc_nearest_hint(ctx, &nearest));
}

// A class is prepared when its first op is made.
bool mlirc_op_def_is_used(const mlirc_context *ctx, const mlirc_op_def *def) {
  const op_class *class = ctx && def ? mc_map_get(&ctx->known.classes, def) : NULL;
  return class && class->is_ready;
}

const mlirc_op_def *mlirc_find_op_def(mlirc_context *ctx, const char *name) {
  const op_class *class = mc_find_op(ctx, mlirc_string_of(name));
  return class ? class->def : NULL;
}

const mlirc_type_def *mlirc_find_type_def(mlirc_context *ctx, const char *name) {
  const node_class *class = ctx ? mc_map_get(&ctx->known.types, name_of(ctx, name)) : NULL;
  return class ? class->type_def : NULL;
}

const mlirc_attr_def *mlirc_find_attr_def(mlirc_context *ctx, const char *name) {
  const node_class *class = ctx ? mc_map_get(&ctx->known.attrs, name_of(ctx, name)) : NULL;
  return class ? class->attr_def : NULL;
}
