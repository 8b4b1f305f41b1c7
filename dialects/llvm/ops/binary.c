// Arithmetic on two operands. <mlirc/llvm_ops.h> has the rows, and this file their shapes.
#include "ops/ops.h"
#include "ops/simplify.h"

static const mlirc_value_def integers[] = {
    {"lhs", &mc_llvm_is_integer_like}, {"rhs", &mc_llvm_is_integer_like}, {0}};
static const mlirc_value_def integer_result[] = {{"res", &mc_llvm_is_integer_like}, {0}};
static const mlirc_value_def floats[] = {
    {"lhs", &mc_llvm_is_float_like}, {"rhs", &mc_llvm_is_float_like}, {0}};
static const mlirc_value_def float_result[] = {{"res", &mc_llvm_is_float_like}, {0}};

// clang-format off
#define FORMAT(before, after) .format = before "$lhs `,` $rhs " after "attr-dict `:` type($res)"
#define SAME_TYPES .traits = MLIRC_SAME_OPERANDS_AND_RESULT_TYPE

#define INTEGER .operands = integers, .results = integer_result, SAME_TYPES
#define COMMUTING INTEGER | MLIRC_COMMUTATIVE
#define FLOATING .operands = floats, .results = float_result, SAME_TYPES

#define DESCRIBE(kind, name, opcode, shape, flags, summary)                                        \
  {"llvm." name, summary, MLIRC_LLVM_##kind, .effects = MLIRC_NO_EFFECT, shape,                    \
   .fold = mc_llvm_fold_value, WITH_##flags(FORMAT)},
// clang-format on

const mlirc_op_def mc_llvm_binary_ops[] = {MLIRC_LLVM_BINARY_OPS(DESCRIBE){0}};
