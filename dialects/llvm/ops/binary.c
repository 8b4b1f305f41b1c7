// Arithmetic on two operands. <mlirc/llvm_ops.h> has the rows, and this file their shapes.
#include "ops/ops.h"

static const mlirc_value_def integers[] = {
    {"lhs", &mc_llvm_is_integer_like}, {"rhs", &mc_llvm_is_integer_like}, {0}};
static const mlirc_value_def integer_result[] = {{"res", &mc_llvm_is_integer_like}, {0}};
static const mlirc_value_def floats[] = {
    {"lhs", &mc_llvm_is_float_like}, {"rhs", &mc_llvm_is_float_like}, {0}};
static const mlirc_value_def float_result[] = {{"res", &mc_llvm_is_float_like}, {0}};

static const mlirc_property_def overflow[] = {
    DEFAULTED("overflowFlags", &mc_llvm_is_overflow_flags), {0}};
static const mlirc_property_def exact[] = {FLAG("isExact"), {0}};
static const mlirc_property_def disjoint[] = {FLAG("isDisjoint"), {0}};

// clang-format off
#define FORMAT(before, after) .format = before "$lhs `,` $rhs " after "attr-dict `:` type($res)"
#define SAME_TYPES .traits = MLIRC_SAME_OPERANDS_AND_RESULT_TYPE
#define INTEGERS .operands = integers, .results = integer_result
#define OVERFLOWS .properties = overflow, FORMAT("", "(`overflow` `<` $overflowFlags^ `>`)? ")

#define PLAIN INTEGERS, SAME_TYPES, FORMAT("", "")
#define WRAPPING INTEGERS, SAME_TYPES, OVERFLOWS
#define COMMUTING INTEGERS, SAME_TYPES | MLIRC_COMMUTATIVE, OVERFLOWS
#define EXACT INTEGERS, SAME_TYPES, .properties = exact, FORMAT("(`exact` $isExact^)? ", "")
#define DISJOINT                                                                                   \
  INTEGERS, SAME_TYPES, .properties = disjoint, FORMAT("(`disjoint` $isDisjoint^)? ", "")
#define FLOATING                                                                                   \
  .operands = floats, .results = float_result, SAME_TYPES, .properties = mc_llvm_fastmath_only,    \
  FORMAT("", "")

#define DESCRIBE(kind, name, shape, summary)                                                       \
  {"llvm." name, summary, MLIRC_LLVM_##kind, .effects = MLIRC_NO_EFFECT, shape},
// clang-format on

const mlirc_op_def mc_llvm_binary_ops[] = {MLIRC_LLVM_BINARY_OPS(DESCRIBE){0}};
