// The discardable attributes that export reads.
#ifndef MLIRC_LLVM_CHECK_KNOWN_ATTRIBUTES_H
#define MLIRC_LLVM_CHECK_KNOWN_ATTRIBUTES_H

#include "checker.h"

typedef struct known_attribute {
  const char *name;
  bool (*suits)(mlirc_op *op);
  const char *holders; // completes "is only for ..."
  // Where these are NULL, the value is checked along with what it affects.
  const mlirc_attr_constraint *constraint;
  bool (*check_value)(checker *check, mlirc_op *op, mlirc_attr *value);
  mlirc_llvm_kind only_kind; // if there is no `suits`
} known_attribute;

// Ended by one with no name.
extern const known_attribute mc_known_attributes[];

bool mc_attribute_suits(const known_attribute *known, mlirc_op *op);
bool mc_becomes_call(mlirc_op *op);

#endif
