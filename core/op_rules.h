// Verifying one op against what its descriptor declares.
#ifndef MLIRC_CORE_OP_RULES_H
#define MLIRC_CORE_OP_RULES_H

#include "structure.h"

// Sets of properties that were found valid lately: real modules repeat a few thousand of them.
typedef struct checked_properties {
  struct {
    const op_class *class;
    const mlirc_attr *properties;
  } recent[256];
} checked_properties;

bool mc_verify_op_rules(mlirc_op *op, checked_properties *checked);

#endif
