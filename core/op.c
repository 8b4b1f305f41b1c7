// Reading an op, and changing what it refers to.
#include "state.h"

mlirc_context *mlirc_op_context(const mlirc_op *op) { return op->class->ctx; }
const char *mlirc_op_name(const mlirc_op *op) { return node_data(attr_node(op->class->name)); }
const mlirc_op_def *mlirc_op_def_of(const mlirc_op *op) { return op->class->def; }
const mlirc_dialect_def *mlirc_op_dialect(const mlirc_op *op) { return op->class->dialect; }
bool mlirc_op_has_trait(const mlirc_op *op, mlirc_trait trait) { return op->class->traits & trait; }

mlirc_effects mlirc_op_effects(mlirc_op *op) {
  const mlirc_op_def *def = op->class->def;
  if (!def)
    return MLIRC_ANY_EFFECT;
  return def->effects_of ? def->effects_of(op) : def->effects;
}

bool mlirc_op_has_location(const mlirc_op *op) { return op->location; }

mlirc_attr *mlirc_op_location(mlirc_op *op) {
  if (!op->location)
    op->location = mc_location_at(op->class->ctx, op->position);
  return op->location;
}

void mlirc_op_set_location(mlirc_op *op, mlirc_attr *location) {
  op->location = location && mlirc_attr_is_location(location)
                     ? location
                     : mlirc_unknown_location(op->class->ctx);
}

// --- Neighbours ---

mlirc_block *mlirc_op_block(const mlirc_op *op) { return op->block; }
mlirc_op *mlirc_op_parent(const mlirc_op *op) { return op->block ? op->block->region->op : NULL; }
mlirc_op *mlirc_op_next(const mlirc_op *op) { return op->next; }
mlirc_op *mlirc_op_previous(const mlirc_op *op) { return op->previous; }

static mlirc_op *first_op_from_block(const mlirc_block *block) {
  while (block && !block->first_op)
    block = block->next;
  return block ? block->first_op : NULL;
}

static mlirc_op *first_op_from_region(const mlirc_op *op, size_t index) {
  mlirc_op *first = NULL;
  while (!first && index < op->region_count)
    first = first_op_from_block(op_regions(op)[index++]->first_block);
  return first;
}

mlirc_op *mlirc_walk_next(const mlirc_op *root, const mlirc_op *op) {
  mlirc_op *nested = first_op_from_region(op, 0);
  return nested ? nested : mlirc_walk_skip(root, op);
}

mlirc_op *mlirc_walk_skip(const mlirc_op *root, const mlirc_op *op) {
  for (; op != root; op = op->block->region->op) {
    if (op->next)
      return op->next;
    const mlirc_region *region = op->block->region;
    mlirc_op *next = first_op_from_block(op->block->next);
    if (next || (next = first_op_from_region(region->op, region->index + 1)))
      return next;
  }
  return NULL;
}

// --- Operands, results, successors and regions ---

size_t mlirc_op_operand_count(const mlirc_op *op) { return op->operand_count; }
mlirc_value *mlirc_op_operand(const mlirc_op *op, size_t index) { return op_uses(op)[index].value; }
mlirc_type *mlirc_op_operand_type(const mlirc_op *op, size_t index) {
  return op_uses(op)[index].value->type;
}

static void redirect(mlirc_use *use, mlirc_value *value) {
  if (use->value->type != value->type)
    use->op->likeness = 0;
  unlink_use(use);
  link_use(use, value);
}

void mlirc_op_set_operand(mlirc_op *op, size_t index, mlirc_value *value) {
  redirect(&op_uses(op)[index], value ? value : &op->class->ctx->erased_value);
}

size_t mlirc_op_result_count(const mlirc_op *op) { return op->result_count; }
mlirc_value *mlirc_op_result(const mlirc_op *op, size_t index) { return &op_results(op)[index]; }
mlirc_type *mlirc_op_result_type(const mlirc_op *op, size_t index) {
  return op->results[index].type;
}

size_t mlirc_op_successor_count(const mlirc_op *op) { return op->successor_count; }
mlirc_block *mlirc_op_successor(const mlirc_op *op, size_t index) {
  return op_edges(op)[index].block;
}

void mlirc_op_set_successor(mlirc_op *op, size_t index, mlirc_block *block) {
  unlink_edge(&op_edges(op)[index]);
  link_edge(&op_edges(op)[index], block ? block : &op->class->ctx->erased_block);
  if (op->block)
    op->block->region->is_dominance_valid = false;
}

mlirc_range mlirc_op_successor_operands(const mlirc_op *op, size_t index) {
  const mlirc_edge *edge = &op_edges(op)[index];
  return (mlirc_range){edge->first_operand, edge->operand_count};
}

size_t mlirc_op_region_count(const mlirc_op *op) { return op->region_count; }
mlirc_region *mlirc_op_region(const mlirc_op *op, size_t index) { return op_regions(op)[index]; }

// --- Groups ---

mlirc_range mc_flexible_range(int group, int flexible, int count, size_t total) {
  size_t fixed = (size_t)count - (flexible != NO_INDEX);
  if (total < fixed)
    return (mlirc_range){0};
  if (flexible == NO_INDEX || group < flexible)
    return (mlirc_range){(size_t)group, 1};
  return group == flexible ? (mlirc_range){(size_t)group, total - fixed}
                           : (mlirc_range){total - (size_t)(count - group), 1};
}

size_list mc_size_list(const mlirc_attr *attr) {
  if (!attr || attr_node(attr)->kind != MLIRC_ATTR_DENSE_ARRAY ||
      !mlirc_type_is_integer(attr_node(attr)->params[0].type, 32))
    return (size_list){0};
  return (size_list){node_data(attr_node(attr)), attr_node(attr)->size / sizeof(uint32_t)};
}

// Piece `index` of a range that is cut into pieces of the given sizes.
static mlirc_range piece_of(mlirc_range whole, size_list sizes, size_t index) {
  if (!sizes.items || index >= sizes.count)
    return (mlirc_range){whole.first, 0};
  uint64_t offset = 0;
  for (size_t i = 0; i < index; i++)
    offset += sizes.items[i];
  if (offset + sizes.items[index] > whole.count)
    return (mlirc_range){whole.first, 0};
  return (mlirc_range){whole.first + (size_t)offset, sizes.items[index]};
}

mlirc_range mc_group_range(const mlirc_op *op, int group) {
  const op_class *class = op->class;
  if (group >= class->operand_groups)
    return mc_flexible_range(group - class->operand_groups, class->flexible_results,
                             class->group_count - class->operand_groups, op->result_count);
  if (class->segment_sizes == NO_INDEX)
    return mc_flexible_range(group, class->flexible_group, class->operand_groups,
                             op->operand_count);
  return piece_of((mlirc_range){0, op->operand_count},
                  mc_size_list(op_property_at(op, class->segment_sizes)), (size_t)group);
}

size_list mc_group_segments(const mlirc_op *op, int group) {
  int property = group == NO_INDEX ? NO_INDEX : op->class->groups[group].segments;
  return mc_size_list(property == NO_INDEX ? NULL : op_property_at(op, property));
}

mlirc_range mlirc_op_operand_group(const mlirc_op *op, const char *group) {
  int index = mc_find_operand_group(op->class, group);
  return index == NO_INDEX ? (mlirc_range){0} : mc_group_range(op, index);
}

size_t mlirc_op_segment_count(const mlirc_op *op, const char *group) {
  return mc_group_segments(op, mc_find_operand_group(op->class, group)).count;
}

mlirc_range mlirc_op_segment(const mlirc_op *op, const char *group, size_t index) {
  return piece_of(mlirc_op_operand_group(op, group),
                  mc_group_segments(op, mc_find_operand_group(op->class, group)), index);
}

void mc_index_successor_operands(mlirc_op *op) {
  const op_class *class = op->class;
  for (int i = 0; i < class->operand_groups; i++) {
    const group_info *group = &class->groups[i];
    if (group->successor == NO_INDEX || (uint32_t)group->successor >= op->successor_count)
      continue;
    mlirc_range rest = mc_group_range(op, i);
    uint32_t whole = (uint32_t)rest.count;
    size_list sizes =
        group->segments == NO_INDEX ? (size_list){&whole, 1} : mc_group_segments(op, i);
    size_t edge_count =
        group->segments == NO_INDEX ? 1 : op->successor_count - (size_t)group->successor;
    for (size_t j = 0; j < edge_count; j++) {
      mlirc_edge *edge = &op_edges(op)[(size_t)group->successor + j];
      edge->first_operand = (uint32_t)rest.first;
      edge->operand_count = j < sizes.count && sizes.items[j] <= rest.count ? sizes.items[j] : 0;
      rest.first += edge->operand_count;
      rest.count -= edge->operand_count;
    }
  }
}

// --- Properties and attributes ---

mlirc_attr *mlirc_op_properties(const mlirc_op *op) { return op->properties; }

mlirc_attr *mlirc_op_attributes(const mlirc_op *op) {
  return op->attributes ? op->attributes : op->class->ctx->empty_dictionary;
}

mlirc_attr *mlirc_op_property(const mlirc_op *op, const char *name) {
  if (!op->class->def)
    return op->properties && attr_node(op->properties)->kind == MLIRC_ATTR_DICTIONARY
               ? mlirc_dictionary_find(op->properties, name)
               : NULL;
  int property = mc_find_property(op->class, name);
  return property == NO_INDEX ? NULL : op_property_at(op, property);
}

mlirc_attr *mlirc_op_attribute(const mlirc_op *op, const char *name) {
  return op->attributes ? mlirc_dictionary_find(op->attributes, name) : NULL;
}

uint64_t mlirc_op_number(const mlirc_op *op, const char *name) {
  const mlirc_attr *value = mlirc_op_property(op, name);
  if (value)
    return mc_attr_as_number(value);
  int property = op->class->has_optional_defaults ? mc_find_property(op->class, name) : NO_INDEX;
  return property == NO_INDEX ? 0 : op->class->properties[property].def->default_number;
}

// Changes one of an op's two dictionaries, either of which may hold its symbol name.
static bool set_entry(mlirc_op *op, mlirc_attr **dictionary, const char *name, mlirc_attr *value) {
  mlirc_attr *changed = mlirc_dictionary_with(op->class->ctx, *dictionary, name, value);
  if (!changed)
    return false;
  mc_symbol_removed(op);
  *dictionary = changed;
  op->likeness = 0;
  mc_symbol_added(op);
  return true;
}

bool mlirc_op_set_property(mlirc_op *op, const char *name, mlirc_attr *value) {
  int property = mc_find_property(op->class, name);
  if (property == NO_INDEX)
    return mlirc_op_error(op, "%s", mc_explain_unknown_property(op->class, name));
  if (!set_entry(op, &op->properties, name,
                 value ? value : op->class->properties[property].default_value))
    return false;
  mc_index_successor_operands(op);
  return true;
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
  // The text format can't tell an attribute from a property with the same name.
  if (mc_find_property(op->class, name) != NO_INDEX)
    return mlirc_op_set_property(op, name, value);
  if (!set_entry(op, &op->attributes, name, value))
    return false;
  if (op->attributes == op->class->ctx->empty_dictionary)
    op->attributes = NULL;
  return true;
}

// --- Values ---

mlirc_type *mlirc_value_type(const mlirc_value *value) { return value->type; }

void mlirc_value_set_type(mlirc_value *value, mlirc_type *type) {
  value->type = type;
  if (value->kind == VALUE_RESULT)
    result_op(value)->likeness = 0;
  MLIRC_EACH_USE(use, value)
    use->op->likeness = 0;
}

size_t mlirc_value_index(const mlirc_value *value) { return value->index; }

mlirc_op *mlirc_value_op(const mlirc_value *value) {
  return value->kind == VALUE_RESULT ? result_op(value) : NULL;
}

mlirc_block *mlirc_value_block(const mlirc_value *value) {
  if (value->kind == VALUE_RESULT)
    return result_op(value)->block;
  return value->kind == VALUE_ARGUMENT ? ((const block_argument *)value)->block : NULL;
}

mlirc_attr *mlirc_value_location(mlirc_value *value) {
  mlirc_context *ctx = mlirc_type_context(value->type);
  if (value->kind != VALUE_ARGUMENT)
    return value->kind == VALUE_RESULT ? mlirc_op_location(result_op(value))
                                       : mlirc_unknown_location(ctx);
  block_argument *argument = (block_argument *)value;
  if (!argument->location)
    argument->location = mc_location_at(ctx, argument->position);
  return argument->location;
}

void mlirc_block_set_argument_location(mlirc_block *block, size_t index, mlirc_attr *location) {
  if (!block)
    return;
  mlirc_value *value = mlirc_block_argument(block, index);
  ((block_argument *)value)->location =
      location && mlirc_attr_is_location(location)
          ? location
          : mlirc_unknown_location(mlirc_type_context(value->type));
}

void mlirc_value_replace_uses(mlirc_value *value, mlirc_value *replacement) {
  while (value != replacement && value->first_use)
    redirect(value->first_use, replacement);
}

mlirc_use *mlirc_value_first_use(const mlirc_value *value) { return value->first_use; }
mlirc_use *mlirc_use_next(const mlirc_use *use) { return use->next; }
mlirc_op *mlirc_use_op(const mlirc_use *use) { return use->op; }
size_t mlirc_use_index(const mlirc_use *use) { return (size_t)(use - op_uses(use->op)); }
