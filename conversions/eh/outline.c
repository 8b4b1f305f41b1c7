// Moves an action or a `catch_all` into a function of its own, where it can't stay in place:
//
// - An action is emitted twice, so scopes within actions would double at each level.
// - Under MSVC, a cleanup can't hold a try, and no funclet can move the stack pointer.
//
// The new function takes the values that the region uses. If the region has results or exits, it
// returns the number of the way out that it took, and then the values of every way out.
#include "lowering.h"

typedef struct outline {
  mlirc_op *op;
  mlirc_region *region;
  value_vec captures, constants, labels; // what it uses from outside
  pointer_map stand_ins;                 // from each of those to its counterpart in the function
  op_vec ops;                            // all that are in the region
  bool may_unwind;
  type_vec fields; // of the returned struct
} outline;

// Way 0 is the yield, and the others are the labels. Returns the op whose results a way gives.
static mlirc_op *end_of_way(const outline *job, size_t way) {
  if (way)
    return mlirc_region_op(mlirc_block_region(mlirc_value_block(job->labels.items[way - 1])));
  return mlirc_eh_op_kind(job->op) == MLIRC_EH_TRY ? job->op : NULL;
}

static size_t value_count(const outline *job, size_t way) {
  return end_of_way(job, way) ? mlirc_op_result_count(end_of_way(job, way)) : 0;
}

// --- What the region uses ---

static void list_ops(mlirc_context *ctx, mlirc_region *region, op_vec *ops) {
  MLIRC_EACH_BLOCK(block, region)
    MLIRC_EACH_OP(root, block)
      MLIRC_WALK(op, root)
        vec_push(ctx, ops, op);
}

static void note_use(eh_lowering *self, outline *job, mlirc_value *value) {
  if (!mc_map_add(self->ctx, &job->stand_ins, value))
    return;
  mlirc_op *source = mlirc_value_op(value);
  if (source && mlirc_op_has_trait(source, MLIRC_CONSTANT_LIKE))
    vec_push(self->ctx, &job->constants, value);
  else if (mlirc_eh_label(mlirc_region_op(mlirc_block_region(mlirc_value_block(value)))) == value)
    vec_push(self->ctx, &job->labels, value);
  else
    vec_push(self->ctx, &job->captures, value);
}

static void find_uses(eh_lowering *self, outline *job) {
  pointer_map inside = {0};
  VEC_EACH(mlirc_op *, op, &job->ops)
    mc_map_add(self->ctx, &inside, mlirc_op_block(*op));
  VEC_EACH(mlirc_op *, op, &job->ops) {
    job->may_unwind |= mc_eh_may_unwind(*op);
    for (size_t i = 0; i < mlirc_op_operand_count(*op); i++)
      if (!mc_map_find(&inside, mlirc_value_block(mlirc_op_operand(*op, i))))
        note_use(self, job, mlirc_op_operand(*op, i));
  }
  mc_map_free(self->ctx, &inside);
  vec_push(self->ctx, &job->fields, self->i32);
  for (size_t way = 0; way <= job->labels.count; way++)
    for (size_t i = 0; i < value_count(job, way); i++)
      vec_push(self->ctx, &job->fields, mlirc_op_result_type(end_of_way(job, way), i));
}

// --- Locations ---

// The place of the op, in a subprogram of its own if the function has one.
static mlirc_attr *locate_function(eh_lowering *self, mlirc_op *op) {
  mlirc_context *ctx = self->ctx;
  mlirc_attr *place = mlirc_location_find_file(mlirc_op_location(op));
  mlirc_attr *outer = mlirc_llvm_subprogram(self->function);
  if (!outer)
    return place;
  const mlirc_attr_def *def = mlirc_attr_def_of(outer);
  VEC(mlirc_param) params = {0};
  for (size_t i = 0; i < mlirc_attr_param_count(outer); i++)
    vec_push(ctx, &params, mlirc_attr_params(outer)[i]);
  static const char *const cleared[] = {"recId", "linkageName", "retainedNodes"};
  for (size_t i = 0; i < COUNT_OF(cleared); i++)
    params.items[mlirc_param_index(def->params, cleared[i])].attr = NULL;
  params.items[mlirc_param_index(def->params, "id")].attr =
      mlirc_distinct_attr(ctx, mlirc_unit_attr(ctx));
  if (place)
    params.items[mlirc_param_index(def->params, "scopeLine")].number =
        mlirc_file_location_line(place);
  mlirc_attr *subprogram = mlirc_attr_get(ctx, def, params.items, params.count);
  vec_free(ctx, &params);
  place = place ? place : mlirc_unknown_location(ctx);
  return mlirc_fused_location(ctx, &place, 1, subprogram);
}

// To a debugger, the region is then a part of the old function that was inlined into the new one.
static mlirc_attr *as_inlined(eh_lowering *self, mlirc_attr *location, mlirc_attr *site) {
  if (!mlirc_llvm_location_scope(location))
    location = mlirc_fused_location(self->ctx, &location, 1, mlirc_llvm_subprogram(self->function));
  return mlirc_call_site_location(location, site);
}

static void relocate(eh_lowering *self, const outline *job, mlirc_attr *site) {
  VEC_EACH(mlirc_op *, op, &job->ops) {
    mlirc_op_set_location(*op, as_inlined(self, mlirc_op_location(*op), site));
    mlirc_block *block = mlirc_op_block(*op);
    for (size_t i = 0; !mlirc_op_previous(*op) && i < mlirc_block_argument_count(block); i++)
      mlirc_block_set_argument_location(block, i, site);
  }
}

// --- The new function ---

static bool returns_nothing(const outline *job) {
  return !job->labels.count && job->fields.count == 1;
}

static mlirc_op *add_function(eh_lowering *self, const outline *job) {
  static const char *const inherited[] = {
      "target_cpu",   "target_features",     "tune_cpu",    "frame_pointer",
      "uwtable_kind", "garbageCollector",    "fp_contract", "denormal_fp_math",
      "vscale_range", "denormal_fp_math_f32"};
  mlirc_context *ctx = self->ctx;
  type_vec params = {0};
  VEC_EACH(mlirc_value *, value, &job->captures)
    vec_push(ctx, &params, mlirc_value_type(*value));
  mlirc_type *result = returns_nothing(job) ? mlirc_llvm_void_type(ctx)
                                            : mlirc_llvm_struct_type(ctx, job->fields.items,
                                                                     job->fields.count, false);
  mlirc_op *function = mc_eh_add_function(
      self, mlirc_format(ctx, "%s.eh%zu", name_of(self->function), self->functions.count),
      mlirc_llvm_function_type(result, params.items, params.count, false));
  vec_free(ctx, &params);
  for (size_t i = 0; i < COUNT_OF(inherited); i++)
    mlirc_op_set_property(function, inherited[i], mlirc_op_property(self->function, inherited[i]));
  mlirc_op_set_number(function, MLIRC_LLVM_PROP(no_unwind), !job->may_unwind);
  return function;
}

static void build_return(eh_lowering *self, const outline *job, mlirc_type *type, size_t way,
                         const mlirc_op *block, size_t first) {
  if (returns_nothing(job)) {
    mlirc_llvm_build_return_void(self->builder);
    return;
  }
  mlirc_value *result = mlirc_llvm_build_poison(self->builder, type);
  result = mlirc_llvm_build_insertvalue(self->builder, result, 0, build_i32(self, (int64_t)way));
  for (size_t i = 0; i < mlirc_op_result_count(block); i++)
    result = mlirc_llvm_build_insertvalue(self->builder, result, (int64_t)(first + i),
                                          mlirc_op_result(block, i));
  mlirc_llvm_build_return(self->builder, result);
}

// Each way out gets an `eh.block` that is followed by a return. The region becomes the innermost.
static void fill_function(eh_lowering *self, outline *job, mlirc_op *function) {
  mlirc_block *entry = mlirc_llvm_add_block(function);
  continue_in(self, entry);
  for (size_t i = 0; i < job->captures.count; i++)
    mc_map_put(self->ctx, &job->stand_ins, job->captures.items[i], mlirc_block_argument(entry, i));
  VEC_EACH(mlirc_value *, value, &job->constants) {
    mlirc_op *copy = mlirc_op_clone(mlirc_value_op(*value));
    mlirc_op_set_location(copy, mlirc_op_location(function));
    mlirc_op_move(copy, entry, NULL);
    mc_map_put(self->ctx, &job->stand_ins, *value, mlirc_op_result(copy, 0));
  }
  mlirc_type *result = mlirc_llvm_function_result(mlirc_llvm_symbol_type(function));
  size_t first = job->fields.count;
  for (size_t way = job->labels.count + 1; way--;) {
    first -= value_count(job, way);
    mlirc_op *block =
        mlirc_eh_build_block(self->builder, job->fields.items + first, value_count(job, way));
    build_return(self, job, result, way, block, first);
    continue_in(self, mlirc_eh_body(block));
    if (way)
      mc_map_put(self->ctx, &job->stand_ins, job->labels.items[way - 1], mlirc_eh_label(block));
  }
  mlirc_llvm_build_br(self->builder, MLIRC_LLVM_TO(mlirc_region_entry(job->region)));
  mlirc_region_splice(job->region, mlirc_block_region(mlirc_builder_block(self->builder)), NULL);
  VEC_EACH(mlirc_op *, op, &job->ops) {
    for (size_t i = 0; i < mlirc_op_operand_count(*op); i++) {
      mlirc_value *stand_in = mc_map_get(&job->stand_ins, mlirc_op_operand(*op, i));
      if (stand_in)
        mlirc_op_set_operand(*op, i, stand_in);
    }
  }
}

// --- What stays behind ---

static void call_function(eh_lowering *self, const outline *job, mlirc_op *function) {
  mlirc_builder *builder = self->builder;
  mlirc_block *entry = mlirc_block_create(job->region, NULL);
  continue_in(self, entry);
  mlirc_builder_locate_at(builder, job->op);
  mlirc_value *result = mlirc_llvm_result(mlirc_llvm_build_call(
      builder, &(mlirc_llvm_call){.function = function, .arguments = values_in(&job->captures)}));
  if (!result) {
    mlirc_eh_build_yield(builder, NULL, 0);
    return;
  }
  VEC(mlirc_llvm_case) ways = {0};
  value_vec values = {0};
  for (size_t way = 0, field = 1; way <= job->labels.count; way++) {
    mlirc_block *block = mlirc_block_create(job->region, NULL);
    vec_push(self->ctx, &ways, (mlirc_llvm_case){(int64_t)way, MLIRC_LLVM_TO(block)});
    continue_in(self, block);
    values.count = 0;
    while (values.count < value_count(job, way))
      vec_push(self->ctx, &values,
               mlirc_llvm_build_extractvalue(builder, result, (int64_t)field++));
    if (way)
      mlirc_eh_build_exit(builder, job->labels.items[way - 1], values.items, values.count);
    else
      mlirc_eh_build_yield(builder, values.items, values.count);
  }
  continue_in(self, entry);
  mlirc_llvm_build_switch(builder, mlirc_llvm_build_extractvalue(builder, result, 0),
                          ways.items[0].jump, ways.items + 1, ways.count - 1);
  vec_free(self->ctx, &values);
  vec_free(self->ctx, &ways);
}

// --- Choosing ---

static bool must_move(const eh_lowering *self, const outline *job) {
  bool is_action = mlirc_eh_op_kind(job->op) == MLIRC_EH_SCOPE;
  bool is_cleanup = is_action && mlirc_eh_scope_kind(job->op) != MLIRC_EH_FINALLY;
  bool is_narrow = self->model && self->model->has_narrow_funclets;
  VEC_EACH(mlirc_op *, op, &job->ops) {
    mlirc_eh_kind kind = mlirc_eh_op_kind(*op);
    if ((is_action && kind == MLIRC_EH_SCOPE) ||
        (is_narrow && is_cleanup && kind == MLIRC_EH_TRY) ||
        (is_narrow && mlirc_llvm_op_kind(*op) == MLIRC_LLVM_ALLOCA))
      return true;
  }
  return false;
}

static void consider(eh_lowering *self, mlirc_op *op) {
  mlirc_context *ctx = self->ctx;
  outline job = {op, mlirc_op_region(op, mlirc_op_region_count(op) - 1)};
  list_ops(ctx, job.region, &job.ops);
  if (must_move(self, &job)) {
    find_uses(self, &job);
    mlirc_attr *site = locate_function(self, op);
    if (mlirc_llvm_subprogram(self->function))
      relocate(self, &job, site);
    mlirc_builder_set_location(self->builder, site);
    mlirc_op *function = add_function(self, &job);
    fill_function(self, &job, function);
    call_function(self, &job, function);
    vec_push(ctx, &self->functions, (pending_function){function, .is_outlined = true});
  }
  vec_free(ctx, &job.captures);
  vec_free(ctx, &job.constants);
  vec_free(ctx, &job.labels);
  vec_free(ctx, &job.ops);
  vec_free(ctx, &job.fields);
  mc_map_free(ctx, &job.stand_ins);
}

void mc_eh_outline_regions(eh_lowering *self) {
  MLIRC_WALK(op, self->function)
    if (mlirc_eh_action(op) || mlirc_eh_catch_all(op))
      consider(self, op);
}
