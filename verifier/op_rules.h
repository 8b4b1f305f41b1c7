// Verifying one op against what its descriptor declares.
#ifndef MLIRC_VERIFIER_OP_RULES_H
#define MLIRC_VERIFIER_OP_RULES_H

#include "ir/likeness.h"

// Ops that were found valid lately. The rules hold for any op that is like one of them.
typedef struct checked_ops {
  recent_ops recent;
  likeness_set valid;
} checked_ops;

bool mc_verify_op_rules(mlirc_op *op, checked_ops *checked);

// Has each dialect check its discardable attributes.
bool mc_verify_attributes(mlirc_op *op);

// Runs one of the verify hooks of the op's descriptor, which may be NULL.
bool mc_run_verify_hook(mlirc_op *op, bool (*hook)(mlirc_op *op));

#endif
