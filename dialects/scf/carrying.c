// How the ops of `scf` take on more values, and which of them are loops.
#include "ops.h"

// Only an `scf.if` with no results may lack a region.
static void add_else(mlirc_builder *builder, mlirc_op *op) {
  if (mlirc_scf_op_kind(op) != MLIRC_SCF_IF || mlirc_scf_block(op, MLIRC_SCF_ELSE))
    return;
  mlirc_builder_at_end(builder, mlirc_block_create(mlirc_op_region(op, MLIRC_SCF_ELSE), NULL));
  mlirc_scf_build_yield(builder, NULL, 0);
}

const mlirc_carry_methods mc_scf_choice_carry = {.fill_regions = add_else};
const mlirc_carry_methods mc_scf_loop_carry = {.has_inputs = true};
const mlirc_loop_methods mc_scf_loop = {0};
