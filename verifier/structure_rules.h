// The rules about where ops stand, and about their blocks, regions and symbols.
#ifndef MLIRC_VERIFIER_STRUCTURE_RULES_H
#define MLIRC_VERIFIER_STRUCTURE_RULES_H

#include "ir/structure.h"

// For an operand that isn't defined in its user's region.
bool mc_verify_foreign_operand(mlirc_op *op, uint32_t index, const mlirc_block *home);
bool mc_verify_dominated(const mlirc_use *use);

bool mc_verify_placement(mlirc_op *op);
bool mc_verify_block(mlirc_block *block);
bool mc_verify_region(mlirc_region *region);

bool mc_verify_symbol(mlirc_op *op);
bool mc_verify_distinct_symbols(mlirc_op *table);

#endif
