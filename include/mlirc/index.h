// The `index` dialect: arithmetic on the type `index`, which is as wide as the target's pointers.
// Builders fail as those of <mlirc/arith.h> do.
#ifndef MLIRC_INDEX_H
#define MLIRC_INDEX_H

#include <mlirc/arithmetic.h>
#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

// Registering it registers `arith` too.
MLIRC_API extern const mlirc_dialect_def mlirc_index_dialect;

// Each row is X(kind, name, traits, operation, summary), for the op `index.name` of kind
// MLIRC_INDEX_kind. It computes MLIRC_INT_operation, of <mlirc/arithmetic.h>.
#define MLIRC_INDEX_BINARY_OPS(X)                                                                  \
  X(ADD, "add", MLIRC_COMMUTATIVE, ADD, "Adds")                                                    \
  X(SUB, "sub", 0, SUB, "Subtracts")                                                               \
  X(MUL, "mul", MLIRC_COMMUTATIVE, MUL, "Multiplies")                                              \
  X(DIVS, "divs", 0, SDIV, "Divides as signed, rounding toward zero")                              \
  X(DIVU, "divu", 0, UDIV, "Divides as unsigned, rounding down")                                   \
  X(CEILDIVS, "ceildivs", 0, SDIV_CEIL, "Divides as signed, rounding up")                          \
  X(CEILDIVU, "ceildivu", 0, UDIV_CEIL, "Divides as unsigned, rounding up")                        \
  X(FLOORDIVS, "floordivs", 0, SDIV_FLOOR, "Divides as signed, rounding down")                     \
  X(REMS, "rems", 0, SREM, "The remainder of a signed division, with the dividend's sign")         \
  X(REMU, "remu", 0, UREM, "The remainder of an unsigned division")                                \
  X(MAXS, "maxs", MLIRC_COMMUTATIVE, SMAX, "The greater of two, as signed")                        \
  X(MAXU, "maxu", MLIRC_COMMUTATIVE, UMAX, "The greater of two, as unsigned")                      \
  X(MINS, "mins", MLIRC_COMMUTATIVE, SMIN, "The lesser of two, as signed")                         \
  X(MINU, "minu", MLIRC_COMMUTATIVE, UMIN, "The lesser of two, as unsigned")                       \
  X(SHL, "shl", 0, SHL, "Shifts left")                                                             \
  X(SHRS, "shrs", 0, ASHR, "Shifts right, filling with the sign bit")                              \
  X(SHRU, "shru", 0, LSHR, "Shifts right, filling with zeros")                                     \
  X(AND, "and", MLIRC_COMMUTATIVE, AND, "Bitwise and")                                             \
  X(OR, "or", MLIRC_COMMUTATIVE, OR, "Bitwise or")                                                 \
  X(XOR, "xor", MLIRC_COMMUTATIVE, XOR, "Bitwise exclusive or")

#define MLIRC_INDEX_KIND_(kind, name, traits, operation, summary) MLIRC_INDEX_##kind,

typedef enum mlirc_index_kind {
  MLIRC_INDEX_FOREIGN, // an op of another dialect, or an unregistered one
  MLIRC_INDEX_CONSTANT,
  MLIRC_INDEX_BOOL_CONSTANT,
  MLIRC_INDEX_SIZEOF,
  MLIRC_INDEX_CMP,
  MLIRC_INDEX_CASTS,
  MLIRC_INDEX_CASTU,
  MLIRC_INDEX_BINARY_OPS(MLIRC_INDEX_KIND_)
} mlirc_index_kind;

// The kind of any op. NULL counts as foreign.
MLIRC_API mlirc_index_kind mlirc_index_op_kind(const mlirc_op *op);

MLIRC_API mlirc_integer_predicate mlirc_index_cmp_predicate(const mlirc_op *cmp);

MLIRC_API mlirc_value *mlirc_index_build_constant(mlirc_builder *builder, int64_t value);
MLIRC_API mlirc_value *mlirc_index_build_bool_constant(mlirc_builder *builder, bool value);
MLIRC_API mlirc_value *mlirc_index_build_sizeof(mlirc_builder *builder);
MLIRC_API mlirc_value *mlirc_index_build_cmp(mlirc_builder *builder,
                                             mlirc_integer_predicate predicate, mlirc_value *lhs,
                                             mlirc_value *rhs);

// Each `kind` is one of that family, such as MLIRC_INDEX_MUL and MLIRC_INDEX_CASTU.
MLIRC_API mlirc_value *mlirc_index_build_binary(mlirc_builder *builder, mlirc_index_kind kind,
                                                mlirc_value *lhs, mlirc_value *rhs);
MLIRC_API mlirc_value *mlirc_index_build_cast(mlirc_builder *builder, mlirc_index_kind kind,
                                              mlirc_value *value, mlirc_type *type);

MLIRC_END_DECLS

#endif
