// Which ops a pass may remove, going by their traits and effects alone.
#ifndef MLIRC_PASSES_REMOVABLE_H
#define MLIRC_PASSES_REMOVABLE_H

#include <mlirc/dialect.h>

// Whether the op matters only through its results.
static inline bool mc_is_removable(mlirc_op *op) {
  if (mlirc_op_has_trait(op, MLIRC_TERMINATOR) || mlirc_op_has_trait(op, MLIRC_SYMBOL))
    return false;
  mlirc_effects effects = mlirc_op_effects(op);
  return effects != MLIRC_ANY_EFFECT && effects != MLIRC_WRITES;
}

static inline bool mc_is_unused(const mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_result_count(op); i++) {
    if (mlirc_value_first_use(mlirc_op_result(op, i)))
      return false;
  }
  return true;
}

static inline bool mc_is_dead(mlirc_op *op) { return mc_is_unused(op) && mc_is_removable(op); }

// Nothing is known of an unregistered op, so it may be isolated.
static inline bool mc_may_be_isolated(const mlirc_op *op) {
  return !mlirc_op_def_of(op) || mlirc_op_has_trait(op, MLIRC_ISOLATED_FROM_ABOVE);
}

#endif
