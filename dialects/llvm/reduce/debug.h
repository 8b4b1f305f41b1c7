// The state in which debug info is reduced to MLIR 22's.
#ifndef MLIRC_LLVM_REDUCE_DEBUG_H
#define MLIRC_LLVM_REDUCE_DEBUG_H

#include "reduce/reduce.h"

#include "vec.h"

typedef struct debug_reducer {
  reducer *owner;
  mlirc_context *ctx;
  mlirc_op *op; // the one being reduced
  mlirc_builder *builder;
  pointer_map definitions; // from a reference to its node
  pointer_map holders;     // from an attribute that holds nodes to what it has become
  pointer_map left_out;    // the fields that have had their warning

  pointer_map nodes; // from a node to its node_state
  VEC(struct node_state *) open_nodes;
  size_t visits;
  size_t depth;
  size_t recursive_depth;
} debug_reducer;

static inline bool mc_is_new_debug_field(const mlirc_param_def *def) {
  return def->data && ((const mlirc_llvm_di_field *)def->data)->is_extension;
}

// The node as MLIR 22 has it, with no reference in it. NULL if it is left out.
mlirc_attr *mc_reduce_debug_node(debug_reducer *self, mlirc_attr *node);

#endif
