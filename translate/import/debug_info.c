// Turns LLVM's debug info nodes into attributes, by reading each field into its row's parameter.
//
// Each node becomes one attribute. An attribute can't contain itself, nor nest without bound, so an
// #llvm.di_ref stands for a node that is met again while it is being made, or that lies too deep.
// The nodes that have a reference are listed at the end of the module.
#include "debug_reader.h"

#include <stdlib.h>

enum { MAX_NESTING = 500, MAX_TUPLE_NESTING = 4, MOST_FIELDS = 64 };

typedef struct debug_source {
  LLVMMetadataRef node;
  const mlirc_attr_def *def; // NULL if the dialect has no such node
  const char *fields;        // the text after the opening parenthesis
  bool is_distinct;
  bool is_open; // being made
  bool is_made;
  bool is_used; // by another node
  size_t height;
  mlirc_attr *attr;
  mlirc_attr *ref;
} debug_source;

// One node in the making.
typedef struct node_reader {
  metadata_importer *importer;
  debug_source *source;
  mlirc_param params[MOST_FIELDS];
  size_t height;
  unsigned tuple_nesting;
} node_reader;

static void make_node(metadata_importer *importer, debug_source *source);

static bool has_kind(const debug_source *source, mlirc_llvm_attr_kind kind) {
  return source->def->kind == (int)kind;
}

static const char *llvm_name(const debug_source *source) { return source->def->data; }

// node ::= address ` = ` `distinct `? `!` name `(` fields
static void read_source(metadata_importer *importer, debug_source *source) {
  const char *printed = mc_print_debug_node(importer, source->node);
  const char *text = strchr(printed, '!');
  mlirc_string name = {text ? text + 1 : "", text ? strcspn(text + 1, "({\"") : 0};
  for (int kind = FIRST_DEBUG_KIND; !source->def && kind <= LAST_DEBUG_KIND; kind++) {
    const mlirc_attr_def *def = mlirc_llvm_attr_def((mlirc_llvm_attr_kind)kind);
    source->def = def->data && mlirc_string_is(name, def->data) ? def : NULL;
  }
  if (!name.size) {
    mc_drop_metadata(importer, "a tuple, string or constant in place of a debug info node");
  } else if (!source->def) {
    mc_drop_metadata(importer, "each %.*s in place of a debug info node", (int)name.size,
                     name.data);
  } else {
    // Of what may stand ahead of the name, only `distinct` has a `t`.
    source->is_distinct = memchr(printed, 't', (size_t)(text - printed));
    source->fields = mc_pool_text(importer->ctx, &importer->owner->records,
                                  mlirc_string_of(name.data + name.size + 1));
  }
}

static debug_source *source_of(metadata_importer *importer, LLVMMetadataRef node) {
  debug_source *source = mc_map_get(&importer->debug_nodes, node);
  if (!source) {
    source = mc_pool_alloc(importer->ctx, &importer->owner->records, sizeof *source);
    source->node = node;
    mc_map_put(importer->ctx, &importer->debug_nodes, node, source);
    read_source(importer, source);
  }
  return source;
}

// --- Nodes in a field ---

static mlirc_attr *refer_to(metadata_importer *importer, debug_source *source) {
  if (!source->ref) {
    source->ref = mlirc_llvm_di_declare(importer->ctx);
    vec_push(importer->ctx, &importer->listed_nodes, source);
  }
  return source->ref;
}

// What a unit lists leads back to the unit. With references there, the unit itself never needs one.
static bool must_wait(const node_reader *reader, const debug_source *child) {
  if (has_kind(reader->source, MLIRC_LLVM_ATTR_DI_COMPILE_UNIT))
    return !has_kind(child, MLIRC_LLVM_ATTR_DI_MACRO) &&
           !has_kind(child, MLIRC_LLVM_ATTR_DI_MACRO_FILE);
  return child->is_open || reader->importer->debug_depth >= MAX_NESTING;
}

// A parameter that demands one kind takes no reference. Its node is then entered again, and the
// cycle is cut at the next step.
static mlirc_attr *read_child(node_reader *reader, const mlirc_param_def *def,
                              LLVMMetadataRef node) {
  debug_source *child = source_of(reader->importer, node);
  if (!child->def)
    return NULL;
  child->is_used = true;
  bool may_refer = !def->attr || !def->attr->def;
  if (!child->is_made && may_refer && must_wait(reader, child))
    return refer_to(reader->importer, child);
  if (!child->is_made)
    make_node(reader->importer, child);
  if (may_refer && child->height >= MAX_NESTING)
    return refer_to(reader->importer, child);
  if (child->height >= reader->height)
    reader->height = child->height + 1;
  return child->attr;
}

// A debugger is told only of numbers and symbols, so any other constant is the same as none.
static mlirc_attr *read_constant(metadata_importer *importer, LLVMValueRef constant) {
  if (LLVMIsAGlobalValue(constant))
    return mc_import_symbol_ref(importer->owner, constant);
  bool is_scalar =
      !is_vector_kind(type_kind_of(constant)) && type_kind_of(constant) != LLVMPPC_FP128TypeKind;
  return is_scalar && (LLVMIsAConstantInt(constant) || LLVMIsAConstantFP(constant))
             ? mc_import_literal(importer->owner, constant)
             : NULL;
}

// annotation ::= !{!"name", !"value"}
static mlirc_attr *read_annotation(metadata_importer *importer, LLVMValueRef node) {
  tuple pair = mc_read_tuple(importer, node);
  mlirc_param params[] = {{.attr = mc_tuple_string(importer, pair, 0)},
                          {.attr = mc_tuple_string(importer, pair, 1)}};
  mc_free_tuple(importer, pair);
  mlirc_attr *annotation = mc_metadata_attr(importer, MLIRC_LLVM_ATTR_DI_ANNOTATION, params);
  if (!annotation)
    mc_drop_metadata(importer, "a debug info annotation that is not two strings");
  return annotation;
}

static mlirc_attr *read_node(node_reader *reader, const mlirc_param_def *def, LLVMMetadataRef node);

static mlirc_attr *read_element(node_reader *reader, const mlirc_param_def *def, tuple list,
                                size_t index) {
  metadata_importer *importer = reader->importer;
  LLVMValueRef operand = list.operands[index];
  if (!strcmp(def->name, "annotations"))
    return read_annotation(importer, operand);
  if (!operand)
    return mlirc_llvm_di_void(importer->ctx);
  if (LLVMIsAConstant(operand))
    return read_constant(importer, operand);
  mlirc_attr *string = mc_tuple_string(importer, list, index);
  return string ? string : read_node(reader, def, LLVMValueAsMetadata(operand));
}

// The array of a node's operands from `first` on.
static mlirc_attr *read_operands(node_reader *reader, const mlirc_param_def *def,
                                 LLVMMetadataRef node, size_t first) {
  metadata_importer *importer = reader->importer;
  LLVMValueRef value = LLVMMetadataAsValue(importer->llvm, node);
  tuple list = mc_read_operands(importer, value);
  size_t start = importer->elements.count;
  if (!list.count && LLVMValueAsMetadata(value) != node) // as a value, `!{null}` becomes `!{}`
    vec_push(importer->ctx, &importer->elements, mlirc_llvm_di_void(importer->ctx));
  for (size_t i = first; i < list.count; i++) {
    mlirc_attr *element = read_element(reader, def, list, i);
    if (element)
      vec_push(importer->ctx, &importer->elements, element);
  }
  mc_free_tuple(importer, list);
  return mc_pop_array(importer, start);
}

static mlirc_attr *read_node(node_reader *reader, const mlirc_param_def *def,
                             LLVMMetadataRef node) {
  if (LLVMGetMetadataKind(node) != LLVMMDTupleMetadataKind)
    return read_child(reader, def, node);
  if (reader->tuple_nesting == MAX_TUPLE_NESTING) {
    mc_drop_metadata(reader->importer, "tuples in debug info that nest more than %d deep",
                     MAX_TUPLE_NESTING);
    return NULL;
  }
  reader->tuple_nesting++;
  mlirc_attr *array = read_operands(reader, def, node, 0);
  reader->tuple_nesting--;
  return array;
}

// --- Fields ---

static mlirc_param *param_named(node_reader *reader, const char *name) {
  int index = mlirc_param_index(reader->source->def->params, name);
  return index < 0 ? NULL : &reader->params[index];
}

// A constant that is no integer can only be the value of a member or of a template's parameter. It
// is then the last constant among the node's operands.
static mlirc_attr *read_last_constant(node_reader *reader) {
  metadata_importer *importer = reader->importer;
  LLVMValueRef node = LLVMMetadataAsValue(importer->llvm, reader->source->node);
  tuple read = mc_read_operands(importer, node);
  size_t count = read.count;
  while (count && !LLVMIsAConstant(read.operands[count - 1]))
    count--;
  mlirc_attr *constant = count ? read_constant(importer, read.operands[count - 1]) : NULL;
  mc_free_tuple(importer, read);
  return constant;
}

// NULL if the field says nothing, or what it says was dropped.
static mlirc_attr *read_attr(node_reader *reader, const mlirc_param_def *def, mlirc_string text) {
  metadata_importer *importer = reader->importer;
  LLVMMetadataRef node = mc_printed_node(text.data);
  if (node)
    return read_node(reader, def, node);
  if (((const mlirc_llvm_di_field *)def->data)->is_inline)
    return read_operands(reader, def, reader->source->node, 1);
  if (*text.data == '"')
    return mc_read_debug_string(importer, text);
  if (starts_with(text.data, "!\""))
    return mc_read_debug_string(importer, (mlirc_string){text.data + 1, text.size - 1});
  if (starts_with(text.data, "!DIExpression"))
    return mc_read_debug_expression(importer, text.data);
  if (is_number(text))
    return mc_read_debug_integer(importer, text, 0);
  char *end = NULL;
  unsigned width = *text.data == 'i' ? (unsigned)strtoul(text.data + 1, &end, 10) : 0;
  mlirc_string digits = {end ? end + 1 : "", end ? (size_t)(text.data + text.size - end - 1) : 0};
  if (width &&
      (is_number(digits) || mlirc_string_is(digits, "true") || mlirc_string_is(digits, "false")))
    return mc_read_debug_integer(importer, digits, width);
  return mlirc_string_is(text, "null") ? NULL : read_last_constant(reader);
}

// Returns false for a value that the parameter can't hold.
static bool read_value(node_reader *reader, size_t index, mlirc_string text) {
  const mlirc_param_def *def = &reader->source->def->params[index];
  if (def->kind != MLIRC_PARAM_ATTR && def->kind != MLIRC_PARAM_LIST)
    return mc_read_debug_number(reader->importer, def, text, &reader->params[index]);
  if (def->attr == &mlirc_is_integer_attr && !is_number(text))
    return false;
  mlirc_attr *attr = read_attr(reader, def, text);
  mlirc_attr_constraint list = {.element = def->attr};
  if (attr && !mlirc_attr_satisfies(attr, def->kind == MLIRC_PARAM_LIST ? &list : def->attr))
    return false;
  if (attr && def->kind == MLIRC_PARAM_LIST && !mlirc_array_count(attr)) {
    mlirc_param *marker =
        strcmp(def->name, "annotations") ? param_named(reader, "hasEmptyList") : NULL;
    if (marker)
      marker->number = true;
    attr = NULL;
  }
  reader->params[index].attr = attr;
  return true;
}

// Several rows may have the field's name. The first that can hold its value does.
static bool read_field(node_reader *reader, mlirc_string name, mlirc_string value) {
  const mlirc_param_def *defs = reader->source->def->params;
  for (size_t i = 0; defs[i].name; i++) {
    const char *field = ((const mlirc_llvm_di_field *)defs[i].data)->name;
    if (field && *field == *name.data && mlirc_string_is(name, field) &&
        read_value(reader, i, value))
      return true;
  }
  return false;
}

// Whether the list is the one that export makes anyway: the variables of the module's globals.
static bool are_attached_globals(metadata_importer *importer, LLVMMetadataRef node) {
  LLVMModuleRef input = importer->owner->input;
  if (!node || LLVMGetNamedMetadataNumOperands(input, "llvm.dbg.cu") != 1)
    return false;
  tuple list = mc_read_tuple(importer, LLVMMetadataAsValue(importer->llvm, node));
  size_t seen = 0;
  bool agrees = list.count;
  for (LLVMValueRef global = LLVMGetFirstGlobal(input); agrees && global;
       global = LLVMGetNextGlobal(global))
    for (size_t i = 0, count = mc_list_attachments(importer, global); agrees && i < count; i++) {
      LLVMMetadataRef attached =
          LLVMValueMetadataEntriesGetMetadata(importer->entries, (unsigned)i);
      if (LLVMGetMetadataKind(attached) != LLVMDIGlobalVariableExpressionMetadataKind)
        continue;
      agrees = seen < list.count && LLVMValueAsMetadata(list.operands[seen]) == attached;
      seen++;
    }
  mc_free_tuple(importer, list);
  return agrees && seen == list.count;
}

// fields ::= (name `: ` value `, `?)* `)`
static void read_fields(node_reader *reader) {
  for (const char *at = reader->source->fields; *at && *at != ')';) {
    mlirc_string name = mc_take_until(&at, ':');
    mlirc_string value = mc_take_until(&at, ',');
    if (mlirc_string_is(name, "globals") &&
        are_attached_globals(reader->importer, mc_printed_node(value.data)))
      continue;
    if (!read_field(reader, name, value))
      mc_drop_metadata(reader->importer, "a kind of `%.*s` of %s", (int)name.size, name.data,
                       llvm_name(reader->source));
  }
}

// --- Nodes ---

// Supplies what the dialect demands and LLVM leaves out.
static void complete(node_reader *reader) {
  mlirc_context *ctx = reader->importer->ctx;
  const mlirc_param_def *defs = reader->source->def->params;
  for (size_t i = 0; defs[i].name; i++) {
    mlirc_param *value = &reader->params[i];
    if (defs[i].arity != MLIRC_ONE || defs[i].kind != MLIRC_PARAM_ATTR || value->attr)
      continue;
    if (defs[i].attr == &mlirc_is_string_attr)
      value->attr = text_attr(reader->importer->owner, "");
    else if (!strcmp(defs[i].name, "file"))
      value->attr = mlirc_llvm_di_file(ctx, &(mlirc_di_file){0});
    else if (!strcmp(defs[i].name, "id"))
      value->attr = mlirc_distinct_attr(ctx, NULL);
    else
      value->attr = mlirc_llvm_di_void(ctx);
  }
  switch (reader->source->def->kind) {
  case MLIRC_LLVM_ATTR_DI_BASIC_TYPE:
    if (!param_named(reader, "tag")->number)
      param_named(reader, "tag")->number = MLIRC_DW_TAG_base_type;
    break;
  case MLIRC_LLVM_ATTR_DI_STRING_TYPE:
    param_named(reader, "tag")->number = MLIRC_DW_TAG_string_type;
    break;
  case MLIRC_LLVM_ATTR_DI_COMPILE_UNIT:
    if (!param_named(reader, "sourceLanguage")->number)
      param_named(reader, "sourceLanguage")->number =
          param_named(reader, "sourceLanguageName")->number == MLIRC_DW_LNAME_C_plus_plus
              ? MLIRC_DW_LANG_C_plus_plus
              : MLIRC_DW_LANG_C;
    break;
  case MLIRC_LLVM_ATTR_DI_SUBPROGRAM:
    if (param_named(reader, "subprogramFlags")->number & MLIRC_DI_SP_DEFINITION)
      param_named(reader, "id")->attr = mlirc_distinct_attr(ctx, NULL);
    break;
  default:
    break;
  }
}

// Has a node be distinct as its source is, and apart from any other with the same fields.
static mlirc_attr *with_identity(node_reader *reader, mlirc_attr *attr) {
  metadata_importer *importer = reader->importer;
  bool is_distinct = mc_is_distinct_node(attr);
  if (!reader->source->is_distinct)
    return is_distinct && param_named(reader, "isUniqued")
               ? mlirc_llvm_di_with(attr, "isUniqued", (mlirc_param){true})
               : attr;
  if (!param_named(reader, "id") ||
      (is_distinct && mc_map_add(importer->ctx, &importer->distinct_nodes, attr)))
    return attr;
  return mlirc_llvm_di_with(attr, "id",
                            (mlirc_param){.attr = mlirc_distinct_attr(importer->ctx, NULL)});
}

static void make_node(metadata_importer *importer, debug_source *source) {
  node_reader reader = {importer, source, .height = 1};
  for (size_t i = 0; source->def->params[i].name; i++)
    reader.params[i].number = source->def->params[i].default_number;
  source->is_open = true;
  importer->debug_depth++;
  read_fields(&reader);
  importer->debug_depth--;
  if (source->is_made) // when it was entered again
    return;
  complete(&reader);
  mlirc_attr *attr =
      mc_metadata_attr(importer, (mlirc_llvm_attr_kind)source->def->kind, reader.params);
  if (attr)
    source->attr = with_identity(&reader, attr);
  else
    mc_drop_metadata(importer, "a %s that lacks what the dialect needs", llvm_name(source));
  source->height = reader.height;
  source->is_made = true;
}

static mlirc_attr *attr_of(metadata_importer *importer, debug_source *source) {
  if (source->def && !source->is_made)
    make_node(importer, source);
  return source->attr;
}

mlirc_attr *mc_import_debug_node(metadata_importer *importer, LLVMMetadataRef node) {
  return attr_of(importer, source_of(importer, node));
}

// Several units are each listed, which keeps their order.
void mc_import_debug_unit(metadata_importer *importer, LLVMMetadataRef unit) {
  debug_source *source = source_of(importer, unit);
  if (!attr_of(importer, source))
    return;
  vec_push(importer->ctx, &importer->units, source);
  if (LLVMGetNamedMetadataNumOperands(importer->owner->input, "llvm.dbg.cu") > 1)
    refer_to(importer, source);
}

void mc_import_debug_definitions(metadata_importer *importer) {
  // A module that needs no reference is left as MLIR 22 reads it.
  VEC_EACH(debug_source *, unit, &importer->units)
    if (!(*unit)->is_used || importer->listed_nodes.count)
      refer_to(importer, *unit);
  for (size_t i = 0; i < importer->listed_nodes.count; i++) {
    debug_source *source = importer->listed_nodes.items[i];
    mlirc_attr *attr = attr_of(importer, source);
    mlirc_llvm_di_define(importer->owner->module, source->ref,
                         attr ? attr : mlirc_llvm_di_void(importer->ctx));
  }
}
