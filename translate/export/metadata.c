// Exports the metadata of instructions, functions and globals.
#include "export/metadata_state.h"

#include "snippet.h"

#include <mlirc/llvm_ops.h>
#include <mlirc/translate.h>

metadata_exporter *mc_export_metadata_begin(mlirc_exporter *owner, mlirc_op *module,
                                            LLVMModuleRef llvm_module) {
  mlirc_context *ctx = mlirc_op_context(module);
  metadata_exporter *exporter = mlirc_alloc(ctx, sizeof *exporter);
  *exporter =
      (metadata_exporter){ctx, owner, module, LLVMGetModuleContext(llvm_module), llvm_module};
  exporter->failed = !mc_export_debug_nodes(exporter);
  if (exporter->debug_functions.count)
    exporter->debug_builder = LLVMCreateDIBuilder(llvm_module);
  return exporter;
}

void mc_export_metadata_dispose(metadata_exporter *exporter) {
  if (!exporter)
    return;
  if (exporter->debug_builder)
    LLVMDisposeDIBuilder(exporter->debug_builder);
  if (exporter->debug_snippet)
    LLVMDisposeModule(exporter->debug_snippet);

  mlirc_context *ctx = exporter->ctx;
  pointer_map *maps[] = {&exporter->exported,       &exporter->attachments,
                         &exporter->loops,          &exporter->debug_nodes,
                         &exporter->scope_nodes,    &exporter->debug_functions,
                         &exporter->parsed_records, &exporter->locations};
  for (size_t i = 0; i < COUNT_OF(maps); i++)
    mc_map_free(ctx, maps[i]);
  mc_pool_free(ctx, &exporter->records);
  vec_free(ctx, &exporter->operands);
  vec_free(ctx, &exporter->debug_symbols);
  vec_free(ctx, &exporter->words);
  vec_free(ctx, &exporter->held_records);
  vec_free(ctx, &exporter->held_values);
  mlirc_free(ctx, exporter, sizeof *exporter);
}

// --- Tuples ---

void mc_push_metadata(metadata_exporter *exporter, LLVMMetadataRef operand) {
  vec_push(exporter->ctx, &exporter->operands, operand);
}

void mc_push_text(metadata_exporter *exporter, mlirc_string text) {
  mc_push_metadata(exporter, LLVMMDStringInContext2(exporter->llvm, text.data, text.size));
}

void mc_push_integer(metadata_exporter *exporter, unsigned width, uint64_t value) {
  LLVMTypeRef type = LLVMIntTypeInContext(exporter->llvm, width);
  mc_push_metadata(
      exporter, LLVMValueAsMetadata(LLVMConstInt(type, value & UINT64_MAX >> (64 - width), false)));
}

LLVMMetadataRef mc_pop_tuple(metadata_exporter *exporter, size_t start) {
  size_t count = exporter->operands.count - start;
  exporter->operands.count = start;
  return LLVMMDNodeInContext2(exporter->llvm, count ? exporter->operands.items + start : NULL,
                              count);
}

// LLVM-C can't make one, but it can replace the operands of one that was parsed.
LLVMValueRef mc_new_distinct_tuple(metadata_exporter *exporter, size_t count) {
  text_buffer text = {exporter->ctx};
  mc_buffer_add_text(&text, "!tuple = !{!0} !0 = distinct !{");
  for (size_t i = 0; i < count; i++)
    mc_buffer_add_text(&text, i ? ", !0" : "!0");
  mc_buffer_add_char(&text, '}');
  const char *fault = NULL;
  LLVMModuleRef snippet =
      mc_parse_snippet(exporter->ctx, exporter->llvm, mc_buffer_string(&text), &fault);
  LLVMValueRef tuple = NULL;
  LLVMGetNamedMetadataOperands(snippet, "tuple", &tuple);
  LLVMDisposeModule(snippet);
  mc_buffer_free(&text);
  return tuple;
}

LLVMMetadataRef mc_pop_distinct_tuple(metadata_exporter *exporter, size_t start) {
  LLVMValueRef tuple = mc_new_distinct_tuple(exporter, exporter->operands.count - start);
  for (size_t i = start; i < exporter->operands.count; i++)
    LLVMReplaceMDNodeOperandWith(tuple, (unsigned)(i - start), exporter->operands.items[i]);
  exporter->operands.count = start;
  return LLVMValueAsMetadata(tuple);
}

LLVMMetadataRef mc_pop_self_tuple(metadata_exporter *exporter, size_t start) {
  LLVMMetadataRef self = LLVMTemporaryMDNode(exporter->llvm, NULL, 0);
  exporter->operands.items[start] = self;
  LLVMMetadataRef tuple = mc_pop_tuple(exporter, start);
  LLVMMetadataReplaceAllUsesWith(self, tuple);
  return tuple;
}

// --- Attributes as nodes ---

static mlirc_attr *field(mlirc_attr *attr, const char *name) {
  return mlirc_attr_field(attr, name).attr;
}

static void push_string(metadata_exporter *exporter, mlirc_attr *string) {
  mc_push_text(exporter, mlirc_string_attr_value(string));
}

static void push_node(metadata_exporter *exporter, mlirc_attr *attr) {
  mc_push_metadata(exporter, mc_export_typed_node(exporter, attr));
}

static void push_nodes(metadata_exporter *exporter, mlirc_attr *array) {
  for (size_t i = 0; i < mlirc_array_count(array); i++)
    push_node(exporter, mlirc_array_element(array, i));
}

// Pushes an id that is a string. For any other, pushes the place of the node itself.
static void push_id(metadata_exporter *exporter, mlirc_attr *id) {
  if (id && mlirc_attr_kind_of(id) == MLIRC_ATTR_STRING)
    push_string(exporter, id);
  else
    mc_push_metadata(exporter, NULL);
}

static void push_loop_hint(metadata_exporter *exporter, const loop_hint *hint, mlirc_attr *value) {
  bool is_number = mlirc_attr_kind_of(value) == MLIRC_ATTR_INTEGER;
  uint64_t number = is_number ? mlirc_integer_attr_unsigned(value) : 0;
  if (hint->form == HINT_PRESENT && !number)
    return;
  const char *name = hint->name;
  if (hint->form == HINT_DISABLE)
    name = mlirc_format(exporter->ctx, "%s.%s", name, number ? "disable" : "enable");
  size_t start = exporter->operands.count;
  mc_push_text(exporter, mlirc_string_of(name));
  if (hint->form == HINT_BOOL || hint->form == HINT_NEGATED)
    mc_push_integer(exporter, 1, number ^ (hint->form == HINT_NEGATED));
  else if (hint->form == HINT_BOOL_AS_I32 || hint->form == HINT_COUNT)
    mc_push_integer(exporter, 32, number);
  else if (hint->form == HINT_FOLLOWUP)
    push_node(exporter, value);
  else if (hint->form == HINT_GROUPS)
    push_nodes(exporter, value);
  mc_push_metadata(exporter, mc_pop_tuple(exporter, start));
}

static void push_loop_location(metadata_exporter *exporter, mlirc_attr *location) {
  LLVMMetadataRef converted = location ? mc_debug_location(exporter, location, NULL) : NULL;
  if (converted)
    mc_push_metadata(exporter, converted);
}

void mc_push_loop(metadata_exporter *exporter, mlirc_attr *loop) {
  mc_push_metadata(exporter, NULL);
  if (!loop)
    return;
  push_loop_location(exporter, field(loop, "startLoc"));
  push_loop_location(exporter, field(loop, "endLoc"));
  for (const loop_hint *hint = mc_loop_hints; hint->name; hint++) {
    mlirc_attr *group = hint->group ? field(loop, hint->group) : loop;
    mlirc_attr *value = group ? field(group, hint->param) : NULL;
    if (value)
      push_loop_hint(exporter, hint, value);
  }
}

static void push_tbaa_type(metadata_exporter *exporter, mlirc_attr *type) {
  mlirc_attr *members = field(type, "members");
  push_string(exporter, field(type, "id"));
  for (size_t i = 0; i < mlirc_array_count(members); i++) {
    mlirc_attr *member = mlirc_array_element(members, i);
    push_node(exporter, field(member, "typeDesc"));
    mc_push_integer(exporter, 64, mlirc_attr_field(member, "offset").number);
  }
}

static void push_operands(metadata_exporter *exporter, mlirc_attr *attr) {
  switch (mlirc_llvm_attr_kind_of(attr)) {
  case MLIRC_LLVM_ATTR_LOOP_ANNOTATION:
    mc_push_loop(exporter, attr);
    break;
  case MLIRC_LLVM_ATTR_ALIAS_SCOPE:
  case MLIRC_LLVM_ATTR_ALIAS_SCOPE_DOMAIN:
  case MLIRC_LLVM_ATTR_TBAA_ROOT:
    push_id(exporter, field(attr, "id"));
    if (field(attr, "domain"))
      push_node(exporter, field(attr, "domain"));
    if (field(attr, "description"))
      push_string(exporter, field(attr, "description"));
    break;
  case MLIRC_LLVM_ATTR_TBAA_TYPE:
    push_tbaa_type(exporter, attr);
    break;
  case MLIRC_LLVM_ATTR_TBAA_TAG:
    push_node(exporter, field(attr, "base_type"));
    push_node(exporter, field(attr, "access_type"));
    mc_push_integer(exporter, 64, mlirc_attr_field(attr, "offset").number);
    if (mlirc_attr_field(attr, "constant").number)
      mc_push_integer(exporter, 64, 1);
    break;
  case MLIRC_LLVM_ATTR_MMRA_TAG:
    push_string(exporter, field(attr, "prefix"));
    push_string(exporter, field(attr, "suffix"));
    break;
  case MLIRC_LLVM_ATTR_DEREFERENCEABLE:
    mc_push_integer(exporter, 64, mlirc_attr_field(attr, "bytes").number);
    break;
  case MLIRC_LLVM_ATTR_FOREIGN:
    push_nodes(exporter, attr);
    break;
  default:
    break;
  }
}

LLVMMetadataRef mc_export_typed_node(metadata_exporter *exporter, mlirc_attr *attr) {
  LLVMMetadataRef node = mc_map_get(&exporter->exported, attr);
  if (node)
    return node;
  size_t start = exporter->operands.count;
  push_operands(exporter, attr);
  if (mlirc_llvm_attr_kind_of(attr) == MLIRC_LLVM_ATTR_ACCESS_GROUP)
    node = mc_export_general_metadata(exporter, field(attr, "id"));
  else if (exporter->operands.count > start && !exporter->operands.items[start])
    node = mc_pop_self_tuple(exporter, start);
  else
    node = mc_pop_tuple(exporter, start);
  mc_map_put(exporter->ctx, &exporter->exported, attr, node);
  return node;
}

LLVMValueRef mc_export_scope_argument(metadata_exporter *exporter, mlirc_attr *scope) {
  LLVMMetadataRef list = mc_export_typed_node(exporter, mlirc_array_attr(exporter->ctx, &scope, 1));
  return LLVMMetadataAsValue(exporter->llvm, list);
}

LLVMValueRef mc_export_metadata_argument(metadata_exporter *exporter, mlirc_attr *metadata) {
  LLVMMetadataRef exported = mc_export_general_metadata(exporter, metadata);
  return LLVMMetadataAsValue(
      exporter->llvm, exported ? exported : mc_pop_tuple(exporter, exporter->operands.count));
}

// --- Properties as nodes ---
//
// Each gives the node for a property's value, or NULL for none.

static LLVMMetadataRef export_list(metadata_exporter *exporter, mlirc_attr *array) {
  return mlirc_array_count(array) ? mc_export_typed_node(exporter, array) : NULL;
}

// A list of one is written as its element.
static LLVMMetadataRef export_set(metadata_exporter *exporter, mlirc_attr *set) {
  if (mlirc_attr_kind_of(set) != MLIRC_ATTR_ARRAY)
    return mc_export_typed_node(exporter, set);
  return mlirc_array_count(set) == 1 ? mc_export_typed_node(exporter, mlirc_array_element(set, 0))
                                     : export_list(exporter, set);
}

static LLVMMetadataRef export_only_tag(metadata_exporter *exporter, mlirc_attr *tags) {
  return mlirc_array_count(tags) == 1 ? export_set(exporter, tags) : NULL;
}

static LLVMMetadataRef export_empty(metadata_exporter *exporter, mlirc_attr *unit) {
  (void)unit;
  return mc_pop_tuple(exporter, exporter->operands.count);
}

// An i32, an array<i32>, or a unit attribute, which counts as 1.
static void push_i32s(metadata_exporter *exporter, mlirc_attr *value) {
  mlirc_attr_kind kind = mlirc_attr_kind_of(value);
  if (kind != MLIRC_ATTR_DENSE_ARRAY)
    mc_push_integer(exporter, 32, kind == MLIRC_ATTR_UNIT ? 1 : mlirc_integer_attr_unsigned(value));
  for (size_t i = 0; kind == MLIRC_ATTR_DENSE_ARRAY && i < mlirc_dense_array_count(value); i++)
    mc_push_integer(exporter, 32, (uint64_t)mlirc_dense_array_integer(value, i));
}

static LLVMMetadataRef export_i32s(metadata_exporter *exporter, mlirc_attr *value) {
  size_t start = exporter->operands.count;
  push_i32s(exporter, value);
  return mc_pop_tuple(exporter, start);
}

static LLVMMetadataRef weights_node(metadata_exporter *exporter, mlirc_attr *weights,
                                    bool are_expected) {
  if (!mlirc_dense_array_count(weights))
    return NULL;
  size_t start = exporter->operands.count;
  mc_push_text(exporter, mlirc_string_of("branch_weights"));
  if (are_expected)
    mc_push_text(exporter, mlirc_string_of("expected"));
  push_i32s(exporter, weights);
  return mc_pop_tuple(exporter, start);
}

static LLVMMetadataRef export_weights(metadata_exporter *exporter, mlirc_attr *weights) {
  return weights_node(exporter, weights, false);
}

static LLVMMetadataRef export_entry_count(metadata_exporter *exporter, mlirc_attr *count) {
  size_t start = exporter->operands.count;
  mc_push_text(exporter, mlirc_string_of("function_entry_count"));
  mc_push_integer(exporter, 64, mlirc_integer_attr_unsigned(count));
  return mc_pop_tuple(exporter, start);
}

static LLVMMetadataRef export_type_hint(metadata_exporter *exporter, mlirc_attr *hint) {
  LLVMTypeRef type =
      mlirc_exporter_type(exporter->owner, mlirc_type_attr_value(field(hint, "hint")));
  if (!type || !LLVMTypeIsSized(type))
    return NULL;
  size_t start = exporter->operands.count;
  mc_push_metadata(exporter, LLVMValueAsMetadata(LLVMGetUndef(type)));
  mc_push_integer(exporter, 32, mlirc_attr_field(hint, "is_signed").number);
  return mc_pop_tuple(exporter, start);
}

typedef struct metadata_property {
  const char *property;
  const char *kind;
  LLVMMetadataRef (*export)(metadata_exporter *exporter, mlirc_attr *value);
} metadata_property;

static const metadata_property instruction_properties[] = {
    {MLIRC_LLVM_PROP(tbaa), "tbaa", export_only_tag},
    {MLIRC_LLVM_PROP(alias_scopes), "alias.scope", export_list},
    {MLIRC_LLVM_PROP(noalias_scopes), "noalias", export_list},
    {MLIRC_LLVM_PROP(access_groups), "llvm.access.group", export_set},
    {MLIRC_LLVM_PROP(loop_annotation), "llvm.loop", mc_export_typed_node},
    {MLIRC_LLVM_PROP(branch_weights), "prof", export_weights},
    {MLIRC_LLVM_PROP(dereferenceable), "dereferenceable", mc_export_typed_node},
    {MLIRC_LLVM_PROP(nontemporal), "nontemporal", export_i32s},
    {MLIRC_LLVM_PROP(invariant), "invariant.load", export_empty},
    {MLIRC_LLVM_PROP(invariantGroup), "invariant.group", export_empty},
};

static const metadata_property function_properties[] = {
    {MLIRC_LLVM_PROP(function_entry_count), "prof", export_entry_count},
    {MLIRC_LLVM_PROP(vec_type_hint), "vec_type_hint", export_type_hint},
    {MLIRC_LLVM_PROP(work_group_size_hint), "work_group_size_hint", export_i32s},
    {MLIRC_LLVM_PROP(reqd_work_group_size), "reqd_work_group_size", export_i32s},
    {MLIRC_LLVM_PROP(intel_reqd_sub_group_size), "intel_reqd_sub_group_size", export_i32s},
};

static unsigned kind_id(const metadata_exporter *exporter, const char *kind) {
  return LLVMGetMDKindIDInContext(exporter->llvm, kind, (unsigned)strlen(kind));
}

// --- Instructions ---

typedef struct attachment {
  unsigned kind;
  LLVMValueRef node;
  struct attachment *next;
} attachment;

static attachment *find_attachments(metadata_exporter *exporter, mlirc_op *op) {
  attachment *first = NULL;
  for (size_t i = 0; i < COUNT_OF(instruction_properties); i++) {
    const metadata_property *row = &instruction_properties[i];
    mlirc_attr *value = mlirc_op_property(op, row->property);
    LLVMMetadataRef node = value ? row->export(exporter, value) : NULL;
    if (!node)
      continue;
    bool or_null = mlirc_attr_field(value, "mayBeNull").number;
    attachment *added = mc_pool_alloc(exporter->ctx, &exporter->records, sizeof *added);
    *added = (attachment){kind_id(exporter, or_null ? "dereferenceable_or_null" : row->kind),
                          LLVMMetadataAsValue(exporter->llvm, node), first};
    first = added;
  }
  if (mlirc_array_count(mlirc_op_property(op, MLIRC_LLVM_PROP(tbaa))) > 1)
    mlirc_op_report(op, MLIRC_WARNING,
                    "dropped the TBAA tags: LLVM allows an instruction only one");
  return first;
}

static bool attach_mmra(metadata_exporter *exporter, mlirc_op *op, LLVMValueRef instruction) {
  mlirc_attr *tags = mlirc_op_attribute(op, "llvm.mmra");
  if (!tags)
    return true;
  bool is_array = mlirc_attr_kind_of(tags) == MLIRC_ATTR_ARRAY;
  for (size_t i = 0; i < (is_array ? mlirc_array_count(tags) : 1); i++)
    if (mlirc_llvm_attr_kind_of(is_array ? mlirc_array_element(tags, i) : tags) !=
        MLIRC_LLVM_ATTR_MMRA_TAG)
      return mlirc_op_error(op, "needs an #llvm.mmra_tag, or an array of them, as `llvm.mmra`");
  LLVMMetadataRef node = export_set(exporter, tags);
  if (node)
    LLVMSetMetadata(instruction, kind_id(exporter, "mmra"),
                    LLVMMetadataAsValue(exporter->llvm, node));
  return true;
}

// Ops repeat their properties, so the attachments are worked out once for each set of them.
bool mc_export_instruction_metadata(metadata_exporter *exporter, mlirc_op *op,
                                    LLVMValueRef instruction) {
  mlirc_attr *properties = mlirc_op_properties(op);
  if (properties && mlirc_llvm_op_kind(op)) {
    map_value *known = mc_map_find(&exporter->attachments, properties);
    attachment *each = known ? known->pointer : find_attachments(exporter, op);
    if (!known)
      mc_map_put(exporter->ctx, &exporter->attachments, properties, each);
    for (; each; each = each->next)
      LLVMSetMetadata(instruction, each->kind, each->node);
  }
  mlirc_attr *weights = mlirc_op_attribute(op, MLIRC_LLVM_EXPECTED_WEIGHTS)
                            ? mlirc_op_property(op, MLIRC_LLVM_PROP(branch_weights))
                            : NULL;
  if (mlirc_dense_array_count(weights))
    LLVMSetMetadata(instruction, kind_id(exporter, "prof"),
                    LLVMMetadataAsValue(exporter->llvm, weights_node(exporter, weights, true)));
  mc_attach_debug_info(exporter, op, instruction);
  return attach_mmra(exporter, op, instruction);
}

// --- Functions and globals ---

bool mc_export_function_metadata(metadata_exporter *exporter, mlirc_op *op, LLVMValueRef function) {
  if (exporter->failed)
    return false;
  mlirc_attr *subprogram = mlirc_llvm_subprogram(op);
  if (subprogram)
    LLVMSetSubprogram(function, mc_debug_metadata(exporter, subprogram));
  for (size_t i = 0; i < COUNT_OF(function_properties); i++) {
    const metadata_property *row = &function_properties[i];
    mlirc_attr *value = mlirc_op_property(op, row->property);
    if (!value)
      continue;
    LLVMMetadataRef node = row->export(exporter, value);
    if (!node)
      return mlirc_op_error(op, "has a `%s` that LLVM can't state", row->property);
    LLVMGlobalSetMetadata(function, kind_id(exporter, row->kind), node);
  }
  return true;
}

bool mc_export_global_metadata(metadata_exporter *exporter, mlirc_op *op, LLVMValueRef global) {
  if (exporter->failed)
    return false;
  mlirc_attr *expressions = mlirc_op_property(op, MLIRC_LLVM_PROP(dbg_exprs));
  if (!HAS_LLVM_22 && mlirc_array_count(expressions) > 1)
    return mc_needs_llvm_22(op, "several debug expressions");
  for (size_t i = 0; i < mlirc_array_count(expressions); i++)
    LLVMGlobalAddDebugInfo(global,
                           mc_debug_metadata(exporter, mlirc_array_element(expressions, i)));
  return true;
}
