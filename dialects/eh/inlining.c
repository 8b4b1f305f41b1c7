// The dialect's side of inlining. A rethrow is always inside its handler, and an exit names its
// label by value, so both mean the same wherever their function's body goes.
#include "ops.h"

static uint32_t facts(mlirc_op *op) {
  mlirc_eh_kind kind = mlirc_eh_op_kind(op);
  bool only_jumps = kind == MLIRC_EH_BLOCK || kind == MLIRC_EH_EXIT || kind == MLIRC_EH_YIELD;
  return only_jumps ? 0 : MLIRC_INLINE_STRUCTURED_EH;
}

// A scope's action is emitted twice, so scopes that nest there double the code at each level.
static bool allows(mlirc_op *op, const mlirc_inline_site *site) {
  if (mlirc_eh_op_kind(op) != MLIRC_EH_SCOPE || !(site->callee_facts & MLIRC_INLINE_STRUCTURED_EH))
    return true;
  const mlirc_op *inner = site->call;
  while (mlirc_op_parent(inner) != op)
    inner = mlirc_op_parent(inner);
  return mlirc_region_index(mlirc_block_region(mlirc_op_block(inner))) != MLIRC_EH_ACTION;
}

const mlirc_inlining_methods mc_eh_inlining = {.facts = facts, .allows = allows};
