// An op's groups of operands and results, and changing how many operands a group has.
#include "state.h"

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
  int index = op ? mc_find_operand_group(op->class, group) : NO_INDEX;
  return index == NO_INDEX ? (mlirc_range){0} : mc_group_range(op, index);
}

mlirc_range mlirc_op_operand_group_at(const mlirc_op *op, size_t position) {
  return op ? mc_group_range(op, (int)position) : (mlirc_range){0};
}

size_t mlirc_op_segment_count(const mlirc_op *op, const char *group) {
  return op ? mc_group_segments(op, mc_find_operand_group(op->class, group)).count : 0;
}

mlirc_range mlirc_op_segment(const mlirc_op *op, const char *group, size_t index) {
  if (!op)
    return (mlirc_range){0};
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

// --- Resizing ---

static bool are_all_there(mlirc_value *const *values, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!values[i])
      return false;
  return true;
}

// Moves the tail to new memory, with `values` in place of the operands in `range`.
static bool resize_tail(mlirc_op *op, mlirc_range range, mlirc_value *const *values, size_t count) {
  mlirc_context *ctx = op->class->ctx;
  size_t old_size = tail_size(op);
  size_t total = op->operand_count - range.count + count;
  size_t size = old_size + (total - op->operand_count) * sizeof(mlirc_use);
  mlirc_use *uses = mc_alloc_raw(ctx, moved_tail_size(size));
  if (!uses)
    return false;
  mlirc_use *old_uses = op_uses(op);
  mlirc_edge *old_edges = op_edges(op);
  for (size_t i = 0; i < total; i++) {
    size_t at = i - range.first;
    uses[i].op = op;
    link_use(&uses[i], at < count ? values[at]
                                  : old_uses[i < range.first ? i : i - count + range.count].value);
  }
  for (size_t i = 0; i < op->operand_count; i++)
    unlink_use(&old_uses[i]);
  if (op->successor_count || op->region_count) {
    for (size_t i = 0; i < op->successor_count; i++)
      unlink_edge(&old_edges[i]);
    mlirc_edge *edges = memcpy(uses + total, old_edges, size - total * sizeof(mlirc_use));
    for (size_t i = 0; i < op->successor_count; i++)
      link_edge(&edges[i], edges[i].block);
  }
  for (size_t i = range.first; i < range.first + range.count; i++)
    mc_tell_lost_use(ctx, old_uses[i].value);
  if (op->vacated_size)
    mlirc_free(ctx, old_uses, moved_tail_size(old_size));
  op->vacated_size = (uint32_t)(inline_tail_size(op) / sizeof(void *));
  *(mlirc_use **)(op->results + op->result_count) = uses;
  op->operand_count = (uint32_t)total;
  op->likeness = 0;
  return true;
}

// Sets one of the sizes that a property holds. Those of an absent one are `count` zeros.
static bool set_size(mlirc_op *op, int property, size_t count, size_t index, size_t size) {
  mlirc_context *ctx = op->class->ctx;
  size_list old = mc_size_list(op_property_at(op, property));
  uint32_t *sizes = mlirc_alloc(ctx, count * sizeof *sizes);
  if (!sizes)
    return false;
  bool is_empty = true;
  for (size_t i = 0; i < count; i++) {
    sizes[i] = i == index ? (uint32_t)size : i < old.count ? old.items[i] : 0;
    is_empty &= !sizes[i];
  }
  bool is_left_out = is_empty && op->class->properties[property].def->arity == MLIRC_OPTIONAL;
  mlirc_attr *attr =
      is_left_out ? NULL : mlirc_dense_array_attr(mlirc_integer_type(ctx, 32), sizes, count);
  mlirc_free(ctx, sizes, count * sizeof *sizes);
  return (attr || is_left_out) && mc_set_property_at(op, property, attr);
}

// Replaces `range`, which lies in `group`, or in no group of an unregistered op.
static bool replace_operands(mlirc_op *op, int group, mlirc_range range, mlirc_value *const *values,
                             size_t count) {
  const op_class *class = op->class;
  if (!are_all_there(values, count))
    return false;
  if (count == range.count) {
    for (size_t i = 0; i < count; i++)
      mlirc_op_set_operand(op, range.first + i, values[i]);
    return true;
  }
  size_t group_size = group == NO_INDEX ? 0 : mc_group_range(op, group).count - range.count + count;
  if (group != NO_INDEX &&
      (!may_be_resized(class) || !fits_arity(group_size, class->groups[group].def->arity)))
    return mlirc_op_error(op, "takes one operand as '%s', not %zu", class->groups[group].def->name,
                          group_size);
  if (!resize_tail(op, range, values, count))
    return false;
  if (class->segment_sizes != NO_INDEX)
    return set_size(op, class->segment_sizes, (size_t)class->operand_groups, (size_t)group,
                    group_size);
  mc_index_successor_operands(op);
  mc_tell_changed(op);
  return true;
}

static bool replace_list(mlirc_op *op, int group, size_t list_count, size_t index,
                         mlirc_range range, mlirc_value *const *values, size_t count) {
  return replace_operands(op, group, range, values, count) &&
         (count == range.count ||
          set_size(op, op->class->groups[group].segments, list_count, index, count));
}

bool mlirc_op_set_operands(mlirc_op *op, const char *group, mlirc_value *const *values,
                           size_t count) {
  if (!op)
    return false;
  if (!op->class->def && !group)
    return replace_operands(op, NO_INDEX, (mlirc_range){0, op->operand_count}, values, count);
  int index = group ? mc_find_operand_group(op->class, group) : NO_INDEX;
  if (index == NO_INDEX || op->class->groups[index].segments != NO_INDEX)
    return mlirc_op_error(op, "has no plain group of operands '%s'", group ? group : "");
  return replace_operands(op, index, mc_group_range(op, index), values, count);
}

bool mlirc_op_set_segment(mlirc_op *op, const char *group, size_t index, mlirc_value *const *values,
                          size_t count) {
  size_t list_count = mlirc_op_segment_count(op, group);
  if (index >= list_count)
    return mlirc_op_error(op, "has no list %zu in '%s'", index, group);
  return replace_list(op, mc_find_operand_group(op->class, group), list_count, index,
                      mlirc_op_segment(op, group, index), values, count);
}

bool mlirc_op_set_successor_operands(mlirc_op *op, size_t index, mlirc_value *const *values,
                                     size_t count) {
  if (!op)
    return false;
  int group = mc_group_of_successor(op->class, index);
  if (group == NO_INDEX)
    return !count || mlirc_op_error(op, "passes no operands to successor %zu", index);
  mlirc_range range = mlirc_op_successor_operands(op, index);
  if (op->class->groups[group].segments == NO_INDEX)
    return replace_operands(op, group, range, values, count);
  size_t first = (size_t)op->class->groups[group].successor;
  return replace_list(op, group, op->successor_count - first, index - first, range, values, count);
}
