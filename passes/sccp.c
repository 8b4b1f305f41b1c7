// Sparse conditional constant propagation, after Wegman and Zadeck. It starts from the hope that
// no block runs, and visits an op once it may. Folds give the results. Where control takes an edge,
// enters or leaves a region, or makes a call, the values that go with it are linked to those that
// receive them.
#include "callees.h"
#include "lattice.h"
#include "references.h"
#include "removable.h"

#include <mlirc/builtin.h>
#include <mlirc/pass.h>

static const fact varying = {.is_varying = true};

// What is tracked of a callable whose body is the one that runs.
typedef struct callable {
  bool is_local; // only the direct calls in the root lead to it
  cell_id first_result;
  size_t result_count;
  bool has_results; // they are made for the first call or return that is seen
} callable;

typedef struct solver {
  lattice lattice;
  mlirc_context *ctx;
  mlirc_op *root;
  pointer_map callables; // their positions in `tracked`
  VEC(callable) tracked;
  pointer_map escaped; // the names of the symbols that are used other than by a call
  attr_vec constants;  // of the operands of the op that is visited
  VEC(mlirc_folded) folded;
} solver;

// --- Values ---

static cell_id cell_of(const solver *self, const mlirc_value *value) {
  return mc_cell_of(&self->lattice, value);
}

static fact fact_of(const solver *self, const mlirc_value *value) {
  return self->lattice.cells.items[cell_of(self, value)].fact;
}

static void vary(solver *self, const mlirc_value *value) {
  mc_merge_fact(&self->lattice, cell_of(self, value), varying);
}

static void vary_results(solver *self, const mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    vary(self, mlirc_op_result(op, i));
}

// Fills `constants`. False if an operand is unset, so that the op can't run yet. In a graph region
// ops may wait for each other, so there it runs anyway.
static bool read_operands(solver *self, const mlirc_op *op) {
  bool are_set = true;
  vec_resize(self->ctx, &self->constants, mlirc_op_operand_count(op));
  for (size_t i = 0; i < self->constants.count; i++) {
    fact known = fact_of(self, mlirc_op_operand(op, i));
    self->constants.items[i] = known.constant;
    are_set &= known.constant || known.is_varying;
  }
  mlirc_op *parent = mlirc_op_parent(op);
  return are_set || !mlirc_op_def_of(parent) || mlirc_op_has_trait(parent, MLIRC_GRAPH_REGIONS);
}

// Links a run of the operands of `from` to the arguments of `block`, or else to the results of
// `op`, from `first` on. The others there vary.
static void link_operands(solver *self, const mlirc_op *from, mlirc_range operands,
                          mlirc_block *block, const mlirc_op *op, size_t first) {
  size_t count = block ? mlirc_block_argument_count(block) : mlirc_op_result_count(op);
  bool crosses_call = op != from && mlirc_op_is_call(from);
  for (size_t i = 0; i < count; i++) {
    mlirc_value *target = block ? mlirc_block_argument(block, i) : mlirc_op_result(op, i);
    bool is_given = i >= first && i - first < operands.count;
    mlirc_value *source = is_given ? mlirc_op_operand(from, operands.first + i - first) : NULL;
    if (source && mlirc_value_type(source) == mlirc_value_type(target))
      mc_link(&self->lattice, cell_of(self, source), cell_of(self, target), crosses_call);
    else
      vary(self, target);
  }
  mc_reach(&self->lattice, block);
}

static void enter_regions(solver *self, const mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_region_count(op); i++) {
    mlirc_block *entry = mlirc_region_entry(mlirc_op_region(op, i));
    if (entry)
      link_operands(self, op, (mlirc_range){0}, entry, op, 0);
  }
}

// Only a change to an operand has the op folded again, so no other value can stand for a result.
static fact folded_fact(const solver *self, const mlirc_op *op, mlirc_folded folded) {
  if (folded.constant)
    return (fact){folded.constant, mlirc_op_dialect(op)};
  for (size_t i = 0; i < self->constants.count; i++)
    if (mlirc_op_operand(op, i) == folded.value && self->constants.items[i])
      return fact_of(self, folded.value);
  return varying;
}

// Like the other visits, returns whether the op is settled.
static bool visit_plain(solver *self, mlirc_op *op) {
  const mlirc_op_def *def = mlirc_op_def_of(op);
  if (def && def->fold) {
    if (!read_operands(self, op))
      return false;
    vec_resize(self->ctx, &self->folded, mlirc_op_result_count(op));
    if (mlirc_op_fold(op, self->constants.items, self->folded.items)) {
      for (size_t i = 0; i < self->folded.count; i++)
        mc_merge_fact(&self->lattice, cell_of(self, mlirc_op_result(op, i)),
                      folded_fact(self, op, self->folded.items[i]));
      return false;
    }
  }
  vary_results(self, op);
  return true;
}

// --- Branches and regions ---
//
// While its operands leave an op just one way, that is the only one taken. Else it takes them all.

static void take_edge(solver *self, mlirc_op *op, size_t successor) {
  mlirc_block *block = mlirc_op_successor(op, successor);
  mlirc_range operands = mlirc_op_successor_operands(op, successor);
  if (operands.count != mlirc_block_argument_count(block))
    operands.count = 0;
  link_operands(self, op, operands, block, op, 0);
}

static bool visit_edges(solver *self, op_state *state) {
  mlirc_op *op = state->op;
  if (mlirc_op_is_branch(op) && mlirc_op_successor_count(op) > 1) {
    if (!read_operands(self, op))
      return false;
    size_t taken = mlirc_branch_taken_successor(op, self->constants.items);
    if (taken != MLIRC_NO_INDEX && (!state->way || state->way == taken + 1)) {
      if (!state->way)
        take_edge(self, op, taken);
      state->way = (uint32_t)taken + 1;
      return false;
    }
  }
  for (size_t i = 0; i < mlirc_op_successor_count(op); i++)
    take_edge(self, op, i);
  return true;
}

static void take_way(solver *self, const mlirc_op *op, const mlirc_op *from, mlirc_flow way) {
  mlirc_block *entry = mlirc_region_entry(way.region);
  if (entry || !way.region)
    link_operands(self, from, way.operands, entry, op, way.first_input);
  else
    vary_results(self, op);
}

static bool visit_flow(solver *self, mlirc_op *op, op_state *state) {
  mlirc_op *from = state->op;
  mlirc_flow way;
  if (mlirc_op_region_flow(op, from, NULL, 1, &way)) {
    if (!read_operands(self, from))
      return false;
    if (!mlirc_op_region_flow(op, from, self->constants.items, 1, &way) &&
        mlirc_op_region_flow(op, from, self->constants.items, 0, &way)) {
      uint32_t number = way.region ? (uint32_t)mlirc_region_index(way.region) + 2 : 1;
      if (!state->way) {
        take_way(self, op, from, way);
        state->way = number;
      }
      if (state->way == number)
        return false;
    }
  }
  for (size_t i = 0; mlirc_op_region_flow(op, from, NULL, i, &way); i++)
    take_way(self, op, from, way);
  return true;
}

// --- Calls ---

static callable *tracked(const solver *self, const mlirc_op *op) {
  map_value *position = op ? mc_map_find(&self->callables, op) : NULL;
  return position ? &self->tracked.items[position->number] : NULL;
}

// The cell of a result, for a call or return that has `count` of them.
static cell_id result_cell(solver *self, callable *callee, size_t count, size_t index) {
  if (!callee->has_results) {
    callee->has_results = true;
    callee->result_count = count;
    callee->first_result = (cell_id)self->lattice.cells.count;
    for (size_t i = 0; i < count; i++)
      mc_add_cell(&self->lattice, NULL);
  }
  if (count == callee->result_count)
    return callee->first_result + (cell_id)index;
  for (size_t i = 0; i < callee->result_count; i++)
    mc_merge_fact(&self->lattice, callee->first_result + (cell_id)i, varying);
  return 0;
}

static bool visit_call(solver *self, mlirc_op *call) {
  mlirc_op *target = self->tracked.count ? mlirc_call_target(call) : NULL;
  callable *callee = tracked(self, target);
  if (callee && callee->is_local)
    link_operands(self, call, mlirc_call_arguments(call),
                  mlirc_region_entry(mlirc_callable_body(target)), target, 0);
  if (!callee || mlirc_call_needs_results(call)) {
    vary_results(self, call);
    return true;
  }
  size_t count = mlirc_op_result_count(call);
  for (size_t i = 0; i < count; i++)
    mc_link(&self->lattice, result_cell(self, callee, count, i),
            cell_of(self, mlirc_op_result(call, i)), true);
  return true;
}

// For a terminator with no successors.
static void visit_return(solver *self, mlirc_op *op) {
  mlirc_op *owner = mlirc_op_parent(op);
  while (owner != self->root && !mlirc_op_has_trait(owner, MLIRC_ISOLATED_FROM_ABOVE) &&
         !tracked(self, owner))
    owner = mlirc_op_parent(owner);
  callable *callee = tracked(self, owner);
  if (!callee || !mlirc_callable_is_return(owner, op))
    return;
  size_t count = mlirc_op_operand_count(op);
  for (size_t i = 0; i < count; i++)
    mc_link(&self->lattice, cell_of(self, mlirc_op_operand(op, i)),
            result_cell(self, callee, count, i), false);
}

static void note_escape(void *user, mlirc_op *table, const mlirc_attr *reference) {
  solver *self = user;
  (void)table;
  for (size_t i = 0; i < mlirc_symbol_ref_count(reference); i++)
    mc_map_add(self->ctx, &self->escaped, mlirc_symbol_ref_name(reference, i));
}

static bool refers_to(const mlirc_attr *attr, const mlirc_op *symbol) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_SYMBOL_REF &&
         mlirc_symbol_ref_name(attr, mlirc_symbol_ref_count(attr) - 1) == mlirc_symbol_name(symbol);
}

// Every reference counts but the one by which a call names its callee.
static void find_escapes(solver *self, reference_search *search, mlirc_op *op) {
  mlirc_op *target = mlirc_op_is_call(op) ? mlirc_call_target(op) : NULL;
  mlirc_attr *parts[] = {mlirc_op_properties(op), mlirc_op_attributes(op)};
  for (size_t part = 0; part < COUNT_OF(parts); part++) {
    if (!target) {
      mc_find_references(search, parts[part], self->root);
      continue;
    }
    for (size_t i = 0; i < mlirc_dictionary_count(parts[part]); i++) {
      mlirc_attr *value = mlirc_dictionary_entry(parts[part], i).value;
      if (target && refers_to(value, target))
        target = NULL;
      else
        mc_find_references(search, value, self->root);
    }
  }
}

// Whether a block ends in what is no known return, and yet may give the function's caller values.
static bool is_unknown_exit(mlirc_op *function, const mlirc_block *block) {
  mlirc_op *last = mlirc_block_last_op(block);
  mlirc_op *parent = mlirc_region_op(mlirc_block_region(block));
  mlirc_flow way;
  if (last && (mlirc_op_successor_count(last) || mlirc_callable_is_return(function, last)))
    return false;
  if (parent != function && (!mlirc_op_has_region_flow(parent) ||
                             (last && mlirc_op_region_flow(parent, last, NULL, 0, &way))))
    return false;
  return !last || !mlirc_op_def_of(last) ||
         (mlirc_op_operand_count(last) && !mlirc_op_may_unwind(last));
}

static bool has_unknown_exit(mlirc_op *function) {
  MLIRC_WALK(op, function)
    for (size_t i = 0; i < mlirc_op_region_count(op); i++)
      MLIRC_EACH_BLOCK(block, mlirc_op_region(op, i))
        if (is_unknown_exit(function, block))
          return true;
  return false;
}

static void track_callables(solver *self) {
  VEC_EACH(op_state, state, &self->lattice.ops) {
    mlirc_op *op = state->op;
    mlirc_region *body = mlirc_op_has_trait(op, MLIRC_SYMBOL) ? mlirc_callable_body(op) : NULL;
    if (mlirc_region_entry(body) && mlirc_op_region_count(op) == 1 && !mlirc_op_result_count(op) &&
        mlirc_op_has_trait(mlirc_op_parent(op), MLIRC_SYMBOL_TABLE) &&
        !mlirc_callable_has_copies(op) && !has_unknown_exit(op)) {
      mc_map_slot(self->ctx, &self->callables, op)->number = self->tracked.count;
      vec_push(self->ctx, &self->tracked, (callable){0});
    }
  }
  if (!self->tracked.count)
    return;
  reference_search search = {self->ctx, note_escape, self};
  MLIRC_WALK(op, self->root)
    find_escapes(self, &search, op);
  mc_reference_search_free(&search);
  VEC_EACH(op_state, state, &self->lattice.ops) {
    mlirc_op *op = state->op;
    callable *callee = mlirc_op_region_count(op) ? tracked(self, op) : NULL;
    if (callee)
      callee->is_local = mlirc_symbol_is_discardable(op, mc_has_visibility(op, "private")) &&
                         !mc_map_find(&self->escaped, mlirc_symbol_name(op));
  }
}

// --- Solving ---

static bool visit_op(solver *self, op_state *state) {
  mlirc_op *op = state->op;
  if (mlirc_op_region_count(op)) {
    if (mlirc_op_has_region_flow(op))
      return visit_flow(self, op, state);
    callable *callee = tracked(self, op);
    if (!callee || !callee->is_local)
      enter_regions(self, op);
  }
  return mlirc_op_is_call(op) ? visit_call(self, op) : visit_plain(self, op);
}

static bool visit(solver *self, op_state *state) {
  mlirc_op *op = state->op;
  if (mlirc_op_successor_count(op) && mlirc_op_is_branch(op))
    return visit_edges(self, state);
  bool is_settled = visit_op(self, state);
  if (mlirc_op_successor_count(op))
    return visit_edges(self, state) && is_settled;
  mlirc_op *parent = mlirc_op_parent(op);
  if (mlirc_op_next(op) || (mlirc_op_def_of(op) && !mlirc_op_has_trait(op, MLIRC_TERMINATOR)))
    return is_settled;
  visit_return(self, op);
  if (parent == self->root || !mlirc_op_has_region_flow(parent))
    return is_settled;
  if (!mlirc_op_def_of(op))
    vary_results(self, parent);
  return visit_flow(self, parent, state) && is_settled;
}

// --- Rewriting ---

typedef struct constant_pool {
  mlirc_builder *builder;
  pointer_map built; // the last value that was made for each attribute
} constant_pool;

// Constants go to the start of the nearest isolated op, from where they dominate every use.
static mlirc_block *home_of(const solver *self, mlirc_block *block) {
  mlirc_region *region = mlirc_block_region(block);
  for (mlirc_op *op; (op = mlirc_region_op(region)) != self->root && !mc_may_be_isolated(op);)
    region = mlirc_block_region(mlirc_op_block(op));
  return mlirc_region_entry(region);
}

static void replace_value(const solver *self, constant_pool *pool, const cell *known) {
  mlirc_value *value = known->value;
  mlirc_block *home = home_of(self, mlirc_value_block(value));
  mlirc_value *constant = mc_map_get(&pool->built, known->fact.constant);
  if (!constant || mlirc_value_block(constant) != home ||
      mlirc_value_type(constant) != mlirc_value_type(value)) {
    mlirc_builder_at_start(pool->builder, home);
    mlirc_builder_set_location(pool->builder, mlirc_value_location(value));
    constant = mlirc_build_constant(pool->builder, known->fact.dialect, known->fact.constant,
                                    mlirc_value_type(value));
  }
  if (constant) {
    mc_map_put(self->ctx, &pool->built, known->fact.constant, constant);
    mlirc_value_replace_uses(value, constant);
  }
}

static void rewrite(solver *self) {
  constant_pool pool = {mlirc_builder_create(self->ctx)};
  op_vec replaced = {0};
  VEC_EACH(const cell, known, &self->lattice.cells) {
    mlirc_op *op = known->value ? mlirc_value_op(known->value) : NULL;
    if (!known->value || !known->fact.constant || mlirc_op_has_trait(op, MLIRC_CONSTANT_LIKE))
      continue;
    if (mlirc_value_first_use(known->value))
      replace_value(self, &pool, known);
    if (op && (!replaced.count || vec_last(&replaced) != op))
      vec_push(self->ctx, &replaced, op);
  }
  // From the end, an op comes ahead of those around it and of those that it uses.
  while (replaced.count) {
    mlirc_op *op = vec_pop(&replaced);
    if (mc_is_dead(op))
      mlirc_op_erase(op);
  }
  vec_free(self->ctx, &replaced);
  mc_map_free(self->ctx, &pool.built);
  mlirc_builder_destroy(pool.builder);
}

static bool run_sccp(mlirc_op *root) {
  solver self = {.ctx = mlirc_op_context(root), .root = root};
  mc_lattice_create(&self.lattice, root);
  track_callables(&self);
  enter_regions(&self, root);
  for (mlirc_op *op; (op = mc_next_op(&self.lattice));) {
    op_state *state = mc_state_of(&self.lattice, op);
    state->is_settled = state->is_settled || visit(&self, state);
  }
  bool watches_callees = mc_has_callees_to_watch(root);
  rewrite(&self);
  if (watches_callees)
    mc_hide_misfit_callees(root);
  mc_lattice_free(&self.lattice);
  mc_map_free(self.ctx, &self.callables);
  mc_map_free(self.ctx, &self.escaped);
  vec_free(self.ctx, &self.tracked);
  vec_free(self.ctx, &self.constants);
  vec_free(self.ctx, &self.folded);
  return true;
}

const mlirc_pass_def mlirc_sccp_pass = {
    .name = "sccp",
    .summary = "propagate constants through branches, regions and calls",
    .run = run_sccp,
    .may_be_abandoned = true,
    .is_thread_safe = true,
};
