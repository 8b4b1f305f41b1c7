// Verifying one op against what its descriptor declares.
#ifndef MLIRC_CORE_OP_RULES_H
#define MLIRC_CORE_OP_RULES_H

#include "likeness.h"

// Ops that were found valid lately. The rules hold for any op that is like one of them.
typedef struct checked_ops {
  recent_ops recent;
  likeness_set valid;
} checked_ops;

bool mc_verify_op_rules(mlirc_op *op, checked_ops *checked);

#endif
