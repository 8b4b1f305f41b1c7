// The state of a dialect conversion.
//
// When a value is replaced by one of another type, its users must go on seeing the old type until
// their turn comes. So the old op is kept as a stand-in, out of the IR, and no cast is made. Its
// mark leads to its replacements. Those are held in slots, which are operands of spare ops, so that
// they follow when a replacement is replaced in turn. Only a use that outlasts the conversion of
// its scope gets a cast.
#ifndef MLIRC_PASSES_CONVERSION_H
#define MLIRC_PASSES_CONVERSION_H

#include "rewriter.h"

#include <mlirc/conversion.h>

#define CAST_NAME "builtin.unrealized_conversion_cast"

typedef struct conversion_part {
  mlirc_conversion_def def;
  struct conversion_part *earlier;
} conversion_part;

struct mlirc_conversion {
  mlirc_context *ctx;
  void *user;
  conversion_part *last_part;
  pointer_map rules; // the descriptor of an op or a dialect -> a legality, or the part that decides
  mlirc_pattern_set *patterns;
  const mlirc_op_def *cast_def;
  bool is_thread_safe;
  bool has_type_rules;
};

// What one thread works with. It converts one scope at a time: the ops inside the rewriter's root,
// short of the bodies of isolated ops.
typedef struct converter {
  mlirc_rewriter rewriter;
  const mlirc_conversion *conversion;
  pointer_map types;           // type -> converted type
  mlirc_builder *cast_builder; // leaves the pattern's builder where it is
  mlirc_block *stand_ins;      // of a module that is nowhere
  op_vec holders;
  size_t slot_count;
  worklist casts;         // those that sit by their input's definition, and so can be shared
  mlirc_op *declarations; // of this scope, or NULL
} converter;

// --- Legality ---

// Whether an op is legal whatever it holds, and so need not be queued.
bool mc_is_always_legal(const mlirc_conversion *conversion, const mlirc_op *op);
mlirc_legality mc_legality_of(converter *self, mlirc_op *op);

// The first type of an operand or a result that can't be converted, or NULL.
mlirc_type *mc_find_inconvertible(converter *self, const mlirc_op *op);

// --- Stand-ins ---

static inline bool mc_is_stand_in(const converter *self, const mlirc_op *op) {
  return self && op && mlirc_op_block(op) == self->stand_ins;
}

// Puts values into consecutive slots, and returns the first, or NO_SLOT when out of memory.
size_t mc_hold_values(converter *self, mlirc_value *const *values, size_t count);

// Makes a replaced op a stand-in for the values from `first_slot` on.
void mc_retire_op(converter *self, mlirc_op *op, size_t first_slot);

// Gives the uses of `value` a new stand-in for `replacement`. False when out of memory.
bool mc_stand_in_for(converter *self, mlirc_value *value, mlirc_value *replacement);

// What a value, which may be a stand-in's, is as `type` for `user`. NULL when out of memory.
mlirc_value *mc_value_as(converter *self, mlirc_value *value, mlirc_type *type, mlirc_op *user);

// Erases the stand-ins, and gives casts to their remaining users.
void mc_dismiss_stand_ins(converter *self);

// --- Casts ---

// Removes those of the listed casts that are needless, from the IR and from the list.
void mc_reconcile_casts(mlirc_context *ctx, const worklist *casts);

#endif
