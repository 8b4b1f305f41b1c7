// Moves a call out of a funclet, into a thunk.
//
// Windows finds a funclet's return address at a fixed distance from the stack pointer. In a
// function with a dynamic alloca, LLVM moves that pointer around each call that takes room on the
// stack, and on x86-64 every call does. So nothing could unwind through the funclet. A thunk takes
// one pointer, to a packet of the call's operands, under a convention that needs no room.
#include "exporter.h"

#include <llvm-c/DebugInfo.h>

typedef struct thunk {
  mlirc_exporter *exporter;
  LLVMValueRef call;
  LLVMValueRef function;
  LLVMTypeRef packet_type;
  LLVMValueRef packet; // the caller's alloca
  unsigned packed;     // how many of its fields are in use so far
} thunk;

static bool is_packed(LLVMValueRef operand) {
  return !LLVMIsConstant(operand) && !LLVMValueIsBasicBlock(operand) &&
         !LLVMIsAFuncletPadInst(operand);
}

static void make_packet(thunk *self) {
  mlirc_exporter *exporter = self->exporter;
  llvm_type_vec *types = &exporter->operand_types;
  types->count = 0;
  for (int i = 0; i < LLVMGetNumOperands(self->call); i++) {
    LLVMValueRef operand = LLVMGetOperand(self->call, (unsigned)i);
    if (is_packed(operand))
      vec_push(exporter->ctx, types, LLVMTypeOf(operand));
  }
  self->packet_type =
      LLVMStructTypeInContext(exporter->llvm, types->items, (unsigned)types->count, false);
  LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(function_of(self->call));
  LLVMPositionBuilderBefore(exporter->builder, LLVMGetFirstInstruction(entry));
  LLVMSetCurrentDebugLocation2(exporter->builder, NULL);
  self->packet = LLVMBuildAlloca(exporter->builder, self->packet_type, "");
}

static LLVMAttributeRef *alloc_attributes(const thunk *self, unsigned count) {
  return count ? mlirc_alloc(self->exporter->ctx, count * sizeof(LLVMAttributeRef)) : NULL;
}

// The processor's features, which decide how vectors are passed, are among the text attributes.
static void inherit_attributes(const thunk *self, LLVMValueRef caller) {
  unsigned count = LLVMGetAttributeCountAtIndex(caller, LLVMAttributeFunctionIndex);
  LLVMAttributeRef *attributes = alloc_attributes(self, count);
  LLVMGetAttributesAtIndex(caller, LLVMAttributeFunctionIndex, attributes);
  for (unsigned i = 0; i < count; i++)
    if (LLVMIsStringAttribute(attributes[i]) ||
        LLVMGetEnumAttributeKind(attributes[i]) == attribute_kind("strictfp"))
      LLVMAddAttributeAtIndex(self->function, LLVMAttributeFunctionIndex, attributes[i]);
  mlirc_free(self->exporter->ctx, attributes, count * sizeof(LLVMAttributeRef));
}

static void make_function(thunk *self, mlirc_arch arch) {
  mlirc_exporter *exporter = self->exporter;
  LLVMTypeRef pointer = LLVMTypeOf(self->packet);
  LLVMTypeRef type = LLVMFunctionType(LLVMTypeOf(self->call), &pointer, 1, false);
  self->function = LLVMAddFunction(exporter->module, "funclet.thunk", type);
  LLVMSetLinkage(self->function, LLVMInternalLinkage);
  LLVMSetFunctionCallConv(self->function,
                          arch == MLIRC_ARCH_X86_64 ? LLVMX8664SysVCallConv : LLVMCCallConv);
  inherit_attributes(self, function_of(self->call));
  LLVMAddAttributeAtIndex(self->function, LLVMAttributeFunctionIndex,
                          LLVMCreateEnumAttribute(exporter->llvm, attribute_kind("noinline"), 0));
  // Asynchronous tables, so that even a call that never throws can be walked through.
  LLVMAddAttributeAtIndex(self->function, LLVMAttributeFunctionIndex,
                          LLVMCreateEnumAttribute(exporter->llvm, attribute_kind("uwtable"), 2));
}

// Stores an operand in the caller, and returns what stands for it in the thunk. The load is
// volatile, so that LLVM doesn't turn the packet back into arguments.
static LLVMValueRef pass(thunk *self, LLVMValueRef operand) {
  if (!is_packed(operand))
    return operand;
  LLVMBuilderRef outside = self->exporter->builder;
  LLVMBuilderRef inside = self->exporter->workshop_builder;
  unsigned field = self->packed++;
  LLVMBuildStore(outside, operand,
                 LLVMBuildStructGEP2(outside, self->packet_type, self->packet, field, ""));
  LLVMValueRef address =
      LLVMBuildStructGEP2(inside, self->packet_type, LLVMGetParam(self->function, 0), field, "");
  LLVMValueRef load = LLVMBuildLoad2(inside, LLVMTypeOf(operand), address, "");
  LLVMSetVolatile(load, true);
  return load;
}

// Leaves the "funclet" bundle, if there is one, in `*funclet`, and the rest in `exporter->bundles`.
static void pass_bundles(thunk *self, LLVMOperandBundleRef *funclet) {
  mlirc_exporter *exporter = self->exporter;
  llvm_value_vec *inputs = &exporter->operands;
  for (unsigned i = 0; i < LLVMGetNumOperandBundles(self->call); i++) {
    LLVMOperandBundleRef bundle = LLVMGetOperandBundleAtIndex(self->call, i);
    mlirc_string tag;
    tag.data = LLVMGetOperandBundleTag(bundle, &tag.size);
    if (mlirc_string_is(tag, "funclet")) {
      *funclet = bundle;
      continue;
    }
    inputs->count = 0;
    for (unsigned j = 0; j < LLVMGetNumOperandBundleArgs(bundle); j++)
      vec_push(exporter->ctx, inputs, pass(self, LLVMGetOperandBundleArgAtIndex(bundle, j)));
    vec_push(exporter->ctx, &exporter->bundles,
             LLVMCreateOperandBundle(tag.data, tag.size, inputs->items, (unsigned)inputs->count));
    LLVMDisposeOperandBundle(bundle);
  }
}

static void copy_attributes(const thunk *self, LLVMValueRef copy, LLVMAttributeIndex place) {
  unsigned count = LLVMGetCallSiteAttributeCount(self->call, place);
  LLVMAttributeRef *attributes = alloc_attributes(self, count);
  LLVMGetCallSiteAttributes(self->call, place, attributes);
  for (unsigned i = 0; i < count; i++)
    LLVMAddCallSiteAttribute(copy, place, attributes[i]);
  mlirc_free(self->exporter->ctx, attributes, count * sizeof(LLVMAttributeRef));
}

// A funclet of an inlined callee would take on the thunk's convention, which on x86-64 preserves
// fewer registers than Windows expects of a funclet.
static void forbid_inlining(const thunk *self, LLVMValueRef call) {
  LLVMRemoveCallSiteEnumAttribute(call, LLVMAttributeFunctionIndex, attribute_kind("alwaysinline"));
  LLVMAddCallSiteAttribute(
      call, LLVMAttributeFunctionIndex,
      LLVMCreateEnumAttribute(self->exporter->llvm, attribute_kind("noinline"), 0));
}

static void build_body(thunk *self) {
  mlirc_exporter *exporter = self->exporter;
  LLVMBuilderRef inside = exporter->workshop_builder;
  unsigned count = LLVMGetNumArgOperands(self->call);
  exporter->operands.count = 0;
  for (unsigned i = 0; i < count; i++)
    vec_push(exporter->ctx, &exporter->operands, pass(self, LLVMGetOperand(self->call, i)));
  LLVMValueRef callee = pass(self, LLVMGetCalledValue(self->call));
  LLVMValueRef copy = LLVMBuildCallWithOperandBundles(
      inside, LLVMGetCalledFunctionType(self->call), callee, exporter->operands.items, count,
      exporter->bundles.items, (unsigned)exporter->bundles.count, "");
  while (exporter->bundles.count)
    LLVMDisposeOperandBundle(vec_pop(&exporter->bundles));
  LLVMSetInstructionCallConv(copy, LLVMGetInstructionCallConv(self->call));
  copy_attributes(self, copy, LLVMAttributeFunctionIndex);
  for (unsigned place = LLVMAttributeReturnIndex; place <= count; place++)
    copy_attributes(self, copy, place);
  forbid_inlining(self, copy);
  if (LLVMGetTypeKind(LLVMTypeOf(copy)) == LLVMVoidTypeKind)
    LLVMBuildRetVoid(inside);
  else
    LLVMBuildRet(inside, copy);
}

static void replace_call(thunk *self, LLVMOperandBundleRef funclet) {
  LLVMBuilderRef builder = self->exporter->builder;
  LLVMTypeRef type = LLVMGlobalGetValueType(self->function);
  LLVMValueRef call = self->call;
  LLVMValueRef replacement =
      LLVMIsAInvokeInst(call)
          ? LLVMBuildInvokeWithOperandBundles(builder, type, self->function, &self->packet, 1,
                                              LLVMGetNormalDest(call), LLVMGetUnwindDest(call),
                                              &funclet, funclet != NULL, "")
          : LLVMBuildCallWithOperandBundles(builder, type, self->function, &self->packet, 1,
                                            &funclet, funclet != NULL, "");
  LLVMDisposeOperandBundle(funclet);
  LLVMSetInstructionCallConv(replacement, LLVMGetFunctionCallConv(self->function));
  LLVMReplaceAllUsesWith(call, replacement);
  LLVMInstructionEraseFromParent(call);
}

void mc_call_through_thunk(mlirc_exporter *exporter, LLVMValueRef call, mlirc_arch arch) {
  thunk self = {exporter, call};
  make_packet(&self);
  make_function(&self, arch);
  LLVMPositionBuilderBefore(exporter->builder, call);
  LLVMSetCurrentDebugLocation2(exporter->builder, LLVMInstructionGetDebugLoc(call));
  LLVMPositionBuilderAtEnd(exporter->workshop_builder,
                           LLVMAppendBasicBlockInContext(exporter->llvm, self.function, ""));
  LLVMOperandBundleRef funclet = NULL;
  pass_bundles(&self, &funclet);
  build_body(&self);
  replace_call(&self, funclet);
  LLVMPositionBuilderAtEnd(exporter->workshop_builder, exporter->workshop);
}
