// Exports the discardable attributes that stand for an instruction's flags and metadata.
#include "exporter.h"

#include <inttypes.h>
#include <stdio.h>

// The builder may have given back a constant, or an operand, and those are shared.
static bool is_own_instruction(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef result) {
  if (!LLVMIsAInstruction(result))
    return false;
  if (mlirc_op_attribute(op, MLIRC_LLVM_PHI)) {
    mlirc_value *argument = mlirc_op_operand(op, 0);
    return LLVMIsAPHINode(result) && !mlirc_value_op(argument) &&
           mlirc_value_block(argument) == mlirc_op_block(op) &&
           !mlirc_use_next(mlirc_value_first_use(argument));
  }
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    if (mc_map_get(&exporter->values, mlirc_op_operand(op, i)) == result)
      return false;
  return true;
}

bool mc_export_marks(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef result) {
  if (!is_own_instruction(exporter, op, result))
    return true;
  mlirc_attr *fastmath = mlirc_op_attribute(op, MLIRC_LLVM_FAST_MATH);
  if (fastmath)
    mc_set_fastmath(result, mlirc_attr_params(fastmath)->number);
  if (mlirc_op_attribute(op, MLIRC_LLVM_SAME_SIGN))
    LLVMSetICmpSameSign(result, true);
  mlirc_attr *tail = mlirc_op_attribute(op, MLIRC_LLVM_TAIL_CALL_KIND);
  if (tail)
    LLVMSetTailCallKind(result, (LLVMTailCallKind)mlirc_attr_params(tail)->number);
  mlirc_attr *convention = mlirc_op_attribute(op, MLIRC_LLVM_CONVENTION_NUMBER);
  if (convention)
    LLVMSetInstructionCallConv(result, (unsigned)mlirc_integer_attr_unsigned(convention));
  return mc_export_attachments(exporter->metadata, op, result);
}

// LLVM-C can give a constant only one of the two. So one is parsed, and its operands are replaced.
LLVMValueRef mc_with_overflow_flags(mlirc_exporter *exporter, LLVMValueRef constant,
                                    uint64_t flags) {
  LLVMOpcode opcode =
      flags && LLVMIsAConstantExpr(constant) ? LLVMGetConstOpcode(constant) : LLVMRet;
  if ((opcode != LLVMAdd && opcode != LLVMSub) ||
      LLVMGetTypeKind(LLVMTypeOf(constant)) != LLVMIntegerTypeKind)
    return constant;
  unsigned width = LLVMGetIntTypeWidth(LLVMTypeOf(constant));
  char text[256];
  snprintf(text, sizeof text,
           "@a = external global i8 @b = external global i8 @g = global i%u %s %s %s "
           "(i%u ptrtoint (ptr @a to i%u), i%u ptrtoint (ptr @b to i%u))",
           width, opcode == LLVMAdd ? "add" : "sub", flags & MLIRC_LLVM_OVERFLOW_NUW ? "nuw" : "",
           flags & MLIRC_LLVM_OVERFLOW_NSW ? "nsw" : "", width, width, width, width);
  const char *fault = NULL;
  LLVMModuleRef snippet =
      mc_parse_snippet(exporter->ctx, exporter->llvm, mlirc_string_of(text), &fault);
  LLVMValueRef holder = LLVMGetLastGlobal(snippet);
  LLVMValueRef stand_ins[] = {LLVMGetOperand(LLVMGetInitializer(holder), 0),
                              LLVMGetOperand(LLVMGetInitializer(holder), 1)};
  for (unsigned i = 0; i < COUNT_OF(stand_ins); i++)
    LLVMReplaceAllUsesWith(stand_ins[i], LLVMGetOperand(constant, i));
  LLVMValueRef result = LLVMGetInitializer(holder);
  LLVMDisposeModule(snippet);
  return result;
}

static bool has_plain_indices(LLVMValueRef gep) {
  for (int i = 1; i < LLVMGetNumOperands(gep); i++)
    if (!LLVMIsAConstantInt(LLVMGetOperand(gep, (unsigned)i)))
      return false;
  return true;
}

static void write_in_range(mlirc_exporter *exporter, text_buffer *text, LLVMValueRef gep,
                           mlirc_attr *range) {
  LLVMGEPNoWrapFlags flags = LLVMGEPGetNoWrapFlags(gep);
  unsigned space = LLVMGetPointerAddressSpace(LLVMTypeOf(gep));
  mc_buffer_printf(
      text,
      "@b = external addrspace(%u) global i8 @g = global ptr addrspace(%u) "
      "getelementptr %s %s %s inrange(%" PRId64 ", %" PRId64 ") (%s, ptr addrspace(%u) @b",
      space, space, flags & LLVMGEPFlagInBounds ? "inbounds" : "",
      flags & LLVMGEPFlagNUSW ? "nusw" : "", flags & LLVMGEPFlagNUW ? "nuw" : "",
      mlirc_dense_array_integer(range, 0), mlirc_dense_array_integer(range, 1),
      mc_take_message(exporter, LLVMPrintTypeToString(LLVMGetGEPSourceElementType(gep))), space);
  for (int i = 1; i < LLVMGetNumOperands(gep); i++)
    mc_buffer_printf(
        text, ", %s",
        mc_take_message(exporter, LLVMPrintValueToString(LLVMGetOperand(gep, (unsigned)i))));
  mc_buffer_add_char(text, ')');
}

// Only a constant can have the flag, and only LLVM's parser can give it. A snippet can't name a
// struct, so such an address is first folded to a number of bytes.
LLVMValueRef mc_with_in_range(mlirc_exporter *exporter, LLVMValueRef gep, mlirc_attr *range) {
  if (!LLVMIsAConstantExpr(gep) || LLVMGetConstOpcode(gep) != LLVMGetElementPtr ||
      !has_plain_indices(gep) || !LLVMIsAGlobalVariable(LLVMGetOperand(gep, 0)))
    return gep;
  text_buffer text = {exporter->ctx};
  mc_buffer_add_text(&text, "target datalayout = ");
  mc_add_quoted(&text, mlirc_llvm_layout_data(exporter->layout)->text);
  write_in_range(exporter, &text, gep, range);
  LLVMValueRef result = mc_parse_constant(exporter->ctx, exporter->llvm, mc_buffer_string(&text),
                                          LLVMGetOperand(gep, 0));
  mc_buffer_free(&text);
  if (result) {
    mc_map_add(exporter->ctx, &exporter->ranged, result);
    return result;
  }
  LLVMValueRef folded = mc_fold_constant(exporter, gep);
  return folded == gep ? gep : mc_with_in_range(exporter, folded, range);
}
