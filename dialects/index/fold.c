// The dialect's ops as opcodes of the shared algebra.
#include "fold.h"

#include "vec.h"

#include <mlirc/index.h>
#include <mlirc/ub.h>

#define ROW(kind, name, traits, operation, summary) [MLIRC_INDEX_##kind] = OP_##operation,

static const opcode opcodes[] = {[MLIRC_INDEX_CMP] = OP_ICMP,
                                 [MLIRC_INDEX_CASTS] = OP_INDEX_SEXT,
                                 [MLIRC_INDEX_CASTU] = OP_INDEX_ZEXT,
                                 MLIRC_INDEX_BINARY_OPS(ROW)};

static opcode opcode_of(const mlirc_op *op, size_t result) {
  (void)result;
  return opcodes[mlirc_index_op_kind(op)];
}

static void read_operation(const mlirc_op *op, operation *what) {
  if (what->code == OP_ICMP)
    what->mode = mlirc_index_cmp_predicate(op);
}

static mlirc_value *build(mlirc_builder *builder, operation what, mlirc_value *const *operands,
                          mlirc_type *type) {
  mlirc_index_kind kind = COUNT_OF(opcodes) - 1;
  while (kind && opcodes[kind] != what.code)
    kind--;
  if (!kind)
    return NULL;
  if (kind == MLIRC_INDEX_CMP)
    return mlirc_index_build_cmp(builder, (mlirc_integer_predicate)what.mode, operands[0],
                                 operands[1]);
  return is_cast(what.code) ? mlirc_index_build_cast(builder, kind, operands[0], type)
                            : mlirc_index_build_binary(builder, kind, operands[0], operands[1]);
}

const algebra mc_index_algebra = {&mlirc_index_dialect, opcode_of, read_operation, build,
                                  mlirc_ub_poison_attr};

bool mc_index_fold(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  return mc_algebra_fold(&mc_index_algebra, op, operands, results);
}

bool mc_index_fold_sizeof(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  (void)operands;
  unsigned bits = mc_index_bits(op);
  results->constant = bits ? mlirc_integer_attr(mlirc_op_result_type(op, 0), bits) : NULL;
  return results->constant;
}

static mlirc_rewrite_result rewrite(mlirc_rewriter *rewriter, mlirc_op *op) {
  return mc_algebra_rewrite(&mc_index_algebra, rewriter, op);
}

const mlirc_canonical_methods mc_index_canonical = {
    .patterns = MLIRC_PATTERNS({.rewrite = rewrite, .may_be_abandoned = true})};
