// The walk that replaces the accesses of all the variables at once.
//
// It goes down the dominator tree of each region, and keeps what each variable holds. A log of the
// changes lets it go back up. An op whose regions write a variable is made anew, with a result for
// that variable.
#include "promoter.h"

#include <mlirc/interfaces.h>

// What the walk knows of the op whose regions it is in.
typedef struct holder {
  mlirc_op *op;
  bool is_reachable;
  index_vec carried; // variables
} holder;

static void rename_regions(promoter *self, mlirc_op *op, const step *found, bool is_reachable);

// --- Values ---

static void assign(promoter *self, uint32_t index, mlirc_value *value) {
  variable *target = &self->variables.items[index];
  vec_push(self->ctx, &self->changes, (change){index, target->current});
  target->current = value;
}

static void undo(promoter *self, size_t change_count) {
  while (self->changes.count > change_count) {
    change last = vec_pop(&self->changes);
    self->variables.items[last.variable].current = last.value;
  }
}

mlirc_value *mc_defined_value(promoter *self, uint32_t index, mlirc_value *value) {
  variable *source = &self->variables.items[index];
  if (value || source->undefined)
    return value ? value : source->undefined;
  const mlirc_implementation *found = mlirc_op_implementation(source->op, &mlirc_slot_interface);
  const mlirc_slot_methods *methods = found->methods;
  mlirc_builder *builder = self->scope->builder;
  mc_builder_in_place_of(builder, source->op);
  IN_HOOK(self->ctx, found, source->undefined = methods->build_undefined(builder, source->type));
  return source->undefined;
}

static mlirc_value *value_of(promoter *self, uint32_t index) {
  return mc_defined_value(self, index, self->variables.items[index].current);
}

mlirc_value *mc_add_variable_argument(promoter *self, uint32_t index, mlirc_block *block) {
  const variable *source = &self->variables.items[index];
  return mlirc_block_add_argument(block, source->type,
                                  mlirc_op_has_location(source->op) ? mlirc_op_location(source->op)
                                                                    : NULL);
}

void mc_record_value(promoter *self, uint32_t index, mlirc_value *value, mlirc_op *op) {
  mlirc_range declares = self->variables.items[index].declares;
  mlirc_builder *builder = self->scope->builder;
  for (size_t i = 0; op && i < declares.count; i++) {
    mlirc_op *declare = self->declares.items[declares.first + i];
    const mlirc_implementation *found = mlirc_op_implementation(declare, &mlirc_access_interface);
    const mlirc_access_methods *methods = found->methods;
    mlirc_builder_before(builder, op);
    mlirc_builder_locate_at(builder, declare);
    if (methods->build_record)
      IN_HOOK(self->ctx, found, methods->build_record(builder, declare, value));
  }
}

// --- Accesses ---

static bool is_allocated(const mlirc_value *value) {
  const mlirc_op *source = mlirc_value_op(value);
  const mlirc_op_def *def = source ? mlirc_op_def_of(source) : NULL;
  return def && def->effects == MLIRC_ALLOCATES;
}

// Where nothing runs, a use may come ahead of its value. So no stored value is kept there: it might
// be a load that is yet to be erased.
static void replace_access(promoter *self, step *access, bool is_reachable) {
  mlirc_op *op = access->op;
  uint32_t index = access->variable;
  const variable *target = &self->variables.items[index];
  if (target->stays || access->kind == MLIRC_ACCESS_DECLARE)
    return;
  if (access->kind == MLIRC_ACCESS_LOAD) {
    mlirc_value *value = mc_defined_value(self, index, is_reachable ? target->current : NULL);
    mlirc_value_replace_uses(mlirc_op_result(op, 0), value);
  } else if (access->kind == MLIRC_ACCESS_STORE && is_reachable) {
    assign(self, index, mlirc_op_operand(op, 0));
    mc_record_value(self, index, target->current, op);
    self->frees_address |= is_allocated(target->current);
  } else if (access->kind == MLIRC_ACCESS_RESET && target->current) {
    assign(self, index, NULL);
  }
  access->op = NULL;
  if (op != target->op)
    mlirc_op_erase(op);
}

// --- Carrying ---

static const char *last_group(const mlirc_op *op) {
  const mlirc_value_def *group = mlirc_op_def_of(op)->operands;
  while (group[1].name)
    group++;
  return group->name;
}

static void push_carried_values(promoter *self, const holder *parent) {
  VEC_EACH(uint32_t, index, &parent->carried)
    vec_push(self->ctx, &self->values, value_of(self, *index));
}

static void carry_out(promoter *self, const holder *parent, mlirc_op *terminator) {
  mlirc_flow flow;
  if (mlirc_op_successor_count(terminator) ||
      !mlirc_op_region_flow(parent->op, terminator, NULL, 0, &flow))
    return;
  mlirc_range old = mlirc_op_operand_group(terminator, last_group(terminator));
  mc_list_operands(&self->values, terminator, old);
  push_carried_values(self, parent);
  mlirc_op_set_operands(terminator, last_group(terminator), self->values.items, self->values.count);
}

static void carry_in(promoter *self, const holder *parent, mlirc_block *entry) {
  mlirc_op *first = mlirc_block_first_op(entry);
  VEC_EACH(uint32_t, index, &parent->carried) {
    mlirc_value *argument = mc_add_variable_argument(self, *index, entry);
    assign(self, *index, argument);
    mc_record_value(self, *index, argument, first);
  }
}

static void add_results(promoter *self, const holder *parent, bool has_inputs) {
  mlirc_op *old = parent->op;
  self->values.count = 0;
  if (has_inputs)
    push_carried_values(self, parent);
  mlirc_builder_before(self->scope->builder, old);
  mlirc_draft *draft = mlirc_build_like(self->scope->builder, old);
  if (has_inputs)
    mlirc_draft_add_operands(draft, last_group(old), self->values.items, self->values.count);
  VEC_EACH(uint32_t, index, &parent->carried)
    mlirc_draft_add_result(draft, self->variables.items[*index].type);
  mlirc_op *op = mlirc_draft_finish(draft);
  for (size_t i = 0; i < mlirc_op_region_count(old); i++)
    mlirc_region_splice(mlirc_op_region(old, i), mlirc_op_region(op, i), NULL);
  size_t count = mlirc_op_result_count(old);
  for (size_t i = 0; i < count; i++)
    mlirc_value_replace_uses(mlirc_op_result(old, i), mlirc_op_result(op, i));
  VEC_EACH(uint32_t, index, &parent->carried) {
    mlirc_value *result = mlirc_op_result(op, count++);
    assign(self, *index, result);
    mc_record_value(self, *index, result, old);
  }
  mc_step_of(self, old)->op = NULL;
  mlirc_op_erase(old);
}

// --- The walk ---

static void rename_block(promoter *self, const holder *parent, mlirc_block *block,
                         bool is_reachable) {
  for (mlirc_op *op = mlirc_block_first_op(block), *next; op; op = next) {
    next = mlirc_op_next(op);
    step *found = mc_step_of(self, op);
    if (found && !found->inner)
      replace_access(self, found, is_reachable);
    else if (mlirc_op_region_count(op) && !mlirc_op_has_trait(op, MLIRC_ISOLATED_FROM_ABOVE))
      rename_regions(self, op, found, is_reachable);
  }
  if (parent->carried.count)
    carry_out(self, parent, mlirc_block_last_op(block));
}

static void rename_graph(promoter *self, const holder *parent, mlirc_region *region) {
  flow_graph graph = mc_place_joins(self, region);
  VEC_EACH(flow_node, node, &graph.nodes) {
    if (node != graph.nodes.items)
      undo(self, graph.nodes.items[node->dominator].change_count);
    for (uint32_t i = 0; i < node->join_count; i++)
      assign(self, graph.joins.items[node->first_join + i].variable,
             mlirc_block_argument(node->block, node->first_argument + i));
    rename_block(self, parent, node->block, true);
    mc_leave_node(self, &graph, node);
    node->change_count = self->changes.count;
  }
  undo(self, graph.nodes.items[0].change_count);
  MLIRC_EACH_BLOCK(block, region)
    if (!graph.numbers.items[mlirc_block_index(block)])
      rename_block(self, parent, block, false);
  mc_finish_joins(self, &graph);
}

static void rename_region(promoter *self, const holder *parent, mlirc_region *region) {
  if (parent->is_reachable && mlirc_region_block_count(region) > 1) {
    rename_graph(self, parent, region);
    return;
  }
  MLIRC_EACH_BLOCK(block, region)
    rename_block(self, parent, block, parent->is_reachable);
}

static void list_carried(promoter *self, holder *parent, list_link link) {
  for (const inner_use *use; link; link = use->next) {
    use = &self->inner_uses.items[link - 1];
    if (use->is_written && !self->variables.items[use->variable].stays)
      vec_push(self->ctx, &parent->carried, use->variable);
  }
}

static void rename_regions(promoter *self, mlirc_op *op, const step *found, bool is_reachable) {
  holder parent = {op, is_reachable};
  bool has_inputs = false;
  if (found && is_reachable)
    list_carried(self, &parent, found->inner);
  if (parent.carried.count) {
    const mlirc_implementation *carry = mlirc_op_implementation(op, &mlirc_carry_interface);
    const mlirc_carry_methods *methods = carry->methods;
    has_inputs = methods->has_inputs;
    mlirc_builder_locate_at(self->scope->builder, op);
    if (methods->fill_regions)
      IN_HOOK(self->ctx, carry, methods->fill_regions(self->scope->builder, op));
  }
  size_t change_count = self->changes.count;
  for (size_t i = 0; i < mlirc_op_region_count(op); i++) {
    mlirc_region *region = mlirc_op_region(op, i);
    if (has_inputs && mlirc_region_entry(region))
      carry_in(self, &parent, mlirc_region_entry(region));
    rename_region(self, &parent, region);
    undo(self, change_count);
  }
  if (parent.carried.count)
    add_results(self, &parent, has_inputs);
  vec_free(self->ctx, &parent.carried);
}

void mc_rename_variables(promoter *self) { rename_regions(self, self->scope->op, NULL, true); }
