// The analysis behind the check, the bundle pass and the picture: how a function's pads nest, and
// which funclets each block runs in. It takes linear time and works on faulty IR too.
#ifndef MLIRC_LLVM_FUNCLETS_TREE_H
#define MLIRC_LLVM_FUNCLETS_TREE_H

#include "pads.h"

#include "map.h"
#include "vec.h"

// A cleanuppad, catchpad or catchswitch, or at the root the function's own body.
typedef struct funclet {
  mlirc_op *pad; // NULL at the root
  struct funclet *parent, *first_child, *next_sibling;
  size_t index; // for side tables
  // A funclet and those within it are `preorder.items[begin]` up to `end`. Both are 0 for a pad
  // that a cycle of parents cuts off from the root.
  size_t begin, end;
} funclet;

// Where a block runs. Two funclets are enough to find one that an op doesn't suit, and listing
// them all could take quadratic time.
typedef struct block_home {
  funclet *funclet; // NULL if neither the entry block nor any pad leads here
  funclet *other;   // a second one, if the block is shared
  bool reachable;   // from the entry block
} block_home;

typedef struct funclet_tree {
  mlirc_context *ctx;
  mlirc_region *body;
  VEC(funclet) funclets; // the root, and then in the order of the text
  VEC(funclet *) preorder;
  VEC(block_home) homes;
  pointer_map by_pad;
  bool well_formed; // every pad begins a block other than the entry, and descends from the root
} funclet_tree;

// The first `llvm.func` with a body at or after `op` in a walk of `root`, or NULL.
mlirc_op *mc_next_definition(mlirc_op *root, mlirc_op *op);

#define EACH_DEFINITION(function, root)                                                            \
  for (mlirc_op *function = mc_next_definition(root, root); function;                              \
       function = mc_next_definition(root, mlirc_walk_skip(root, function)))

typedef enum eh_style {
  EH_NONE,
  EH_LANDINGPADS, // a landingpad or resume, and no funclet op
  EH_FUNCLETS,
} eh_style;

// A quick look, to spare most functions the analysis.
eh_style mc_eh_style(mlirc_op *function);

// Needs a protected call. Adding or moving a block makes the tree stale.
void mc_funclet_tree_build(funclet_tree *tree, mlirc_op *function);
void mc_funclet_tree_free(funclet_tree *tree);

// The funclet of a pad. For NULL, and for any op that is no such pad, it is the root.
static inline funclet *funclet_of(const funclet_tree *tree, const mlirc_op *pad) {
  funclet *found = pad ? mc_map_get(&tree->by_pad, pad) : NULL;
  return found ? found : tree->funclets.items;
}

// The funclet that a call's bundle names, or the root if it has none.
static inline funclet *funclet_of_bundle(const funclet_tree *tree, const mlirc_op *call) {
  mlirc_value *token = mlirc_llvm_funclet_token(call);
  return funclet_of(tree, token ? mlirc_value_op(token) : NULL);
}

static inline block_home *funclet_home(const funclet_tree *tree, mlirc_block *block) {
  return &tree->homes.items[mlirc_block_index(block)];
}

// Whether `inner` is `outer` or is nested in it.
static inline bool funclet_contains(const funclet *outer, const funclet *inner) {
  return outer->begin <= inner->begin && inner->begin < outer->end;
}

// The funclet in which execution goes on after a terminator that ran in `current`, unless the
// successor is a pad.
funclet *mc_funclet_after(const funclet_tree *tree, const mlirc_op *terminator, funclet *current);

#endif
