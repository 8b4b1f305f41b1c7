// Symbol tables. Each has an index by name, built on first use and then kept current.
#include "state.h"

mlirc_attr *mlirc_symbol_name(const mlirc_op *op) {
  const mlirc_attr *key = op->class->ctx->sym_name;
  mlirc_attr *name = NULL;
  if (op->properties && attr_node(op->properties)->kind == MLIRC_ATTR_DICTIONARY)
    name = find_entry(op->properties, key);
  if (!name && op->attributes)
    name = find_entry(op->attributes, key);
  return name && attr_node(name)->kind == MLIRC_ATTR_STRING ? name : NULL;
}

// Returns false if another op has the name already.
static bool add_to_index(mlirc_region *table, mlirc_op *op) {
  const mlirc_attr *name = mlirc_symbol_name(op);
  if (!name)
    return true;
  map_value *slot = mc_map_slot(table->ctx, &table->symbols, name);
  if (slot->pointer)
    return false;
  slot->pointer = op;
  return true;
}

mlirc_op *mc_index_symbols(mlirc_region *table) {
  mlirc_op *repeated = NULL;
  mc_map_clear(table->ctx, &table->symbols);
  MLIRC_EACH_BLOCK(block, table)
    MLIRC_EACH_OP(op, block)
      if (!add_to_index(table, op) && !repeated)
        repeated = op;
  table->are_symbols_valid = true;
  table->has_repeated_symbols = repeated != NULL;
  return repeated;
}

static bool index_new_symbol(void *user) {
  mlirc_op *op = user;
  op->block->region->has_repeated_symbols |= !add_to_index(op->block->region, op);
  return true;
}

void mc_symbol_added(mlirc_op *op) {
  if (op->block && op->block->region->are_symbols_valid)
    mlirc_protect(op->class->ctx, index_new_symbol, op);
}

void mc_symbol_removed(mlirc_op *op) {
  if (!op->block || !op->block->region->are_symbols_valid)
    return;
  mlirc_region *table = op->block->region;
  map_value *slot = mc_map_find(&table->symbols, mlirc_symbol_name(op));
  if (slot && slot->pointer == op) {
    slot->pointer = NULL;
    // A namesake may have been waiting to take its place.
    table->are_symbols_valid = !table->has_repeated_symbols;
  }
}

static bool build_index(void *table) {
  mc_index_symbols(table);
  return true;
}

static mlirc_op *find_in(const mlirc_op *op, const mlirc_attr *name) {
  if (!op || !(op->class->traits & MLIRC_SYMBOL_TABLE) || !op->region_count)
    return NULL;
  mlirc_region *table = op_regions(op)[0];
  if (!table->are_symbols_valid && !mlirc_protect(table->ctx, build_index, table))
    return NULL;
  return mc_map_get(&table->symbols, name);
}

mlirc_op *mlirc_symbol_lookup(mlirc_op *from, mlirc_attr *reference) {
  if (!reference)
    return NULL;
  while (from && !(from->class->traits & MLIRC_SYMBOL_TABLE))
    from = mlirc_op_parent(from);
  const node *path = attr_node(reference);
  if (path->kind != MLIRC_ATTR_SYMBOL_REF)
    return find_in(from, reference);
  for (uint32_t i = 0; i < path->count; i++)
    from = find_in(from, path->params[i].attr);
  return from;
}
