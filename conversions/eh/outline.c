// Moves an action or a `catch_all` into a function of its own, where it can't stay in place:
//
// - An action is emitted twice, so scopes within actions double at each level. Two levels may stay.
// - Under MSVC, a cleanup can't hold a try or a scope.
// - No funclet can move the stack pointer. Other targets follow suit, so that such memory lasts
//   equally long on all.
//
// The new function takes the values that the region uses. If the region has results or exits, it
// returns the number of the way out that it took, and then the values of every way out.
#include "lowering.h"

#include "spelling.h"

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
    return block_of_label(job->labels.items[way - 1]);
  return mlirc_eh_op_kind(job->op) == MLIRC_EH_TRY ? job->op : NULL;
}

static size_t value_count(const outline *job, size_t way) {
  return end_of_way(job, way) ? mlirc_op_result_count(end_of_way(job, way)) : 0;
}

// --- What the region uses ---

static void note_use(eh_lowering *self, outline *job, mlirc_value *value) {
  if (!mc_map_add(self->ctx, &job->stand_ins, value))
    return;
  mlirc_op *source = mlirc_value_op(value);
  if (source && mlirc_op_has_trait(source, MLIRC_CONSTANT_LIKE))
    vec_push(self->ctx, &job->constants, value);
  else if (mlirc_eh_label(block_of_label(value)) == value)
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

// --- What belongs to the old function's frame ---

static bool is_lifetime_marker(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  return kind == MLIRC_LLVM_INTR_LIFETIME_START || kind == MLIRC_LLVM_INTR_LIFETIME_END;
}

static void list_markers(mlirc_context *ctx, mlirc_value *address, op_vec *markers) {
  MLIRC_EACH_USE(use, address)
    if (is_lifetime_marker(mlirc_use_op(use)))
      vec_push(ctx, markers, mlirc_use_op(use));
}

// Only an alloca's own function may mark its lifetime. With no marks at all, it is always live.
static void unmark_lifetimes(eh_lowering *self, const outline *job, mlirc_op *function) {
  op_vec markers = {0};
  for (size_t i = 0; i < job->captures.count; i++) {
    mlirc_value *parameter = mlirc_block_argument(mlirc_llvm_body(function), i);
    size_t earlier = markers.count;
    list_markers(self->ctx, parameter, &markers);
    if (markers.count > earlier)
      list_markers(self->ctx, job->captures.items[i], &markers);
  }
  VEC_EACH(mlirc_op *, marker, &markers)
    mlirc_op_erase(*marker);
  vec_free(self->ctx, &markers);
}

static bool is_captured(const outline *job, mlirc_value *value) {
  return mc_map_find(&job->stand_ins, value);
}

static bool needs_frame(const outline *job, mlirc_op *op) {
  for (size_t i = 0; !mlirc_eh_op_kind(op) && i < mlirc_op_operand_count(op); i++)
    if (mlirc_type_kind_of(mlirc_op_operand_type(op, i)) == MLIRC_TYPE_TOKEN &&
        is_captured(job, mlirc_op_operand(op, i)))
      return true;
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_INTR_STACKRESTORE:
    return is_captured(job, mlirc_op_operand(op, 0)) ||
           mlirc_llvm_op_kind(mlirc_value_op(mlirc_op_operand(op, 0))) != MLIRC_LLVM_INTR_STACKSAVE;
  case MLIRC_LLVM_BLOCKTAG:
  case MLIRC_LLVM_INTR_CORO_SUSPEND:
  case MLIRC_LLVM_INTR_VASTART:
    return true;
  default:
    return false;
  }
}

static bool can_move(const outline *job, mlirc_op *cause) {
  VEC_EACH(mlirc_op *, op, &job->ops) {
    if (!needs_frame(job, *op))
      continue;
    mlirc_op_error(*op, "needs its function's frame, but its region must become another function; "
                        "move it out of that region, or into a scope of its own");
    mlirc_op_report(cause, MLIRC_NOTE, "this can't stay in the function");
    return false;
  }
  return true;
}

// --- The new function ---

static bool returns_nothing(const outline *job) {
  return !job->labels.count && job->fields.count == 1;
}

// These LLVM attributes say how code is compiled, and so hold for each part of a function.
static bool is_inherited(mlirc_attr *entry) {
  static const char *const names[] = {
      "no-builtins", "noimplicitfloat",  "noredzone",       "null_pointer_is_valid",
      "probe-stack", "sanitize_address", "sanitize_memory", "sanitize_thread",
      "ssp",         "sspreq",           "sspstrong",       "stack-probe-size",
      "strictfp",    "target-cpu",       "target-features", "use-soft-float",
      NULL};
  if (mlirc_attr_kind_of(entry) == MLIRC_ATTR_ARRAY && mlirc_array_count(entry))
    entry = mlirc_array_element(entry, 0);
  return mlirc_attr_kind_of(entry) == MLIRC_ATTR_STRING &&
         is_among(mlirc_string_attr_value(entry), names);
}

static void inherit_settings(eh_lowering *self, mlirc_op *function) {
  static const char *const inherited[] = {
      "target_cpu",   "target_features",     "tune_cpu",    "frame_pointer",
      "uwtable_kind", "garbageCollector",    "fp_contract", "denormal_fp_math",
      "vscale_range", "denormal_fp_math_f32"};
  for (size_t i = 0; i < COUNT_OF(inherited); i++)
    mlirc_op_set_property(function, inherited[i], mlirc_op_property(self->function, inherited[i]));
  mlirc_attr *passed = mlirc_op_property(self->function, MLIRC_LLVM_PROP(passthrough));
  attr_vec kept = {0};
  for (size_t i = 0; i < mlirc_array_count(passed); i++)
    if (is_inherited(mlirc_array_element(passed, i)))
      vec_push(self->ctx, &kept, mlirc_array_element(passed, i));
  if (kept.count)
    mlirc_op_set_property(function, MLIRC_LLVM_PROP(passthrough),
                          mlirc_array_attr(self->ctx, kept.items, kept.count));
  vec_free(self->ctx, &kept);
}

static mlirc_op *add_function(eh_lowering *self, const outline *job) {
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
  inherit_settings(self, function);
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

static mlirc_op *scope_in_action(const mlirc_op *scope) {
  MLIRC_EACH_BLOCK(block, mlirc_op_region(scope, MLIRC_EH_ACTION))
    MLIRC_EACH_OP(root, block)
      MLIRC_WALK(op, root)
        if (mlirc_eh_op_kind(op) == MLIRC_EH_SCOPE)
          return op;
  return NULL;
}

// An op because of which the region must move, or NULL.
static mlirc_op *find_cause(const eh_lowering *self, const outline *job) {
  bool is_action = mlirc_eh_op_kind(job->op) == MLIRC_EH_SCOPE;
  bool is_cleanup = is_action && mlirc_eh_scope_kind(job->op) != MLIRC_EH_FINALLY;
  bool is_narrow = self->model && self->model->has_narrow_funclets;
  VEC_EACH(mlirc_op *, op, &job->ops) {
    bool is_scope = mlirc_eh_op_kind(*op) == MLIRC_EH_SCOPE;
    bool has_pad = is_scope || mlirc_eh_op_kind(*op) == MLIRC_EH_TRY;
    if ((is_narrow && is_cleanup && has_pad) || mlirc_llvm_op_kind(*op) == MLIRC_LLVM_ALLOCA)
      return *op;
    mlirc_op *third = is_action && is_scope ? scope_in_action(*op) : NULL;
    if (third)
      return third;
  }
  return NULL;
}

static void move_region(eh_lowering *self, outline *job) {
  mlirc_builder_set_location(self->builder, mc_eh_locate_outlined(self, job->op, &job->ops));
  mlirc_op *function = add_function(self, job);
  fill_function(self, job, function);
  call_function(self, job, function);
  unmark_lifetimes(self, job, function);
  vec_push(self->ctx, &self->functions, (pending_function){function, .is_outlined = true});
}

static void consider(eh_lowering *self, mlirc_op *op) {
  mlirc_context *ctx = self->ctx;
  outline job = {op, movable_region(op)};
  MLIRC_EACH_BLOCK(block, job.region)
    list_ops(ctx, block, &job.ops);
  mlirc_op *cause = find_cause(self, &job);
  if (cause) {
    find_uses(self, &job);
    if (can_move(&job, cause))
      move_region(self, &job);
    else
      self->has_failed = true;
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
    if (!self->has_failed && movable_region(op))
      consider(self, op);
}
