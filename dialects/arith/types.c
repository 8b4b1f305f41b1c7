// The types that the ops take, and the rules between an op's types.
#include "parts.h"

#include <mlirc/text.h>

static bool has_kind(const mlirc_type *type, mlirc_type_kind kind) {
  return mlirc_type_kind_of(type) == kind;
}

static bool is_vector_or_tensor(const mlirc_type *type) {
  return has_kind(type, MLIRC_TYPE_VECTOR) || has_kind(type, MLIRC_TYPE_TENSOR) ||
         has_kind(type, MLIRC_TYPE_UNRANKED_TENSOR);
}

static bool is_shaped(const mlirc_type *type) {
  return is_vector_or_tensor(type) || has_kind(type, MLIRC_TYPE_MEMREF) ||
         has_kind(type, MLIRC_TYPE_UNRANKED_MEMREF);
}

mlirc_type *mlirc_arith_scalar_type(mlirc_type *type) {
  return type && is_shaped(type) ? mlirc_type_element(type) : type;
}

mlirc_type *mlirc_arith_bool_type(mlirc_type *type) {
  return type ? mlirc_type_with_element(type, mlirc_integer_type(mlirc_type_context(type), 1))
              : NULL;
}

// --- Constraints ---

static mlirc_type *lane_of(mlirc_type *type) {
  return is_vector_or_tensor(type) ? mlirc_type_element(type) : type;
}

static mlirc_type *memref_element(mlirc_type *type) {
  return has_kind(type, MLIRC_TYPE_MEMREF) ? mlirc_type_element(type) : lane_of(type);
}

static bool is_integer_or_index(mlirc_type *type) {
  return mlirc_type_is_integer(type, 0) || has_kind(type, MLIRC_TYPE_INDEX);
}

static bool is_integer_like(mlirc_type *type) { return is_integer_or_index(lane_of(type)); }
static bool is_fixed_integer_like(mlirc_type *type) {
  return mlirc_type_is_integer(lane_of(type), 0);
}
static bool is_bool_like(mlirc_type *type) { return mlirc_type_is_integer(lane_of(type), 1); }
static bool is_float_like(mlirc_type *type) { return has_kind(lane_of(type), MLIRC_TYPE_FLOAT); }
static bool is_index_castable(mlirc_type *type) {
  return is_integer_or_index(memref_element(type));
}

static bool is_bitcastable(mlirc_type *type) {
  mlirc_type *element = memref_element(type);
  return mlirc_type_is_integer(element, 0) || has_kind(element, MLIRC_TYPE_FLOAT);
}

const mlirc_type_constraint mlirc_arith_is_integer_like = {
    "a signless integer or index, or a vector or tensor of them", is_integer_like};
const mlirc_type_constraint mc_arith_is_fixed_integer_like = {
    "a signless integer, or a vector or tensor of them", is_fixed_integer_like};
const mlirc_type_constraint mlirc_arith_is_bool_like = {"i1, or a vector or tensor of i1",
                                                        is_bool_like};
const mlirc_type_constraint mlirc_arith_is_float_like = {"a float, or a vector or tensor of floats",
                                                         is_float_like};
const mlirc_type_constraint mc_arith_is_index_castable = {
    "a signless integer or index, or a vector, tensor or memref of them", is_index_castable};
const mlirc_type_constraint mc_arith_is_bitcastable = {
    "a signless integer or float, or a vector, tensor or memref of them", is_bitcastable};

// --- Shapes ---

static bool shapes_match(const mlirc_type *a, const mlirc_type *b) {
  if (!is_shaped(a) && !is_shaped(b))
    return true;
  if (mlirc_type_kind_of(a) != mlirc_type_kind_of(b) || mlirc_type_rank(a) != mlirc_type_rank(b))
    return false;
  for (size_t i = 0; i < mlirc_type_rank(a); i++) {
    int64_t left = mlirc_type_dimension(a, i);
    int64_t right = mlirc_type_dimension(b, i);
    if ((left != right && left != MLIRC_DYNAMIC_SIZE && right != MLIRC_DYNAMIC_SIZE) ||
        mlirc_type_is_scalable(a, i) != mlirc_type_is_scalable(b, i))
      return false;
  }
  return true;
}

static bool refuse_shapes(mlirc_op *op, mlirc_type *a, mlirc_type *b) {
  return mlirc_op_error(op, "needs types of the same shape, not %s and %s", mlirc_type_text(a),
                        mlirc_type_text(b));
}

bool mlirc_arith_verify_shapes(mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    for (size_t j = 0; j < mlirc_op_result_count(op); j++)
      if (!shapes_match(mlirc_op_operand_type(op, i), mlirc_op_result_type(op, j)))
        return refuse_shapes(op, mlirc_op_operand_type(op, i), mlirc_op_result_type(op, j));
  return true;
}

bool mc_arith_verify_select(mlirc_op *op) {
  mlirc_type *condition = mlirc_op_operand_type(op, 0);
  mlirc_type *type = mlirc_op_result_type(op, 0);
  if (mlirc_type_is_integer(condition, 1) || condition == mlirc_arith_bool_type(type))
    return true;
  return mlirc_op_error(op, "needs a condition that is i1 or has the shape of %s, not %s",
                        mlirc_type_text(type), mlirc_type_text(condition));
}

// --- Casts ---

static mlirc_type *source_of(mlirc_op *op) {
  return mlirc_arith_scalar_type(mlirc_op_operand_type(op, 0));
}
static mlirc_type *target_of(mlirc_op *op) {
  return mlirc_arith_scalar_type(mlirc_op_result_type(op, 0));
}

// A tensor keeps even its dynamic sizes and its encoding.
bool mc_arith_verify_cast(mlirc_op *op) {
  mlirc_type *from = mlirc_op_operand_type(op, 0);
  mlirc_type *to = mlirc_op_result_type(op, 0);
  if (has_kind(from, MLIRC_TYPE_TENSOR) && mlirc_type_with_element(from, target_of(op)) != to)
    return refuse_shapes(op, from, to);
  return mlirc_arith_verify_shapes(op);
}

static bool verify_cast_rule(mlirc_op *op, bool holds, const char *needed) {
  if (!holds)
    return mlirc_op_error(op, "can't cast %s to %s: it needs %s", mlirc_type_text(source_of(op)),
                          mlirc_type_text(target_of(op)), needed);
  return mc_arith_verify_cast(op);
}

bool mc_arith_verify_widening(mlirc_op *op) {
  return verify_cast_rule(op, mlirc_type_width(source_of(op)) < mlirc_type_width(target_of(op)),
                          "a wider result");
}

bool mc_arith_verify_narrowing(mlirc_op *op) {
  return verify_cast_rule(op, mlirc_type_width(source_of(op)) > mlirc_type_width(target_of(op)),
                          "a narrower result");
}

bool mc_arith_verify_bitcast(mlirc_op *op) {
  return verify_cast_rule(op, mlirc_type_width(source_of(op)) == mlirc_type_width(target_of(op)),
                          "a result of the same width");
}

bool mc_arith_verify_index_cast(mlirc_op *op) {
  return verify_cast_rule(
      op, has_kind(source_of(op), MLIRC_TYPE_INDEX) != has_kind(target_of(op), MLIRC_TYPE_INDEX),
      "one index and one integer");
}
