// Constraints and enumerations, and the rules that a type's or attribute's descriptor states.
#include "bounds.h"
#include "state.h"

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

// --- Constraints ---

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
  if (!attr || !constraint)
    return attr;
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
  bool is_accepted = true;
  if (constraint->accepts)
    CALL_HOOK(attr_node(attr)->class->ctx, constraint->data,
              is_accepted = constraint->accepts(attr));
  return is_accepted;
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
// that two which share it don't keep undoing each other's work. Threads may lose an entry.
static void remember(mlirc_type *type, const mlirc_type_constraint *constraint) {
  constraint_memo *slots = state_of_type(type)->satisfied;
  const mlirc_type_constraint *evicted =
      atomic_exchange(remembered_constraint(type, constraint), constraint);
  for (size_t i = 0; evicted && i < REMEMBERED_CONSTRAINTS; i++)
    if (!slots[i]) {
      slots[i] = evicted;
      return;
    }
}

bool mc_type_satisfies_slowly(mlirc_type *type, const mlirc_type_constraint *constraint) {
  for (size_t i = 0; i < REMEMBERED_CONSTRAINTS; i++)
    if (state_of_type(type)->satisfied[i] == constraint)
      return true;
  bool is_accepted = true;
  if (constraint->accepts)
    CALL_HOOK(type_node(type)->class->ctx, constraint->data,
              is_accepted = constraint->accepts(type));
  if (is_accepted)
    remember(type, constraint);
  return is_accepted;
}

bool mlirc_type_satisfies(mlirc_type *type, const mlirc_type_constraint *constraint) {
  return type && mc_type_satisfies(type, constraint);
}

// --- Faults ---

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

const char *mc_own_fault(node *self) {
  const node_class *class = self->class;
  for (size_t i = 0; class->has_constraints && i < self->count; i++) {
    const mlirc_param_def *def = node_param_def(class, i);
    const char *wanted = unmet_description(def, self->params[i]);
    if (wanted)
      return mlirc_format(class->ctx, "the '%s' of '%s' must be %s", def->name, class->name,
                          wanted);
  }
  const char *fault = NULL;
  if (class->type_def && class->type_def->verify)
    CALL_HOOK(class->ctx, class->data, fault = class->type_def->verify((mlirc_type *)self));
  else if (class->attr_def && class->attr_def->verify)
    CALL_HOOK(class->ctx, class->data, fault = class->attr_def->verify((mlirc_attr *)self));
  return fault;
}

static const char *fault_in(node *self) {
  if (!self || !(self->flags & NODE_FAULTY))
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
  const char *fault = mc_own_fault(self);
  return fault ? fault : "the body of a named type is invalid";
}

const char *mlirc_type_fault(mlirc_type *type) { return fault_in(type_node(type)); }
const char *mlirc_attr_fault(mlirc_attr *attr) { return fault_in(attr_node(attr)); }
