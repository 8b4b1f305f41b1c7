// Two ops are alike if they differ only in which values and blocks they refer to, and in their
// locations. Most ops of a real module are like one of a few thousand others, so the parser, the
// verifier and the printer each work out one such op in full, and reuse the answer.
//
// Ops with the same `likeness` number, other than 0, are alike. An edit that could change that
// sets the number to 0.
#ifndef MLIRC_CORE_LIKENESS_H
#define MLIRC_CORE_LIKENESS_H

#include "ir/structure.h"

// Ops that were seen lately. None of them may be erased while this is in use.
typedef struct recent_ops {
  mlirc_op *by_hash[2048];
} recent_ops;

// Gives the op a number of its own, unless it has one or they have run out.
void mc_number_likeness(mlirc_op *op);

uint32_t mc_find_likeness(mlirc_op *op, recent_ops *recent);

// The op's number, which it gets now if it is like a recent op. Otherwise 0.
static inline uint32_t likeness_of(mlirc_op *op, recent_ops *recent) {
  return op->likeness ? op->likeness : mc_find_likeness(op, recent);
}

// Numbers that were added lately. A zeroed one is empty.
typedef struct likeness_set {
  uint32_t by_remainder[4096];
} likeness_set;

static inline bool has_likeness(const likeness_set *set, uint32_t likeness) {
  return likeness && set->by_remainder[likeness % COUNT_OF(set->by_remainder)] == likeness;
}

static inline void add_likeness(likeness_set *set, uint32_t likeness) {
  set->by_remainder[likeness % COUNT_OF(set->by_remainder)] = likeness;
}

// A template is an op's text with a hole for each value and block that it names.
enum { MOST_HOLES = 12 };

#endif
