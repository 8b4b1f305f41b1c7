// The dialect's ops as opcodes of the shared algebra.
#include "parts.h"

#include "vec.h"

#include <mlirc/ub.h>

#define ROW(kind, name, shape, operation, summary) [MLIRC_ARITH_##kind] = {OP_##operation},
#define FLOAT_ROW(kind, name, shape, operation, summary) [MLIRC_ARITH_##kind] = {OP_F##operation},

// Of the first result and of the second.
// clang-format off
static const opcode opcodes[][2] = {
    [MLIRC_ARITH_NEGF] = {OP_FNEG},
    [MLIRC_ARITH_CMPI] = {OP_ICMP},
    [MLIRC_ARITH_CMPF] = {OP_FCMP},
    [MLIRC_ARITH_SELECT] = {OP_SELECT},
    [MLIRC_ARITH_ADDUI_EXTENDED] = {OP_ADD, OP_CARRY},
    [MLIRC_ARITH_MULSI_EXTENDED] = {OP_MUL, OP_SMUL_HIGH},
    [MLIRC_ARITH_MULUI_EXTENDED] = {OP_MUL, OP_UMUL_HIGH},
    MLIRC_ARITH_INTEGER_OPS(ROW)
    MLIRC_ARITH_FLOAT_OPS(FLOAT_ROW)
    MLIRC_ARITH_CAST_OPS(ROW)
};
// clang-format on

static opcode opcode_of_kind(mlirc_arith_kind kind, size_t result) {
  if (kind == MLIRC_ARITH_INDEX_CAST)
    return OP_INDEX_SEXT;
  return kind == MLIRC_ARITH_INDEX_CASTUI ? OP_INDEX_ZEXT : opcodes[kind][result];
}

static opcode opcode_of(const mlirc_op *op, size_t result) {
  opcode code = opcode_of_kind(mlirc_arith_op_kind(op), result);
  return is_cast(code) && mlirc_type_is_memref(mlirc_op_result_type(op, 0)) ? OP_NONE : code;
}

static void read_operation(const mlirc_op *op, operation *what) {
  what->flags = mlirc_arith_overflow_flags(op) | mlirc_arith_fastmath_flags(op) << FASTMATH_SHIFT;
  if (what->code == OP_ICMP)
    what->mode = mlirc_arith_cmpi_predicate(op);
  else if (what->code == OP_FCMP)
    what->mode = mlirc_arith_cmpf_predicate(op);
  else if (what->code == OP_FPTRUNC)
    what->mode = mlirc_arith_truncf_rounding(op);
}

static mlirc_value *build(mlirc_builder *builder, operation what, mlirc_value *const *operands,
                          mlirc_type *type) {
  // From the end, so that a plain op is found ahead of an extended one.
  mlirc_arith_kind kind = COUNT_OF(opcodes) - 1;
  while (kind && opcode_of_kind(kind, 0) != what.code)
    kind--;
  if (!kind)
    return NULL;
  const mlirc_op_def *def = mlirc_arith_op_def(kind);
  mlirc_draft *draft = mlirc_build_by_def(builder, def);
  for (size_t i = 0; def->operands[i].name; i++)
    mlirc_draft_add_operand(draft, def->operands[i].name, operands[i]);
  mlirc_draft_add_result(draft, type);
  if (what.code == OP_ICMP || what.code == OP_FCMP)
    mlirc_draft_set_number(draft, "predicate", what.mode);
  if (what.flags & OVERFLOW_FLAGS)
    mlirc_draft_set_number(draft, "overflowFlags", what.flags & OVERFLOW_FLAGS);
  if (what.flags >> FASTMATH_SHIFT)
    mlirc_draft_set_number(draft, "fastmath", what.flags >> FASTMATH_SHIFT);
  return mlirc_op_result(mlirc_draft_finish(draft), 0);
}

const algebra mc_arith_algebra = {&mlirc_arith_dialect, opcode_of, read_operation, build,
                                  mlirc_ub_poison_attr};

bool mc_arith_fold(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  return mc_algebra_fold(&mc_arith_algebra, op, operands, results);
}

// An extended op whose second result is unused is a plain one.
static mlirc_rewrite_result narrow_extended(mlirc_rewriter *rewriter, mlirc_op *op) {
  if (mlirc_value_first_use(mlirc_op_result(op, 1)))
    return MLIRC_NO_MATCH;
  mlirc_value *operands[MAX_OPERANDS] = {mlirc_op_operand(op, 0), mlirc_op_operand(op, 1)};
  mlirc_value *plain = build(mlirc_rewriter_builder(rewriter), (operation){opcode_of(op, 0)},
                             operands, mlirc_op_result_type(op, 0));
  mlirc_rewriter_replace_value(rewriter, mlirc_op_result(op, 0), plain);
  return mlirc_rewriter_erase(rewriter, op);
}

static mlirc_rewrite_result rewrite(mlirc_rewriter *rewriter, mlirc_op *op) {
  return mlirc_op_result_count(op) == 2 ? narrow_extended(rewriter, op)
                                        : mc_algebra_rewrite(&mc_arith_algebra, rewriter, op);
}

const mlirc_canonical_methods mc_arith_canonical = {
    .patterns = MLIRC_PATTERNS({.rewrite = rewrite, .may_be_abandoned = true})};
