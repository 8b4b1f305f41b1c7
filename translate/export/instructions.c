// Sends each op to the file for its family, and exports those that only compute a value.
//
// The builder folds constants, and returns the operand of a cast that does nothing. Flags and
// metadata must go only on an instruction that is new: a constant is shared.
#include "exporter.h"
#include "predicates.h"

// The `flags` column of the binary and cast ops.
typedef enum flag_kind {
  FLAGS_NONE,
  FLAGS_WRAP,
  FLAGS_EXACT,
  FLAGS_DISJOINT,
  FLAGS_NNEG,
  FLAGS_FASTMATH,
  FLAGS_METADATA,
} flag_kind;

#define OPCODE(kind, name, opcode, shape, flags, summary)                                          \
  [MLIRC_LLVM_##kind] = {LLVM##opcode, FLAGS_##flags},
static const struct {
  unsigned opcode; // an LLVMOpcode, or 0 between the families
  flag_kind flags;
} opcodes[] = {MLIRC_LLVM_BINARY_OPS(OPCODE) MLIRC_LLVM_CAST_OPS(OPCODE)};

#define TO_LLVM(ours, theirs) [ours] = (theirs),
static const LLVMIntPredicate integer_predicates[] = {INTEGER_PREDICATES(TO_LLVM)};
static const LLVMRealPredicate float_predicates[] = {FLOAT_PREDICATES(TO_LLVM)};

void mc_set_fastmath(LLVMValueRef instruction, uint64_t stated) {
  // In the order of the dialect's bits.
  static const LLVMFastMathFlags bits[] = {
      LLVMFastMathNoNaNs,          LLVMFastMathNoInfs,        LLVMFastMathNoSignedZeros,
      LLVMFastMathAllowReciprocal, LLVMFastMathAllowContract, LLVMFastMathApproxFunc,
      LLVMFastMathAllowReassoc,
  };
  if (!stated || LLVMIsConstant(instruction) || !LLVMCanValueUseFastMathFlags(instruction))
    return;
  LLVMFastMathFlags flags = LLVMFastMathNone;
  for (size_t i = 0; i < COUNT_OF(bits); i++)
    flags |= stated >> i & 1 ? bits[i] : 0;
  LLVMSetFastMathFlags(instruction, flags);
}

void mc_export_fastmath(mlirc_op *op, LLVMValueRef instruction) {
  mc_set_fastmath(instruction, mlirc_op_number(op, MLIRC_LLVM_PROP(fastmathFlags)));
}

static void export_flags(mlirc_op *op, flag_kind kind, LLVMValueRef instruction) {
  switch (kind) {
  case FLAGS_NONE:
  case FLAGS_METADATA:
    break;
  case FLAGS_WRAP: {
    uint64_t flags = mlirc_op_number(op, MLIRC_LLVM_PROP(overflowFlags));
    LLVMSetNSW(instruction, (flags & MLIRC_LLVM_OVERFLOW_NSW) != 0);
    LLVMSetNUW(instruction, (flags & MLIRC_LLVM_OVERFLOW_NUW) != 0);
    break;
  }
  case FLAGS_EXACT:
    LLVMSetExact(instruction, mlirc_op_property(op, MLIRC_LLVM_PROP(isExact)) != NULL);
    break;
  case FLAGS_DISJOINT:
    LLVMSetIsDisjoint(instruction, mlirc_op_property(op, MLIRC_LLVM_PROP(isDisjoint)) != NULL);
    break;
  case FLAGS_NNEG:
    LLVMSetNNeg(instruction, mlirc_op_property(op, MLIRC_LLVM_PROP(nonNeg)) != NULL);
    break;
  case FLAGS_FASTMATH:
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
  else if (exporter->is_verbatim && result != left && result != right)
    return mc_with_overflow_flags(exporter, result,
                                  mlirc_op_number(op, MLIRC_LLVM_PROP(overflowFlags)));
  return result;
}

static LLVMValueRef export_cast(mlirc_exporter *exporter, mlirc_op *op, mlirc_llvm_kind kind) {
  LLVMValueRef operand = exported_operand(exporter, op, 0);
  bool takes_address =
      kind == MLIRC_LLVM_PTRTOINT && mlirc_op_attribute(op, MLIRC_LLVM_ADDRESS_ONLY);
  LLVMOpcode opcode = takes_address ? LLVMPtrToAddr : (LLVMOpcode)opcodes[kind].opcode;
  LLVMValueRef result =
      LLVMBuildCast(exporter->builder, opcode, operand, exported_result_type(exporter, op), "");
  if (result == operand || LLVMIsConstant(result))
    return result;
  export_flags(op, opcodes[kind].flags, result);
  if (opcodes[kind].flags == FLAGS_METADATA &&
      !mc_export_instruction_metadata(exporter->metadata, op, result))
    return NULL;
  return result;
}

static LLVMValueRef export_shuffle_mask(mlirc_exporter *exporter, mlirc_op *op) {
  mlirc_attr *mask = mlirc_op_property(op, MLIRC_LLVM_PROP(mask));
  size_t count = mlirc_dense_array_count(mask);
  if (mlirc_llvm_is_scalable_vector(mlirc_op_result_type(op, 0)))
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

static LLVMValueRef export_ptrauth(mlirc_op *op, LLVMValueRef *in) {
  if (LLVMIsConstant(in[0]) && LLVMIsConstant(in[3]))
    return LLVMConstantPtrAuth(in[0], in[1], in[2], in[3]);
  mlirc_op_error(op, "needs constant addresses; call llvm.ptrauth.sign to sign any other");
  return NULL;
}

static LLVMValueRef export_value_op(mlirc_exporter *exporter, mlirc_op *op, mlirc_llvm_kind kind) {
  LLVMBuilderRef builder = exporter->builder;
  LLVMValueRef in[4] = {0};
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    in[i] = exported_operand(exporter, op, i);
  switch ((value_kind)kind) {
  case OP_ICMP:
    return LLVMBuildICmp(builder, integer_predicates[mlirc_llvm_predicate(op)], in[0], in[1], "");
  case OP_FCMP:
    return with_fastmath(
        op, LLVMBuildFCmp(builder, float_predicates[mlirc_llvm_predicate(op)], in[0], in[1], ""));
  case OP_FNEG:
    return with_fastmath(op, LLVMBuildFNeg(builder, in[0], ""));
  case OP_SELECT:
    return with_fastmath(op, LLVMBuildSelect(builder, in[0], in[1], in[2], ""));
  case OP_FREEZE:
    return LLVMBuildFreeze(builder, in[0], "");
  case OP_EXTRACTELEMENT:
    return LLVMBuildExtractElement(builder, in[0], in[1], "");
  case OP_INSERTELEMENT:
    return LLVMBuildInsertElement(builder, in[0], in[1], in[2], "");
  case OP_SHUFFLEVECTOR:
    return LLVMBuildShuffleVector(builder, in[0], in[1], export_shuffle_mask(exporter, op), "");
  case OP_EXTRACTVALUE:
    return mc_export_extractvalue(exporter, op);
  case OP_PTRAUTH:
    return export_ptrauth(op, in);
  case OP_INSERTVALUE: // may give only a draft, so mc_export_op sees to it
    break;
  }
  return NULL;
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
    if (kind == MLIRC_LLVM_GETELEMENTPTR)
      return mc_export_memory_op(exporter, op);
    return with_metadata(exporter, op, mc_export_memory_op(exporter, op));
  case MLIRC_LLVM_FAMILY_CALL:
    return with_metadata(exporter, op, mc_export_call_op(exporter, op));
  case MLIRC_LLVM_FAMILY_INTRINSIC:
    if (kind == MLIRC_LLVM_INTR_SSA_COPY && mlirc_op_attribute(op, MLIRC_LLVM_PHI))
      return exported_operand(exporter, op, 0);
    return with_metadata(exporter, op, mc_export_intrinsic_op(exporter, op));
  case MLIRC_LLVM_FAMILY_CONTROL:
  case MLIRC_LLVM_FAMILY_FUNCLET:
    return with_metadata(exporter, op, mc_export_control_op(exporter, op));
  case MLIRC_LLVM_FAMILY_MODULE: // the check keeps these out of functions
    break;
  }
  return NULL;
}

// A debugger can show a constant only once it is folded.
static bool export_debug_record(mlirc_exporter *exporter, mlirc_op *op) {
  llvm_value_vec values = {0}; // exporting a constant may use the exporter's own
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    vec_push(exporter->ctx, &values, mc_fold_constant(exporter, exported_operand(exporter, op, i)));
  bool exported = mc_export_debug_record(exporter->metadata, op, values.items, exporter->builder);
  vec_free(exporter->ctx, &values);
  return exported;
}

static bool has_marks(const mlirc_op *op) {
  return mlirc_dictionary_count(mlirc_op_attributes(op));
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
    return !has_marks(op) ||
           mc_export_marks(exporter, op, mc_map_get(&exporter->values, mlirc_op_result(op, 0)));
  case MLIRC_LLVM_INTR_DBG_ASSIGN:
  case MLIRC_LLVM_INTR_DBG_DECLARE:
  case MLIRC_LLVM_INTR_DBG_DECLARE_VALUE:
  case MLIRC_LLVM_INTR_DBG_LABEL:
  case MLIRC_LLVM_INTR_DBG_VALUE:
  case MLIRC_LLVM_INTR_DBG_VALUE_LIST:
    return export_debug_record(exporter, op);
  default:
    break;
  }
  LLVMValueRef result = export_by_family(exporter, op, kind);
  if (!result || (has_marks(op) && !mc_export_marks(exporter, op, result)))
    return false;
  if (mlirc_op_result_count(op))
    mc_bind_value(exporter, mlirc_op_result(op, 0), result);
  return true;
}
