// The driver of a dialect conversion.
//
// It works scope by scope. The root and the symbol tables in it go first, on the calling thread, so
// that every signature is converted. The body of each other isolated op is then a task.
#include "conversion.h"

#include <mlirc/builtin.h>
#include <mlirc/text.h>

// The symbols that the patterns of one scope made, and the table that they are for.
typedef struct request {
  mlirc_op *declarations;
  mlirc_op *table;
} request;

typedef VEC(request) request_vec;

typedef struct conversion_run {
  const mlirc_conversion *conversion;
  mlirc_op *root;
  mlirc_conversion_mode mode;
  VEC(converter *) converters; // for each thread
  op_vec bodies;
  VEC(request_vec) requests; // for each body
} conversion_run;

static bool is_isolated(const mlirc_op *op) {
  return mlirc_op_has_trait(op, MLIRC_ISOLATED_FROM_ABOVE);
}

// A walk of `top` that keeps out of the isolated ops in it.
static mlirc_op *next_in_scope(const mlirc_op *top, const mlirc_op *op) {
  return op != top && is_isolated(op) ? mlirc_walk_skip(top, op) : mlirc_walk_next(top, op);
}

static bool is_in_scope(const converter *self, const mlirc_op *op) {
  do
    op = mlirc_op_parent(op);
  while (op && op != self->rewriter.root && !is_isolated(op));
  return op == self->rewriter.root;
}

// --- The worklist ---

static void queue(converter *self, mlirc_op *op) {
  if (!mc_is_always_legal(self->conversion, op))
    mlirc_rewriter_revisit(&self->rewriter, op);
}

static void queue_inside(converter *self, const mlirc_op *top) {
  for (mlirc_op *op = next_in_scope(top, top); op; op = next_in_scope(top, op))
    queue(self, op);
}

static void on_placed(mlirc_op *op, void *user) {
  converter *self = user;
  const mlirc_op *parent = mlirc_op_parent(op);
  if ((parent != self->rewriter.root && is_isolated(parent)) || mc_is_waiting(&self->rewriter, op))
    return;
  queue(self, op);
  if (mlirc_op_region_count(op) && !is_isolated(op))
    queue_inside(self, op);
}

static void on_erasing(mlirc_op *op, void *user) {
  converter *self = user;
  mc_forget_op(&self->rewriter, op);
  mc_work_remove(&self->casts, op);
}

static bool convert_op(converter *self, mlirc_op *op) {
  mlirc_rewriter *rewriter = &self->rewriter;
  const pattern_vec *patterns = mc_patterns_for(self->conversion->patterns, op);
  if (!patterns->count || !is_in_scope(self, op) || mc_legality_of(self, op) == MLIRC_LEGAL ||
      mc_find_inconvertible(self, op))
    return true;
  size_t first_new = rewriter->pending.count;
  mlirc_rewrite_result result = mc_try_patterns(rewriter, patterns, op);
  if (result == MLIRC_NO_MATCH)
    return true;
  bool succeeded = result == MLIRC_REWRITTEN && mc_count_rewrite(rewriter, op);
  mlirc_rewriter_revisit(rewriter, op);
  mc_erase_doomed(rewriter);
  mc_work_reverse(&rewriter->pending, first_new);
  return succeeded;
}

static bool convert_ops(converter *self) {
  mlirc_rewriter *rewriter = &self->rewriter;
  queue_inside(self, rewriter->root);
  mc_work_reverse(&rewriter->pending, 0);
  mc_limit_rewrites(rewriter);
  mlirc_listener listener = {.placed = on_placed, .erasing = on_erasing, .user = self};
  mlirc_add_listener(rewriter->ctx, &listener);
  bool succeeded = true;
  for (mlirc_op *op; succeeded && (op = mc_work_pop(&rewriter->pending).op);)
    succeeded = convert_op(self, op);
  mlirc_remove_listener(rewriter->ctx, &listener);
  rewriter->pending.count = 0;
  mc_dismiss_stand_ins(self);
  self->casts.count = 0;
  return succeeded;
}

// --- What is left ---

static bool check_op(converter *self, mlirc_op *op, mlirc_conversion_mode mode) {
  mlirc_legality legality = mc_legality_of(self, op);
  if (legality == MLIRC_LEGAL || (legality == MLIRC_UNDECIDED && mode == MLIRC_PARTIAL_CONVERSION))
    return true;
  if (!mc_patterns_for(self->conversion->patterns, op)->count)
    return mlirc_op_error(op, "cannot be converted: there is no pattern for it");
  mlirc_type *type = mc_find_inconvertible(self, op);
  if (type)
    return mlirc_op_error(op, "cannot be converted: there is no conversion for the type %s",
                          mlirc_type_text(type));
  return mlirc_op_error(op, "cannot be converted: none of its patterns matches");
}

static bool report_cast(mlirc_op *cast) {
  if (mlirc_op_operand_count(cast) == 1 && mlirc_op_result_count(cast) == 1)
    mlirc_op_report(cast, MLIRC_ERROR, "after the conversion, a value of type %s is used as %s",
                    mlirc_type_text(mlirc_op_operand_type(cast, 0)),
                    mlirc_type_text(mlirc_op_result_type(cast, 0)));
  else
    mlirc_op_error(cast, "is left after the conversion");
  for (size_t i = 0; i < mlirc_op_result_count(cast); i++)
    mlirc_op_report(mlirc_use_op(mlirc_value_first_use(mlirc_op_result(cast, i))), MLIRC_NOTE,
                    "it is used here");
  return false;
}

// Reconciles the casts, reports what may not be left, and adds the isolated ops to `inner`.
static bool finish_scope(converter *self, mlirc_conversion_mode mode, op_vec *inner) {
  mlirc_context *ctx = self->rewriter.ctx;
  mlirc_op *scope = self->rewriter.root;
  bool has_only_allowed_ops = true;
  for (mlirc_op *op = next_in_scope(scope, scope); op; op = next_in_scope(scope, op)) {
    if (mlirc_op_def_of(op) == self->conversion->cast_def)
      mc_work_push(ctx, &self->casts, op, 0);
    has_only_allowed_ops &= check_op(self, op, mode);
    if (is_isolated(op) && mlirc_walk_next(op, op))
      vec_push(ctx, inner, op);
  }
  mc_reconcile_casts(ctx, &self->casts);
  // The casts around an op that is left would only repeat its error.
  bool succeeded = has_only_allowed_ops;
  VEC_EACH(const work_item, cast, &self->casts)
    if (cast->op && has_only_allowed_ops && mode == MLIRC_FULL_CONVERSION)
      succeeded = report_cast(cast->op);
  self->casts.count = 0;
  return succeeded;
}

// --- Declarations ---

mlirc_op *mlirc_conversion_declarations(mlirc_rewriter *rewriter) {
  converter *self = rewriter ? rewriter->converter : NULL;
  if (self && !self->declarations)
    self->declarations = mlirc_module_create(rewriter->ctx, NULL);
  return self ? self->declarations : NULL;
}

static mlirc_op *table_around(mlirc_op *op) {
  while (op && !mlirc_op_has_trait(op, MLIRC_SYMBOL_TABLE))
    op = mlirc_op_parent(op);
  return op;
}

typedef struct declarer {
  pointer_map added;      // the symbols that were moved
  pointer_map last_added; // for each table
} declarer;

static bool declare(declarer *self, mlirc_op *symbol, mlirc_op *table) {
  mlirc_context *ctx = mlirc_op_context(symbol);
  mlirc_block *block = mlirc_region_entry(mlirc_op_region(table, 0));
  if (!block)
    return mlirc_op_error(symbol, "is needed by a conversion, but there is no module to hold it");
  mlirc_op *existing = mlirc_symbol_lookup(table, mlirc_symbol_name(symbol));
  if (!existing) {
    mlirc_op *last = mc_map_get(&self->last_added, table);
    mlirc_op_move(symbol, block, last ? mlirc_op_next(last) : mlirc_block_first_op(block));
    mc_map_put(ctx, &self->last_added, table, symbol);
    mc_map_add(ctx, &self->added, symbol);
    return true;
  }
  if (mlirc_op_def_of(existing) == mlirc_op_def_of(symbol) &&
      (!mc_map_find(&self->added, existing) ||
       mlirc_op_properties(existing) == mlirc_op_properties(symbol)))
    return true;
  return mlirc_op_error(existing, "is named @%s, which the conversion needs for another '%s'",
                        mlirc_string_attr_value(mlirc_symbol_name(symbol)).data,
                        mlirc_op_name(symbol));
}

static bool grant(declarer *self, mlirc_context *ctx, request_vec *requests) {
  bool succeeded = true;
  VEC_EACH(const request, asked, requests) {
    mlirc_op *symbol = mlirc_block_first_op(mlirc_module_body(asked->declarations));
    for (mlirc_op *next; symbol; symbol = next) {
      next = mlirc_op_next(symbol);
      succeeded &= declare(self, symbol, asked->table);
    }
    mlirc_op_erase(asked->declarations);
  }
  vec_free(ctx, requests);
  return succeeded;
}

// --- Scopes ---

static converter *converter_of_thread(const conversion_run *run) {
  mlirc_context *ctx = run->conversion->ctx;
  converter **slot = &run->converters.items[mlirc_thread_index(ctx)];
  if (*slot)
    return *slot;
  converter *self = *slot = mlirc_alloc(ctx, sizeof *self);
  self->rewriter = (mlirc_rewriter){.ctx = ctx,
                                    .user = run->conversion->user,
                                    .builder = mlirc_builder_create(ctx),
                                    .converter = self};
  self->conversion = run->conversion;
  self->cast_builder = mlirc_builder_create(ctx);
  self->stand_ins = mlirc_module_body(mlirc_module_create(ctx, NULL));
  mlirc_block_add_argument(self->stand_ins, mlirc_none_type(ctx), NULL); // fills the empty slots
  return self;
}

static void destroy_converter(mlirc_context *ctx, converter *self) {
  if (!self)
    return;
  mlirc_op_erase(mlirc_region_op(mlirc_block_region(self->stand_ins)));
  mlirc_builder_destroy(self->cast_builder);
  mc_map_free(ctx, &self->types);
  vec_free(ctx, &self->holders);
  vec_free(ctx, &self->casts);
  mc_rewriter_free(&self->rewriter);
  mlirc_free(ctx, self, sizeof *self);
}

// Converts `top` and the scopes in it, except that it leaves functions to `bodies` if there is one.
static bool convert_scopes(const conversion_run *run, mlirc_op *top, op_vec *bodies,
                           request_vec *requests) {
  mlirc_context *ctx = run->conversion->ctx;
  converter *self = converter_of_thread(run);
  op_vec scopes = {0};
  vec_push(ctx, &scopes, top);
  bool succeeded = true;
  for (size_t i = 0; i < scopes.count; i++) {
    mlirc_op *scope = self->rewriter.root = scopes.items[i];
    if (bodies && scope != top && !mlirc_op_has_trait(scope, MLIRC_SYMBOL_TABLE)) {
      vec_push(ctx, bodies, scope);
      continue;
    }
    succeeded &= convert_ops(self) && finish_scope(self, run->mode, &scopes);
    if (self->declarations)
      vec_push(ctx, requests, (request){self->declarations, table_around(scope)});
    self->declarations = NULL;
  }
  vec_free(ctx, &scopes);
  return succeeded;
}

typedef struct body_task {
  const conversion_run *run;
  size_t index;
} body_task;

static bool convert_body(void *user) {
  const body_task *task = user;
  const conversion_run *run = task->run;
  return convert_scopes(run, run->bodies.items[task->index], NULL,
                        &run->requests.items[task->index]);
}

static bool run_body_task(mlirc_op *op, size_t index, void *run) {
  return mlirc_protect(mlirc_op_context(op), convert_body, &(body_task){run, index});
}

static bool convert_bodies(conversion_run *run) {
  vec_resize(run->conversion->ctx, &run->requests, run->bodies.count);
  if (run->conversion->is_thread_safe)
    return mlirc_run_tasks(run->bodies.items, run->bodies.count, run_body_task, run);
  bool succeeded = true;
  for (size_t i = 0; i < run->bodies.count; i++)
    succeeded &= convert_body(&(body_task){run, i});
  return succeeded;
}

static bool apply(void *user) {
  conversion_run *run = user;
  mlirc_context *ctx = run->conversion->ctx;
  vec_resize(ctx, &run->converters, mlirc_context_threads(ctx));
  request_vec requests = {0};
  declarer symbols = {0};
  bool succeeded = convert_scopes(run, run->root, &run->bodies, &requests);
  succeeded &= grant(&symbols, ctx, &requests);
  succeeded &= convert_bodies(run);
  VEC_EACH(request_vec, of_body, &run->requests)
    succeeded &= grant(&symbols, ctx, of_body);
  VEC_EACH(converter *, each, &run->converters)
    destroy_converter(ctx, *each);
  mc_map_free(ctx, &symbols.added);
  mc_map_free(ctx, &symbols.last_added);
  vec_free(ctx, &run->converters);
  vec_free(ctx, &run->bodies);
  vec_free(ctx, &run->requests);
  return succeeded;
}

bool mlirc_conversion_apply(const mlirc_conversion *conversion, mlirc_op *root,
                            mlirc_conversion_mode mode) {
  return conversion && root &&
         mlirc_protect(conversion->ctx, apply, &(conversion_run){conversion, root, mode});
}

bool mlirc_convert(mlirc_op *root, const mlirc_conversion_def *part, mlirc_conversion_mode mode) {
  mlirc_conversion *conversion = mlirc_conversion_create(mlirc_op_context(root), NULL);
  bool succeeded =
      mlirc_conversion_add(conversion, part) && mlirc_conversion_apply(conversion, root, mode);
  mlirc_conversion_destroy(conversion);
  return succeeded;
}
