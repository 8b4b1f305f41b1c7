#include "merges.h"

// Puts an operand into memory of its own, ahead of its op, and gives the address.
static mlirc_value *spill(coercer *coercer, mlirc_op *op, size_t index) {
  mlirc_type *type = mlirc_op_operand_type(op, index);
  mc_build_before(coercer, op);
  place at = mc_new_temporary(coercer, type, mc_llvm_layout(coercer->types, type)->alignment);
  // It is not private, since the merged address reaches it too.
  mc_map_put(coercer->ctx, &coercer->private_memory, at.base, NULL);
  mc_store(coercer, mlirc_op_operand(op, index), at);
  return at.base;
}

// A store can go ahead of each branch to it, and a load at its start, which a pad rules out.
static bool has_plain_edges(mlirc_block *block) {
  for (mlirc_edge *edge = mlirc_block_first_edge(block); edge; edge = mlirc_edge_next(edge)) {
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(mlirc_edge_op(edge));
    if (kind != MLIRC_LLVM_BR && kind != MLIRC_LLVM_COND_BR && kind != MLIRC_LLVM_SWITCH &&
        (kind != MLIRC_LLVM_INVOKE || mlirc_edge_index(edge)))
      return false;
  }
  return mlirc_block_first_edge(block);
}

static void merge_in_block(coercer *coercer, mlirc_value *argument, uint64_t alignment) {
  mlirc_block *block = mlirc_value_block(argument);
  mlirc_type *type = mlirc_value_type(argument);
  for (mlirc_edge *edge = mlirc_block_first_edge(block); edge; edge = mlirc_edge_next(edge)) {
    mlirc_op *branch = mlirc_edge_op(edge);
    size_t index = mlirc_op_successor_operands(branch, mlirc_edge_index(edge)).first +
                   mlirc_value_index(argument);
    mlirc_op_set_operand(branch, index, spill(coercer, branch, index));
  }
  mc_build_before(coercer, mlirc_block_first_op(block));
  mlirc_value_set_type(argument, mlirc_llvm_pointer_type(coercer->ctx, 0));
  mlirc_value *loaded = mc_load(coercer, type, (place){argument, alignment});
  mlirc_value_replace_uses(argument, loaded);
  mlirc_op_set_operand(mlirc_value_op(loaded), 0, argument);
}

bool mc_merge_addresses(coercer *coercer, mlirc_value *value) {
  mlirc_type *type = mlirc_value_type(value);
  const llvm_layout *layout = mc_llvm_layout(coercer->types, type);
  if (!layout || !mc_is_large(coercer, type) || !mlirc_value_first_use(value))
    return false;
  mlirc_op *select = mlirc_value_op(value);
  if (!select && has_plain_edges(mlirc_value_block(value)))
    merge_in_block(coercer, value, layout->alignment);
  if (mlirc_llvm_op_kind(select) != MLIRC_LLVM_SELECT)
    return false;
  mlirc_value *if_true = spill(coercer, select, 1);
  mlirc_value *if_false = spill(coercer, select, 2);
  place chosen = {
      mlirc_llvm_build_select(coercer->builder, mlirc_op_operand(select, 0), if_true, if_false),
      layout->alignment};
  mlirc_value_replace_uses(value, mc_load(coercer, type, chosen));
  return true;
}

mlirc_value *mc_merge_of(mlirc_use *use) {
  mlirc_op *user = mlirc_use_op(use);
  if (mlirc_llvm_op_kind(user) == MLIRC_LLVM_SELECT)
    return mlirc_op_result(user, 0);
  for (size_t i = 0; i < mlirc_op_successor_count(user); i++) {
    mlirc_range range = mlirc_op_successor_operands(user, i);
    if (mlirc_use_index(use) - range.first < range.count)
      return mlirc_block_argument(mlirc_op_successor(user, i), mlirc_use_index(use) - range.first);
  }
  return NULL;
}
