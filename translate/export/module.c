// Exports a module: checks it, lowers the C ABI, declares every symbol, defines each, and has LLVM
// verify the result.
#include "exporter.h"

#include <mlirc/bytecode.h>
#include <mlirc/llvm_abi.h>
#include <mlirc/to_llvm.h>

LLVMBuilderRef mlirc_exporter_builder(const mlirc_exporter *exporter) { return exporter->builder; }

LLVMModuleRef mlirc_exporter_module(const mlirc_exporter *exporter) { return exporter->module; }

const char *mc_take_message(mlirc_exporter *exporter, char *message) {
  size_t size = strlen(message);
  while (size && message[size - 1] == '\n')
    size--;
  exporter->message = message;
  const char *copy = mc_pool_text(exporter->ctx, &exporter->records, (mlirc_string){message, size});
  exporter->message = NULL;
  LLVMDisposeMessage(message);
  return copy;
}

// LLVM takes each word of a triple by its position, so it needs the normal spelling.
static void export_triple(mlirc_exporter *exporter, mlirc_string triple) {
  size_t size = mlirc_triple_normalize(triple, NULL, 0) + 1;
  char *normal = mlirc_alloc(exporter->ctx, size);
  mlirc_triple_normalize(triple, normal, size);
  LLVMSetTarget(exporter->module, normal);
  mlirc_free(exporter->ctx, normal, size);
}

static void export_target(mlirc_exporter *exporter) {
  LLVMSetDataLayout(exporter->module, mlirc_llvm_layout_data(exporter->layout)->text.data);
  mlirc_attr *triple = mlirc_op_attribute(exporter->source, "llvm.target_triple");
  if (triple)
    export_triple(exporter, mlirc_string_attr_value(triple));
  mlirc_attr *lines = mlirc_op_attribute(exporter->source, "llvm.module_asm");
  for (size_t i = 0; i < mlirc_array_count(lines); i++) {
    mlirc_string line = mlirc_string_attr_value(mlirc_array_element(lines, i));
    LLVMAppendModuleInlineAsm(exporter->module, line.data, line.size);
  }
}

// An op of another dialect may stand among the functions, if its hook needs no operands.
static bool export_foreign_op(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMPositionBuilderAtEnd(exporter->builder, exporter->workshop);
  return !mlirc_op_implementation(op, &mlirc_export_interface) || mc_export_by_hook(exporter, op);
}

static bool define_symbols(mlirc_exporter *exporter) {
  mc_begin_frames(exporter);
  MLIRC_EACH_OP(op, mlirc_module_body(exporter->source)) {
    bool is_foreign = mlirc_llvm_op_kind(op) == MLIRC_LLVM_FOREIGN;
    if (!(is_foreign ? export_foreign_op(exporter, op) : mc_define_symbol(exporter, op)))
      return false;
  }
  mc_export_structors(exporter, MLIRC_LLVM_GLOBAL_CTORS, MLIRC_LLVM_PROP(ctors),
                      "llvm.global_ctors");
  mc_export_structors(exporter, MLIRC_LLVM_GLOBAL_DTORS, MLIRC_LLVM_PROP(dtors),
                      "llvm.global_dtors");
  return true;
}

static bool export_module(void *user) {
  mlirc_exporter *exporter = user;
  if (!mlirc_lower_for_export(exporter->source) ||
      !mlirc_llvm_prepare_export(exporter->source, exporter->flags, &exporter->unusual) ||
      !mlirc_llvm_lower_c_abi(exporter->source))
    return false;
  exporter->layout = mlirc_llvm_layout_of_module(exporter->source);
  exporter->has_unknown_target = mlirc_llvm_has_unknown_target(exporter->source, exporter->layout);
  exporter->is_verbatim = mlirc_op_attribute(exporter->source, MLIRC_LLVM_VERBATIM);
  if (!mc_export_prelude(exporter))
    return false;
  export_target(exporter);
  exporter->metadata = mc_export_metadata_begin(exporter, exporter->source, exporter->module);
  if (!mc_declare_symbols(exporter) || !define_symbols(exporter))
    return false;
  mc_limit_inlining(exporter);
  LLVMDeleteFunction(LLVMGetBasicBlockParent(exporter->workshop));
  if (!mc_export_metadata_finish(exporter->metadata))
    return false;
  mc_export_function_data(exporter);
  return mc_verify_exported(exporter);
}

// What LLVM holds must go even when the export was abandoned for lack of memory.
static void release(mlirc_exporter *exporter) {
  mc_export_metadata_dispose(exporter->metadata);
  VEC_EACH(LLVMOperandBundleRef, bundle, &exporter->bundles)
    LLVMDisposeOperandBundle(*bundle);
  mlirc_llvm_layout_destroy(exporter->layout);
  mlirc_llvm_layout_destroy(exporter->strictest_layout);
  LLVMDisposeMessage(exporter->message);
  LLVMDisposeBuilder(exporter->builder);
  LLVMDisposeBuilder(exporter->workshop_builder);
  if (exporter->scratch)
    LLVMContextDispose(exporter->scratch);

  mlirc_context *ctx = exporter->ctx;
  pointer_map *maps[] = {&exporter->types,  &exporter->symbols,    &exporter->templates,
                         &exporter->bodies, &exporter->attributes, &exporter->callees,
                         &exporter->values, &exporter->drafts,     &exporter->sizes,
                         &exporter->models, &exporter->ranged};
  for (size_t i = 0; i < COUNT_OF(maps); i++)
    mc_map_free(ctx, maps[i]);
  mc_pool_free(ctx, &exporter->records);
  mc_free_frame_state(ctx, &exporter->frames);
  vec_free(ctx, &exporter->unusual);
  vec_free(ctx, &exporter->unchecked);
  vec_free(ctx, &exporter->placeholders);
  vec_free(ctx, &exporter->operands);
  vec_free(ctx, &exporter->operand_types);
  vec_free(ctx, &exporter->bundles);
  vec_free(ctx, &exporter->targets);
  vec_free(ctx, &exporter->entered_by);
  vec_free(ctx, &exporter->listed);
}

LLVMModuleRef mlirc_export_llvm(mlirc_op *module, LLVMContextRef llvm, unsigned flags) {
  if (!llvm || !mlirc_require_bodies(module))
    return NULL;
  mlirc_exporter exporter = {
      .ctx = mlirc_op_context(module),
      .source = module,
      .flags = flags,
      .llvm = llvm,
      .builder = LLVMCreateBuilderInContext(llvm),
      .workshop_builder = LLVMCreateBuilderInContext(llvm),
      .i32 = LLVMInt32TypeInContext(llvm),
  };
  bool exported = mlirc_protect(exporter.ctx, export_module, &exporter);
  release(&exporter);
  if (exported)
    return exporter.module;
  if (exporter.module)
    LLVMDisposeModule(exporter.module);
  return NULL;
}
