// Exports calls, invokes and inline assembly.
#include "exporter.h"

LLVMValueRef *mc_known_callee(mlirc_exporter *exporter, const void *key, LLVMTypeRef signature) {
  map_value *by_key = mc_map_slot(exporter->ctx, &exporter->callees, signature);
  if (!by_key->pointer)
    by_key->pointer = mc_pool_map(exporter->ctx, &exporter->records);
  map_value *slot = mc_map_slot(exporter->ctx, by_key->pointer, key);
  if (!slot->pointer)
    slot->pointer = mc_pool_alloc(exporter->ctx, &exporter->records, sizeof(LLVMValueRef));
  return slot->pointer;
}

LLVMTypeRef mc_signature_of_operands(mlirc_exporter *exporter, mlirc_op *op) {
  llvm_type_vec *types = &exporter->operand_types;
  types->count = 0;
  VEC_EACH(LLVMValueRef, operand, &exporter->operands)
    vec_push(exporter->ctx, types, LLVMTypeOf(*operand));
  return LLVMFunctionType(exported_result_type(exporter, op), types->items, (unsigned)types->count,
                          false);
}

// The operands of each bundle go after the arguments in `exporter->operands`, for a moment.
static void export_bundles(mlirc_exporter *exporter, mlirc_op *op) {
  llvm_value_vec *operands = &exporter->operands;
  size_t argument_count = operands->count;
  for (size_t i = 0, count = mlirc_llvm_bundle_count(op); i < count; i++) {
    mlirc_range range = mlirc_llvm_bundle_operands(op, i);
    vec_reserve(exporter->ctx, operands, argument_count + range.count + 1);
    LLVMValueRef *inputs = operands->items + argument_count;
    for (size_t j = 0; j < range.count; j++)
      inputs[j] = exported_operand(exporter, op, range.first + j);
    mlirc_string tag = mlirc_llvm_bundle_tag(op, i);
    vec_push(exporter->ctx, &exporter->bundles,
             LLVMCreateOperandBundle(tag.data, tag.size, inputs, (unsigned)range.count));
  }
}

static LLVMValueRef build_instruction(mlirc_exporter *exporter, mlirc_op *op, LLVMTypeRef type,
                                      LLVMValueRef callee) {
  LLVMValueRef *arguments = exporter->operands.items;
  unsigned count = (unsigned)exporter->operands.count;
  LLVMOperandBundleRef *bundles = exporter->bundles.items;
  unsigned bundle_count = (unsigned)exporter->bundles.count;
  LLVMBasicBlockRef *targets = exporter->targets.items;
  if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_CALLBR)
    return LLVMBuildCallBr(exporter->builder, type, callee, targets[0], targets + 1,
                           (unsigned)exporter->targets.count - 1, arguments, count, bundles,
                           bundle_count, "");
  if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_INVOKE)
    return LLVMBuildCallWithOperandBundles(exporter->builder, type, callee, arguments, count,
                                           bundles, bundle_count, "");
  return LLVMBuildInvokeWithOperandBundles(exporter->builder, type, callee, arguments, count,
                                           targets[0], targets[1], bundles, bundle_count, "");
}

LLVMValueRef mc_build_call(mlirc_exporter *exporter, mlirc_op *op, LLVMTypeRef type,
                           LLVMValueRef callee) {
  export_bundles(exporter, op);
  LLVMValueRef call = build_instruction(exporter, op, type, callee);
  while (exporter->bundles.count)
    LLVMDisposeOperandBundle(vec_pop(&exporter->bundles));
  if (LLVMIsAInlineAsm(callee) || LLVMGetIntrinsicID(callee))
    vec_push(exporter->ctx, &exporter->unchecked, (exported_call){op, call});
  mc_export_fastmath(op, call);
  return mc_export_attributes(exporter, op, call) ? call : NULL;
}

// Where the first call with the op's properties is kept, or NULL if they don't say all about it.
static map_value *model_call(mlirc_exporter *exporter, mlirc_op *op) {
  bool is_plain = mlirc_llvm_op_kind(op) == MLIRC_LLVM_CALL && mlirc_llvm_callee(op) &&
                  !mlirc_op_property(op, MLIRC_LLVM_PROP(var_callee_type)) &&
                  !mlirc_llvm_bundle_count(op) && !mlirc_dictionary_count(mlirc_op_attributes(op));
  return is_plain ? mc_map_slot(exporter->ctx, &exporter->models, mlirc_op_properties(op)) : NULL;
}

// LLVM makes a new list for each attribute that is added, but a copy shares its model's.
static LLVMValueRef copy_call(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef model) {
  size_t count = mlirc_op_operand_count(op);
  LLVMValueRef *arguments = mc_export_operands(exporter, op, (mlirc_range){0, count});
  LLVMValueRef call = LLVMInstructionClone(model);
  LLVMInstructionSetDebugLoc(call, NULL);
  LLVMInsertIntoBuilder(exporter->builder, call);
  for (unsigned i = 0; i < count; i++)
    LLVMSetOperand(call, i, arguments[i]);
  return call;
}

LLVMModuleRef mc_parse_scratch(mlirc_exporter *exporter, type_writer *writer, mlirc_op *op,
                               const char *what) {
  // A fresh context, in which no struct's name is taken.
  if (exporter->scratch && writer->structs.count) {
    LLVMContextDispose(exporter->scratch);
    exporter->scratch = NULL;
  }
  if (!exporter->scratch)
    exporter->scratch = LLVMContextCreate();
  mc_finish_types(writer, 0);
  const char *fault = NULL;
  LLVMModuleRef snippet =
      mc_parse_snippet(exporter->ctx, exporter->scratch, mc_buffer_string(&writer->text), &fault);
  mc_free_type_writer(writer);
  if (!snippet)
    mlirc_op_error(op, "has %s that LLVM refuses: %s", what, fault);
  return snippet;
}

// LLVM's verifier passes bad constraints. Only its parser checks them.
static bool check_constraints(mlirc_exporter *exporter, mlirc_op *op, mlirc_string constraints) {
  type_writer writer = {{exporter->ctx}, exporter};
  mc_buffer_add_text(&writer.text, "define void @f() { call ");
  mc_write_type(&writer, mlirc_op_result_count(op) ? mlirc_op_result_type(op, 0)
                                                   : mlirc_llvm_void_type(exporter->ctx));
  mc_buffer_add_text(&writer.text, " asm \"\", ");
  mc_add_quoted(&writer.text, constraints);
  mc_buffer_add_char(&writer.text, '(');
  mlirc_range arguments = mlirc_llvm_op_kind(op) == MLIRC_LLVM_INLINE_ASM
                              ? (mlirc_range){0, mlirc_op_operand_count(op)}
                              : mlirc_llvm_call_arguments(op);
  for (size_t i = 0; i < arguments.count; i++) {
    mc_buffer_add_text(&writer.text, i ? ", " : "");
    mc_write_type(&writer, mlirc_op_operand_type(op, arguments.first + i));
    mc_buffer_add_text(&writer.text, " poison");
  }
  mc_buffer_add_text(&writer.text, ") unreachable }");
  LLVMModuleRef snippet = mc_parse_scratch(exporter, &writer, op, "constraints");
  if (snippet)
    LLVMDisposeModule(snippet);
  return snippet != NULL;
}

// `source` has the properties of the assembly that `call` runs.
static LLVMValueRef export_assembly(mlirc_exporter *exporter, mlirc_op *source, mlirc_op *call,
                                    LLVMTypeRef type) {
  mlirc_attr *key = mlirc_op_property(source, MLIRC_LLVM_PROP(constraints));
  mlirc_string constraints = mlirc_string_attr_value(key);
  LLVMValueRef *checked = mc_known_callee(exporter, key, type);
  if (!*checked && !check_constraints(exporter, call, constraints))
    return NULL;
  mlirc_string text =
      mlirc_string_attr_value(mlirc_op_property(source, MLIRC_LLVM_PROP(asm_string)));
  *checked =
      LLVMGetInlineAsm(type, text.data, text.size, constraints.data, constraints.size,
                       mlirc_op_property(source, MLIRC_LLVM_PROP(has_side_effects)) != NULL,
                       mlirc_op_property(source, MLIRC_LLVM_PROP(is_align_stack)) != NULL,
                       (LLVMInlineAsmDialect)mlirc_op_number(source, MLIRC_LLVM_PROP(asm_dialect)),
                       mlirc_op_property(source, MLIRC_LLVM_PROP(can_unwind)) != NULL);
  return *checked;
}

static LLVMValueRef export_inline_asm(mlirc_exporter *exporter, mlirc_op *op) {
  mc_export_operands(exporter, op, (mlirc_range){0, mlirc_op_operand_count(op)});
  LLVMTypeRef type = mc_signature_of_operands(exporter, op);
  LLVMValueRef assembly = export_assembly(exporter, op, op, type);
  LLVMValueRef call = assembly ? mc_build_call(exporter, op, type, assembly) : NULL;
  if (call)
    LLVMSetTailCallKind(call,
                        (LLVMTailCallKind)mlirc_op_number(op, MLIRC_LLVM_PROP(tail_call_kind)));
  return call;
}

// The dialect numbers calling conventions and kinds of tail call as LLVM-C does.
static LLVMValueRef export_call(mlirc_exporter *exporter, mlirc_op *op) {
  map_value *model = model_call(exporter, op);
  if (model && model->pointer)
    return copy_call(exporter, op, model->pointer);
  mlirc_attr *name = mlirc_llvm_callee(op);
  mlirc_op *assembly = name ? NULL : mlirc_llvm_called_asm(op);
  LLVMValueRef callee = name ? exported_symbol(exporter, name) : exported_operand(exporter, op, 0);
  mc_export_operands(exporter, op, mlirc_llvm_call_arguments(op));
  mlirc_attr *variadic = mlirc_op_property(op, MLIRC_LLVM_PROP(var_callee_type));
  LLVMTypeRef type = variadic ? mc_export_type(exporter, mlirc_type_attr_value(variadic))
                     : name && LLVMIsAFunction(callee) ? LLVMGlobalGetValueType(callee)
                                                       : mc_signature_of_operands(exporter, op);
  if (assembly)
    callee = export_assembly(exporter, assembly, op, type);
  LLVMValueRef call = callee ? mc_build_call(exporter, op, type, callee) : NULL;
  if (!call)
    return NULL;
  LLVMSetInstructionCallConv(call, (unsigned)mlirc_op_number(op, MLIRC_LLVM_PROP(CConv)));
  if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_CALL)
    LLVMSetTailCallKind(call, (LLVMTailCallKind)mlirc_op_number(op, MLIRC_LLVM_PROP(TailCallKind)));
  if (model && !LLVMGetIntrinsicID(callee))
    model->pointer = call;
  return call;
}

LLVMValueRef mc_export_call_op(mlirc_exporter *exporter, mlirc_op *op) {
  switch ((call_kind)mlirc_llvm_op_kind(op)) {
  case OP_CALL_INTRINSIC:
    return mc_export_call_intrinsic(exporter, op);
  case OP_INLINE_ASM:
    return export_inline_asm(exporter, op);
  case OP_CALL:
  case OP_INVOKE:
  case OP_CALLBR:
    return export_call(exporter, op);
  }
  return NULL;
}
