// Removes the symbols that nothing outside can see and that nothing live refers to.
#include "symbol_dce.h"

#include "hash.h"
#include "references.h"
#include "vec.h"

#include <mlirc/builtin.h>
#include <mlirc/interfaces.h>
#include <mlirc/pass.h>

// A live op whose references are yet to be followed.
typedef struct live_op {
  mlirc_op *op;
  mlirc_op *table; // the nearest symbol table around it, or NULL
} live_op;

// A discardable symbol, in the list of those that are kept or removed together.
typedef struct group_member {
  mlirc_op *op;
  size_t next; // counted from 1, or 0 at the end
} group_member;

#define LIVE_GROUP SIZE_MAX

typedef struct symbol_sweeper {
  mlirc_context *ctx;
  mlirc_op *root;
  const pointer_map *candidates; // NULL for all
  VEC(live_op) pending;
  op_vec discardable;     // found in live tables; each goes unless it is in `referenced`
  pointer_map referenced; // discardable symbols that are live
  pointer_map groups;     // the first member of each, or LIVE_GROUP
  VEC(group_member) members;
  reference_search search;
} symbol_sweeper;

// Whether no reference from outside the root can lead to a symbol. One shows through each table
// around it that has a name and is not private.
static bool is_out_of_sight(const symbol_sweeper *sweeper, const mlirc_op *op) {
  bool is_hidden = mc_has_visibility(op, "private");
  while (op != sweeper->root) {
    op = mlirc_op_parent(op);
    if (!op)
      return false;
    is_hidden |= !mlirc_op_parent(op) || !mlirc_symbol_name(op) || mc_has_visibility(op, "private");
  }
  return is_hidden;
}

// Whether `op` is a symbol inside the root that only the references there need.
static bool is_discardable(const symbol_sweeper *sweeper, mlirc_op *op) {
  if (sweeper->candidates && !mc_map_find(sweeper->candidates, op))
    return false;
  return mlirc_op_has_trait(op, MLIRC_SYMBOL) && mlirc_symbol_name(op) &&
         !mlirc_op_result_count(op) && op != sweeper->root && is_out_of_sight(sweeper, op) &&
         mlirc_symbol_is_discardable(op, mc_has_visibility(op, "private") ||
                                             mc_has_visibility(op, "nested"));
}

// For a discardable symbol.
static void keep(symbol_sweeper *sweeper, mlirc_op *symbol) {
  if (mc_map_add(sweeper->ctx, &sweeper->referenced, symbol))
    vec_push(sweeper->ctx, &sweeper->pending, (live_op){symbol, mlirc_op_parent(symbol)});
}

// --- Groups ---

// The entry of the symbol's group, or NULL if it has none.
static size_t *group_of(symbol_sweeper *sweeper, mlirc_op *op) {
  const mlirc_attr *group = mlirc_op_has_trait(op, MLIRC_SYMBOL) ? mlirc_symbol_group(op) : NULL;
  if (!group)
    return NULL;
  // Two groups with one hash would be kept together, which does no harm.
  uintptr_t key = (uintptr_t)mc_hash_pointer(mc_hash_pointer(0, group), mlirc_op_parent(op)) | 1;
  return &mc_map_slot(sweeper->ctx, &sweeper->groups, (const void *)key)->number;
}

static void join_group(symbol_sweeper *sweeper, mlirc_op *symbol) {
  size_t *first = group_of(sweeper, symbol);
  if (first && *first == LIVE_GROUP) {
    keep(sweeper, symbol);
  } else if (first) {
    vec_push(sweeper->ctx, &sweeper->members, (group_member){symbol, *first});
    *first = sweeper->members.count;
  }
}

static void keep_group(symbol_sweeper *sweeper, mlirc_op *op) {
  size_t *first = group_of(sweeper, op);
  if (!first || *first == LIVE_GROUP)
    return;
  for (size_t member = *first; member; member = sweeper->members.items[member - 1].next)
    keep(sweeper, sweeper->members.items[member - 1].op);
  *first = LIVE_GROUP;
}

// --- References ---

// Each name on the path `@a::@b` is a use.
static void mark_reference(void *user, mlirc_op *table, const mlirc_attr *reference) {
  symbol_sweeper *sweeper = user;
  for (size_t i = 0; i < mlirc_symbol_ref_count(reference); i++) {
    mlirc_op *symbol = mlirc_symbol_lookup(table, mlirc_symbol_ref_name(reference, i));
    if (!symbol)
      return;
    if (!mc_map_find(&sweeper->referenced, symbol) && is_discardable(sweeper, symbol))
      keep(sweeper, symbol);
    if (!mlirc_op_has_trait(symbol, MLIRC_SYMBOL_TABLE))
      return;
    table = symbol;
  }
}

static void mark_references(symbol_sweeper *sweeper, const mlirc_op *op, mlirc_op *table) {
  mc_find_references(&sweeper->search, mlirc_op_properties(op), table);
  mc_find_references(&sweeper->search, mlirc_op_attributes(op), table);
}

// --- The pass ---

static void visit(symbol_sweeper *sweeper, live_op live) {
  mlirc_op *op = live.op;
  bool is_table = mlirc_op_has_trait(op, MLIRC_SYMBOL_TABLE);
  keep_group(sweeper, op);
  // A table's own attributes may mean a symbol inside it or one beside it.
  if (live.table)
    mark_references(sweeper, op, live.table);
  if (is_table)
    mark_references(sweeper, op, op);
  for (mlirc_op *inner = mlirc_walk_next(op, op); inner; inner = mlirc_walk_skip(op, inner)) {
    if (is_table && is_discardable(sweeper, inner)) {
      vec_push(sweeper->ctx, &sweeper->discardable, inner);
      join_group(sweeper, inner);
    } else {
      vec_push(sweeper->ctx, &sweeper->pending, (live_op){inner, is_table ? op : live.table});
    }
  }
}

void mc_remove_unused_symbols(mlirc_op *root, const pointer_map *candidates) {
  mlirc_context *ctx = mlirc_op_context(root);
  symbol_sweeper sweeper = {ctx, root, candidates, .search = {ctx, mark_reference, &sweeper}};
  vec_push(ctx, &sweeper.pending, (live_op){root});
  while (sweeper.pending.count)
    visit(&sweeper, vec_pop(&sweeper.pending));
  VEC_EACH(mlirc_op *, symbol, &sweeper.discardable) {
    if (!mc_map_find(&sweeper.referenced, *symbol))
      mlirc_op_erase(*symbol);
  }
  vec_free(ctx, &sweeper.pending);
  vec_free(ctx, &sweeper.discardable);
  vec_free(ctx, &sweeper.members);
  mc_map_free(ctx, &sweeper.groups);
  mc_map_free(ctx, &sweeper.referenced);
  mc_reference_search_free(&sweeper.search);
}

static bool run_symbol_dce(mlirc_op *root) {
  mc_remove_unused_symbols(root, NULL);
  return true;
}

const mlirc_pass_def mlirc_symbol_dce_pass = {
    .name = "symbol-dce",
    .summary = "remove unused symbols that nothing outside can need",
    .run = run_symbol_dce,
    .may_be_abandoned = true,
};
