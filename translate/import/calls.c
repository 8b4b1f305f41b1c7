// Imports calls and invokes: direct, indirect, and of inline assembly.
#include "importer.h"

void mc_import_convention(importer *im, mlirc_draft *draft, unsigned convention,
                          bool has_property) {
  if (convention == LLVMCCallConv)
    return;
  const mlirc_attr_def *def = mlirc_llvm_attr_def(MLIRC_LLVM_ATTR_CALLING_CONVENTION);
  if (has_property && mlirc_enum_keyword(def->params->enumeration, convention))
    mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(CConv), convention);
  else
    mlirc_draft_set_attribute(draft, MLIRC_LLVM_CONVENTION_NUMBER,
                              mlirc_integer_attr(mlirc_integer_type(im->ctx, 32), convention));
}

static mlirc_string bundle_tag(LLVMOperandBundleRef bundle) {
  mlirc_string tag = {0};
  tag.data = LLVMGetOperandBundleTag(bundle, &tag.size);
  return tag;
}

// The operands of the bundles follow the arguments.
void mc_import_bundles(importer *im, mlirc_draft *draft, LLVMValueRef call) {
  unsigned count = LLVMGetNumOperandBundles(call);
  if (!count)
    return;
  attr_vec tags = {0};
  value_vec operands = {0};
  unsigned next = LLVMGetNumArgOperands(call);
  for (unsigned i = 0; i < count && !im->failed; i++) {
    LLVMDisposeOperandBundle(im->bundle);
    im->bundle = LLVMGetOperandBundleAtIndex(call, i);
    vec_push(im->ctx, &tags, mlirc_string_attr(im->ctx, bundle_tag(im->bundle)));
    for (operands.count = 0; operands.count < LLVMGetNumOperandBundleArgs(im->bundle);)
      vec_push(im->ctx, &operands, mc_import_value(im, LLVMGetOperand(call, next++)));
    if (!im->failed)
      mlirc_draft_add_operands(draft, "op_bundle_operands", operands.items, operands.count);
  }
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(op_bundle_tags),
                           mlirc_array_attr(im->ctx, tags.items, tags.count));
  vec_free(im->ctx, &tags);
  vec_free(im->ctx, &operands);
}

// --- Inline assembly ---

// Here alone, MLIR calls the attribute plain `elementtype`.
static mlirc_attr *import_operand_attributes(importer *im, LLVMValueRef call) {
  for (unsigned i = 0, count = LLVMGetNumArgOperands(call); i < count; i++) {
    mlirc_attr *all = mc_import_parameter(im, call, i + 1);
    mlirc_attr *type = mlirc_dictionary_find(all, "llvm.elementtype");
    if (type)
      all = mlirc_dictionary_with(im->ctx,
                                  mlirc_dictionary_with(im->ctx, all, "llvm.elementtype", NULL),
                                  "elementtype", type);
    vec_push(im->ctx, &im->dictionaries, all);
  }
  return mc_take_dictionaries(im);
}

static void set_asm_text(importer *im, mlirc_draft *draft, const char *name, LLVMValueRef assembly,
                         const char *(*get)(LLVMValueRef, size_t *)) {
  mlirc_string text = {0};
  text.data = get(assembly, &text.size);
  mlirc_draft_set_property(draft, name, mlirc_string_attr(im->ctx, text));
}

static void set_asm_properties(importer *im, mlirc_draft *draft, LLVMValueRef assembly) {
  set_asm_text(im, draft, MLIRC_LLVM_PROP(asm_string), assembly, LLVMGetInlineAsmAsmString);
  set_asm_text(im, draft, MLIRC_LLVM_PROP(constraints), assembly, LLVMGetInlineAsmConstraintString);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(has_side_effects),
                         LLVMGetInlineAsmHasSideEffects(assembly));
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(is_align_stack),
                         LLVMGetInlineAsmNeedsAlignedStack(assembly));
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(asm_dialect), LLVMGetInlineAsmDialect(assembly));
}

mlirc_draft *mc_import_assembly(importer *im, LLVMValueRef assembly) {
  mlirc_draft *draft = mlirc_build(im->scope.builder, "llvm.mlir.asm");
  set_asm_properties(im, draft, assembly);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(can_unwind), LLVMGetInlineAsmCanUnwind(assembly));
  mc_add_result(im, draft, assembly);
  return draft;
}

// Any other use of assembly becomes a call of an llvm.mlir.asm.
static bool fits_inline_asm(LLVMValueRef call, LLVMValueRef assembly) {
  return LLVMIsACallInst(call) && !LLVMGetInlineAsmCanUnwind(assembly) &&
         !LLVMGetNumOperandBundles(call) &&
         !LLVMGetCallSiteAttributeCount(call, LLVMAttributeReturnIndex);
}

static mlirc_draft *import_inline_asm(importer *im, LLVMValueRef call, LLVMValueRef assembly) {
  mlirc_draft *draft = mlirc_build(im->builder, "llvm.inline_asm");
  mc_add_operands(im, draft, "operands", call, 0, LLVMGetNumArgOperands(call));
  mc_add_result(im, draft, call);
  set_asm_properties(im, draft, assembly);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(tail_call_kind), LLVMGetTailCallKind(call));
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(operand_attrs),
                           import_operand_attributes(im, call));
  mc_import_function_attributes(im, draft, call, HOLDER_OTHER);
  mc_import_fastmath(im, draft, call, false);
  mc_import_convention(im, draft, LLVMGetInstructionCallConv(call), false);
  return draft;
}

static mlirc_draft *import_callbr(importer *im, LLVMValueRef call) {
  if (!LLVMIsAInlineAsm(LLVMGetCalledValue(call)) || LLVMGetNumOperandBundles(call))
    return mc_import_refuse(im, "a 'callbr' of an intrinsic, or with an operand bundle");
  mlirc_draft *draft = mlirc_build(im->builder, "llvm.callbr");
  unsigned end = LLVMGetNumOperands(call);
  mc_add_operands(im, draft, "assembly", call, end - 1, end);
  mc_add_operands(im, draft, "args", call, 0, LLVMGetNumArgOperands(call));
  mc_add_result(im, draft, call);
  mc_import_convention(im, draft, LLVMGetInstructionCallConv(call), false);
  mc_import_function_attributes(im, draft, call, HOLDER_OTHER);
  mc_import_parameters(im, draft, call);
  return draft;
}

// --- Calls ---

// LLVM lets a call differ in type from its callee. Such a call goes through the address.
static bool is_direct(LLVMValueRef call, LLVMValueRef callee) {
  return (LLVMIsAFunction(callee) || (LLVMIsAGlobalIFunc(callee) && LLVMIsACallInst(call))) &&
         LLVMGlobalGetValueType(callee) == LLVMGetCalledFunctionType(call);
}

// LLVM allows this too, in code that never runs. The export check must be told that it is meant.
static bool has_other_convention(LLVMValueRef call, LLVMValueRef callee) {
  while (LLVMIsAGlobalAlias(callee))
    callee = LLVMAliasGetAliasee(callee);
  return LLVMIsAFunction(callee) &&
         LLVMGetFunctionCallConv(callee) != LLVMGetInstructionCallConv(call);
}

// Only a declaration says which parameters of an overloaded, variadic intrinsic are fixed.
static bool needs_no_declaration(LLVMValueRef callee) {
  unsigned id = LLVMIsAFunction(callee) ? LLVMGetIntrinsicID(callee) : 0;
  return id &&
         !(LLVMIntrinsicIsOverloaded(id) && LLVMIsFunctionVarArg(LLVMGlobalGetValueType(callee)));
}

mlirc_draft *mc_import_call(importer *im, LLVMValueRef call) {
  LLVMValueRef callee = LLVMGetCalledValue(call);
  if (LLVMIsACallBrInst(call))
    return import_callbr(im, call);
  if (LLVMIsAInlineAsm(callee) && fits_inline_asm(call, callee))
    return import_inline_asm(im, call, callee);
  bool is_invoke = LLVMIsAInvokeInst(call);
  LLVMTailCallKind tail = is_invoke ? LLVMTailCallKindNone : LLVMGetTailCallKind(call);
  if (!is_invoke && tail != LLVMTailCallKindMustTail && needs_no_declaration(callee))
    return mc_import_intrinsic(im, call);

  mlirc_draft *draft = mlirc_build(im->builder, is_invoke ? "llvm.invoke" : "llvm.call");
  unsigned end = LLVMGetNumOperands(call);
  if (is_direct(call, callee))
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(callee), mc_import_symbol_ref(im, callee));
  else
    mc_add_operands(im, draft, "callee_operands", call, end - 1, end);
  mc_add_operands(im, draft, "callee_operands", call, 0, LLVMGetNumArgOperands(call));
  mc_add_result(im, draft, call);

  LLVMTypeRef type = LLVMGetCalledFunctionType(call);
  if (LLVMIsFunctionVarArg(type))
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(var_callee_type),
                             mlirc_type_attr(mc_import_type(im, type)));
  if (tail != LLVMTailCallKindNone)
    mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(TailCallKind), tail);
  mc_import_convention(im, draft, LLVMGetInstructionCallConv(call), true);
  if (has_other_convention(call, callee))
    mlirc_draft_set_attribute(draft, MLIRC_LLVM_MISMATCHED_CONVENTION, mlirc_unit_attr(im->ctx));
  mc_import_bundles(im, draft, call);
  mc_import_fastmath(im, draft, call, !is_invoke);
  mc_import_function_attributes(im, draft, call, is_invoke ? HOLDER_OTHER : HOLDER_CALL);
  mc_import_parameters(im, draft, call);
  return draft;
}
