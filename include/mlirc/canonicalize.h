// The pass "canonicalize", and how a dialect gives it patterns.
//
//   static const mlirc_canonical_methods canonical = {
//       .patterns = MLIRC_PATTERNS({.op_name = "toy.transpose", .rewrite = cancel_transposes})};
//   ...
//   .interfaces = MLIRC_IMPLEMENTS({&mlirc_canonical_interface, &canonical}),
#ifndef MLIRC_CANONICALIZE_H
#define MLIRC_CANONICALIZE_H

#include <mlirc/pass.h>
#include <mlirc/rewrite.h>

MLIRC_BEGIN_DECLS

// For a dialect or for one op, whose own patterns then replace its dialect's.
typedef struct mlirc_canonical_methods {
  // Tried in order on an op that doesn't fold. One with no `op_name` is tried on each op that has
  // this implementation. They run on several threads, so they keep to what a task may do (see
  // mlirc_run_tasks). Each must make the IR simpler, so that none undoes another.
  const mlirc_pattern *patterns;
  void *reserved[4];
} mlirc_canonical_methods;

MLIRC_API extern const mlirc_interface mlirc_canonical_interface;

// Folds ops, applies their patterns, shares constants and removes dead ops, until nothing changes.
MLIRC_API extern const mlirc_pass_def mlirc_canonicalize_pass;

MLIRC_END_DECLS

#endif
