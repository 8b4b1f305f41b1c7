// The inliner's parts. survey.c sums up a function, graph.c orders the functions, legality.c says
// whether a call can be inlined, pass.c whether it should be, and splice.c does it.
#ifndef MLIRC_PASSES_INLINER_INLINER_H
#define MLIRC_PASSES_INLINER_INLINER_H

#include "hooks.h"
#include "map.h"
#include "vec.h"

#include <mlirc/builtin.h>
#include <mlirc/inlining.h>
#include <mlirc/interfaces.h>

// What is in a function.
typedef struct summary {
  uint32_t facts;
  size_t op_count;
  size_t cost;
  uint64_t stack_size;
  size_t region_depth;
  size_t location_depth; // how many calls deep its deepest location is
  size_t return_count;
  bool has_other_exit; // a block that has no successor and doesn't return
  bool calls_itself;
} summary;

// A node of the call graph.
typedef struct function {
  mlirc_op *op;
  summary body;
  op_vec calls; // in the order of the text
  mlirc_inline_wish wish;
  size_t caller_count;
  size_t height; // above that of each callee, except one that closes a cycle
  bool is_recursive;
  bool is_finished;
  bool has_changed;
  uint64_t stack_received;
} function;

typedef struct call_graph {
  mlirc_context *ctx;
  VEC(function) functions;
  VEC(function *) order; // by rising height
  pointer_map by_op;
} call_graph;

typedef struct inline_site {
  mlirc_inline_site shown; // comes first, so that it leads back here
  const summary *callee;
  mlirc_attr *location; // of the call
  mlirc_attr *scope;    // of the callee, for a debugger; or NULL
  pointer_map slots;
} inline_site;

// Sets `answer` to what a method of the op's inlining interface returns, if the op has that method.
#define ASK(answer, op, method, ...)                                                               \
  do {                                                                                             \
    const mlirc_implementation *found = mlirc_op_implementation(op, &mlirc_inlining_interface);    \
    const mlirc_inlining_methods *methods = found ? found->methods : NULL;                         \
    if (methods && methods->method)                                                                \
      IN_HOOK(mlirc_op_context(op), found, (answer) = methods->method(__VA_ARGS__));               \
  } while (0)

static inline const mlirc_inlining_methods *inlining_methods_of(const mlirc_op *op) {
  static const mlirc_inlining_methods none = {0};
  const mlirc_implementation *found = mlirc_op_implementation(op, &mlirc_inlining_interface);
  return found ? found->methods : &none;
}

static inline mlirc_block *entry_of(const mlirc_op *callable) {
  return mlirc_region_entry(mlirc_op_region(callable, 0));
}

// All of these assume a protected call.

// Fills in `body` and `calls`.
void mc_survey_function(function *self);
bool mc_is_fixed_slot(mlirc_op *op);

// How many calls deep a location is. `known` remembers the answers, since locations share parts.
size_t mc_location_depth(pointer_map *known, const mlirc_attr *location);

// The graph of the functions that are directly in a symbol table.
void mc_call_graph_build(call_graph *graph, mlirc_op *table);
void mc_call_graph_free(call_graph *graph);

// NULL if the call is indirect, or its callee has no body in this table.
static inline function *callee_in(const call_graph *graph, mlirc_op *call) {
  mlirc_op *target = mlirc_call_target(call);
  return target ? mc_map_get(&graph->by_op, target) : NULL;
}

// Whether the callee's ops can simply take the call's place in its block.
bool mc_is_straight_line(const inline_site *site);
bool mc_can_inline(const inline_site *site);

// The debug scope that a function's location names, or NULL.
mlirc_attr *mc_debug_scope_of(mlirc_op *callable);

// Erases the call. Calls that come before it in the text stay valid.
bool mc_inline_call(inline_site *site);

#endif
