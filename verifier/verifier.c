// The verifier's walk. The rules are in op_rules.c and structure_rules.c.
//
// A unit is a function, or any other isolated op in a symbol table. The walk passes over a table's
// units, and then verifies each as a task, so that each broken one is reported. The uses of symbols
// come last, when all that they may refer to has been checked.
#include "verifier.h"

#include "bounds.h"
#include "op_rules.h"
#include "state.h"
#include "structure_rules.h"

#include <mlirc/bytecode.h>

// An op whose regions are being verified.
typedef struct open_op {
  mlirc_op *op;
  uint32_t depth;
  uint32_t next_region;
  mlirc_block *block;
  mlirc_op *next;
  size_t first_symbol_user;
} open_op;

// What one thread works in.
typedef struct verifier {
  mlirc_context *ctx;
  struct verification *whole;
  VEC(open_op) open;
  op_vec symbol_users; // waiting for the rest of their symbol table
  // Uses that need the dominator tree. They wait for the end of their isolated op: a broken branch
  // also breaks dominance and is the better thing to report, and by then the blocks are in the
  // cache.
  VEC(const mlirc_use *) distant_uses;
  checked_ops checked;
  likeness_set plain; // of ops whose operands are all that is left to check
} verifier;

typedef enum symbol_checks { ALL_SYMBOLS, INNER_SYMBOLS, NO_SYMBOLS } symbol_checks;

typedef struct verification {
  mlirc_op *root;
  symbol_checks checks;
  VEC(verifier *) by_thread;
} verification;

static verifier *verifier_of_thread(verification *whole) {
  mlirc_context *ctx = whole->root->class->ctx;
  verifier **job = &whole->by_thread.items[worker_of(ctx)->index];
  if (!*job) {
    *job = mlirc_alloc(ctx, sizeof **job);
    (*job)->ctx = ctx;
    (*job)->whole = whole;
  }
  return *job;
}

// --- Operands ---

// Settles the usual cases with no tree: a value from earlier in the block, or from the entry block.
static bool is_plainly_dominated(const mlirc_op *op, const mlirc_value *value,
                                 const mlirc_block *home) {
  if (home != op->block)
    return home == op->block->region->first_block;
  return value->kind == VALUE_ARGUMENT || result_op(value)->order < op->order;
}

static inline bool verify_operands(verifier *job, mlirc_op *op) {
  for (uint32_t i = 0; i < op->operand_count; i++) {
    const mlirc_use *use = &op_uses(op)[i];
    const mlirc_block *home = mlirc_value_block(use->value);
    if (home && op->block && is_plainly_dominated(op, use->value, home))
      continue;
    bool is_local = home && op->block && home->region == op->block->region;
    if (!is_local && !mc_verify_foreign_operand(op, i, home))
      return false;
    if (op->block)
      vec_push(job->ctx, &job->distant_uses, use);
  }
  return true;
}

static bool verify_dominance(verifier *job) {
  size_t count = job->distant_uses.count;
  job->distant_uses.count = 0;
  for (size_t i = 0; i < count; i++)
    if (!mc_verify_dominated(job->distant_uses.items[i]))
      return false;
  return true;
}

// --- Symbol tables ---

typedef struct unit_result {
  bool is_valid;
  op_vec symbol_users;
} unit_result;

typedef struct symbol_table {
  verification *whole;
  uint32_t depth;
  op_vec units;
  VEC(unit_result) results;
  pointer_map broken; // the names of the units that are
} symbol_table;

typedef struct unit_call {
  symbol_table *table;
  size_t index;
} unit_call;

static bool walk(verifier *job, mlirc_op *root, uint32_t depth);

static bool is_unit(const mlirc_op *op) {
  return (op->class->traits & MLIRC_ISOLATED_FROM_ABOVE) && op->region_count && !op->operand_count;
}

static bool walk_unit(void *user) {
  const unit_call *call = user;
  verifier *job = verifier_of_thread(call->table->whole);
  unit_result *result = &call->table->results.items[call->index];
  op_vec outer_users = job->symbol_users;
  job->symbol_users = (op_vec){0};
  result->is_valid = walk(job, call->table->units.items[call->index], call->table->depth + 1);
  result->symbol_users = job->symbol_users;
  job->symbol_users = outer_users;
  return result->is_valid;
}

static bool verify_unit(mlirc_op *unit, size_t index, void *table) {
  return mlirc_protect(unit->class->ctx, walk_unit, &(unit_call){table, index});
}

// A symbol reference stands in an op's properties or attributes, alone or in a list.
static bool mentions(const pointer_map *names, const mlirc_attr *attr, unsigned levels) {
  const node *self = attr_node(attr);
  if (self && self->kind == MLIRC_ATTR_SYMBOL_REF)
    return mc_map_find(names, self->params[0].attr);
  for (size_t i = 0; self && levels && i < self->count; i++)
    if (mentions(names, (mlirc_attr *)child_at(self, i), levels - 1))
      return true;
  return false;
}

// A hook takes the symbols that its op refers to for valid, so it can't run where one isn't.
static bool verify_symbol_users(const op_vec *users, size_t first, const pointer_map *broken) {
  enum { LEVELS = 3 };
  for (size_t i = first; i < users->count; i++) {
    mlirc_op *user = users->items[i];
    bool is_excused = broken->count && (mentions(broken, user->properties, LEVELS) ||
                                        mentions(broken, user->attributes, LEVELS));
    if (!is_excused && !mc_run_verify_hook(user, user->class->def->verify_symbols))
      return false;
  }
  return true;
}

static bool check_users_in_unit(void *user) {
  const unit_call *call = user;
  const unit_result *result = &call->table->results.items[call->index];
  return !result->is_valid || verify_symbol_users(&result->symbol_users, 0, &call->table->broken);
}

static bool verify_users_in_unit(mlirc_op *unit, size_t index, void *table) {
  return mlirc_protect(unit->class->ctx, check_users_in_unit, &(unit_call){table, index});
}

static bool verify_all_users(verifier *job, symbol_table *table, size_t first_user) {
  for (size_t i = 0; i < table->units.count; i++) {
    mlirc_attr *name =
        table->results.items[i].is_valid ? NULL : mlirc_symbol_name(table->units.items[i]);
    if (name)
      mc_map_add(job->ctx, &table->broken, name);
  }
  bool is_valid = verify_symbol_users(&job->symbol_users, first_user, &table->broken);
  return mlirc_run_tasks(table->units.items, table->units.count, verify_users_in_unit, table) &&
         is_valid;
}

// `is_rest_valid` is about all in the table but its units.
static bool verify_table(verifier *job, open_op open, bool is_rest_valid) {
  mlirc_context *ctx = job->ctx;
  symbol_table table = {job->whole, open.depth};
  is_rest_valid = is_rest_valid && verify_dominance(job);
  job->distant_uses.count = 0;
  MLIRC_EACH_OP(op, op_regions(open.op)[0]->first_block)
    if (is_unit(op))
      vec_push(ctx, &table.units, op);
  vec_resize(ctx, &table.results, table.units.count);
  bool is_valid = mlirc_run_tasks(table.units.items, table.units.count, verify_unit, &table);
  is_rest_valid = is_rest_valid && mc_verify_distinct_symbols(open.op);
  if (is_rest_valid && job->whole->checks != NO_SYMBOLS)
    is_valid &= verify_all_users(job, &table, open.first_symbol_user);
  job->symbol_users.count = open.first_symbol_user;
  VEC_EACH(unit_result, result, &table.results)
    vec_free(ctx, &result->symbol_users);
  vec_free(ctx, &table.results);
  vec_free(ctx, &table.units);
  mc_map_free(ctx, &table.broken);
  return is_valid && is_rest_valid;
}

// --- The walk ---

static bool is_table(const mlirc_op *op) { return op->class->traits & MLIRC_SYMBOL_TABLE; }

static bool leave(verifier *job, mlirc_op *op) {
  const mlirc_op_def *def = op->class->def;
  if (!def)
    return true;
  if (!mc_run_verify_hook(op, def->verify_regions))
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

static bool enter(verifier *job, mlirc_op *op, uint32_t depth) {
  const mlirc_op_def *def = op->class->def;
  if (!verify_operands(job, op) || !mc_verify_placement(op) ||
      !mc_verify_op_rules(op, &job->checked))
    return false;
  if (is_plain(op))
    add_likeness(&job->plain, op->likeness);
  if (op->attributes && !mc_verify_attributes(op))
    return false;
  for (uint32_t i = 0; i < op->region_count; i++)
    if (!mc_verify_region(op_regions(op)[i]))
      return false;
  if ((op->class->traits & MLIRC_SYMBOL) && !mc_verify_symbol(op))
    return false;
  if (def && !mc_run_verify_hook(op, def->verify))
    return false;
  if (!op->region_count)
    return leave(job, op);
  if (depth > MAX_NESTING)
    return mlirc_op_error(op, "is nested too deeply: regions may nest at most %d deep",
                          MAX_NESTING);
  vec_push(job->ctx, &job->open,
           (open_op){op, depth, .first_symbol_user = job->symbol_users.count});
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
      return (is_table(top->op) && is_unit(op)) || enter(job, op, top->depth + 1);
    }
    if (!verify_operands(job, op))
      return false;
  }
  if (top->block && !mc_verify_block(top->block))
    return false;
  top->block = top->block ? top->block->next : NULL;
  while (!top->block && top->next_region < top->op->region_count)
    top->block = op_regions(top->op)[top->next_region++]->first_block;
  if (top->block) {
    top->next = top->block->first_op;
    return true;
  }
  open_op done = vec_pop(&job->open);
  return (!is_table(done.op) || verify_table(job, done, true)) && leave(job, done.op);
}

static bool walk(verifier *job, mlirc_op *root, uint32_t depth) {
  size_t outer_count = job->open.count;
  bool is_valid = enter(job, root, depth);
  while (is_valid && job->open.count > outer_count)
    is_valid = step(job);
  while (job->open.count > outer_count) {
    open_op unfinished = vec_pop(&job->open);
    if (is_table(unfinished.op))
      verify_table(job, unfinished, false);
  }
  if (!is_valid)
    job->distant_uses.count = 0;
  return is_valid && verify_dominance(job);
}

// --- Entry points ---

typedef struct slot_call {
  mlirc_context *ctx;
  const void *key;
  void **slot;
} slot_call;

static bool find_slot(void *user) {
  slot_call *call = user;
  call->slot = &mc_map_slot(call->ctx, &worker_of(call->ctx)->verifier_slots, call->key)->pointer;
  return true;
}

void **mlirc_verifier_slot(mlirc_context *ctx, const void *key) {
  slot_call call = {ctx, key};
  return key && mlirc_protect(ctx, find_slot, &call) ? call.slot : NULL;
}

static void clear_slots(mlirc_context *ctx) {
  mc_map_clear(ctx, &worker_of(ctx)->verifier_slots);
  for (size_t i = 0; !is_threaded(ctx) && i < ctx->task_workers.count; i++)
    mc_map_clear(ctx, &ctx->task_workers.items[i]->verifier_slots);
}

static void free_verifier(mlirc_context *ctx, verifier *job) {
  vec_free(ctx, &job->open);
  vec_free(ctx, &job->distant_uses);
  vec_free(ctx, &job->symbol_users);
  mlirc_free(ctx, job, sizeof *job);
}

static bool verify_root(void *user) {
  verification *whole = user;
  mlirc_context *ctx = whole->root->class->ctx;
  clear_slots(ctx);
  vec_resize(ctx, &whole->by_thread, ctx->thread_count);
  verifier *job = verifier_of_thread(whole);
  bool is_valid =
      walk(job, whole->root, 0) && (whole->checks != ALL_SYMBOLS ||
                                    verify_symbol_users(&job->symbol_users, 0, &(pointer_map){0}));
  VEC_EACH(verifier *, each, &whole->by_thread)
    if (*each)
      free_verifier(ctx, *each);
  vec_free(ctx, &whole->by_thread);
  return is_valid;
}

static bool verify(mlirc_op *op, symbol_checks checks) {
  return mlirc_require_bodies(op) &&
         mlirc_protect(mlirc_op_context(op), verify_root, &(verification){op, checks});
}

bool mlirc_verify(mlirc_op *op) { return verify(op, ALL_SYMBOLS); }
bool mlirc_verify_alone(mlirc_op *op) { return verify(op, INNER_SYMBOLS); }
bool mc_verify_but_for_symbols(mlirc_op *op) { return verify(op, NO_SYMBOLS); }

static bool verify_outer_uses(void *user) {
  mlirc_op *root = user;
  clear_slots(root->class->ctx);
  for (mlirc_op *op = root; op;
       op = is_table(op) ? mlirc_walk_skip(root, op) : mlirc_walk_next(root, op))
    if (op->class->def && !mc_run_verify_hook(op, op->class->def->verify_symbols))
      return false;
  return true;
}

bool mlirc_verify_symbol_uses(mlirc_op *op) {
  return mlirc_protect(mlirc_op_context(op), verify_outer_uses, op);
}
