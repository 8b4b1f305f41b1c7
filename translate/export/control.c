// Exports branches, returns, landing pads and the five funclet ops.
#include "exporter.h"

static LLVMValueRef export_switch(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMBasicBlockRef *targets = exporter->targets.items;
  size_t count = exporter->targets.count - 1;
  mlirc_attr *cases = mlirc_op_property(op, MLIRC_LLVM_PROP(case_values));
  LLVMValueRef result = LLVMBuildSwitch(exporter->builder, exported_operand(exporter, op, 0),
                                        targets[0], (unsigned)count);
  for (size_t i = 0; i < count; i++) {
    mlirc_attr *value = mlirc_dense_elements_get(cases, i);
    LLVMAddCase(result, mc_export_constant(exporter, value, mlirc_op_operand_type(op, 0)),
                targets[i + 1]);
  }
  return result;
}

static LLVMValueRef export_indirectbr(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMValueRef result = LLVMBuildIndirectBr(exporter->builder, exported_operand(exporter, op, 0),
                                            (unsigned)exporter->targets.count);
  VEC_EACH(LLVMBasicBlockRef, target, &exporter->targets)
    LLVMAddDestination(result, *target);
  return result;
}

static LLVMValueRef export_landingpad(mlirc_exporter *exporter, mlirc_op *op) {
  size_t count = mlirc_op_operand_count(op);
  LLVMValueRef pad = LLVMBuildLandingPad(exporter->builder, exported_result_type(exporter, op),
                                         NULL, (unsigned)count, "");
  LLVMSetCleanup(pad, mlirc_op_property(op, MLIRC_LLVM_PROP(cleanup)) != NULL);
  for (size_t i = 0; i < count; i++) {
    LLVMValueRef clause = exported_operand(exporter, op, i);
    bool is_filter = LLVMIsAConstantArray(clause) || LLVMIsAConstantAggregateZero(clause);
    bool is_catch =
        LLVMIsConstant(clause) && LLVMGetTypeKind(LLVMTypeOf(clause)) == LLVMPointerTypeKind;
    if (!is_filter && !is_catch) {
      mlirc_op_error(op, "has clause #%zu, which is no constant pointer or array of them", i);
      return NULL;
    }
    LLVMAddClause(pad, clause);
  }
  return pad;
}

// NULL for the caller.
static LLVMBasicBlockRef unwind_target(const mlirc_exporter *exporter, const mlirc_op *op) {
  return mlirc_llvm_unwind_dest(op) ? vec_last(&exporter->targets) : NULL;
}

static LLVMValueRef export_catchswitch(mlirc_exporter *exporter, mlirc_op *op) {
  size_t count = mlirc_llvm_handler_count(op);
  LLVMValueRef result = LLVMBuildCatchSwitch(exporter->builder, exported_operand(exporter, op, 0),
                                             unwind_target(exporter, op), (unsigned)count, "");
  for (size_t i = 0; i < count; i++)
    LLVMAddHandler(result, exporter->targets.items[i]);
  return result;
}

// The check has seen to an alignment that is stated. Only LLVM knows the one that it chooses.
static bool check_slot(mlirc_op *catchpad, LLVMValueRef slot) {
  mlirc_op *source = mlirc_value_op(mlirc_op_operand(catchpad, 3));
  return !LLVMIsAAllocaInst(slot) || mlirc_op_number(source, MLIRC_LLVM_PROP(alignment)) ||
         LLVMGetAlignment(slot) <= MLIRC_LLVM_MAX_SLOT_ALIGNMENT ||
         mlirc_op_error(catchpad, "has a slot whose type is aligned to more than 16 bytes; catch "
                                  "the object by reference");
}

static LLVMValueRef export_funclet_pad(mlirc_exporter *exporter, mlirc_op *op) {
  size_t count = mlirc_op_operand_count(op);
  LLVMValueRef *in = mc_export_operands(exporter, op, (mlirc_range){0, count});
  bool is_catch = mlirc_llvm_op_kind(op) == MLIRC_LLVM_CATCHPAD;
  if (is_catch && count == 4 && !check_slot(op, in[3]))
    return NULL;
  return (is_catch ? LLVMBuildCatchPad : LLVMBuildCleanupPad)(exporter->builder, in[0], in + 1,
                                                              (unsigned)count - 1, "");
}

LLVMValueRef mc_export_control_op(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMBuilderRef builder = exporter->builder;
  LLVMBasicBlockRef *targets = exporter->targets.items;
  switch ((control_kind)mlirc_llvm_op_kind(op)) {
  case OP_BR:
    return LLVMBuildBr(builder, targets[0]);
  case OP_COND_BR:
    return LLVMBuildCondBr(builder, exported_operand(exporter, op, 0), targets[0], targets[1]);
  case OP_SWITCH:
    return export_switch(exporter, op);
  case OP_INDIRECTBR:
    return export_indirectbr(exporter, op);
  case OP_RETURN:
    return mlirc_op_operand_count(op) ? LLVMBuildRet(builder, exported_operand(exporter, op, 0))
                                      : LLVMBuildRetVoid(builder);
  case OP_LANDINGPAD:
    return export_landingpad(exporter, op);
  case OP_RESUME:
    return LLVMBuildResume(builder, exported_operand(exporter, op, 0));
  case OP_CLEANUPPAD:
  case OP_CATCHPAD:
    return export_funclet_pad(exporter, op);
  case OP_CATCHSWITCH:
    return export_catchswitch(exporter, op);
  case OP_CATCHRET:
    return LLVMBuildCatchRet(builder, exported_operand(exporter, op, 0), targets[0]);
  case OP_CLEANUPRET:
    return LLVMBuildCleanupRet(builder, exported_operand(exporter, op, 0),
                               unwind_target(exporter, op));
  case OP_UNREACHABLE:
    return LLVMBuildUnreachable(builder);
  case OP_BLOCKTAG: // is no instruction, so mc_export_op passes over it
    break;
  }
  return NULL;
}
