// The state of "mem2reg". mem2reg.c chooses the slots, rename.c walks the function and replaces
// their accesses, and joins.c makes the block arguments of each region that has several blocks.
#ifndef MLIRC_PASSES_SLOTS_PROMOTER_H
#define MLIRC_PASSES_SLOTS_PROMOTER_H

#include "scope.h"

// Lists run through arrays. A link is an index plus one, so 0 ends a list.
typedef uint32_t list_link;
typedef VEC(uint32_t) index_vec;

// A slot that has only whole accesses.
typedef struct variable {
  mlirc_op *op;
  mlirc_type *type;
  bool stays;             // in memory, after all
  mlirc_range declares;   // in the promoter's list
  mlirc_value *current;   // what it holds where the walk is; NULL if that is undefined
  mlirc_value *undefined; // made when first needed
  list_link notes;        // while the joins of a region are placed
} variable;

// An op that the walk acts on: an access, or else an op with accesses in its regions.
typedef struct step {
  mlirc_op *op;
  mlirc_access_kind kind;
  uint32_t variable;
  list_link inner; // not 0 for the second sort
} step;

// A variable from outside an op that is accessed in the op's regions.
typedef struct inner_use {
  uint32_t variable;
  bool is_written;
  list_link next;
} inner_use;

// What a variable held before the walk changed it.
typedef struct change {
  uint32_t variable;
  mlirc_value *value;
} change;

typedef struct promoter {
  slot_scope *scope;
  mlirc_context *ctx;
  VEC(variable) variables;
  VEC(step) steps; // each op's mark is its place here
  VEC(inner_use) inner_uses;
  op_vec declares;
  VEC(change) changes;
  value_vec values;   // for the operands of one op
  bool frees_address; // a removed store held a slot's address, so another round may find more
} promoter;

static inline step *mc_step_of(const promoter *self, const mlirc_op *op) {
  size_t mark = mlirc_op_mark(op);
  step *found = mark < self->steps.count ? &self->steps.items[mark] : NULL;
  return found && found->op == op ? found : NULL;
}

// --- rename.c ---

void mc_rename_variables(promoter *self);

// `value`, or for NULL what the variable holds before its first store.
mlirc_value *mc_defined_value(promoter *self, uint32_t index, mlirc_value *value);

mlirc_value *mc_add_variable_argument(promoter *self, uint32_t index, mlirc_block *block);

// Tells the debugger that the variable holds `value` from just ahead of `op`.
void mc_record_value(promoter *self, uint32_t index, mlirc_value *value, mlirc_op *op);

// --- joins.c ---

// A block argument that stands for a variable.
typedef struct join {
  uint32_t variable;
  uint32_t node;
  bool is_live;
} join;

// A reachable block. Nodes are numbered in a pre-order of the dominator tree.
typedef struct flow_node {
  mlirc_block *block;
  uint32_t dominator;
  uint32_t last_dominated;
  list_link frontier;
  list_link joined; // the last variable that got a join here
  list_link queued; // and the last for which its frontier was searched
  uint32_t first_join;
  uint32_t join_count;
  uint32_t live_count;
  size_t first_argument; // that is a join
  size_t first_edge;
  size_t change_count; // when the walk left it
} flow_node;

typedef struct flow_graph {
  mlirc_region *region;
  VEC(flow_node) nodes;
  index_vec numbers;  // by a block's index, a link to its node
  VEC(join) joins;    // in the order of their nodes
  VEC(size_t) edges;  // where the values of each start in `incoming`
  value_vec incoming; // one for each join of the edge's target
} flow_graph;

// Adds an argument wherever different values of a variable may meet.
flow_graph mc_place_joins(promoter *owner, mlirc_region *region);

// Notes what the variables hold at the end of a block.
void mc_leave_node(promoter *self, flow_graph *graph, flow_node *node);

// Has the edges pass their values to the joins that are used, removes the rest and frees the graph.
void mc_finish_joins(promoter *self, flow_graph *graph);

#endif
