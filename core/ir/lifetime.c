// Allocating and erasing ops.
#include "state.h"

mlirc_op *mc_allocate_op(const mlirc_op *header) {
  mlirc_op *op = mc_alloc_raw(header->class->ctx, op_size(header));
  if (!op)
    return NULL;
  *op = *header;
  count_position(op->class->ctx, op->position, 1);
  for (uint32_t i = 0; i < op->result_count; i++)
    op->results[i] = (mlirc_value){.index = i, .kind = VALUE_RESULT};
  for (uint32_t i = 0; i < op->operand_count; i++)
    op_uses(op)[i].op = op;
  for (uint32_t i = 0; i < op->successor_count; i++)
    op_edges(op)[i] = (mlirc_edge){.op = op};
  return op;
}

// --- Erasing ---

// Frees the empty blocks and regions at the end of an op, and returns the last op left in it.
static mlirc_op *trim_to_last_nested_op(mlirc_op *op, uint32_t region_count) {
  for (uint32_t i = region_count; i-- > 0;) {
    mlirc_region *region = op_regions(op)[i];
    while (region->last_block && !region->last_block->last_op)
      mc_free_empty_block(region->last_block);
    if (region->last_block)
      return region->last_block->last_op;
  }
  return NULL;
}

static void free_empty_region(mlirc_region *region) {
  mc_map_free(region->ctx, &region->symbols);
  mlirc_free(region->ctx, region, sizeof *region);
}

static void free_childless_op(mlirc_op *op) {
  mlirc_context *ctx = op->class->ctx;
  for (uint32_t i = 0; i < op->result_count; i++)
    mlirc_value_replace_uses(&op->results[i], &ctx->erased_value);
  bool has_listener = worker_of(ctx)->listener;
  if (has_listener)
    mc_tell_erasing(op);
  mlirc_op_detach(op);
  for (uint32_t i = 0; i < op->operand_count; i++)
    unlink_use(&op_uses(op)[i]);
  // Only now, or a listener could find this op among the users of a value that it has twice.
  for (uint32_t i = 0; has_listener && i < op->operand_count; i++)
    mc_tell_lost_use(ctx, op_uses(op)[i].value);
  for (uint32_t i = 0; i < op->successor_count; i++)
    unlink_edge(&op_edges(op)[i]);
  for (uint32_t i = 0; i < op->region_count; i++)
    free_empty_region(op_regions(op)[i]);
  count_position(ctx, op->position, -1);
  if (op->vacated_size)
    mlirc_free(ctx, op_uses(op), moved_tail_size(tail_size(op)));
  mlirc_free(ctx, op, op_size(op));
}

// Works from the innermost last op outward, so it needs no stack.
static void erase_tree(mlirc_op *op) {
  const mlirc_op *root = op;
  uint32_t regions_left = op->region_count;
  for (;;) {
    mlirc_op *nested = trim_to_last_nested_op(op, regions_left);
    if (nested) {
      op = nested;
      regions_left = op->region_count;
      continue;
    }
    const mlirc_region *holder = op == root ? NULL : op->block->region;
    free_childless_op(op);
    if (!holder)
      return;
    op = holder->op;
    regions_left = holder->index + 1;
  }
}

void mlirc_op_erase(mlirc_op *op) {
  if (!op)
    return;
  mlirc_context *ctx = op->class->ctx;
  bool is_outermost = !op->block;
  erase_tree(op);
  if (is_outermost)
    mc_free_unheld_sources(ctx);
}

void mc_erase_loose_region(mlirc_region *region) {
  while (region->last_block)
    mlirc_block_erase(region->last_block);
  free_empty_region(region);
}
