// An op's properties and attributes.
#include "state.h"

mlirc_attr *mlirc_op_properties(const mlirc_op *op) { return op ? op->properties : NULL; }

mlirc_attr *mlirc_op_attributes(const mlirc_op *op) {
  if (!op)
    return NULL;
  return op->attributes ? op->attributes : op->class->ctx->empty_dictionary;
}

mlirc_attr *mlirc_op_property(const mlirc_op *op, const char *name) {
  if (!op)
    return NULL;
  if (!op->class->def)
    return op->properties && attr_node(op->properties)->kind == MLIRC_ATTR_DICTIONARY
               ? mlirc_dictionary_find(op->properties, name)
               : NULL;
  int property = mc_find_property(op->class, name);
  return property == NO_INDEX ? NULL : op_property_at(op, property);
}

mlirc_attr *mlirc_op_property_at(const mlirc_op *op, size_t position) {
  return op ? find_entry(op->properties, op->class->declared[position]->name) : NULL;
}

mlirc_attr *mlirc_op_attribute(const mlirc_op *op, const char *name) {
  return op && op->attributes ? mlirc_dictionary_find(op->attributes, name) : NULL;
}

uint64_t mlirc_op_number(const mlirc_op *op, const char *name) {
  const mlirc_attr *value = mlirc_op_property(op, name);
  if (value)
    return mc_attr_as_number(value);
  int property =
      op && op->class->has_optional_defaults ? mc_find_property(op->class, name) : NO_INDEX;
  return property == NO_INDEX ? 0 : op->class->properties[property].def->default_number;
}

uint64_t mlirc_op_number_at(const mlirc_op *op, size_t position) {
  const mlirc_attr *value = mlirc_op_property_at(op, position);
  if (value)
    return mc_attr_as_number(value);
  return op ? op->class->declared[position]->def->default_number : 0;
}

// Changes one of an op's two dictionaries, either of which may hold its symbol name.
static bool set_entry(mlirc_op *op, mlirc_attr **dictionary, const char *name, mlirc_attr *value) {
  mlirc_context *ctx = op->class->ctx;
  mlirc_attr *changed = mlirc_dictionary_with(ctx, *dictionary, name, value);
  if (!changed)
    return false;
  bool renames = !strcmp(name, "sym_name");
  if (renames)
    mc_symbol_removed(op);
  *dictionary = dictionary == &op->attributes && changed == ctx->empty_dictionary ? NULL : changed;
  op->likeness = 0;
  forget_interposition(op);
  if (renames)
    mc_symbol_added(op);
  mc_index_successor_operands(op);
  mc_tell_changed(op);
  return true;
}

bool mc_set_property_at(mlirc_op *op, int property, mlirc_attr *value) {
  const property_info *info = &op->class->properties[property];
  return set_entry(op, &op->properties, info->text, value ? value : info->default_value);
}

bool mlirc_op_set_property(mlirc_op *op, const char *name, mlirc_attr *value) {
  if (!op)
    return false;
  int property = mc_find_property(op->class, name);
  if (property == NO_INDEX)
    return mlirc_op_error(op, "%s", mc_explain_unknown_property(op->class, name));
  return mc_set_property_at(op, property, value);
}

bool mlirc_op_set_number(mlirc_op *op, const char *name, uint64_t number) {
  if (!op)
    return false;
  int property = mc_find_property(op->class, name);
  mlirc_attr *value = NULL;
  if (property != NO_INDEX && !mc_number_as_property(op->class, property, number, &value))
    return mlirc_op_error(op, "has no number as its property '%s'", name);
  return mlirc_op_set_property(op, name, value);
}

bool mlirc_op_set_attribute(mlirc_op *op, const char *name, mlirc_attr *value) {
  if (!op)
    return false;
  // The text format can't tell an attribute from a property with the same name.
  int property = mc_find_property(op->class, name);
  return property == NO_INDEX ? set_entry(op, &op->attributes, name, value)
                              : mc_set_property_at(op, property, value);
}
