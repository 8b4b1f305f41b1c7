// The ordinary ways out of a region: yields and exits.
//
// A gate is a frame with work to do on the way out, such as a scope's action. All ways out share
// one copy of that work. They pass it their values and a selector as block arguments, and a switch
// after it sends each on. Values share arguments by type, and only the last gate on the way to a
// destination has a case for it. So the code is linear in the number of exits and scopes.
#include "lowering.h"

void mc_eh_open_gate(eh_lowering *self, frame *frame, mlirc_block *before) {
  mlirc_region *body = mlirc_op_region(self->function, 0);
  frame->gate = frame;
  frame->entry = mlirc_block_create(body, before);
  frame->exit = mlirc_block_create(body, before);
}

// --- Departing ---

static void read_values(eh_lowering *self, const mlirc_op *op, size_t first, value_vec *values) {
  values->count = 0;
  for (size_t i = first; i < mlirc_op_operand_count(op); i++)
    vec_push(self->ctx, values, mlirc_op_operand(op, i));
}

// The values of an exit follow its label, and those from a gate follow the selector.
static size_t first_value(departure departure) {
  return departure.from || mlirc_eh_op_kind(departure.op) == MLIRC_EH_EXIT;
}

static void build_in_place_of(eh_lowering *self, mlirc_op *op) {
  continue_in(self, mlirc_op_block(op));
  mlirc_builder_locate_at(self->builder, op);
}

void mc_eh_depart(eh_lowering *self, mlirc_op *op, frame *from, destination *to) {
  departure leaving = {op, to};
  if (from->gate != to->home->gate) {
    vec_push(self->ctx, &from->gate->departures, leaving);
    return;
  }
  value_vec values = {0};
  read_values(self, op, first_value(leaving), &values);
  build_in_place_of(self, op);
  mlirc_llvm_build_br(self->builder, (mlirc_llvm_jump){to->block, values_in(&values)});
  mlirc_op_erase(op);
  vec_free(self->ctx, &values);
}

// --- Entering a gate ---

static bool is_next_to(const frame *gate, const destination *to) {
  return to->home->gate == gate->parent->gate;
}

static void list_destination(eh_lowering *self, frame *gate, destination *to) {
  if (to->listed_by != gate)
    vec_push(self->ctx, &gate->destinations, to);
  to->listed_by = gate;
}

static void list_destinations(eh_lowering *self, frame *gate) {
  VEC_EACH(departure, each, &gate->departures) {
    if (each->to) {
      list_destination(self, gate, each->to);
      continue;
    }
    VEC_EACH(destination *, to, &each->from->destinations)
      if (!is_next_to(each->from, *to))
        list_destination(self, gate, *to);
  }
}

// The selector is the first argument of a gate that has several destinations.
static size_t selector_count(const frame *gate) { return gate->destinations.count > 1; }

// The position of the gate's argument for value `index`, which is added if need be. The nth value
// of a type gets the nth argument of that type.
static size_t slot_of(frame *gate, const value_vec *values, size_t index) {
  mlirc_type *type = mlirc_value_type(values->items[index]);
  size_t earlier = 0;
  for (size_t i = 0; i < index; i++)
    earlier += mlirc_value_type(values->items[i]) == type;
  size_t slot = selector_count(gate);
  for (; slot < mlirc_block_argument_count(gate->entry); slot++)
    if (mlirc_value_type(mlirc_block_argument(gate->entry, slot)) == type && !earlier--)
      return slot;
  mlirc_block_add_argument(gate->entry, type, NULL);
  return slot;
}

static void enter_gate(eh_lowering *self, frame *gate, departure leaving, const value_vec *values) {
  value_vec passed = {0};
  vec_resize(self->ctx, &passed, mlirc_block_argument_count(gate->entry));
  build_in_place_of(self, leaving.op);
  if (selector_count(gate))
    passed.items[0] =
        leaving.to ? build_i32(self, leaving.to->selector) : mlirc_op_operand(leaving.op, 0);
  for (size_t i = 0; i < values->count; i++)
    passed.items[slot_of(gate, values, i)] = values->items[i];
  for (size_t i = 0; i < passed.count; i++)
    if (!passed.items[i])
      passed.items[i] = mlirc_llvm_build_poison(
          self->builder, mlirc_value_type(mlirc_block_argument(gate->entry, i)));
  mlirc_llvm_build_br(self->builder, (mlirc_llvm_jump){gate->entry, values_in(&passed)});
  mlirc_op_erase(leaving.op);
  vec_free(self->ctx, &passed);
}

static void link_departures(eh_lowering *self, frame *gate) {
  if (selector_count(gate))
    mlirc_block_add_argument(gate->entry, self->i32, NULL);
  value_vec values = {0};
  VEC_EACH(departure, each, &gate->departures) {
    read_values(self, each->op, first_value(*each), &values);
    for (size_t i = 0; i < values.count; i++)
      slot_of(gate, &values, i);
  }
  VEC_EACH(departure, each, &gate->departures) {
    read_values(self, each->op, first_value(*each), &values);
    enter_gate(self, gate, *each, &values);
  }
  vec_free(self->ctx, &values);
}

// --- Leaving a gate ---

// Ends the builder's block with a departure to one destination.
static void go_on_to(eh_lowering *self, frame *gate, destination *to) {
  value_vec wanted = {0};
  value_vec values = {0};
  for (size_t i = 0; i < mlirc_block_argument_count(to->block); i++) {
    vec_push(self->ctx, &wanted, mlirc_block_argument(to->block, i));
    vec_push(self->ctx, &values, mlirc_block_argument(gate->entry, slot_of(gate, &wanted, i)));
  }
  mc_eh_depart(self, mlirc_eh_build_yield(self->builder, values.items, values.count), gate->parent,
               to);
  vec_free(self->ctx, &values);
  vec_free(self->ctx, &wanted);
}

// Ends it with a departure that leaves the choice to the next gate.
static void go_on_to_gate(eh_lowering *self, frame *gate) {
  value_vec values = {0};
  for (size_t i = 0; i < mlirc_block_argument_count(gate->entry); i++)
    vec_push(self->ctx, &values, mlirc_block_argument(gate->entry, i));
  departure leaving = {mlirc_eh_build_yield(self->builder, values.items, values.count), NULL, gate};
  vec_push(self->ctx, &gate->parent->gate->departures, leaving);
  vec_free(self->ctx, &values);
}

static mlirc_llvm_jump begin_case(eh_lowering *self, const frame *gate) {
  mlirc_block *block =
      mlirc_block_create(mlirc_block_region(gate->exit), mlirc_block_next(gate->exit));
  continue_in(self, block);
  return MLIRC_LLVM_TO(block);
}

static void link_destinations(eh_lowering *self, frame *gate) {
  size_t far_count = 0;
  VEC_EACH(destination *, to, &gate->destinations)
    far_count += !is_next_to(gate, *to);
  mlirc_builder_locate_at(self->builder, gate->op);
  VEC(mlirc_llvm_case) cases = {0};
  VEC_EACH(destination *, to, &gate->destinations) {
    if (far_count > 1 && !is_next_to(gate, *to))
      continue;
    vec_push(self->ctx, &cases, (mlirc_llvm_case){(*to)->selector, begin_case(self, gate)});
    go_on_to(self, gate, *to);
  }
  if (far_count > 1) {
    vec_push(self->ctx, &cases, (mlirc_llvm_case){.jump = begin_case(self, gate)});
    go_on_to_gate(self, gate);
  }
  continue_in(self, gate->exit);
  if (!cases.count)
    mlirc_llvm_build_unreachable(self->builder);
  else if (!selector_count(gate))
    mlirc_llvm_build_br(self->builder, vec_last(&cases).jump);
  else
    mlirc_llvm_build_switch(self->builder, mlirc_block_argument(gate->entry, 0),
                            vec_last(&cases).jump, cases.items, cases.count - 1);
  vec_free(self->ctx, &cases);
}

void mc_eh_close_gate(eh_lowering *self, frame *gate) {
  list_destinations(self, gate);
  link_departures(self, gate);
  link_destinations(self, gate);
}
