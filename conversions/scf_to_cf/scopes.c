// The body of an `scf.for` is an allocation scope, which plain branches can't express. An alloca
// of a fixed size that runs at most once a turn moves to the function's entry. For any other, the
// loop saves and restores the stack pointer.
#include "scopes.h"

#include "map.h"

#include <mlirc/llvm.h>
#include <mlirc/scf.h>

// The descriptor of an unranked memref is on the stack too.
bool mc_takes_stack(const mlirc_op *op, const mlirc_op_def *alloca) {
  for (size_t i = 0; !mlirc_op_region_count(op) && i < mlirc_op_result_count(op); i++)
    if (mlirc_type_kind_of(mlirc_op_result_type(op, i)) == MLIRC_TYPE_UNRANKED_MEMREF)
      return true;
  return (alloca && mlirc_op_def_of(op) == alloca) || mlirc_llvm_op_kind(op) == MLIRC_LLVM_ALLOCA;
}

// An unregistered op may be isolated, or run its region on several threads.
static bool is_frame(const mlirc_op *op) {
  return !mlirc_op_def_of(op) || mlirc_op_has_trait(op, MLIRC_ISOLATED_FROM_ABOVE);
}

// The nearest loop around the op in its frame, or NULL.
static mlirc_op *loop_around(const mlirc_op *op) {
  mlirc_op *outer = mlirc_op_parent(op);
  while (outer && !is_frame(outer) && mlirc_scf_op_kind(outer) != MLIRC_SCF_FOR)
    outer = mlirc_op_parent(outer);
  return mlirc_scf_op_kind(outer) == MLIRC_SCF_FOR ? outer : NULL;
}

static bool runs_once_a_turn(const mlirc_op *op, const mlirc_op *loop) {
  for (; op != loop; op = mlirc_op_parent(op))
    if (mlirc_scf_op_kind(op) == MLIRC_SCF_WHILE ||
        mlirc_region_block_count(mlirc_block_region(mlirc_op_block(op))) > 1)
      return false;
  return true;
}

static void move_to_entry(mlirc_op *alloca) {
  const mlirc_op *inner = alloca;
  while (mlirc_op_block(mlirc_op_parent(inner)) && !is_frame(mlirc_op_parent(inner)))
    inner = mlirc_op_parent(inner);
  mlirc_block *entry = mlirc_region_entry(mlirc_block_region(mlirc_op_block(inner)));
  mlirc_op_move(alloca, entry, mlirc_block_first_op(entry));
}

// Upstream frees nothing, so programs exist that pass a turn's memory on to the next.
static bool carries_memref(const mlirc_op *loop) {
  for (size_t i = 0; i < mlirc_op_result_count(loop); i++)
    if (mlirc_type_is_memref(mlirc_op_result_type(loop, i)))
      return true;
  return false;
}

static bool restore_stack(mlirc_builder *builder, mlirc_op *loop) {
  mlirc_block *body = mlirc_scf_block(loop, 0);
  mlirc_type *pointer = mlirc_llvm_pointer_type(mlirc_op_context(loop), 0);
  mlirc_builder_locate_at(builder, loop);
  mlirc_builder_at_start(builder, body);
  mlirc_value *saved = mlirc_llvm_result(
      mlirc_llvm_build_intrinsic(builder, MLIRC_LLVM_INTR_STACKSAVE, pointer, MLIRC_LLVM_NO_ARGS));
  mlirc_builder_before(builder, mlirc_block_last_op(body));
  return mlirc_llvm_build_intrinsic(builder, MLIRC_LLVM_INTR_STACKRESTORE, NULL,
                                    MLIRC_LLVM_ARGS(saved));
}

// An op of another dialect, such as `eh.block`, may be left from the middle of a turn. The next
// loop around it then frees that turn's memory.
static mlirc_op *loop_around_exit(const mlirc_op *loop) {
  while (mlirc_scf_op_kind(loop))
    loop = mlirc_op_parent(loop);
  return loop && !is_frame(loop) ? loop_around(loop) : NULL;
}

bool mc_bound_stack_of_loops(mlirc_builder *builder, const op_vec *allocations) {
  mlirc_context *ctx = mlirc_builder_context(builder);
  // An `llvm.alloca` lasts until its function returns, so no loop around one restores the stack.
  pointer_map settled = {0};
  VEC_EACH(mlirc_op *, op, allocations) {
    mlirc_op *loop = loop_around(*op);
    if (mlirc_llvm_op_kind(*op) == MLIRC_LLVM_ALLOCA || (loop && carries_memref(loop)))
      while (loop && mc_map_add(ctx, &settled, loop))
        loop = loop_around(loop);
  }
  bool succeeded = true;
  VEC_EACH(mlirc_op *, op, allocations) {
    mlirc_op *loop = loop_around(*op);
    if (!loop || mlirc_llvm_op_kind(*op) == MLIRC_LLVM_ALLOCA || carries_memref(loop))
      continue;
    bool is_fixed = !mlirc_op_operand_count(*op) && mlirc_op_effects(*op) == MLIRC_ALLOCATES;
    if (is_fixed && runs_once_a_turn(*op, loop))
      move_to_entry(*op);
    else
      for (; loop && mc_map_add(ctx, &settled, loop); loop = loop_around_exit(loop))
        succeeded &= restore_stack(builder, loop);
  }
  mc_map_free(ctx, &settled);
  return succeeded;
}
