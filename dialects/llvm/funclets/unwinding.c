// The rules for unwind edges. Each edge leaves zero or more funclets and enters one pad. The
// runtime's tables give a funclet just one place to unwind to, so all edges that leave it agree.
#include "calls.h"
#include "check.h"

typedef struct unwinding {
  eh_check *check;
  const funclet_tree *tree;
  op_vec exits; // for each funclet, the first op seen to unwind out of it
} unwinding;

// The cleanuppad or catchswitch that the op unwinds to. Otherwise the root, as for the caller.
static funclet *dest_of(const unwinding *state, const mlirc_op *op) {
  mlirc_block *dest = mlirc_llvm_unwind_dest(op);
  return funclet_of(state->tree, dest ? llvm_block_pad(dest) : NULL);
}

static const char *dest_text(const mlirc_op *op) {
  return mlirc_llvm_unwind_dest(op) ? "another pad" : "the caller";
}

// --- Single edges ---

// The innermost funclet or catchswitch that an op's unwind edge begins in.
static funclet *source_of(const unwinding *state, const mlirc_op *op) {
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_INVOKE:
    return funclet_of_bundle(state->tree, op);
  case MLIRC_LLVM_CLEANUPRET:
    return funclet_of(state->tree, llvm_token_source(op));
  default:
    return funclet_of(state->tree, op);
  }
}

// What is wrong with an edge from `source` to `dest`, or NULL.
static const char *edge_fault(const mlirc_op *op, const funclet *source, const funclet *dest) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind == MLIRC_LLVM_INVOKE && mc_bundle_need(op) == BUNDLE_UNNEEDED)
    return NULL;
  if (funclet_contains(dest, source))
    return "unwinds to a pad that it is already in, and no pad handles its own exceptions; unwind "
           "to where that pad unwinds, or to a new pad within this funclet";
  if (kind == MLIRC_LLVM_CLEANUPRET && dest->parent == source)
    return "unwinds to a pad within the cleanup that it ends; unwind to a pad outside it";
  if (funclet_contains(dest->parent, source))
    return NULL;
  if (!source->pad)
    return "unwinds to a pad within a funclet, but has no \"funclet\" bundle; add the bundle, or "
           "put the pad within 'llvm.mlir.none'";
  return "unwinds to a pad within a funclet that it isn't in, and an edge may enter only one pad; "
         "put the pad within a funclet that encloses this op";
}

// --- Agreement ---

// Records that `op` unwinds from inside `from`, unless it stays there.
static void add_exit(unwinding *state, const funclet *from, mlirc_op *op) {
  if (!from->pad || dest_of(state, op)->parent == from)
    return;
  mlirc_op **first = &state->exits.items[from->index];
  if (!*first)
    *first = op;
  if (mlirc_llvm_unwind_dest(*first) == mlirc_llvm_unwind_dest(op))
    return;
  mc_eh_report(state->check, EH_INVALID, op,
               "disagrees with another exit of its funclet; all must unwind to the same pad, or "
               "all to the caller");
  mc_eh_note(state->check, from, "both leave");
  mlirc_op_report(*first, MLIRC_NOTE, "the other exit unwinds to %s", dest_text(*first));
}

static void check_terminator(unwinding *state, mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (!mlirc_llvm_unwind_dest(op)) {
    // A catchswitch may say "to caller" to mean that it never unwinds, so it binds no one.
    if (kind == MLIRC_LLVM_CLEANUPRET)
      add_exit(state, source_of(state, op), op);
    return;
  }
  funclet *source = source_of(state, op);
  funclet *dest = dest_of(state, op);
  if (!dest->pad || mlirc_llvm_op_kind(dest->pad) == MLIRC_LLVM_CATCHPAD)
    return; // check.c has judged these
  const char *fault = edge_fault(op, source, dest);
  if (fault) {
    mc_eh_report(state->check, EH_INVALID, op, "%s", fault);
    mc_eh_note(state->check, dest, "it unwinds to");
    return;
  }
  add_exit(state, source, op);
}

static void check_catch_exit(unwinding *state, const funclet *handler, mlirc_op *exit) {
  mlirc_op *catchswitch = handler->parent->pad;
  if (mlirc_llvm_unwind_dest(exit) == mlirc_llvm_unwind_dest(catchswitch))
    return;
  mc_eh_report(state->check, EH_INVALID, exit,
               "leaves a handler for somewhere other than its catchswitch unwinds to; give both "
               "the same destination");
  mc_eh_note(state->check, handler, "it leaves");
  mlirc_op_report(catchswitch, MLIRC_NOTE, "the catchswitch unwinds to %s", dest_text(catchswitch));
}

// An exit of a pad may leave its parent too, so inner pads go first.
static void pass_exits_outwards(unwinding *state) {
  for (size_t i = state->tree->preorder.count - 1; i > 0; i--) {
    const funclet *inner = state->tree->preorder.items[i];
    mlirc_op *exit = state->exits.items[inner->index];
    if (exit && mlirc_llvm_op_kind(inner->pad) == MLIRC_LLVM_CATCHPAD)
      check_catch_exit(state, inner, exit);
    else if (exit)
      add_exit(state, inner->parent, exit);
  }
}

// --- Cycles ---

// Follows exits from each pad, and reports each cycle once. An edge never goes deeper, so the pads
// of a cycle are siblings.
static void check_sibling_cycles(unwinding *state) {
  const funclet_tree *tree = state->tree;
  VEC(const funclet *) reached_from = {0};
  vec_resize(tree->ctx, &reached_from, tree->funclets.count);
  VEC_EACH(funclet, start, &tree->funclets) {
    const funclet *at = start;
    mlirc_op *last_exit = NULL;
    while (state->exits.items[at->index] && !reached_from.items[at->index]) {
      reached_from.items[at->index] = start;
      last_exit = state->exits.items[at->index];
      at = dest_of(state, last_exit);
    }
    if (reached_from.items[at->index] != start)
      continue;
    mc_eh_report(state->check, EH_INVALID, last_exit,
                 "closes a cycle of pads that unwind to each other; one of them must unwind to an "
                 "outer pad or to the caller");
    mc_eh_note(state->check, at, "the cycle begins at");
  }
  vec_free(tree->ctx, &reached_from);
}

void mc_check_unwinding(eh_check *check) {
  unwinding state = {check, &check->tree};
  vec_resize(state.tree->ctx, &state.exits, state.tree->funclets.count);
  MLIRC_EACH_BLOCK(block, state.tree->body)
    check_terminator(&state, mlirc_block_last_op(block));
  pass_exits_outwards(&state);
  check_sibling_cycles(&state);
  vec_free(state.tree->ctx, &state.exits);
}
