// The inliner's policy. Functions are taken bottom-up, one height of the call graph at a time, so a
// callee is measured and copied only once it has received its own callees and been simplified.
//
// Copying runs on one thread, since all functions draw on one budget. Simplifying runs on several.
#include "inliner.h"

#include "callees.h"
#include "pipeline.h"
#include "references.h"
#include "symbol_dce.h"

#include <mlirc/builder.h>

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_PIPELINE, OP_PIPELINES, MAX_ITERATIONS, THRESHOLD, SIZE_LIMIT, GROWTH_LIMIT };

enum {
  HINT_FACTOR = 3,
  ONLY_CALL_FACTOR = 10,     // the callee is likely to go
  FREE_GROWTH = 10000,       // in ops, so that the limit spares small modules
  FORCED_GROWTH = 500000,    // in ops: how far past the limit MLIRC_INLINE_ALWAYS may go
  STACK_GROWTH = 64 << 10,   // in bytes, for each caller
  RECURSIVE_GROWTH = 1 << 10 // the same, for one that may have many frames at once
};

typedef struct simplifier {
  mlirc_string anchor; // empty for the default
  mlirc_pass_manager *manager;
} simplifier;

typedef struct inliner {
  mlirc_context *ctx;
  const mlirc_pass_run *run;
  mlirc_builder *builder;
  VEC(simplifier) simplifiers; // the default comes last
  bool is_thread_safe;
  double ratio_limit; // in percent of the caller, or negative for none
  pointer_map inlined;
  // For one symbol table:
  call_graph graph;
  double budget; // how many more ops may be copied
  VEC(function *) batch;
  op_vec batch_ops;
} inliner;

// --- Options ---

static bool add_simplifier(inliner *self, mlirc_string anchor, const char *pipeline) {
  mlirc_pass_manager *manager = mlirc_pass_manager_create(self->ctx);
  mlirc_pass_manager_verify_each(manager, false);
  vec_push(self->ctx, &self->simplifiers, (simplifier){anchor, manager});
  if (!mlirc_pass_manager_add_pipeline(manager, pipeline, NULL))
    return false;
  self->is_thread_safe &= mc_is_thread_safe_pipeline(manager);
  return true;
}

// op-pipelines ::= pipeline (`,` pipeline)*
static bool read_op_pipelines(inliner *self, const char *text) {
  for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES ",")) {
    int size = 0;
    for (int depth = 0; text[size] && (depth || text[size] != ','); size++)
      depth += (text[size] == '(') - (text[size] == ')');
    if (!add_simplifier(self, (mlirc_string){text, strcspn(text, SPACES "(")},
                        mlirc_format(self->ctx, "%.*s", size, text)))
      return false;
    text += size;
  }
  return true;
}

static bool read_options(inliner *self, mlirc_op *root) {
  const char *text = mlirc_pass_text(self->run, THRESHOLD);
  char *end = NULL;
  self->ratio_limit = (double)strtoll(text, &end, 10);
  if (*end || end == text || self->ratio_limit < -1) {
    mlirc_op_report(root, MLIRC_ERROR,
                    "the option 'inlining-threshold' must be a percentage or -1, not '%s'", text);
    return false;
  }
  const char *pipeline = mlirc_pass_text(self->run, DEFAULT_PIPELINE);
  return read_op_pipelines(self, mlirc_pass_text(self->run, OP_PIPELINES)) &&
         add_simplifier(self, (mlirc_string){0}, mlirc_format(self->ctx, "any(%s)", pipeline));
}

// --- The cost model ---

static mlirc_inline_wish wish_of(mlirc_op *call, const function *callee) {
  mlirc_inline_wish wish = MLIRC_INLINE_IF_SMALL;
  ASK(wish, call, wish, call);
  return wish == MLIRC_INLINE_ALWAYS || wish > callee->wish ? wish : callee->wish;
}

static bool is_only_call(const function *callee) {
  return callee->caller_count == 1 &&
         mlirc_symbol_is_discardable(callee->op, mc_has_visibility(callee->op, "private"));
}

static bool is_small(const inliner *self, mlirc_op *call, const function *callee, bool is_hinted) {
  double limit = (double)mlirc_pass_number(self->run, SIZE_LIMIT);
  limit *= is_only_call(callee) ? ONLY_CALL_FACTOR : is_hinted ? HINT_FACTOR : 1;
  // The call goes, with the passing of its arguments, and so does the return.
  return (double)callee->body.cost <= limit + (double)mlirc_call_arguments(call).count + 2;
}

static bool should_inline(const inliner *self, const function *caller, mlirc_op *call,
                          const function *callee) {
  mlirc_inline_wish wish = wish_of(call, callee);
  double size = (double)callee->body.op_count;
  if (wish == MLIRC_INLINE_NEVER || callee->body.calls_itself)
    return false;
  if (wish == MLIRC_INLINE_ALWAYS)
    return size <= self->budget + FORCED_GROWTH;
  uint64_t stack = caller->stack_received + callee->body.stack_size;
  return !(caller->body.facts & MLIRC_INLINE_UNOPTIMIZED) && size <= self->budget &&
         (!callee->body.stack_size ||
          stack <= (caller->is_recursive ? RECURSIVE_GROWTH : STACK_GROWTH)) &&
         (self->ratio_limit < 0 ||
          size * 100 <= self->ratio_limit * (double)caller->body.op_count) &&
         is_small(self, call, callee, wish == MLIRC_INLINE_HINTED);
}

// --- One function ---

static inline_site site_of(const inliner *self, const function *caller, mlirc_op *call,
                           const function *callee) {
  mlirc_attr *location = mlirc_op_location(call);
  if (!mlirc_location_find_file(location) && mc_debug_scope_of(caller->op))
    location = mlirc_op_location(caller->op);
  bool never_unwinds =
      !mlirc_op_may_unwind(call) || (callee->body.facts & MLIRC_INLINE_NEVER_UNWINDS);
  return (inline_site){{call, caller->op, callee->op, caller->body.facts, callee->body.facts,
                        never_unwinds, self->builder},
                       &callee->body,
                       location};
}

static void account(inliner *self, function *caller, const function *callee) {
  uint32_t shared = ~(uint32_t)(MLIRC_INLINE_NEVER_UNWINDS | MLIRC_INLINE_UNOPTIMIZED);
  if (inlining_methods_of(caller->op) != inlining_methods_of(callee->op))
    shared &= MLIRC_INLINE_FIRST_OWN_FACT - 1;
  caller->body.facts |= callee->body.facts & shared;
  caller->stack_received += callee->body.stack_size;
  caller->has_changed = true;
  self->budget -= (double)callee->body.op_count;
  mc_map_add(self->ctx, &self->inlined, callee->op);
}

// Goes from the last call to the first, so that splitting a block moves each op only once.
static bool inline_calls(inliner *self, function *caller) {
  for (size_t i = caller->calls.count; i-- > 0;) {
    mlirc_op *call = caller->calls.items[i];
    const function *callee = callee_in(&self->graph, call);
    if (!callee || !callee->is_finished || !should_inline(self, caller, call, callee))
      continue;
    inline_site site = site_of(self, caller, call, callee);
    if (!mc_can_inline(&site))
      continue;
    if (mc_debug_scope_of(caller->op))
      ASK(site.location, caller->op, distinguish, site.location);
    if (!mc_inline_call(&site))
      return false;
    account(self, caller, callee);
  }
  return true;
}

typedef struct simplification {
  const inliner *inliner;
  function *node;
} simplification;

static bool simplify(void *user) {
  const simplification *job = user;
  mlirc_op *op = job->node->op;
  const simplifier *chosen = job->inliner->simplifiers.items;
  while (chosen->anchor.size && !mlirc_string_is(chosen->anchor, mlirc_op_name(op)))
    chosen++;
  if (!(job->node->body.facts & MLIRC_INLINE_UNOPTIMIZED) &&
      !mlirc_pass_manager_run(chosen->manager, op))
    return false;
  mc_survey_function(job->node);
  return true;
}

static bool simplify_task(mlirc_op *op, size_t index, void *user) {
  const inliner *self = user;
  return mlirc_protect(mlirc_op_context(op), simplify,
                       &(simplification){self, self->batch.items[index]});
}

// --- The pass ---

static bool simplify_batch(inliner *self) {
  self->batch_ops.count = 0;
  VEC_EACH(function *, node, &self->batch)
    vec_push(self->ctx, &self->batch_ops, (*node)->op);
  if (self->is_thread_safe)
    return mlirc_run_tasks(self->batch_ops.items, self->batch.count, simplify_task, self);
  bool succeeded = true;
  for (size_t i = 0; i < self->batch.count; i++)
    succeeded &= simplify_task(self->batch_ops.items[i], i, self);
  return succeeded;
}

// Simplifying may make a call direct, so a function that has changed gets another round.
static bool finish_batch(inliner *self) {
  uint64_t rounds = mlirc_pass_number(self->run, MAX_ITERATIONS);
  for (uint64_t round = 0; round < rounds && self->batch.count; round++) {
    size_t kept = 0;
    VEC_EACH(function *, node, &self->batch) {
      (*node)->has_changed = !round;
      if (!inline_calls(self, *node))
        return false;
      if ((*node)->has_changed)
        self->batch.items[kept++] = *node;
    }
    self->batch.count = kept;
    if (!simplify_batch(self))
      return false;
  }
  return true;
}

static bool inline_in_table(inliner *self, mlirc_op *table) {
  call_graph *graph = &self->graph;
  mc_call_graph_build(graph, table);
  double size = 0;
  VEC_EACH(function, node, &graph->functions)
    size += (double)node->body.op_count;
  self->budget = FREE_GROWTH + size * (double)mlirc_pass_number(self->run, GROWTH_LIMIT) / 100;
  bool succeeded = true;
  function **order = graph->order.items;
  for (size_t first = 0, end = 0; succeeded && first < graph->order.count;) {
    self->batch.count = 0;
    for (; end < graph->order.count && order[end]->height == order[first]->height; end++)
      vec_push(self->ctx, &self->batch, order[end]);
    succeeded = finish_batch(self);
    for (; first < end; first++)
      order[first]->is_finished = true;
  }
  mc_call_graph_free(graph);
  return succeeded;
}

static bool run_inline(mlirc_pass_run *run, mlirc_op *root) {
  mlirc_context *ctx = mlirc_op_context(root);
  if (!mlirc_op_has_trait(root, MLIRC_SYMBOL_TABLE))
    return mlirc_op_error(root, "is no symbol table; run 'inline' on the module around it");
  inliner self = {ctx, run, mlirc_builder_create(ctx), .is_thread_safe = true};
  bool succeeded = read_options(&self, root);
  bool watches_callees = mc_has_callees_to_watch(root);
  for (mlirc_op *op = root; op && succeeded;) {
    bool is_table = mlirc_op_has_trait(op, MLIRC_SYMBOL_TABLE);
    succeeded = !is_table || inline_in_table(&self, op);
    op = is_table ? mlirc_walk_next(root, op) : mlirc_walk_skip(root, op);
  }
  if (watches_callees)
    mc_hide_misfit_callees(root);
  if (succeeded && self.inlined.count)
    mc_remove_unused_symbols(root, &self.inlined);
  mlirc_builder_destroy(self.builder);
  vec_free(ctx, &self.simplifiers);
  vec_free(ctx, &self.batch);
  vec_free(ctx, &self.batch_ops);
  mc_map_free(ctx, &self.inlined);
  return succeeded;
}

const mlirc_pass_def mlirc_inline_pass = {
    .name = "inline",
    .summary = "replace calls with the bodies of their callees",
    .run_with = run_inline,
    .options =
        MLIRC_OPTIONS([DEFAULT_PIPELINE] = {"default-pipeline",
                                            "the passes that simplify each function",
                                            MLIRC_OPTION_TEXT, .default_text = "canonicalize"},
                      [OP_PIPELINES] = {"op-pipelines",
                                        "the same for some kinds of function: func.func(cse)",
                                        MLIRC_OPTION_TEXT, .default_text = ""},
                      [MAX_ITERATIONS] = {"max-iterations",
                                          "the most rounds of inlining into one function",
                                          MLIRC_OPTION_NUMBER, 4},
                      [THRESHOLD] = {"inlining-threshold",
                                     "the largest callee, in percent of its caller, or -1 for any",
                                     MLIRC_OPTION_TEXT, .default_text = "-1"},
                      [SIZE_LIMIT] = {"size-limit", "how many ops an ordinary callee may add",
                                      MLIRC_OPTION_NUMBER, 40},
                      [GROWTH_LIMIT] = {"growth-limit",
                                        "how many ops may be copied, in percent of the module",
                                        MLIRC_OPTION_NUMBER, 200}),
    .may_be_abandoned = true,
};
