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
  if (mc_tuple_integer(flag, 2, &number) && number <= UINT32_MAX)
    return mlirc_integer_attr(mlirc_integer_type(importer->ctx, 32), (int64_t)number);
  return mc_tuple_string(importer, flag, 2);
}

// flag ::= !{i32 behavior, !"key", value}, as LLVM's verifier has made sure
static void push_flag(metadata_importer *importer, tuple flag) {
  mlirc_param params[] = {
      {0}, {.attr = mc_tuple_string(importer, flag, 1)}, {.attr = read_flag_value(importer, flag)}};
  mc_tuple_integer(flag, 0, &params->number);
  mlirc_attr *attr = mc_metadata_attr(importer, MLIRC_LLVM_ATTR_MODULE_FLAG, params);
  if (attr)
    vec_push(importer->ctx, &importer->elements, attr);
  else
    mc_drop_metadata(importer, "the module flag %s", mlirc_attr_text(params[1].attr));
}

static void push_strings(metadata_importer *importer, tuple strings) {
  for (size_t i = 0; i < strings.count; i++) {
    mlirc_attr *string = mc_tuple_string(importer, strings, i);
    if (string)
      vec_push(importer->ctx, &importer->elements, string);
    else
      mc_drop_metadata(importer, "an operand of named metadata that is not a string");
  }
}

// --- Named metadata ---

// The array of all that `push` makes of each of the nodes.
static mlirc_attr *collect(metadata_importer *importer, tuple nodes,
                           void (*push)(metadata_importer *importer, tuple read)) {
  size_t start = importer->elements.count;
  for (size_t i = 0; i < nodes.count; i++) {
    tuple read = mc_read_tuple(importer, nodes.operands[i]);
    push(importer, read);
    mc_free_tuple(importer, read);
  }
  return mc_pop_array(importer, start);
}

static void build_list(metadata_importer *importer, mlirc_builder *builder, const char *op,
                       const char *property, mlirc_attr *list) {
  if (!mlirc_array_count(list))
    return;
  mlirc_draft *draft = mlirc_build(builder, op);
  mlirc_draft_set_property(draft, property, list);
  mc_finish(importer->owner, draft);
}

static void import_named(metadata_importer *importer, mlirc_builder *builder, mlirc_op *module,
                         mlirc_string name, tuple nodes) {
  if (mlirc_string_is(name, "llvm.module.flags")) {
    build_list(importer, builder, "llvm.module_flags", MLIRC_LLVM_PROP(flags),
               collect(importer, nodes, push_flag));
  } else if (mlirc_string_is(name, "llvm.linker.options")) {
    for (size_t i = 0; i < nodes.count; i++)
      build_list(importer, builder, "llvm.linker_options", MLIRC_LLVM_PROP(options),
                 collect(importer, (tuple){1, &nodes.operands[i]}, push_strings));
  } else if (mlirc_string_is(name, "llvm.dependent-libraries")) {
    mlirc_op_set_attribute(module, "llvm.dependent_libraries",
                           collect(importer, nodes, push_strings));
  } else if (mlirc_string_is(name, "llvm.ident") || mlirc_string_is(name, "llvm.commandline")) {
    mlirc_attr *strings = collect(importer, nodes, push_strings);
    if (mlirc_array_count(strings) > 1)
      mc_drop_metadata(importer, "all but the first string of !%s", name.data);
    if (mlirc_array_count(strings))
      mlirc_op_set_attribute(module, name.data, mlirc_array_element(strings, 0));
  } else if (mlirc_string_is(name, "llvm.dbg.cu")) {
    // Export lists the units again. This warns of what they lose.
    for (size_t i = 0; i < nodes.count; i++)
      mc_import_debug_node(importer, LLVMValueAsMetadata(nodes.operands[i]));
  } else {
    mc_drop_metadata(importer, "the named metadata %s",
                     mlirc_attr_text(mlirc_string_attr(importer->ctx, name)));
  }
}

void mc_import_module_metadata(metadata_importer *importer, mlirc_builder *builder,
                               mlirc_op *module) {
  LLVMModuleRef input = importer->owner->input;
  for (LLVMNamedMDNodeRef named = LLVMGetFirstNamedMetadata(input); named;
       named = LLVMGetNextNamedMetadata(named)) {
    mlirc_string name = {0};
    name.data = LLVMGetNamedMetadataName(named, &name.size);
    tuple nodes = {LLVMGetNamedMetadataNumOperands(input, name.data)};
    if (!nodes.count)
      continue;
    nodes.operands = mlirc_alloc(importer->ctx, nodes.count * sizeof(LLVMValueRef));
    LLVMGetNamedMetadataOperands(input, name.data, nodes.operands);
    import_named(importer, builder, module, name, nodes);
    mc_free_tuple(importer, nodes);
  }
}
