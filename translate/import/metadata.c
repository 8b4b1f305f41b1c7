// Imports the metadata that is attached to instructions, functions and globals.
#include "metadata_state.h"

metadata_importer *mc_import_metadata_begin(importer *owner) {
  mlirc_context *ctx = owner->ctx;
  metadata_importer *state = mlirc_alloc(ctx, sizeof *state);
  *state = (metadata_importer){owner, ctx, LLVMGetModuleContext(owner->input), .text = {ctx}};
  state->has_empty_arglist = owner->text && strstr(owner->text, "DIArgList()");
  return state;
}

void mc_import_metadata_dispose(metadata_importer *importer) {
  if (!importer)
    return;
  LLVMDisposeMessage(importer->printed);
  LLVMDisposeValueMetadataEntries(importer->entries);

  mlirc_context *ctx = importer->ctx;
  pointer_map *maps[] = {
      &importer->loop_hints,    &importer->general,     &importer->identities,
      &importer->spelled_sizes, &importer->debug_nodes, &importer->distinct_nodes,
      &importer->expressions,   &importer->locations,   &importer->assign_ids};
  for (size_t i = 0; i < COUNT_OF(maps); i++)
    mc_map_free(ctx, maps[i]);
  for (size_t i = 0; i < ROLE_COUNT; i++)
    mc_map_free(ctx, &importer->tuples[i]);
  mc_buffer_free(&importer->text);
  vec_free(ctx, &importer->elements);
  vec_free(ctx, &importer->kind_names);
  vec_free(ctx, &importer->listed_nodes);
  vec_free(ctx, &importer->units);
  vec_free(ctx, &importer->words);
  vec_free(ctx, &importer->frames);
  vec_free(ctx, &importer->records);
  vec_free(ctx, &importer->record_values);
  mlirc_free(ctx, importer, sizeof *importer);
}

void mc_drop_metadata(metadata_importer *importer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  importer->text.count = 0;
  mc_buffer_vprintf(&importer->text, format, arguments);
  va_end(arguments);
  // Equal words become one pointer, which is how kinds are told apart.
  mlirc_attr *words = mlirc_string_attr(importer->ctx, mc_buffer_string(&importer->text));
  mc_import_drop(importer->owner, mlirc_string_attr_value(words).data, NULL);
}

const char *mc_keep_printed(metadata_importer *importer, char *printed) {
  LLVMDisposeMessage(importer->printed);
  return importer->printed = printed;
}

mlirc_attr *mc_pop_array(metadata_importer *importer, size_t start) {
  size_t count = importer->elements.count - start;
  importer->elements.count = start;
  return mlirc_array_attr(importer->ctx, count ? importer->elements.items + start : NULL, count);
}

mlirc_attr *mc_metadata_attr(metadata_importer *importer, mlirc_llvm_attr_kind kind,
                             const mlirc_param *params) {
  const mlirc_param_def *defs = mlirc_llvm_attr_def(kind)->params;
  for (size_t i = 0; defs && defs[i].name; i++)
    if (defs[i].kind == MLIRC_PARAM_ATTR && defs[i].arity == MLIRC_ONE && !params[i].attr)
      return NULL;
  mlirc_attr *attr = mlirc_llvm_attr(importer->ctx, kind, params);
  return mlirc_attr_fault(attr) ? NULL : attr;
}

// --- Reading tuples ---

static bool is_node(LLVMValueRef operand, LLVMMetadataKind kind) {
  return operand && !LLVMIsAConstant(operand) &&
         LLVMGetMetadataKind(LLVMValueAsMetadata(operand)) == kind;
}

// As a value, a tuple of one constant is reduced to that constant's metadata.
tuple mc_read_tuple(metadata_importer *importer, LLVMValueRef node) {
  tuple read = {0};
  if (is_node(node, LLVMMDTupleMetadataKind) || is_node(node, LLVMConstantAsMetadataMetadataKind))
    read.count = LLVMGetMDNodeNumOperands(node);
  if (read.count) {
    read.operands = mlirc_alloc(importer->ctx, read.count * sizeof(LLVMValueRef));
    LLVMGetMDNodeOperands(node, read.operands);
  }
  return read;
}

void mc_free_tuple(metadata_importer *importer, tuple read) {
  mlirc_free(importer->ctx, (void *)read.operands, read.count * sizeof(LLVMValueRef));
}

static LLVMValueRef operand_at(tuple read, size_t index) {
  return read.operands && index < read.count ? read.operands[index] : NULL;
}

static mlirc_string text_at(tuple read, size_t index) {
  LLVMValueRef operand = operand_at(read, index);
  unsigned size = 0;
  const char *data = operand ? LLVMGetMDString(operand, &size) : NULL;
  return (mlirc_string){data, size};
}

mlirc_attr *mc_tuple_string(metadata_importer *importer, tuple read, size_t index) {
  mlirc_string text = text_at(read, index);
  return text.data ? mlirc_string_attr(importer->ctx, text) : NULL;
}

bool mc_tuple_says(tuple read, size_t index, const char *text) {
  return mlirc_string_is(text_at(read, index), text);
}

bool mc_tuple_integer(tuple read, size_t index, uint64_t *value) {
  LLVMValueRef operand = operand_at(read, index);
  if (!LLVMIsAConstantInt(operand) || LLVMGetIntTypeWidth(LLVMTypeOf(operand)) > 64)
    return false;
  *value = LLVMConstIntGetZExtValue(operand);
  return true;
}

static bool is_integer_at(tuple read, size_t index, unsigned width) {
  LLVMValueRef operand = operand_at(read, index);
  return LLVMIsAConstantInt(operand) && LLVMGetIntTypeWidth(LLVMTypeOf(operand)) == width;
}

static mlirc_attr *i32_attr(metadata_importer *importer, uint64_t value) {
  return mlirc_integer_attr(mlirc_integer_type(importer->ctx, 32), (int64_t)value);
}

// --- Tuples as attributes ---
//
// Each reader gives the attribute for a tuple, or NULL if the dialect can't hold it.

typedef mlirc_attr *(*tuple_reader)(metadata_importer *importer, LLVMValueRef node, tuple read);

static mlirc_attr *import_as(metadata_importer *importer, tuple_role role, LLVMValueRef node);

// The array of the operands from `first` on, each in one role.
static mlirc_attr *import_each(metadata_importer *importer, tuple_role role, tuple read,
                               size_t first) {
  size_t start = importer->elements.count;
  for (size_t i = first; i < read.count; i++) {
    mlirc_attr *element = import_as(importer, role, read.operands[i]);
    if (!element) {
      importer->elements.count = start;
      return NULL;
    }
    vec_push(importer->ctx, &importer->elements, element);
  }
  return mc_pop_array(importer, start);
}

static mlirc_attr *array_of_one(metadata_importer *importer, mlirc_attr *element) {
  return element ? mlirc_array_attr(importer->ctx, &element, 1) : NULL;
}

// root ::= !{!"name"} | !{} | !{!self}
// type ::= !{!"name", (!type, offset)* (!type)?}
static mlirc_attr *read_tbaa_type(metadata_importer *importer, LLVMValueRef node, tuple read) {
  (void)node;
  mlirc_param params[2] = {{.attr = mc_tuple_string(importer, read, 0)}};
  if (read.count < 2)
    return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_TBAA_ROOT, params);
  size_t start = importer->elements.count;
  bool valid = params[0].attr;
  for (size_t i = 1; valid && i < read.count; i += 2) {
    mlirc_param member[2] = {{.attr = import_as(importer, ROLE_TBAA_TYPE, read.operands[i])}};
    valid =
        member[0].attr && (i + 1 == read.count || mc_tuple_integer(read, i + 1, &member[1].number));
    if (valid)
      vec_push(importer->ctx, &importer->elements,
               mc_metadata_attr(importer, MLIRC_LLVM_ATTR_TBAA_MEMBER, member));
  }
  params[1].attr = mc_pop_array(importer, start);
  return valid ? mc_metadata_attr(importer, MLIRC_LLVM_ATTR_TBAA_TYPE, params) : NULL;
}

// tag ::= !{!base, !access, offset, constant?}
static mlirc_attr *read_tbaa_tag(metadata_importer *importer, LLVMValueRef node, tuple read) {
  (void)node;
  mlirc_param params[4] = {{.attr = import_as(importer, ROLE_TBAA_TYPE, operand_at(read, 0))},
                           {.attr = import_as(importer, ROLE_TBAA_TYPE, operand_at(read, 1))}};
  if (!mc_tuple_integer(read, 2, &params[2].number))
    return NULL;
  params[3].number = mc_tuple_integer(read, 3, &params[3].number) && params[3].number;
  return array_of_one(importer, mc_metadata_attr(importer, MLIRC_LLVM_ATTR_TBAA_TAG, params));
}

static mlirc_param scope_id(metadata_importer *importer, tuple read) {
  mlirc_attr *name = mc_tuple_string(importer, read, 0);
  return (mlirc_param){.attr = name ? name : mlirc_distinct_attr(importer->ctx, NULL)};
}

// domain ::= !{(!self | !"id"), !"description"?}
static mlirc_attr *read_domain(metadata_importer *importer, LLVMValueRef node, tuple read) {
  (void)node;
  mlirc_param params[] = {scope_id(importer, read), {.attr = mc_tuple_string(importer, read, 1)}};
  return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_ALIAS_SCOPE_DOMAIN, params);
}

// scope ::= !{(!self | !"id"), !domain, !"description"?}
static mlirc_attr *read_scope(metadata_importer *importer, LLVMValueRef node, tuple read) {
  (void)node;
  mlirc_param params[] = {scope_id(importer, read),
                          {.attr = import_as(importer, ROLE_DOMAIN, operand_at(read, 1))},
                          {.attr = mc_tuple_string(importer, read, 2)}};
  return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_ALIAS_SCOPE, params);
}

static mlirc_attr *read_scope_list(metadata_importer *importer, LLVMValueRef node, tuple read) {
  (void)node;
  return import_each(importer, ROLE_SCOPE, read, 0);
}

static mlirc_attr *read_group(metadata_importer *importer, LLVMValueRef node, tuple read) {
  mlirc_param id = {.attr = read.count ? NULL : mc_identity_of(importer, node)};
  return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_ACCESS_GROUP, &id);
}

// groups ::= !group | !{!group+}
static mlirc_attr *read_group_list(metadata_importer *importer, LLVMValueRef node, tuple read) {
  return read.count ? import_each(importer, ROLE_GROUP, read, 0)
                    : array_of_one(importer, import_as(importer, ROLE_GROUP, node));
}

// --- Loops ---

// The value of a hint with this tuple's name. NULL unless export would give the same tuple.
static mlirc_attr *read_hint(metadata_importer *importer, const loop_hint *hint, tuple read) {
  mlirc_string name = text_at(read, 0);
  size_t size = strlen(hint->name);
  if (!name.data || name.size < size || memcmp(name.data, hint->name, size) != 0)
    return NULL;
  mlirc_string rest = {name.data + size, name.size - size};
  if (hint->form == HINT_DISABLE) {
    bool disables = mlirc_string_is(rest, ".disable");
    return read.count == 1 && (disables || mlirc_string_is(rest, ".enable"))
               ? mlirc_bool_attr(importer->ctx, disables)
               : NULL;
  }
  if (rest.size)
    return NULL;
  if (hint->form == HINT_GROUPS)
    return read.count > 1 ? import_each(importer, ROLE_GROUP, read, 1) : NULL;
  if (hint->form == HINT_FOLLOWUP) {
    mlirc_attr *loop = read.count == 2 ? import_as(importer, ROLE_LOOP, read.operands[1]) : NULL;
    return loop && !mc_map_get(&importer->loop_hints, read.operands[1]) ? loop : NULL;
  }
  if (hint->form == HINT_PRESENT)
    return read.count == 1 ? mlirc_bool_attr(importer->ctx, true) : NULL;
  uint64_t number = 0;
  bool is_bit = hint->form == HINT_BOOL || hint->form == HINT_NEGATED;
  if (read.count != 2 || !is_integer_at(read, 1, is_bit ? 1 : 32) ||
      !mc_tuple_integer(read, 1, &number))
    return NULL;
  if (hint->form == HINT_COUNT)
    return i32_attr(importer, number);
  return mlirc_bool_attr(importer->ctx, (number != 0) != (hint->form == HINT_NEGATED));
}

// Sets a parameter of the annotation, or of one of the groups that it holds.
static void set_hint(metadata_importer *importer, mlirc_param *loop, const loop_hint *hint,
                     mlirc_attr *value) {
  const mlirc_param_def *defs = mlirc_llvm_attr_def(MLIRC_LLVM_ATTR_LOOP_ANNOTATION)->params;
  int index = mlirc_param_index(defs, hint->group ? hint->group : hint->param);
  if (hint->group) {
    const mlirc_attr_def *def = defs[index].attr->def;
    mlirc_attr *earlier = loop[index].attr;
    mlirc_param group[MAX_METADATA_PARAMS] = {0};
    if (earlier)
      memcpy(group, mlirc_attr_params(earlier), mlirc_attr_param_count(earlier) * sizeof *group);
    group[mlirc_param_index(def->params, hint->param)].attr = value;
    value = mc_metadata_attr(importer, (mlirc_llvm_attr_kind)def->kind, group);
  }
  loop[index].attr = value;
}

// Export lists hints in the order of the table, so only those from `*next` on are tried.
static bool add_hint(metadata_importer *importer, mlirc_param *loop, const loop_hint **next,
                     LLVMValueRef node) {
  tuple read = mc_read_tuple(importer, node);
  mlirc_attr *value = NULL;
  while ((*next)->name && !(value = read_hint(importer, *next, read)))
    ++*next;
  if (value)
    set_hint(importer, loop, (*next)++, value);
  mc_free_tuple(importer, read);
  return value;
}

mlirc_attr *mc_import_loop_location(metadata_importer *importer, LLVMMetadataRef node) {
  mlirc_attr *location = mc_import_debug_location(importer, node);
  return location && mlirc_attr_kind_of(location) == MLIRC_LOC_CALL_SITE
             ? mlirc_fused_location(importer->ctx, &location, 1,
                                    mlirc_llvm_location_scope(location))
             : location;
}

static void note_general_hints(metadata_importer *importer, LLVMValueRef node, tuple read,
                               size_t first) {
  size_t start = importer->elements.count;
  for (size_t i = first; i < read.count; i++) {
    mlirc_attr *hint = mc_import_general_metadata(importer, read.operands[i]);
    if (hint)
      vec_push(importer->ctx, &importer->elements, hint);
    else
      mc_drop_metadata(importer, "a loop hint that has a cycle or an expression");
  }
  mc_map_put(importer->ctx, &importer->loop_hints, node, mc_pop_array(importer, start));
}

// loop ::= !{!self, !start?, !end?, !hint*}
// From the first hint that the annotation can't hold in its place, the rest are general metadata.
static mlirc_attr *read_loop(metadata_importer *importer, LLVMValueRef node, tuple read) {
  if (operand_at(read, 0) != node)
    return NULL;
  const mlirc_param_def *defs = mlirc_llvm_attr_def(MLIRC_LLVM_ATTR_LOOP_ANNOTATION)->params;
  mlirc_param loop[MAX_METADATA_PARAMS] = {0};
  size_t i = 1;
  for (; i <= 2 && is_node(operand_at(read, i), LLVMDILocationMetadataKind); i++)
    loop[mlirc_param_index(defs, i == 1 ? "startLoc" : "endLoc")].attr =
        mc_import_loop_location(importer, LLVMValueAsMetadata(read.operands[i]));
  const loop_hint *next = mc_loop_hints;
  while (i < read.count && add_hint(importer, loop, &next, read.operands[i]))
    i++;
  if (i < read.count)
    note_general_hints(importer, node, read, i);
  return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_LOOP_ANNOTATION, loop);
}

// A tuple counts as unreadable while it is being read, which ends any cycle.
static mlirc_attr *import_as(metadata_importer *importer, tuple_role role, LLVMValueRef node) {
  static const tuple_reader readers[ROLE_COUNT] = {
      [ROLE_TBAA_TAGS] = read_tbaa_tag,    [ROLE_TBAA_TYPE] = read_tbaa_type,
      [ROLE_SCOPE_LIST] = read_scope_list, [ROLE_SCOPE] = read_scope,
      [ROLE_DOMAIN] = read_domain,         [ROLE_GROUP_LIST] = read_group_list,
      [ROLE_GROUP] = read_group,           [ROLE_LOOP] = read_loop};
  pointer_map *known = &importer->tuples[role];
  map_value *earlier = node ? mc_map_find(known, node) : NULL;
  if (earlier)
    return earlier->pointer;
  if (!is_node(node, LLVMMDTupleMetadataKind) || importer->tuple_depth > MAX_METADATA_DEPTH)
    return NULL;
  mc_map_put(importer->ctx, known, node, NULL);
  tuple read = mc_read_tuple(importer, node);
  importer->tuple_depth++;
  mlirc_attr *attr = readers[role](importer, node, read);
  importer->tuple_depth--;
  mc_free_tuple(importer, read);
  mc_map_put(importer->ctx, known, node, attr);
  return attr;
}

mlirc_attr *mc_import_scope_argument(metadata_importer *importer, LLVMValueRef argument) {
  mlirc_attr *scopes = import_as(importer, ROLE_SCOPE_LIST, argument);
  return mlirc_array_count(scopes) == 1 ? mlirc_array_element(scopes, 0) : NULL;
}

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
  return is_integer_at(read, 0, 32) && mc_tuple_integer(read, 0, &value) ? i32_attr(importer, value)
                                                                         : NULL;
}

static mlirc_attr *read_i32s(metadata_importer *importer, mlirc_op *op, tuple read) {
  (void)op;
  importer->text.count = 0;
  for (size_t i = 0; i < read.count; i++) {
    uint64_t value;
    if (!is_integer_at(read, i, 32) || !mc_tuple_integer(read, i, &value))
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
  if (!LLVMIsAConstant(operand_at(read, 0)) || !mc_tuple_integer(read, 1, &is_signed))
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
  if (text_at(read, 0).data)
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
      row->read ? row->read(importer, op, read) : import_as(importer, row->role, node);
  mc_free_tuple(importer, read);
  return value && (is_property ? mlirc_op_set_property(op, row->property, value)
                               : mlirc_op_set_attribute(op, row->property, value));
}

// A tag, where the metadata is one that the dialect has an attribute for.
static mlirc_attr *import_tag_or_any(metadata_importer *importer, LLVMValueRef metadata) {
  mlirc_attr *tags = import_as(importer, ROLE_TBAA_TAGS, metadata);
  return tags ? mlirc_array_element(tags, 0) : mc_import_general_metadata(importer, metadata);
}

// Scopes must be the attributes that stand for them elsewhere, and tags are shorter that way.
static mlirc_attr *import_general(metadata_importer *importer, const char *kind,
                                  LLVMValueRef node) {
  if (!strcmp(kind, "alias.scope") || !strcmp(kind, "noalias"))
    return import_as(importer, ROLE_SCOPE_LIST, node);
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
