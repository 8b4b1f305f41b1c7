// Exports functions, globals, aliases and ifuncs, and the lists of constructors and destructors.
#include "exporter.h"

static const LLVMLinkage linkages[] = {
    [MLIRC_LLVM_LINKAGE_EXTERNAL] = LLVMExternalLinkage,
    [MLIRC_LLVM_LINKAGE_AVAILABLE_EXTERNALLY] = LLVMAvailableExternallyLinkage,
    [MLIRC_LLVM_LINKAGE_LINKONCE] = LLVMLinkOnceAnyLinkage,
    [MLIRC_LLVM_LINKAGE_LINKONCE_ODR] = LLVMLinkOnceODRLinkage,
    [MLIRC_LLVM_LINKAGE_WEAK] = LLVMWeakAnyLinkage,
    [MLIRC_LLVM_LINKAGE_WEAK_ODR] = LLVMWeakODRLinkage,
    [MLIRC_LLVM_LINKAGE_APPENDING] = LLVMAppendingLinkage,
    [MLIRC_LLVM_LINKAGE_INTERNAL] = LLVMInternalLinkage,
    [MLIRC_LLVM_LINKAGE_PRIVATE] = LLVMPrivateLinkage,
    [MLIRC_LLVM_LINKAGE_EXTERN_WEAK] = LLVMExternalWeakLinkage,
    [MLIRC_LLVM_LINKAGE_COMMON] = LLVMCommonLinkage,
};

static const char *text_property(const mlirc_op *op, const char *name) {
  mlirc_attr *value = mlirc_op_property(op, name);
  return value ? mlirc_string_attr_value(value).data : NULL;
}

// The dialect numbers visibilities, unnamed addresses and comdat kinds as LLVM-C does.
static void export_linkage(mlirc_op *op, LLVMValueRef global) {
  // LLVM-C can't set dso_local, but being hidden for a moment leaves it set.
  if (mlirc_op_property(op, MLIRC_LLVM_PROP(dso_local)))
    LLVMSetVisibility(global, LLVMHiddenVisibility);
  LLVMSetLinkage(global, linkages[mlirc_llvm_symbol_linkage(op)]);
  LLVMSetVisibility(global, (LLVMVisibility)mlirc_op_number(op, MLIRC_LLVM_PROP(visibility_)));
  LLVMSetUnnamedAddress(global,
                        (LLVMUnnamedAddr)mlirc_op_number(op, MLIRC_LLVM_PROP(unnamed_addr)));
  if (mlirc_llvm_has_dll_storage(op, "import"))
    LLVMSetDLLStorageClass(global, LLVMDLLImportStorageClass);
  else if (mlirc_llvm_has_dll_storage(op, "export"))
    LLVMSetDLLStorageClass(global, LLVMDLLExportStorageClass);
}

// For a function or a global variable.
static void export_placement(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef global) {
  uint64_t alignment = mlirc_op_number(op, MLIRC_LLVM_PROP(alignment));
  if (alignment && alignment != MLIRC_LLVM_MAX_ALIGNMENT) // which the prelude has given
    LLVMSetAlignment(global, (unsigned)alignment);
  const char *section = text_property(op, MLIRC_LLVM_PROP(section));
  if (section && (exporter->is_verbatim || mlirc_llvm_body(op) || !LLVMIsAFunction(global)))
    LLVMSetSection(global, section);
  mlirc_attr *reference = mlirc_op_property(op, MLIRC_LLVM_PROP(comdat));
  if (reference) {
    mlirc_op *selector = mlirc_symbol_lookup(op, reference);
    LLVMComdatRef comdat =
        LLVMGetOrInsertComdat(exporter->module, text_property(selector, MLIRC_LLVM_PROP(sym_name)));
    LLVMSetComdatSelectionKind(
        comdat, (LLVMComdatSelectionKind)mlirc_op_number(selector, MLIRC_LLVM_PROP(comdat)));
    LLVMSetComdat(global, comdat);
  }
}

// LLVM-C's setter is declared for variables, but what it sets belongs to every kind of global.
static void export_thread_locality(mlirc_op *op, LLVMValueRef global) {
  if (mlirc_op_property(op, MLIRC_LLVM_PROP(thread_local_)))
    LLVMSetThreadLocalMode(
        global, (LLVMThreadLocalMode)(LLVMGeneralDynamicTLSModel + mlirc_llvm_tls_model(op)));
}

static LLVMTypeRef symbol_type(mlirc_exporter *exporter, const mlirc_op *op) {
  return mc_export_type(exporter, mlirc_llvm_symbol_type(op));
}

static LLVMValueRef declare_function(mlirc_exporter *exporter, mlirc_op *op, const char *name) {
  LLVMValueRef function = mc_map_get(&exporter->templates, op);
  if (function)
    LLVMSetValueName2(function, name, strlen(name));
  else
    function = LLVMAddFunction(exporter->module, name, symbol_type(exporter, op));
  mlirc_attr *number = mlirc_op_attribute(op, MLIRC_LLVM_CONVENTION_NUMBER);
  LLVMSetFunctionCallConv(function,
                          (unsigned)(number ? mlirc_integer_attr_unsigned(number)
                                            : mlirc_op_number(op, MLIRC_LLVM_PROP(CConv))));
  export_placement(exporter, op, function);
  const char *collector = text_property(op, MLIRC_LLVM_PROP(garbageCollector));
  if (collector)
    LLVMSetGC(function, collector);
  return mc_export_attributes(exporter, op, function) ? function : NULL;
}

static LLVMValueRef declare_variable(mlirc_exporter *exporter, mlirc_op *op, const char *name) {
  LLVMValueRef global = mc_map_get(&exporter->templates, op);
  if (global)
    LLVMSetValueName2(global, name, strlen(name));
  else
    global =
        LLVMAddGlobalInAddressSpace(exporter->module, symbol_type(exporter, op), name,
                                    (unsigned)mlirc_op_number(op, MLIRC_LLVM_PROP(addr_space)));
  LLVMSetGlobalConstant(global, mlirc_op_property(op, MLIRC_LLVM_PROP(constant)) != NULL);
  LLVMSetExternallyInitialized(
      global, mlirc_op_property(op, MLIRC_LLVM_PROP(externally_initialized)) != NULL);
  export_thread_locality(op, global);
  export_placement(exporter, op, global);
  return global;
}

static LLVMValueRef declare_alias(mlirc_exporter *exporter, mlirc_op *op, const char *name) {
  LLVMTypeRef pointer = mc_export_type(exporter, mlirc_value_type(mlirc_llvm_initial_value(op)));
  LLVMValueRef equivalent = mc_map_get(&exporter->templates, op);
  LLVMValueRef alias =
      equivalent ? LLVMGetOperand(equivalent, 0)
                 : LLVMAddAlias2(exporter->module, symbol_type(exporter, op),
                                 LLVMGetPointerAddressSpace(pointer), LLVMGetPoison(pointer), "");
  LLVMSetValueName2(alias, name, strlen(name));
  export_thread_locality(op, alias);
  return alias;
}

static LLVMValueRef declare_ifunc(mlirc_exporter *exporter, mlirc_op *op, const char *name) {
  LLVMValueRef equivalent = mc_map_get(&exporter->templates, op);
  if (equivalent) {
    LLVMSetValueName2(LLVMGetOperand(equivalent, 0), name, strlen(name));
    return LLVMGetOperand(equivalent, 0);
  }
  unsigned space = (unsigned)mlirc_op_number(op, MLIRC_LLVM_PROP(address_space));
  return LLVMAddGlobalIFunc(exporter->module, name, strlen(name), symbol_type(exporter, op), space,
                            LLVMGetPoison(LLVMPointerTypeInContext(exporter->llvm, space)));
}

typedef LLVMValueRef (*declare_fn)(mlirc_exporter *exporter, mlirc_op *op, const char *name);

static declare_fn declarer_of(const mlirc_op *op) {
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_FUNC:
    return declare_function;
  case MLIRC_LLVM_GLOBAL:
    return declare_variable;
  case MLIRC_LLVM_ALIAS:
    return declare_alias;
  case MLIRC_LLVM_IFUNC:
    return declare_ifunc;
  default:
    return NULL;
  }
}

bool mc_declare_symbols(mlirc_exporter *exporter) {
  MLIRC_EACH_OP(op, mlirc_module_body(exporter->source)) {
    declare_fn declare = declarer_of(op);
    if (!declare)
      continue;
    mlirc_attr *name = mlirc_symbol_name(op);
    const char *text = mlirc_string_attr_value(name).data;
    bool is_nameless = exporter->is_verbatim && !strncmp(text, MLIRC_LLVM_NAMELESS_PREFIX,
                                                         strlen(MLIRC_LLVM_NAMELESS_PREFIX));
    LLVMValueRef global = declare(exporter, op, is_nameless ? "" : text);
    if (!global)
      return false;
    export_linkage(op, global);
    mc_map_put(exporter->ctx, &exporter->symbols, name, global);
  }
  return true;
}

static LLVMValueRef initial_value(mlirc_exporter *exporter, mlirc_op *op) {
  mlirc_type *type = mlirc_llvm_symbol_type(op);
  mlirc_attr *value = mlirc_llvm_constant_value(op);
  if (value)
    return mc_export_constant(exporter, value, type);
  if (mlirc_llvm_body(op))
    return mc_export_initializer(exporter, op);
  return LLVMConstNull(mc_export_type(exporter, type)); // it is `common`
}

static bool define_variable(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef global) {
  if (!mlirc_llvm_is_declaration(op)) {
    LLVMValueRef value = initial_value(exporter, op);
    if (!value)
      return false;
    LLVMSetInitializer(global, value);
  }
  return mc_export_global_metadata(exporter->metadata, op, global) &&
         mc_export_attachments(exporter->metadata, op, global);
}

static bool define_function(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef function) {
  if (!mc_export_function_metadata(exporter->metadata, op, function) ||
      !mc_export_attachments(exporter->metadata, op, function))
    return false;
  if (!mlirc_llvm_body(op))
    return true;
  mlirc_attr *personality = mlirc_op_property(op, MLIRC_LLVM_PROP(personality));
  if (personality)
    LLVMSetPersonalityFn(function, exported_symbol(exporter, personality));
  return mc_export_body(exporter, op, function);
}

static bool define_alias(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef alias) {
  LLVMValueRef target = mc_export_initializer(exporter, op);
  if (target)
    LLVMAliasSetAliasee(alias, target);
  return target != NULL;
}

bool mc_define_symbol(mlirc_exporter *exporter, mlirc_op *op) {
  if (!declarer_of(op))
    return true;
  LLVMValueRef global = mc_map_get(&exporter->symbols, mlirc_symbol_name(op));
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_FUNC:
    return define_function(exporter, op, global);
  case MLIRC_LLVM_GLOBAL:
    return define_variable(exporter, op, global);
  case MLIRC_LLVM_ALIAS:
    return define_alias(exporter, op, global);
  default:
    LLVMSetGlobalIFuncResolver(
        global, exported_symbol(exporter, mlirc_op_property(op, MLIRC_LLVM_PROP(resolver))));
    return true;
  }
}

// A declaration that did nothing but stand for the value is left out.
static void replace_personality(LLVMValueRef stand_in, LLVMValueRef value) {
  for (LLVMUseRef use = LLVMGetFirstUse(stand_in), next; use; use = next) {
    next = LLVMGetNextUse(use);
    LLVMValueRef user = LLVMGetUser(use);
    if (LLVMIsAFunction(user) && LLVMGetOperandUse(user, 0) == use)
      LLVMSetPersonalityFn(user, value);
  }
  if (LLVMIsDeclaration(stand_in) && !LLVMGetFirstUse(stand_in))
    LLVMDeleteFunction(stand_in);
}

// A private global that only holds such data is left out.
void mc_export_function_data(mlirc_exporter *exporter) {
  static const struct {
    const char *attribute;
    void (*set)(LLVMValueRef function, LLVMValueRef data);
  } kinds[] = {{MLIRC_LLVM_PREFIX_DATA, LLVMSetPrefixData},
               {MLIRC_LLVM_PROLOGUE_DATA, LLVMSetPrologueData},
               {"llvm.personality_value", replace_personality}};
  pointer_map seen = {0};
  llvm_value_vec holders = {0};
  MLIRC_EACH_OP(op, mlirc_module_body(exporter->source)) {
    for (size_t i = 0; mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC && i < COUNT_OF(kinds); i++) {
      mlirc_attr *reference = mlirc_op_attribute(op, kinds[i].attribute);
      if (!reference)
        continue;
      LLVMValueRef holder = exported_symbol(exporter, reference);
      kinds[i].set(mc_map_get(&exporter->symbols, mlirc_symbol_name(op)),
                   LLVMGetInitializer(holder));
      if (mc_map_add(exporter->ctx, &seen, holder))
        vec_push(exporter->ctx, &holders, holder);
    }
  }
  VEC_EACH(LLVMValueRef, holder, &holders)
    if (LLVMGetLinkage(*holder) == LLVMPrivateLinkage && !LLVMGetFirstUse(*holder))
      LLVMDeleteGlobal(*holder);
  mc_map_free(exporter->ctx, &seen);
  vec_free(exporter->ctx, &holders);
}

static LLVMValueRef structor_entry(mlirc_exporter *exporter, mlirc_op *op, const char *list,
                                   size_t index) {
  mlirc_attr *priority =
      mlirc_array_element(mlirc_op_property(op, MLIRC_LLVM_PROP(priorities)), index);
  mlirc_attr *data = mlirc_array_element(mlirc_op_property(op, MLIRC_LLVM_PROP(data)), index);
  LLVMTypeRef pointer = LLVMPointerTypeInContext(exporter->llvm, 0);
  LLVMValueRef fields[] = {
      LLVMConstInt(exporter->i32, mlirc_integer_attr_unsigned(priority), false),
      exported_symbol(exporter, mlirc_array_element(mlirc_op_property(op, list), index)),
      mlirc_attr_kind_of(data) == MLIRC_ATTR_SYMBOL_REF
          ? LLVMConstPointerCast(exported_symbol(exporter, data), pointer)
          : LLVMConstNull(pointer),
  };
  return LLVMConstStructInContext(exporter->llvm, fields, COUNT_OF(fields), false);
}

void mc_export_structors(mlirc_exporter *exporter, mlirc_llvm_kind kind, const char *list,
                         const char *name) {
  llvm_value_vec *entries = &exporter->operands;
  entries->count = 0;
  bool is_listed = false;
  MLIRC_EACH_OP(op, mlirc_module_body(exporter->source)) {
    if (mlirc_llvm_op_kind(op) != kind)
      continue;
    is_listed = true;
    for (size_t i = 0; i < mlirc_array_count(mlirc_op_property(op, list)); i++)
      vec_push(exporter->ctx, entries, structor_entry(exporter, op, list, i));
  }
  if (!is_listed)
    return;
  LLVMTypeRef fields[] = {
      exporter->i32,
      LLVMPointerTypeInContext(exporter->llvm,
                               mlirc_llvm_layout_data(exporter->layout)->program_address_space),
      LLVMPointerTypeInContext(exporter->llvm, 0),
  };
  LLVMTypeRef entry = LLVMStructTypeInContext(exporter->llvm, fields, COUNT_OF(fields), false);
  LLVMValueRef array = LLVMConstArray2(entry, entries->items, entries->count);
  LLVMValueRef global = LLVMAddGlobal(exporter->module, LLVMTypeOf(array), name);
  LLVMSetLinkage(global, LLVMAppendingLinkage);
  LLVMSetInitializer(global, array);
}
