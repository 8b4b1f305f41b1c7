// Imports the tuples that have attributes of their own: TBAA, alias scopes, access groups and
// loops.
//
// Each reader gives the attribute for a tuple, or NULL if the dialect can't hold it.
#include "metadata_state.h"

#include "spelling.h"

typedef mlirc_attr *(*tuple_reader)(metadata_importer *importer, LLVMValueRef node, tuple read);

// The array of the operands from `first` on, each in one role.
static mlirc_attr *import_each(metadata_importer *importer, tuple_role role, tuple read,
                               size_t first) {
  size_t start = importer->elements.count;
  for (size_t i = first; i < read.count; i++) {
    mlirc_attr *element = mc_import_tuple_as(importer, role, read.operands[i]);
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
    mlirc_param member[2] = {
        {.attr = mc_import_tuple_as(importer, ROLE_TBAA_TYPE, read.operands[i])}};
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
  mlirc_param params[4] = {
      {.attr = mc_import_tuple_as(importer, ROLE_TBAA_TYPE, mc_tuple_operand(read, 0))},
      {.attr = mc_import_tuple_as(importer, ROLE_TBAA_TYPE, mc_tuple_operand(read, 1))}};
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
  mlirc_param params[] = {
      scope_id(importer, read),
      {.attr = mc_import_tuple_as(importer, ROLE_DOMAIN, mc_tuple_operand(read, 1))},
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
                    : array_of_one(importer, mc_import_tuple_as(importer, ROLE_GROUP, node));
}

// --- Loops ---

// The value of a hint with this tuple's name. NULL unless export would give the same tuple.
static mlirc_attr *read_hint(metadata_importer *importer, const loop_hint *hint, tuple read) {
  mlirc_string rest = mc_tuple_text(read, 0);
  if (!rest.data || !take_prefix(&rest, hint->name))
    return NULL;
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
    mlirc_attr *loop =
        read.count == 2 ? mc_import_tuple_as(importer, ROLE_LOOP, read.operands[1]) : NULL;
    return loop && !mc_map_get(&importer->loop_hints, read.operands[1]) ? loop : NULL;
  }
  if (hint->form == HINT_PRESENT)
    return read.count == 1 ? mlirc_bool_attr(importer->ctx, true) : NULL;
  uint64_t number = 0;
  bool is_bit = hint->form == HINT_BOOL || hint->form == HINT_NEGATED;
  if (read.count != 2 || !mc_tuple_has_width(read, 1, is_bit ? 1 : 32) ||
      !mc_tuple_integer(read, 1, &number))
    return NULL;
  if (hint->form == HINT_COUNT)
    return mc_i32_attr(importer, number);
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
  if (mc_tuple_operand(read, 0) != node)
    return NULL;
  const mlirc_param_def *defs = mlirc_llvm_attr_def(MLIRC_LLVM_ATTR_LOOP_ANNOTATION)->params;
  mlirc_param loop[MAX_METADATA_PARAMS] = {0};
  size_t i = 1;
  for (; i <= 2 && mc_is_metadata_of_kind(mc_tuple_operand(read, i), LLVMDILocationMetadataKind);
       i++)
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
mlirc_attr *mc_import_tuple_as(metadata_importer *importer, tuple_role role, LLVMValueRef node) {
  static const tuple_reader readers[ROLE_COUNT] = {
      [ROLE_TBAA_TAGS] = read_tbaa_tag,    [ROLE_TBAA_TYPE] = read_tbaa_type,
      [ROLE_SCOPE_LIST] = read_scope_list, [ROLE_SCOPE] = read_scope,
      [ROLE_DOMAIN] = read_domain,         [ROLE_GROUP_LIST] = read_group_list,
      [ROLE_GROUP] = read_group,           [ROLE_LOOP] = read_loop};
  pointer_map *known = &importer->tuples[role];
  map_value *earlier = node ? mc_map_find(known, node) : NULL;
  if (earlier)
    return earlier->pointer;
  if (!mc_is_metadata_of_kind(node, LLVMMDTupleMetadataKind) ||
      importer->tuple_depth > MAX_METADATA_DEPTH)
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
  mlirc_attr *scopes = mc_import_tuple_as(importer, ROLE_SCOPE_LIST, argument);
  return mlirc_array_count(scopes) == 1 ? mlirc_array_element(scopes, 0) : NULL;
}
