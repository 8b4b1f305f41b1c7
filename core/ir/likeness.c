#include "ir/likeness.h"

#include "hash.h"
#include "state.h"

static uint64_t hash_of(const mlirc_op *op) {
  uint64_t hash = (uintptr_t)op->class * 31 + (uintptr_t)op->properties;
  hash = hash * 31 + (uintptr_t)op->attributes;
  for (uint32_t i = 0; i < op->result_count; i++)
    hash = hash * 31 + (uintptr_t)op->results[i].type;
  for (uint32_t i = 0; i < op->operand_count; i++)
    hash = hash * 31 + (uintptr_t)op_uses(op)[i].value->type;
  return mc_hash_word(0, hash);
}

static bool are_alike(const mlirc_op *left, const mlirc_op *right) {
  if (left->class != right->class || left->properties != right->properties ||
      left->attributes != right->attributes || left->operand_count != right->operand_count ||
      left->result_count != right->result_count ||
      left->successor_count != right->successor_count || left->region_count != right->region_count)
    return false;
  for (uint32_t i = 0; i < left->result_count; i++)
    if (left->results[i].type != right->results[i].type)
      return false;
  for (uint32_t i = 0; i < left->operand_count; i++)
    if (op_uses(left)[i].value->type != op_uses(right)[i].value->type)
      return false;
  return true;
}

void mc_number_likeness(mlirc_op *op) {
  mlirc_context *ctx = op->class->ctx;
  // Stopping halfway leaves room for the threads that are past this check.
  if (!op->likeness && ctx->likeness_count < UINT32_MAX / 2 &&
      ctx->shortcuts != MLIRC_SHORTCUTS_NEVER)
    op->likeness = ++ctx->likeness_count;
}

uint32_t mc_find_likeness(mlirc_op *op, recent_ops *recent) {
  mlirc_op **slot = &recent->by_hash[hash_of(op) % COUNT_OF(recent->by_hash)];
  if (*slot && are_alike(op, *slot)) {
    mc_number_likeness(*slot);
    op->likeness = (*slot)->likeness;
  }
  *slot = op;
  return op->likeness;
}
