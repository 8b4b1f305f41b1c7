// Making and reading affine maps and sets, and the expressions in them that need no simplifying.
#include "builtin/nodes.h"

// --- Expressions ---

mlirc_attr *mlirc_affine_constant(mlirc_context *ctx, int64_t value) {
  return mc_affine_leaf(ctx, MLIRC_AFFINE_CONSTANT, value);
}

mlirc_attr *mlirc_affine_dimension(mlirc_context *ctx, unsigned position) {
  return mc_affine_leaf(ctx, MLIRC_AFFINE_DIMENSION, position);
}

mlirc_attr *mlirc_affine_symbol(mlirc_context *ctx, unsigned position) {
  return mc_affine_leaf(ctx, MLIRC_AFFINE_SYMBOL, position);
}

mlirc_affine_kind mlirc_affine_kind_of(const mlirc_attr *expr) { return expr_kind(expr); }
int64_t mlirc_affine_value(const mlirc_attr *expr) { return expr_value(expr); }
mlirc_attr *mlirc_affine_left(const mlirc_attr *expr) { return expr_left(expr); }
mlirc_attr *mlirc_affine_right(const mlirc_attr *expr) { return expr_right(expr); }

const char *mc_verify_affine_expr(mlirc_attr *expr) {
  if (expr_kind(expr) == MLIRC_AFFINE_ADD || !expr_left(expr) || expr_is_symbolic(expr_right(expr)))
    return NULL;
  if (expr_kind(expr) != MLIRC_AFFINE_MUL)
    return "dividing by a dimension is not affine";
  return expr_is_symbolic(expr_left(expr)) ? NULL : "multiplying dimensions is not affine";
}

// --- Maps and sets ---

static mlirc_attr *make_list(mlirc_context *ctx, mlirc_attr_kind kind, unsigned dimension_count,
                             unsigned symbol_count, mlirc_attr *const *exprs,
                             const bool *is_equality, size_t count) {
  scratch room;
  mlirc_param *params = scratch_take(ctx, &room, AFFINE_FIRST_EXPR + count);
  if (!params)
    return NULL;
  params[AFFINE_DIMENSION_COUNT].number = dimension_count;
  params[AFFINE_SYMBOL_COUNT].number = symbol_count;
  for (size_t i = 0; i < count; i++)
    params[AFFINE_FIRST_EXPR + i].attr = exprs[i];
  mlirc_attr *attr = mc_builtin_attr(ctx, kind, params, AFFINE_FIRST_EXPR + count, is_equality,
                                     is_equality ? count : 0);
  scratch_release(ctx, &room);
  return attr;
}

mlirc_attr *mlirc_affine_map_attr(mlirc_context *ctx, unsigned dimension_count,
                                  unsigned symbol_count, mlirc_attr *const *results, size_t count) {
  return make_list(ctx, MLIRC_ATTR_AFFINE_MAP, dimension_count, symbol_count, results, NULL, count);
}

mlirc_attr *mlirc_integer_set_attr(mlirc_context *ctx, unsigned dimension_count,
                                   unsigned symbol_count, mlirc_attr *const *constraints,
                                   const bool *is_equality, size_t count) {
  if (count)
    return make_list(ctx, MLIRC_ATTR_INTEGER_SET, dimension_count, symbol_count, constraints,
                     is_equality, count);
  mlirc_attr *zero = mlirc_affine_constant(ctx, 0);
  return mlirc_integer_set_attr(ctx, dimension_count, symbol_count, &zero, &(bool){true}, 1);
}

bool mlirc_integer_set_is_equality(const mlirc_attr *set, size_t index) {
  return attr_bytes(set).data[index];
}

size_t mlirc_affine_dimension_count(const mlirc_attr *attr) {
  return attr_param(attr, AFFINE_DIMENSION_COUNT).number;
}

size_t mlirc_affine_symbol_count(const mlirc_attr *attr) {
  return attr_param(attr, AFFINE_SYMBOL_COUNT).number;
}

size_t mlirc_affine_expr_count(const mlirc_attr *attr) {
  return attr ? attr_node(attr)->count - AFFINE_FIRST_EXPR : 0;
}

mlirc_attr *mlirc_affine_expr(const mlirc_attr *attr, size_t index) {
  return attr_param(attr, AFFINE_FIRST_EXPR + index).attr;
}

static bool declares_inputs(const mlirc_attr *attr, const mlirc_attr *expr) {
  switch (expr_kind(expr)) {
  case MLIRC_AFFINE_CONSTANT:
    return true;
  case MLIRC_AFFINE_DIMENSION:
    return (uint64_t)expr_value(expr) < mlirc_affine_dimension_count(attr);
  case MLIRC_AFFINE_SYMBOL:
    return (uint64_t)expr_value(expr) < mlirc_affine_symbol_count(attr);
  default:
    return declares_inputs(attr, expr_left(expr)) && declares_inputs(attr, expr_right(expr));
  }
}

const char *mc_verify_affine_inputs(mlirc_attr *attr) {
  for (size_t i = 0; i < mlirc_affine_expr_count(attr); i++) {
    mlirc_attr *expr = mlirc_affine_expr(attr, i);
    if (kind_of_attr(expr) != MLIRC_ATTR_AFFINE_EXPR)
      return "an affine map or set holds only affine expressions";
    if (!declares_inputs(attr, expr))
      return "an affine map or set uses a dimension or symbol that it doesn't have";
  }
  return NULL;
}
