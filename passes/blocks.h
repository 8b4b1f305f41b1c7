// Simplifying a region's control flow graph, through the branch interface.
#ifndef MLIRC_PASSES_BLOCKS_H
#define MLIRC_PASSES_BLOCKS_H

#include "map.h"
#include "vec.h"

#include <mlirc/interfaces.h>

// Simplifies every region in `root`, and returns whether anything changed. In a protected call.
bool mc_simplify_blocks(mlirc_op *root);

// --- Between blocks.c and block_arguments.c ---

// A successor, with its run of the editor's `passed`.
typedef struct new_edge {
  mlirc_block *block;
  mlirc_range passed;
} new_edge;

typedef struct block_editor {
  mlirc_context *ctx;
  mlirc_builder *builder;
  bool has_changed;
  block_vec order; // the region's reachable blocks, in post-order
  VEC(new_edge) edges;
  value_vec passed;
} block_editor;

static inline mlirc_value *mc_passed_value(const mlirc_op *op, size_t successor, size_t index) {
  return mlirc_op_operand(op, mlirc_op_successor_operands(op, successor).first + index);
}

// These gather the edges that a terminator is to have, and then replace it with one that has them.
// Changing one edge after another would take quadratic time in a large switch.
void mc_add_edge(block_editor *editor, mlirc_block *block);
void mc_pass_value(block_editor *editor, mlirc_value *value);
void mc_replace_edges(block_editor *editor, mlirc_op *terminator);

// Removes the arguments that are never needed, or always get one value. Every block is reachable.
void mc_simplify_arguments(block_editor *editor, mlirc_region *region);

#endif
