// Reading an op and its values, and changing what they refer to.
#include "state.h"

mlirc_context *mlirc_op_context(const mlirc_op *op) { return op ? op->class->ctx : NULL; }
const char *mlirc_op_name(const mlirc_op *op) {
  return op ? node_data(attr_node(op->class->name)) : NULL;
}
const mlirc_op_def *mlirc_op_def_of(const mlirc_op *op) { return op ? op->class->def : NULL; }
const mlirc_dialect_def *mlirc_op_dialect(const mlirc_op *op) {
  return op ? op->class->dialect : NULL;
}
bool mlirc_op_has_trait(const mlirc_op *op, mlirc_trait trait) {
  return op && (op->class->traits & trait);
}

uint32_t mlirc_op_mark(const mlirc_op *op) { return op ? op->mark : 0; }

void mlirc_op_set_mark(mlirc_op *op, uint32_t mark) {
  if (op)
    op->mark = mark;
}

// --- Locations ---

// Other threads may be reading the op, so it keeps the location only while there are none.
static mlirc_attr *location_on_demand(mlirc_context *ctx, mlirc_attr **location,
                                      source_position position) {
  mlirc_attr *found = *location ? *location : mc_location_at(ctx, position);
  if (!is_threaded(ctx))
    *location = found;
  return found;
}

bool mlirc_op_has_location(const mlirc_op *op) { return op && op->location; }

mlirc_attr *mlirc_op_location(mlirc_op *op) {
  if (!op || op->location)
    return op ? op->location : NULL;
  return location_on_demand(op->class->ctx, &op->location, op->position);
}

static mlirc_attr *location_or_unknown(mlirc_context *ctx, mlirc_attr *location) {
  return location && mlirc_attr_is_location(location) ? location : mlirc_unknown_location(ctx);
}

void mlirc_op_set_location(mlirc_op *op, mlirc_attr *location) {
  if (op)
    op->location = location_or_unknown(op->class->ctx, location);
}

void mlirc_block_set_argument_location(mlirc_block *block, size_t index, mlirc_attr *location) {
  if (block)
    block->arguments[index]->location = location_or_unknown(block->region->ctx, location);
}

mlirc_attr *mlirc_value_location(mlirc_value *value) {
  mlirc_context *ctx = mlirc_type_context(mlirc_value_type(value));
  if (!value || value->kind == VALUE_RESULT)
    return mlirc_op_location(mlirc_value_op(value));
  if (value->kind != VALUE_ARGUMENT)
    return mlirc_unknown_location(ctx);
  block_argument *argument = (block_argument *)value;
  return location_on_demand(ctx, &argument->location, argument->position);
}

mlirc_place mlirc_op_place(const mlirc_op *op) {
  return op ? mc_place_at(op->class->ctx, op->position) : (mlirc_place){0};
}

mlirc_place mlirc_value_place(const mlirc_value *value) {
  if (!value || value->kind != VALUE_ARGUMENT)
    return mlirc_op_place(mlirc_value_op(value));
  return mc_place_at(mlirc_type_context(value->type), ((const block_argument *)value)->position);
}

// --- Neighbours ---

mlirc_block *mlirc_op_block(const mlirc_op *op) { return op ? op->block : NULL; }
mlirc_op *mlirc_op_parent(const mlirc_op *op) {
  return op && op->block ? op->block->region->op : NULL;
}
mlirc_op *mlirc_op_next(const mlirc_op *op) { return op ? op->next : NULL; }
mlirc_op *mlirc_op_previous(const mlirc_op *op) { return op ? op->previous : NULL; }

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
  mlirc_op *nested = op ? first_op_from_region(op, 0) : NULL;
  return nested ? nested : mlirc_walk_skip(root, op);
}

mlirc_op *mlirc_walk_skip(const mlirc_op *root, const mlirc_op *op) {
  for (; root && op && op != root; op = op->block->region->op) {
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

size_t mlirc_op_operand_count(const mlirc_op *op) { return op ? op->operand_count : 0; }
mlirc_value *mlirc_op_operand(const mlirc_op *op, size_t index) {
  return op ? op_uses(op)[index].value : NULL;
}
mlirc_type *mlirc_op_operand_type(const mlirc_op *op, size_t index) {
  return op ? op_uses(op)[index].value->type : NULL;
}

static void redirect(mlirc_use *use, mlirc_value *value) {
  mlirc_context *ctx = use->op->class->ctx;
  mlirc_value *old = use->value;
  if (old->type != value->type)
    use->op->likeness = 0;
  unlink_use(use);
  link_use(use, value);
  if (worker_of(ctx)->listener) {
    mc_tell_changed(use->op);
    mc_tell_lost_use(ctx, old);
  }
}

void mlirc_op_set_operand(mlirc_op *op, size_t index, mlirc_value *value) {
  if (op)
    redirect(&op_uses(op)[index], value ? value : &op->class->ctx->erased_value);
}

size_t mlirc_op_result_count(const mlirc_op *op) { return op ? op->result_count : 0; }
mlirc_value *mlirc_op_result(const mlirc_op *op, size_t index) {
  return op ? &op_results(op)[index] : NULL;
}
mlirc_type *mlirc_op_result_type(const mlirc_op *op, size_t index) {
  return op ? op->results[index].type : NULL;
}

size_t mlirc_op_successor_count(const mlirc_op *op) { return op ? op->successor_count : 0; }
mlirc_block *mlirc_op_successor(const mlirc_op *op, size_t index) {
  return op ? op_edges(op)[index].block : NULL;
}

void mlirc_op_set_successor(mlirc_op *op, size_t index, mlirc_block *block) {
  if (!op)
    return;
  unlink_edge(&op_edges(op)[index]);
  link_edge(&op_edges(op)[index], block ? block : &op->class->ctx->erased_block);
  if (op->block)
    op->block->region->is_dominance_valid = false;
  mc_tell_changed(op);
}

mlirc_range mlirc_op_successor_operands(const mlirc_op *op, size_t index) {
  const mlirc_edge *edge = op ? &op_edges(op)[index] : NULL;
  return edge ? (mlirc_range){edge->first_operand, edge->operand_count} : (mlirc_range){0};
}

size_t mlirc_op_region_count(const mlirc_op *op) { return op ? op->region_count : 0; }
mlirc_region *mlirc_op_region(const mlirc_op *op, size_t index) {
  return op ? op_regions(op)[index] : NULL;
}

// --- Values ---

mlirc_type *mlirc_value_type(const mlirc_value *value) { return value ? value->type : NULL; }

static void note_other_type(mlirc_op *op) {
  op->likeness = 0;
  mc_tell_changed(op);
}

void mlirc_value_set_type(mlirc_value *value, mlirc_type *type) {
  if (!value || !type || value->type == type || value->kind == VALUE_ERASED)
    return;
  value->type = type;
  if (value->kind == VALUE_RESULT)
    note_other_type(result_op(value));
  MLIRC_EACH_USE(use, value)
    note_other_type(use->op);
}

size_t mlirc_value_index(const mlirc_value *value) { return value ? value->index : 0; }

mlirc_op *mlirc_value_op(const mlirc_value *value) {
  return value && value->kind == VALUE_RESULT ? result_op(value) : NULL;
}

mlirc_block *mlirc_value_block(const mlirc_value *value) {
  if (!value || value->kind >= VALUE_PLACEHOLDER)
    return NULL;
  return value->kind == VALUE_RESULT ? result_op(value)->block
                                     : ((const block_argument *)value)->block;
}

// With a NULL replacement, the verifier reports the uses as those of an erased value.
void mlirc_value_replace_uses(mlirc_value *value, mlirc_value *replacement) {
  while (value && value != replacement && value->first_use)
    redirect(value->first_use,
             replacement ? replacement : &value->first_use->op->class->ctx->erased_value);
}

mlirc_use *mlirc_value_first_use(const mlirc_value *value) {
  return value ? value->first_use : NULL;
}
mlirc_use *mlirc_use_next(const mlirc_use *use) { return use ? use->next : NULL; }
mlirc_op *mlirc_use_op(const mlirc_use *use) { return use ? use->op : NULL; }
size_t mlirc_use_index(const mlirc_use *use) { return use ? (size_t)(use - op_uses(use->op)) : 0; }
