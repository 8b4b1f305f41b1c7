// Two ops are alike if they differ only in which values and blocks they refer to, and in their
// locations. Most ops of a real module are like one of a few thousand others, so the parser, the
// verifier and the printer each work out one such op in full, and reuse the answer.
#ifndef MLIRC_CORE_LIKENESS_H
#define MLIRC_CORE_LIKENESS_H

#include "hash.h"
#include "structure.h"

static inline uint64_t likeness_hash(const mlirc_op *op) {
  uint64_t hash = (uintptr_t)op->class * 31 + (uintptr_t)op->properties;
  hash = hash * 31 + (uintptr_t)op->attributes;
  for (uint32_t i = 0; i < op->result_count; i++)
    hash = hash * 31 + (uintptr_t)op->results[i].type;
  for (uint32_t i = 0; i < op->operand_count; i++)
    hash = hash * 31 + (uintptr_t)op_uses(op)[i].value->type;
  return mc_hash_word(0, hash);
}

static inline bool are_alike(const mlirc_op *left, const mlirc_op *right) {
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

// A template is an op's text with a hole for each value and block that it names.
enum { MOST_HOLES = 8 };

typedef struct hole {
  uint16_t offset; // in the template's text
  uint8_t index;   // of the operand or successor
  bool is_successor;
} hole;

#endif
