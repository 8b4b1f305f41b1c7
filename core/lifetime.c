// Allocating, cloning and erasing ops.
#include "state.h"

mlirc_op *mc_allocate_op(const mlirc_op *header) {
  mlirc_op *op = mc_alloc_raw(header->class->ctx, op_size(header));
  if (!op)
    return NULL;
  *op = *header;
  op->block = NULL;
  op->previous = op->next = NULL;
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

static void free_childless_op(mlirc_op *op) {
  mlirc_context *ctx = op->class->ctx;
  mlirc_op_detach(op);
  for (uint32_t i = 0; i < op->operand_count; i++)
    unlink_use(&op_uses(op)[i]);
  for (uint32_t i = 0; i < op->successor_count; i++)
    unlink_edge(&op_edges(op)[i]);
  for (uint32_t i = 0; i < op->result_count; i++)
    mlirc_value_replace_uses(&op->results[i], &ctx->erased_value);
  for (uint32_t i = 0; i < op->region_count; i++) {
    mc_map_free(ctx, &op_regions(op)[i]->symbols);
    mlirc_free(ctx, op_regions(op)[i], sizeof(mlirc_region));
  }
  mlirc_free(ctx, op, op_size(op));
}

// Works from the innermost last op outward, so it needs no stack.
void mlirc_op_erase(mlirc_op *op) {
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

// --- Cloning ---

typedef struct cloner {
  mlirc_context *ctx;
  mlirc_op *original;
  mlirc_op *clone;
  pointer_map copies; // of values and blocks
} cloner;

static void copy_blocks(cloner *job, const mlirc_region *from, mlirc_region *to) {
  MLIRC_EACH_BLOCK(block, from) {
    mlirc_block *copy = mlirc_block_create(to, NULL);
    mc_map_put(job->ctx, &job->copies, block, copy);
    for (uint32_t i = 0; i < block->argument_count; i++) {
      const block_argument *argument = block->arguments[i];
      mlirc_value *value = mlirc_block_add_argument(copy, argument->value.type, argument->location);
      copy->arguments[i]->position = argument->position;
      mc_map_put(job->ctx, &job->copies, argument, value);
    }
  }
}

// A copy with empty blocks, which still refers to the original's operands and successors.
static mlirc_op *copy_shell(cloner *job, const mlirc_op *op) {
  mlirc_op *copy = mc_allocate_op(op);

  for (uint32_t i = 0; i < op->result_count; i++) {
    copy->results[i].type = op->results[i].type;
    mc_map_put(job->ctx, &job->copies, &op->results[i], &copy->results[i]);
  }
  for (uint32_t i = 0; i < op->operand_count; i++)
    link_use(&op_uses(copy)[i], op_uses(op)[i].value);
  for (uint32_t i = 0; i < op->successor_count; i++)
    link_edge(&op_edges(copy)[i], op_edges(op)[i].block);
  mc_index_successor_operands(copy);
  for (uint32_t i = 0; i < op->region_count; i++) {
    adopt_region(copy, i, mc_create_region(job->ctx));
    copy_blocks(job, op_regions(op)[i], op_regions(copy)[i]);
  }
  return copy;
}

static void redirect_to_copies(const cloner *job, mlirc_op *op) {
  for (uint32_t i = 0; i < op->operand_count; i++) {
    mlirc_value *copy = mc_map_get(&job->copies, op_uses(op)[i].value);
    if (copy)
      mlirc_op_set_operand(op, i, copy);
  }
  for (uint32_t i = 0; i < op->successor_count; i++) {
    mlirc_block *copy = mc_map_get(&job->copies, op_edges(op)[i].block);
    if (copy)
      mlirc_op_set_successor(op, i, copy);
  }
}

static bool clone(void *user) {
  cloner *job = user;
  job->clone = copy_shell(job, job->original);
  MLIRC_WALK(op, job->original)
    if (op != job->original)
      mlirc_op_move(copy_shell(job, op), mc_map_get(&job->copies, op->block), NULL);
  MLIRC_WALK(op, job->clone)
    redirect_to_copies(job, op);
  mc_map_free(job->ctx, &job->copies);
  return true;
}

mlirc_op *mlirc_op_clone(mlirc_op *op) {
  cloner job = {op->class->ctx, op};
  return mlirc_protect(job.ctx, clone, &job) ? job.clone : NULL;
}
