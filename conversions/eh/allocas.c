// Moves to the entry block each alloca in an action or a `catch_all` that has a constant size and
// runs at most once. Both copies of an action then share it, it needs no room in a funclet, and it
// outlasts a region that is outlined.
#include "lowering.h"

typedef struct pending_region {
  mlirc_region *region;
  bool may_move; // it is an action or a `catch_all`, or lies in one
} pending_region;

typedef VEC(pending_region) region_queue;

static bool has_fixed_size(mlirc_op *alloca) {
  return mlirc_llvm_op_kind(mlirc_value_op(mlirc_op_operand(alloca, 0))) == MLIRC_LLVM_CONSTANT &&
         !mlirc_op_property(alloca, MLIRC_LLVM_PROP(inalloca));
}

static void hoist(eh_lowering *self, mlirc_op *alloca) {
  mlirc_block *entry = mlirc_llvm_body(self->function);
  mlirc_op *count = mlirc_op_clone(mlirc_value_op(mlirc_op_operand(alloca, 0)));
  mlirc_op_move(alloca, entry, mlirc_block_first_op(entry));
  mlirc_op_move(count, entry, alloca);
  mlirc_op_set_operand(alloca, 0, mlirc_op_result(count, 0));
}

static void search_block(mlirc_context *ctx, mlirc_block *block, bool may_move, region_queue *queue,
                         op_vec *allocas) {
  MLIRC_EACH_OP(op, block) {
    if (may_move && mlirc_llvm_op_kind(op) == MLIRC_LLVM_ALLOCA && has_fixed_size(op))
      vec_push(ctx, allocas, op);
    for (size_t i = 0; mlirc_eh_op_kind(op) && i < mlirc_op_region_count(op); i++) {
      mlirc_region *region = mlirc_op_region(op, i);
      vec_push(ctx, queue, (pending_region){region, may_move || region == movable_region(op)});
    }
  }
}

// A loop through a block needs an edge from it or a later block, to it or an earlier one.
static void search_region(mlirc_context *ctx, pending_region at, region_queue *queue,
                          op_vec *allocas) {
  size_t loop_end = 0;
  MLIRC_EACH_BLOCK(block, at.region) {
    MLIRC_EACH_EDGE(edge, block) {
      size_t end = mlirc_block_index(mlirc_op_block(mlirc_edge_op(edge))) + 1;
      loop_end = end > loop_end ? end : loop_end;
    }
    if (mlirc_block_index(block) >= loop_end)
      search_block(ctx, block, at.may_move, queue, allocas);
  }
}

void mc_eh_hoist_allocas(eh_lowering *self) {
  region_queue queue = {0};
  op_vec allocas = {0};
  vec_push(self->ctx, &queue, (pending_region){mlirc_op_region(self->function, 0)});
  while (queue.count)
    search_region(self->ctx, vec_pop(&queue), &queue, &allocas);
  VEC_EACH(mlirc_op *, alloca, &allocas)
    hoist(self, *alloca);
  vec_free(self->ctx, &allocas);
  vec_free(self->ctx, &queue);
}
