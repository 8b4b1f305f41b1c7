// Reduces the debug info of ops to MLIR 22's: their locations, properties and records.
#include "reduce/debug.h"

// --- Attributes that hold nodes ---

static mlirc_attr *reduce_attr(debug_reducer *self, mlirc_attr *attr);

static mlirc_attr *reduce_array(debug_reducer *self, mlirc_attr *array) {
  attr_vec kept = {0};
  for (size_t i = 0; i < mlirc_array_count(array); i++) {
    mlirc_attr *element = reduce_attr(self, mlirc_array_element(array, i));
    if (element)
      vec_push(self->ctx, &kept, element);
  }
  mlirc_attr *result = mlirc_array_attr(self->ctx, kept.items, kept.count);
  vec_free(self->ctx, &kept);
  return result;
}

// A loop annotation, a dictionary, or a location, whose children are its parameters.
static mlirc_attr *reduce_params(debug_reducer *self, mlirc_attr *attr) {
  const mlirc_param_def *def = mlirc_attr_def_of(attr)->params;
  VEC(mlirc_param) params = {0};
  for (size_t i = 0; i < mlirc_attr_param_count(attr); i++) {
    mlirc_param value = mlirc_attr_params(attr)[i];
    if (def->kind == MLIRC_PARAM_ATTR || def->kind == MLIRC_PARAM_LIST)
      value.attr = reduce_attr(self, value.attr);
    if (def->kind == MLIRC_PARAM_ATTR && def->arity != MLIRC_OPTIONAL && !value.attr)
      break;
    vec_push(self->ctx, &params, value);
    def += def->arity != MLIRC_VARIADIC;
  }
  mlirc_string data = mlirc_attr_data(attr);
  mlirc_attr *result =
      params.count == mlirc_attr_param_count(attr)
          ? mlirc_attr_get_with_data(self->ctx, mlirc_attr_def_of(attr), params.items, params.count,
                                     data.data, data.size)
          : NULL;
  vec_free(self->ctx, &params);
  return result;
}

static mlirc_attr *reduce_anew(debug_reducer *self, mlirc_attr *attr) {
  if (mlirc_attr_kind_of(attr) == MLIRC_ATTR_ARRAY)
    return reduce_array(self, attr);
  if (mlirc_llvm_attr_kind_of(attr) >= MLIRC_LLVM_ATTR_DI_EXPRESSION)
    return mc_reduce_debug_node(self, attr);
  if (mlirc_attr_kind_of(attr) == MLIRC_LOC_FUSED && mlirc_location_child_count(attr) == 1 &&
      mlirc_llvm_attr_kind_of(mlirc_fused_location_metadata(attr)) == MLIRC_LLVM_ATTR_DI_LOCATION) {
    mc_reduce_leave_out(self->owner, self->op, "each #llvm.di_location");
    return reduce_attr(self, mlirc_location_child(attr, 0));
  }
  return reduce_params(self, attr);
}

// NULL if nothing is left of it.
static mlirc_attr *reduce_attr(debug_reducer *self, mlirc_attr *attr) {
  if (!mlirc_attr_has_debug_info(attr))
    return attr;
  const map_value *known = mc_map_find(&self->holders, attr);
  if (known)
    return known->pointer;
  mlirc_attr *result = reduce_anew(self, attr);
  mc_map_put(self->ctx, &self->holders, attr, result);
  return result;
}

// --- Records ---

// An expression for no value: just the fragment, if it has one.
static mlirc_attr *fragment_of(mlirc_context *ctx, mlirc_attr *expression) {
  mlirc_attr *operations = mlirc_attr_params(expression)->attr;
  size_t count = mlirc_array_count(operations);
  mlirc_attr *last = count ? mlirc_array_element(operations, count - 1) : NULL;
  mlirc_param fragment = {0};
  if (last && mlirc_attr_params(last)->number == MLIRC_DW_OP_LLVM_fragment)
    fragment.attr = mlirc_array_attr(ctx, &last, 1);
  return mlirc_llvm_attr(ctx, MLIRC_LLVM_ATTR_DI_EXPRESSION, &fragment);
}

// Makes a record an llvm.intr.dbg.value, of poison if that can't have its value. An assigned value
// is true only until a store that no record tells of, so it is not kept either.
static mlirc_op *as_plain_value(debug_reducer *self, mlirc_op *op) {
  bool assigns = mlirc_llvm_op_kind(op) == MLIRC_LLVM_INTR_DBG_ASSIGN;
  mlirc_attr *expression = mlirc_op_property(op, MLIRC_LLVM_PROP(locationExpr));
  mlirc_builder_before(self->builder, op);
  mlirc_builder_locate_at(self->builder, op);
  mlirc_value *value = !assigns && mlirc_op_operand_count(op) == 1 ? mlirc_op_operand(op, 0) : NULL;
  if (!value) {
    mc_reduce_leave_out(self->owner, op,
                        assigns ? "the value of each llvm.intr.dbg.assign"
                                : "the values of a debug record that has several");
    mlirc_builder_set_location(self->builder, NULL);
    value = mlirc_llvm_build_poison(self->builder, mlirc_integer_type(self->ctx, 1));
    expression = fragment_of(self->ctx, expression);
    mlirc_builder_locate_at(self->builder, op);
  }
  mlirc_op *plain = mlirc_llvm_build_dbg_value(
      self->builder, mlirc_op_property(op, MLIRC_LLVM_PROP(varInfo)), value, expression);
  mlirc_op_erase(op);
  return plain;
}

// --- Ops ---

// Returns false if the op can't do without a property that is left out.
static bool reduce_properties(debug_reducer *self, mlirc_op *op) {
  if (!mlirc_op_def_of(op) || !mlirc_attr_has_debug_info(mlirc_op_properties(op)))
    return true;
  for (const mlirc_property_def *def = mlirc_op_def_of(op)->properties; def->name; def++) {
    mlirc_attr *value = mlirc_op_property(op, def->name);
    mlirc_attr *left = reduce_attr(self, value);
    if (value && !left && def->arity == MLIRC_ONE)
      return false;
    if (left != value)
      mlirc_op_set_property(op, def->name, left);
  }
  return true;
}

static void reduce_attributes(debug_reducer *self, mlirc_op *op) {
  mlirc_attr *attributes = mlirc_op_attributes(op);
  for (size_t i = 0;
       mlirc_attr_has_debug_info(attributes) && i < mlirc_dictionary_count(attributes); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(attributes, i);
    const char *name = mlirc_string_attr_value(entry.name).data;
    if (!mlirc_attr_has_debug_info(entry.value))
      continue;
    bool is_ours = !strncmp(name, "llvm.", strlen("llvm."));
    if (is_ours)
      mc_reduce_leave_out(self->owner, op, mlirc_format(self->ctx, "the debug info in '%s'", name));
    mlirc_op_set_attribute(op, name, is_ours ? NULL : reduce_attr(self, entry.value));
  }
}

static void reduce_op(debug_reducer *self, mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind == MLIRC_LLVM_INTR_DBG_ASSIGN || kind == MLIRC_LLVM_INTR_DBG_DECLARE_VALUE ||
      kind == MLIRC_LLVM_INTR_DBG_VALUE_LIST)
    op = as_plain_value(self, op);
  self->op = op;
  if (kind == MLIRC_LLVM_DEBUG_NODE ||
      (!reduce_properties(self, op) && mlirc_llvm_is_debug_record(op))) {
    mlirc_op_erase(op);
    return;
  }
  reduce_attributes(self, op);
  if (mlirc_op_has_location(op) && mlirc_attr_has_debug_info(mlirc_op_location(op)))
    mlirc_op_set_location(op, reduce_attr(self, mlirc_op_location(op)));
  for (size_t i = 0; i < mlirc_op_region_count(op); i++)
    MLIRC_EACH_BLOCK(block, mlirc_op_region(op, i))
      for (size_t j = 0; j < mlirc_block_argument_count(block); j++) {
        mlirc_attr *location = mlirc_value_location(mlirc_block_argument(block, j));
        if (mlirc_attr_has_debug_info(location))
          mlirc_block_set_argument_location(block, j, reduce_attr(self, location));
      }
}

void mc_reduce_debug_info(reducer *owner) {
  mlirc_context *ctx = owner->ctx;
  debug_reducer self = {owner, ctx, .builder = mlirc_builder_create(ctx)};
  MLIRC_WALK(op, owner->module)
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_DEBUG_NODE)
      mc_map_put(ctx, &self.definitions, mlirc_op_property(op, MLIRC_LLVM_PROP(ref)),
                 mlirc_op_property(op, MLIRC_LLVM_PROP(node)));
  for (mlirc_op *op = owner->module, *next = NULL; op; op = next) {
    next = mlirc_walk_next(owner->module, op);
    reduce_op(&self, op);
  }
  pointer_map *maps[] = {&self.definitions, &self.holders, &self.left_out, &self.nodes};
  for (size_t i = 0; i < COUNT_OF(maps); i++)
    mc_map_free(ctx, maps[i]);
  vec_free(ctx, &self.open_nodes);
  mlirc_builder_destroy(self.builder);
}
