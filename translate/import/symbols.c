// Imports the global values of a module: variables, aliases, ifuncs and functions.
#include "importer.h"

#include <stdlib.h>

#define COMDAT_TABLE "__llvm_global_comdat"

// --- Names ---

static bool is_taken(LLVMModuleRef module, const char *name) {
  return LLVMGetNamedGlobal(module, name) || LLVMGetNamedFunction(module, name) ||
         LLVMGetNamedGlobalAlias(module, name, strlen(name)) ||
         LLVMGetNamedGlobalIFunc(module, name, strlen(name));
}

static mlirc_attr *unused_name(importer *im, const char *stem, size_t *counter) {
  const char *name = NULL;
  do
    name = mlirc_format(im->ctx, "%s_%zu", stem, (*counter)++);
  while (is_taken(im->input, name));
  return text_attr(im, name);
}

mlirc_attr *mc_import_symbol_ref(importer *im, LLVMValueRef global) {
  map_value *reference = mc_map_slot(im->ctx, &im->symbol_refs, global);
  if (!reference->pointer) {
    mlirc_attr *name = name_of(global).size
                           ? mlirc_string_attr(im->ctx, name_of(global))
                           : unused_name(im, MLIRC_LLVM_NAMELESS_PREFIX, &im->nameless_globals);
    reference->pointer = mlirc_symbol_ref_attr(&name, 1);
  }
  return reference->pointer;
}

// --- Comdats ---

// All comdats are selectors in one op, which stands first in the module.
static mlirc_op *comdat_table(importer *im) {
  if (im->comdat_table)
    return im->comdat_table;
  mlirc_draft *draft = mlirc_build(im->builder, "llvm.comdat");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(sym_name),
                           is_taken(im->input, COMDAT_TABLE)
                               ? unused_name(im, COMDAT_TABLE, &(size_t){0})
                               : text_attr(im, COMDAT_TABLE));
  im->comdat_table = mlirc_draft_finish(draft);
  mlirc_block_create(mlirc_op_region(im->comdat_table, 0), NULL);
  mlirc_block *body = mlirc_module_body(im->module);
  if (mlirc_block_first_op(body) != im->comdat_table)
    mlirc_op_move(im->comdat_table, body, mlirc_block_first_op(body));
  return im->comdat_table;
}

// Most comdats have the name of their symbol. To ask may add one, so the module must be ours.
static mlirc_attr *comdat_name(importer *im, LLVMValueRef global) {
  mlirc_string name = name_of(global);
  if (im->source && name.size && strlen(name.data) == name.size &&
      LLVMGetOrInsertComdat(im->input, name.data) == LLVMGetComdat(global))
    return mlirc_string_attr(im->ctx, name);
  return mc_get_comdat_name(&im->probe, LLVMGetComdat(global));
}

static mlirc_attr *import_comdat(importer *im, LLVMValueRef global) {
  LLVMComdatRef comdat = LLVMGetComdat(global);
  mlirc_attr *reference = mc_map_get(&im->comdats, comdat);
  if (reference)
    return reference;
  mlirc_op *table = comdat_table(im);
  mlirc_attr *path[] = {mlirc_symbol_name(table), comdat_name(im, global)};
  mlirc_builder_at_end(im->scope.builder, mlirc_llvm_body(table));
  mlirc_draft *draft = mlirc_build(im->scope.builder, "llvm.comdat_selector");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(sym_name), path[1]);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(comdat), LLVMGetComdatSelectionKind(comdat));
  mc_finish(im, draft);
  reference = mlirc_symbol_ref_attr(path, 2);
  mc_map_put(im->ctx, &im->comdats, comdat, reference);
  return reference;
}

// --- What global values share ---

static const mlirc_llvm_linkage linkages[] = {
    [LLVMExternalLinkage] = MLIRC_LLVM_LINKAGE_EXTERNAL,
    [LLVMAvailableExternallyLinkage] = MLIRC_LLVM_LINKAGE_AVAILABLE_EXTERNALLY,
    [LLVMLinkOnceAnyLinkage] = MLIRC_LLVM_LINKAGE_LINKONCE,
    [LLVMLinkOnceODRLinkage] = MLIRC_LLVM_LINKAGE_LINKONCE_ODR,
    [LLVMWeakAnyLinkage] = MLIRC_LLVM_LINKAGE_WEAK,
    [LLVMWeakODRLinkage] = MLIRC_LLVM_LINKAGE_WEAK_ODR,
    [LLVMAppendingLinkage] = MLIRC_LLVM_LINKAGE_APPENDING,
    [LLVMInternalLinkage] = MLIRC_LLVM_LINKAGE_INTERNAL,
    [LLVMPrivateLinkage] = MLIRC_LLVM_LINKAGE_PRIVATE,
    [LLVMExternalWeakLinkage] = MLIRC_LLVM_LINKAGE_EXTERN_WEAK,
    [LLVMCommonLinkage] = MLIRC_LLVM_LINKAGE_COMMON,
};

// LLVM doesn't print `dso_local` where it follows from the rest.
static bool is_implicitly_local(LLVMValueRef global) {
  LLVMLinkage linkage = LLVMGetLinkage(global);
  return linkage == LLVMInternalLinkage || linkage == LLVMPrivateLinkage ||
         (LLVMGetVisibility(global) != LLVMDefaultVisibility && linkage != LLVMExternalWeakLinkage);
}

static mlirc_draft *start_symbol(importer *im, LLVMValueRef global, const char *op_name,
                                 const char *type_name) {
  mlirc_draft *draft = mlirc_build(im->builder, op_name);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(sym_name),
                           mlirc_symbol_ref_name(mc_import_symbol_ref(im, global), 0));
  mlirc_draft_set_property(draft, type_name,
                           mlirc_type_attr(mc_import_type(im, LLVMGlobalGetValueType(global))));
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(linkage), linkages[LLVMGetLinkage(global)]);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(dso_local), is_implicitly_local(global));
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(visibility_), LLVMGetVisibility(global));
  if (LLVMGetUnnamedAddress(global) != LLVMNoUnnamedAddr)
    mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(unnamed_addr), LLVMGetUnnamedAddress(global));
  LLVMDLLStorageClass storage = LLVMGetDLLStorageClass(global);
  if (storage != LLVMDefaultStorageClass)
    mlirc_draft_set_attribute(
        draft, MLIRC_LLVM_DLL_STORAGE,
        text_attr(im, storage == LLVMDLLImportStorageClass ? "import" : "export"));
  return draft;
}

// For a variable or function.
static void set_placement(importer *im, mlirc_draft *draft, LLVMValueRef global) {
  const char *section = LLVMGetSection(global);
  if (section && *section)
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(section), text_attr(im, section));
  if (LLVMGetAlignment(global))
    mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(alignment), LLVMGetAlignment(global));
  if (LLVMGetComdat(global))
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(comdat), import_comdat(im, global));
}

// For a variable or alias. LLVM-C's getter is declared for variables, but reads what all share.
static void set_thread_local(importer *im, mlirc_draft *draft, LLVMValueRef global) {
  static const char *const models[] = {
      [LLVMLocalDynamicTLSModel] = "localdynamic",
      [LLVMInitialExecTLSModel] = "initialexec",
      [LLVMLocalExecTLSModel] = "localexec",
  };
  LLVMThreadLocalMode mode = LLVMGetThreadLocalMode(global);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(thread_local_), mode != LLVMNotThreadLocal);
  if (models[mode])
    mlirc_draft_set_attribute(draft, MLIRC_LLVM_TLS_MODEL, text_attr(im, models[mode]));
}

static unsigned address_space_of(LLVMValueRef global) {
  return LLVMGetPointerAddressSpace(LLVMTypeOf(global));
}

static void fill_initializer(importer *im, mlirc_op *op, LLVMValueRef constant) {
  mlirc_builder_at_end(im->scope.builder, mlirc_block_create(mlirc_op_region(op, 0), NULL));
  mlirc_value *value = mc_import_value(im, constant);
  if (value) {
    mlirc_draft *draft = mlirc_build(im->scope.builder, "llvm.return");
    mlirc_draft_add_operand(draft, "arg", value);
    mc_finish(im, draft);
  }
  mc_map_clear(im->ctx, &im->scope.values);
}

// --- Variables ---

static mlirc_op *import_variable(importer *im, LLVMValueRef global) {
  LLVMValueRef initializer = LLVMGetInitializer(global);
  mlirc_attr *literal = initializer ? mc_import_literal(im, initializer) : NULL;
  mlirc_draft *draft = start_symbol(im, global, "llvm.mlir.global", MLIRC_LLVM_PROP(global_type));
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(value), literal);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(constant), LLVMIsGlobalConstant(global));
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(externally_initialized),
                         LLVMIsExternallyInitialized(global));
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(addr_space), address_space_of(global));
  set_placement(im, draft, global);
  set_thread_local(im, draft, global);
  mlirc_op *op = mc_finish(im, draft);
  if (!op)
    return NULL;
  if (initializer && !literal)
    fill_initializer(im, op, initializer);
  mc_import_global_metadata(im->metadata, global, op);
  return op;
}

// Whether each entry, a priority, a function and its data, is as the ops for such lists need it.
static bool is_plain_structor_list(LLVMValueRef list) {
  if (!list || !LLVMIsAConstantArray(list))
    return false;
  for (int i = 0, count = LLVMGetNumOperands(list); i < count; i++) {
    LLVMValueRef entry = LLVMGetOperand(list, i);
    if (!LLVMIsAConstantStruct(entry))
      return false;
    LLVMValueRef function = LLVMGetOperand(entry, 1);
    LLVMValueRef data = LLVMGetOperand(entry, 2);
    if (!LLVMIsAConstantInt(LLVMGetOperand(entry, 0)) || !LLVMIsAFunction(function) ||
        LLVMIsDeclaration(function) || !(LLVMIsNull(data) || LLVMIsAGlobalVariable(data)))
      return false;
  }
  return true;
}

// `kind` is "ctors" or "dtors".
static void import_structors(importer *im, LLVMValueRef list, const char *kind) {
  const char *properties[] = {MLIRC_LLVM_PROP(priorities), kind, MLIRC_LLVM_PROP(data)};
  mlirc_draft *draft = mlirc_build(im->builder, mlirc_format(im->ctx, "llvm.mlir.global_%s", kind));
  attr_vec column = {0};
  for (unsigned field = 0; field < COUNT_OF(properties); field++, column.count = 0) {
    for (int i = 0, count = LLVMGetNumOperands(list); i < count; i++) {
      LLVMValueRef value = LLVMGetOperand(LLVMGetOperand(list, i), field);
      mlirc_attr *attr = LLVMIsAGlobalValue(value) ? mc_import_symbol_ref(im, value)
                                                   : mc_import_literal(im, value);
      vec_push(im->ctx, &column,
               attr ? attr : mlirc_llvm_attr(im->ctx, MLIRC_LLVM_ATTR_ZERO, NULL));
    }
    mlirc_draft_set_property(draft, properties[field],
                             mlirc_array_attr(im->ctx, column.items, column.count));
  }
  vec_free(im->ctx, &column);
  mc_finish(im, draft);
}

// An unusual list of constructors or destructors stays the variable that it is to LLVM.
static mlirc_op *import_global(importer *im, LLVMValueRef global) {
  bool is_ctors = mlirc_string_is(name_of(global), "llvm.global_ctors");
  if (!(is_ctors || mlirc_string_is(name_of(global), "llvm.global_dtors")) ||
      !is_plain_structor_list(LLVMGetInitializer(global)))
    return import_variable(im, global);
  import_structors(im, LLVMGetInitializer(global),
                   is_ctors ? MLIRC_LLVM_PROP(ctors) : MLIRC_LLVM_PROP(dtors));
  return NULL;
}

// --- Aliases, ifuncs and functions ---

static mlirc_op *import_alias(importer *im, LLVMValueRef alias) {
  mlirc_draft *draft = start_symbol(im, alias, "llvm.mlir.alias", MLIRC_LLVM_PROP(alias_type));
  set_thread_local(im, draft, alias);
  mlirc_op *op = mc_finish(im, draft);
  if (op)
    fill_initializer(im, op, LLVMAliasGetAliasee(alias));
  return op;
}

static mlirc_op *import_ifunc(importer *im, LLVMValueRef ifunc) {
  LLVMValueRef resolver = LLVMGetGlobalIFuncResolver(ifunc);
  if (!LLVMIsAGlobalValue(resolver))
    return mc_import_refuse(im, "a resolver that is a constant expression");
  mlirc_draft *draft = start_symbol(im, ifunc, "llvm.mlir.ifunc", MLIRC_LLVM_PROP(i_func_type));
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(resolver), mc_import_symbol_ref(im, resolver));
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(resolver_type),
                           mlirc_type_attr(type_of(im, resolver)));
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(address_space), address_space_of(ifunc));
  return mc_finish(im, draft);
}

// The `P` of the data layout, which is where a function is unless it says otherwise.
static unsigned program_address_space(LLVMModuleRef module) {
  mlirc_data_layout layout;
  mlirc_data_layout_parse(mlirc_string_of(LLVMGetDataLayoutStr(module)), &layout);
  return layout.program_address_space;
}

// Any constant can be prefix or prologue data, so a private global holds it.
static mlirc_attr *import_function_data(importer *im, LLVMValueRef data) {
  mlirc_attr *name = unused_name(im, "mlir.llvm.function_data", &im->data_holders);
  mlirc_draft *draft = mlirc_build(im->builder, "llvm.mlir.global");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(sym_name), name);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(global_type), mlirc_type_attr(type_of(im, data)));
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(linkage), MLIRC_LLVM_LINKAGE_PRIVATE);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(constant), true);
  mlirc_op *op = mc_finish(im, draft);
  if (op)
    fill_initializer(im, op, data);
  return mlirc_symbol_ref_attr(&name, 1);
}

// LLVM allows any constant as a personality, and the dialect only a function. So a declaration
// stands for the constant, and export puts that back.
static mlirc_attr *personality_stand_in(importer *im, LLVMValueRef constant) {
  mlirc_attr *reference = mc_map_get(&im->symbol_refs, constant);
  if (reference)
    return reference;
  mlirc_attr *holder = import_function_data(im, constant);
  mlirc_attr *name = unused_name(im, "mlir.llvm.personality", &im->data_holders);
  mlirc_type *type = mlirc_llvm_function_type(mlirc_integer_type(im->ctx, 32), NULL, 0, true);
  mlirc_draft *draft = mlirc_build(im->builder, "llvm.func");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(sym_name), name);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(function_type), mlirc_type_attr(type));
  mlirc_draft_set_attribute(draft, "llvm.personality_value", holder);
  mc_finish(im, draft);
  reference = mlirc_symbol_ref_attr(&name, 1);
  mc_map_put(im->ctx, &im->symbol_refs, constant, reference);
  return reference;
}

static mlirc_attr *import_personality(importer *im, LLVMValueRef personality) {
  if (LLVMIsAGlobalValue(personality))
    return mc_import_symbol_ref(im, personality);
  if (LLVMIsAConstantInt(personality) || LLVMIsNull(personality) || LLVMIsUndef(personality))
    return personality_stand_in(im, personality);
  return mc_import_refuse(im, "a personality that is a constant expression");
}

static void mark_function(importer *im, mlirc_draft *draft, LLVMValueRef function) {
  if (LLVMHasPrefixData(function))
    mlirc_draft_set_attribute(draft, MLIRC_LLVM_PREFIX_DATA,
                              import_function_data(im, LLVMGetPrefixData(function)));
  if (LLVMHasPrologueData(function))
    mlirc_draft_set_attribute(draft, MLIRC_LLVM_PROLOGUE_DATA,
                              import_function_data(im, LLVMGetPrologueData(function)));
  if (address_space_of(function) != program_address_space(im->input))
    mlirc_draft_set_attribute(
        draft, MLIRC_LLVM_FUNCTION_SPACE,
        mlirc_integer_attr(mlirc_integer_type(im->ctx, 32), address_space_of(function)));
}

static mlirc_op *import_function(importer *im, LLVMValueRef function) {
  mlirc_builder_set_location(im->builder, NULL);
  mlirc_draft *draft = start_symbol(im, function, "llvm.func", MLIRC_LLVM_PROP(function_type));
  mark_function(im, draft, function);
  set_placement(im, draft, function);
  mc_import_convention(im, draft, LLVMGetFunctionCallConv(function), true);
  if (LLVMHasPersonalityFn(function))
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(personality),
                             import_personality(im, LLVMGetPersonalityFn(function)));
  if (LLVMGetGC(function))
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(garbageCollector),
                             text_attr(im, LLVMGetGC(function)));
  mc_import_function_attributes(im, draft, function, HOLDER_FUNCTION);
  mc_import_parameters(im, draft, function);
  mlirc_op *op = mc_finish(im, draft);
  if (!op)
    return NULL;
  mc_import_function_metadata(im->metadata, function, op);
  if (!LLVMIsDeclaration(function))
    mc_import_body(im, function, op);
  return op;
}

// --- The module ---

static void import_symbol(importer *im, LLVMValueRef symbol, mlirc_attr *location) {
  im->symbol = symbol;
  mlirc_builder_at_end(im->builder, mlirc_module_body(im->module));
  mlirc_builder_set_location(im->builder, location);
  mlirc_op *op = LLVMIsAFunction(symbol)         ? import_function(im, symbol)
                 : LLVMIsAGlobalVariable(symbol) ? import_global(im, symbol)
                 : LLVMIsAGlobalAlias(symbol)    ? import_alias(im, symbol)
                                                 : import_ifunc(im, symbol);
  mc_map_put(im->ctx, &im->symbol_ops, symbol, op);
}

static bool apply_traits(LLVMValueRef symbol, const symbol_traits *traits, void *user) {
  importer *im = user;
  mlirc_op *op = mc_map_get(&im->symbol_ops, symbol);
  if (!op)
    return true;
  im->symbol = symbol;
  if (traits->partition)
    mlirc_op_set_attribute(op, MLIRC_LLVM_PARTITION, traits->partition);
  if (traits->code_model)
    mlirc_op_set_attribute(op, MLIRC_LLVM_CODE_MODEL, traits->code_model);
  if (traits->sanitizer_marks)
    mlirc_op_set_attribute(op, MLIRC_LLVM_SANITIZER_MARKS, traits->sanitizer_marks);
  if (traits->has_largest_alignment)
    mlirc_op_set_number(op, MLIRC_LLVM_PROP(alignment), MLIRC_LLVM_MAX_ALIGNMENT);
  if (traits->dso_local)
    mlirc_op_set_property(op, MLIRC_LLVM_PROP(dso_local), mlirc_unit_attr(im->ctx));
  if (traits->attributes)
    mlirc_op_set_property(op, MLIRC_LLVM_PROP(target_specific_attrs), traits->attributes);
  return true;
}

// Leaves only the declarations of a module that is ours, so that it is quick to print.
static void strip_definitions(LLVMModuleRef module) {
  LLVMStripModuleDebugInfo(module);
  for (LLVMValueRef global = LLVMGetFirstGlobal(module); global; global = LLVMGetNextGlobal(global))
    LLVMSetInitializer(global, NULL);
}

static bool is_intrinsic(LLVMValueRef symbol) {
  return LLVMIsAFunction(symbol) && LLVMGetIntrinsicID(symbol);
}

void mc_import_symbols(importer *im) {
  mlirc_attr *location = mc_import_file_location(im);
  // Export would not declare these intrinsics as they are here.
  for (LLVMValueRef each = LLVMGetFirstFunction(im->input); each; each = LLVMGetNextFunction(each))
    if (is_intrinsic(each) &&
        (!LLVMGetFirstUse(each) || LLVMGetUnnamedAddress(each) != LLVMNoUnnamedAddr ||
         LLVMGetLinkage(each) != LLVMExternalLinkage))
      mc_import_symbol_ref(im, each);

  for (LLVMValueRef symbol = NULL; !im->failed && (symbol = mc_next_symbol(im->input, symbol));)
    if (!is_intrinsic(symbol))
      import_symbol(im, symbol, location);

  // Any other intrinsic is declared only for an op that names it as a symbol, such as an invoke.
  for (LLVMValueRef symbol = NULL; !im->failed && (symbol = mc_next_symbol(im->input, symbol));)
    if (is_intrinsic(symbol) && mc_map_find(&im->symbol_refs, symbol))
      import_symbol(im, symbol, location);

  if (im->failed)
    return;
  if (im->source)
    strip_definitions(im->input);
  mc_each_symbol_traits(&im->probe, im->input, apply_traits, im);
}
