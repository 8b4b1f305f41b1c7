// Arithmetic on integer and float attributes, exact at every width and in every format. It never
// uses the host's floats, so it gives the same bits on every machine.
//
// A fold hook can pass whatever it knows of its operands. If one is NULL, or is no number of the
// kind that the function takes, the result is NULL and nothing is reported. Two operands of
// different types are an error. Each `status` may be NULL, and otherwise is set to
// mlirc_number_status bits.
#ifndef MLIRC_ARITHMETIC_H
#define MLIRC_ARITHMETIC_H

#include <mlirc/builtin.h>

MLIRC_BEGIN_DECLS

typedef enum mlirc_number_status {
  // There is no result, so the function returns NULL. Nothing is reported.
  MLIRC_STATUS_UNDEFINED = 1 << 0,
  // A float was rounded, a division has a remainder, or a right shift lost a one: `exact` is false.
  MLIRC_STATUS_INEXACT = 1 << 1,
  // An integer wrapped around, if read as signed (`nsw` is false) or as unsigned (`nuw` is false).
  MLIRC_STATUS_SIGNED_OVERFLOW = 1 << 2,
  MLIRC_STATUS_UNSIGNED_OVERFLOW = 1 << 3,
  // IEEE 754's overflow, invalid operation and division by zero.
  MLIRC_STATUS_FLOAT_OVERFLOW = 1 << 4,
  MLIRC_STATUS_INVALID = 1 << 5,
  MLIRC_STATUS_DIVISION_BY_ZERO = 1 << 6,
} mlirc_number_status;

// --- Integers ---
//
// The operation says whether the bits are signed, and the type does not. An index has 64 bits.

typedef enum mlirc_integer_binary_op {
  // These four wrap around, and tell of both kinds of overflow.
  MLIRC_INT_ADD,
  MLIRC_INT_SUB,
  MLIRC_INT_MUL,
  MLIRC_INT_SHL, // a shift by the width or more is undefined
  MLIRC_INT_LSHR,
  MLIRC_INT_ASHR,
  // The upper half of the full product.
  MLIRC_INT_SMUL_HIGH,
  MLIRC_INT_UMUL_HIGH,
  // A divisor of zero is undefined. The least integer divided by -1 is a signed overflow.
  MLIRC_INT_SDIV,
  MLIRC_INT_UDIV,
  MLIRC_INT_SDIV_FLOOR,
  MLIRC_INT_SDIV_CEIL,
  MLIRC_INT_UDIV_CEIL,
  MLIRC_INT_SREM, // has the sign of the dividend
  MLIRC_INT_UREM,
  MLIRC_INT_AND,
  MLIRC_INT_OR,
  MLIRC_INT_XOR,
  MLIRC_INT_SMIN,
  MLIRC_INT_SMAX,
  MLIRC_INT_UMIN,
  MLIRC_INT_UMAX,
} mlirc_integer_binary_op;

typedef enum mlirc_integer_unary_op {
  MLIRC_INT_ABS, // of the least integer is a signed overflow
  MLIRC_INT_POPULATION_COUNT,
  MLIRC_INT_LEADING_ZEROS, // of zero is the width
  MLIRC_INT_TRAILING_ZEROS,
} mlirc_integer_unary_op;

// Numbered as the predicates of `arith.cmpi` and `llvm.icmp` are.
typedef enum mlirc_integer_predicate {
  MLIRC_INT_EQ,
  MLIRC_INT_NE,
  MLIRC_INT_SLT,
  MLIRC_INT_SLE,
  MLIRC_INT_SGT,
  MLIRC_INT_SGE,
  MLIRC_INT_ULT,
  MLIRC_INT_ULE,
  MLIRC_INT_UGT,
  MLIRC_INT_UGE,
} mlirc_integer_predicate;

typedef enum mlirc_integer_test {
  MLIRC_INT_IS_ZERO,
  MLIRC_INT_IS_ONE,
  MLIRC_INT_IS_ALL_ONES, // -1, and the greatest unsigned integer
  MLIRC_INT_IS_SIGNED_MIN,
  MLIRC_INT_IS_SIGNED_MAX,
  MLIRC_INT_IS_NEGATIVE,
  MLIRC_INT_IS_POWER_OF_2, // exactly one bit is set
} mlirc_integer_test;

// The result has the type of the operands.
MLIRC_API mlirc_attr *mlirc_integer_binary(mlirc_integer_binary_op op, const mlirc_attr *left,
                                           const mlirc_attr *right, unsigned *status);
MLIRC_API mlirc_attr *mlirc_integer_unary(mlirc_integer_unary_op op, const mlirc_attr *value,
                                          unsigned *status);

// The attribute `true` or `false`.
MLIRC_API mlirc_attr *mlirc_integer_compare(mlirc_integer_predicate predicate,
                                            const mlirc_attr *left, const mlirc_attr *right);

// False for anything but an integer.
MLIRC_API bool mlirc_integer_is(mlirc_integer_test test, const mlirc_attr *value);

// --- Floats ---
//
// These follow IEEE 754, and round once. An operation on NaNs gives the first of them, made quiet.
// Some small formats lack a value that IEEE 754 needs:
// - With no infinity, the result is a NaN or, failing that, the largest value. It is an overflow.
// - With no NaN, the result is undefined.
// - f8E8M0FNU has no zero, which rounds to its least value. A negative result is an invalid NaN.

// Numbered as the rounding modes of `arith.truncf` are.
typedef enum mlirc_rounding {
  MLIRC_ROUND_NEAREST_EVEN,
  MLIRC_ROUND_DOWNWARD,
  MLIRC_ROUND_UPWARD,
  MLIRC_ROUND_TOWARD_ZERO,
  MLIRC_ROUND_NEAREST_AWAY,
} mlirc_rounding;

typedef enum mlirc_float_binary_op {
  MLIRC_FLOAT_ADD,
  MLIRC_FLOAT_SUB,
  MLIRC_FLOAT_MUL,
  MLIRC_FLOAT_DIV,
  MLIRC_FLOAT_REM, // C's fmod
  MLIRC_FLOAT_COPY_SIGN,
  // All of these take -0 to be less than +0. They differ where just one operand is a NaN.
  MLIRC_FLOAT_MINIMUM, // gives a NaN
  MLIRC_FLOAT_MAXIMUM,
  MLIRC_FLOAT_MIN_NUM, // gives the number, unless the NaN is signalling
  MLIRC_FLOAT_MAX_NUM,
  MLIRC_FLOAT_MINIMUM_NUM, // gives the number
  MLIRC_FLOAT_MAXIMUM_NUM,
} mlirc_float_binary_op;

typedef enum mlirc_float_unary_op {
  MLIRC_FLOAT_NEG, // like ABS and COPY_SIGN, changes only the sign of a NaN
  MLIRC_FLOAT_ABS,
  MLIRC_FLOAT_SQRT,
  MLIRC_FLOAT_ROUND, // to a whole number: by the mode, C's roundeven, floor, ceil, trunc or round
} mlirc_float_unary_op;

// Numbered as the predicates of `arith.cmpf` and `llvm.fcmp` are. With a NaN, the operands are
// unordered: each predicate with an O is false, and each with a U is true.
typedef enum mlirc_float_predicate {
  MLIRC_FLOAT_NEVER,
  MLIRC_FLOAT_OEQ,
  MLIRC_FLOAT_OGT,
  MLIRC_FLOAT_OGE,
  MLIRC_FLOAT_OLT,
  MLIRC_FLOAT_OLE,
  MLIRC_FLOAT_ONE,
  MLIRC_FLOAT_ORDERED,
  MLIRC_FLOAT_UEQ,
  MLIRC_FLOAT_UGT,
  MLIRC_FLOAT_UGE,
  MLIRC_FLOAT_ULT,
  MLIRC_FLOAT_ULE,
  MLIRC_FLOAT_UNE,
  MLIRC_FLOAT_UNORDERED,
  MLIRC_FLOAT_ALWAYS,
} mlirc_float_predicate;

// The bits of the mask of `llvm.is.fpclass`.
typedef enum mlirc_float_class {
  MLIRC_FLOAT_SIGNALLING_NAN = 1 << 0,
  MLIRC_FLOAT_QUIET_NAN = 1 << 1,
  MLIRC_FLOAT_NEGATIVE_INFINITY = 1 << 2,
  MLIRC_FLOAT_NEGATIVE_NORMAL = 1 << 3,
  MLIRC_FLOAT_NEGATIVE_SUBNORMAL = 1 << 4,
  MLIRC_FLOAT_NEGATIVE_ZERO = 1 << 5,
  MLIRC_FLOAT_POSITIVE_ZERO = 1 << 6,
  MLIRC_FLOAT_POSITIVE_SUBNORMAL = 1 << 7,
  MLIRC_FLOAT_POSITIVE_NORMAL = 1 << 8,
  MLIRC_FLOAT_POSITIVE_INFINITY = 1 << 9,
} mlirc_float_class;

// The result has the type of the operands.
MLIRC_API mlirc_attr *mlirc_float_binary(mlirc_float_binary_op op, const mlirc_attr *left,
                                         const mlirc_attr *right, mlirc_rounding rounding,
                                         unsigned *status);
MLIRC_API mlirc_attr *mlirc_float_unary(mlirc_float_unary_op op, const mlirc_attr *value,
                                        mlirc_rounding rounding, unsigned *status);

// left * right + addend.
MLIRC_API mlirc_attr *mlirc_float_fma(const mlirc_attr *left, const mlirc_attr *right,
                                      const mlirc_attr *addend, mlirc_rounding rounding,
                                      unsigned *status);

// The attribute `true` or `false`.
MLIRC_API mlirc_attr *mlirc_float_compare(mlirc_float_predicate predicate, const mlirc_attr *left,
                                          const mlirc_attr *right);

// One mlirc_float_class bit, or 0 for anything but a float.
MLIRC_API unsigned mlirc_float_classify(const mlirc_attr *value);

// --- Conversions ---

// An integer or float as a number of `type`. `is_signed` says how to read the integer's bits, be it
// the operand or the result.
// - An integer is extended, or else truncated, which tells of both kinds of overflow.
// - A float that is a NaN, or that rounds to an integer outside the type, is invalid and undefined.
//   C's casts and `fptosi` round toward zero.
MLIRC_API mlirc_attr *mlirc_number_convert(const mlirc_attr *value, mlirc_type *type,
                                           bool is_signed, mlirc_rounding rounding,
                                           unsigned *status);

MLIRC_END_DECLS

#endif
