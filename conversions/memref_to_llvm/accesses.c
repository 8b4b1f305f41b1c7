// Lowers loads, stores and atomics.
#include "bits.h"
#include "lowering.h"

#include <stdio.h>

static mlirc_value *accessed_address(lowering *self) {
  size_t operand = mlirc_memref_accessed_operand(self->op);
  descriptor memref = mc_descriptor_operand(self, operand);
  extent position = mc_descriptor_offset(self, memref);
  for (size_t i = 0; i < mlirc_type_rank(memref.type); i++) {
    extent index = extent_of(converted_operand(self, operand + 1 + i));
    extent distance = mc_extent_product(self, index, mc_descriptor_stride(self, memref, i));
    position = mc_extent_sum(self, position, distance);
  }
  mlirc_value *address = mc_descriptor_element(self, memref, position);
  if (address && position.constant)
    mlirc_op_set_number(mlirc_value_op(address), "noWrapFlags", MLIRC_LLVM_GEP_INBOUNDS);
  return address;
}

// --- Loads and stores ---

static mlirc_op *with_hints(lowering *self, mlirc_op *access) {
  uint64_t alignment = mlirc_memref_alignment(self->op);
  if (alignment)
    mlirc_op_set_number(access, "alignment", alignment);
  if (mlirc_memref_is_nontemporal(self->op))
    mlirc_op_set_number(access, "nontemporal", true);
  return access;
}

mlirc_rewrite_result mc_memref_lower_load(lowering *self) {
  mlirc_type *type = mlirc_converted_type(self->rewriter, mlirc_op_result_type(self->op, 0));
  mlirc_value *value = mlirc_llvm_build_load(self->builder, type, accessed_address(self));
  return replace_by(self, mlirc_llvm_result(with_hints(self, mlirc_value_op(value))));
}

mlirc_rewrite_result mc_memref_lower_store(lowering *self) {
  mlirc_value *address = accessed_address(self);
  mlirc_op *store = mlirc_llvm_build_store(self->builder, converted_operand(self, 0), address);
  return erase_if(self, with_hints(self, store));
}

// --- Atomics ---

enum { NO_INSTRUCTION = -1 };

// For each kind, LLVM's atomic instruction, and the plain op that a loop applies in its place.
static const struct {
  int instruction;
  mlirc_llvm_kind plain;
} atomics[] = {
    [MLIRC_MEMREF_ATOMIC_ADDF] = {MLIRC_LLVM_ATOMIC_FADD},
    [MLIRC_MEMREF_ATOMIC_ADDI] = {MLIRC_LLVM_ATOMIC_ADD, MLIRC_LLVM_ADD},
    [MLIRC_MEMREF_ATOMIC_ANDI] = {MLIRC_LLVM_ATOMIC_AND, MLIRC_LLVM_AND},
    [MLIRC_MEMREF_ATOMIC_ASSIGN] = {MLIRC_LLVM_ATOMIC_XCHG},
    [MLIRC_MEMREF_ATOMIC_MAXIMUMF] = {MLIRC_LLVM_ATOMIC_FMAXIMUM},
    [MLIRC_MEMREF_ATOMIC_MAXNUMF] = {MLIRC_LLVM_ATOMIC_FMAX},
    [MLIRC_MEMREF_ATOMIC_MAXS] = {MLIRC_LLVM_ATOMIC_MAX, MLIRC_LLVM_INTR_SMAX},
    [MLIRC_MEMREF_ATOMIC_MAXU] = {MLIRC_LLVM_ATOMIC_UMAX, MLIRC_LLVM_INTR_UMAX},
    [MLIRC_MEMREF_ATOMIC_MINIMUMF] = {MLIRC_LLVM_ATOMIC_FMINIMUM},
    [MLIRC_MEMREF_ATOMIC_MINNUMF] = {MLIRC_LLVM_ATOMIC_FMIN},
    [MLIRC_MEMREF_ATOMIC_MINS] = {MLIRC_LLVM_ATOMIC_MIN, MLIRC_LLVM_INTR_SMIN},
    [MLIRC_MEMREF_ATOMIC_MINU] = {MLIRC_LLVM_ATOMIC_UMIN, MLIRC_LLVM_INTR_UMIN},
    [MLIRC_MEMREF_ATOMIC_MULF] = {NO_INSTRUCTION, MLIRC_LLVM_FMUL},
    [MLIRC_MEMREF_ATOMIC_MULI] = {NO_INSTRUCTION, MLIRC_LLVM_MUL},
    [MLIRC_MEMREF_ATOMIC_ORI] = {MLIRC_LLVM_ATOMIC_OR, MLIRC_LLVM_OR},
    [MLIRC_MEMREF_ATOMIC_XORI] = {MLIRC_LLVM_ATOMIC_XOR, MLIRC_LLVM_XOR},
};

static unsigned stored_width(mlirc_type *type) { return (mlirc_type_width(type) + 7) / 8 * 8; }

static mlirc_value *combine(lowering *self, mlirc_value *old, mlirc_value *operand) {
  mlirc_llvm_kind kind = atomics[mlirc_memref_atomic_kind_of(self->op)].plain;
  if (!kind)
    return operand;
  if (kind < (mlirc_llvm_kind)MLIRC_LLVM_FAMILY_INTRINSIC)
    return mlirc_llvm_build_binary(self->builder, kind, old, operand);
  return mlirc_llvm_result(
      mlirc_llvm_build_intrinsic(self->builder, kind, NULL, MLIRC_LLVM_ARGS(old, operand)));
}

// Between an element and the integer of whole bytes that holds it.
static mlirc_value *recast(lowering *self, mlirc_value *value, mlirc_type *to) {
  mlirc_type *from = mlirc_value_type(value);
  if (from == to)
    return value;
  mlirc_llvm_kind kind = MLIRC_LLVM_BITCAST;
  if (mlirc_type_width(from) != mlirc_type_width(to))
    kind = mlirc_type_width(from) < mlirc_type_width(to) ? MLIRC_LLVM_ZEXT : MLIRC_LLVM_TRUNC;
  return mlirc_llvm_build_cast(self->builder, kind, value, to);
}

// (address, operand) -> old element. The first exchange guesses zero, and so doubles as the load.
static bool build_exchange_loop(lowering *self, mlirc_op *function) {
  mlirc_builder *builder = self->builder;
  mlirc_value *address = mlirc_block_argument(mlirc_builder_block(builder), 0);
  mlirc_value *operand = mlirc_block_argument(mlirc_builder_block(builder), 1);
  mlirc_type *bytes = mlirc_integer_type(self->ctx, stored_width(mlirc_value_type(operand)));
  mlirc_block *attempt = mlirc_llvm_add_block(function);
  mlirc_block *done = mlirc_llvm_add_block(function);
  mlirc_value *expected = mlirc_block_add_argument(attempt, bytes, NULL);
  mlirc_llvm_build_br(builder, MLIRC_LLVM_TO_WITH(attempt, mlirc_llvm_build_zero(builder, bytes)));

  mlirc_builder_at_end(builder, attempt);
  mlirc_value *old = recast(self, expected, mlirc_value_type(operand));
  mlirc_value *wanted = recast(self, combine(self, old, operand), bytes);
  mlirc_draft *draft = mlirc_build(builder, "llvm.cmpxchg");
  mlirc_draft_add_operands(draft, NULL, (mlirc_value *[]){address, expected, wanted}, 3);
  mlirc_draft_set_number(draft, "success_ordering", MLIRC_LLVM_ORDERING_ACQ_REL);
  mlirc_draft_set_number(draft, "failure_ordering", MLIRC_LLVM_ORDERING_MONOTONIC);
  mlirc_value *outcome = mlirc_llvm_result(mlirc_draft_finish(draft));
  mlirc_value *found = mlirc_llvm_build_extractvalue(builder, outcome, 0);
  mlirc_op *branch =
      mlirc_llvm_build_cond_br(builder, mlirc_llvm_build_extractvalue(builder, outcome, 1),
                               MLIRC_LLVM_TO(done), MLIRC_LLVM_TO_WITH(attempt, found));

  mlirc_builder_at_end(builder, done);
  return branch && mlirc_llvm_build_return(builder, old);
}

static mlirc_op *call_exchange_loop(lowering *self, mlirc_value *address, mlirc_value *operand) {
  const mlirc_enum_def *kinds = mlirc_op_def_of(self->op)->properties->constraint->enumeration;
  mlirc_type *type = mlirc_value_type(operand);
  char name[HELPER_NAME_SIZE];
  (void)snprintf(name, sizeof name, "__mlirc_atomic_%s_%s_p%u",
                 mlirc_enum_keyword(kinds, mlirc_memref_atomic_kind_of(self->op)),
                 mlirc_type_text(type),
                 mlirc_llvm_pointer_address_space(mlirc_value_type(address)));
  return mc_memref_call_helper(self, (helper){name, type, build_exchange_loop},
                               MLIRC_LLVM_ARGS(address, operand));
}

mlirc_rewrite_result mc_memref_lower_atomic(lowering *self) {
  mlirc_value *operand = converted_operand(self, 0);
  mlirc_type *type = mlirc_value_type(operand);
  unsigned width = stored_width(type);
  // A float that LLVM lacks is stored as an integer.
  if (type != mlirc_op_result_type(self->op, 0) || !is_power_of_two(width)) {
    mlirc_op_error(self->op,
                   "can't be lowered for %s: use an integer or one of LLVM's floats, "
                   "whose size in bytes is a power of two",
                   mlirc_type_text(mlirc_op_result_type(self->op, 0)));
    return MLIRC_REWRITE_FAILED;
  }
  mlirc_value *address = accessed_address(self);
  if (!address)
    return MLIRC_REWRITE_FAILED;
  int instruction = atomics[mlirc_memref_atomic_kind_of(self->op)].instruction;
  if (instruction == NO_INSTRUCTION || width != mlirc_type_width(type))
    return replace_by(self, mlirc_llvm_result(call_exchange_loop(self, address, operand)));
  mlirc_draft *draft = mlirc_build(self->builder, "llvm.atomicrmw");
  mlirc_draft_add_operand(draft, "ptr", address);
  mlirc_draft_add_operand(draft, "val", operand);
  mlirc_draft_set_number(draft, "bin_op", (uint64_t)instruction);
  mlirc_draft_set_number(draft, "ordering", MLIRC_LLVM_ORDERING_ACQ_REL);
  return replace_by(self, mlirc_llvm_result(mlirc_draft_finish(draft)));
}
