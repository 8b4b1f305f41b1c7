// What "sroa" and "mem2reg" share: the slots of one function, and the way to ask about them.
#ifndef MLIRC_PASSES_SLOTS_SCOPE_H
#define MLIRC_PASSES_SLOTS_SCOPE_H

#include "editing.h"
#include "hooks.h"
#include "vec.h"

#include <mlirc/slots.h>

// The `state` of the slots that one implementation splits.
typedef struct split_state {
  const mlirc_implementation *owner;
  void *state;
  struct split_state *next;
} split_state;

// An op that is isolated from above, such as a function.
typedef struct slot_scope {
  mlirc_context *ctx;
  mlirc_builder *builder;
  mlirc_op *op;
  op_vec slots;         // the ops that may make one. A split adds its pieces at the end
  bool has_rigid_edges; // some edge into a join can't pass values
  split_state *states;
} slot_scope;

// Calls `work` for `root` and each isolated op in it, if that has slots that may be changed.
bool mc_visit_slot_scopes(mlirc_op *root, void (*work)(slot_scope *scope));

// False if the op makes no slot that may be changed.
bool mc_describe_slot(slot_scope *scope, mlirc_op *op, mlirc_slot *slot);

mlirc_access_kind mc_access_kind(slot_scope *scope, const mlirc_use *use);

// The type that a load or a store moves.
static inline mlirc_type *mc_moved_type(const mlirc_op *op, mlirc_access_kind kind) {
  return kind == MLIRC_ACCESS_LOAD ? mlirc_op_result_type(op, 0) : mlirc_op_operand_type(op, 0);
}

// Whether a use takes the slot as one value, as all must if the slot is to be promoted.
static inline bool mc_is_whole_access(const mlirc_slot *slot, const mlirc_op *op,
                                      mlirc_access_kind kind) {
  if (kind == MLIRC_ACCESS_LOAD || kind == MLIRC_ACCESS_STORE)
    return mc_moved_type(op, kind) == slot->type;
  return kind == MLIRC_ACCESS_RESET || kind == MLIRC_ACCESS_HINT || kind == MLIRC_ACCESS_DECLARE;
}

// Replaces a slot by pieces that have only whole accesses, or changes nothing and returns false.
bool mc_split_slot(slot_scope *scope, mlirc_slot *slot);

#endif
