// The state of sparse conditional constant propagation: what is known of each value, and which
// blocks may run. Everything here assumes a protected call.
#ifndef MLIRC_PASSES_LATTICE_H
#define MLIRC_PASSES_LATTICE_H

#include "map.h"
#include "vec.h"

#include <mlirc/interfaces.h>

// A value is at first unset, may become a constant, and may then become varying.
typedef struct fact {
  mlirc_attr *constant;
  const mlirc_dialect_def *dialect; // which can build the constant
  bool is_varying;
} fact;

// The position of a cell, which holds the fact about one value. Cell 0 always varies.
typedef uint32_t cell_id;

typedef struct cell {
  fact fact;
  uint32_t first_link; // counted from 1, or 0 for none
  mlirc_value *value;  // NULL for the result of a callable
} cell;

// Says that what one cell holds also flows into `target`.
typedef struct cell_link {
  cell_id target;
  uint32_t next;
  bool crosses_call;
} cell_link;

typedef struct op_state {
  mlirc_op *op;
  cell_id first_result;
  cell_id first_argument; // of the block, if the op is its first
  uint32_t way;           // the one way that it has gone so far, counted from 1
  bool is_live;
  bool is_queued;
  bool is_settled; // a change to an operand can add nothing that links don't carry
} op_state;

typedef struct lattice {
  mlirc_context *ctx;
  VEC(op_state) ops; // by their marks
  VEC(cell) cells;
  VEC(cell_link) links;
  VEC(cell_id) changed;
  op_vec queue;
  size_t queue_start;
} lattice;

// Takes over the marks of the ops in `root`.
void mc_lattice_create(lattice *self, mlirc_op *root);
void mc_lattice_free(lattice *self);

// NULL for an op outside the root.
op_state *mc_state_of(const lattice *self, const mlirc_op *op);
cell_id mc_cell_of(const lattice *self, const mlirc_value *value);
cell_id mc_add_cell(lattice *self, mlirc_value *value);

void mc_merge_fact(lattice *self, cell_id target, fact incoming);
void mc_link(lattice *self, cell_id source, cell_id target, bool crosses_call);

// Notes that a block may run. NULL is allowed.
void mc_reach(lattice *self, mlirc_block *block);

// The next op that is newly live or has a changed operand, or NULL when all is solved.
mlirc_op *mc_next_op(lattice *self);

#endif
