// Blocks and regions, and the lists that hold ops and blocks.
#include "state.h"

// --- Regions ---

mlirc_region *mc_create_region(mlirc_context *ctx) {
  mlirc_region *region = mc_alloc_raw(ctx, sizeof *region);
  if (region)
    *region = (mlirc_region){ctx, .are_indices_valid = true};
  return region;
}

mlirc_op *mlirc_region_op(const mlirc_region *region) { return region ? region->op : NULL; }
mlirc_block *mlirc_region_entry(const mlirc_region *region) {
  return region ? region->first_block : NULL;
}
mlirc_block *mlirc_region_last_block(const mlirc_region *region) {
  return region ? region->last_block : NULL;
}
size_t mlirc_region_block_count(const mlirc_region *region) {
  return region ? region->block_count : 0;
}
size_t mlirc_region_index(const mlirc_region *region) { return region ? region->index : 0; }

void mlirc_region_splice(mlirc_region *source, mlirc_region *region, mlirc_block *before) {
  while (source && region && source != region && source->first_block)
    mlirc_block_move(source->first_block, region, before);
}

// --- The list of blocks ---

mlirc_block *mc_create_unlisted_block(mlirc_region *region) {
  mlirc_block *block = mc_alloc_raw(region->ctx, sizeof *block);
  if (block)
    *block = (mlirc_block){region};
  return block;
}

static void forget_blocks(mlirc_region *region) {
  region->is_dominance_valid = false;
  atomic_store_explicit(&region->are_symbols_valid, false, memory_order_relaxed);
  atomic_store_explicit(&region->interposition, INTERPOSITION_UNKNOWN, memory_order_relaxed);
}

void mc_list_block(mlirc_block *block, mlirc_region *region, mlirc_block *before) {
  block->region = region;
  block->next = before;
  block->previous = before ? before->previous : region->last_block;
  *(block->previous ? &block->previous->next : &region->first_block) = block;
  *(before ? &before->previous : &region->last_block) = block;
  block->index = region->block_count++;
  region->are_indices_valid &= !before;
  forget_blocks(region);
}

static void unlist_block(mlirc_block *block) {
  mlirc_region *region = block->region;
  *(block->previous ? &block->previous->next : &region->first_block) = block->next;
  *(block->next ? &block->next->previous : &region->last_block) = block->previous;
  region->block_count--;
  region->are_indices_valid &= !block->next;
  forget_blocks(region);
}

mlirc_block *mlirc_block_create(mlirc_region *region, mlirc_block *before) {
  mlirc_block *block = region ? mc_create_unlisted_block(region) : NULL;
  if (block)
    mc_list_block(block, region, before);
  return block;
}

void mlirc_block_move(mlirc_block *block, mlirc_region *region, mlirc_block *before) {
  if (!block || !region || block == before)
    return;
  bool changes_region = block->region != region;
  unlist_block(block);
  mc_list_block(block, region, before);
  if (changes_region && worker_of(region->ctx)->listener)
    MLIRC_EACH_OP(op, block)
      mc_tell_placed(op);
}

void mc_free_empty_block(mlirc_block *block) {
  mlirc_context *ctx = block->region->ctx;
  while (block->first_edge)
    mlirc_op_set_successor(block->first_edge->op, mlirc_edge_index(block->first_edge), NULL);
  mlirc_block_erase_arguments(block, 0, block->argument_count);
  mlirc_free(ctx, (void *)block->arguments, block->argument_capacity * sizeof(block_argument *));
  unlist_block(block);
  mlirc_free(ctx, block, sizeof *block);
}

void mlirc_block_erase(mlirc_block *block) {
  if (!block)
    return;
  while (block->last_op)
    mlirc_op_erase(block->last_op);
  mc_free_empty_block(block);
}

mlirc_block *mlirc_block_split(mlirc_op *op) {
  mlirc_block *rest =
      op && op->block ? mlirc_block_create(op->block->region, op->block->next) : NULL;
  for (mlirc_op *next; rest && op; op = next) {
    next = op->next;
    mlirc_op_move(op, rest, NULL);
  }
  return rest;
}

void mlirc_block_splice(mlirc_block *source, mlirc_block *block, mlirc_op *before) {
  while (source && block && source != block && source->first_op)
    mlirc_op_move(source->first_op, block, before);
}

mlirc_region *mlirc_block_region(const mlirc_block *block) { return block ? block->region : NULL; }
mlirc_block *mlirc_block_next(const mlirc_block *block) { return block ? block->next : NULL; }
mlirc_block *mlirc_block_previous(const mlirc_block *block) {
  return block ? block->previous : NULL;
}

size_t mlirc_block_index(mlirc_block *block) {
  if (!block)
    return 0;
  mlirc_region *region = block->region;
  if (!region->are_indices_valid) {
    uint32_t index = 0;
    MLIRC_EACH_BLOCK(each, region)
      each->index = index++;
    region->are_indices_valid = true;
  }
  return block->index;
}

// --- The list of ops ---

mlirc_op *mlirc_block_first_op(const mlirc_block *block) { return block ? block->first_op : NULL; }
mlirc_op *mlirc_block_last_op(const mlirc_block *block) { return block ? block->last_op : NULL; }

void mlirc_op_detach(mlirc_op *op) {
  mlirc_block *block = mlirc_op_block(op);
  if (!block)
    return;
  mc_symbol_removed(op);
  if (op->successor_count || (!op->next && op->previous && op->previous->successor_count))
    block->region->is_dominance_valid = false;
  *(op->previous ? &op->previous->next : &block->first_op) = op->next;
  *(op->next ? &op->next->previous : &block->last_op) = op->previous;
  op->block = NULL;
  op->previous = op->next = NULL;
}

void mlirc_op_move(mlirc_op *op, mlirc_block *block, mlirc_op *before) {
  if (!op || !block || op == before)
    return;
  mlirc_op_detach(op);
  mlirc_op *previous = before ? before->previous : block->last_op;
  op->block = block;
  op->previous = previous;
  op->next = before;
  *(previous ? &previous->next : &block->first_op) = op;
  *(before ? &before->previous : &block->last_op) = op;

  mc_order_op(op);
  if (op->successor_count || (!before && previous && previous->successor_count))
    block->region->is_dominance_valid = false;
  mc_symbol_added(op);
  mc_tell_placed(op);
}

// --- Arguments ---

size_t mlirc_block_argument_count(const mlirc_block *block) {
  return block ? block->argument_count : 0;
}

mlirc_value *mlirc_block_argument(const mlirc_block *block, size_t index) {
  return block ? &block->arguments[index]->value : NULL;
}

static bool make_room_for_argument(mlirc_block *block) {
  mlirc_context *ctx = block->region->ctx;
  if (block->argument_count < block->argument_capacity)
    return true;
  uint32_t capacity = block->argument_capacity ? block->argument_capacity * 2 : 2;
  block_argument **grown =
      (block_argument **)mc_alloc_raw(ctx, capacity * sizeof(block_argument *));
  if (!grown)
    return false;
  for (uint32_t i = 0; i < block->argument_count; i++)
    grown[i] = block->arguments[i];
  mlirc_free(ctx, (void *)block->arguments, block->argument_capacity * sizeof(block_argument *));
  block->arguments = grown;
  block->argument_capacity = capacity;
  return true;
}

mlirc_value *mc_add_argument_at(mlirc_block *block, mlirc_type *type, mlirc_attr *location,
                                source_position position) {
  if (!block || !type || !make_room_for_argument(block))
    return NULL;
  block_argument *argument = mc_alloc_raw(block->region->ctx, sizeof *argument);
  if (!argument)
    return NULL;
  *argument = (block_argument){
      {type, NULL, block->argument_count, VALUE_ARGUMENT}, block, location, position};
  count_position(block->region->ctx, position, 1);
  block->arguments[block->argument_count++] = argument;
  return &argument->value;
}

mlirc_value *mlirc_block_add_argument(mlirc_block *block, mlirc_type *type, mlirc_attr *location) {
  return mc_add_argument_at(block, type, location, 0);
}

static void put_argument(mlirc_block *block, size_t index, block_argument *argument) {
  block->arguments[index] = argument;
  argument->value.index = (uint32_t)index;
}

mlirc_value *mlirc_block_insert_argument(mlirc_block *block, size_t index, mlirc_type *type,
                                         mlirc_attr *location) {
  mlirc_value *added = mlirc_block_add_argument(block, type, location);
  if (!added)
    return NULL;
  for (size_t i = added->index; i > index; i--)
    put_argument(block, i, block->arguments[i - 1]);
  put_argument(block, index, (block_argument *)added);
  return added;
}

void mlirc_block_move_arguments(mlirc_block *source, mlirc_block *block) {
  if (!source || !block || block->argument_count)
    return;
  mlirc_block empty = *block;
  block->arguments = source->arguments;
  block->argument_count = source->argument_count;
  block->argument_capacity = source->argument_capacity;
  source->arguments = empty.arguments;
  source->argument_count = 0;
  source->argument_capacity = empty.argument_capacity;
  for (uint32_t i = 0; i < block->argument_count; i++)
    block->arguments[i]->block = block;
}

void mlirc_block_erase_arguments(mlirc_block *block, size_t first, size_t count) {
  if (!block)
    return;
  mlirc_context *ctx = block->region->ctx;
  for (size_t i = first; i < first + count; i++) {
    mlirc_value_replace_uses(&block->arguments[i]->value, &ctx->erased_value);
    count_position(ctx, block->arguments[i]->position, -1);
    mlirc_free(ctx, block->arguments[i], sizeof(block_argument));
  }
  block->argument_count -= (uint32_t)count;
  for (size_t i = first; i < block->argument_count; i++)
    put_argument(block, i, block->arguments[i + count]);
}

// --- Edges ---

mlirc_edge *mlirc_block_first_edge(const mlirc_block *block) {
  return block ? block->first_edge : NULL;
}
mlirc_edge *mlirc_edge_next(const mlirc_edge *edge) { return edge ? edge->next : NULL; }
mlirc_op *mlirc_edge_op(const mlirc_edge *edge) { return edge ? edge->op : NULL; }
size_t mlirc_edge_index(const mlirc_edge *edge) {
  return edge ? (size_t)(edge - op_edges(edge->op)) : 0;
}
