// A cell changes at most twice, so the work is linear in the number of uses and links.
#include "lattice.h"

#include <mlirc/builtin.h>

cell_id mc_add_cell(lattice *self, mlirc_value *value) {
  vec_push(self->ctx, &self->cells, (cell){.value = value});
  return (cell_id)self->cells.count - 1;
}

void mc_lattice_create(lattice *self, mlirc_op *root) {
  self->ctx = mlirc_op_context(root);
  vec_push(self->ctx, &self->cells, (cell){.fact.is_varying = true});
  for (mlirc_op *op = root; (op = mlirc_walk_next(root, op));) {
    op_state state = {op, .first_result = (cell_id)self->cells.count};
    for (size_t i = 0; i < mlirc_op_result_count(op); i++)
      mc_add_cell(self, mlirc_op_result(op, i));
    state.first_argument = (cell_id)self->cells.count;
    mlirc_block *block = mlirc_op_block(op);
    for (size_t i = 0; !mlirc_op_previous(op) && i < mlirc_block_argument_count(block); i++)
      mc_add_cell(self, mlirc_block_argument(block, i));
    mlirc_op_set_mark(op, (uint32_t)self->ops.count);
    vec_push(self->ctx, &self->ops, state);
  }
}

void mc_lattice_free(lattice *self) {
  vec_free(self->ctx, &self->ops);
  vec_free(self->ctx, &self->cells);
  vec_free(self->ctx, &self->links);
  vec_free(self->ctx, &self->changed);
  vec_free(self->ctx, &self->queue);
}

op_state *mc_state_of(const lattice *self, const mlirc_op *op) {
  size_t mark = op ? mlirc_op_mark(op) : self->ops.count;
  return mark < self->ops.count && self->ops.items[mark].op == op ? &self->ops.items[mark] : NULL;
}

cell_id mc_cell_of(const lattice *self, const mlirc_value *value) {
  mlirc_op *op = mlirc_value_op(value);
  op_state *state = mc_state_of(self, op ? op : mlirc_block_first_op(mlirc_value_block(value)));
  if (!state)
    return 0;
  return (op ? state->first_result : state->first_argument) + (cell_id)mlirc_value_index(value);
}

void mc_merge_fact(lattice *self, cell_id target, fact incoming) {
  fact *known = &self->cells.items[target].fact;
  if (known->is_varying ||
      (!incoming.is_varying && (!incoming.constant || incoming.constant == known->constant)))
    return;
  *known = known->constant ? (fact){.is_varying = true} : incoming;
  vec_push(self->ctx, &self->changed, target);
}

// A symbol's address stays on its side of a call. The callee may receive that of a copy, as with
// `byval`, or stand in another symbol table.
static void follow(lattice *self, cell_id source, cell_link link) {
  fact known = self->cells.items[source].fact;
  if (link.crosses_call && known.constant &&
      mlirc_attr_kind_of(known.constant) == MLIRC_ATTR_SYMBOL_REF)
    known = (fact){.is_varying = true};
  mc_merge_fact(self, link.target, known);
}

void mc_link(lattice *self, cell_id source, cell_id target, bool crosses_call) {
  cell *from = &self->cells.items[source];
  cell_link link = {target, from->first_link, crosses_call};
  if (!from->fact.is_varying) {
    vec_push(self->ctx, &self->links, link);
    from->first_link = (uint32_t)self->links.count;
  }
  follow(self, source, link);
}

static void enqueue(lattice *self, op_state *state) {
  if (!state || !state->is_live || state->is_queued || state->is_settled)
    return;
  state->is_queued = true;
  vec_push(self->ctx, &self->queue, state->op);
}

void mc_reach(lattice *self, mlirc_block *block) {
  op_state *first = mc_state_of(self, mlirc_block_first_op(block));
  if (!first || first->is_live)
    return;
  MLIRC_EACH_OP(op, block) {
    mc_state_of(self, op)->is_live = true;
    enqueue(self, mc_state_of(self, op));
  }
}

static void spread(lattice *self, cell_id source) {
  const cell *from = &self->cells.items[source];
  for (uint32_t link = from->first_link; link; link = self->links.items[link - 1].next)
    follow(self, source, self->links.items[link - 1]);
  if (from->value)
    MLIRC_EACH_USE(use, from->value)
      enqueue(self, mc_state_of(self, mlirc_use_op(use)));
}

mlirc_op *mc_next_op(lattice *self) {
  while (self->changed.count)
    spread(self, vec_pop(&self->changed));
  if (self->queue_start == self->queue.count)
    return NULL;
  mlirc_op *op = self->queue.items[self->queue_start++];
  mc_state_of(self, op)->is_queued = false;
  return op;
}
