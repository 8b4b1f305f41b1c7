// Removes the symbols that nothing outside can see and that nothing live refers to.
#include "map.h"
#include "vec.h"

#include <mlirc/builtin.h>
#include <mlirc/dialect.h>
#include <mlirc/pass.h>

// A live op whose references are yet to be followed.
typedef struct live_op {
  mlirc_op *op;
  mlirc_op *table; // the nearest symbol table around it, or NULL
} live_op;

typedef struct symbol_sweeper {
  mlirc_context *ctx;
  mlirc_op *root;
  VEC(live_op) pending;
  op_vec discardable;     // found in live tables; each goes unless it is in `referenced`
  pointer_map referenced; // discardable symbols that are live
  pointer_map searched;   // attributes and types, each with the table it was last searched for
  attr_vec attrs;         // those that remain to be searched
  type_vec types;
} symbol_sweeper;

static bool has_visibility(const mlirc_op *op, const char *visibility) {
  mlirc_attr *attr = mlirc_op_property(op, "sym_visibility");
  if (!attr)
    attr = mlirc_op_attribute(op, "sym_visibility");
  return attr && mlirc_attr_kind_of(attr) == MLIRC_ATTR_STRING &&
         mlirc_string_is(mlirc_string_attr_value(attr), visibility);
}

// Whether `op` is a symbol inside the root that nothing outside the root can refer to.
static bool is_discardable(const symbol_sweeper *sweeper, const mlirc_op *op) {
  if (!mlirc_op_has_trait(op, MLIRC_SYMBOL) || !mlirc_symbol_name(op) ||
      mlirc_op_result_count(op) || op == sweeper->root)
    return false;
  bool is_hidden = has_visibility(op, "private");
  if (!is_hidden && !has_visibility(op, "nested"))
    return false;
  // A nested symbol shows through each table around it that has a name and is not private.
  while (op != sweeper->root) {
    op = mlirc_op_parent(op);
    if (!op)
      return false;
    is_hidden |= !mlirc_op_parent(op) || !mlirc_symbol_name(op) || has_visibility(op, "private");
  }
  return is_hidden;
}

// Each name on the path `@a::@b` is a use.
static void mark_reference(symbol_sweeper *sweeper, mlirc_op *table, const mlirc_attr *reference) {
  for (size_t i = 0; i < mlirc_symbol_ref_count(reference); i++) {
    mlirc_op *symbol = mlirc_symbol_lookup(table, mlirc_symbol_ref_name(reference, i));
    if (!symbol)
      return;
    if (is_discardable(sweeper, symbol) && mc_map_add(sweeper->ctx, &sweeper->referenced, symbol))
      vec_push(sweeper->ctx, &sweeper->pending, (live_op){symbol, table});
    if (!mlirc_op_has_trait(symbol, MLIRC_SYMBOL_TABLE))
      return;
    table = symbol;
  }
}

// --- Finding the references in an attribute ---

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
  // A table's own attributes may mean a symbol inside it or one beside it.
  if (live.table)
    mark_references(sweeper, op, live.table);
  if (is_table)
    mark_references(sweeper, op, op);
  for (mlirc_op *inner = mlirc_walk_next(op, op); inner; inner = mlirc_walk_skip(op, inner)) {
    if (is_table && is_discardable(sweeper, inner))
      vec_push(sweeper->ctx, &sweeper->discardable, inner);
    else
      vec_push(sweeper->ctx, &sweeper->pending, (live_op){inner, is_table ? op : live.table});
  }
}

static bool run_symbol_dce(mlirc_op *root) {
  mlirc_context *ctx = mlirc_op_context(root);
  symbol_sweeper sweeper = {ctx, root};
  vec_push(ctx, &sweeper.pending, (live_op){root});
  while (sweeper.pending.count)
    visit(&sweeper, vec_pop(&sweeper.pending));
  VEC_EACH(mlirc_op *, symbol, &sweeper.discardable) {
    if (!mc_map_find(&sweeper.referenced, *symbol))
      mlirc_op_erase(*symbol);
  }
  vec_free(ctx, &sweeper.pending);
  vec_free(ctx, &sweeper.discardable);
  vec_free(ctx, &sweeper.attrs);
  vec_free(ctx, &sweeper.types);
  mc_map_free(ctx, &sweeper.referenced);
  mc_map_free(ctx, &sweeper.searched);
  return true;
}

const mlirc_pass_def mlirc_symbol_dce_pass = {
    .name = "symbol-dce",
    .summary = "remove private symbols that nothing refers to",
    .run = run_symbol_dce,
};
