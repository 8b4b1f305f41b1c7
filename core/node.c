// Uniquing types and attributes, and reading them whatever their kind.
#include "bounds.h"
#include "hash.h"
#include "state.h"

#include <inttypes.h>

enum { FIRST_TABLE_CAPACITY = 2048, WEIGHT_OF_A_NAME = 8 };

// On a 32-bit host, the bits of a parameter beyond its pointer are undefined.
static uint64_t param_bits(const node_class *class, const mlirc_param *params, size_t index) {
  if (sizeof(void *) < sizeof(uint64_t) && holds_node(node_param_def(class, index)))
    return (uintptr_t)params[index].attr;
  return params[index].number;
}

// --- Rules ---

static bool is_enum_value(const mlirc_enum_def *def, uint64_t value) {
  if (!def->separator)
    return mlirc_enum_keyword(def, value);
  for (const mlirc_enum_case *flag = def->cases; flag->keyword; flag++)
    value &= ~flag->value;
  return !value;
}

static bool is_list_of(mlirc_attr *list, const mlirc_attr_constraint *element) {
  if (mlirc_attr_kind_of(list) != MLIRC_ATTR_ARRAY)
    return false;
  for (size_t i = 0; i < mlirc_array_count(list); i++)
    if (!mlirc_attr_satisfies(mlirc_array_element(list, i), element))
      return false;
  return true;
}

bool mlirc_attr_satisfies(mlirc_attr *attr, const mlirc_attr_constraint *constraint) {
  if (!constraint)
    return true;
  if (constraint->def && mlirc_attr_def_of(attr) != constraint->def)
    return false;
  if (constraint->integer_width &&
      (mlirc_attr_kind_of(attr) != MLIRC_ATTR_INTEGER ||
       !mlirc_type_is_integer(mlirc_attr_type(attr), constraint->integer_width)))
    return false;
  if (constraint->enumeration && !is_enum_value(constraint->enumeration, mc_attr_as_number(attr)))
    return false;
  if (constraint->element && !is_list_of(attr, constraint->element))
    return false;
  return !constraint->accepts || constraint->accepts(attr);
}

short_spelling mc_short_spelling(const mlirc_attr_constraint *constraint) {
  if (!constraint)
    return SPELLED_IN_FULL;
  if (constraint->enumeration)
    return SPELLED_AS_KEYWORD;
  if (constraint->integer_width)
    return SPELLED_AS_NUMBER;
  if (constraint == &mlirc_is_symbol_name_attr)
    return SPELLED_AS_SYMBOL;
  if (constraint == &mlirc_is_string_attr)
    return SPELLED_AS_STRING;
  if (constraint == &mlirc_is_i32_array_attr || constraint == &mlirc_is_i64_array_attr)
    return SPELLED_AS_LIST;
  bool is_builtin = (uintptr_t)constraint->def - (uintptr_t)mc_builtin_attr_defs <
                    MLIRC_LOC_FUSED * sizeof(mlirc_attr_def);
  return constraint->def && !is_builtin ? SPELLED_AS_BODY : SPELLED_IN_FULL;
}

// A constraint is looked for first in one slot. One that loses that slot moves to a free one, so
// that two which share it don't keep undoing each other's work.
bool mc_type_satisfies_slowly(mlirc_type *type, const mlirc_type_constraint *constraint) {
  const mlirc_type_constraint **slots = state_of_type(type)->satisfied;
  for (size_t i = 0; i < REMEMBERED_CONSTRAINTS; i++)
    if (slots[i] == constraint)
      return true;
  if (constraint->accepts && !constraint->accepts(type))
    return false;
  const mlirc_type_constraint **own = remembered_constraint(type, constraint);
  for (size_t i = 0; *own && i < REMEMBERED_CONSTRAINTS; i++)
    if (!slots[i]) {
      slots[i] = *own;
      break;
    }
  *own = constraint;
  return true;
}

bool mlirc_type_satisfies(mlirc_type *type, const mlirc_type_constraint *constraint) {
  return type && mc_type_satisfies(type, constraint);
}

// What a parameter should be and isn't, or NULL.
static const char *unmet_description(const mlirc_param_def *def, mlirc_param param) {
  switch (def->kind) {
  case MLIRC_PARAM_ATTR:
    return !param.attr || mlirc_attr_satisfies(param.attr, def->attr) ? NULL
                                                                      : def->attr->description;
  case MLIRC_PARAM_LIST:
    if (!param.attr || is_list_of(param.attr, def->attr))
      return NULL;
    return def->attr ? def->attr->description : "a list";
  case MLIRC_PARAM_TYPE:
    return !param.type || mc_type_satisfies(param.type, def->type) ? NULL : def->type->description;
  case MLIRC_PARAM_ENUM: {
    bool is_absent = def->arity != MLIRC_ONE && param.number == def->default_number;
    bool has_own_syntax = def->print || !def->enumeration;
    return is_absent || has_own_syntax || is_enum_value(def->enumeration, param.number)
               ? NULL
               : def->enumeration->description;
  }
  default:
    return NULL;
  }
}

// What is wrong with the node itself, given that all in it is sound.
static const char *own_fault(node *self) {
  const node_class *class = self->class;
  for (size_t i = 0; class->has_constraints && i < self->count; i++) {
    const mlirc_param_def *def = node_param_def(class, i);
    const char *wanted = unmet_description(def, self->params[i]);
    if (wanted)
      return mlirc_format(class->ctx, "the '%s' of '%s' must be %s", def->name, class->name,
                          wanted);
  }
  if (class->type_def)
    return class->type_def->verify ? class->type_def->verify((mlirc_type *)self) : NULL;
  return class->attr_def->verify ? class->attr_def->verify((mlirc_attr *)self) : NULL;
}

static const char *fault_in(node *self) {
  if (!(self->flags & NODE_FAULTY))
    return NULL;
  for (size_t i = 0; i < self->count;) {
    node *child = child_at(self, i++);
    if (child && (child->flags & NODE_FAULTY)) {
      self = child;
      i = 0;
    }
  }
  if (self->depth > MAX_NODE_DEPTH)
    return mlirc_format(self->class->ctx, "types and attributes may nest at most %d deep",
                        MAX_NODE_DEPTH);
  if (self->weight > MAX_NODE_WEIGHT)
    return mlirc_format(self->class->ctx, "a type or attribute may expand to at most %d MiB",
                        MAX_NODE_WEIGHT >> 20);
  const char *fault = own_fault(self);
  return fault ? fault : "the body of a named type is invalid";
}

const char *mlirc_type_fault(mlirc_type *type) { return fault_in(type_node(type)); }
const char *mlirc_attr_fault(mlirc_attr *attr) { return fault_in(attr_node(attr)); }

// --- Uniquing ---

static void fill_slot(node_slot *slots, size_t capacity, node_slot entry) {
  size_t at = entry.hash & (capacity - 1);
  while (slots[at].hash)
    at = (at + 1) & (capacity - 1);
  slots[at] = entry;
}

static bool grow_table(mlirc_context *ctx) {
  node_table *table = &ctx->nodes;
  size_t capacity = table->capacity ? (size_t)table->capacity * 2 : FIRST_TABLE_CAPACITY;
  node_slot *slots = mlirc_alloc(ctx, capacity * sizeof *slots);
  if (!slots)
    return false;
  for (size_t i = 0; i < table->capacity; i++)
    if (table->slots[i].hash)
      fill_slot(slots, capacity, table->slots[i]);
  mlirc_free(ctx, table->slots, table->capacity * sizeof *slots);
  table->slots = slots;
  table->capacity = (uint32_t)capacity;
  return true;
}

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

// `data_size` is how much of the child's data counts towards the weight.
static inline void inherit(inheritance *sum, const node *child, uint64_t data_size) {
  sum->flags |= child->flags;
  sum->depth = child->depth >= sum->depth ? child->depth + 1U : sum->depth;
  sum->full_weight += child->full_weight + data_size;
  sum->weight += child->flags & NODE_ALIASED ? WEIGHT_OF_A_NAME : child->weight + data_size;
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
  if (self->class->alias && (!self->kind || mc_builtin_wants_alias(self)))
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

static node *add_node(node_class *class, uint32_t hash, const mlirc_param *params, size_t count,
                      const void *data, size_t size) {
  mlirc_context *ctx = class->ctx;
  node_table *table = &ctx->nodes;
  if (ctx->has_failed || !has_required_params(class, params, count))
    return NULL;
  if (table->by_id.count >= (size_t)table->capacity / 4 * 3 && !grow_table(ctx))
    return NULL;
  size_t tail = class->type_def ? sizeof(type_state) : size + 1;
  bool fits = size <= UINT32_MAX && count <= UINT32_MAX;
  node *self = mc_alloc_raw(ctx, fits ? sizeof *self + count * sizeof *params + tail : SIZE_MAX);
  uint32_t id = (uint32_t)table->by_id.count;
  if (!self || !vec_try_push(ctx, &table->by_id, self))
    return NULL;
  *self = (node){class, id, (uint32_t)count, (uint32_t)size, .kind = class->builtin_kind};
  for (size_t i = 0; i < count; i++)
    self->params[i] = params[i];
  if (size)
    memcpy(node_data(self), data, size);
  if (class->type_def)
    *state_of_type((mlirc_type *)self) = (type_state){0};
  else
    ((char *)node_data(self))[size] = '\0';

  fill_slot(table->slots, table->capacity, (node_slot){hash, id});

  summarize(self);
  table->has_debug_info |= (self->flags & NODE_HAS_DEBUG_INFO) != 0;
  if (self->flags & NODE_CONTAINS_ALIAS) {
    table->has_aliased_nodes = true;
    table->has_aliases_in_types |= class->type_def != NULL;
  }
  if (!(self->flags & NODE_FAULTY) && own_fault(self))
    self->flags |= NODE_FAULTY;
  return self;
}

static bool has_contents(node *self, const mlirc_param *params, size_t count, const void *data,
                         size_t size) {
  if (self->count != count || self->size != size)
    return false;
  for (size_t i = 0; i < count; i++)
    if (param_bits(self->class, self->params, i) != param_bits(self->class, params, i))
      return false;
  return !size || !memcmp(node_data(self), data, size);
}

node *mc_intern(node_class *class, const mlirc_param *params, size_t count, const void *data,
                size_t size) {
  uint64_t full_hash = mc_hash_pointer(count, class);
  for (size_t i = 0; i < count; i += 2)
    full_hash = mc_hash_two_words(full_hash, param_bits(class, params, i),
                                  param_bits(class, params, i + 1 < count ? i + 1 : i));
  if (size)
    full_hash = mc_hash_bytes(full_hash, data, size);
  uint32_t hash = (uint32_t)full_hash | 1U << 31; // 0 marks a free slot

  const node_table *table = &class->ctx->nodes;
  size_t mask = table->capacity - 1;
  for (size_t at = hash & mask; table->capacity && table->slots[at].hash; at = (at + 1) & mask) {
    if (table->slots[at].hash != hash)
      continue;
    node *found = table->by_id.items[table->slots[at].id];
    if (found->class == class && has_contents(found, params, count, data, size))
      return found;
  }
  return add_node(class, hash, params, count, data, size);
}

mlirc_type *mc_builtin_type(mlirc_context *ctx, mlirc_type_kind kind, const mlirc_param *params,
                            size_t count) {
  return (mlirc_type *)mc_intern(&ctx->known.builtin_types[kind - 1], params, count, NULL, 0);
}

mlirc_attr *mc_builtin_attr(mlirc_context *ctx, mlirc_attr_kind kind, const mlirc_param *params,
                            size_t count, const void *data, size_t size) {
  return (mlirc_attr *)mc_intern(&ctx->known.builtin_attrs[kind - 1], params, count, data, size);
}

static node *intern_by_def(mlirc_context *ctx, const void *def, const char *name,
                           const mlirc_param *params, size_t count, mlirc_string data) {
  node_class *class = mc_map_get(&ctx->known.classes, def);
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
  if (!self && !ctx->has_failed)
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

mlirc_context *mlirc_type_context(const mlirc_type *type) { return type_node(type)->class->ctx; }
const mlirc_type_def *mlirc_type_def_of(const mlirc_type *type) {
  return type_node(type)->class->type_def;
}
const mlirc_dialect_def *mlirc_type_dialect(const mlirc_type *type) {
  return type_node(type)->class->dialect;
}
size_t mlirc_type_param_count(const mlirc_type *type) { return type_node(type)->count; }
const mlirc_param *mlirc_type_params(const mlirc_type *type) { return type_node(type)->params; }

mlirc_context *mlirc_attr_context(const mlirc_attr *attr) { return attr_node(attr)->class->ctx; }
const mlirc_attr_def *mlirc_attr_def_of(const mlirc_attr *attr) {
  return attr_node(attr)->class->attr_def;
}
const mlirc_dialect_def *mlirc_attr_dialect(const mlirc_attr *attr) {
  return attr_node(attr)->class->dialect;
}
size_t mlirc_attr_param_count(const mlirc_attr *attr) { return attr_node(attr)->count; }
const mlirc_param *mlirc_attr_params(const mlirc_attr *attr) { return attr_node(attr)->params; }

mlirc_string mlirc_attr_data(const mlirc_attr *attr) {
  return (mlirc_string){node_data(attr_node(attr)), attr_node(attr)->size};
}

int mlirc_param_index(const mlirc_param_def *params, const char *name) {
  for (int i = 0; params && params[i].name; i++)
    if (params[i].name[0] == name[0] && !strcmp(params[i].name, name))
      return i;
  return NO_INDEX;
}

static mlirc_param field_of(const node *self, const char *name) {
  size_t index = (size_t)mlirc_param_index(self->class->params, name);
  return index < self->count ? self->params[index] : (mlirc_param){0};
}

mlirc_param mlirc_type_field(const mlirc_type *type, const char *name) {
  return field_of(type_node(type), name);
}
mlirc_param mlirc_attr_field(const mlirc_attr *attr, const char *name) {
  return field_of(attr_node(attr), name);
}

mlirc_type *mlirc_type_body(const mlirc_type *type) { return state_of_type(type)->body; }

void mlirc_type_set_body(mlirc_type *type, mlirc_type *body) {
  type_state *state = state_of_type(type);
  *state = (type_state){body, state->spelling};
  if (!body)
    return;
  node *self = type_node(type);
  inheritance sum = {self->weight, self->full_weight, self->depth};
  inherit(&sum, type_node(body), 0);
  store_inheritance(self, sum);
}

void mlirc_type_set_spelling(mlirc_type *type, const char *spelling) {
  state_of_type(type)->spelling = spelling;
}

// --- Enumerations ---

const char *mlirc_enum_keyword(const mlirc_enum_def *def, uint64_t value) {
  const mlirc_enum_case *each = def->cases;
  while (each->keyword && each->value != value)
    each++;
  return each->keyword;
}

const mlirc_enum_case *mlirc_enum_find(const mlirc_enum_def *def, mlirc_string keyword) {
  char first = keyword.size ? keyword.data[0] : '\0';
  for (const mlirc_enum_case *each = def->cases; each->keyword; each++)
    if (each->keyword[0] == first && mlirc_string_is(keyword, each->keyword))
      return each;
  return NULL;
}

mlirc_attr *mc_number_as_attr(mlirc_context *ctx, const mlirc_attr_constraint *constraint,
                              uint64_t number) {
  if (constraint == &mlirc_is_bool_attr)
    return mlirc_bool_attr(ctx, number);
  if (constraint && constraint->integer_width)
    return mlirc_integer_attr(mlirc_integer_type(ctx, constraint->integer_width), (int64_t)number);
  const mlirc_param_def *params = constraint && constraint->def ? constraint->def->params : NULL;
  if (params && params[0].name && !params[1].name && !holds_node(params))
    return mlirc_attr_get(ctx, constraint->def, &(mlirc_param){number}, 1);
  return NULL;
}

uint64_t mc_attr_as_number(const mlirc_attr *attr) {
  const node *self = attr_node(attr);
  if (self->kind == MLIRC_ATTR_INTEGER)
    return mlirc_integer_attr_unsigned(attr);
  if (self->kind == MLIRC_ATTR_UNIT)
    return 1;
  return self->count == 1 && !holds_node(self->class->params) ? self->params[0].number : 0;
}
