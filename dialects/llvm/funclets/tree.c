// Builds the tree of funclets from the pads' parent tokens, and then floods each funclet from its
// pad along ordinary edges. A block is visited at most twice, once for each funclet that it
// records.
#include "tree.h"

mlirc_op *mc_next_definition(mlirc_op *root, mlirc_op *op) {
  while (op && !(mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC && mlirc_llvm_body(op)))
    op = mlirc_llvm_op_kind(op) == MLIRC_LLVM_FOREIGN ? mlirc_walk_next(root, op)
                                                      : mlirc_walk_skip(root, op);
  return op;
}

eh_style mc_eh_style(mlirc_op *function) {
  eh_style style = EH_NONE;
  MLIRC_EACH_BLOCK(block, mlirc_op_region(function, 0)) {
    MLIRC_EACH_OP(op, block) {
      mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
      if (mlirc_llvm_family_of(kind) == MLIRC_LLVM_FAMILY_FUNCLET)
        return EH_FUNCLETS;
      if (kind == MLIRC_LLVM_LANDINGPAD || kind == MLIRC_LLVM_RESUME)
        style = EH_LANDINGPADS;
    }
  }
  return style;
}

// --- Nesting ---

static void collect_pads(funclet_tree *tree) {
  vec_push(tree->ctx, &tree->funclets, (funclet){0});
  MLIRC_EACH_BLOCK(block, tree->body) {
    mlirc_op *first = block == mlirc_region_entry(tree->body) ? NULL : llvm_block_pad(block);
    MLIRC_EACH_OP(op, block) {
      if (!llvm_opens_funclet(op) && mlirc_llvm_op_kind(op) != MLIRC_LLVM_CATCHSWITCH)
        continue;
      vec_push(tree->ctx, &tree->funclets, (funclet){.pad = op, .index = tree->funclets.count});
      if (op != first)
        tree->well_formed = false;
    }
  }
}

static void link_parents(funclet_tree *tree) {
  funclet *funclets = tree->funclets.items;
  for (size_t i = 1; i < tree->funclets.count; i++)
    mc_map_put(tree->ctx, &tree->by_pad, funclets[i].pad, &funclets[i]);
  // Going backwards leaves each list of children in the order of the text.
  for (size_t i = tree->funclets.count - 1; i > 0; i--) {
    funclet *parent = funclet_of(tree, llvm_token_source(funclets[i].pad));
    funclets[i].parent = parent;
    funclets[i].next_sibling = parent->first_child;
    parent->first_child = &funclets[i];
  }
}

static void number_funclets(funclet_tree *tree) {
  for (funclet *current = tree->funclets.items; current;) {
    current->begin = tree->preorder.count;
    vec_push(tree->ctx, &tree->preorder, current);
    funclet *next = current->first_child;
    for (; current && !next; current = current->parent) {
      current->end = tree->preorder.count;
      next = current->next_sibling;
    }
    current = next;
  }
  if (tree->preorder.count != tree->funclets.count)
    tree->well_formed = false;
}

// --- Membership ---

typedef struct visit {
  mlirc_block *block;
  funclet *funclet;
} visit;

typedef struct flood {
  funclet_tree *tree;
  VEC(visit) pending;
  bool reachable; // whether this flood began at the entry block
} flood;

funclet *mc_funclet_after(const funclet_tree *tree, const mlirc_op *terminator, funclet *current) {
  if (mlirc_llvm_op_kind(terminator) != MLIRC_LLVM_CATCHRET)
    return current;
  funclet *catchswitch = funclet_of(tree, llvm_token_source(terminator))->parent;
  return catchswitch->parent;
}

static void enter(flood *state, mlirc_block *block, funclet *from) {
  block_home *home = funclet_home(state->tree, block);
  // A block that begins with a pad has its home from the start.
  bool is_pad = home->funclet && home->funclet->pad && mlirc_op_block(home->funclet->pad) == block;
  if (home->reachable && !state->reachable)
    return;
  if (is_pad) {
    if (home->reachable || !state->reachable)
      return;
    from = home->funclet;
  } else if (!home->funclet) {
    home->funclet = from;
  } else if (!home->other && home->funclet != from) {
    home->other = from;
  } else {
    return;
  }
  home->reachable = state->reachable;
  vec_push(state->tree->ctx, &state->pending, (visit){block, from});
}

static void drain(flood *state) {
  while (state->pending.count) {
    visit next = vec_pop(&state->pending);
    mlirc_op *last = mlirc_block_last_op(next.block);
    funclet *after = mc_funclet_after(state->tree, last, next.funclet);
    size_t ordinary = mlirc_op_successor_count(last);
    // An unwind edge carries no funclet along, so one that misses its pad is just one fault.
    if (mlirc_llvm_unwind_dest(last))
      enter(state, mlirc_op_successor(last, --ordinary), state->tree->funclets.items);
    while (ordinary)
      enter(state, mlirc_op_successor(last, --ordinary), after);
  }
}

static void find_homes(funclet_tree *tree) {
  vec_resize(tree->ctx, &tree->homes, mlirc_region_block_count(tree->body));
  for (size_t i = 1; i < tree->funclets.count; i++) {
    funclet *pad = &tree->funclets.items[i];
    funclet_home(tree, mlirc_op_block(pad->pad))->funclet = pad;
  }
  flood state = {tree, .reachable = true};
  enter(&state, mlirc_region_entry(tree->body), tree->funclets.items);
  drain(&state);

  // LLVM verifies a handler even if nothing unwinds to it, so its calls need their bundles too.
  state.reachable = false;
  for (size_t i = 1; i < tree->funclets.count; i++) {
    visit start = {mlirc_op_block(tree->funclets.items[i].pad), &tree->funclets.items[i]};
    if (!funclet_home(tree, start.block)->reachable)
      vec_push(tree->ctx, &state.pending, start);
    drain(&state);
  }
  vec_free(tree->ctx, &state.pending);
}

void mc_funclet_tree_build(funclet_tree *tree, mlirc_op *function) {
  *tree =
      (funclet_tree){mlirc_op_context(function), mlirc_op_region(function, 0), .well_formed = true};
  collect_pads(tree);
  link_parents(tree);
  number_funclets(tree);
  find_homes(tree);
}

void mc_funclet_tree_free(funclet_tree *tree) {
  vec_free(tree->ctx, &tree->funclets);
  vec_free(tree->ctx, &tree->preorder);
  vec_free(tree->ctx, &tree->homes);
  mc_map_free(tree->ctx, &tree->by_pad);
}
