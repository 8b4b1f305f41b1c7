#include "structure_rules.h"

#include "state.h"
#include "verifier.h"

// --- Operands ---

void mc_note_definition(mlirc_value *value) {
  if (value->kind == VALUE_RESULT) {
    mlirc_op_report(result_op(value), MLIRC_NOTE, "the value is defined here");
    return;
  }
  const block_argument *argument = (const block_argument *)value;
  mc_report(mlirc_type_context(value->type), MLIRC_NOTE, argument->location, argument->position,
            "the value is this block argument");
}

// For an operand that is defined outside its user's region.
static bool verify_visibility(mlirc_op *user, size_t index, const mlirc_region *home) {
  for (mlirc_op *op = user; op && op->block && op->block->region != home;) {
    op = op->block->region->op;
    if (op->class->traits & MLIRC_ISOLATED_FROM_ABOVE) {
      mlirc_op_error(user, "takes operand %zu from outside the enclosing '%s'", index,
                     mlirc_op_name(op));
      mlirc_op_report(op, MLIRC_NOTE, "this op is isolated from the values around it");
      return false;
    }
  }
  return true;
}

bool mc_verify_foreign_operand(mlirc_op *op, uint32_t index, const mlirc_block *home) {
  if (op_uses(op)[index].value->kind >= VALUE_PLACEHOLDER)
    return mlirc_op_error(op, "has an erased value as operand %u", (unsigned)index);
  if (op->block && !home)
    return mlirc_op_error(op, "takes operand %u from an op that is in no block", (unsigned)index);
  return !op->block || verify_visibility(op, index, home->region);
}

bool mc_verify_dominated(const mlirc_use *use) {
  mlirc_block *block = use->op->block;
  if (mlirc_value_dominates(use->value, use->op) ||
      (mlirc_value_block(use->value)->region == block->region && !mlirc_block_is_reachable(block)))
    return true;
  mlirc_op_error(use->op, "uses operand %zu where it isn't defined on every path",
                 mlirc_use_index(use));
  mc_note_definition(use->value);
  return false;
}

// --- Successors, blocks and regions ---

bool mc_verify_placement(mlirc_op *op) {
  const op_class *class = op->class;
  if (op->next && (op->successor_count || (class->traits & MLIRC_TERMINATOR)))
    return mlirc_op_error(op, "must be the last op of its block");
  for (uint32_t i = 0; i < op->successor_count; i++) {
    const mlirc_block *successor = op_edges(op)[i].block;
    if (!successor->region)
      return mlirc_op_error(op, "has an erased block as successor %u", (unsigned)i);
    if (op->block && successor->region != op->block->region)
      return mlirc_op_error(op, "branches to a block of another region");
  }
  const char *wanted = class->def ? class->def->parent : NULL;
  const mlirc_op *parent = wanted ? mlirc_op_parent(op) : NULL;
  if (wanted && (!parent || strcmp(mlirc_op_name(parent), wanted) != 0))
    return mlirc_op_error(op, "must stand directly in a '%s'", wanted);
  return true;
}

bool mc_verify_block(mlirc_block *block) {
  mlirc_op *owner = block->region->op;
  for (uint32_t i = 0; i < block->argument_count; i++) {
    mlirc_type *type = block->arguments[i]->value.type;
    if (type_node(type)->flags & NODE_FAULTY)
      return mlirc_op_error(owner, "has a block argument of an invalid type: %s",
                            mlirc_type_fault(type));
  }
  const op_class *class = owner->class;
  if (block->region->block_count == 1 && (!class->def || (class->traits & MLIRC_NO_TERMINATOR)))
    return true;
  mlirc_op *last = block->last_op;
  if (!last)
    return mlirc_op_error(owner, "has an empty block, which needs at least a terminator");
  if (last->class->def && !(last->class->traits & MLIRC_TERMINATOR))
    return mlirc_op_error(last, "ends its block, but is no terminator");
  return true;
}

bool mc_verify_region(mlirc_region *region) {
  mlirc_op *op = region->op;
  uint64_t traits = op->class->traits;
  const mlirc_block *entry = region->first_block;
  if ((traits & (MLIRC_SINGLE_BLOCK | MLIRC_GRAPH_REGIONS)) && region->block_count > 1)
    return mlirc_op_error(op, "may have only one block in a region");
  if ((traits & MLIRC_SYMBOL_TABLE) && region->block_count != 1)
    return mlirc_op_error(op, "is a symbol table, so it needs exactly one block");
  if (entry && entry->argument_count && (traits & MLIRC_NO_REGION_ARGUMENTS))
    return mlirc_op_error(op, "takes no arguments in its region");
  if (entry && entry->first_edge) {
    mlirc_op_error(op, "has a branch to the entry block of a region");
    mlirc_op_report(entry->first_edge->op, MLIRC_NOTE, "the branch is here");
    return false;
  }
  return true;
}

// --- Symbols ---

bool mc_verify_symbol(mlirc_op *op) {
  if (!mlirc_symbol_name(op)) {
    bool may_be_unnamed = mc_find_property_named(op->class, op->class->ctx->sym_name) != NO_INDEX;
    return may_be_unnamed || mlirc_op_error(op, "needs a string as its 'sym_name'");
  }
  mlirc_attr *visibility = mlirc_op_property(op, "sym_visibility");
  if (visibility || (visibility = mlirc_op_attribute(op, "sym_visibility"))) {
    const char *text = mlirc_attr_kind_of(visibility) == MLIRC_ATTR_STRING
                           ? mlirc_string_attr_value(visibility).data
                           : "";
    if (strcmp(text, "public") != 0 && strcmp(text, "private") != 0 && strcmp(text, "nested") != 0)
      return mlirc_op_error(op,
                            "needs \"public\", \"private\" or \"nested\" as its 'sym_visibility'");
  }
  const mlirc_op *parent = mlirc_op_parent(op);
  if (parent && parent->class->def && !(parent->class->traits & MLIRC_SYMBOL_TABLE))
    return mlirc_op_error(op, "is a symbol, so it can't stand in a '%s'", mlirc_op_name(parent));
  return true;
}

bool mc_verify_distinct_symbols(mlirc_op *table) {
  mlirc_op *repeated = mc_index_symbols(op_regions(table)[0]);
  if (!repeated)
    return true;
  mlirc_attr *name = mlirc_symbol_name(repeated);
  mlirc_op_report(repeated, MLIRC_ERROR, "the symbol %s is defined twice", mlirc_attr_text(name));
  mlirc_op_report(mlirc_symbol_lookup(table, name), MLIRC_NOTE, "it is first defined here");
  return false;
}
