// Imports a module's named metadata: its flags, linker options and the like.
#include "metadata_state.h"

// --- Profiles ---

static bool read_row_value(metadata_importer *importer, const mlirc_param_def *def, tuple read,
                           size_t index, mlirc_param *value) {
  if (def->kind != MLIRC_PARAM_ATTR)
    return mc_tuple_integer(read, index, &value->number);
  if (LLVMIsAFunction(read.operands[index]))
    value->attr = mc_import_symbol_ref(importer->owner, read.operands[index]);
  return true;
}

// A tuple of rows, each with three functions or numbers that are the parameters of a `kind`.
static mlirc_attr *read_rows(metadata_importer *importer, mlirc_llvm_attr_kind kind,
                             LLVMValueRef node) {
  tuple rows = mc_read_tuple(importer, node);
  size_t start = importer->elements.count;
  bool valid = true;
  for (size_t i = 0; valid && i < rows.count; i++) {
    tuple row = mc_read_tuple(importer, rows.operands[i]);
    mlirc_param params[3] = {0};
    valid = row.count == COUNT_OF(params);
    for (size_t j = 0; valid && j < row.count; j++)
      valid = read_row_value(importer, &mlirc_llvm_attr_def(kind)->params[j], row, j, &params[j]);
    vec_push(importer->ctx, &importer->elements, mlirc_llvm_attr(importer->ctx, kind, params));
    mc_free_tuple(importer, row);
  }
  mc_free_tuple(importer, rows);
  mlirc_attr *array = mc_pop_array(importer, start);
  return valid ? array : NULL;
}

static bool read_summary_value(metadata_importer *importer, const mlirc_param_def *def, tuple pair,
                               mlirc_param *value) {
  if (def->kind == MLIRC_PARAM_ENUM) {
    const mlirc_enum_case *format = def->enumeration->cases;
    while (format->keyword && !mc_tuple_says(pair, 1, format->keyword))
      format++;
    value->number = format->value;
    return format->keyword;
  }
  if (def->kind == MLIRC_PARAM_LIST) {
    value->attr = read_rows(importer, MLIRC_LLVM_ATTR_PROFILE_SUMMARY_DETAIL, pair.operands[1]);
    return mlirc_array_count(value->attr);
  }
  if (def->kind == MLIRC_PARAM_ATTR && LLVMIsAConstantFP(pair.operands[1])) {
    value->attr = mc_import_literal(importer->owner, pair.operands[1]);
    return true;
  }
  return def->kind == MLIRC_PARAM_UNSIGNED && mc_tuple_integer(pair, 1, &value->number);
}

// summary ::= !{!{!"key", value}...}, in the order of the parameters
static mlirc_attr *read_summary(metadata_importer *importer, LLVMValueRef node) {
  const mlirc_attr_def *def = mlirc_llvm_attr_def(MLIRC_LLVM_ATTR_PROFILE_SUMMARY);
  mlirc_param params[MAX_METADATA_PARAMS] = {0};
  tuple pairs = mc_read_tuple(importer, node);
  size_t next = 0;
  bool valid = true;
  for (size_t i = 0; valid && mc_profile_summary_keys[i]; i++) {
    tuple pair = mc_read_tuple(importer, next < pairs.count ? pairs.operands[next] : NULL);
    params[i].number = def->params[i].default_number;
    if (pair.count == 2 && mc_tuple_says(pair, 0, mc_profile_summary_keys[i])) {
      valid = read_summary_value(importer, &def->params[i], pair, &params[i]);
      next++;
    } else {
      valid = def->params[i].arity == MLIRC_OPTIONAL;
    }
    mc_free_tuple(importer, pair);
  }
  mc_free_tuple(importer, pairs);
  return valid ? mc_metadata_attr(importer, MLIRC_LLVM_ATTR_PROFILE_SUMMARY, params) : NULL;
}

// --- Flags ---

static mlirc_attr *read_flag_value(metadata_importer *importer, tuple flag) {
  uint64_t number;
  if (mc_tuple_says(flag, 1, "CG Profile"))
    return read_rows(importer, MLIRC_LLVM_ATTR_CALL_GRAPH_PROFILE_ENTRY, flag.operands[2]);
  if (mc_tuple_says(flag, 1, "ProfileSummary"))
    return read_summary(importer, flag.operands[2]);
  // Export makes any integer in such a flag an i32, as MLIR does.
  if (mc_tuple_integer(flag, 2, &number) && LLVMGetIntTypeWidth(LLVMTypeOf(flag.operands[2])) == 32)
    return mlirc_integer_attr(mlirc_integer_type(importer->ctx, 32), (int64_t)number);
  return mc_tuple_string(importer, flag, 2);
}

// flag ::= !{i32 behavior, !"key", value}, as LLVM's verifier has made sure
// NULL if it is no #llvm.mlir.module_flag.
static mlirc_attr *read_flag(metadata_importer *importer, LLVMValueRef node) {
  tuple flag = mc_read_tuple(importer, node);
  mlirc_param params[] = {
      {0}, {.attr = mc_tuple_string(importer, flag, 1)}, {.attr = read_flag_value(importer, flag)}};
  mc_tuple_integer(flag, 0, &params->number);
  mc_free_tuple(importer, flag);
  return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_MODULE_FLAG, params);
}

static void push_general(metadata_importer *importer, const char *name, LLVMValueRef node) {
  mlirc_attr *general = mc_import_general_metadata(importer, node);
  if (general)
    vec_push(importer->ctx, &importer->elements, general);
  else
    mc_import_refuse(importer->owner, "the metadata !%s, which has a cycle or an expression", name);
}

// Each op has a run of flags that the attribute can hold, and then a run of others.
static void import_flags(metadata_importer *importer, mlirc_builder *builder, tuple nodes) {
  size_t start = importer->elements.count;
  for (size_t i = 0; i < nodes.count;) {
    mlirc_draft *draft = mlirc_build(builder, "llvm.module_flags");
    for (mlirc_attr *flag; i < nodes.count && (flag = read_flag(importer, nodes.operands[i])); i++)
      vec_push(importer->ctx, &importer->elements, flag);
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(flags), mc_pop_array(importer, start));
    for (; i < nodes.count && !read_flag(importer, nodes.operands[i]); i++)
      push_general(importer, "llvm.module.flags", nodes.operands[i]);
    if (importer->elements.count > start)
      mlirc_draft_set_attribute(draft, MLIRC_LLVM_OTHER_FLAGS, mc_pop_array(importer, start));
    mc_finish(importer->owner, draft);
  }
}

// --- Named metadata ---

// The array of a tuple's strings. NULL if it has anything else.
static mlirc_attr *read_strings(metadata_importer *importer, LLVMValueRef node) {
  static const mlirc_attr_constraint is_strings = {.element = &mlirc_is_string_attr};
  mlirc_attr *general = mc_import_general_metadata(importer, node);
  return general && mlirc_attr_satisfies(general, &is_strings) ? general : NULL;
}

// These take the nodes that MLIR has a form for, from the first on, and return how many.

static size_t import_linker_options(metadata_importer *importer, mlirc_builder *builder,
                                    tuple nodes) {
  size_t count = 0;
  for (mlirc_attr *options;
       count < nodes.count && (options = read_strings(importer, nodes.operands[count])); count++) {
    mlirc_draft *draft = mlirc_build(builder, "llvm.linker_options");
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(options), options);
    mc_finish(importer->owner, draft);
  }
  return count;
}

static mlirc_attr *only_string(metadata_importer *importer, tuple nodes, size_t index) {
  mlirc_attr *strings = index < nodes.count ? read_strings(importer, nodes.operands[index]) : NULL;
  return mlirc_array_count(strings) == 1 ? mlirc_array_element(strings, 0) : NULL;
}

static size_t import_libraries(metadata_importer *importer, mlirc_op *module, tuple nodes) {
  size_t start = importer->elements.count;
  size_t count = 0;
  for (mlirc_attr *name; (name = only_string(importer, nodes, count)); count++)
    vec_push(importer->ctx, &importer->elements, name);
  if (count)
    mlirc_op_set_attribute(module, "llvm.dependent_libraries", mc_pop_array(importer, start));
  return count;
}

static size_t import_known(metadata_importer *importer, mlirc_builder *builder, mlirc_op *module,
                           mlirc_string name, tuple nodes) {
  if (mlirc_string_is(name, "llvm.module.flags")) {
    import_flags(importer, builder, nodes);
    return nodes.count;
  }
  if (mlirc_string_is(name, "llvm.dbg.cu")) {
    for (size_t i = 0; i < nodes.count; i++)
      mc_import_debug_unit(importer, LLVMValueAsMetadata(nodes.operands[i]));
    return nodes.count;
  }
  if (mlirc_string_is(name, "llvm.linker.options"))
    return import_linker_options(importer, builder, nodes);
  if (mlirc_string_is(name, "llvm.dependent-libraries"))
    return import_libraries(importer, module, nodes);
  bool is_string = mlirc_string_is(name, "llvm.ident") || mlirc_string_is(name, "llvm.commandline");
  mlirc_attr *string = is_string ? only_string(importer, nodes, 0) : NULL;
  return string && mlirc_op_set_attribute(module, name.data, string);
}

static void import_named(metadata_importer *importer, mlirc_builder *builder, mlirc_op *module,
                         mlirc_string name, tuple nodes) {
  size_t taken = import_known(importer, builder, module, name, nodes);
  if (taken && taken == nodes.count)
    return;
  size_t start = importer->elements.count;
  for (size_t i = taken; i < nodes.count; i++)
    push_general(importer, name.data, nodes.operands[i]);
  mlirc_attr *all = mlirc_op_attribute(module, MLIRC_LLVM_NAMED_METADATA);
  mlirc_op_set_attribute(
      module, MLIRC_LLVM_NAMED_METADATA,
      mlirc_dictionary_with(importer->ctx, all, name.data, mc_pop_array(importer, start)));
}

void mc_import_module_metadata(metadata_importer *importer, mlirc_builder *builder,
                               mlirc_op *module) {
  LLVMModuleRef input = importer->owner->input;
  for (LLVMNamedMDNodeRef named = LLVMGetFirstNamedMetadata(input); named;
       named = LLVMGetNextNamedMetadata(named)) {
    mlirc_string name = {0};
    name.data = LLVMGetNamedMetadataName(named, &name.size);
    tuple nodes = {LLVMGetNamedMetadataNumOperands(input, name.data)};
    if (nodes.count)
      nodes.operands = mlirc_alloc(importer->ctx, nodes.count * sizeof(LLVMValueRef));
    LLVMGetNamedMetadataOperands(input, name.data, nodes.operands);
    import_named(importer, builder, module, name, nodes);
    mc_free_tuple(importer, nodes);
  }
}
