// A `memref.alloca` as a slot, which is measured in elements, and the ops that can run anywhere.
#include "ops.h"

#include <mlirc/ub.h>

static bool is_index_below(mlirc_value *value, int64_t bound, int64_t *index) {
  mlirc_attr *constant = mlirc_value_constant(value);
  if (!constant || mlirc_attr_kind_of(constant) != MLIRC_ATTR_INTEGER)
    return false;
  *index = mlirc_integer_attr_signed(constant);
  return *index >= 0 && *index < bound;
}

// --- Slots ---

// Another layout may give two indices one element.
static bool describe(mlirc_slot *slot) {
  mlirc_type *type = mlirc_op_result_type(slot->op, 0);
  if (mlirc_memref_kind_of(slot->op) != MLIRC_MEMREF_ALLOCA || mlirc_memref_type_layout(type))
    return false;
  int64_t count = mlirc_type_element_count(type);
  slot->type = mlirc_type_rank(type) ? NULL : mlirc_type_element(type);
  slot->has_members = count != 1;
  return count >= 0;
}

static bool measure(mlirc_slot *slot) {
  slot->size = (uint64_t)mlirc_type_element_count(mlirc_op_result_type(slot->op, 0));
  return true;
}

static mlirc_value *build_piece(mlirc_builder *builder, const mlirc_slot *slot, mlirc_type *type) {
  mlirc_attr *space = mlirc_memref_type_space(mlirc_op_result_type(slot->op, 0));
  return mlirc_memref_build_alloca(builder, mlirc_memref_type(type, NULL, 0, NULL, space), NULL, 0);
}

const mlirc_slot_methods mc_memref_slot_methods = {.describe = describe,
                                                   .build_undefined = mlirc_ub_build_poison};
const mlirc_split_methods mc_memref_split_methods = {.measure = measure,
                                                     .build_piece = build_piece};

// --- Accesses ---

static mlirc_access_kind kind_of(mlirc_op *op, size_t operand) {
  mlirc_memref_kind kind = mlirc_memref_kind_of(op);
  if (kind == MLIRC_MEMREF_STORE && operand == mlirc_memref_accessed_operand(op))
    return MLIRC_ACCESS_STORE;
  return kind == MLIRC_MEMREF_LOAD ? MLIRC_ACCESS_LOAD : MLIRC_ACCESS_ESCAPE;
}

// Counts along the rows of a static shape. Where `is_run`, the access is known to be in bounds, so
// a dimension of size 1 needs no constant.
static bool find_element(mlirc_op *access, bool is_run, uint64_t *position) {
  size_t memref = mlirc_memref_accessed_operand(access);
  mlirc_type *type = mlirc_op_operand_type(access, memref);
  *position = 0;
  for (size_t i = 0; i < mlirc_type_rank(type); i++) {
    int64_t size = mlirc_type_dimension(type, i);
    int64_t index = 0;
    if (!(is_run && size == 1) &&
        !is_index_below(mlirc_op_operand(access, memref + 1 + i), size, &index))
      return false;
    *position = *position * (uint64_t)size + (uint64_t)index;
  }
  return true;
}

static bool locate(const mlirc_slot *slot, mlirc_access *access) {
  access->size = 1;
  return mlirc_memref_kind_of(slot->op) == MLIRC_MEMREF_ALLOCA &&
         mlirc_op_operand(access->op, access->operand) == mlirc_op_result(slot->op, 0) &&
         find_element(access->op, true, &access->offset);
}

static void rewrite(mlirc_builder *builder, const mlirc_slot *slot, const mlirc_access *access,
                    const mlirc_piece *pieces, size_t count) {
  (void)slot;
  (void)count;
  if (access->kind == MLIRC_ACCESS_STORE)
    mlirc_memref_build_store(builder, mlirc_op_operand(access->op, 0), pieces->address, NULL, 0);
  else
    mlirc_value_replace_uses(mlirc_op_result(access->op, 0),
                             mlirc_memref_build_load(builder, pieces->address, NULL, 0));
}

const mlirc_access_methods mc_memref_access_methods = {
    .kind = kind_of, .locate = locate, .rewrite = rewrite};

// --- Speculation ---

// Any other buffer may have been freed.
static bool is_always_there(const mlirc_value *memref) {
  mlirc_memref_kind kind = mlirc_memref_kind_of(mlirc_value_op(memref));
  return kind == MLIRC_MEMREF_ALLOCA || kind == MLIRC_MEMREF_GET_GLOBAL;
}

// What an unranked memref says of itself lies in memory.
static bool is_speculatable(mlirc_op *op) {
  uint64_t position;
  int64_t dimension;
  mlirc_type *source = mlirc_op_operand_count(op) ? mlirc_op_operand_type(op, 0) : NULL;
  if (source && !memref_is_ranked(source))
    return false;
  switch (mlirc_memref_kind_of(op)) {
  case MLIRC_MEMREF_LOAD:
    return is_always_there(mlirc_op_operand(op, 0)) && !mlirc_memref_alignment(op) &&
           find_element(op, false, &position);
  case MLIRC_MEMREF_DIM:
    return is_index_below(mlirc_op_operand(op, 1), (int64_t)mlirc_type_rank(source), &dimension);
  default:
    return mlirc_memref_kind_of(op) != MLIRC_MEMREF_ASSUME_ALIGNMENT;
  }
}

const mlirc_speculation_methods mc_memref_speculation_methods = {.is_speculatable =
                                                                     is_speculatable};
