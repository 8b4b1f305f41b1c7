// The call graph of one symbol table. One depth-first search, with Tarjan's bookkeeping, gives each
// function a height and finds those that are in a cycle.
#include "inliner.h"

#include <stdlib.h>

typedef struct search_state {
  size_t number; // in the order of discovery, from 1
  size_t lowest; // the least number that it leads back to
  size_t calls_seen;
  bool is_open; // its component is not yet complete
  bool has_returned;
} search_state;

typedef struct search {
  call_graph *graph;
  VEC(search_state) states;
  VEC(function *) path;
  VEC(function *) open;
  size_t count;
} search;

static search_state *state_of(const search *self, const function *node) {
  return &self->states.items[node - self->graph->functions.items];
}

static void enter(search *self, function *node) {
  self->count++;
  *state_of(self, node) = (search_state){self->count, self->count, .is_open = true};
  vec_push(self->graph->ctx, &self->path, node);
  vec_push(self->graph->ctx, &self->open, node);
}

static void leave(search *self, function *node) {
  search_state *state = state_of(self, node);
  state->has_returned = true;
  self->path.count--;
  for (function *member = NULL; state->lowest == state->number && member != node;) {
    member = vec_pop(&self->open);
    state_of(self, member)->is_open = false;
  }
}

// For a callee that the search has entered already.
static void add_call(search *self, function *caller, function *callee) {
  search_state *from = state_of(self, caller);
  const search_state *to = state_of(self, callee);
  callee->caller_count++;
  if (to->has_returned && callee->height >= caller->height)
    caller->height = callee->height + 1;
  caller->is_recursive |= to->is_open;
  if (to->is_open && to->lowest < from->lowest)
    from->lowest = to->lowest;
}

static void search_from(search *self, function *root) {
  for (enter(self, root); self->path.count;) {
    function *caller = vec_last(&self->path);
    search_state *state = state_of(self, caller);
    if (state->calls_seen == caller->calls.count) {
      leave(self, caller);
      continue;
    }
    function *callee = callee_in(self->graph, caller->calls.items[state->calls_seen]);
    if (callee && !state_of(self, callee)->number) {
      enter(self, callee);
      continue;
    }
    if (callee)
      add_call(self, caller, callee);
    state->calls_seen++;
  }
}

// Functions of one height stay in the order of the text.
static int compare_heights(const void *left, const void *right) {
  const function *a = *(function *const *)left;
  const function *b = *(function *const *)right;
  if (a->height != b->height)
    return a->height < b->height ? -1 : 1;
  return (a > b) - (a < b);
}

static void order_functions(call_graph *graph) {
  search self = {graph};
  vec_resize(graph->ctx, &self.states, graph->functions.count);
  VEC_EACH(function, node, &graph->functions) {
    if (!state_of(&self, node)->number)
      search_from(&self, node);
    vec_push(graph->ctx, &graph->order, node);
  }
  if (graph->order.count)
    qsort((void *)graph->order.items, graph->order.count, sizeof(function *), compare_heights);
  vec_free(graph->ctx, &self.states);
  vec_free(graph->ctx, &self.path);
  vec_free(graph->ctx, &self.open);
}

static bool is_definition(const mlirc_op *op) {
  return mlirc_op_implementation(op, &mlirc_callable_interface) &&
         mlirc_op_has_trait(op, MLIRC_ISOLATED_FROM_ABOVE) && mlirc_op_region_count(op) == 1 &&
         entry_of(op);
}

static bool survey(void *node) {
  mc_survey_function(node);
  return true;
}

static bool survey_task(mlirc_op *op, size_t index, void *functions) {
  return mlirc_protect(mlirc_op_context(op), survey, (function *)functions + index);
}

void mc_call_graph_build(call_graph *graph, mlirc_op *table) {
  mlirc_context *ctx = mlirc_op_context(table);
  *graph = (call_graph){ctx};
  op_vec ops = {0};
  for (mlirc_op *op = mlirc_walk_next(table, table); op; op = mlirc_walk_skip(table, op))
    if (is_definition(op))
      vec_push(ctx, &ops, op);
  vec_resize(ctx, &graph->functions, ops.count);
  for (size_t i = 0; i < ops.count; i++) {
    function *node = &graph->functions.items[i];
    node->op = ops.items[i];
    ASK(node->wish, node->op, wish, node->op);
    mc_map_put(ctx, &graph->by_op, node->op, node);
  }
  mlirc_run_tasks(ops.items, ops.count, survey_task, graph->functions.items);
  vec_free(ctx, &ops);
  order_functions(graph);
}

void mc_call_graph_free(call_graph *graph) {
  VEC_EACH(function, node, &graph->functions)
    vec_free(graph->ctx, &node->calls);
  vec_free(graph->ctx, &graph->functions);
  vec_free(graph->ctx, &graph->order);
  mc_map_free(graph->ctx, &graph->by_op);
}
