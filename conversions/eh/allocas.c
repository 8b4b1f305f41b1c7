// The allocas in an action or a `catch_all`, which last until that region ends. One that has a
// constant size, and is in no loop within the region, moves to the entry block. Both copies of an
// action then share it, and it needs no room in a funclet. Any other has its region outlined.
#include "lowering.h"

// --- Hoisting ---

typedef struct pending_region {
  mlirc_region *region;
  bool may_move; // it runs at most once in a run of an action or a `catch_all`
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
static void search_region(mlirc_context *ctx, pending_region at, bool enters_loops,
                          region_queue *queue, op_vec *allocas) {
  size_t loop_end = 0;
  MLIRC_EACH_BLOCK(block, at.region) {
    MLIRC_EACH_EDGE(edge, block) {
      size_t end = mlirc_block_index(mlirc_op_block(mlirc_edge_op(edge))) + 1;
      loop_end = end > loop_end ? end : loop_end;
    }
    bool is_in_loop = mlirc_block_index(block) < loop_end;
    if (enters_loops || !is_in_loop)
      search_block(ctx, block, at.may_move && !is_in_loop, queue, allocas);
  }
}

static void hoist_allocas(eh_lowering *self, bool enters_loops) {
  region_queue queue = {0};
  op_vec allocas = {0};
  vec_push(self->ctx, &queue, (pending_region){mlirc_op_region(self->function, 0)});
  while (queue.count)
    search_region(self->ctx, vec_pop(&queue), enters_loops, &queue, &allocas);
  VEC_EACH(mlirc_op *, alloca, &allocas)
    hoist(self, *alloca);
  vec_free(self->ctx, &allocas);
  vec_free(self->ctx, &queue);
}

// --- Addresses that outlast their region ---

typedef struct address_search {
  mlirc_context *ctx;
  pointer_map inside; // the set of the region's ops
  pointer_map seen;   // the set of values that may hold the address
  value_vec pending;
} address_search;

static void follow(address_search *search, mlirc_value *value) {
  mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(mlirc_value_type(value));
  bool may_hold = kind == MLIRC_LLVM_TYPE_POINTER || kind == MLIRC_LLVM_TYPE_STRUCT ||
                  kind == MLIRC_LLVM_TYPE_ARRAY;
  if (may_hold && mc_map_add(search->ctx, &search->seen, value))
    vec_push(search->ctx, &search->pending, value);
}

// Returns false if the op that gives the result is not in the region.
static bool follow_result(address_search *search, mlirc_op *op, size_t index) {
  if (!mc_map_find(&search->inside, op))
    return false;
  follow(search, mlirc_op_result(op, index));
  return true;
}

static bool may_be_caught_inside(const address_search *search, mlirc_op *op) {
  while (mc_map_find(&search->inside, op) && mlirc_eh_op_kind(op) != MLIRC_EH_TRY)
    op = mlirc_op_parent(op);
  return mc_map_find(&search->inside, op);
}

// Follows the address into a variable of the function. Returns false if code outside reads that.
static bool follow_variable(address_search *search, mlirc_value *variable) {
  if (mlirc_llvm_op_kind(mlirc_value_op(variable)) != MLIRC_LLVM_ALLOCA ||
      !mc_map_add(search->ctx, &search->seen, mlirc_value_op(variable)))
    return true;
  MLIRC_EACH_USE(use, variable)
    if (mlirc_llvm_op_kind(mlirc_use_op(use)) == MLIRC_LLVM_LOAD &&
        !follow_result(search, mlirc_use_op(use), 0))
      return false;
  return true;
}

// Returns false if the use takes the address out of the region.
static bool follow_use(address_search *search, mlirc_op *user, size_t operand) {
  switch (mlirc_eh_op_kind(user)) {
  case MLIRC_EH_YIELD:
    return follow_result(search, mlirc_op_parent(user), operand);
  case MLIRC_EH_EXIT:
    return follow_result(search, block_of_label(mlirc_op_operand(user, 0)), operand - 1);
  case MLIRC_EH_THROW:
    return may_be_caught_inside(search, user);
  default:
    break;
  }
  if (mlirc_llvm_op_kind(user) == MLIRC_LLVM_STORE && operand == 0)
    return follow_variable(search, mlirc_op_operand(user, 1));
  for (size_t i = 0; i < mlirc_op_successor_count(user); i++) {
    mlirc_range passed = mlirc_op_successor_operands(user, i);
    if (operand - passed.first < passed.count)
      follow(search, mlirc_block_argument(mlirc_op_successor(user, i), operand - passed.first));
  }
  if (mlirc_op_result_count(user) && mlirc_op_effects(user) == MLIRC_NO_EFFECT)
    follow(search, mlirc_op_result(user, 0));
  return true;
}

static bool check_alloca(address_search *search, mlirc_op *alloca) {
  follow(search, mlirc_op_result(alloca, 0));
  while (search->pending.count) {
    mlirc_value *address = vec_pop(&search->pending);
    MLIRC_EACH_USE(use, address) {
      if (follow_use(search, mlirc_use_op(use), mlirc_use_index(use)))
        continue;
      mlirc_op_error(alloca, "takes stack memory that is freed when its action or 'catch_all' "
                             "ends, but its address may be used later; allocate it ahead of the "
                             "'eh.scope' or 'eh.try', or on the heap");
      mlirc_op_report(mlirc_use_op(use), MLIRC_NOTE, "the address leaves the region here");
      return false;
    }
  }
  return true;
}

static bool check_region(mlirc_context *ctx, mlirc_region *region) {
  op_vec ops = {0};
  MLIRC_EACH_BLOCK(block, region)
    list_ops(ctx, block, &ops);
  address_search search = {ctx};
  bool is_sound = true;
  VEC_EACH(mlirc_op *, op, &ops) {
    if (!is_sound || mlirc_llvm_op_kind(*op) != MLIRC_LLVM_ALLOCA)
      continue;
    for (size_t i = search.inside.count; i < ops.count; i++)
      mc_map_add(ctx, &search.inside, ops.items[i]);
    is_sound = check_alloca(&search, *op);
  }
  mc_map_free(ctx, &search.inside);
  mc_map_free(ctx, &search.seen);
  vec_free(ctx, &search.pending);
  vec_free(ctx, &ops);
  return is_sound;
}

// An alloca that runs once in its function is left with a slot of its own, so it needs no check.
void mc_eh_place_allocas(eh_lowering *self) {
  hoist_allocas(self, false);
  MLIRC_WALK(op, self->function)
    if (!self->has_failed && movable_region(op))
      self->has_failed = !check_region(self->ctx, movable_region(op));
  hoist_allocas(self, true);
}
