// Affine expressions, maps and sets. Each is an attribute, made and read as in <mlirc/builtin.h>:
//
//   mlirc_attr *row = mlirc_affine_operation(MLIRC_AFFINE_MUL, mlirc_affine_dimension(ctx, 0),
//                                            mlirc_affine_constant(ctx, 4));
//   mlirc_attr *map = mlirc_affine_map_attr(ctx, 1, 0, &row, 1); // (d0) -> (d0 * 4)
//
// One that breaks a rule, such as a product of two dimensions, is still made. The verifier reports
// where it is used.
#ifndef MLIRC_AFFINE_H
#define MLIRC_AFFINE_H

#include <mlirc/builtin.h>

MLIRC_BEGIN_DECLS

// --- Expressions ---

typedef enum mlirc_affine_kind {
  MLIRC_AFFINE_ADD,
  MLIRC_AFFINE_MUL,
  MLIRC_AFFINE_MOD,
  MLIRC_AFFINE_FLOOR_DIV,
  MLIRC_AFFINE_CEIL_DIV,
  MLIRC_AFFINE_CONSTANT,
  MLIRC_AFFINE_DIMENSION,
  MLIRC_AFFINE_SYMBOL,
} mlirc_affine_kind;

MLIRC_API mlirc_attr *mlirc_affine_constant(mlirc_context *ctx, int64_t value);
MLIRC_API mlirc_attr *mlirc_affine_dimension(mlirc_context *ctx, unsigned position);
MLIRC_API mlirc_attr *mlirc_affine_symbol(mlirc_context *ctx, unsigned position);

// `kind` is one of the five operators. Simplifies as MLIR does, so the result may be of any kind.
MLIRC_API mlirc_attr *mlirc_affine_operation(mlirc_affine_kind kind, mlirc_attr *left,
                                             mlirc_attr *right);

MLIRC_API mlirc_affine_kind mlirc_affine_kind_of(const mlirc_attr *expr);

// A constant's value, or the position of a dimension or symbol.
MLIRC_API int64_t mlirc_affine_value(const mlirc_attr *expr);

// The operands of an operation, and NULL for any other expression.
MLIRC_API mlirc_attr *mlirc_affine_left(const mlirc_attr *expr);
MLIRC_API mlirc_attr *mlirc_affine_right(const mlirc_attr *expr);

// --- Maps and sets ---

MLIRC_API mlirc_attr *mlirc_affine_map_attr(mlirc_context *ctx, unsigned dimension_count,
                                            unsigned symbol_count, mlirc_attr *const *results,
                                            size_t count);

// Each constraint says that its expression is zero, if it is an equality, or else at least zero.
// With no constraints, the set has the single one `0 == 0`.
MLIRC_API mlirc_attr *mlirc_integer_set_attr(mlirc_context *ctx, unsigned dimension_count,
                                             unsigned symbol_count, mlirc_attr *const *constraints,
                                             const bool *is_equality, size_t count);
MLIRC_API bool mlirc_integer_set_is_equality(const mlirc_attr *set, size_t index);

// For a map or a set. The expressions are a map's results, or a set's constraints.
MLIRC_API size_t mlirc_affine_dimension_count(const mlirc_attr *attr);
MLIRC_API size_t mlirc_affine_symbol_count(const mlirc_attr *attr);
MLIRC_API size_t mlirc_affine_expr_count(const mlirc_attr *attr);
MLIRC_API mlirc_attr *mlirc_affine_expr(const mlirc_attr *attr, size_t index);

MLIRC_END_DECLS

#endif
