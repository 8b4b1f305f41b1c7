// Exports the ops that allocate, address and access memory.
//
// The dialect numbers orderings, atomic operations and GEP flags as LLVM-C does.
#include "exporter.h"

static LLVMAtomicOrdering ordering_of(const mlirc_op *op, const char *name) {
  return (LLVMAtomicOrdering)mlirc_op_number(op, name);
}

// A slot can't be too well aligned. So where the layout is unknown, it gets the most that any
// target asks, which is more than LLVM's default only for wide integers.
static uint64_t slot_alignment(mlirc_exporter *exporter, const mlirc_op *op, LLVMValueRef alloca) {
  uint64_t stated = mlirc_op_number(op, MLIRC_LLVM_PROP(alignment));
  if (stated || mlirc_llvm_layout_is_known(exporter->layout))
    return stated;
  if (!exporter->strictest_layout)
    exporter->strictest_layout =
        mlirc_llvm_layout_of_string(exporter->ctx, mlirc_string_of("i64:64-i128:128"));
  const mlirc_llvm_type_layout *layout =
      mlirc_llvm_layout_of_type(exporter->strictest_layout, mlirc_llvm_element_type(op));
  return layout && layout->alignment > LLVMGetAlignment(alloca) ? layout->alignment : 0;
}

// Moves the instruction that the prelude made for an op to the builder's place. NULL if it made
// none.
static LLVMValueRef take_template(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMValueRef instruction = mc_map_get(&exporter->templates, op);
  if (instruction) {
    LLVMInstructionRemoveFromParent(instruction);
    LLVMInsertIntoBuilder(exporter->builder, instruction);
  }
  return instruction;
}

static LLVMValueRef export_alloca(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMValueRef count = exported_operand(exporter, op, 0);
  LLVMValueRef alloca = take_template(exporter, op);
  if (alloca) {
    LLVMSetOperand(alloca, 0, count);
  } else {
    LLVMTypeRef type = mc_export_type(exporter, mlirc_llvm_element_type(op));
    alloca = LLVMBuildArrayAlloca(exporter->builder, type, count, "");
  }
  uint64_t alignment = slot_alignment(exporter, op, alloca);
  if (alignment && alignment != MLIRC_LLVM_MAX_ALIGNMENT)
    LLVMSetAlignment(alloca, (unsigned)alignment);
  mc_note_alloca(exporter, op, alloca);
  return alloca;
}

static LLVMValueRef export_getelementptr(mlirc_exporter *exporter, mlirc_op *op) {
  llvm_value_vec *indices = &exporter->operands;
  indices->count = 0;
  for (mlirc_llvm_index index = {0}; mlirc_llvm_next_index(op, &index);)
    vec_push(exporter->ctx, indices,
             index.value ? mc_export_value(exporter, index.value)
                         : LLVMConstInt(exporter->i32, (uint64_t)index.constant, true));
  LLVMValueRef gep = LLVMBuildGEPWithNoWrapFlags(
      exporter->builder, mc_export_type(exporter, mlirc_llvm_element_type(op)),
      exported_operand(exporter, op, 0), indices->items, (unsigned)indices->count, "",
      (LLVMGEPNoWrapFlags)mlirc_op_number(op, MLIRC_LLVM_PROP(noWrapFlags)));
  mlirc_attr *range = LLVMIsConstant(gep) ? mlirc_op_attribute(op, MLIRC_LLVM_IN_RANGE) : NULL;
  return range ? mc_with_in_range(exporter, gep, range) : gep;
}

static LLVMValueRef with_sync_scope(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef atomic) {
  mlirc_attr *scope = mlirc_op_property(op, MLIRC_LLVM_PROP(syncscope));
  if (!scope || mc_set_sync_scope(exporter->llvm, atomic, mlirc_string_attr_value(scope)))
    return atomic;
  mc_needs_llvm_22(op, "a named synchronization scope");
  return NULL;
}

// Replaces a new access with the prelude's, which has the alignment that LLVM-C can't set.
static LLVMValueRef with_largest_alignment(mlirc_exporter *exporter, mlirc_op *op,
                                           LLVMValueRef made) {
  LLVMValueRef aligned = take_template(exporter, op);
  for (int i = 0; i < LLVMGetNumOperands(made); i++)
    LLVMSetOperand(aligned, (unsigned)i, LLVMGetOperand(made, (unsigned)i));
  if (LLVMIsAAtomicRMWInst(made)) {
    LLVMSetAtomicRMWBinOp(aligned, LLVMGetAtomicRMWBinOp(made));
    LLVMSetOrdering(aligned, LLVMGetOrdering(made));
  } else if (LLVMIsAAtomicCmpXchgInst(made)) {
    LLVMSetCmpXchgSuccessOrdering(aligned, LLVMGetCmpXchgSuccessOrdering(made));
    LLVMSetCmpXchgFailureOrdering(aligned, LLVMGetCmpXchgFailureOrdering(made));
    LLVMSetWeak(aligned, LLVMGetWeak(made));
  }
  LLVMInstructionEraseFromParent(made);
  return aligned;
}

static LLVMValueRef finish_access(mlirc_exporter *exporter, mlirc_op *op,
                                  LLVMValueRef instruction) {
  mlirc_llvm_access access = mlirc_llvm_access_of(op);
  bool is_atomic = access.ordering != MLIRC_LLVM_ORDERING_NOT_ATOMIC;
  if (access.alignment == MLIRC_LLVM_MAX_ALIGNMENT)
    instruction = with_largest_alignment(exporter, op, instruction);
  else if (access.alignment)
    LLVMSetAlignment(instruction, (unsigned)access.alignment);
  else if (exporter->has_unknown_target && !is_atomic)
    LLVMSetAlignment(instruction, 1); // LLVM's default may promise more than the target keeps
  if (access.is_volatile)
    LLVMSetVolatile(instruction, true);
  if (!is_atomic)
    return instruction;
  if (LLVMIsALoadInst(instruction) || LLVMIsAStoreInst(instruction))
    LLVMSetOrdering(instruction, (LLVMAtomicOrdering)access.ordering);
  return with_sync_scope(exporter, op, instruction);
}

static LLVMValueRef export_atomicrmw(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMAtomicRMWBinOp operation = (LLVMAtomicRMWBinOp)mlirc_op_number(op, MLIRC_LLVM_PROP(bin_op));
  if (!HAS_LLVM_22 && operation > LLVMAtomicRMWBinOpUDecWrap) {
    mc_needs_llvm_22(op, "this atomic operation");
    return NULL;
  }
  LLVMValueRef *in = mc_export_operands(exporter, op, (mlirc_range){0, 2});
  return finish_access(exporter, op,
                       LLVMBuildAtomicRMW(exporter->builder, operation, in[0], in[1],
                                          ordering_of(op, MLIRC_LLVM_PROP(ordering)), false));
}

static LLVMValueRef export_cmpxchg(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMValueRef *in = mc_export_operands(exporter, op, (mlirc_range){0, 3});
  LLVMValueRef exchange = LLVMBuildAtomicCmpXchg(
      exporter->builder, in[0], in[1], in[2], ordering_of(op, MLIRC_LLVM_PROP(success_ordering)),
      ordering_of(op, MLIRC_LLVM_PROP(failure_ordering)), false);
  LLVMSetWeak(exchange, mlirc_op_property(op, MLIRC_LLVM_PROP(weak)) != NULL);
  return finish_access(exporter, op, exchange);
}

LLVMValueRef mc_export_memory_op(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMBuilderRef builder = exporter->builder;
  switch ((memory_kind)mlirc_llvm_op_kind(op)) {
  case OP_ALLOCA:
    return export_alloca(exporter, op);
  case OP_GETELEMENTPTR:
    return export_getelementptr(exporter, op);
  case OP_LOAD: {
    LLVMValueRef address = exported_operand(exporter, op, 0);
    LLVMTypeRef type = exported_result_type(exporter, op);
    return finish_access(exporter, op, LLVMBuildLoad2(builder, type, address, ""));
  }
  case OP_STORE: {
    LLVMValueRef *in = mc_export_operands(exporter, op, (mlirc_range){0, 2});
    return finish_access(exporter, op, LLVMBuildStore(builder, in[0], in[1]));
  }
  case OP_ATOMICRMW:
    return export_atomicrmw(exporter, op);
  case OP_CMPXCHG:
    return export_cmpxchg(exporter, op);
  case OP_FENCE:
    return with_sync_scope(
        exporter, op,
        LLVMBuildFence(builder, ordering_of(op, MLIRC_LLVM_PROP(ordering)), false, ""));
  case OP_VA_ARG:
    return LLVMBuildVAArg(builder, exported_operand(exporter, op, 0),
                          exported_result_type(exporter, op), "");
  }
  return NULL;
}
