// The dialect's side of inlining: which ops take stack, and how much.
#include "ops.h"

// The descriptor of an unranked memref is on the stack too.
static uint32_t facts(mlirc_op *op) {
  if (mlirc_memref_kind_of(op) == MLIRC_MEMREF_ALLOCA)
    return mlirc_op_operand_count(op) ? MLIRC_INLINE_MOVES_STACK : MLIRC_INLINE_SLOT;
  bool is_unranked = mlirc_op_result_count(op) &&
                     mlirc_type_kind_of(mlirc_op_result_type(op, 0)) == MLIRC_TYPE_UNRANKED_MEMREF;
  return is_unranked ? MLIRC_INLINE_MOVES_STACK : 0;
}

static uint64_t stack_size(mlirc_op *alloca) {
  mlirc_type *type = mlirc_op_result_type(alloca, 0);
  double size = sizeof(uint64_t); // most elements need no more
  for (size_t i = 0; i < mlirc_type_rank(type); i++)
    size *= (double)mlirc_type_dimension(type, i);
  return size < UINT32_MAX ? (uint64_t)size : UINT32_MAX;
}

const mlirc_inlining_methods mc_memref_inlining = {.facts = facts, .stack_size = stack_size};
