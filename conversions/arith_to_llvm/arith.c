// Lowering `arith` to `llvm`. The rows of <mlirc/arith.h> say what each op of a family becomes.
#include "division.h"

// --- Integers ---

static mlirc_rewrite_result lower_integer_op(mlirc_rewriter *rewriter, mlirc_op *op) {
  emitter out = mc_emitter_for(rewriter, op);
  mlirc_value *result = mc_emit_integer_operation(&out, mc_integer_operation_of(op),
                                                  out.operands.items[0], out.operands.items[1]);
  return mc_emit_result(&out, mc_keep_integer_flags(&out, result));
}

static mlirc_rewrite_result lower_cmpi(mlirc_rewriter *rewriter, mlirc_op *op) {
  emitter out = mc_emitter_for(rewriter, op);
  mlirc_llvm_icmp_predicate predicate = (mlirc_llvm_icmp_predicate)mlirc_arith_cmpi_predicate(op);
  return mc_emit_result(&out, mlirc_llvm_build_icmp(out.builder, predicate, out.operands.items[0],
                                                    out.operands.items[1]));
}

static mlirc_rewrite_result lower_extended_sum(mlirc_rewriter *rewriter, mlirc_op *op) {
  emitter out = mc_emitter_for(rewriter, op);
  mlirc_value *lhs = out.operands.items[0];
  mlirc_value *sum = mc_emit_binary(&out, MLIRC_LLVM_ADD, lhs, out.operands.items[1]);
  return mc_emit_results(&out, sum,
                         mlirc_llvm_build_icmp(out.builder, MLIRC_LLVM_ICMP_ULT, sum, lhs));
}

static mlirc_rewrite_result lower_extended_product(mlirc_rewriter *rewriter, mlirc_op *op) {
  emitter out = mc_emitter_for(rewriter, op);
  mlirc_llvm_kind extension =
      mlirc_arith_op_kind(op) == MLIRC_ARITH_MULSI_EXTENDED ? MLIRC_LLVM_SEXT : MLIRC_LLVM_ZEXT;
  unsigned width = width_of(out.operands.items[0]);
  mlirc_type *wide = mc_integers_like(out.operands.items[0], 2 * width);
  mlirc_value *lhs = mc_emit_resize(&out, extension, out.operands.items[0], wide);
  mlirc_value *rhs = mc_emit_resize(&out, extension, out.operands.items[1], wide);
  mlirc_value *product = mc_emit_binary(&out, MLIRC_LLVM_MUL, lhs, rhs);
  mlirc_value *low = mc_emit_resize(&out, extension, product, out.type);
  mlirc_value *high = mc_emit_with_integer(&out, MLIRC_LLVM_LSHR, product, width);
  return mc_emit_results(&out, low, mc_emit_resize(&out, extension, high, out.type));
}

static mlirc_rewrite_result lower_select(mlirc_rewriter *rewriter, mlirc_op *op) {
  emitter out = mc_emitter_for(rewriter, op);
  mlirc_value *const *operands = out.operands.items;
  if (!mc_prepare_bfloat(&out, out.type))
    return MLIRC_REWRITE_FAILED;
  return mc_emit_result(
      &out, mlirc_llvm_build_select(out.builder, operands[0], operands[1], operands[2]));
}

// --- Floats ---

#define FLOAT_OPERATION(kind, name, shape, operation, summary)                                     \
  [MLIRC_ARITH_##kind] = MLIRC_FLOAT_##operation,

static mlirc_rewrite_result lower_float_op(mlirc_rewriter *rewriter, mlirc_op *op) {
  static const mlirc_float_binary_op operations[] = {MLIRC_ARITH_FLOAT_OPS(FLOAT_OPERATION)};
  emitter out = mc_emitter_for(rewriter, op);
  if (!mc_prepare_floats(&out))
    return MLIRC_REWRITE_FAILED;
  return mc_emit_result(&out,
                        mc_emit_float_operation(&out, operations[mlirc_arith_op_kind(op)],
                                                out.operands.items[0], out.operands.items[1]));
}

static mlirc_rewrite_result lower_negf(mlirc_rewriter *rewriter, mlirc_op *op) {
  emitter out = mc_emitter_for(rewriter, op);
  if (!mc_prepare_floats(&out))
    return MLIRC_REWRITE_FAILED;
  return mc_emit_result(
      &out, mc_keep_fastmath(&out, mlirc_llvm_build_fneg(out.builder, out.operands.items[0])));
}

static mlirc_rewrite_result lower_cmpf(mlirc_rewriter *rewriter, mlirc_op *op) {
  emitter out = mc_emitter_for(rewriter, op);
  if (!mc_prepare_floats(&out))
    return MLIRC_REWRITE_FAILED;
  mlirc_llvm_fcmp_predicate predicate = (mlirc_llvm_fcmp_predicate)mlirc_arith_cmpf_predicate(op);
  mlirc_value *result =
      mlirc_llvm_build_fcmp(out.builder, predicate, out.operands.items[0], out.operands.items[1]);
  return mc_emit_result(&out, mc_keep_fastmath(&out, result));
}

// --- Casts ---

// A cast of a memref can't change the memory, so it must leave the elements' bits as they are.
static mlirc_value *emit_memref_cast(const emitter *out) {
  mlirc_type *from =
      mlirc_converted_type(out->rewriter, mlirc_type_element(mlirc_op_operand_type(out->op, 0)));
  mlirc_type *to =
      mlirc_converted_type(out->rewriter, mlirc_type_element(mlirc_op_result_type(out->op, 0)));
  mlirc_value *descriptor = out->operands.items[0];
  if (mlirc_type_width(from) == mlirc_type_width(to) && mlirc_value_type(descriptor) == out->type)
    return descriptor;
  mlirc_op_error(out->op, "can't be lowered for memrefs whose elements differ in width, or that "
                          "differ in their memory space; cast each element after loading it");
  return NULL;
}

#define CAST(kind, name, shape, operation, summary) [MLIRC_ARITH_##kind] = MLIRC_LLVM_##operation,

static mlirc_value *emit_cast(const emitter *out) {
  static const mlirc_llvm_kind casts[] = {MLIRC_ARITH_CAST_OPS(CAST)};
  mlirc_llvm_kind cast = casts[mlirc_arith_op_kind(out->op)];
  mlirc_value *value = out->operands.items[0];
  if (mlirc_type_kind_of(mlirc_op_operand_type(out->op, 0)) == MLIRC_TYPE_MEMREF)
    return emit_memref_cast(out);
  if (mlirc_value_type(value) == out->type && cast == MLIRC_LLVM_BITCAST)
    return value;
  if (cast == MLIRC_LLVM_BITCAST ? !mc_prepare_bfloat(out, out->type) : !mc_prepare_floats(out))
    return NULL;
  switch (cast) {
  case MLIRC_LLVM_SEXT:
  case MLIRC_LLVM_ZEXT:
    return mc_emit_resize(out, cast, value, out->type);
  case MLIRC_LLVM_FPTRUNC:
    return mc_emit_narrowing(out, value, out->type, mlirc_arith_truncf_rounding(out->op));
  case MLIRC_LLVM_SITOFP:
  case MLIRC_LLVM_UITOFP:
    return mc_emit_integer_to_float(out, cast, value, out->type);
  default:
    return mc_keep_integer_flags(out, mlirc_llvm_build_cast(out->builder, cast, value, out->type));
  }
}

static mlirc_rewrite_result lower_cast(mlirc_rewriter *rewriter, mlirc_op *op) {
  emitter out = mc_emitter_for(rewriter, op);
  return mc_emit_result(&out, emit_cast(&out));
}

// --- The patterns ---

#define INTEGER_PATTERN(kind, name, shape, operation, summary) {"arith." name, lower_integer_op},
#define FLOAT_PATTERN(kind, name, shape, operation, summary) {"arith." name, lower_float_op},
#define CAST_PATTERN(kind, name, shape, operation, summary) {"arith." name, lower_cast},

// clang-format off
static const mlirc_pattern patterns[] = {
    {"arith.constant", mc_lower_constant},
    {"arith.negf", lower_negf},
    {"arith.cmpi", lower_cmpi},
    {"arith.cmpf", lower_cmpf},
    {"arith.select", lower_select},
    {"arith.addui_extended", lower_extended_sum},
    {"arith.mulsi_extended", lower_extended_product},
    {"arith.mului_extended", lower_extended_product},
    MLIRC_ARITH_INTEGER_OPS(INTEGER_PATTERN)
    MLIRC_ARITH_FLOAT_OPS(FLOAT_PATTERN)
    MLIRC_ARITH_CAST_OPS(CAST_PATTERN)
    {0},
};
// clang-format on

static const mlirc_conversion_def conversion = {
    .illegal = MLIRC_NAMES("arith"),
    .patterns = patterns,
    .may_be_abandoned = true,
    .is_thread_safe = true,
};

const mlirc_to_llvm_methods mlirc_arith_to_llvm = {.conversion = &conversion};

const mlirc_pass_def mlirc_convert_arith_to_llvm_pass = {
    .name = "convert-arith-to-llvm",
    .summary = "lower arith to the LLVM dialect",
    .run_with = mlirc_run_to_llvm_pass,
    .options = mlirc_to_llvm_pass_options,
    .data = &mlirc_arith_to_llvm,
};
