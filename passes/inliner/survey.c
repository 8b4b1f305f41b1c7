// Sums up a function in one walk, so that each call of it can be judged in constant time.
#include "inliner.h"
#include "removable.h"

// Far past any real frame, and small enough that sums can't wrap around.
#define MAX_SLOT_SIZE ((uint64_t)1 << 30)

static uint32_t facts_of(mlirc_op *op) {
  uint32_t facts = 0;
  ASK(facts, op, facts, op);
  return facts;
}

static uint64_t stack_size_of(mlirc_op *op) {
  uint64_t size = 0;
  ASK(size, op, stack_size, op);
  return size < MAX_SLOT_SIZE ? size : MAX_SLOT_SIZE;
}

static bool has_constant_operands(const mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    if (!mlirc_op_has_trait(mlirc_value_op(mlirc_op_operand(op, i)), MLIRC_CONSTANT_LIKE))
      return false;
  return true;
}

bool mc_is_fixed_slot(mlirc_op *op) {
  return (facts_of(op) & MLIRC_INLINE_SLOT) && has_constant_operands(op);
}

size_t mc_location_depth(pointer_map *known, const mlirc_attr *location) {
  size_t count = mlirc_location_child_count(location);
  const map_value *earlier = count > 1 ? mc_map_find(known, location) : NULL;
  if (earlier)
    return earlier->number;
  bool is_call = mlirc_attr_kind_of(location) == MLIRC_LOC_CALL_SITE;
  size_t depth = is_call;
  for (size_t i = 0; i < count; i++) {
    size_t part = mc_location_depth(known, mlirc_location_child(location, i));
    depth = is_call ? depth + part : part > depth ? part : depth;
  }
  if (count > 1)
    mc_map_slot(mlirc_attr_context(location), known, location)->number = depth;
  return depth;
}

// Whether what is in the op runs in another frame, or may for all that we know.
static bool has_own_frame(const mlirc_op *op) {
  return mc_may_be_isolated(op) || mlirc_op_implementation(op, &mlirc_callable_interface);
}

// Only the returns of the function's own blocks are made to go on in the caller.
static bool is_bound_terminator(mlirc_op *op, mlirc_op *callable) {
  bool is_return = mlirc_callable_is_return(callable, op);
  return mlirc_op_parent(op) == callable ? mlirc_op_def_of(op)->parent && !is_return : is_return;
}

// Whether the op can't move, whatever its dialect says.
static bool is_bound(mlirc_op *op, mlirc_op *callable) {
  const mlirc_op_def *def = mlirc_op_def_of(op);
  if (!def || mlirc_op_has_trait(op, MLIRC_SYMBOL) ||
      (mlirc_op_region_count(op) && has_own_frame(op)))
    return true;
  return mlirc_op_has_trait(op, MLIRC_TERMINATOR) ? is_bound_terminator(op, callable)
                                                  : def->parent && mlirc_op_parent(op) == callable;
}

static void add_facts(function *self, mlirc_op *op) {
  uint32_t facts = facts_of(op) & (MLIRC_INLINE_FIRST_OWN_FACT - 1);
  if (facts & MLIRC_INLINE_SLOT) {
    if (mlirc_op_block(op) == entry_of(self->op) && has_constant_operands(op))
      self->body.stack_size += stack_size_of(op);
    else
      facts |= MLIRC_INLINE_MOVES_STACK;
  }
  self->body.facts |= facts | (is_bound(op, self->op) ? MLIRC_INLINE_PINNED : 0);
}

static void add_op(function *self, pointer_map *location_depths, mlirc_op *op) {
  summary *body = &self->body;
  size_t cost = !mlirc_op_has_trait(op, MLIRC_CONSTANT_LIKE);
  ASK(cost, op, cost, op);
  body->cost += cost;
  body->op_count++;
  add_facts(self, op);
  size_t depth =
      mlirc_op_has_location(op) ? mc_location_depth(location_depths, mlirc_op_location(op)) : 0;
  if (depth > body->location_depth)
    body->location_depth = depth;
  if (mlirc_op_is_call(op)) {
    vec_push(mlirc_op_context(op), &self->calls, op);
    body->calls_itself |= mlirc_call_target(op) == self->op;
  }
}

static void add_regions(function *self, pointer_map *location_depths, const mlirc_op *holder,
                        size_t depth) {
  if (depth > self->body.region_depth)
    self->body.region_depth = depth;
  for (size_t i = 0; i < mlirc_op_region_count(holder); i++) {
    MLIRC_EACH_BLOCK(block, mlirc_op_region(holder, i)) {
      MLIRC_EACH_OP(op, block) {
        add_op(self, location_depths, op);
        if (mlirc_op_region_count(op) && !has_own_frame(op))
          add_regions(self, location_depths, op, depth + 1);
      }
    }
  }
}

void mc_survey_function(function *self) {
  self->body = (summary){.facts = facts_of(self->op), .stack_size = stack_size_of(self->op)};
  self->calls.count = 0;
  pointer_map location_depths = {0};
  add_regions(self, &location_depths, self->op, 0);
  mc_map_free(mlirc_op_context(self->op), &location_depths);
  MLIRC_EACH_BLOCK(block, mlirc_op_region(self->op, 0)) {
    mlirc_op *last = mlirc_block_last_op(block);
    if (mlirc_callable_is_return(self->op, last))
      self->body.return_count++;
    else if (!mlirc_op_has_trait(last, MLIRC_TERMINATOR))
      self->body.facts |= MLIRC_INLINE_PINNED;
    else if (!mlirc_op_successor_count(last))
      self->body.has_other_exit = true;
  }
}
