// Decoding an op's properties, and taking those that are stored among its attributes out of them.
#include "reader.h"

#include "ir/draft.h"

#include <inttypes.h>

static const char *name_of(const op_class *class) { return attr_bytes(class->name).data; }

// sizes ::= (count, 0) size* | (count, 1) index-width (size, index)*
static mlirc_attr *read_segment_sizes(reader *self, size_t group_count) {
  enum { WIDEST_INDEX = 8 };
  uint32_t sizes[MAX_GROUPS] = {0};
  uint64_t header = read_number(self);
  size_t count = mc_checked_count(self, header >> 1);
  bool is_sparse = count && header & 1;
  unsigned width = is_sparse ? (unsigned)read_index(self, WIDEST_INDEX + 1, "index width") : 0;
  for (size_t i = 0; i < count; i++) {
    uint64_t number = mc_read_narrow_number(self, 32 + width);
    size_t group = checked_index(self, is_sparse ? number & ones(width) : i, group_count, "group");
    sizes[group] = (uint32_t)(number >> width);
  }
  return mlirc_dense_array_attr(mlirc_integer_type(self->ctx, 32), sizes, group_count);
}

static mlirc_attr *read_property(reader *self, const op_class *class, int index,
                                 property_group group) {
  if (group == STORED_AS_SIZES)
    return read_segment_sizes(self, (size_t)class->operand_groups);
  const mlirc_property_def *def = class->properties[index].def;
  if (group == STORED_AS_ATTR)
    return def->arity == MLIRC_ONE ? read_attr(self) : read_optional_attr(self);
  mlirc_attr *value;
  uint64_t number = read_number(self);
  if (!mc_number_as_property(class, index, number, &value) || mlirc_attr_fault(value))
    mc_refuse_bytecode(self, "the '%s' of '%s' can't be %" PRIu64, def->name, name_of(class),
                       number);
  return value;
}

// Returns the next group in which the op has a property.
MC_ALWAYS_INLINE property_group read_group(reader *self, mlirc_draft *draft, property_group group) {
  const op_class *class = draft->class;
  property_group next = STORED_WITH_ATTRIBUTES;
  for (int i = 0; i < class->property_count; i++) {
    property_group own = group_of_property(class, i, self->version);
    mlirc_attr *value = own == group ? read_property(self, class, i, group) : NULL;
    if (value)
      mc_draft_set_property_at(draft, i, value);
    if (own > group && own < next)
      next = own;
  }
  return next;
}

static void read_in_order(reader *self, mlirc_draft *draft) {
  for (property_group group = STORED_AS_ATTR; group != STORED_WITH_ATTRIBUTES;)
    group = read_group(self, draft, group);
}

static mlirc_attr *checked_dictionary(reader *self, mlirc_attr *attr) {
  if (kind_of_attr(attr) != MLIRC_ATTR_DICTIONARY)
    mc_refuse_bytecode(self, "expected a dictionary");
  return attr;
}

static void read_by_name(reader *self, mlirc_draft *draft) {
  mlirc_attr *properties = checked_dictionary(self, read_attr(self));
  for (size_t i = 0; i < mlirc_dictionary_count(properties); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(properties, i);
    if (!mc_draft_set_entry(draft, entry))
      mc_refuse_bytecode(self, "'%s' %s", name_of(draft->class),
                         mc_explain_unknown_property(draft->class, attr_bytes(entry.name).data));
  }
}

// An op that its writer didn't know has one attribute for all its properties.
static void read_properties(reader *self, const op_name_entry *name, span bytes) {
  mlirc_draft *draft = self->draft;
  span outer = self->in;
  self->in = bytes;
  mc_charge(self, span_size(bytes) / 8);
  if (name->was_registered && !draft->class->def)
    mc_refuse_bytecode(self,
                       "'%s' is not registered, so its properties can't be decoded; have the file "
                       "written as text, or with --emit-bytecode-version=%d",
                       name_of(draft->class), HAS_PROPERTIES - 1);
  if (name->was_registered)
    read_in_order(self, draft);
  else if (draft->class->def)
    read_by_name(self, draft);
  else
    draft->opaque_properties = read_attr(self);
  mc_expect_end(self);
  self->in = outer;
}

void mc_decode_contents(reader *self, op_contents *contents) {
  const op_name_entry *name = &self->op_names.items[contents->name];
  mlirc_draft *draft = self->draft = mc_draft_begin(name->class);
  if (contents->property_number)
    read_properties(self, name, self->properties.items[contents->property_number - 1]);
  if (contents->attribute_number) {
    mlirc_attr *all = checked_dictionary(self, attr_at(self, contents->attribute_number - 1));
    if (name->class->property_count) {
      mc_charge(self, mlirc_dictionary_count(all));
      mlirc_draft_add_attributes(draft, all);
    } else if (mlirc_dictionary_count(all)) {
      draft->attributes = all;
    }
  }
  contents->properties = mc_draft_properties(draft);
  contents->attributes = draft->attributes;
  mc_draft_discard(draft);
  self->draft = NULL;
}
