// The verifier's walk, and the rules about blocks, regions, dominance and symbols. The rules that
// an op's descriptor states are in op_rules.c.
#include "bounds.h"
#include "op_rules.h"
#include "state.h"

#include <mlirc/text.h>

// An op whose regions are being verified.
typedef struct open_op {
  mlirc_op *op;
  uint32_t next_region;
  mlirc_block *block;
  mlirc_op *next;
  size_t first_symbol_user;
} open_op;

typedef struct verifier {
  mlirc_context *ctx;
  mlirc_op *root;
  VEC(open_op) open;
  op_vec symbol_users; // waiting for the rest of their symbol table
  // Uses that need the dominator tree. They wait for the end of their isolated op: a broken branch
  // also breaks dominance and is the better thing to report, and by then the blocks are in the
  // cache.
  VEC(const mlirc_use *) distant_uses;
  checked_ops checked;
  likeness_set plain; // of ops whose operands are all that is left to check
} verifier;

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

// Settles the usual cases with no tree: a value from earlier in the block, or from the entry block.
static bool is_plainly_dominated(const mlirc_op *op, const mlirc_value *value,
                                 const mlirc_block *home) {
  if (home != op->block)
    return home == op->block->region->first_block;
  return value->kind == VALUE_ARGUMENT ||
         (home->is_order_valid && result_op(value)->order < op->order);
}

// For an operand that isn't defined in its user's region.
static bool verify_foreign_operand(mlirc_op *op, uint32_t index, const mlirc_block *home) {
  if (op_uses(op)[index].value->kind == VALUE_PLACEHOLDER)
    return mlirc_op_error(op, "has an erased value as operand %u", (unsigned)index);
  if (op->block && !home)
    return mlirc_op_error(op, "takes operand %u from an op that is in no block", (unsigned)index);
  return !op->block || verify_visibility(op, index, home->region);
}

static inline bool verify_operands(verifier *job, mlirc_op *op) {
  for (uint32_t i = 0; i < op->operand_count; i++) {
    const mlirc_use *use = &op_uses(op)[i];
    const mlirc_block *home = mlirc_value_block(use->value);
    if (home && op->block && is_plainly_dominated(op, use->value, home))
      continue;
    bool is_local = home && op->block && home->region == op->block->region;
    if (!is_local && !verify_foreign_operand(op, i, home))
      return false;
    if (op->block)
      vec_push(job->ctx, &job->distant_uses, use);
  }
  return true;
}

static bool verify_dominance(verifier *job) {
  VEC_EACH(const mlirc_use *, each, &job->distant_uses) {
    const mlirc_use *use = *each;
    mlirc_block *block = use->op->block;
    if (mlirc_value_dominates(use->value, use->op) ||
        (mlirc_value_block(use->value)->region == block->region &&
         !mlirc_block_is_reachable(block)))
      continue;
    mlirc_op_error(use->op, "uses operand %zu where it isn't defined on every path",
                   mlirc_use_index(use));
    mc_note_definition(use->value);
    return false;
  }
  job->distant_uses.count = 0;
  return true;
}

// --- Successors, blocks and regions ---

static bool verify_placement(mlirc_op *op) {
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

static bool verify_block(mlirc_block *block) {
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

static bool verify_region(mlirc_region *region) {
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

static bool verify_symbol(mlirc_op *op) {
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

static bool verify_distinct_symbols(mlirc_op *table) {
  mlirc_op *repeated = mc_index_symbols(op_regions(table)[0]);
  if (!repeated)
    return true;
  mlirc_attr *name = mlirc_symbol_name(repeated);
  mlirc_op_report(repeated, MLIRC_ERROR, "the symbol %s is defined twice", mlirc_attr_text(name));
  mlirc_op_report(mlirc_symbol_lookup(table, name), MLIRC_NOTE, "it is first defined here");
  return false;
}

static bool verify_symbol_users(verifier *job, size_t first) {
  for (size_t i = first; i < job->symbol_users.count; i++) {
    mlirc_op *user = job->symbol_users.items[i];
    if (!user->class->def->verify_symbols(user))
      return false;
  }
  job->symbol_users.count = first;
  return true;
}

// --- The walk ---

static bool verify_attributes(mlirc_op *op) {
  const char *fault = mlirc_attr_fault(op->attributes);
  if (fault)
    return mlirc_op_error(op, "has an invalid attribute: %s", fault);
  for (size_t i = 0; i < mlirc_dictionary_count(op->attributes); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(op->attributes, i);
    mlirc_string name = mlirc_string_attr_value(entry.name);
    mlirc_string prefix = mc_dialect_prefix(name);
    const mlirc_dialect_def *dialect =
        prefix.size < name.size ? mc_find_dialect(op->class->ctx, prefix) : NULL;
    if (dialect && dialect->verify_attribute &&
        !dialect->verify_attribute(op, name.data, entry.value))
      return false;
  }
  return true;
}

static bool leave(verifier *job, mlirc_op *op, size_t first_symbol_user) {
  const mlirc_op_def *def = op->class->def;
  if (!def)
    return true;
  if ((def->traits & MLIRC_SYMBOL_TABLE) &&
      !(verify_distinct_symbols(op) && verify_symbol_users(job, first_symbol_user)))
    return false;
  if (def->verify_regions && !def->verify_regions(op))
    return false;
  if (def->verify_symbols)
    vec_push(job->ctx, &job->symbol_users, op);
  return !(def->traits & MLIRC_ISOLATED_FROM_ABOVE) || verify_dominance(job);
}

// Whether no rule but those for operands could refuse an op that is like this one.
static bool is_plain(const mlirc_op *op) {
  const mlirc_op_def *def = op->class->def;
  return def && !(op->attributes || op->successor_count || op->region_count ||
                  (def->traits & (MLIRC_TERMINATOR | MLIRC_SYMBOL)) || def->parent || def->verify ||
                  def->verify_regions || def->verify_symbols);
}

static bool enter(verifier *job, mlirc_op *op) {
  const mlirc_op_def *def = op->class->def;
  if (!verify_operands(job, op) || !verify_placement(op) || !mc_verify_op_rules(op, &job->checked))
    return false;
  if (is_plain(op))
    add_likeness(&job->plain, op->likeness);
  if (op->attributes && !verify_attributes(op))
    return false;
  for (uint32_t i = 0; i < op->region_count; i++)
    if (!verify_region(op_regions(op)[i]))
      return false;
  if ((op->class->traits & MLIRC_SYMBOL) && !verify_symbol(op))
    return false;
  if (def && def->verify && !def->verify(op))
    return false;
  if (!op->region_count)
    return leave(job, op, job->symbol_users.count);
  if (job->open.count > MAX_NESTING)
    return mlirc_op_error(op, "is nested too deeply: regions may nest at most %d deep",
                          MAX_NESTING);
  vec_push(job->ctx, &job->open, (open_op){op, .first_symbol_user = job->symbol_users.count});
  return true;
}

// Takes one step in the innermost open op: up to its next op that isn't plain, its next block, or
// its end.
static bool step(verifier *job) {
  open_op *top = &vec_last(&job->open);
  for (mlirc_op *op = top->next; op; op = op->next) {
    fetch_ops_after(op);
    if (!has_likeness(&job->plain, op->likeness)) {
      top->next = op->next;
      return enter(job, op);
    }
    if (!verify_operands(job, op))
      return false;
  }
  if (top->block && !verify_block(top->block))
    return false;
  top->block = top->block ? top->block->next : NULL;
  while (!top->block && top->next_region < top->op->region_count)
    top->block = op_regions(top->op)[top->next_region++]->first_block;
  if (top->block) {
    top->next = top->block->first_op;
    return true;
  }
  open_op done = vec_pop(&job->open);
  return leave(job, done.op, done.first_symbol_user);
}

void **mlirc_verifier_slot(mlirc_context *ctx, const void *key) {
  return &mc_map_slot(ctx, &ctx->verifier_slots, key)->pointer;
}

static bool verify(void *user) {
  verifier *job = user;
  mc_map_clear(job->ctx, &job->ctx->verifier_slots);
  bool is_valid = enter(job, job->root);
  while (is_valid && job->open.count)
    is_valid = step(job);
  is_valid = is_valid && verify_dominance(job) && verify_symbol_users(job, 0);
  vec_free(job->ctx, &job->open);
  vec_free(job->ctx, &job->distant_uses);
  vec_free(job->ctx, &job->symbol_users);
  return is_valid;
}

bool mlirc_verify(mlirc_op *op) {
  if (!op)
    return false;
  verifier job = {op->class->ctx, op};
  return mlirc_protect(job.ctx, verify, &job);
}
