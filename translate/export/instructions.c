// Sends each op to the file for its family, and exports those that only compute a value.
//
// The builder folds constants, and returns the operand of a cast that does nothing. Flags and
// metadata must go only on an instruction that is new: a constant is shared.
#include "exporter.h"

// What an op of the binary or cast family may carry.
typedef enum flag_kind {
  NO_FLAGS,
  WRAP_FLAGS,
  EXACT_FLAG,
  DISJOINT_FLAG,
  NON_NEGATIVE_FLAG,
  FASTMATH_FLAGS,
} flag_kind;

static const struct {
  unsigned opcode; // an LLVMOpcode, or 0 between the families
  flag_kind flags;
} opcodes[] = {
    [MLIRC_LLVM_ADD] = {LLVMAdd, WRAP_FLAGS},
    [MLIRC_LLVM_SUB] = {LLVMSub, WRAP_FLAGS},
    [MLIRC_LLVM_MUL] = {LLVMMul, WRAP_FLAGS},
    [MLIRC_LLVM_UDIV] = {LLVMUDiv, EXACT_FLAG},
    [MLIRC_LLVM_SDIV] = {LLVMSDiv, EXACT_FLAG},
    [MLIRC_LLVM_UREM] = {LLVMURem},
    [MLIRC_LLVM_SREM] = {LLVMSRem},
    [MLIRC_LLVM_AND] = {LLVMAnd},
    [MLIRC_LLVM_OR] = {LLVMOr, DISJOINT_FLAG},
    [MLIRC_LLVM_XOR] = {LLVMXor},
    [MLIRC_LLVM_SHL] = {LLVMShl, WRAP_FLAGS},
    [MLIRC_LLVM_LSHR] = {LLVMLShr, EXACT_FLAG},
    [MLIRC_LLVM_ASHR] = {LLVMAShr, EXACT_FLAG},
    [MLIRC_LLVM_FADD] = {LLVMFAdd, FASTMATH_FLAGS},
    [MLIRC_LLVM_FSUB] = {LLVMFSub, FASTMATH_FLAGS},
    [MLIRC_LLVM_FMUL] = {LLVMFMul, FASTMATH_FLAGS},
    [MLIRC_LLVM_FDIV] = {LLVMFDiv, FASTMATH_FLAGS},
    [MLIRC_LLVM_FREM] = {LLVMFRem, FASTMATH_FLAGS},
    [MLIRC_LLVM_TRUNC] = {LLVMTrunc, WRAP_FLAGS},
    [MLIRC_LLVM_ZEXT] = {LLVMZExt, NON_NEGATIVE_FLAG},
    [MLIRC_LLVM_SEXT] = {LLVMSExt},
    [MLIRC_LLVM_FPTRUNC] = {LLVMFPTrunc},
    [MLIRC_LLVM_FPEXT] = {LLVMFPExt},
    [MLIRC_LLVM_FPTOUI] = {LLVMFPToUI},
    [MLIRC_LLVM_FPTOSI] = {LLVMFPToSI},
    [MLIRC_LLVM_UITOFP] = {LLVMUIToFP, NON_NEGATIVE_FLAG},
    [MLIRC_LLVM_SITOFP] = {LLVMSIToFP},
    [MLIRC_LLVM_PTRTOINT] = {LLVMPtrToInt},
    [MLIRC_LLVM_INTTOPTR] = {LLVMIntToPtr},
    [MLIRC_LLVM_BITCAST] = {LLVMBitCast},
    [MLIRC_LLVM_ADDRSPACECAST] = {LLVMAddrSpaceCast},
};

static const LLVMIntPredicate integer_predicates[] = {
    [MLIRC_LLVM_ICMP_EQ] = LLVMIntEQ,   [MLIRC_LLVM_ICMP_NE] = LLVMIntNE,
    [MLIRC_LLVM_ICMP_SLT] = LLVMIntSLT, [MLIRC_LLVM_ICMP_SLE] = LLVMIntSLE,
    [MLIRC_LLVM_ICMP_SGT] = LLVMIntSGT, [MLIRC_LLVM_ICMP_SGE] = LLVMIntSGE,
    [MLIRC_LLVM_ICMP_ULT] = LLVMIntULT, [MLIRC_LLVM_ICMP_ULE] = LLVMIntULE,
    [MLIRC_LLVM_ICMP_UGT] = LLVMIntUGT, [MLIRC_LLVM_ICMP_UGE] = LLVMIntUGE,
};

static const LLVMRealPredicate float_predicates[] = {
    [MLIRC_LLVM_FCMP_FALSE] = LLVMRealPredicateFalse,
    [MLIRC_LLVM_FCMP_OEQ] = LLVMRealOEQ,
    [MLIRC_LLVM_FCMP_OGT] = LLVMRealOGT,
    [MLIRC_LLVM_FCMP_OGE] = LLVMRealOGE,
    [MLIRC_LLVM_FCMP_OLT] = LLVMRealOLT,
    [MLIRC_LLVM_FCMP_OLE] = LLVMRealOLE,
    [MLIRC_LLVM_FCMP_ONE] = LLVMRealONE,
    [MLIRC_LLVM_FCMP_ORD] = LLVMRealORD,
    [MLIRC_LLVM_FCMP_UEQ] = LLVMRealUEQ,
    [MLIRC_LLVM_FCMP_UGT] = LLVMRealUGT,
    [MLIRC_LLVM_FCMP_UGE] = LLVMRealUGE,
    [MLIRC_LLVM_FCMP_ULT] = LLVMRealULT,
    [MLIRC_LLVM_FCMP_ULE] = LLVMRealULE,
    [MLIRC_LLVM_FCMP_UNE] = LLVMRealUNE,
    [MLIRC_LLVM_FCMP_UNO] = LLVMRealUNO,
    [MLIRC_LLVM_FCMP_TRUE] = LLVMRealPredicateTrue,
};

void mc_export_fastmath(mlirc_op *op, LLVMValueRef instruction) {
  // In the order of the dialect's bits.
  static const LLVMFastMathFlags bits[] = {
      LLVMFastMathNoNaNs,          LLVMFastMathNoInfs,        LLVMFastMathNoSignedZeros,
      LLVMFastMathAllowReciprocal, LLVMFastMathAllowContract, LLVMFastMathApproxFunc,
      LLVMFastMathAllowReassoc,
  };
  uint64_t stated = mlirc_op_number(op, "fastmathFlags");
  if (!stated || LLVMIsConstant(instruction) || !LLVMCanValueUseFastMathFlags(instruction))
    return;
  LLVMFastMathFlags flags = LLVMFastMathNone;
  for (size_t i = 0; i < COUNT_OF(bits); i++)
    flags |= stated >> i & 1 ? bits[i] : 0;
  LLVMSetFastMathFlags(instruction, flags);
}

static void export_flags(mlirc_op *op, flag_kind kind, LLVMValueRef instruction) {
  switch (kind) {
  case NO_FLAGS:
    break;
  case WRAP_FLAGS: {
    uint64_t flags = mlirc_op_number(op, "overflowFlags");
    LLVMSetNSW(instruction, (flags & MLIRC_LLVM_OVERFLOW_NSW) != 0);
    LLVMSetNUW(instruction, (flags & MLIRC_LLVM_OVERFLOW_NUW) != 0);
    break;
  }
  case EXACT_FLAG:
    LLVMSetExact(instruction, mlirc_op_property(op, "isExact") != NULL);
    break;
  case DISJOINT_FLAG:
    LLVMSetIsDisjoint(instruction, mlirc_op_property(op, "isDisjoint") != NULL);
    break;
  case NON_NEGATIVE_FLAG:
    LLVMSetNNeg(instruction, mlirc_op_property(op, "nonNeg") != NULL);
    break;
  case FASTMATH_FLAGS:
    mc_export_fastmath(op, instruction);
    break;
  }
}

static LLVMValueRef export_binary(mlirc_exporter *exporter, mlirc_op *op, mlirc_llvm_kind kind) {
  LLVMValueRef left = exported_operand(exporter, op, 0);
  LLVMValueRef right = exported_operand(exporter, op, 1);
  LLVMValueRef result =
      LLVMBuildBinOp(exporter->builder, (LLVMOpcode)opcodes[kind].opcode, left, right, "");
  if (!LLVMIsConstant(result))
    export_flags(op, opcodes[kind].flags, result);
  return result;
}

static LLVMValueRef export_cast(mlirc_exporter *exporter, mlirc_op *op, mlirc_llvm_kind kind) {
  LLVMValueRef operand = exported_operand(exporter, op, 0);
  LLVMValueRef result = LLVMBuildCast(exporter->builder, (LLVMOpcode)opcodes[kind].opcode, operand,
                                      exported_result_type(exporter, op), "");
  if (result == operand || LLVMIsConstant(result))
    return result;
  export_flags(op, opcodes[kind].flags, result);
  if (kind == MLIRC_LLVM_INTTOPTR &&
      !mc_export_instruction_metadata(exporter->metadata, op, result))
    return NULL;
  return result;
}

static LLVMValueRef export_shuffle_mask(mlirc_exporter *exporter, mlirc_op *op) {
  mlirc_attr *mask = mlirc_op_property(op, "mask");
  size_t count = mlirc_dense_array_count(mask);
  if (llvm_is_scalable_vector(mlirc_op_result_type(op, 0)))
    return LLVMConstNull(LLVMScalableVectorType(exporter->i32, (unsigned)count));
  exporter->operands.count = 0;
  for (size_t i = 0; i < count; i++) {
    int64_t lane = mlirc_dense_array_integer(mask, i);
    vec_push(exporter->ctx, &exporter->operands,
             lane < 0 ? LLVMGetPoison(exporter->i32)
                      : LLVMConstInt(exporter->i32, (uint64_t)lane, false));
  }
  return LLVMConstVector(exporter->operands.items, (unsigned)count);
}

static LLVMValueRef with_fastmath(mlirc_op *op, LLVMValueRef result) {
  mc_export_fastmath(op, result);
  return result;
}

static LLVMValueRef export_value_op(mlirc_exporter *exporter, mlirc_op *op, mlirc_llvm_kind kind) {
  LLVMBuilderRef builder = exporter->builder;
  LLVMValueRef in[3] = {0};
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    in[i] = exported_operand(exporter, op, i);
  switch (kind) {
  case MLIRC_LLVM_ICMP:
    return LLVMBuildICmp(builder, integer_predicates[mlirc_op_number(op, "predicate")], in[0],
                         in[1], "");
  case MLIRC_LLVM_FCMP:
    return with_fastmath(op,
                         LLVMBuildFCmp(builder, float_predicates[mlirc_op_number(op, "predicate")],
                                       in[0], in[1], ""));
  case MLIRC_LLVM_FNEG:
    return with_fastmath(op, LLVMBuildFNeg(builder, in[0], ""));
  case MLIRC_LLVM_SELECT:
    return with_fastmath(op, LLVMBuildSelect(builder, in[0], in[1], in[2], ""));
  case MLIRC_LLVM_FREEZE:
    return LLVMBuildFreeze(builder, in[0], "");
  case MLIRC_LLVM_EXTRACTELEMENT:
    return LLVMBuildExtractElement(builder, in[0], in[1], "");
  case MLIRC_LLVM_INSERTELEMENT:
    return LLVMBuildInsertElement(builder, in[0], in[1], in[2], "");
  case MLIRC_LLVM_SHUFFLEVECTOR:
    return LLVMBuildShuffleVector(builder, in[0], in[1], export_shuffle_mask(exporter, op), "");
  default:
    return mc_export_extractvalue(exporter, op);
  }
}

static LLVMValueRef with_metadata(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef result) {
  return result && mc_export_instruction_metadata(exporter->metadata, op, result) ? result : NULL;
}

static LLVMValueRef export_by_family(mlirc_exporter *exporter, mlirc_op *op, mlirc_llvm_kind kind) {
  switch (mlirc_llvm_family_of(kind)) {
  case MLIRC_LLVM_FAMILY_BINARY:
    return export_binary(exporter, op, kind);
  case MLIRC_LLVM_FAMILY_CAST:
    return export_cast(exporter, op, kind);
  case MLIRC_LLVM_FAMILY_VALUE:
    return export_value_op(exporter, op, kind);
  case MLIRC_LLVM_FAMILY_CONSTANT:
    return mc_export_constant_op(exporter, op);
  case MLIRC_LLVM_FAMILY_MEMORY:
    if (kind == MLIRC_LLVM_GETELEMENTPTR || kind == MLIRC_LLVM_ALLOCA)
      return mc_export_memory_op(exporter, op);
    return with_metadata(exporter, op, mc_export_memory_op(exporter, op));
  case MLIRC_LLVM_FAMILY_CALL:
    return with_metadata(exporter, op, mc_export_call_op(exporter, op));
  case MLIRC_LLVM_FAMILY_INTRINSIC:
    return with_metadata(exporter, op, mc_export_intrinsic_op(exporter, op));
  default:
    return with_metadata(exporter, op, mc_export_control_op(exporter, op));
  }
}

// A debugger can show a constant only once it is folded.
static bool export_debug_record(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMValueRef value = mlirc_op_operand_count(op)
                           ? mc_fold_constant(exporter, exported_operand(exporter, op, 0))
                           : NULL;
  return mc_export_debug_record(exporter->metadata, op, value,
                                LLVMGetInsertBlock(exporter->builder));
}

bool mc_export_op(mlirc_exporter *exporter, mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  switch (kind) {
  case MLIRC_LLVM_FOREIGN:
    return mc_export_by_hook(exporter, op);
  case MLIRC_LLVM_BLOCKTAG:
    return true;
  case MLIRC_LLVM_INSERTVALUE:
    mc_export_insertvalue(exporter, op);
    return true;
  case MLIRC_LLVM_INTR_DBG_DECLARE:
  case MLIRC_LLVM_INTR_DBG_LABEL:
  case MLIRC_LLVM_INTR_DBG_VALUE:
    return export_debug_record(exporter, op);
  default:
    break;
  }
  LLVMValueRef result = export_by_family(exporter, op, kind);
  if (result && mlirc_op_result_count(op))
    mc_bind_value(exporter, mlirc_op_result(op, 0), result);
  return result != NULL;
}
