// Symbol tables. Each has an index by name, built on first use and then kept current.
#include "state.h"

mlirc_attr *mlirc_symbol_name(const mlirc_op *op) {
  if (!op)
    return NULL;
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
  table->has_repeated_symbols = repeated != NULL;
  table->are_symbols_valid = true;
  return repeated;
}

static bool index_new_symbol(void *user) {
  mlirc_op *op = user;
  op->block->region->has_repeated_symbols |= !add_to_index(op->block->region, op);
  return true;
}

void mc_symbol_added(mlirc_op *op) {
  forget_interposition(op);
  if (op->block && op->block->region->are_symbols_valid)
    mlirc_protect(op->class->ctx, index_new_symbol, op);
}

void mc_symbol_removed(mlirc_op *op) {
  forget_interposition(op);
  if (!op->block || !op->block->region->are_symbols_valid)
    return;
  mlirc_region *table = op->block->region;
  map_value *slot = mc_map_find(&table->symbols, mlirc_symbol_name(op));
  if (slot && slot->pointer == op) {
    slot->pointer = NULL;
    // A namesake may have been waiting to take its place.
    if (table->has_repeated_symbols)
      table->are_symbols_valid = false;
  }
}

static bool build_index(void *user) {
  mlirc_region *table = user;
  mc_lock_tables(table->ctx);
  if (!table->are_symbols_valid)
    mc_index_symbols(table);
  mc_unlock_tables(table->ctx);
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

static mlirc_op *nearest_table(mlirc_op *op) {
  while (op && !(op->class->traits & MLIRC_SYMBOL_TABLE))
    op = mlirc_op_parent(op);
  return op;
}

mlirc_op *mlirc_symbol_lookup(mlirc_op *from, mlirc_attr *reference) {
  if (!reference)
    return NULL;
  from = nearest_table(from);
  const node *path = attr_node(reference);
  if (path->kind != MLIRC_ATTR_SYMBOL_REF)
    return find_in(from, reference);
  for (uint32_t i = 0; i < path->count; i++)
    from = find_in(from, path->params[i].attr);
  return from;
}

// A table counts its suffixes on, so that many names with one stem take linear time.
mlirc_attr *mlirc_symbol_fresh_name(mlirc_op *from, const char *stem) {
  mlirc_context *ctx = mlirc_op_context(from);
  mlirc_op *table = nearest_table(from);
  mlirc_attr *name = mlirc_string_attr(ctx, mlirc_string_of(stem));
  while (name && find_in(table, name)) {
    const char *text =
        mlirc_format(ctx, "%s_%u", stem, (unsigned)++op_regions(table)[0]->fresh_name_count);
    name = has_failed(ctx) ? NULL : mlirc_string_attr(ctx, mlirc_string_of(text));
    mc_free_formatted(ctx, text);
  }
  return name;
}
