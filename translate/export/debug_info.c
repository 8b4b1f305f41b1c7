// Finds the node that each attribute of debug info stands for, and has it written.
//
// Recursion follows the nesting of attributes. It stops at a reference, whose node waits its turn,
// so a chain or cycle of any length takes no more stack.
#include "export/debug_writer.h"

static bool may_contain_itself(mlirc_attr *attr) {
  return is_kind(attr, MLIRC_LLVM_ATTR_DI_COMPOSITE_TYPE) ||
         is_kind(attr, MLIRC_LLVM_ATTR_DI_SUBPROGRAM);
}

static recursion *recursion_of(node_writer *writer, mlirc_attr *attr) {
  return is_kind(attr, MLIRC_LLVM_ATTR_DI_SUBPROGRAM) ? &writer->functions : &writer->types;
}

debug_node *mc_known_debug_node(node_writer *writer, mlirc_attr *attr) {
  debug_node *node = attr ? mc_map_get(&writer->exporter->debug_nodes, attr) : NULL;
  mlirc_attr *id = !node && may_contain_itself(attr) ? field(attr, "recId") : NULL;
  if (!id)
    return node;
  const recursion *ids = recursion_of(writer, attr);
  node = mc_map_get(&ids->open, id);
  return node || !mlirc_attr_field(attr, "isRecSelf").number ? node : mc_map_get(&ids->latest, id);
}

debug_node *mc_new_debug_node(node_writer *writer) {
  debug_node *node = mc_pool_alloc(writer->ctx, &writer->exporter->records, sizeof *node);
  node->number = writer->nodes.count;
  vec_push(writer->ctx, &writer->nodes, node);
  return node;
}

static debug_node *resolved(debug_node *node) { return node && node->is_ref ? node->target : node; }

// --- Visiting ---

static debug_node *visit(node_writer *writer, mlirc_attr *attr);

static void add_unit(node_writer *writer, debug_node *node) {
  compile_unit *unit = mc_pool_alloc(writer->ctx, &writer->exporter->records, sizeof *unit);
  unit->node = node;
  vec_push(writer->ctx, &writer->units, unit);
  mc_map_put(writer->ctx, &writer->unit_of_node, node, unit);
  mlirc_attr *globals = field(node->attr, "globals");
  for (size_t i = 0; i < mlirc_array_count(globals); i++) {
    mlirc_attr *global = mlirc_array_element(globals, i);
    mlirc_attr *target = mc_map_get(&writer->definitions, global);
    vec_push(writer->ctx, &unit->globals, mc_known_debug_node(writer, global));
    mlirc_attr *variable = field(target ? target : global, "var");
    if (variable)
      mc_map_add(writer->ctx, &writer->listed_globals, variable);
  }
}

static void define(node_writer *writer, debug_node *node, mlirc_attr *attr) {
  node->attr = attr;
  const mlirc_param_def *def = mlirc_attr_def_of(attr)->params;
  for (const mlirc_param *value = mlirc_attr_params(attr); def->name; def++, value++) {
    if ((def->kind != MLIRC_PARAM_ATTR && def->kind != MLIRC_PARAM_LIST) || !value->attr)
      continue;
    debug_node *child = visit(writer, value->attr);
    if (child && !strcmp(def->name, "scope"))
      node->scope = child;
    else if (child && !strcmp(def->name, "file"))
      node->file = child;
  }
  if (is_kind(attr, MLIRC_LLVM_ATTR_DI_COMPILE_UNIT))
    add_unit(writer, node);
  else
    mc_write_debug_node(writer, node);
}

// The node for an attribute with a `recId`. A stub may come ahead of the node that it stands for.
static debug_node *recursive_node(node_writer *writer, recursion *ids, mlirc_attr *id) {
  debug_node *node = mc_map_get(&ids->latest, id);
  if (!node || node->attr)
    mc_map_put(writer->ctx, &ids->latest, id, node = mc_new_debug_node(writer));
  return node;
}

static debug_node *visit_recursive(node_writer *writer, recursion *ids, mlirc_attr *attr) {
  mlirc_attr *recursive_id = field(attr, "recId");
  mlirc_attr *id = ids == &writer->functions ? field(attr, "id") : NULL;
  debug_node *node = id ? mc_map_get(&writer->subprograms, id) : NULL;
  if (node)
    return node;
  node = recursive_id ? recursive_node(writer, ids, recursive_id) : mc_new_debug_node(writer);
  if (id)
    mc_map_put(writer->ctx, &writer->subprograms, id, node);
  if (recursive_id)
    mc_map_put(writer->ctx, &ids->open, recursive_id, node);
  define(writer, node, attr);
  if (recursive_id)
    mc_map_put(writer->ctx, &ids->open, recursive_id, NULL);
  return node;
}

// A block is spelled with a stub in its own subprogram, and without one elsewhere. It is one block.
static debug_node *visit_block(node_writer *writer, mlirc_attr *attr) {
  debug_node *scope = visit(writer, field(attr, "scope"));
  mlirc_attr *spelling = attr;
  if (scope && !scope->is_ref && scope->attr && scope->attr != field(attr, "scope"))
    spelling = mlirc_llvm_di_with(attr, "scope", (mlirc_param){.attr = scope->attr});
  debug_node *node = mc_map_get(&writer->blocks, spelling);
  if (!node) {
    mc_map_put(writer->ctx, &writer->blocks, spelling, node = mc_new_debug_node(writer));
    define(writer, node, attr);
  }
  return node;
}

static bool has_node(mlirc_attr *attr) {
  return mlirc_llvm_attr_kind_of(attr) >= MLIRC_LLVM_ATTR_DI_EXPRESSION &&
         mlirc_attr_def_of(attr)->data && !is_kind(attr, MLIRC_LLVM_ATTR_DI_LOCATION);
}

static debug_node *visit_ref(node_writer *writer, mlirc_attr *ref) {
  mlirc_attr *target = mc_map_get(&writer->definitions, ref);
  if (!has_node(target))
    return NULL;
  debug_node *node = mc_pool_alloc(writer->ctx, &writer->exporter->records, sizeof *node);
  *node = (debug_node){target, .is_ref = true};
  vec_push(writer->ctx, &writer->waiting, node);
  return node;
}

// Writes the node for an attribute, if it is one that has a node, and those that are in it.
static debug_node *visit(node_writer *writer, mlirc_attr *attr) {
  if (attr && mlirc_attr_kind_of(attr) == MLIRC_ATTR_ARRAY)
    for (size_t i = 0; i < mlirc_array_count(attr); i++)
      visit(writer, mlirc_array_element(attr, i));
  bool is_ref = is_kind(attr, MLIRC_LLVM_ATTR_DI_REF);
  if (!is_ref && !has_node(attr))
    return NULL;
  debug_node *node = mc_known_debug_node(writer, attr);
  if (node)
    return node;
  bool may_recur = may_contain_itself(attr);
  if (may_recur && field(attr, "recId") && mlirc_attr_field(attr, "isRecSelf").number)
    return recursive_node(writer, recursion_of(writer, attr), field(attr, "recId"));
  if (is_ref)
    node = visit_ref(writer, attr);
  else if (may_recur)
    node = visit_recursive(writer, recursion_of(writer, attr), attr);
  else if (is_local_scope(attr))
    node = visit_block(writer, attr);
  else
    define(writer, node = mc_new_debug_node(writer), attr);
  mc_map_put(writer->ctx, &writer->exporter->debug_nodes, attr, node);
  return node;
}

debug_node *mc_visit_debug_root(node_writer *writer, mlirc_attr *attr) {
  debug_node *node = visit(writer, attr);
  while (writer->waiting.count) {
    debug_node *ref = vec_pop(&writer->waiting);
    ref->target = visit(writer, ref->attr);
  }
  for (; writer->settled < writer->nodes.count; writer->settled++) {
    debug_node *each = writer->nodes.items[writer->settled];
    each->scope = resolved(each->scope);
  }
  // It must be found again later, even if it is a stub.
  if (node)
    mc_map_put(writer->ctx, &writer->exporter->debug_nodes, attr, resolved(node));
  return resolved(node);
}

// --- Globals ---

// The unit around a variable's scope. A namespace is in none, and counts as in the first.
static compile_unit *unit_of_global(node_writer *writer, debug_node *variable) {
  debug_node *scope = variable->scope;
  for (size_t steps = 0; scope && scope->attr && steps < writer->nodes.count; steps++) {
    if (is_kind(scope->attr, MLIRC_LLVM_ATTR_DI_SUBPROGRAM) && field(scope->attr, "compileUnit"))
      scope = mc_known_debug_node(writer, field(scope->attr, "compileUnit"));
    if (is_kind(scope->attr, MLIRC_LLVM_ATTR_DI_COMPILE_UNIT))
      return mc_map_get(&writer->unit_of_node, scope);
    scope = scope->scope;
  }
  return writer->units.count ? writer->units.items[0] : NULL;
}

// Once a unit lists a variable, LLVM finds its other expressions on their globals.
void mc_list_debug_global(node_writer *writer, debug_node *expression) {
  if (mc_map_find(&writer->listed_globals, field(expression->attr, "var")) ||
      !mc_map_add(writer->ctx, &writer->listed_globals, expression->attr))
    return;
  compile_unit *unit =
      unit_of_global(writer, mc_known_debug_node(writer, field(expression->attr, "var")));
  if (unit)
    vec_push(writer->ctx, &unit->globals, expression);
}
