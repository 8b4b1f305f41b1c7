// Turns debug info attributes into LLVM's nodes.
//
// LLVM-C can't make most nodes with all their fields. So the nodes that the module refers to are
// found first, written as LLVM's text from their descriptors, and parsed in one go. Cycles then
// need no more than a number to refer to. Recursion follows the nesting of attributes.
#include "export/metadata_state.h"

#include "snippet.h"

#include <mlirc/builder.h>
#include <mlirc/llvm_ops.h>

typedef struct compile_unit {
  debug_node *node;
  VEC(debug_node *) globals;
} compile_unit;

// The nodes of one kind that have a `recId`, by that id.
typedef struct recursion {
  pointer_map open;   // the one that is being visited
  pointer_map latest; // the last one, which may be only a stub so far
} recursion;

typedef struct node_writer {
  metadata_exporter *exporter;
  mlirc_context *ctx;
  text_buffer text;
  debug_layout layouts[DEBUG_KIND_COUNT];
  VEC(debug_node *) nodes;
  VEC(compile_unit *) units;
  pointer_map unit_of_node;
  recursion types;
  recursion functions;
  pointer_map subprograms; // from an `id` to its node
  pointer_map searched;    // the locations and loop annotations
  bool found_scope;
} node_writer;

static const debug_layout *layout_of(const node_writer *writer, mlirc_attr *attr) {
  int index = (int)mlirc_llvm_attr_kind_of(attr) - FIRST_DEBUG_KIND;
  return index >= 0 ? &writer->layouts[index] : NULL;
}

static bool is_kind(mlirc_attr *attr, mlirc_llvm_attr_kind kind) {
  return mlirc_llvm_attr_kind_of(attr) == kind;
}

static mlirc_attr *field(mlirc_attr *attr, const char *name) {
  return mlirc_attr_field(attr, name).attr;
}

// NULL for a kind that can't contain itself.
static recursion *recursion_of(node_writer *writer, mlirc_attr *attr) {
  if (is_kind(attr, MLIRC_LLVM_ATTR_DI_COMPOSITE_TYPE))
    return &writer->types;
  return is_kind(attr, MLIRC_LLVM_ATTR_DI_SUBPROGRAM) ? &writer->functions : NULL;
}

// The node that an attribute stands for here, or NULL if it has none yet.
static debug_node *known_node(node_writer *writer, mlirc_attr *attr) {
  debug_node *node = attr ? mc_map_get(&writer->exporter->debug_nodes, attr) : NULL;
  const recursion *ids = node ? NULL : recursion_of(writer, attr);
  mlirc_attr *id = ids ? field(attr, "recId") : NULL;
  if (!id)
    return node;
  node = mc_map_get(&ids->open, id);
  return node || !mlirc_attr_field(attr, "isRecSelf").number ? node : mc_map_get(&ids->latest, id);
}

// --- Writing ---

static void add_text(node_writer *writer, const char *text) {
  mc_buffer_add_text(&writer->text, text);
}

static void add_number(node_writer *writer, uint64_t number) {
  char digits[20];
  size_t first = sizeof digits;
  do
    digits[--first] = (char)('0' + number % 10);
  while (number /= 10);
  mc_buffer_append(&writer->text, digits + first, sizeof digits - first);
}

static void write_reference(node_writer *writer, const debug_node *node) {
  add_text(writer, node ? "!" : "null");
  if (node)
    add_number(writer, node->number);
}

static void write_expression(node_writer *writer, mlirc_attr *expression) {
  mc_flatten_expression(writer->exporter, expression);
  add_text(writer, "!DIExpression(");
  for (size_t i = 0; i < writer->exporter->words.count; i++) {
    add_text(writer, i ? "," : "");
    add_number(writer, writer->exporter->words.items[i]);
  }
  add_text(writer, ")");
}

static void write_element(node_writer *writer, mlirc_attr *element) {
  if (!is_kind(element, MLIRC_LLVM_ATTR_DI_ANNOTATION)) {
    write_reference(writer, known_node(writer, element));
    return;
  }
  add_text(writer, "!{!");
  mc_add_quoted(&writer->text, mlirc_string_attr_value(field(element, "name")));
  add_text(writer, ",!");
  mc_add_quoted(&writer->text, mlirc_string_attr_value(field(element, "value")));
  add_text(writer, "}");
}

static void write_attr(node_writer *writer, const mlirc_param_def *def, mlirc_attr *attr) {
  if (def->attr == &mlirc_is_string_attr) {
    mc_add_quoted(&writer->text, attr ? mlirc_string_attr_value(attr) : mlirc_string_of(""));
  } else if (def->kind == MLIRC_PARAM_LIST) {
    add_text(writer, "!{");
    for (size_t i = 0; i < mlirc_array_count(attr); i++) {
      add_text(writer, i ? "," : "");
      write_element(writer, mlirc_array_element(attr, i));
    }
    add_text(writer, "}");
  } else if (is_kind(attr, MLIRC_LLVM_ATTR_DI_EXPRESSION) || !strcmp(def->name, "expr")) {
    write_expression(writer, attr);
  } else if (attr && mlirc_attr_kind_of(attr) == MLIRC_ATTR_INTEGER) {
    int64_t bound = mlirc_integer_attr_signed(attr);
    add_text(writer, bound < 0 ? "-" : "");
    add_number(writer, bound < 0 ? -(uint64_t)bound : (uint64_t)bound);
  } else {
    write_element(writer, attr);
  }
}

static bool is_absent(const mlirc_param_def *def, mlirc_param value) {
  if (def->kind != MLIRC_PARAM_ATTR && def->kind != MLIRC_PARAM_LIST)
    return value.number == def->default_number;
  return !value.attr ||
         (def->attr == &mlirc_is_string_attr && !mlirc_string_attr_value(value.attr).size);
}

static bool is_distinct(mlirc_attr *attr, mlirc_llvm_attr_kind kind) {
  switch (kind) {
  case MLIRC_LLVM_ATTR_DI_COMPOSITE_TYPE: {
    uint64_t tag = mlirc_attr_field(attr, "tag").number;
    return tag == DW_TAG_CLASS_TYPE || tag == DW_TAG_ENUMERATION_TYPE ||
           tag == DW_TAG_STRUCTURE_TYPE || tag == DW_TAG_UNION_TYPE;
  }
  case MLIRC_LLVM_ATTR_DI_SUBPROGRAM:
    return mlirc_attr_field(attr, "subprogramFlags").number & SUBPROGRAM_IS_DEFINITION;
  case MLIRC_LLVM_ATTR_DI_COMPILE_UNIT:
  case MLIRC_LLVM_ATTR_DI_LEXICAL_BLOCK:
  case MLIRC_LLVM_ATTR_DI_LEXICAL_BLOCK_FILE:
  case MLIRC_LLVM_ATTR_DI_GLOBAL_VARIABLE:
    return true;
  default:
    return false;
  }
}

// Writes `!7 = !DIName(field: value, ...`, and leaves the parenthesis open.
static void write_fields(node_writer *writer, const debug_node *node) {
  const debug_layout *layout = layout_of(writer, node->attr);
  write_reference(writer, node);
  add_text(writer, is_distinct(node->attr, layout->kind) ? "=distinct !" : "=!");
  add_text(writer, layout->node);
  add_text(writer, "(");
  const char *separator = "";
  for (size_t i = 0; i < layout->count; i++) {
    const mlirc_param_def *def = &layout->params[i];
    mlirc_param value = mlirc_attr_params(node->attr)[i];
    if (!layout->fields[i] || (!layout->is_required[i] && is_absent(def, value)))
      continue;
    add_text(writer, separator);
    add_text(writer, layout->fields[i]);
    add_text(writer, ": ");
    separator = ",";
    if (def->kind == MLIRC_PARAM_ATTR || def->kind == MLIRC_PARAM_LIST)
      write_attr(writer, def, value.attr);
    else if (def->kind == MLIRC_PARAM_BOOL)
      add_text(writer, value.number ? "true" : "false");
    else
      add_number(writer, value.number);
  }
}

static void write_references(node_writer *writer, debug_node *const *nodes, size_t count) {
  add_text(writer, "!{");
  for (size_t i = 0; i < count; i++) {
    add_text(writer, i ? "," : "");
    write_reference(writer, nodes[i]);
  }
  add_text(writer, "}");
}

// A unit lists its globals, so it is written last.
static void write_unit(node_writer *writer, const compile_unit *unit) {
  write_fields(writer, unit->node);
  if (unit->globals.count) {
    add_text(writer, ",globals: ");
    write_references(writer, unit->globals.items, unit->globals.count);
  }
  add_text(writer, ")\n");
}

// --- Visiting nodes ---

static debug_node *visit(node_writer *writer, mlirc_attr *attr);

static debug_node *new_node(node_writer *writer) {
  debug_node *node = mlirc_alloc(writer->ctx, sizeof *node);
  node->number = writer->nodes.count;
  vec_push(writer->ctx, &writer->nodes, node);
  return node;
}

static void add_unit(node_writer *writer, debug_node *node) {
  compile_unit *unit = mlirc_alloc(writer->ctx, sizeof *unit);
  unit->node = node;
  vec_push(writer->ctx, &writer->units, unit);
  mc_map_put(writer->ctx, &writer->unit_of_node, node, unit);
}

// The dialect has no place for this flag, without which LLVM refuses the tag.
static bool is_static_member(mlirc_attr *attr) {
  return is_kind(attr, MLIRC_LLVM_ATTR_DI_DERIVED_TYPE) &&
         mlirc_attr_field(attr, "tag").number == DW_TAG_VARIABLE;
}

static void define(node_writer *writer, debug_node *node, mlirc_attr *attr) {
  const debug_layout *layout = layout_of(writer, attr);
  node->attr = attr;
  for (size_t i = 0; i < layout->count; i++) {
    const mlirc_param_def *def = &layout->params[i];
    mlirc_attr *value = mlirc_attr_params(attr)[i].attr;
    for (size_t j = 0; def->kind == MLIRC_PARAM_LIST && j < mlirc_array_count(value); j++)
      visit(writer, mlirc_array_element(value, j));
    debug_node *child = def->kind == MLIRC_PARAM_ATTR ? visit(writer, value) : NULL;
    if (child && !strcmp(def->name, "scope"))
      node->scope = child;
    else if (child && !strcmp(def->name, "file"))
      node->file = child;
  }
  if (layout->kind == MLIRC_LLVM_ATTR_DI_COMPILE_UNIT) {
    add_unit(writer, node);
  } else {
    write_fields(writer, node);
    add_text(writer, is_static_member(attr) ? ",flags: DIFlagStaticMember)\n" : ")\n");
  }
}

// The node for an attribute with a `recId`. A stub may come ahead of the node that it stands for.
static debug_node *recursive_node(node_writer *writer, recursion *ids, mlirc_attr *id) {
  debug_node *node = mc_map_get(&ids->latest, id);
  if (!node || node->attr)
    mc_map_put(writer->ctx, &ids->latest, id, node = new_node(writer));
  return node;
}

// Writes the node for an attribute, if it is one that has a node, and all that it refers to.
static debug_node *visit(node_writer *writer, mlirc_attr *attr) {
  const debug_layout *layout = layout_of(writer, attr);
  if (!layout || !layout->node)
    return NULL;
  debug_node *node = known_node(writer, attr);
  if (node)
    return node;
  recursion *ids = recursion_of(writer, attr);
  mlirc_attr *recursive_id = ids ? field(attr, "recId") : NULL;
  if (recursive_id && mlirc_attr_field(attr, "isRecSelf").number)
    return recursive_node(writer, ids, recursive_id);

  mlirc_attr *id = ids == &writer->functions ? field(attr, "id") : NULL;
  node = id ? mc_map_get(&writer->subprograms, id) : NULL;
  if (!node) {
    node = recursive_id ? recursive_node(writer, ids, recursive_id) : new_node(writer);
    if (id)
      mc_map_put(writer->ctx, &writer->subprograms, id, node);
    if (recursive_id)
      mc_map_put(writer->ctx, &ids->open, recursive_id, node);
    define(writer, node, attr);
    if (recursive_id)
      mc_map_put(writer->ctx, &ids->open, recursive_id, NULL);
  }
  mc_map_put(writer->ctx, &writer->exporter->debug_nodes, attr, node);
  return node;
}

// The same for an attribute that an op holds, which must be found again later.
static debug_node *visit_root(node_writer *writer, mlirc_attr *attr) {
  debug_node *node = visit(writer, attr);
  if (node)
    mc_map_put(writer->ctx, &writer->exporter->debug_nodes, attr, node);
  return node;
}

// --- Searching the module ---

static bool is_local_scope(mlirc_attr *attr) {
  mlirc_llvm_attr_kind kind = mlirc_llvm_attr_kind_of(attr);
  return kind >= MLIRC_LLVM_ATTR_DI_SUBPROGRAM && kind <= MLIRC_LLVM_ATTR_DI_LEXICAL_BLOCK_FILE;
}

static void search_location(node_writer *writer, mlirc_attr *location) {
  size_t count = location ? mlirc_location_child_count(location) : 0;
  if (!count || !mc_map_add(writer->ctx, &writer->searched, location))
    return;
  if (mlirc_attr_kind_of(location) == MLIRC_LOC_FUSED &&
      is_local_scope(mlirc_fused_location_metadata(location))) {
    visit_root(writer, mlirc_fused_location_metadata(location));
    writer->found_scope = true;
  }
  for (size_t i = 0; i < count; i++)
    search_location(writer, mlirc_location_child(location, i));
}

// Finds the locations in a loop annotation and in its followups.
static void search_loop(node_writer *writer, mlirc_attr *attr) {
  mlirc_llvm_attr_kind kind = mlirc_llvm_attr_kind_of(attr);
  if (attr && mlirc_attr_is_location(attr))
    search_location(writer, attr);
  else if (kind >= MLIRC_LLVM_ATTR_LOOP_ANNOTATION && kind <= MLIRC_LLVM_ATTR_LOOP_UNSWITCH &&
           mc_map_add(writer->ctx, &writer->searched, attr))
    for (size_t i = 0; i < mlirc_attr_param_count(attr); i++)
      search_loop(writer, mlirc_attr_params(attr)[i].attr);
}

// A record counts only once there is a scope for it to be in.
static void search_op(node_writer *writer, mlirc_op *op) {
  if (mlirc_op_has_location(op))
    search_location(writer, mlirc_op_location(op));
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind == MLIRC_LLVM_BR || kind == MLIRC_LLVM_COND_BR)
    search_loop(writer, mlirc_op_property(op, MLIRC_LLVM_PROP(loop_annotation)));
  else if (!writer->found_scope)
    return;
  else if (kind == MLIRC_LLVM_INTR_DBG_DECLARE || kind == MLIRC_LLVM_INTR_DBG_VALUE)
    visit_root(writer, mlirc_op_property(op, MLIRC_LLVM_PROP(varInfo)));
  else if (kind == MLIRC_LLVM_INTR_DBG_LABEL)
    visit_root(writer, mlirc_op_property(op, MLIRC_LLVM_PROP(label)));
}

static void search_body(node_writer *writer, mlirc_op *function) {
  mlirc_region *body = mlirc_op_region(function, 0);
  writer->found_scope = mlirc_llvm_subprogram(function);
  mc_map_clear(writer->ctx, &writer->searched);
  MLIRC_EACH_BLOCK(block, body)
    MLIRC_EACH_OP(op, block)
      search_op(writer, op);
  if (!writer->found_scope)
    return;
  mc_map_add(writer->ctx, &writer->exporter->debug_functions, function);
  MLIRC_EACH_BLOCK(block, body)
    for (size_t i = 0; i < mlirc_block_argument_count(block); i++)
      search_location(writer, mlirc_value_location(mlirc_block_argument(block, i)));
}

// The unit that lists a global variable, as MLIR finds it from the variable's scope.
static compile_unit *unit_of_global(node_writer *writer, mlirc_attr *expression) {
  debug_node *scope = known_node(writer, field(expression, "var"))->scope;
  if (scope && (is_kind(scope->attr, MLIRC_LLVM_ATTR_DI_MODULE) ||
                is_kind(scope->attr, MLIRC_LLVM_ATTR_DI_COMMON_BLOCK)))
    scope = scope->scope;
  if (scope && is_kind(scope->attr, MLIRC_LLVM_ATTR_DI_SUBPROGRAM))
    scope = known_node(writer, field(scope->attr, "compileUnit"));
  return scope ? mc_map_get(&writer->unit_of_node, scope) : NULL;
}

static void search_global(node_writer *writer, mlirc_op *global) {
  mlirc_attr *expressions = mlirc_op_property(global, MLIRC_LLVM_PROP(dbg_exprs));
  for (size_t i = 0; i < mlirc_array_count(expressions); i++) {
    debug_node *node = visit_root(writer, mlirc_array_element(expressions, i));
    compile_unit *unit = unit_of_global(writer, node->attr);
    if (unit)
      vec_push(writer->ctx, &unit->globals, node);
  }
}

// The three rounds give the compile units the order that MLIR gives them.
static void search_module(node_writer *writer) {
  mlirc_block *body = mlirc_module_body(writer->exporter->module);
  MLIRC_EACH_OP(op, body)
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC)
      visit_root(writer, mlirc_llvm_subprogram(op));
  MLIRC_EACH_OP(op, body)
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_GLOBAL)
      search_global(writer, op);
  MLIRC_EACH_OP(op, body)
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC)
      search_body(writer, op);
}

// --- Parsing ---

static void take_nodes(node_writer *writer, LLVMModuleRef snippet, LLVMValueRef *values) {
  LLVMGetNamedMetadataOperands(snippet, "nodes", values);
  LLVMDisposeModule(snippet);
  VEC_EACH(debug_node *, each, &writer->nodes) {
    debug_node *node = *each;
    node->metadata = LLVMValueAsMetadata(values[node->number]);
    if (is_local_scope(node->attr))
      mc_map_put(writer->ctx, &writer->exporter->scope_nodes, node->metadata, node);
  }
  VEC_EACH(compile_unit *, unit, &writer->units)
    mc_add_named_metadata(writer->exporter, "llvm.dbg.cu", (*unit)->node->metadata);
}

static bool parse_nodes(node_writer *writer) {
  mlirc_op *module = writer->exporter->module;
  VEC_EACH(debug_node *, node, &writer->nodes)
    if (!(*node)->attr)
      return mlirc_op_error(module, "has debug info with an `isRecSelf` stub, but no type or "
                                    "subprogram with that stub's `recId`");
  VEC_EACH(compile_unit *, unit, &writer->units)
    write_unit(writer, *unit);
  add_text(writer, "!nodes=");
  write_references(writer, writer->nodes.items, writer->nodes.count);

  size_t size = writer->nodes.count * sizeof(LLVMValueRef);
  LLVMValueRef *values = mlirc_alloc(writer->ctx, size);
  const char *fault = NULL;
  LLVMModuleRef snippet = mc_parse_snippet(writer->ctx, writer->exporter->llvm,
                                           mc_buffer_string(&writer->text), &fault);
  if (snippet)
    take_nodes(writer, snippet, values);
  mlirc_free(writer->ctx, (void *)values, size);
  return !fault || mlirc_op_error(module, "has debug info that LLVM refuses: %s", fault);
}

bool mc_export_debug_nodes(metadata_exporter *exporter) {
  mlirc_context *ctx = exporter->ctx;
  node_writer writer = {exporter, ctx, .text = {ctx}};
  mc_debug_layouts(writer.layouts);
  search_module(&writer);
  bool made = !writer.nodes.count || parse_nodes(&writer);
  mc_buffer_free(&writer.text);
  vec_free(ctx, &writer.nodes);
  mc_map_free(ctx, &writer.types.open);
  mc_map_free(ctx, &writer.types.latest);
  mc_map_free(ctx, &writer.functions.open);
  mc_map_free(ctx, &writer.functions.latest);
  mc_map_free(ctx, &writer.subprograms);
  mc_map_free(ctx, &writer.searched);
  return made;
}

LLVMMetadataRef mc_debug_metadata(const metadata_exporter *exporter, mlirc_attr *attr) {
  debug_node *node = attr ? mc_map_get(&exporter->debug_nodes, attr) : NULL;
  return node ? node->metadata : NULL;
}
