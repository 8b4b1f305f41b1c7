// Simplifying the ops that compute values. Integer ops and casts go to the shared algebra. Float
// arithmetic is left to LLVM, since a function's attributes may change what it gives.
#include "ops/simplify.h"

#include "algebra.h"
#include "ops/ops.h"

#include <mlirc/llvm.h>
#include <mlirc/llvm_builder.h>

// --- The algebra ---

// clang-format off
#define SAME(name) [MLIRC_LLVM_##name] = OP_##name
static const opcode opcodes[] = {
    SAME(ADD), SAME(SUB), SAME(MUL), SAME(UDIV), SAME(SDIV), SAME(UREM), SAME(SREM), SAME(AND),
    SAME(OR), SAME(XOR), SAME(SHL), SAME(LSHR), SAME(ASHR), SAME(TRUNC), SAME(ZEXT), SAME(SEXT),
    SAME(FPTRUNC), SAME(FPEXT), SAME(FPTOUI), SAME(FPTOSI), SAME(UITOFP), SAME(SITOFP),
    SAME(BITCAST), SAME(ICMP), SAME(SELECT),
};
// clang-format on

// The verifier lets some casts pass that export refuses, and these must reach it as they are.
static bool is_proper_cast(const mlirc_op *op, opcode code) {
  mlirc_type *from = mlirc_op_operand_type(op, 0);
  mlirc_type *to = mlirc_op_result_type(op, 0);
  if (is_vector(from) != is_vector(to) || (is_vector(from) && !same_lanes(from, to)))
    return code == OP_BITCAST;
  unsigned before = mlirc_type_width(mc_llvm_scalar_type(from));
  unsigned after = mlirc_type_width(mc_llvm_scalar_type(to));
  if (code == OP_TRUNC || code == OP_FPTRUNC)
    return after && after < before;
  return code != OP_FPEXT || (before && before < after);
}

static opcode opcode_of(const mlirc_op *op, size_t result) {
  (void)result;
  size_t kind = mlirc_llvm_op_kind(op);
  opcode code = kind < COUNT_OF(opcodes) ? opcodes[kind] : OP_NONE;
  return !is_cast(code) || is_proper_cast(op, code) ? code : OP_NONE;
}

static void read_operation(const mlirc_op *op, operation *what) {
  opcode code = what->code;
  if (code == OP_ICMP)
    what->mode = mlirc_llvm_predicate(op);
  else if (code == OP_ADD || code == OP_SUB || code == OP_MUL || code == OP_TRUNC)
    what->flags = (unsigned)mlirc_op_number_at(op, 0) & OVERFLOW_FLAGS;
}

static mlirc_value *build(mlirc_builder *builder, operation what, mlirc_value *const *in,
                          mlirc_type *type) {
  mlirc_llvm_kind kind = COUNT_OF(opcodes) - 1;
  while (kind && opcodes[kind] != what.code)
    kind--;
  if (!kind)
    return NULL;
  if (kind == MLIRC_LLVM_ICMP)
    return mlirc_llvm_build_icmp(builder, (mlirc_llvm_icmp_predicate)what.mode, in[0], in[1]);
  if (kind == MLIRC_LLVM_SELECT)
    return mlirc_llvm_build_select(builder, in[0], in[1], in[2]);
  mlirc_value *value = is_cast(what.code) ? mlirc_llvm_build_cast(builder, kind, in[0], type)
                                          : mlirc_llvm_build_binary(builder, kind, in[0], in[1]);
  if (value && (what.flags & OVERFLOW_FLAGS))
    mlirc_op_set_number(mlirc_value_op(value), MLIRC_LLVM_PROP(overflowFlags),
                        what.flags & OVERFLOW_FLAGS);
  return value;
}

static mlirc_attr *poison(mlirc_context *ctx) {
  return mlirc_llvm_attr(ctx, MLIRC_LLVM_ATTR_POISON, NULL);
}

const algebra mc_llvm_algebra = {&mlirc_llvm_dialect, opcode_of, read_operation, build, poison};

// --- getelementptr ---

static bool adds_nothing(const mlirc_op *gep, mlirc_attr *const *operands) {
  for (mlirc_llvm_index index = {0}; mlirc_llvm_next_index(gep, &index);)
    if (index.value ? !mlirc_integer_is(MLIRC_INT_IS_ZERO, operands[index.operand])
                    : index.constant != 0)
      return false;
  return true;
}

// MLIR keeps an index in the op only if it fits in 29 bits.
static bool is_small_constant(mlirc_value *value, int32_t *number) {
  enum { LIMIT = 1 << 28 };
  mlirc_attr *constant = mlirc_value_constant(value);
  if (!constant || mlirc_attr_kind_of(constant) != MLIRC_ATTR_INTEGER ||
      mlirc_type_width(mlirc_value_type(value)) > 64)
    return false;
  int64_t wide = mlirc_integer_attr_signed(constant);
  *number = (int32_t)(wide % LIMIT);
  return *number == wide;
}

static mlirc_rewrite_result absorb_constant_indices(mlirc_op *gep) {
  size_t operand = 1;
  int32_t number = 0;
  while (operand < mlirc_op_operand_count(gep) &&
         !is_small_constant(mlirc_op_operand(gep, operand), &number))
    operand++;
  if (operand == mlirc_op_operand_count(gep))
    return MLIRC_NO_MATCH;
  mlirc_context *ctx = mlirc_op_context(gep);
  VEC(int32_t) raw = {0};
  value_vec dynamic = {0};
  for (mlirc_llvm_index index = {0}; mlirc_llvm_next_index(gep, &index);) {
    number = index.constant;
    if (index.value && !is_small_constant(index.value, &number)) {
      number = MLIRC_LLVM_DYNAMIC_INDEX;
      vec_push(ctx, &dynamic, index.value);
    }
    vec_push(ctx, &raw, number);
  }
  mlirc_op_set_operands(gep, "dynamicIndices", dynamic.items, dynamic.count);
  mlirc_op_set_property(gep, MLIRC_LLVM_PROP(rawConstantIndices),
                        mlirc_dense_array_attr(mlirc_integer_type(ctx, 32), raw.items, raw.count));
  vec_free(ctx, &raw);
  vec_free(ctx, &dynamic);
  return MLIRC_REWRITTEN;
}

// --- Aggregates ---

// Whether one position is, or is inside, the other.
static bool overlap(const mlirc_attr *first, const mlirc_attr *second) {
  for (size_t i = 0; i < mlirc_dense_array_count(first) && i < mlirc_dense_array_count(second); i++)
    if (mlirc_dense_array_integer(first, i) != mlirc_dense_array_integer(second, i))
      return false;
  return true;
}

// The container that an extractvalue reads, ahead of the insertions that don't concern it. The
// search is bounded, so that taking a large aggregate apart stays linear.
static mlirc_value *source_of(const mlirc_op *extraction) {
  enum { MAX_INSERTIONS = 128 };
  mlirc_attr *position = mlirc_llvm_member_position(extraction);
  mlirc_value *container = mlirc_op_operand(extraction, 0);
  for (size_t i = 0; i < MAX_INSERTIONS; i++) {
    mlirc_op *op = mlirc_value_op(container);
    if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_INSERTVALUE ||
        overlap(position, mlirc_llvm_member_position(op)))
      return container;
    container = mlirc_op_operand(op, 0);
  }
  return mlirc_op_operand(extraction, 0);
}

static bool is_at(const mlirc_op *op, mlirc_llvm_kind kind, const mlirc_op *other) {
  return mlirc_llvm_op_kind(op) == kind &&
         mlirc_llvm_member_position(op) == mlirc_llvm_member_position(other);
}

static mlirc_folded fold_extractvalue(const mlirc_op *op) {
  mlirc_value *source = source_of(op);
  mlirc_op *maker = mlirc_value_op(source);
  if (is_at(maker, MLIRC_LLVM_INSERTVALUE, op))
    return (mlirc_folded){.value = mlirc_op_operand(maker, 1)};
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(maker);
  bool is_uniform =
      kind == MLIRC_LLVM_ZERO || kind == MLIRC_LLVM_UNDEF || kind == MLIRC_LLVM_POISON;
  return (mlirc_folded){is_uniform ? mlirc_value_constant(source) : NULL};
}

static bool puts_member_back(const mlirc_op *insertion) {
  mlirc_op *maker = mlirc_value_op(mlirc_op_operand(insertion, 1));
  return is_at(maker, MLIRC_LLVM_EXTRACTVALUE, insertion) &&
         mlirc_op_operand(maker, 0) == mlirc_op_operand(insertion, 0);
}

static mlirc_rewrite_result skip_insertions(mlirc_op *extraction) {
  mlirc_value *source = source_of(extraction);
  if (source == mlirc_op_operand(extraction, 0))
    return MLIRC_NO_MATCH;
  mlirc_op_set_operand(extraction, 0, source);
  return MLIRC_REWRITTEN;
}

// --- The hooks ---

static bool gives_first_operand(const mlirc_op *op, bool holds, mlirc_folded *result) {
  result->value = mlirc_op_operand(op, 0);
  return holds && mlirc_value_type(result->value) == mlirc_op_result_type(op, 0);
}

// A pointer that goes through an integer or another address space may not come back the same, so
// such pairs of casts stay.
bool mc_llvm_fold_value(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_GETELEMENTPTR:
    return gives_first_operand(op, adds_nothing(op, operands), results);
  case MLIRC_LLVM_ADDRSPACECAST:
    return gives_first_operand(op, true, results);
  case MLIRC_LLVM_INSERTVALUE:
    return gives_first_operand(op, puts_member_back(op), results);
  case MLIRC_LLVM_EXTRACTVALUE:
    *results = fold_extractvalue(op);
    return results->constant || results->value;
  default:
    return mc_algebra_fold(&mc_llvm_algebra, op, operands, results);
  }
}

static mlirc_rewrite_result rewrite(mlirc_rewriter *rewriter, mlirc_op *op) {
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_GETELEMENTPTR:
    return absorb_constant_indices(op);
  case MLIRC_LLVM_EXTRACTVALUE:
    return skip_insertions(op);
  default:
    return mc_algebra_rewrite(&mc_llvm_algebra, rewriter, op);
  }
}

const mlirc_canonical_methods mc_llvm_canonical = {
    .patterns = MLIRC_PATTERNS({.rewrite = rewrite, .may_be_abandoned = true})};
