// Stand-ins for replaced values (see conversion.h), and the casts that are made where none will do.
#include "conversion.h"

#include "editing.h"

#include <mlirc/interfaces.h>

enum { SLOTS_PER_HOLDER = 16 };

static mlirc_op *build_cast(const converter *self, mlirc_value *const *inputs, size_t count,
                            mlirc_type *type) {
  mlirc_draft *draft = mlirc_build_by_def(self->cast_builder, self->conversion->cast_def);
  mlirc_draft_add_operands(draft, NULL, inputs, count);
  if (type)
    mlirc_draft_add_result(draft, type);
  return mlirc_draft_finish(draft);
}

// --- Slots ---

static bool add_holder(converter *self) {
  mlirc_value *fillers[SLOTS_PER_HOLDER];
  for (size_t i = 0; i < SLOTS_PER_HOLDER; i++)
    fillers[i] = mlirc_block_argument(self->stand_ins, 0);
  mlirc_builder_at_end(self->cast_builder, self->stand_ins);
  mlirc_builder_set_location(self->cast_builder, NULL);
  mlirc_op *holder = build_cast(self, fillers, SLOTS_PER_HOLDER, NULL);
  return holder && vec_try_push(self->rewriter.ctx, &self->holders, holder);
}

static void set_slot(const converter *self, size_t slot, mlirc_value *value) {
  mlirc_op_set_operand(self->holders.items[slot / SLOTS_PER_HOLDER], slot % SLOTS_PER_HOLDER,
                       value);
}

size_t mc_hold_values(converter *self, mlirc_value *const *values, size_t count) {
  size_t first = self->slot_count;
  for (size_t i = 0; i < count; i++) {
    if (self->slot_count == self->holders.count * SLOTS_PER_HOLDER && !add_holder(self))
      return NO_SLOT;
    set_slot(self, self->slot_count++, values[i]);
  }
  return first;
}

static mlirc_value *replacement_of(const converter *self, const mlirc_value *stand_in) {
  size_t slot = mlirc_op_mark(mlirc_value_op(stand_in)) + mlirc_value_index(stand_in);
  return mlirc_op_operand(self->holders.items[slot / SLOTS_PER_HOLDER], slot % SLOTS_PER_HOLDER);
}

// --- Making stand-ins ---

void mc_retire_op(converter *self, mlirc_op *op, size_t first_slot) {
  for (size_t i = 0; i < mlirc_op_region_count(op); i++)
    while (mlirc_region_entry(mlirc_op_region(op, i)))
      mlirc_block_erase(mlirc_region_last_block(mlirc_op_region(op, i)));
  for (size_t i = 0; i < mlirc_op_successor_count(op); i++)
    mlirc_op_set_successor(op, i, NULL);
  mlirc_op_move(op, self->stand_ins, NULL);
  mlirc_op_set_mark(op, (uint32_t)first_slot);
}

bool mc_stand_in_for(converter *self, mlirc_value *value, mlirc_value *replacement) {
  mlirc_builder_at_end(self->cast_builder, self->stand_ins);
  mlirc_builder_locate_at(self->cast_builder, self->rewriter.current);
  mlirc_op *op = build_cast(self, NULL, 0, mlirc_value_type(value));
  if (!op)
    return false;
  mlirc_value_replace_uses(value, mlirc_op_result(op, 0));
  size_t slot = mc_hold_values(self, &replacement, 1);
  mlirc_op_set_mark(op, (uint32_t)slot);
  return slot != NO_SLOT;
}

// --- Casts ---

static bool is_simple_cast(const converter *self, const mlirc_op *op) {
  return mlirc_op_def_of(op) == self->conversion->cast_def && mlirc_op_operand_count(op) == 1 &&
         mlirc_op_result_count(op) == 1;
}

// The op that a cast goes ahead of, so that it is there for every use of the value. NULL for the
// end of the block.
static mlirc_op *place_for_cast(const mlirc_value *value) {
  mlirc_op *definition = mlirc_value_op(value);
  if (definition)
    return mlirc_op_next(definition);
  mlirc_op *first = mlirc_block_first_op(mlirc_value_block(value));
  return first && mlirc_op_is_pad(first) ? mlirc_op_next(first) : first;
}

static mlirc_value *cast_for(converter *self, mlirc_value *value, mlirc_type *type,
                             mlirc_op *user) {
  mlirc_op *definition = mlirc_value_op(value);
  // Nothing can follow a terminator.
  if (mlirc_op_has_trait(definition, MLIRC_TERMINATOR) || !mlirc_value_block(value)) {
    mc_builder_in_place_of(self->cast_builder, user);
    return mlirc_op_result(build_cast(self, &value, 1, type), 0);
  }
  mlirc_block *block = mlirc_value_block(value);
  mlirc_op *place = place_for_cast(value);
  // A cast that was made for an earlier user is, as a rule, the latest use.
  mlirc_op *cast = mlirc_use_op(mlirc_value_first_use(value));
  if (is_simple_cast(self, cast) && mc_work_find(&self->casts, cast) &&
      mlirc_op_result_type(cast, 0) == type) {
    mlirc_op_move(cast, block, place); // the value may have replaced a later one
    return mlirc_op_result(cast, 0);
  }
  mlirc_builder_restore(self->cast_builder, (mlirc_builder_state){block, place});
  mlirc_builder_locate_at(self->cast_builder, definition ? definition : user);
  cast = build_cast(self, &value, 1, type);
  if (cast && !mc_is_waiting(&self->rewriter, cast))
    mc_work_push(self->rewriter.ctx, &self->casts, cast, 0);
  return mlirc_op_result(cast, 0);
}

// The value in the IR that a stand-in leads to. NULL if values define each other in a cycle, as
// they may in unreachable code.
static mlirc_value *present_value(const converter *self, mlirc_value *value) {
  for (size_t steps = 0; mc_is_stand_in(self, mlirc_value_op(value)); steps++) {
    if (steps == self->slot_count)
      return NULL;
    value = replacement_of(self, value);
  }
  return value;
}

mlirc_value *mc_value_as(converter *self, mlirc_value *value, mlirc_type *type, mlirc_op *user) {
  value = present_value(self, value);
  if (!value || mlirc_value_type(value) == type)
    return value;
  mlirc_op *definition = mlirc_value_op(value);
  mlirc_value *input = is_simple_cast(self, definition)
                           ? present_value(self, mlirc_op_operand(definition, 0))
                           : NULL;
  return mlirc_value_type(input) == type ? input : cast_for(self, value, type, user);
}

// --- The end of a scope ---

static void redirect_users(converter *self, mlirc_value *stand_in) {
  for (mlirc_use *use = mlirc_value_first_use(stand_in), *next; use; use = next) {
    next = mlirc_use_next(use);
    mlirc_op *user = mlirc_use_op(use);
    if (!mc_is_stand_in(self, user))
      mlirc_op_set_operand(user, mlirc_use_index(use),
                           mc_value_as(self, stand_in, mlirc_value_type(stand_in), user));
  }
}

void mc_dismiss_stand_ins(converter *self) {
  MLIRC_EACH_OP(op, self->stand_ins)
    for (size_t i = 0; i < mlirc_op_result_count(op); i++)
      redirect_users(self, mlirc_op_result(op, i));
  while (mlirc_block_last_op(self->stand_ins))
    mlirc_op_erase(mlirc_block_last_op(self->stand_ins));
  self->holders.count = self->slot_count = 0;
}
