#include "bindings.h"

#include "map.h"

#include <mlirc/builtin.h>

static const uint32_t no_scope = UINT32_MAX;

// --- The rules of scope ---

static bool has_trait(const outline *self, uint32_t where, mlirc_trait trait) {
  const mlirc_op_def *def = self->scopes.items[where].def;
  return def && (def->traits & trait);
}

static bool is_braces(const outline *self, uint32_t where) {
  return !self->scopes.items[where].op_name.end;
}

static uint32_t parent_of(const outline *self, uint32_t where) {
  return self->scopes.items[where].parent;
}

// The scope that is searched first for a name that is used in `where`. Symbols go by their table's
// braces, and blocks by their region's.
static uint32_t first_scope(const outline *self, char sigil, uint32_t where) {
  if (sigil == '%')
    return where;
  while (where && !(is_braces(self, where) && sigil == '^') &&
         !(sigil == '@' && is_braces(self, where) &&
           has_trait(self, parent_of(self, where), MLIRC_SYMBOL_TABLE)))
    where = parent_of(self, where);
  return where;
}

// The scope that is searched after one, or no_scope. An isolated op hides values from its regions.
static uint32_t next_scope(const outline *self, char sigil, uint32_t where, uint32_t first) {
  bool is_hidden = where != first && has_trait(self, where, MLIRC_ISOLATED_FROM_ABOVE);
  return sigil == '%' && where && !is_hidden ? parent_of(self, where) : no_scope;
}

// The scope that a definition is found in.
static uint32_t home_of(const outline *self, const name *definition) {
  bool is_of_op = definition->role == ROLE_RESULT || definition->sigil == '@';
  return first_scope(self, definition->sigil,
                     is_of_op ? parent_of(self, definition->scope) : definition->scope);
}

// The braces that hold the symbols of an op: its last.
static uint32_t table_of(const outline *self, uint32_t op) {
  uint32_t braces = self->scopes.items[op].last_braces;
  return braces ? braces : no_scope;
}

// --- Binding all the names of one spelling ---

typedef struct binder {
  const outline *text;
  const name **in_scope; // for each scope, the definition that holds there by now
  name_vec tables;       // the names of the ops that are symbol tables
  name_vec names;
  name_vec definitions; // of each of those
} binder;

static bool is_spelled_as(const outline *self, const name *one, const name *other) {
  mlirc_string left = text_in(self->source, one->text);
  mlirc_string right = text_in(self->source, other->text);
  return one->sigil == other->sigil && left.size == right.size &&
         !memcmp(left.data, right.data, left.size);
}

static const name *look_up(const binder *self, char sigil, uint32_t first) {
  for (uint32_t at = first; at != no_scope; at = next_scope(self->text, sigil, at, first))
    if (self->in_scope[at])
      return self->in_scope[at];
  return NULL;
}

// The table that `@a` stands for in `@a::@b`. Comdats make this common, but have few tables.
static uint32_t nested_scope(const binder *self, const name *use) {
  enum { LONGEST_PATH = 16 };
  const outline *text = self->text;
  const name *root = use;
  while (root != text->names.items && root->is_nested && use - root < LONGEST_PATH)
    root--;
  uint32_t table = first_scope(text, '@', root->scope);
  for (const name *part = root; part != use; part++) {
    uint32_t inner = no_scope;
    VEC_EACH(const name *, each, &self->tables)
      if (is_spelled_as(text, *each, part) && home_of(text, *each) == table)
        inner = table_of(text, (*each)->scope);
    table = inner;
  }
  return table;
}

static bool is_argument(const binder *self, const name *subject) {
  const outline *text = self->text;
  if (has_trait(text, subject->scope, MLIRC_ISOLATED_FROM_ABOVE))
    return true;
  return !is_braces(text, subject->scope) && text->scopes.items[subject->scope].last_braces &&
         !look_up(self, '%', parent_of(text, subject->scope));
}

static const name *bind_name(binder *self, const name *subject) {
  const outline *text = self->text;
  if (subject->role == ROLE_ARGUMENT_OR_USE ? is_argument(self, subject)
                                            : subject->role != ROLE_USE)
    return self->in_scope[home_of(text, subject)] = subject;
  return look_up(self, subject->sigil,
                 subject->sigil == '@' && subject->is_nested
                     ? nested_scope(self, subject)
                     : first_scope(text, subject->sigil, subject->scope));
}

// A use goes with the last definition above it in a scope, or else with the first below.
static binder bind_all_like(const outline *text, const name *subject) {
  binder self = {text, mlirc_alloc(text->ctx, text->scopes.count * sizeof(const name *))};
  VEC_EACH(const name, each, &text->names) {
    if (is_spelled_as(text, each, subject))
      vec_push(text->ctx, &self.names, each);
    if (each->sigil == '@' && each->role == ROLE_DEFINITION &&
        has_trait(text, each->scope, MLIRC_SYMBOL_TABLE))
      vec_push(text->ctx, &self.tables, each);
  }
  for (size_t i = self.names.count; i-- > 0;)
    if (self.names.items[i]->role == ROLE_DEFINITION || self.names.items[i]->role == ROLE_RESULT)
      bind_name(&self, self.names.items[i]);
  VEC_EACH(const name *, each, &self.names)
    vec_push(text->ctx, &self.definitions, bind_name(&self, *each));
  return self;
}

const name *mc_definition_of(const outline *self, const name *subject) {
  binder all = bind_all_like(self, subject);
  for (size_t i = 0; i < all.names.count; i++)
    if (all.names.items[i] == subject)
      return all.definitions.items[i];
  return NULL;
}

name_vec mc_references_to(const outline *self, const name *definition) {
  binder all = bind_all_like(self, definition);
  name_vec found = {0};
  for (size_t i = 0; i < all.names.count; i++)
    if (all.definitions.items[i] == definition)
      vec_push(self->ctx, &found, all.names.items[i]);
  return found;
}

// --- All the names of one place ---

// A value is offered below its definition, and a result only after its op.
static bool is_offered(const outline *self, const name *each, uint32_t offset) {
  const scope *own = &self->scopes.items[each->scope];
  switch (each->role) {
  case ROLE_DEFINITION:
    return each->sigil != '%' || each->range.end < offset;
  case ROLE_RESULT:
    return own->range.end < offset;
  case ROLE_ARGUMENT_OR_USE:
    return own->last_braces && !is_braces(self, each->scope) && each->range.end < offset;
  default:
    return false;
  }
}

name_vec mc_names_in_scope(const outline *self, char sigil, uint32_t offset) {
  bool *is_searched = mlirc_alloc(self->ctx, self->scopes.count);
  uint32_t first = first_scope(self, sigil, mc_scope_at(self, offset));
  for (uint32_t at = first; at != no_scope; at = next_scope(self, sigil, at, first))
    is_searched[at] = true;
  name_vec found = {0};
  pointer_map seen = {0};
  VEC_EACH(const name, each, &self->names)
    if (each->sigil == sigil && is_offered(self, each, offset) &&
        is_searched[home_of(self, each)] &&
        mc_map_add(self->ctx, &seen,
                   mlirc_string_attr(self->ctx, text_in(self->source, each->text))))
      vec_push(self->ctx, &found, each);
  return found;
}
