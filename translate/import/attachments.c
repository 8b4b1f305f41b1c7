// Imports the metadata that is attached to instructions, functions and globals.
#include "metadata_state.h"

// --- Tuples that nothing else refers to ---

static mlirc_attr *read_unit(metadata_importer *importer, mlirc_op *op, tuple read) {
  (void)op;
  return read.count ? NULL : mlirc_unit_attr(importer->ctx);
}

static mlirc_attr *read_one(metadata_importer *importer, mlirc_op *op, tuple read) {
  (void)op;
  return read.count ? mlirc_unit_attr(importer->ctx) : NULL;
}

static mlirc_attr *read_i32(metadata_importer *importer, mlirc_op *op, tuple read) {
  (void)op;
  uint64_t value;
  return mc_tuple_has_width(read, 0, 32) && mc_tuple_integer(read, 0, &value)
             ? mc_i32_attr(importer, value)
             : NULL;
}

static mlirc_attr *read_i32s(metadata_importer *importer, mlirc_op *op, tuple read) {
  (void)op;
  importer->text.count = 0;
  for (size_t i = 0; i < read.count; i++) {
    uint64_t value;
    if (!mc_tuple_has_width(read, i, 32) || !mc_tuple_integer(read, i, &value))
      return NULL;
    mc_buffer_append(&importer->text, &(uint32_t){(uint32_t)value}, sizeof(uint32_t));
  }
  return mlirc_dense_array_attr(mlirc_integer_type(importer->ctx, 32), importer->text.items,
                                read.count);
}

// weights ::= !{!"branch_weights", !"expected"?, weight+}
static mlirc_attr *read_weights(metadata_importer *importer, mlirc_op *op, tuple read) {
  size_t first = mc_tuple_says(read, 1, "expected") ? 2 : 1;
  if (!mc_tuple_says(read, 0, "branch_weights") ||
      read.count - first != mlirc_op_successor_count(op))
    return NULL;
  mlirc_attr *weights = read_i32s(importer, op, (tuple){read.count - first, read.operands + first});
  // The property can't be all zeros.
  bool has_weight = false;
  for (size_t i = 0; i < mlirc_dense_array_count(weights); i++)
    has_weight |= mlirc_dense_array_integer(weights, i) != 0;
  if (has_weight && first > 1)
    mlirc_op_set_attribute(op, MLIRC_LLVM_EXPECTED_WEIGHTS, mlirc_unit_attr(importer->ctx));
  return has_weight ? weights : NULL;
}

static mlirc_attr *read_entry_count(metadata_importer *importer, mlirc_op *op, tuple read) {
  (void)op;
  uint64_t count;
  if (!mc_tuple_says(read, 0, "function_entry_count") || read.count != 2 ||
      !mc_tuple_integer(read, 1, &count))
    return NULL;
  return mlirc_integer_attr(mlirc_integer_type(importer->ctx, 64), (int64_t)count);
}

static mlirc_attr *dereferenceable(metadata_importer *importer, tuple read, bool may_be_null) {
  mlirc_param params[] = {{0}, {may_be_null}};
  if (!mc_tuple_integer(read, 0, &params->number))
    return NULL;
  return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_DEREFERENCEABLE, params);
}

static mlirc_attr *read_dereferenceable(metadata_importer *importer, mlirc_op *op, tuple read) {
  (void)op;
  return dereferenceable(importer, read, false);
}

static mlirc_attr *read_or_null(metadata_importer *importer, mlirc_op *op, tuple read) {
  return mlirc_op_property(op, MLIRC_LLVM_PROP(dereferenceable))
             ? NULL
             : dereferenceable(importer, read, true);
}

// hint ::= !{type undef, i32 is_signed}
static mlirc_attr *read_type_hint(metadata_importer *importer, mlirc_op *op, tuple read) {
  (void)op;
  uint64_t is_signed;
  if (!LLVMIsAConstant(mc_tuple_operand(read, 0)) || !mc_tuple_integer(read, 1, &is_signed))
    return NULL;
  mlirc_param params[] = {{.attr = mlirc_type_attr(type_of(importer->owner, read.operands[0]))},
                          {is_signed != 0}};
  return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_VEC_TYPE_HINT, params);
}

static mlirc_attr *read_mmra_tag(metadata_importer *importer, tuple read) {
  mlirc_param params[] = {{.attr = mc_tuple_string(importer, read, 0)},
                          {.attr = mc_tuple_string(importer, read, 1)}};
  return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_MMRA_TAG, params);
}

// mmra ::= !tag | !{!tag*}, as LLVM's verifier has made sure
static mlirc_attr *read_mmra(metadata_importer *importer, mlirc_op *op, tuple read) {
  (void)op;
  if (mc_tuple_text(read, 0).data)
    return read_mmra_tag(importer, read);
  size_t start = importer->elements.count;
  for (size_t i = 0; i < read.count; i++) {
    tuple tag = mc_read_tuple(importer, read.operands[i]);
    vec_push(importer->ctx, &importer->elements, read_mmra_tag(importer, tag));
    mc_free_tuple(importer, tag);
  }
  return mc_pop_array(importer, start);
}

// --- Attachments ---

static const struct attachment_kind {
  const char *kind;
  const char *property; // or the name of a discardable attribute
  mlirc_attr *(*read)(metadata_importer *importer, mlirc_op *op, tuple read);
  tuple_role role; // if there is no `read`
} attachment_kinds[] = {
    {"tbaa", MLIRC_LLVM_PROP(tbaa), .role = ROLE_TBAA_TAGS},
    {"alias.scope", MLIRC_LLVM_PROP(alias_scopes), .role = ROLE_SCOPE_LIST},
    {"noalias", MLIRC_LLVM_PROP(noalias_scopes), .role = ROLE_SCOPE_LIST},
    {"llvm.loop", MLIRC_LLVM_PROP(loop_annotation), .role = ROLE_LOOP},
    {"llvm.access.group", MLIRC_LLVM_PROP(access_groups), .role = ROLE_GROUP_LIST},
    {"prof", MLIRC_LLVM_PROP(branch_weights), read_weights},
    {"prof", MLIRC_LLVM_PROP(function_entry_count), read_entry_count},
    {"dereferenceable", MLIRC_LLVM_PROP(dereferenceable), read_dereferenceable},
    {"dereferenceable_or_null", MLIRC_LLVM_PROP(dereferenceable), read_or_null},
    {"nontemporal", MLIRC_LLVM_PROP(nontemporal), read_one},
    {"invariant.load", MLIRC_LLVM_PROP(invariant), read_unit},
    {"invariant.group", MLIRC_LLVM_PROP(invariantGroup), read_unit},
    {"mmra", "llvm.mmra", read_mmra},
    {"vec_type_hint", MLIRC_LLVM_PROP(vec_type_hint), read_type_hint},
    {"work_group_size_hint", MLIRC_LLVM_PROP(work_group_size_hint), read_i32s},
    {"reqd_work_group_size", MLIRC_LLVM_PROP(reqd_work_group_size), read_i32s},
    {"intel_reqd_sub_group_size", MLIRC_LLVM_PROP(intel_reqd_sub_group_size), read_i32},
};

// LLVM-C can't name a kind, so it is attached to a scratch global, which is printed.
static const char *kind_name(metadata_importer *importer, unsigned kind) {
  if (kind >= importer->kind_names.count)
    vec_resize(importer->ctx, &importer->kind_names, (size_t)kind + 1);
  if (!importer->kind_names.items[kind]) {
    LLVMValueRef global =
        LLVMAddGlobal(importer->owner->probe.scratch, LLVMInt8TypeInContext(importer->llvm), "");
    LLVMGlobalSetMetadata(global, kind, LLVMMDNodeInContext2(importer->llvm, NULL, 0));
    const char *name = strchr(mc_keep_printed(importer, LLVMPrintValueToString(global)), '!') + 1;
    LLVMDeleteGlobal(global);
    importer->kind_names.items[kind] =
        mlirc_string_attr_value(mc_unescape(importer->ctx, name, ' ')).data;
  }
  return importer->kind_names.items[kind];
}

static bool has_property(const mlirc_op *op, const char *name) {
  const mlirc_property_def *property = mlirc_op_def_of(op)->properties;
  while (property && property->name && strcmp(property->name, name) != 0)
    property++;
  return property && property->name;
}

static bool attach_as(metadata_importer *importer, const struct attachment_kind *row, mlirc_op *op,
                      LLVMValueRef node) {
  bool is_property = !strchr(row->property, '.');
  if (is_property && !has_property(op, row->property))
    return false;
  tuple read = row->read ? mc_read_tuple(importer, node) : (tuple){0};
  mlirc_attr *value =
      row->read ? row->read(importer, op, read) : mc_import_tuple_as(importer, row->role, node);
  mc_free_tuple(importer, read);
  return value && (is_property ? mlirc_op_set_property(op, row->property, value)
                               : mlirc_op_set_attribute(op, row->property, value));
}

// A tag, where the metadata is one that the dialect has an attribute for.
static mlirc_attr *import_tag_or_any(metadata_importer *importer, LLVMValueRef metadata) {
  mlirc_attr *tags = mc_import_tuple_as(importer, ROLE_TBAA_TAGS, metadata);
  return tags ? mlirc_array_element(tags, 0) : mc_import_general_metadata(importer, metadata);
}

// Scopes must be the attributes that stand for them elsewhere, and tags are shorter that way.
static mlirc_attr *import_general(metadata_importer *importer, const char *kind,
                                  LLVMValueRef node) {
  if (!strcmp(kind, "alias.scope") || !strcmp(kind, "noalias"))
    return mc_import_tuple_as(importer, ROLE_SCOPE_LIST, node);
  if (!strcmp(kind, "tbaa.struct"))
    return mc_import_tuple_with(importer, node, import_tag_or_any);
  return !strcmp(kind, "tbaa") ? import_tag_or_any(importer, node)
                               : mc_import_general_metadata(importer, node);
}

static void attach(metadata_importer *importer, mlirc_op *op, const char *kind,
                   LLVMMetadataRef metadata) {
  LLVMValueRef node = LLVMMetadataAsValue(importer->llvm, metadata);
  for (size_t i = 0; i < COUNT_OF(attachment_kinds); i++) {
    const struct attachment_kind *row = &attachment_kinds[i];
    if (strcmp(kind, row->kind) != 0 || !attach_as(importer, row, op, node))
      continue;
    mlirc_attr *hints = row->role == ROLE_LOOP ? mc_map_get(&importer->loop_hints, node) : NULL;
    if (hints)
      mlirc_llvm_add_metadata(op, kind, hints);
    return;
  }
  mlirc_attr *general = import_general(importer, kind, node);
  if (general)
    mlirc_llvm_add_metadata(op, kind, general);
  else if (mlirc_llvm_is_hint(kind))
    mc_drop_metadata(importer, "the metadata !%s of an %s", kind, mlirc_op_name(op));
  else
    mc_import_refuse(importer->owner, "the metadata !%s, which has a cycle or an expression", kind);
}

size_t mc_list_attachments(metadata_importer *importer, LLVMValueRef owner) {
  size_t count = 0;
  LLVMDisposeValueMetadataEntries(importer->entries);
  importer->entries = LLVMIsAInstruction(owner)
                          ? LLVMInstructionGetAllMetadataOtherThanDebugLoc(owner, &count)
                          : LLVMGlobalCopyAllMetadata(owner, &count);
  return count;
}

// Despite its name, LLVM-C's getter lists the location too.
bool mc_has_attachments(metadata_importer *importer, LLVMValueRef instruction) {
  size_t count = LLVMHasMetadata(instruction) ? mc_list_attachments(importer, instruction) : 0;
  for (unsigned i = 0; i < count; i++)
    if (strcmp(kind_name(importer, LLVMValueMetadataEntriesGetKind(importer->entries, i)), "dbg") !=
        0)
      return true;
  return false;
}

// A global's debug expressions are left on the stack of elements.
static void attach_all(metadata_importer *importer, LLVMValueRef owner, mlirc_op *op) {
  for (unsigned i = 0, count = (unsigned)mc_list_attachments(importer, owner); i < count; i++) {
    const char *kind = kind_name(importer, LLVMValueMetadataEntriesGetKind(importer->entries, i));
    LLVMMetadataRef node = LLVMValueMetadataEntriesGetMetadata(importer->entries, i);
    if (strcmp(kind, "dbg") != 0) {
      if (!mc_import_debug_attachment(importer, op, kind, node))
        attach(importer, op, kind, node);
    } else if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_GLOBAL) {
      mlirc_attr *expression = mc_import_debug_node(importer, node);
      if (expression)
        vec_push(importer->ctx, &importer->elements, expression);
    }
  }
}

void mc_import_instruction_metadata(metadata_importer *importer, LLVMValueRef instruction,
                                    mlirc_op *op) {
  if (LLVMHasMetadata(instruction))
    attach_all(importer, instruction, op);
}

void mc_import_global_metadata(metadata_importer *importer, LLVMValueRef global, mlirc_op *op) {
  size_t start = importer->elements.count;
  attach_all(importer, global, op);
  if (importer->elements.count > start)
    mlirc_op_set_property(op, MLIRC_LLVM_PROP(dbg_exprs), mc_pop_array(importer, start));
}

void mc_import_function_metadata(metadata_importer *importer, LLVMValueRef function, mlirc_op *op) {
  mc_import_global_metadata(importer, function, op);
  LLVMMetadataRef subprogram = LLVMGetSubprogram(function);
  mlirc_attr *location = subprogram ? mc_import_subprogram_location(importer, subprogram) : NULL;
  if (location)
    mlirc_op_set_location(op, location);
}
