// Uniquing types and attributes, and reading them whatever their kind.
#include "bounds.h"
#include "builtin/nodes.h"
#include "hash.h"
#include "state.h"

#include <inttypes.h>

enum { WEIGHT_OF_A_NAME = 8 };

// On a 32-bit host, the bits of a parameter beyond its pointer are undefined.
static uint64_t param_bits(const node_class *class, const mlirc_param *params, size_t index) {
  if (sizeof(void *) < sizeof(uint64_t) && holds_node(node_param_def(class, index)))
    return (uintptr_t)params[index].attr;
  return params[index].number;
}

// --- Uniquing ---

static bool has_required_params(const node_class *class, const mlirc_param *params, size_t count) {
  for (size_t i = 0; class->required_params && i < count; i++)
    if (!params[i].attr && param_bit(class, class->required_params, i))
      return false;
  return true;
}

// What a node gets from the nodes in it, before it is cut down to fit.
typedef struct inheritance {
  uint64_t weight;
  uint64_t full_weight;
  unsigned depth;
  unsigned flags;
} inheritance;

static size_t alias_from_count(const node *self) {
  return self->class->type_def ? self->class->type_def->alias_from_count : 0;
}

// `data_size` is how much of the child's data counts towards the weight.
static inline void inherit(inheritance *sum, const node *child, uint64_t data_size) {
  sum->flags |= child->flags;
  sum->depth = child->depth >= sum->depth ? child->depth + 1U : sum->depth;
  sum->full_weight += child->full_weight + data_size;
  // A type that is aliased only for its length may be spelled out within its dialect's other types.
  sum->weight += child->flags & NODE_ALIASED && !alias_from_count(child)
                     ? WEIGHT_OF_A_NAME
                     : child->weight + data_size;
}

static uint64_t at_most(uint64_t number, uint64_t limit) { return number < limit ? number : limit; }

static void store_inheritance(node *self, inheritance sum) {
  self->weight = (uint32_t)at_most(sum.weight, UINT32_MAX);
  self->full_weight = (uint32_t)at_most(sum.full_weight, UINT32_MAX);
  self->depth = (uint16_t)at_most(sum.depth, UINT16_MAX);
  self->flags |= sum.flags & (NODE_CONTAINS_ALIAS | NODE_FAULTY | NODE_HAS_DEBUG_INFO);
  if (sum.depth > MAX_NODE_DEPTH || sum.weight > MAX_NODE_WEIGHT)
    self->flags |= NODE_FAULTY;
}

static void summarize(node *self) {
  inheritance sum = {WEIGHT_OF_A_NAME, WEIGHT_OF_A_NAME, 1};
  // One large constant in a dictionary is no expansion, but repeating it is.
  const node *exempt = NULL;
  for (size_t i = 0; i < self->count; i++) {
    const node *child = self->params[i].attr ? child_at(self, i) : NULL;
    if (!child)
      continue;
    bool is_exempt = child->size > MAX_NODE_WEIGHT / 256 && child != exempt;
    exempt = is_exempt ? child : exempt;
    inherit(&sum, child, is_exempt ? 0 : child->size);
  }
  store_inheritance(self, sum);
  if (self->class->alias &&
      (self->kind ? mc_builtin_wants_alias(self) : self->count >= alias_from_count(self)))
    self->flags |= NODE_ALIASED | NODE_CONTAINS_ALIAS;
  if (self->class->attr_def && self->class->attr_def->is_debug_info)
    self->flags |= NODE_HAS_DEBUG_INFO;
}

bool mlirc_attr_has_debug_info(const mlirc_attr *attr) {
  return attr && attr_node(attr)->flags & NODE_HAS_DEBUG_INFO;
}

void mc_refresh_type(mlirc_type *type) {
  if (!mlirc_type_body(type))
    summarize(type_node(type));
}

// What identifies a node.
typedef struct node_key {
  node_class *class;
  const mlirc_param *params;
  size_t count;
  const void *data;
  size_t size;
  uint32_t hash;
} node_key;

MC_ALWAYS_INLINE bool has_key(node *self, const node_key *key) {
  if (self->class != key->class || self->count != key->count || self->size != key->size)
    return false;
  for (size_t i = 0; i < key->count; i++)
    if (param_bits(key->class, self->params, i) != param_bits(key->class, key->params, i))
      return false;
  return !key->size || !memcmp(node_data(self), key->data, key->size);
}

MC_ALWAYS_INLINE node *find_node(const node_key *key) {
  const node_index *index =
      atomic_load_explicit(&key->class->ctx->nodes.index, memory_order_acquire);
  size_t mask = index->capacity - 1;
  uint64_t slot;
  for (size_t at = key->hash & mask; (slot = slot_at(index, at)) > CLOSED_SLOT;
       at = (at + 1) & mask)
    if (slot >> 32 == key->hash && has_key(index->by_id[(uint32_t)slot], key))
      return index->by_id[(uint32_t)slot];
  return NULL;
}

// A node that is checked, but not yet in the table.
static node *make_node(const node_key *key) {
  node_class *class = key->class;
  if (has_failed(class->ctx) || !has_required_params(class, key->params, key->count))
    return NULL;
  size_t tail = class->type_def ? sizeof(type_state) : key->size + 1;
  bool fits = key->size <= UINT32_MAX && key->count <= UINT32_MAX;
  node *self = mc_alloc_raw(
      class->ctx, fits ? sizeof *self + key->count * sizeof(mlirc_param) + tail : SIZE_MAX);
  if (!self)
    return NULL;
  *self = (node){class, 0, (uint32_t)key->count, (uint32_t)key->size, .kind = class->builtin_kind};
  for (size_t i = 0; i < key->count; i++)
    self->params[i] = key->params[i];
  if (key->size)
    memcpy(node_data(self), key->data, key->size);
  if (class->type_def)
    memset(node_data(self), 0, sizeof(type_state));
  else
    ((char *)node_data(self))[key->size] = '\0';
  summarize(self);
  if (!(self->flags & NODE_FAULTY) && mc_own_fault(self))
    self->flags |= NODE_FAULTY;
  return self;
}

bool mc_are_equal_nodes(const node *left, node *right) {
  return has_key(right, &(node_key){left->class, left->params, left->count,
                                    left->params + left->count, left->size});
}

// If another thread is first, ours stays unused: a node that its hook made may refer to it.
static MC_NO_INLINE node *add_node(const node_key *key) {
  node *self = make_node(key);
  return self ? mc_add_node(self, key->hash) : NULL;
}

node *mc_intern(node_class *class, const mlirc_param *params, size_t count, const void *data,
                size_t size) {
  uint64_t hash = mc_hash_pointer(count, class);
  for (size_t i = 0; i < count; i += 2)
    hash = mc_hash_two_words(hash, param_bits(class, params, i),
                             param_bits(class, params, i + 1 < count ? i + 1 : i));
  if (size)
    hash = mc_hash_bytes(hash, data, size);
  node_key key = {class, params, count, data, size, (uint32_t)hash | 1U << 31};
  node *found = find_node(&key);
  return found ? found : add_node(&key);
}

mlirc_type *mc_builtin_type(mlirc_context *ctx, mlirc_type_kind kind, const mlirc_param *params,
                            size_t count) {
  return ctx ? (mlirc_type *)mc_intern(&ctx->known.builtin_types[kind - 1], params, count, NULL, 0)
             : NULL;
}

mlirc_attr *mc_builtin_attr(mlirc_context *ctx, mlirc_attr_kind kind, const mlirc_param *params,
                            size_t count, const void *data, size_t size) {
  return ctx ? (mlirc_attr *)mc_intern(&ctx->known.builtin_attrs[kind - 1], params, count, data,
                                       size)
             : NULL;
}

mlirc_attr *mc_distinct_attr(mlirc_attr *referenced, uint32_t series, uint64_t index) {
  mlirc_param params[] = {param_of_attr(referenced), {series}, {index}};
  return mc_builtin_attr(mlirc_attr_context(referenced), MLIRC_ATTR_DISTINCT, params, 3, NULL, 0);
}

mlirc_attr *mlirc_distinct_attr(mlirc_context *ctx, mlirc_attr *referenced) {
  return ctx ? mc_distinct_attr(referenced ? referenced : mlirc_unit_attr(ctx), 0,
                                ctx->distinct_count++)
             : NULL;
}

static node *intern_by_def(mlirc_context *ctx, const void *def, const char *name,
                           const mlirc_param *params, size_t count, mlirc_string data) {
  node_class *class = ctx ? mc_map_get(&ctx->known.classes, def) : NULL;
  if (!class) {
    mlirc_report(ctx, MLIRC_ERROR, NULL, "the dialect of '%s' is not registered", name);
    return NULL;
  }
  if (class->is_variadic ? count < class->fixed_count : count != class->fixed_count) {
    mlirc_report(ctx, MLIRC_ERROR, NULL, "'%s' takes %s%" PRIu32 " parameters, not %zu", name,
                 class->is_variadic ? "at least " : "", class->fixed_count, count);
    return NULL;
  }
  node *self = mc_intern(class, params, count, data.data, data.size);
  if (!self && !has_failed(ctx))
    mlirc_report(ctx, MLIRC_ERROR, NULL, "a required parameter of '%s' is NULL", name);
  return self;
}

mlirc_type *mlirc_type_get(mlirc_context *ctx, const mlirc_type_def *def, const mlirc_param *params,
                           size_t count) {
  return (mlirc_type *)intern_by_def(ctx, def, def->name, params, count, (mlirc_string){0});
}

mlirc_attr *mlirc_attr_get(mlirc_context *ctx, const mlirc_attr_def *def, const mlirc_param *params,
                           size_t count) {
  return mlirc_attr_get_with_data(ctx, def, params, count, NULL, 0);
}

mlirc_attr *mlirc_attr_get_with_data(mlirc_context *ctx, const mlirc_attr_def *def,
                                     const mlirc_param *params, size_t count, const void *data,
                                     size_t size) {
  return (mlirc_attr *)intern_by_def(ctx, def, def->name, params, count,
                                     (mlirc_string){data, size});
}

// --- Reading ---

// What the NULL of a failed constructor reads as.
static const node_class no_class = {0};
static const mlirc_param no_params[MOST_PARAMS] = {{0}};

static const node_class *class_of(const void *self) {
  return self ? ((const node *)self)->class : &no_class;
}

mlirc_context *mlirc_type_context(const mlirc_type *type) { return class_of(type)->ctx; }
const mlirc_type_def *mlirc_type_def_of(const mlirc_type *type) { return class_of(type)->type_def; }
const mlirc_dialect_def *mlirc_type_dialect(const mlirc_type *type) {
  return class_of(type)->dialect;
}
size_t mlirc_type_param_count(const mlirc_type *type) { return type ? type_node(type)->count : 0; }
const mlirc_param *mlirc_type_params(const mlirc_type *type) {
  return type ? type_node(type)->params : no_params;
}

mlirc_context *mlirc_attr_context(const mlirc_attr *attr) { return class_of(attr)->ctx; }
const mlirc_attr_def *mlirc_attr_def_of(const mlirc_attr *attr) { return class_of(attr)->attr_def; }
const mlirc_dialect_def *mlirc_attr_dialect(const mlirc_attr *attr) {
  return class_of(attr)->dialect;
}
size_t mlirc_attr_param_count(const mlirc_attr *attr) { return attr ? attr_node(attr)->count : 0; }
const mlirc_param *mlirc_attr_params(const mlirc_attr *attr) {
  return attr ? attr_node(attr)->params : no_params;
}

mlirc_string mlirc_attr_data(const mlirc_attr *attr) { return attr_bytes(attr); }

int mlirc_param_index(const mlirc_param_def *params, const char *name) {
  for (int i = 0; params && params[i].name; i++)
    if (params[i].name[0] == name[0] && !strcmp(params[i].name, name))
      return i;
  return NO_INDEX;
}

static mlirc_param field_of(const node *self, const char *name) {
  size_t index = (size_t)mlirc_param_index(class_of(self)->params, name);
  return self && index < self->count ? self->params[index] : (mlirc_param){0};
}

mlirc_param mlirc_type_field(const mlirc_type *type, const char *name) {
  return field_of(type_node(type), name);
}
mlirc_param mlirc_attr_field(const mlirc_attr *attr, const char *name) {
  return field_of(attr_node(attr), name);
}

mlirc_type *mlirc_type_body(const mlirc_type *type) {
  return type ? state_of_type(type)->body : NULL;
}

static void replace_body(mlirc_type *type, mlirc_type *body) {
  type_state *state = state_of_type(type);
  for (size_t i = 0; i < REMEMBERED_CONSTRAINTS; i++)
    atomic_store_explicit(&state->satisfied[i], NULL, memory_order_relaxed);
  if (body) {
    node *self = type_node(type);
    inheritance sum = {self->weight, self->full_weight, self->depth};
    inherit(&sum, type_node(body), 0);
    sum.depth -= sum.depth > self->depth; // a name and its body are one level
    store_inheritance(self, sum);
  }
  state->body = body;
}

mlirc_type *mlirc_type_define_body(mlirc_type *type, mlirc_type *body) {
  if (!type || mlirc_type_body(type))
    return mlirc_type_body(type);
  mc_lock_tables(mlirc_type_context(type));
  if (!mlirc_type_body(type))
    replace_body(type, body);
  mc_unlock_tables(mlirc_type_context(type));
  return mlirc_type_body(type);
}

void mlirc_type_set_body(mlirc_type *type, mlirc_type *body) {
  if (type)
    replace_body(type, body);
}
