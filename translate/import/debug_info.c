// Turns LLVM's debug info nodes into attributes.
//
// LLVM-C has no getter for most fields, so each node is printed, and its fields are read into the
// parameters of the same name. A node that is in no module prints on one line, and refers to
// others by address: tests/lit/metadata/import-debug-info.ll pins that.
//
// An attribute can't contain itself, so a cycle is cut at a composite type or a subprogram: that
// gets a `recId`, and a stub stands for it within itself. An attribute with a stub for something
// outside it is "open". As in Tarjan's search for strongly connected components, open attributes
// are shared until the whole cycle is closed. One that is needed after that is made again, from
// the closed attribute. So an op never holds a stub without what it stands for.
#include "metadata_state.h"

#include <stdlib.h>

// Bounds on the nesting, which keep within that of attributes. Scopes may go on where types are
// cut off, so that no location is lost to a deep type.
enum { MAX_TYPE_DEPTH = 1000, MAX_SCOPE_DEPTH = 1800 };

enum { DW_TAG_STRING_TYPE = 0x12, DW_TAG_BASE_TYPE = 0x24, DW_TAG_UNSPECIFIED_TYPE = 0x3b };
enum { DW_LANG_C = 2 };

#define CLOSED SIZE_MAX

typedef struct debug_value {
  mlirc_attr *attr;
  size_t height;
  size_t oldest_stub; // the first visit that a stub in it refers to, or CLOSED
} debug_value;

typedef struct debug_source {
  const debug_layout *layout; // NULL if the dialect has no such node
  const char *fields;         // the text after the opening parenthesis
  mlirc_attr *id;
  mlirc_attr *recursive_id;
  bool is_made;
  debug_value made;
  // While it is being made:
  size_t visit;           // counts from 1
  size_t recursive_depth; // how many of the nodes being made can cut a cycle
} debug_source;

static debug_value import_node(metadata_importer *importer, LLVMMetadataRef node, size_t limit);

// --- Reading the text ---

static const char *print_node(metadata_importer *importer, LLVMMetadataRef node) {
  LLVMValueRef value = LLVMMetadataAsValue(importer->llvm, node);
  return mc_keep_printed(importer, LLVMPrintValueToString(value));
}

LLVMMetadataRef mc_printed_node(const char *text) {
  if (!starts_with(text, "<0x"))
    return NULL;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the address is all that LLVM gives
  return (LLVMMetadataRef)(uintptr_t)strtoull(text + 1, NULL, 16);
}

static bool skip_prefix(mlirc_string *text, const char *prefix) {
  size_t size = strlen(prefix);
  if (text->size < size || memcmp(text->data, prefix, size) != 0)
    return false;
  *text = (mlirc_string){text->data + size, text->size - size};
  return true;
}

// Takes the text up to the next `stop` or closing parenthesis, and steps over any `stop` and
// spaces.
static mlirc_string take_until(const char **at, char stop) {
  const char *start = *at;
  const char *end = start;
  for (size_t depth = 0; *end && (depth || (*end != stop && *end != ')')); end++) {
    depth += *end == '(';
    depth -= *end == ')';
    if (*end == '"')
      end = strchr(end + 1, '"');
  }
  *at = end + (*end == stop);
  *at += strspn(*at, " ");
  return (mlirc_string){start, (size_t)(end - start)};
}

static bool is_number(mlirc_string text) {
  return *text.data == '-' || (*text.data >= '0' && *text.data <= '9');
}

static mlirc_attr *read_string(metadata_importer *importer, mlirc_string quoted) {
  mlirc_string text = {quoted.data + 1, quoted.size - 2};
  if (!memchr(text.data, '\\', text.size))
    return mlirc_string_attr(importer->ctx, text);
  importer->text.count = 0;
  for (const char *at = text.data; at < text.data + text.size; at++) {
    char byte = *at;
    if (byte == '\\' && *++at != '\\') {
      byte = (char)strtol((char[]){at[0], at[1], 0}, NULL, 16);
      at++;
    }
    mc_buffer_add_char(&importer->text, byte);
  }
  return mlirc_string_attr(importer->ctx, mc_buffer_string(&importer->text));
}

// --- Enumerations ---

static const mlirc_enum_case *find_case(const mlirc_enum_def *def, mlirc_string word) {
  if (skip_prefix(&word, "DIFlag") || skip_prefix(&word, "DISPFlag")) {
    // The dialect has these names, but with the bit for single inheritance.
    if (mlirc_string_is(word, "MultipleInheritance") || mlirc_string_is(word, "VirtualInheritance"))
      return NULL;
  } else if (mlirc_string_is(word, "FullDebug")) {
    word = mlirc_string_of("Full");
  } else if (mlirc_string_is(word, "NoDebug")) {
    word = mlirc_string_of("None");
  }
  return mlirc_enum_find(def, word);
}

// enumeration ::= word (` | ` word)*
static uint64_t read_enum(metadata_importer *importer, const mlirc_enum_def *def,
                          mlirc_string text) {
  uint64_t value = 0;
  while (text.size) {
    mlirc_string word = {text.data, strcspn(text.data, " ,)")};
    const mlirc_enum_case *found = find_case(def, word);
    if (found)
      value |= found->value;
    else if (!mlirc_string_is(word, "0"))
      mc_drop_metadata(importer, "the debug info constant %.*s", (int)word.size, word.data);
    text = (mlirc_string){text.data + word.size, text.size - word.size};
    if (!skip_prefix(&text, " | "))
      break;
  }
  return value;
}

// --- Expressions ---

// Takes the arguments that follow an opcode: numbers, and the encoding of a conversion.
static void read_arguments(metadata_importer *importer, const char **at) {
  const debug_layout *basic = &importer->layouts[MLIRC_LLVM_ATTR_DI_BASIC_TYPE - FIRST_DEBUG_KIND];
  while (**at != ')' && !starts_with(*at, "DW_OP_")) {
    mlirc_string word = take_until(at, ',');
    const mlirc_param_def *encoding = &basic->params[mlirc_param_index(basic->params, "encoding")];
    mlirc_param argument = {is_number(word) ? strtoull(word.data, NULL, 10)
                                            : read_enum(importer, encoding->enumeration, word)};
    vec_push(importer->ctx, &importer->words, argument);
  }
}

// expression ::= `!DIExpression(` (opcode (`, ` argument)*)* `)`
static mlirc_attr *read_expression(metadata_importer *importer, const char *text) {
  const mlirc_attr_def *def = mlirc_llvm_attr_def(MLIRC_LLVM_ATTR_DI_EXPRESSION_ELEMENT);
  size_t start = importer->elements.count;
  for (const char *at = strchr(text, '(') + 1; *at != ')';) {
    const mlirc_enum_case *opcode = mlirc_enum_find(def->params->enumeration, take_until(&at, ','));
    if (!opcode) {
      mc_drop_metadata(importer, "a DIExpression with an unknown operation");
      importer->elements.count = start;
      return NULL;
    }
    importer->words.count = 0;
    vec_push(importer->ctx, &importer->words, (mlirc_param){opcode->value});
    read_arguments(importer, &at);
    vec_push(importer->ctx, &importer->elements,
             mlirc_attr_get(importer->ctx, def, importer->words.items, importer->words.count));
  }
  mlirc_param operations = {.attr = importer->elements.count > start ? mc_pop_array(importer, start)
                                                                     : NULL};
  return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_DI_EXPRESSION, &operations);
}

mlirc_attr *mc_import_debug_expression(metadata_importer *importer, LLVMMetadataRef expression) {
  mlirc_attr *attr = mc_map_get(&importer->expressions, expression);
  if (!attr) {
    attr = read_expression(importer, print_node(importer, expression));
    mc_map_put(importer->ctx, &importer->expressions, expression, attr);
  }
  return attr;
}

// --- Fields ---

// One node in the making.
typedef struct node_reader {
  metadata_importer *importer;
  const debug_layout *layout;
  mlirc_param params[MAX_METADATA_PARAMS];
  debug_value result;
} node_reader;

static mlirc_param *param_named(node_reader *reader, const char *name) {
  return &reader->params[mlirc_param_index(reader->layout->params, name)];
}

static mlirc_attr *empty_string(metadata_importer *importer) {
  return mlirc_string_attr(importer->ctx, mlirc_string_of(""));
}

static mlirc_attr *null_type(metadata_importer *importer) {
  return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_DI_NULL_TYPE, NULL);
}

static mlirc_attr *unspecified_type(metadata_importer *importer) {
  mlirc_param params[MAX_METADATA_PARAMS] = {{DW_TAG_UNSPECIFIED_TYPE},
                                             {.attr = empty_string(importer)}};
  return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_DI_BASIC_TYPE, params);
}

// Where a type is dropped, another must take its place, since none at all means void.
static mlirc_attr *read_child(node_reader *reader, const mlirc_param_def *def,
                              LLVMMetadataRef node) {
  bool is_type = !strcmp(def->name, "baseType") || starts_with(def->name, "type");
  bool is_scope = !is_type && def->kind != MLIRC_PARAM_LIST;
  debug_value child =
      import_node(reader->importer, node, is_scope ? MAX_SCOPE_DEPTH : MAX_TYPE_DEPTH);
  if (child.height >= reader->result.height)
    reader->result.height = child.height + 1;
  if (child.oldest_stub < reader->result.oldest_stub)
    reader->result.oldest_stub = child.oldest_stub;
  mlirc_attr *attr = child.attr || !is_type ? child.attr : unspecified_type(reader->importer);
  if (!attr || mlirc_attr_satisfies(attr, def->attr))
    return attr;
  mc_drop_metadata(reader->importer, "a kind of `%s` of %s", def->name, reader->layout->node);
  return NULL;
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

static mlirc_attr *read_list(node_reader *reader, const mlirc_param_def *def,
                             LLVMMetadataRef node) {
  metadata_importer *importer = reader->importer;
  tuple list = mc_read_tuple(importer, LLVMMetadataAsValue(importer->llvm, node));
  size_t start = importer->elements.count;
  for (size_t i = 0; i < list.count; i++) {
    LLVMValueRef operand = list.operands[i];
    mlirc_attr *element = NULL;
    if (!strcmp(def->name, "annotations"))
      element = read_annotation(importer, operand);
    else if (operand)
      element = read_child(reader, def, LLVMValueAsMetadata(operand));
    else if (!strcmp(def->name, "types"))
      element = null_type(importer);
    if (element)
      vec_push(importer->ctx, &importer->elements, element);
  }
  mc_free_tuple(importer, list);
  return importer->elements.count > start ? mc_pop_array(importer, start) : NULL;
}

static bool read_attr(node_reader *reader, const mlirc_param_def *def, mlirc_string text,
                      mlirc_param *value) {
  metadata_importer *importer = reader->importer;
  LLVMMetadataRef node = mc_printed_node(text.data);
  if (node)
    value->attr = read_child(reader, def, node);
  else if (*text.data == '"')
    value->attr = read_string(importer, text);
  else if (!def->attr && is_number(text))
    value->attr =
        mlirc_integer_attr(mlirc_integer_type(importer->ctx, 64), strtoll(text.data, NULL, 10));
  else if (skip_prefix(&text, "!DIExpression"))
    value->attr = read_expression(importer, text.data);
  else
    return false;
  return true;
}

// Returns false for a value that the parameter can't hold.
static bool read_value(node_reader *reader, size_t index, mlirc_string text) {
  metadata_importer *importer = reader->importer;
  const mlirc_param_def *def = &reader->layout->params[index];
  mlirc_param *value = &reader->params[index];
  LLVMMetadataRef node = mc_printed_node(text.data);
  if (def->kind == MLIRC_PARAM_ENUM)
    value->number = read_enum(importer, def->enumeration, text);
  else if (def->kind == MLIRC_PARAM_BOOL)
    value->number = *text.data == 't';
  else if (def->kind == MLIRC_PARAM_UNSIGNED && is_number(text))
    value->number = strtoull(text.data, NULL, 10);
  else if (def->kind == MLIRC_PARAM_LIST && node)
    value->attr = read_list(reader, def, node);
  else
    return def->kind == MLIRC_PARAM_ATTR && read_attr(reader, def, text, value);
  return true;
}

static int find_field(const debug_layout *layout, mlirc_string name) {
  for (size_t i = 0; i < layout->count; i++)
    if (layout->fields[i] && *layout->fields[i] == *name.data &&
        mlirc_string_is(name, layout->fields[i]))
      return (int)i;
  return -1;
}

// Whether a dropped field says nothing, or nothing that another's warning doesn't cover.
static bool is_harmless(mlirc_string name, mlirc_string value) {
  return mlirc_string_is(value, "null") || mlirc_string_is(value, "0") ||
         mlirc_string_is(name, "checksumkind");
}

// Export lists a unit's variables again, from the globals that they are attached to.
static void check_globals(metadata_importer *importer, LLVMMetadataRef list) {
  tuple globals = mc_read_tuple(importer, LLVMMetadataAsValue(importer->llvm, list));
  for (size_t i = 0; i < globals.count; i++)
    if (!mc_is_attached_to_global(importer, LLVMValueAsMetadata(globals.operands[i])))
      mc_drop_metadata(importer, "each DIGlobalVariable that is attached to no global");
  mc_free_tuple(importer, globals);
}

// fields ::= (name `: ` value `, `?)* `)`
static void read_fields(node_reader *reader, const char *at) {
  const debug_layout *layout = reader->layout;
  while (*at && *at != ')') {
    mlirc_string name = take_until(&at, ':');
    mlirc_string value = take_until(&at, ',');
    int index = find_field(layout, name);
    if ((index >= 0 && read_value(reader, (size_t)index, value)) || is_harmless(name, value))
      continue;
    if (mlirc_string_is(name, "globals"))
      check_globals(reader->importer, mc_printed_node(value.data));
    else if (mlirc_string_is(name, "flags") && strstr(value.data, "DIFlagBitField"))
      mc_drop_metadata(reader->importer, "the bit-field flag of %s (DIFlagBitField)", layout->node);
    else
      mc_drop_metadata(reader->importer, "the field `%.*s` of %s", (int)name.size, name.data,
                       layout->node);
  }
}

// Supplies what the dialect demands and LLVM leaves out.
static void complete(node_reader *reader, debug_source *source) {
  metadata_importer *importer = reader->importer;
  const debug_layout *layout = reader->layout;
  for (size_t i = 0; i < layout->count; i++)
    if (layout->params[i].arity == MLIRC_ONE && layout->params[i].attr == &mlirc_is_string_attr &&
        !reader->params[i].attr)
      reader->params[i].attr = empty_string(importer);
  if (source->recursive_id)
    param_named(reader, "recId")->attr = source->recursive_id;

  mlirc_param no_file[] = {{.attr = empty_string(importer)}, {.attr = empty_string(importer)}};
  switch (layout->kind) {
  case MLIRC_LLVM_ATTR_DI_GLOBAL_VARIABLE:
    if (!param_named(reader, "file")->attr)
      param_named(reader, "file")->attr =
          mc_metadata_attr(importer, MLIRC_LLVM_ATTR_DI_FILE, no_file);
    if (!param_named(reader, "type")->attr)
      param_named(reader, "type")->attr = null_type(importer);
    return;
  case MLIRC_LLVM_ATTR_DI_COMPILE_UNIT:
    if (!param_named(reader, "sourceLanguage")->number)
      param_named(reader, "sourceLanguage")->number = DW_LANG_C;
    break;
  case MLIRC_LLVM_ATTR_DI_SUBPROGRAM:
    if (param_named(reader, "retainedNodes")->attr && param_named(reader, "annotations")->attr) {
      // MLIR 22 can't read a list that another follows.
      mc_drop_metadata(importer, "the annotations of a DISubprogram that has retained nodes");
      param_named(reader, "annotations")->attr = NULL;
    }
    if (!(param_named(reader, "subprogramFlags")->number & SUBPROGRAM_IS_DEFINITION))
      return;
    break;
  default:
    return;
  }
  if (!source->id)
    source->id = mlirc_distinct_attr(importer->ctx, NULL);
  param_named(reader, "id")->attr = source->id;
}

// --- Nodes ---

// node ::= address ` = ` `distinct `? `!` name `(` fields
static void read_source(metadata_importer *importer, debug_source *source, LLVMMetadataRef node) {
  const char *text = strchr(print_node(importer, node), '!');
  mlirc_string name = {text ? text + 1 : "", text ? strcspn(text + 1, "({\"") : 0};
  for (size_t i = 0; i < DEBUG_KIND_COUNT; i++)
    if (importer->layouts[i].node && mlirc_string_is(name, importer->layouts[i].node))
      source->layout = &importer->layouts[i];
  if (!name.size) {
    mc_drop_metadata(importer, "a tuple, string or constant in place of a debug info node");
  } else if (!source->layout) {
    mc_drop_metadata(importer, "each %.*s", (int)name.size, name.data);
  } else if (source->layout->kind == MLIRC_LLVM_ATTR_DI_DERIVED_TYPE &&
             strstr(text, "DIFlagStaticMember")) {
    // Without its flag, it would be taken for a field.
    mc_drop_metadata(importer, "each static member's DIDerivedType");
    source->layout = NULL;
  } else {
    source->fields = mlirc_format(importer->ctx, "%s", name.data + name.size + 1);
  }
}

static bool can_cut_cycle(const debug_source *source) {
  return source->layout->kind == MLIRC_LLVM_ATTR_DI_COMPOSITE_TYPE ||
         source->layout->kind == MLIRC_LLVM_ATTR_DI_SUBPROGRAM;
}

static debug_value make_stub(metadata_importer *importer, debug_source *source) {
  if (!source->recursive_id)
    source->recursive_id = mlirc_distinct_attr(importer->ctx, NULL);
  node_reader stub = {importer, source->layout};
  param_named(&stub, "recId")->attr = source->recursive_id;
  param_named(&stub, "isRecSelf")->number = true;
  return (debug_value){mc_metadata_attr(importer, source->layout->kind, stub.params), 1,
                       source->visit};
}

static debug_value make_node(metadata_importer *importer, debug_source *source) {
  node_reader reader = {importer, source->layout, .result = {NULL, 1, CLOSED}};
  for (size_t i = 0; i < reader.layout->count; i++)
    reader.params[i].number = reader.layout->params[i].default_number;
  if (reader.layout->kind == MLIRC_LLVM_ATTR_DI_BASIC_TYPE)
    param_named(&reader, "tag")->number = DW_TAG_BASE_TYPE;
  if (reader.layout->kind == MLIRC_LLVM_ATTR_DI_STRING_TYPE)
    param_named(&reader, "tag")->number = DW_TAG_STRING_TYPE;
  read_fields(&reader, source->fields);
  complete(&reader, source);
  reader.result.attr = mc_metadata_attr(importer, reader.layout->kind, reader.params);
  if (!reader.result.attr)
    mc_drop_metadata(importer, "a %s that lacks what the dialect needs", reader.layout->node);
  return reader.result;
}

// A node that can't cut a cycle is entered again, until the cycle reaches one that can.
static debug_value visit(metadata_importer *importer, debug_source *source) {
  size_t outer_visit = source->visit;
  size_t outer_depth = source->recursive_depth;
  size_t first_open = importer->open_nodes.count;
  size_t number = ++importer->visits;
  source->visit = number;
  source->recursive_depth = importer->recursive_depth;
  importer->recursive_depth += can_cut_cycle(source);
  importer->debug_depth++;
  debug_value value = make_node(importer, source);
  importer->debug_depth--;
  importer->recursive_depth -= can_cut_cycle(source);
  source->visit = outer_visit;
  source->recursive_depth = outer_depth;

  if (value.oldest_stub >= number) {
    value.oldest_stub = CLOSED;
    while (importer->open_nodes.count > first_open) {
      debug_source *inner = vec_pop(&importer->open_nodes);
      inner->is_made &= inner->made.oldest_stub == CLOSED;
    }
  } else {
    vec_push(importer->ctx, &importer->open_nodes, source);
  }
  source->made = value;
  source->is_made = true;
  return value;
}

static debug_value import_node(metadata_importer *importer, LLVMMetadataRef node, size_t limit) {
  const debug_value dropped = {NULL, 0, CLOSED};
  debug_source *source = mc_map_get(&importer->debug_nodes, node);
  if (!source) {
    source = mlirc_alloc(importer->ctx, sizeof *source);
    mc_map_put(importer->ctx, &importer->debug_nodes, node, source);
    read_source(importer, source, node);
  }
  if (!source->layout)
    return dropped;
  if (source->visit && can_cut_cycle(source))
    return make_stub(importer, source);
  if (importer->debug_depth + (source->is_made ? source->made.height : 0) > limit) {
    mc_drop_metadata(importer, "debug info that nests more than %d deep", MAX_TYPE_DEPTH);
    return dropped;
  }
  if (source->is_made)
    return source->made;
  if (source->visit && source->recursive_depth == importer->recursive_depth) {
    mc_drop_metadata(importer, "a cycle of debug info with no composite type or subprogram in it");
    return dropped;
  }
  return visit(importer, source);
}

mlirc_attr *mc_import_debug_node(metadata_importer *importer, LLVMMetadataRef node) {
  return import_node(importer, node, SIZE_MAX).attr;
}
