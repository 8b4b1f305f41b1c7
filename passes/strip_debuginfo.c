// Removes debug info: every location, and whatever holds an attribute that is marked as debug info.
#include "map.h"
#include "vec.h"

#include <mlirc/builtin.h>
#include <mlirc/dialect.h>
#include <mlirc/pass.h>

typedef struct stripper {
  mlirc_context *ctx;
  pointer_map stripped; // attribute -> what is left of it
} stripper;

static mlirc_attr *strip(stripper *state, mlirc_attr *attr);

// --- Attributes ---

static mlirc_attr *strip_array(stripper *state, mlirc_attr *array) {
  attr_vec kept = {0};
  for (size_t i = 0; i < mlirc_array_count(array); i++) {
    mlirc_attr *element = strip(state, mlirc_array_element(array, i));
    if (element)
      vec_push(state->ctx, &kept, element);
  }
  mlirc_attr *result = kept.count ? mlirc_array_attr(state->ctx, kept.items, kept.count) : NULL;
  vec_free(state->ctx, &kept);
  return result;
}

static mlirc_attr *strip_dictionary(stripper *state, mlirc_attr *dictionary) {
  VEC(mlirc_named_attr) kept = {0};
  for (size_t i = 0; i < mlirc_dictionary_count(dictionary); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(dictionary, i);
    entry.value = strip(state, entry.value);
    if (entry.value)
      vec_push(state->ctx, &kept, entry);
  }
  mlirc_attr *result = mlirc_dictionary_attr(state->ctx, kept.items, kept.count);
  vec_free(state->ctx, &kept);
  return result;
}

// An attribute goes along with a parameter that it can't do without.
static mlirc_attr *strip_params(stripper *state, mlirc_attr *attr) {
  const mlirc_attr_def *def = mlirc_attr_def_of(attr);
  const mlirc_param_def *param = def->params;
  VEC(mlirc_param) kept = {0};
  bool is_whole = true;
  for (size_t i = 0; i < mlirc_attr_param_count(attr); i++) {
    mlirc_param value = mlirc_attr_params(attr)[i];
    if ((param->kind == MLIRC_PARAM_ATTR || param->kind == MLIRC_PARAM_LIST) && value.attr) {
      value = (mlirc_param){.attr = strip(state, value.attr)};
      is_whole &= value.attr || param->arity == MLIRC_OPTIONAL || param->kind == MLIRC_PARAM_LIST;
    }
    vec_push(state->ctx, &kept, value);
    param += param->arity != MLIRC_VARIADIC;
  }
  mlirc_string data = mlirc_attr_data(attr);
  mlirc_attr *result = is_whole ? mlirc_attr_get_with_data(state->ctx, def, kept.items, kept.count,
                                                           data.data, data.size)
                                : NULL;
  vec_free(state->ctx, &kept);
  return result;
}

static mlirc_attr *strip_anew(stripper *state, mlirc_attr *attr) {
  switch (mlirc_attr_kind_of(attr)) {
  case MLIRC_ATTR_ARRAY:
    return strip_array(state, attr);
  case MLIRC_ATTR_DICTIONARY:
    return strip_dictionary(state, attr);
  case MLIRC_ATTR_DIALECT:
    return mlirc_attr_def_of(attr)->is_debug_info ? NULL : strip_params(state, attr);
  default:
    return mlirc_attr_is_location(attr) ? NULL : attr;
  }
}

// The attribute without its debug info, or NULL if nothing is left.
static mlirc_attr *strip(stripper *state, mlirc_attr *attr) {
  if (!mlirc_attr_has_debug_info(attr))
    return attr;
  const map_value *known = mc_map_find(&state->stripped, attr);
  if (known)
    return known->pointer;
  mlirc_attr *result = strip_anew(state, attr);
  mc_map_put(state->ctx, &state->stripped, attr, result);
  return result;
}

// --- Ops ---

// An op that gives nothing, and is about a piece of debug info.
static bool is_debug_record(stripper *state, const mlirc_op *op) {
  const mlirc_op_def *def = mlirc_op_def_of(op);
  if (!def || !mlirc_attr_has_debug_info(mlirc_op_properties(op)) || mlirc_op_result_count(op) ||
      mlirc_op_region_count(op) || mlirc_op_has_trait(op, MLIRC_TERMINATOR))
    return false;
  for (const mlirc_property_def *property = def->properties; property->name; property++)
    if (property->arity == MLIRC_ONE && !strip(state, mlirc_op_property(op, property->name)))
      return true;
  return false;
}

static void strip_properties(stripper *state, mlirc_op *op) {
  const mlirc_op_def *def = mlirc_op_def_of(op);
  if (!def || !mlirc_attr_has_debug_info(mlirc_op_properties(op)))
    return;
  for (const mlirc_property_def *property = def->properties; property->name; property++) {
    mlirc_attr *value = mlirc_op_property(op, property->name);
    mlirc_attr *left = strip(state, value);
    if (left != value && (left || property->arity == MLIRC_OPTIONAL))
      mlirc_op_set_property(op, property->name, left);
  }
}

static void strip_op(stripper *state, mlirc_op *op) {
  mlirc_op_set_location(op, NULL);
  for (size_t i = 0; i < mlirc_op_region_count(op); i++)
    MLIRC_EACH_BLOCK(block, mlirc_op_region(op, i))
      for (size_t j = 0; j < mlirc_block_argument_count(block); j++)
        mlirc_block_set_argument_location(block, j, NULL);
  strip_properties(state, op);
  mlirc_attr *attributes = mlirc_op_attributes(op);
  for (size_t i = 0; i < mlirc_dictionary_count(attributes); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(attributes, i);
    if (mlirc_attr_has_debug_info(entry.value))
      mlirc_op_set_attribute(op, mlirc_string_attr_value(entry.name).data,
                             strip(state, entry.value));
  }
}

static bool run_strip_debuginfo(mlirc_op *root) {
  stripper state = {mlirc_op_context(root)};
  for (mlirc_op *op = root, *next = NULL; op; op = next) {
    next = mlirc_walk_next(root, op);
    if (op != root && is_debug_record(&state, op))
      mlirc_op_erase(op);
    else
      strip_op(&state, op);
  }
  mc_map_free(state.ctx, &state.stripped);
  return true;
}

const mlirc_pass_def mlirc_strip_debuginfo_pass = {
    .name = "strip-debuginfo",
    .summary = "remove locations and all other debug info",
    .run = run_strip_debuginfo,
    .may_be_abandoned = true,
};
