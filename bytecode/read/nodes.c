// Decoding the entry of a type or attribute: as text, as a builtin one, or by a dialect's layout.
#include "reader.h"

#include "bounds.h"
#include "spelling.h"

#include <inttypes.h>

// --- Text ---

// The entry that the alias at the front of a text names. Past the last if there is none.
static size_t index_of_alias(const reader *self, mlirc_string text) {
  size_t at = strlen(ENTRY_ALIAS);
  if (!self->is_ours || text.size <= at || memcmp(text.data, ENTRY_ALIAS, at) != 0)
    return self->attr_count;
  uint64_t index = 0;
  for (; at < text.size && is_digit(text.data[at]) && index <= UINT32_MAX; at++)
    index = 10 * index + (uint64_t)(text.data[at] - '0');
  return at > strlen(ENTRY_ALIAS) && index < self->attr_count ? (size_t)index : self->attr_count;
}

mlirc_attr *mc_entry_of_alias(const mlirc_source *source, mlirc_string name) {
  const reader *self = (const reader *)source->binary;
  size_t index = index_of_alias(self, name);
  return index < self->attr_count ? (mlirc_attr *)self->nodes.items[index] : NULL;
}

// The entries that a text names are decoded first, so that the parser never runs within itself.
// They all come earlier. What only looks like an alias, as in a string, does no harm.
static void decode_aliases(reader *self, mlirc_string text, size_t own_index) {
  const char *end = text.data + text.size;
  for (const char *at = text.data; (at = memchr(at, '#', (size_t)(end - at))); at++) {
    size_t index = index_of_alias(self, (mlirc_string){at, (size_t)(end - at)});
    if (index < own_index && index < self->attr_count && !self->entries.items[index].is_open)
      node_at(self, index);
  }
}

// The distinct attributes of a text that isn't ours are numbered apart from all others.
static uint64_t first_distinct_of(size_t index) { return ((uint64_t)index + 1) << 32; }

static node *mend_foreign_text(reader *self, node *parsed) {
  const mlirc_attr_def *def = parsed->class->attr_def;
  const mlirc_dialect_def *dialect = parsed->class->dialect;
  if (!def || !dialect->attr_encodings || parsed->flags & NODE_FAULTY)
    return parsed;
  const mlirc_attr_encoding *encoding = dialect->attr_encodings;
  while (encoding->name && !(encoding->mend_text && !strcmp(encoding->name, def->name)))
    encoding++;
  if (!encoding->name)
    return parsed;
  mlirc_attr *common = mc_distinct_attr_of_source(
      self->source, first_distinct_of(self->entries.count), mlirc_unit_attr(self->ctx));
  mlirc_attr *mended;
  CALL_HOOK(self->ctx, def->data, mended = encoding->mend_text((mlirc_attr *)parsed, common));
  return attr_node(mended);
}

static MC_NO_INLINE node *read_text(reader *self, size_t index) {
  mlirc_string text = span_text(self->in);
  if (!text.size || memchr(text.data, '\0', text.size) != text.data + text.size - 1)
    mc_refuse_bytecode(self, "the text of a type or attribute must end with its only NUL");
  text.size--;
  if (self->is_ours)
    decode_aliases(self, text, index);
  text_entry entry = {text, index >= self->attr_count, self->is_ours ? 0 : first_distinct_of(index),
                      &self->allowance};
  node *result = self->text.parse(&entry, self->text.user);
  if (!result)
    return NULL;
  self->in.at = self->in.end;
  return self->is_ours ? result : mend_foreign_text(self, result);
}

// --- A dialect's attributes ---

mlirc_attr *mc_read_array(reader *self, bool has_flags) {
  size_t base = self->params.count;
  size_t count = read_count(self);
  for (size_t i = 0; i < count; i++)
    push_param(self, param_of_attr(has_flags ? read_optional_attr(self) : read_attr(self)));
  self->params.count = base;
  return mc_builtin_attr(self->ctx, MLIRC_ATTR_ARRAY, count ? self->params.items + base : NULL,
                         count, NULL, 0);
}

static mlirc_param read_number_field(reader *self, const mlirc_param_def *def) {
  return (mlirc_param){mc_read_narrow_number(self, def->width ? def->width : 64)};
}

static mlirc_param read_field(reader *self, field_form form, const mlirc_param_def *def) {
  switch (form) {
  case FIELD_OPTIONAL_NUMBER: {
    uint64_t flagged = mc_read_narrow_number(self, def->width + 1);
    return (mlirc_param){flagged & 1 ? flagged >> 1 : def->default_number};
  }
  case FIELD_BOOL:
    return (mlirc_param){mc_read_bool(self)};
  case FIELD_STRING:
    return param_of_attr(read_string(self));
  case FIELD_ATTR:
    return param_of_attr(read_attr(self));
  case FIELD_OPTIONAL_ATTR:
    return param_of_attr(read_optional_attr(self));
  case FIELD_ATTR_LIST: {
    if (!mc_read_bool(self))
      return param_of_attr(NULL);
    mlirc_attr *list = mc_read_array(self, true);
    if (!list)
      mc_refuse_bytecode(self, "a list lacks an element");
    return param_of_attr(mlirc_array_count(list) ? list : NULL);
  }
  default:
    return read_number_field(self, def);
  }
}

// The position of the layout, since decoding another dialect's attribute moves them.
static MC_NO_INLINE size_t read_layout(reader *self, const mlirc_dialect_def *dialect) {
  const map_value *known = mc_map_find(&self->first_layouts, dialect);
  size_t first = known ? known->number : self->layouts.count;
  if (!known) {
    if (!mc_add_attr_layouts(self->ctx, dialect, &self->layouts))
      mc_refuse_bytecode(self, "the attributes of '%s' can't be read", dialect->name);
    mc_map_slot(self->ctx, &self->first_layouts, dialect)->number = first;
  }
  uint64_t code = read_number(self);
  const attr_layout *layout =
      code < self->layouts.count - first ? &self->layouts.items[first + code] : NULL;
  if (!layout || layout->code != code || !layout->field_count)
    mc_refuse_bytecode(self, "'%s' has no attribute with the code %" PRIu64, dialect->name, code);
  return first + (size_t)code;
}

static node *read_by_layout(reader *self, size_t position) {
  node_class *class = self->layouts.items[position].class;
  size_t base = self->params.count;
  for (size_t i = 0; i < class->fixed_count; i++)
    push_param(self, (mlirc_param){class->params[i].default_number});
  for (size_t i = 0; i < self->layouts.items[position].field_count; i++) {
    attr_field field = self->layouts.items[position].fields[i];
    const mlirc_param_def *def = &class->params[field.param];
    if (field.form != FIELD_NUMBER_LIST) {
      mlirc_param value = read_field(self, field.form, def);
      self->params.items[base + field.param] = value;
      continue;
    }
    for (size_t count = mc_read_bool(self) ? read_count(self) : 0; count--;)
      push_param(self, read_number_field(self, def));
  }
  size_t count = self->params.count - base;
  self->params.count = base;
  return mc_intern(class, count ? self->params.items + base : NULL, count, NULL, 0);
}

// --- Entries ---

static node *read_encoded(reader *self, size_t index) {
  const dialect_entry *dialect = &self->dialects.items[self->entries.items[index].dialect];
  bool is_type = index >= self->attr_count;
  if (dialect->def == &mc_builtin_dialect)
    return is_type ? type_node(mc_read_builtin_type(self))
                   : attr_node(mc_read_builtin_attr(self, index));
  if (is_type || !dialect->def || !dialect->def->attr_encodings)
    mc_refuse_bytecode(self,
                       "the dialect '%.*s' has its own encoding of this %s, which is not known; "
                       "have the file written as text",
                       (int)dialect->name.size, dialect->name.data, is_type ? "type" : "attribute");
  return read_by_layout(self, read_layout(self, dialect->def));
}

node *mc_decode_entry(reader *self, size_t index) {
  node_entry *entry = &self->entries.items[index];
  if (entry->is_open)
    mc_refuse_bytecode(self, "a type or attribute contains itself");
  if (++self->node_depth > MAX_NODE_DEPTH)
    mc_refuse_bytecode(self, "types and attributes may nest at most %d deep", MAX_NODE_DEPTH);
  span outer = self->in;
  self->in = entry_bytes(self, index);
  entry->is_open = true;
  node *result = entry->is_encoded ? read_encoded(self, index) : read_text(self, index);
  if (!result)
    mc_refuse_bytecode(self, "this is not a valid type or attribute");
  if (result->flags & NODE_FAULTY)
    mc_refuse_bytecode(self, "%s", mlirc_attr_fault((mlirc_attr *)result));
  mc_expect_end(self);
  entry->is_open = false;
  self->in = outer;
  self->node_depth--;
  return self->nodes.items[index] = result;
}
