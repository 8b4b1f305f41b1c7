#include "op_rules.h"

#include "state.h"

static const char *plural(size_t count) { return count == 1 ? "" : "s"; }

bool mc_run_verify_hook(mlirc_op *op, bool (*hook)(mlirc_op *op)) {
  if (!hook)
    return true;
  const op_class *class = op->class;
  mlirc_hook_frame outer =
      enter_hook(class->ctx, class->def->data, class->dialect->may_be_abandoned);
  bool is_valid = hook(op);
  leave_hook(class->ctx, outer);
  return is_valid;
}

// --- Attributes and properties ---

bool mc_verify_attributes(mlirc_op *op) {
  const char *fault = mlirc_attr_fault(op->attributes);
  if (fault)
    return mlirc_op_error(op, "has an invalid attribute: %s", fault);
  for (size_t i = 0; i < mlirc_dictionary_count(op->attributes); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(op->attributes, i);
    mlirc_string name = mlirc_string_attr_value(entry.name);
    mlirc_string prefix = mc_dialect_prefix(name);
    const mlirc_dialect_def *dialect =
        prefix.size < name.size ? mc_find_dialect(op->class->ctx, prefix) : NULL;
    if (!dialect || !dialect->verify_attribute)
      continue;
    mlirc_hook_frame outer = enter_hook(op->class->ctx, dialect->data, dialect->may_be_abandoned);
    bool is_valid = dialect->verify_attribute(op, name.data, entry.value);
    leave_hook(op->class->ctx, outer);
    if (!is_valid)
      return false;
  }
  return true;
}

static bool verify_properties(mlirc_op *op) {
  const op_class *class = op->class;
  const char *fault = op->properties ? mlirc_attr_fault(op->properties) : NULL;
  if (fault)
    return mlirc_op_error(op, "has an invalid property: %s", fault);
  int required_count = 0;
  for (size_t i = 0; class->def && i < mlirc_dictionary_count(op->properties); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(op->properties, i);
    const mlirc_property_def *def =
        class->properties[mc_find_property_named(class, entry.name)].def;
    required_count += def->arity == MLIRC_ONE;
    if (!mlirc_attr_satisfies(entry.value, def->constraint))
      return mlirc_op_error(op, "needs %s as its '%s', not %s", def->constraint->description,
                            def->name, mlirc_attr_text(entry.value));
  }
  for (int i = 0; required_count < class->required_property_count; i++)
    if (class->properties[i].def->arity == MLIRC_ONE && !op_property_at(op, i))
      return mlirc_op_error(op, "needs the property '%s'", class->properties[i].def->name);
  return true;
}

// --- Counts ---

static bool verify_count(mlirc_op *op, const char *what, size_t count, int declared,
                         mlirc_arity flexible) {
  size_t least = (size_t)declared - (flexible != MLIRC_ONE);
  if (count >= least && (flexible == MLIRC_VARIADIC || count <= (size_t)declared))
    return true;
  const char *bound = "";
  if (flexible != MLIRC_ONE)
    bound = count < least ? "at least " : "at most ";
  size_t wanted = count < least ? least : (size_t)declared;
  return mlirc_op_error(op, "takes %s%zu %s%s, not %zu", bound, wanted, what, plural(wanted),
                        count);
}

static bool verify_sizes(mlirc_op *op, int property, size_t total) {
  size_list sizes = mc_size_list(op_property_at(op, property));
  uint64_t sum = 0;
  for (size_t i = 0; i < sizes.count; i++)
    sum += sizes.items[i];
  return sum == total ||
         mlirc_op_error(op, "needs the sizes in '%s' to add up to its %zu operand%s",
                        op->class->properties[property].def->name, total, plural(total));
}

static bool verify_operand_count(mlirc_op *op) {
  const op_class *class = op->class;
  if (class->segment_sizes == NO_INDEX) {
    mlirc_arity flexible = class->flexible_group == NO_INDEX
                               ? MLIRC_ONE
                               : class->groups[class->flexible_group].def->arity;
    return verify_count(op, "operand", op->operand_count, class->operand_groups, flexible);
  }
  size_list sizes = mc_size_list(op_property_at(op, class->segment_sizes));
  if (sizes.count != (size_t)class->operand_groups)
    return mlirc_op_error(op, "needs %d sizes in 'operandSegmentSizes', not %zu",
                          class->operand_groups, sizes.count);
  for (int i = 0; i < class->operand_groups; i++)
    if (!fits_arity(sizes.items[i], class->groups[i].def->arity))
      return mlirc_op_error(op, "takes one operand as '%s', not %d", class->groups[i].def->name,
                            (int)sizes.items[i]);
  return verify_sizes(op, class->segment_sizes, op->operand_count);
}

static bool verify_counts(mlirc_op *op) {
  const op_class *class = op->class;
  const mlirc_op_def *def = class->def;
  mlirc_arity results =
      class->flexible_results == NO_INDEX ? MLIRC_ONE : def->results[class->flexible_results].arity;
  mlirc_arity successors =
      class->successor_count ? def->successors[class->successor_count - 1].arity : MLIRC_ONE;
  bool has_more_regions = class->traits & MLIRC_MORE_REGIONS;
  return verify_count(op, "region", op->region_count, class->region_count + has_more_regions,
                      has_more_regions ? MLIRC_VARIADIC : MLIRC_ONE) &&
         verify_count(op, "result", op->result_count, class->group_count - class->operand_groups,
                      results) &&
         verify_count(op, "successor", op->successor_count, class->successor_count, successors) &&
         verify_operand_count(op);
}

static bool verify_lists(mlirc_op *op, int index, size_t count) {
  const group_info *group = &op->class->groups[index];
  if (group->segments != NO_INDEX && !verify_sizes(op, group->segments, count))
    return false;
  if (group->successor == NO_INDEX)
    return true;
  size_t successors = op->successor_count - (size_t)group->successor;
  size_list lists = mc_group_segments(op, index);
  if (lists.items ? lists.count != successors : count && !successors)
    return mlirc_op_error(op, "needs one list in '%s' for each successor that it is for",
                          group->def->name);
  return true;
}

// --- Types ---

static mlirc_type *type_at(const mlirc_op *op, int group, size_t index) {
  return group < op->class->operand_groups ? op_uses(op)[index].value->type
                                           : op->results[index].type;
}

// Finds the type that a group takes from another, which is none if that group is empty.
static bool find_tied_type(mlirc_op *op, const group_info *group, mlirc_type **tied) {
  mlirc_range range = mc_group_range(op, group->type_from);
  if (!range.count)
    return true;
  mlirc_type *source = type_at(op, group->type_from, range.first);
  *tied = mc_derive_type(group, source);
  return *tied || mlirc_op_error(op, "has no type for '%s' when '%s' is %s", group->def->name,
                                 group->def->type_from, mlirc_type_text(source));
}

static bool verify_group(mlirc_op *op, int index) {
  const group_info *group = &op->class->groups[index];
  const mlirc_value_def *def = group->def;
  mlirc_range range = mc_group_range(op, index);
  mlirc_type *tied = NULL;
  if (def->arity == MLIRC_VARIADIC && !verify_lists(op, index, range.count))
    return false;
  if (group->type_from != NO_INDEX && range.count && !find_tied_type(op, group, &tied))
    return false;
  for (size_t i = range.first; i < range.first + range.count; i++) {
    mlirc_type *type = type_at(op, index, i);
    if (!mc_type_satisfies(type, def->constraint))
      return mlirc_op_error(op, "needs %s as '%s', not %s", def->constraint->description, def->name,
                            mlirc_type_text(type));
    if (tied && type != tied)
      return mlirc_op_error(op, "needs %s as '%s' to go with '%s', not %s", mlirc_type_text(tied),
                            def->name, def->type_from, mlirc_type_text(type));
  }
  return true;
}

static bool verify_same_types(mlirc_op *op, bool with_results) {
  size_t count = op->operand_count + (with_results ? op->result_count : 0);
  mlirc_type *first = NULL;
  for (size_t i = 0; i < count; i++) {
    mlirc_type *type = i < op->operand_count ? op_uses(op)[i].value->type
                                             : op->results[i - op->operand_count].type;
    if (first && type != first)
      return mlirc_op_error(op, "needs one type for all its operands%s, but has %s and %s",
                            with_results ? " and results" : "", mlirc_type_text(first),
                            mlirc_type_text(type));
    first = type;
  }
  return true;
}

static bool is_token(const mlirc_type *type) { return type_node(type)->kind == MLIRC_TYPE_TOKEN; }

static bool verify_tokens(mlirc_op *op) {
  uint64_t traits = op->class->traits;
  for (uint32_t i = 0; !(traits & MLIRC_TOKEN_CONSUMER) && i < op->operand_count; i++)
    if (is_token(op_uses(op)[i].value->type))
      return mlirc_op_error(op, "can't take a token, which operand %u is", (unsigned)i);
  for (uint32_t i = 0; !(traits & MLIRC_TOKEN_PRODUCER) && i < op->result_count; i++)
    if (is_token(op->results[i].type))
      return mlirc_op_error(op, "can't give a token");
  return true;
}

static bool verify_edge(mlirc_op *op, size_t index) {
  const mlirc_edge *edge = &op_edges(op)[index];
  const mlirc_block *block = edge->block;
  if (edge->operand_count != block->argument_count)
    return mlirc_op_error(op, "passes %u operand%s to successor %zu, whose block takes %u",
                          (unsigned)edge->operand_count, plural(edge->operand_count), index,
                          (unsigned)block->argument_count);
  for (size_t i = 0; i < edge->operand_count; i++) {
    mlirc_type *passed = op_uses(op)[edge->first_operand + i].value->type;
    mlirc_type *taken = block->arguments[i]->value.type;
    if (passed != taken)
      return mlirc_op_error(op, "passes %s as argument %zu of successor %zu, whose block takes %s",
                            mlirc_type_text(passed), i, index, mlirc_type_text(taken));
    if (is_token(passed))
      return mlirc_op_error(op, "can't pass a token to a block; use the token there directly");
  }
  return true;
}

// The rules that depend only on what alike ops have in common.
static bool verify_likeness(mlirc_op *op) {
  const op_class *class = op->class;
  for (uint32_t i = 0; i < op->result_count; i++)
    if (type_node(op->results[i].type)->flags & NODE_FAULTY)
      return mlirc_op_error(op, "has an invalid result type: %s",
                            mlirc_type_fault(op->results[i].type));
  if (!verify_properties(op))
    return false;
  if (!class->def)
    return true;
  if (!verify_counts(op) || !verify_tokens(op))
    return false;
  for (int group = 0; group < class->group_count; group++)
    if (!verify_group(op, group))
      return false;
  uint64_t same = class->traits & (MLIRC_SAME_OPERANDS_AND_RESULT_TYPE | MLIRC_SAME_OPERAND_TYPES);
  if (same && !verify_same_types(op, same & MLIRC_SAME_OPERANDS_AND_RESULT_TYPE))
    return false;
  return mc_run_verify_hook(op, class->def->verify_contents);
}

bool mc_verify_op_rules(mlirc_op *op, checked_ops *checked) {
  uint32_t likeness = likeness_of(op, &checked->recent);
  if (!has_likeness(&checked->valid, likeness) && !verify_likeness(op))
    return false;
  add_likeness(&checked->valid, likeness);
  for (size_t i = 0; op->class->def && i < op->successor_count; i++)
    if (!verify_edge(op, i))
      return false;
  return true;
}
