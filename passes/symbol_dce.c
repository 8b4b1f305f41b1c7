// Removes the symbols that nothing outside can see and that nothing live refers to.
#include "symbol_dce.h"

#include "hash.h"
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
  pointer_map searched;   // attributes and types, each with the table it was last searched for
  pointer_map groups;     // the first member of each, or LIVE_GROUP
  VEC(group_member) members;
  attr_vec attrs; // those that remain to be searched
  type_vec types;
} symbol_sweeper;

static bool has_visibility(const mlirc_op *op, const char *visibility) {
  mlirc_attr *attr = mlirc_op_property(op, "sym_visibility");
  if (!attr)
    attr = mlirc_op_attribute(op, "sym_visibility");
  return attr && mlirc_attr_kind_of(attr) == MLIRC_ATTR_STRING &&
         mlirc_string_is(mlirc_string_attr_value(attr), visibility);
}

// Whether no reference from outside the root can lead to a symbol. One shows through each table
// around it that has a name and is not private.
static bool is_out_of_sight(const symbol_sweeper *sweeper, const mlirc_op *op) {
  bool is_hidden = has_visibility(op, "private");
  while (op != sweeper->root) {
    op = mlirc_op_parent(op);
    if (!op)
      return false;
    is_hidden |= !mlirc_op_parent(op) || !mlirc_symbol_name(op) || has_visibility(op, "private");
  }
  return is_hidden;
}

// Whether `op` is a symbol inside the root that only the references there need.
static bool is_discardable(const symbol_sweeper *sweeper, mlirc_op *op) {
  if (sweeper->candidates && !mc_map_find(sweeper->candidates, op))
    return false;
  return mlirc_op_has_trait(op, MLIRC_SYMBOL) && mlirc_symbol_name(op) &&
         !mlirc_op_result_count(op) && op != sweeper->root && is_out_of_sight(sweeper, op) &&
         mlirc_symbol_is_discardable(op,
                                     has_visibility(op, "private") || has_visibility(op, "nested"));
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

// --- Finding the references in an attribute ---

// Each name on the path `@a::@b` is a use.
static void mark_reference(symbol_sweeper *sweeper, mlirc_op *table, const mlirc_attr *reference) {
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

static void add_params(symbol_sweeper *sweeper, const mlirc_param_def *def,
                       const mlirc_param *params, size_t count) {
  for (size_t i = 0; def && def->name && i < count; i++) {
    if (def->kind == MLIRC_PARAM_TYPE)
      vec_push(sweeper->ctx, &sweeper->types, params[i].type);
    else if (def->kind == MLIRC_PARAM_ATTR || def->kind == MLIRC_PARAM_LIST)
      vec_push(sweeper->ctx, &sweeper->attrs, params[i].attr);
    if (def->arity != MLIRC_VARIADIC)
      def++;
  }
}

static bool is_new(symbol_sweeper *sweeper, const void *node, mlirc_op *table) {
  if (!node)
    return false;
  map_value *last_table = mc_map_slot(sweeper->ctx, &sweeper->searched, node);
  bool differs = last_table->pointer != table;
  last_table->pointer = table;
  return differs;
}

static void search_attr(symbol_sweeper *sweeper, const mlirc_attr *attr, mlirc_op *table) {
  if (!is_new(sweeper, attr, table))
    return;
  if (mlirc_attr_kind_of(attr) == MLIRC_ATTR_SYMBOL_REF)
    mark_reference(sweeper, table, attr);
  else
    add_params(sweeper, mlirc_attr_def_of(attr)->params, mlirc_attr_params(attr),
               mlirc_attr_param_count(attr));
}

static void search_type(symbol_sweeper *sweeper, const mlirc_type *type, mlirc_op *table) {
  if (!is_new(sweeper, type, table))
    return;
  add_params(sweeper, mlirc_type_def_of(type)->params, mlirc_type_params(type),
             mlirc_type_param_count(type));
  vec_push(sweeper->ctx, &sweeper->types, mlirc_type_body(type));
}

static void mark_references(symbol_sweeper *sweeper, const mlirc_op *op, mlirc_op *table) {
  search_attr(sweeper, mlirc_op_properties(op), table);
  search_attr(sweeper, mlirc_op_attributes(op), table);
  while (sweeper->attrs.count || sweeper->types.count) {
    if (sweeper->attrs.count)
      search_attr(sweeper, vec_pop(&sweeper->attrs), table);
    else
      search_type(sweeper, vec_pop(&sweeper->types), table);
  }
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
  symbol_sweeper sweeper = {ctx, root, candidates};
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
  vec_free(ctx, &sweeper.attrs);
  vec_free(ctx, &sweeper.types);
  mc_map_free(ctx, &sweeper.referenced);
  mc_map_free(ctx, &sweeper.searched);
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
