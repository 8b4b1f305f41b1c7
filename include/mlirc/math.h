// The `math` dialect: the functions of C's <math.h> and a few on integers, for scalars, vectors and
// tensors. Builders fail as those of <mlirc/arith.h> do, and mlirc_arith_fastmath_flags reads an
// op's flags.
#ifndef MLIRC_MATH_H
#define MLIRC_MATH_H

#include <mlirc/arith.h>

MLIRC_BEGIN_DECLS

// Registering it registers `arith` too.
MLIRC_API extern const mlirc_dialect_def mlirc_math_dialect;

// Each row is X(kind, name, shape, function, summary), for the op `math.name` of kind
// MLIRC_MATH_kind. `function` is the one in libm that does the same for a double, or NULL. The
// shapes are the library's own business. New rows go at the end.
#define MLIRC_MATH_OPS(X)                                                                          \
  X(ABSF, "absf", UNARY, "fabs", "The absolute value of a float")                                  \
  X(ABSI, "absi", INTEGER_UNARY, NULL, "The absolute value of an integer. The least is its own")   \
  X(ACOS, "acos", UNARY, "acos", "The inverse cosine")                                             \
  X(ACOSH, "acosh", UNARY, "acosh", "The inverse hyperbolic cosine")                               \
  X(ASIN, "asin", UNARY, "asin", "The inverse sine")                                               \
  X(ASINH, "asinh", UNARY, "asinh", "The inverse hyperbolic sine")                                 \
  X(ATAN, "atan", UNARY, "atan", "The inverse tangent")                                            \
  X(ATAN2, "atan2", BINARY, "atan2", "The angle of the point (rhs, lhs)")                          \
  X(ATANH, "atanh", UNARY, "atanh", "The inverse hyperbolic tangent")                              \
  X(CBRT, "cbrt", UNARY, "cbrt", "The cube root")                                                  \
  X(CEIL, "ceil", UNARY, "ceil", "Rounds up to a whole number")                                    \
  X(CLAMPF, "clampf", CLAMP, NULL, "Brings a float within two bounds")                             \
  X(COPYSIGN, "copysign", BINARY, "copysign", "The first float, with the sign of the second")      \
  X(COS, "cos", UNARY, "cos", "The cosine")                                                        \
  X(COSH, "cosh", UNARY, "cosh", "The hyperbolic cosine")                                          \
  X(CTLZ, "ctlz", INTEGER_UNARY, NULL, "Counts leading zeros. For 0 that is the width")            \
  X(CTPOP, "ctpop", INTEGER_UNARY, NULL, "Counts the bits that are set")                           \
  X(CTTZ, "cttz", INTEGER_UNARY, NULL, "Counts trailing zeros. For 0 that is the width")           \
  X(ERF, "erf", UNARY, "erf", "The error function")                                                \
  X(ERFC, "erfc", UNARY, "erfc", "1 minus the error function")                                     \
  X(EXP, "exp", UNARY, "exp", "e to a power")                                                      \
  X(EXP2, "exp2", UNARY, "exp2", "2 to a power")                                                   \
  X(EXPM1, "expm1", UNARY, "expm1", "e to a power, minus 1")                                       \
  X(FLOOR, "floor", UNARY, "floor", "Rounds down to a whole number")                               \
  X(FMA, "fma", TERNARY, "fma", "a * b + c, rounded once")                                         \
  X(FPOWI, "fpowi", INTEGER_POWER, NULL, "A float to the power of a signed integer")               \
  X(IPOWI, "ipowi", INTEGER_BINARY, NULL, "A signed integer to the power of another")              \
  X(ISFINITE, "isfinite", TEST, NULL, "Whether a float is neither an infinity nor a NaN")          \
  X(ISINF, "isinf", TEST, NULL, "Whether a float is an infinity")                                  \
  X(ISNAN, "isnan", TEST, NULL, "Whether a float is a NaN")                                        \
  X(ISNORMAL, "isnormal", TEST, NULL, "Whether a float is finite, and neither 0 nor subnormal")    \
  X(LOG, "log", UNARY, "log", "The natural logarithm")                                             \
  X(LOG10, "log10", UNARY, "log10", "The logarithm to base 10")                                    \
  X(LOG1P, "log1p", UNARY, "log1p", "The natural logarithm of 1 plus a float")                     \
  X(LOG2, "log2", UNARY, "log2", "The logarithm to base 2")                                        \
  X(POWF, "powf", BINARY, "pow", "A float to the power of another")                                \
  X(ROUND, "round", UNARY, "round", "Rounds to the nearest whole number, and ties away from 0")    \
  X(ROUNDEVEN, "roundeven", UNARY, "roundeven",                                                    \
    "Rounds to the nearest whole number, and ties to even")                                        \
  X(RSQRT, "rsqrt", UNARY, NULL, "1 divided by the square root")                                   \
  X(SIN, "sin", UNARY, "sin", "The sine")                                                          \
  X(SINCOS, "sincos", SINE_AND_COSINE, NULL, "The sine and the cosine")                            \
  X(SINH, "sinh", UNARY, "sinh", "The hyperbolic sine")                                            \
  X(SQRT, "sqrt", UNARY, "sqrt", "The square root")                                                \
  X(TAN, "tan", UNARY, "tan", "The tangent")                                                       \
  X(TANH, "tanh", UNARY, "tanh", "The hyperbolic tangent")                                         \
  X(TRUNC, "trunc", UNARY, "trunc", "Rounds toward zero to a whole number")

#define MLIRC_MATH_KIND_(kind, name, shape, function, summary) MLIRC_MATH_##kind,

typedef enum mlirc_math_kind {
  MLIRC_MATH_FOREIGN, // an op of another dialect, or an unregistered one
  MLIRC_MATH_OPS(MLIRC_MATH_KIND_)
} mlirc_math_kind;

// The kind of any op. NULL counts as foreign.
MLIRC_API mlirc_math_kind mlirc_math_op_kind(const mlirc_op *op);

// Each `kind` is that of an op with so many operands, such as MLIRC_MATH_ISNAN, MLIRC_MATH_FPOWI
// and MLIRC_MATH_CLAMPF.
MLIRC_API mlirc_value *mlirc_math_build_unary(mlirc_builder *builder, mlirc_math_kind kind,
                                              mlirc_value *value);
MLIRC_API mlirc_value *mlirc_math_build_binary(mlirc_builder *builder, mlirc_math_kind kind,
                                               mlirc_value *lhs, mlirc_value *rhs);
MLIRC_API mlirc_value *mlirc_math_build_ternary(mlirc_builder *builder, mlirc_math_kind kind,
                                                mlirc_value *a, mlirc_value *b, mlirc_value *c);

// Its results are the sine and the cosine.
MLIRC_API mlirc_op *mlirc_math_build_sincos(mlirc_builder *builder, mlirc_value *value);

MLIRC_END_DECLS

#endif
