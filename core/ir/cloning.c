// Mappings, and deep copies of ops and regions. Blocks are copied ahead of the ops in them. A value
// may be used ahead of its definition, so such uses are put right at the end.
#include "state.h"

struct mlirc_mapping {
  mlirc_context *ctx;
  pointer_map copies; // of values and blocks
};

mlirc_mapping *mlirc_mapping_create(mlirc_context *ctx) {
  mlirc_mapping *mapping = mlirc_alloc(ctx, sizeof *mapping);
  if (mapping)
    mapping->ctx = ctx;
  return mapping;
}

void mlirc_mapping_destroy(mlirc_mapping *mapping) {
  if (!mapping)
    return;
  mc_map_free(mapping->ctx, &mapping->copies);
  mlirc_free(mapping->ctx, mapping, sizeof *mapping);
}

typedef struct map_call {
  mlirc_mapping *mapping;
  const void *original;
  void *copy;
} map_call;

static bool add_pair(void *user) {
  const map_call *call = user;
  mc_map_put(call->mapping->ctx, &call->mapping->copies, call->original, call->copy);
  return true;
}

static bool map(mlirc_mapping *mapping, const void *original, void *copy) {
  return mapping && original && copy &&
         mlirc_protect(mapping->ctx, add_pair, &(map_call){mapping, original, copy});
}

static void *mapped(const mlirc_mapping *mapping, void *original) {
  void *copy = mapping && original ? mc_map_get(&mapping->copies, original) : NULL;
  return copy ? copy : original;
}

bool mlirc_map_value(mlirc_mapping *mapping, mlirc_value *original, mlirc_value *copy) {
  return map(mapping, original, copy);
}

bool mlirc_map_block(mlirc_mapping *mapping, mlirc_block *original, mlirc_block *copy) {
  return map(mapping, original, copy);
}

mlirc_value *mlirc_mapped_value(const mlirc_mapping *mapping, mlirc_value *original) {
  return mapped(mapping, original);
}

mlirc_block *mlirc_mapped_block(const mlirc_mapping *mapping, mlirc_block *original) {
  return mapped(mapping, original);
}

// --- Copying ---

typedef struct cloner {
  mlirc_mapping *mapping;
  VEC(mlirc_use *) pending; // in no list yet, and with the original's value
  mlirc_op *op;
  mlirc_region *source;
  mlirc_region *region;
  mlirc_block *before;
} cloner;

static void note_copy(cloner *job, const void *original, void *copy) {
  mc_map_put(job->mapping->ctx, &job->mapping->copies, original, copy);
}

static void copy_blocks(cloner *job, const mlirc_region *from, mlirc_region *to) {
  MLIRC_EACH_BLOCK(block, from) {
    mlirc_block *copy = mlirc_block_create(to, NULL);
    note_copy(job, block, copy);
    bool may_be_bound = from == job->source && !block->previous;
    for (uint32_t i = 0; i < block->argument_count; i++) {
      const block_argument *argument = block->arguments[i];
      if (!may_be_bound || !mc_map_find(&job->mapping->copies, argument))
        note_copy(
            job, argument,
            mc_add_argument_at(copy, argument->value.type, argument->location, argument->position));
    }
  }
}

// A copy with empty blocks, and operands that are still pending.
static mlirc_op *copy_shell(cloner *job, const mlirc_op *op) {
  mlirc_op header = *op;
  header.block = NULL;
  header.previous = header.next = NULL;
  header.vacated_size = 0;
  mlirc_op *copy = mc_allocate_op(&header);
  for (uint32_t i = 0; i < op->result_count; i++) {
    copy->results[i].type = op->results[i].type;
    note_copy(job, &op->results[i], &copy->results[i]);
  }
  for (uint32_t i = 0; i < op->operand_count; i++) {
    op_uses(copy)[i].value = op_uses(op)[i].value;
    vec_push(job->mapping->ctx, &job->pending, &op_uses(copy)[i]);
  }
  for (uint32_t i = 0; i < op->successor_count; i++)
    link_edge(&op_edges(copy)[i], mapped(job->mapping, op_edges(op)[i].block));
  mc_index_successor_operands(copy);
  for (uint32_t i = 0; i < op->region_count; i++) {
    adopt_region(copy, i, mc_create_region(job->mapping->ctx));
    op_regions(copy)[i]->unread = op_regions(op)[i]->unread;
    copy_blocks(job, op_regions(op)[i], op_regions(copy)[i]);
  }
  return copy;
}

static mlirc_op *copy_tree(cloner *job, mlirc_op *root) {
  mlirc_op *copy = copy_shell(job, root);
  for (mlirc_op *op = mlirc_walk_next(root, root); op; op = mlirc_walk_next(root, op))
    append_op(mapped(job->mapping, op->block), copy_shell(job, op));
  return copy;
}

static void link_pending(cloner *job) {
  VEC_EACH(mlirc_use *, use, &job->pending) {
    mlirc_value *value = mapped(job->mapping, (*use)->value);
    if (value->type != (*use)->value->type)
      (*use)->op->likeness = 0;
    link_use(*use, value);
  }
  vec_free(job->mapping->ctx, &job->pending);
}

static bool clone_op(void *user) {
  cloner *job = user;
  job->op = copy_tree(job, job->op);
  link_pending(job);
  return true;
}

// The copy is made apart, so that a region can be copied into itself and listeners see it whole.
static bool clone_region(void *user) {
  cloner *job = user;
  mlirc_region *copy = mc_create_region(job->mapping->ctx);
  copy_blocks(job, job->source, copy);
  MLIRC_EACH_BLOCK(block, job->source)
    MLIRC_EACH_OP(op, block)
      append_op(mapped(job->mapping, block), copy_tree(job, op));
  link_pending(job);
  mlirc_region_splice(copy, job->region, job->before);
  mc_erase_loose_region(copy);
  return true;
}

static bool run(mlirc_context *ctx, bool (*clone)(void *user), cloner *job) {
  mlirc_mapping own = {ctx};
  if (!job->mapping)
    job->mapping = &own;
  bool succeeded = mlirc_protect(ctx, clone, job);
  mc_map_free(ctx, &own.copies);
  job->mapping = NULL;
  return succeeded;
}

mlirc_op *mlirc_op_clone_mapped(mlirc_op *op, mlirc_mapping *mapping) {
  cloner job = {mapping, .op = op};
  return op && run(op->class->ctx, clone_op, &job) ? job.op : NULL;
}

mlirc_op *mlirc_op_clone(mlirc_op *op) { return mlirc_op_clone_mapped(op, NULL); }

bool mlirc_region_clone(mlirc_region *source, mlirc_region *region, mlirc_block *before,
                        mlirc_mapping *mapping) {
  cloner job = {mapping, .source = source, .region = region, .before = before};
  return source && region && run(source->ctx, clone_region, &job);
}
