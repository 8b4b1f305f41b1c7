// Writing ops with their properties, and blocks and regions. read/ops.c has the grammar.
#include "writer.h"

#include "bounds.h"

static void put_block(writer *self, mlirc_block *block);

// Any other op is written as one that was unregistered, which any reader can take.
static bool is_known_to_mlir(const op_class *class) {
  return class->def && class->dialect->mirrors_mlir && !class->def->is_extension;
}

static size_t op_name_index(writer *self, const op_class *class) {
  map_value *slot = mc_map_slot(self->ctx, &self->op_numbers, class);
  if (!slot->number) {
    mlirc_string name = attr_bytes(class->name);
    mlirc_string dialect = mc_dialect_prefix(name);
    mlirc_string rest = {"", 0};
    if (dialect.size + 1 < name.size)
      rest = (mlirc_string){name.data + dialect.size + 1, name.size - dialect.size - 1};
    listed_entry entry = {mc_dialect_index(self, rest.size ? dialect : name)};
    entry.number = (uint64_t)mc_string_index(self, rest) << 1 | is_known_to_mlir(class);
    vec_push(self->ctx, &self->op_names, entry);
    slot->number = self->op_names.count;
  }
  return slot->number - 1;
}

// --- Properties ---

static void put_property(writer *self, const mlirc_op *op, int index, property_group group) {
  const property_info *property = &op->class->properties[index];
  mlirc_attr *value = op_property_at(op, index);
  if (!value && property->def->arity == MLIRC_ONE) {
    mc_refuse_to_write(self, mlirc_format(self->ctx, "it lacks its '%s'", property->text));
  } else if (group == STORED_AS_SIZES) {
    size_list sizes = mc_size_list(value);
    put_flagged(&self->entry, sizes.count, false);
    for (size_t i = 0; i < sizes.count; i++)
      mc_put_number(&self->entry, sizes.items[i]);
  } else if (group == STORED_AS_NUMBER) {
    mc_put_number(&self->entry, value ? mc_attr_as_number(value) : property->def->default_number);
  } else if (property->def->arity == MLIRC_ONE) {
    put_attr(self, value);
  } else {
    put_optional_attr(self, value);
  }
}

// Returns a dictionary of the properties that MLIR lacks, or NULL.
static mlirc_attr *put_in_order(writer *self, const mlirc_op *op) {
  const op_class *class = op->class;
  mlirc_attr *extensions = NULL;
  for (property_group group = 0; group <= STORED_WITH_ATTRIBUTES; group++)
    for (int i = 0; i < class->property_count; i++) {
      if (group_of_property(class, i, LATEST_VERSION) != group)
        continue;
      mlirc_attr *value = op_property_at(op, i);
      if (group != STORED_WITH_ATTRIBUTES)
        put_property(self, op, i, group);
      else if (value && value != class->properties[i].default_value)
        extensions = mlirc_dictionary_with(self->ctx, extensions, class->properties[i].text, value);
    }
  return extensions;
}

static written_contents add_properties(writer *self, const mlirc_op *op) {
  written_contents contents = {op->class};
  if (!op->properties || (op->class->def && !op->class->property_count))
    return contents;
  map_value *slot = mc_map_slot(self->ctx, &self->contents, op->properties);
  if (slot->number && self->written.items[slot->number - 1].class == op->class)
    return self->written.items[slot->number - 1];
  if (is_known_to_mlir(op->class))
    contents.extensions = put_in_order(self, op);
  else if (!op->class->def || mlirc_dictionary_count(op->properties))
    put_attr(self, op->properties);
  if (self->entry.count) {
    mlirc_attr *bytes = mlirc_string_attr(self->ctx, mc_buffer_string(&self->entry));
    contents.number = mc_add_to_set(self, &self->properties, bytes) + 1;
  }
  self->entry.count = 0;
  if (!slot->number) {
    vec_push(self->ctx, &self->written, contents);
    slot->number = self->written.count;
  }
  return self->written.items[slot->number - 1] = contents;
}

static mlirc_attr *with_entries(mlirc_context *ctx, mlirc_attr *dictionary, mlirc_attr *entries) {
  for (size_t i = 0; i < mlirc_dictionary_count(entries); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(entries, i);
    dictionary = mlirc_dictionary_with(ctx, dictionary, attr_bytes(entry.name).data, entry.value);
  }
  return dictionary;
}

// --- Ops ---

static void put_node(writer *self, void *subject) {
  mc_put_number(&self->ops, mc_node_index(self, subject));
}

static void put_operand(writer *self, const mlirc_value *value) {
  size_t number = value->printed_number;
  if (number < self->first_visible || number >= self->values.count ||
      self->values.items[number] != value)
    mc_refuse_to_write(self, "it uses a value from outside what is written");
  mc_put_number(&self->ops, number - self->first_visible);
}

static void put_successor(writer *self, const mlirc_op *op, mlirc_block *block) {
  if (op == self->root || block->region != op->block->region)
    mc_refuse_to_write(self, "it goes to a block outside what is written");
  else
    mc_put_number(&self->ops, mlirc_block_index(block));
}

static MC_NO_INLINE void put_all_but_regions(writer *self, mlirc_op *op) {
  text_buffer *out = &self->ops;
  written_contents contents = add_properties(self, op);
  mlirc_attr *attributes = with_entries(self->ctx, op->attributes, contents.extensions);
  mc_put_number(out, op_name_index(self, op->class));
  put_byte(out, (attributes ? OP_HAS_ATTRIBUTES : 0) | (contents.number ? OP_HAS_PROPERTIES : 0) |
                    (op->result_count ? OP_HAS_RESULTS : 0) |
                    (op->operand_count ? OP_HAS_OPERANDS : 0) |
                    (op->successor_count ? OP_HAS_SUCCESSORS : 0) |
                    (op->region_count ? OP_HAS_REGIONS : 0));
  put_node(self, mlirc_op_location(op));
  if (attributes)
    put_node(self, attributes);
  if (contents.number)
    mc_put_number(out, contents.number - 1);
  if (op->result_count)
    mc_put_number(out, op->result_count);
  for (uint32_t i = 0; i < op->result_count; i++)
    put_node(self, op->results[i].type);
  if (op->operand_count)
    mc_put_number(out, op->operand_count);
  for (uint32_t i = 0; i < op->operand_count; i++)
    put_operand(self, op_uses(op)[i].value);
  if (op->successor_count)
    mc_put_number(out, op->successor_count);
  for (uint32_t i = 0; i < op->successor_count; i++)
    put_successor(self, op, op_edges(op)[i].block);
}

// --- Blocks and regions ---

static void number_value(writer *self, mlirc_value *value) {
  value->printed_number = (uint32_t)self->values.count;
  vec_push(self->ctx, &self->values, value);
}

static void put_region(writer *self, mlirc_region *region) {
  mc_put_number(&self->ops, region->block_count);
  if (!region->block_count)
    return;
  size_t first = self->values.count;
  MLIRC_EACH_BLOCK(block, region) {
    for (uint32_t i = 0; i < block->argument_count; i++)
      number_value(self, &block->arguments[i]->value);
    MLIRC_EACH_OP(op, block)
      for (uint32_t i = 0; i < op->result_count; i++)
        number_value(self, &op->results[i]);
  }
  mc_put_number(&self->ops, self->values.count - first);
  MLIRC_EACH_BLOCK(block, region)
    put_block(self, block);
  self->values.count = first;
}

// Puts the header of a section ahead of what was written from `start` on.
static MC_NO_INLINE void wrap_in_section(writer *self, size_t start) {
  size_t size = self->ops.count - start;
  put_byte(&self->entry, SECTION_OPS);
  mc_put_number(&self->entry, size);
  mlirc_string header = mc_buffer_string(&self->entry);
  mc_buffer_append(&self->ops, header.data, header.size);
  memmove(self->ops.items + start + header.size, self->ops.items + start, size);
  memcpy(self->ops.items + start, header.data, header.size);
  self->entry.count = 0;
}

static void put_op(writer *self, mlirc_op *op) {
  self->current_op = op;
  if (op->region_count && self->region_depth > MAX_NESTING)
    mc_refuse_to_write(self, "it is nested too deeply");
  if (self->has_failed)
    return;
  put_all_but_regions(self, op);
  if (!op->region_count)
    return;
  bool is_isolated = op == self->root || op->class->traits & MLIRC_ISOLATED_FROM_ABOVE;
  put_flagged(&self->ops, op->region_count, is_isolated);
  size_t start = self->ops.count;
  size_t outer_visible = self->first_visible;
  if (is_isolated)
    self->first_visible = self->values.count;
  self->region_depth++;
  for (uint32_t i = 0; i < op->region_count; i++)
    put_region(self, op_regions(op)[i]);
  self->region_depth--;
  self->first_visible = outer_visible;
  if (is_isolated)
    wrap_in_section(self, start);
}

static void put_arguments(writer *self, const mlirc_block *block) {
  mc_put_number(&self->ops, block->argument_count);
  for (uint32_t i = 0; i < block->argument_count; i++) {
    mlirc_value *argument = &block->arguments[i]->value;
    mlirc_attr *location = mlirc_value_location(argument);
    bool has_location = kind_of_attr(location) != MLIRC_LOC_UNKNOWN;
    put_flagged(&self->ops, mc_node_index(self, type_node(argument->type)), has_location);
    if (has_location)
      put_node(self, location);
  }
  put_byte(&self->ops, 0); // no orders of uses
}

static void put_block(writer *self, mlirc_block *block) {
  size_t count = 0;
  MLIRC_EACH_OP(op, block)
    count++;
  put_flagged(&self->ops, count, block->argument_count);
  if (block->argument_count)
    put_arguments(self, block);
  MLIRC_EACH_OP(op, block)
    put_op(self, op);
}

void mc_put_top_block(writer *self) {
  put_flagged(&self->ops, 1, false);
  put_op(self, self->root);
}
