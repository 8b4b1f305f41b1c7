// The `arith` dialect: arithmetic on integers, indices and floats, and on vectors and tensors of
// them. It has all of MLIR's ops but `arith.scaling_extf` and `arith.scaling_truncf`.
//
//   mlirc_value *one = mlirc_arith_build_integer(builder, mlirc_value_type(x), 1);
//   mlirc_value *next = mlirc_arith_build_binary(builder, MLIRC_ARITH_ADDI, x, one);
//   mlirc_op_set_number(mlirc_value_op(next), "overflowFlags", MLIRC_ARITH_OVERFLOW_NSW);
//
// A `build` function inserts an op at the builder's position, and gives its result or else the op.
// On a mistake, such as a NULL argument, it reports and returns NULL. So calls can nest, and only
// the outermost needs a check. What the types don't allow is left for mlirc_verify to report.
#ifndef MLIRC_ARITH_H
#define MLIRC_ARITH_H

#include <mlirc/arithmetic.h>
#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

// Registering it registers `ub` too.
MLIRC_API extern const mlirc_dialect_def mlirc_arith_dialect;

// --- Kinds ---

// Each row is X(kind, name, shape, operation, summary), for the op `arith.name` of kind
// MLIRC_ARITH_kind. The shapes are the library's own business. New rows go at the end.

// The op computes MLIRC_INT_operation, of <mlirc/arithmetic.h>.
#define MLIRC_ARITH_INTEGER_OPS(X)                                                                 \
  X(ADDI, "addi", COMMUTING_WRAPPING, ADD, "Adds integers")                                        \
  X(SUBI, "subi", WRAPPING, SUB, "Subtracts integers")                                             \
  X(MULI, "muli", COMMUTING_WRAPPING, MUL, "Multiplies integers")                                  \
  X(DIVUI, "divui", EXACT, UDIV, "Divides unsigned integers, rounding down")                       \
  X(DIVSI, "divsi", EXACT, SDIV, "Divides signed integers, rounding toward zero")                  \
  X(CEILDIVUI, "ceildivui", PLAIN, UDIV_CEIL, "Divides unsigned integers, rounding up")            \
  X(CEILDIVSI, "ceildivsi", PLAIN, SDIV_CEIL, "Divides signed integers, rounding up")              \
  X(FLOORDIVSI, "floordivsi", PLAIN, SDIV_FLOOR, "Divides signed integers, rounding down")         \
  X(REMUI, "remui", PLAIN, UREM, "The remainder of an unsigned division")                          \
  X(REMSI, "remsi", PLAIN, SREM, "The remainder of a signed division, with the dividend's sign")   \
  X(ANDI, "andi", COMMUTING, AND, "Bitwise and")                                                   \
  X(ORI, "ori", COMMUTING, OR, "Bitwise or")                                                       \
  X(XORI, "xori", COMMUTING, XOR, "Bitwise exclusive or")                                          \
  X(SHLI, "shli", WRAPPING, SHL, "Shifts left")                                                    \
  X(SHRUI, "shrui", EXACT, LSHR, "Shifts right, filling with zeros")                               \
  X(SHRSI, "shrsi", EXACT, ASHR, "Shifts right, filling with the sign bit")                        \
  X(MAXSI, "maxsi", COMMUTING, SMAX, "The greater of two signed integers")                         \
  X(MAXUI, "maxui", COMMUTING, UMAX, "The greater of two unsigned integers")                       \
  X(MINSI, "minsi", COMMUTING, SMIN, "The lesser of two signed integers")                          \
  X(MINUI, "minui", COMMUTING, UMIN, "The lesser of two unsigned integers")

// The op computes MLIRC_FLOAT_operation.
#define MLIRC_ARITH_FLOAT_OPS(X)                                                                   \
  X(ADDF, "addf", COMMUTING_FLOATS, ADD, "Adds floats")                                            \
  X(SUBF, "subf", FLOATS, SUB, "Subtracts floats")                                                 \
  X(MULF, "mulf", COMMUTING_FLOATS, MUL, "Multiplies floats")                                      \
  X(DIVF, "divf", FLOATS, DIV, "Divides floats")                                                   \
  X(REMF, "remf", FLOATS, REM, "The remainder of a float division, as C's fmod gives it")          \
  X(MAXIMUMF, "maximumf", COMMUTING_FLOATS, MAXIMUM, "The greater float, or a NaN if either is")   \
  X(MINIMUMF, "minimumf", COMMUTING_FLOATS, MINIMUM, "The lesser float, or a NaN if either is")    \
  X(MAXNUMF, "maxnumf", COMMUTING_FLOATS, MAX_NUM, "The greater float, passing over a NaN")        \
  X(MINNUMF, "minnumf", COMMUTING_FLOATS, MIN_NUM, "The lesser float, passing over a NaN")

// The operation is the LLVM instruction that does the same. For an index it is the one that widens.
#define MLIRC_ARITH_CAST_OPS(X)                                                                    \
  X(EXTUI, "extui", EXTEND, ZEXT, "Widens an integer with zeros")                                  \
  X(EXTSI, "extsi", EXTEND, SEXT, "Widens an integer with its sign bit")                           \
  X(TRUNCI, "trunci", TRUNCATE, TRUNC, "Drops the high bits of an integer")                        \
  X(EXTF, "extf", EXTEND_FLOAT, FPEXT, "Widens a float")                                           \
  X(TRUNCF, "truncf", TRUNCATE_FLOAT, FPTRUNC, "Rounds a float to a narrower type")                \
  X(UITOFP, "uitofp", TO_FLOAT, UITOFP, "Converts an unsigned integer to a float")                 \
  X(SITOFP, "sitofp", TO_FLOAT, SITOFP, "Converts a signed integer to a float")                    \
  X(FPTOUI, "fptoui", TO_INTEGER, FPTOUI, "Rounds a float toward zero, to an unsigned integer")    \
  X(FPTOSI, "fptosi", TO_INTEGER, FPTOSI, "Rounds a float toward zero, to a signed integer")       \
  X(INDEX_CAST, "index_cast", INDEX_CAST, SEXT, "Converts a signed integer to or from an index")   \
  X(INDEX_CASTUI, "index_castui", INDEX_CAST, ZEXT,                                                \
    "Converts an unsigned integer to or from an index")                                            \
  X(BITCAST, "bitcast", REINTERPRET, BITCAST, "Reads the same bits as another type")

#define MLIRC_ARITH_KIND_(kind, name, shape, operation, summary) MLIRC_ARITH_##kind,

// clang-format off
typedef enum mlirc_arith_kind {
  MLIRC_ARITH_FOREIGN, // an op of another dialect, or an unregistered one
  MLIRC_ARITH_CONSTANT,
  MLIRC_ARITH_NEGF,
  MLIRC_ARITH_CMPI,
  MLIRC_ARITH_CMPF,
  MLIRC_ARITH_SELECT,
  MLIRC_ARITH_ADDUI_EXTENDED,
  MLIRC_ARITH_MULSI_EXTENDED,
  MLIRC_ARITH_MULUI_EXTENDED,
  MLIRC_ARITH_INTEGER_OPS(MLIRC_ARITH_KIND_)
  MLIRC_ARITH_FLOAT_OPS(MLIRC_ARITH_KIND_)
  MLIRC_ARITH_CAST_OPS(MLIRC_ARITH_KIND_)
} mlirc_arith_kind;
// clang-format on

// The kind of any op. NULL counts as foreign, so the op of any value may be passed.
MLIRC_API mlirc_arith_kind mlirc_arith_op_kind(const mlirc_op *op);

// The descriptor of a kind, or NULL if there is no such op.
MLIRC_API const mlirc_op_def *mlirc_arith_op_def(mlirc_arith_kind kind);

// --- Reading verified ops ---
//
// mlirc_value_constant reads a constant.

// The bits of the property "overflowFlags".
typedef enum mlirc_arith_overflow_flag {
  MLIRC_ARITH_OVERFLOW_NSW = 1 << 0,
  MLIRC_ARITH_OVERFLOW_NUW = 1 << 1,
} mlirc_arith_overflow_flag;

// The bits of the property "fastmath".
typedef enum mlirc_arith_fastmath_flag {
  MLIRC_ARITH_FASTMATH_REASSOC = 1 << 0,
  MLIRC_ARITH_FASTMATH_NNAN = 1 << 1,
  MLIRC_ARITH_FASTMATH_NINF = 1 << 2,
  MLIRC_ARITH_FASTMATH_NSZ = 1 << 3,
  MLIRC_ARITH_FASTMATH_ARCP = 1 << 4,
  MLIRC_ARITH_FASTMATH_CONTRACT = 1 << 5,
  MLIRC_ARITH_FASTMATH_AFN = 1 << 6,
  MLIRC_ARITH_FASTMATH_FAST = (1 << 7) - 1,
} mlirc_arith_fastmath_flag;

// These take any op, and give 0 for one that can't have the flags. `math` ops have fast-math flags.
MLIRC_API unsigned mlirc_arith_overflow_flags(const mlirc_op *op);
MLIRC_API unsigned mlirc_arith_fastmath_flags(const mlirc_op *op);
MLIRC_API bool mlirc_arith_is_exact(const mlirc_op *op);

MLIRC_API mlirc_integer_predicate mlirc_arith_cmpi_predicate(const mlirc_op *cmpi);
MLIRC_API mlirc_float_predicate mlirc_arith_cmpf_predicate(const mlirc_op *cmpf);

// The property "roundingmode". Without it, the op rounds to the nearest, and ties to even.
MLIRC_API mlirc_rounding mlirc_arith_truncf_rounding(const mlirc_op *truncf);

// --- Building ---

// `value` is an integer, a float or elements. The other two take a scalar type, or a vector or
// tensor that they fill. Their value must fit, as for mlirc_integer_attr and mlirc_float_attr.
MLIRC_API mlirc_value *mlirc_arith_build_constant(mlirc_builder *builder, mlirc_attr *value);
MLIRC_API mlirc_value *mlirc_arith_build_integer(mlirc_builder *builder, mlirc_type *type,
                                                 int64_t value);
MLIRC_API mlirc_value *mlirc_arith_build_float(mlirc_builder *builder, mlirc_type *type,
                                               double value);

// Each `kind` is one of that family, such as MLIRC_ARITH_MULF and MLIRC_ARITH_EXTUI.
MLIRC_API mlirc_value *mlirc_arith_build_binary(mlirc_builder *builder, mlirc_arith_kind kind,
                                                mlirc_value *lhs, mlirc_value *rhs);
MLIRC_API mlirc_value *mlirc_arith_build_cast(mlirc_builder *builder, mlirc_arith_kind kind,
                                              mlirc_value *value, mlirc_type *type);

// One of the three `_EXTENDED` kinds, which have two results.
MLIRC_API mlirc_op *mlirc_arith_build_extended(mlirc_builder *builder, mlirc_arith_kind kind,
                                               mlirc_value *lhs, mlirc_value *rhs);

MLIRC_API mlirc_value *mlirc_arith_build_negf(mlirc_builder *builder, mlirc_value *value);
MLIRC_API mlirc_value *mlirc_arith_build_cmpi(mlirc_builder *builder,
                                              mlirc_integer_predicate predicate, mlirc_value *lhs,
                                              mlirc_value *rhs);
MLIRC_API mlirc_value *mlirc_arith_build_cmpf(mlirc_builder *builder,
                                              mlirc_float_predicate predicate, mlirc_value *lhs,
                                              mlirc_value *rhs);
MLIRC_API mlirc_value *mlirc_arith_build_select(mlirc_builder *builder, mlirc_value *condition,
                                                mlirc_value *if_true, mlirc_value *if_false);

// --- For the patterns of control flow ---

// A signless integer, an index or a float: a type with a constant and a select on every target.
MLIRC_API bool mlirc_arith_is_number(mlirc_type *type);

// Has the ops directly in `block` use `true` or `false` for an i1, and returns whether any used it.
// The builder's position must dominate the block.
MLIRC_API bool mlirc_arith_assume_condition(mlirc_builder *builder, mlirc_block *block,
                                            mlirc_value *condition, bool holds);

// --- For dialects with ops like these ---

// Each is such a scalar, or a vector or tensor of them. An index counts as an integer.
MLIRC_API extern const mlirc_type_constraint mlirc_arith_is_integer_like, mlirc_arith_is_float_like,
    mlirc_arith_is_bool_like;

// `#arith.fastmath<...>`. mlirc_arith_fastmath_flags finds it if it is an op's first property.
MLIRC_API extern const mlirc_attr_constraint mlirc_arith_is_fastmath;

// The keywords of mlirc_integer_predicate.
MLIRC_API extern const mlirc_enum_def mlirc_arith_integer_predicates;

// The element of a vector, tensor or memref, and any other type itself.
MLIRC_API mlirc_type *mlirc_arith_scalar_type(mlirc_type *type);

// i1, in the shape of `type`.
MLIRC_API mlirc_type *mlirc_arith_bool_type(mlirc_type *type);

// A `verify_contents` hook: the operands and results are all scalars, or all vectors, tensors or
// memrefs of one shape. A dynamic size matches any.
MLIRC_API bool mlirc_arith_verify_shapes(mlirc_op *op);

MLIRC_END_DECLS

#endif
