// Searches a module for the debug info that must be written as text, and has LLVM parse that.
#include "export/debug_writer.h"
#include "export/exporter.h"

#include <mlirc/builder.h>

// --- Locations that LLVM-C can't make ---

static bool is_mark(mlirc_attr *attr) { return is_kind(attr, MLIRC_LLVM_ATTR_DI_LOCATION); }

// What the locations around one have said about it.
typedef struct surroundings {
  debug_node *scope;
  debug_node *inlined_at;
  mlirc_attr *mark;
} surroundings;

static debug_node *locate(node_writer *writer, mlirc_attr *location, surroundings around);

static debug_node *locate_call_site(node_writer *writer, mlirc_attr *location,
                                    surroundings around) {
  debug_node *caller = locate(writer, mlirc_location_child(location, 1),
                              (surroundings){around.scope, around.inlined_at});
  caller = caller ? caller : around.inlined_at;
  if (!caller)
    return NULL;
  debug_node *callee =
      locate(writer, mlirc_location_child(location, 0), (surroundings){NULL, caller, around.mark});
  return callee ? callee : caller;
}

static debug_node *locate_anew(node_writer *writer, mlirc_attr *location, surroundings around) {
  mlirc_attr_kind kind = mlirc_attr_kind_of(location);
  if (kind == MLIRC_LOC_CALL_SITE)
    return locate_call_site(writer, location, around);
  if (kind == MLIRC_LOC_FILE && around.scope) {
    debug_node *node = mc_new_debug_node(writer);
    node->attr = location;
    node->scope = around.scope;
    mc_write_debug_location(writer, node, location, around.inlined_at, around.mark);
    return node;
  }
  mlirc_attr *metadata = kind == MLIRC_LOC_FUSED ? mlirc_fused_location_metadata(location) : NULL;
  if (is_local_scope(metadata))
    around.scope = mc_visit_debug_root(writer, metadata);
  else if (is_mark(metadata) && !around.mark)
    around.mark = metadata;
  return mlirc_location_child_count(location)
             ? locate(writer, mlirc_location_child(location, 0), around)
             : NULL;
}

// Writes a location as debug_locations.c would convert it, except that of several that are fused it
// takes the first. A call stays one node wherever the function has it.
static debug_node *locate(node_writer *writer, mlirc_attr *location, surroundings around) {
  mlirc_attr_kind kind = mlirc_attr_kind_of(location);
  if (around.mark || (kind != MLIRC_LOC_CALL_SITE && kind != MLIRC_LOC_FUSED))
    return locate_anew(writer, location, around);
  mlirc_attr *key =
      around.inlined_at ? mlirc_call_site_location(location, around.inlined_at->attr) : location;
  debug_node *node = mc_map_get(writer->own_nodes, key);
  if (node)
    return node;
  size_t first_new = writer->nodes.count;
  node = locate_anew(writer, location, around);
  if (node && node->number >= first_new)
    node->attr = key;
  mc_map_put(writer->ctx, writer->own_nodes, key, node);
  return node;
}

static debug_node *locate_in_function(node_writer *writer, mlirc_attr *location) {
  return locate(writer, location, (surroundings){writer->subprogram});
}

// --- Searching ---

static void search_whole_location(node_writer *writer, mlirc_attr *location);

// Visits the scopes in a location, and returns whether it has an #llvm.di_location to write.
static bool search_location(node_writer *writer, mlirc_attr *location) {
  size_t count = mlirc_location_child_count(location);
  if (!count)
    return false;
  const map_value *known = mc_map_find(&writer->searched, location);
  if (known)
    return known->number;
  bool is_fused = mlirc_attr_kind_of(location) == MLIRC_LOC_FUSED;
  mlirc_attr *metadata = is_fused ? mlirc_fused_location_metadata(location) : NULL;
  if (is_local_scope(metadata)) {
    mc_visit_debug_root(writer, metadata);
    writer->found_scope = true;
  }
  bool has_mark = false;
  for (size_t i = 0; i < count; i++) {
    if (is_fused && count > 1) // these are merged, after each is made
      search_whole_location(writer, mlirc_location_child(location, i));
    else
      has_mark |= search_location(writer, mlirc_location_child(location, i)) || is_mark(metadata);
  }
  mc_map_slot(writer->ctx, &writer->searched, location)->number = has_mark;
  return has_mark;
}

// LLVM-C is faster, so it is left the callee if it can make that.
static void search_whole_location(node_writer *writer, mlirc_attr *location) {
  if (!search_location(writer, location))
    return;
  if (mlirc_attr_kind_of(location) == MLIRC_LOC_CALL_SITE &&
      !search_location(writer, mlirc_location_child(location, 0)))
    location = mlirc_location_child(location, 1);
  locate_in_function(writer, location);
}

// LLVM allows an id in one function only, so a copy of the code in another gets its own.
static debug_node *visit_assign_id(node_writer *writer, mlirc_attr *id) {
  debug_node *node = id ? mc_map_get(writer->own_nodes, id) : NULL;
  if (id && !node) {
    mc_map_put(writer->ctx, writer->own_nodes, id, node = mc_new_debug_node(writer));
    node->attr = id;
    mc_write_assign_id(writer, node);
  }
  return node;
}

// Finds the debug info in an op's attributes, its other metadata or its loop annotation.
static void search_attr(node_writer *writer, mlirc_attr *attr) {
  if (!mlirc_attr_has_debug_info(attr))
    return;
  if (mlirc_attr_is_location(attr)) {
    search_whole_location(writer, attr);
  } else if (is_kind(attr, MLIRC_LLVM_ATTR_DI_ASSIGN_ID)) {
    visit_assign_id(writer, attr);
  } else if (mlirc_attr_def_of(attr)->is_debug_info) {
    mc_visit_debug_root(writer, attr);
  } else if (mc_map_add(writer->ctx, &writer->searched, attr)) {
    const mlirc_param_def *def = mlirc_attr_def_of(attr)->params;
    for (size_t i = 0; i < mlirc_attr_param_count(attr); i++, def += def->arity != MLIRC_VARIADIC)
      if (def->kind == MLIRC_PARAM_ATTR || def->kind == MLIRC_PARAM_LIST)
        search_attr(writer, mlirc_attr_params(attr)[i].attr);
  }
}

// Any other attribute is not exported, and so has not been checked.
static void search_attributes(node_writer *writer, mlirc_op *op) {
  mlirc_attr *attributes = mlirc_op_attributes(op);
  for (size_t i = 0;
       mlirc_attr_has_debug_info(attributes) && i < mlirc_dictionary_count(attributes); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(attributes, i);
    if (!strncmp(mlirc_string_attr_value(entry.name).data, "llvm.", strlen("llvm.")))
      search_attr(writer, entry.value);
  }
}

static void search_record(node_writer *writer, mlirc_op *op) {
  debug_node *subject = mc_visit_debug_root(writer, mc_record_subject(op));
  if (!mc_needs_parser(op))
    return;
  debug_node *location = locate_in_function(writer, mlirc_op_location(op));
  if (!location && mc_is_in_subprogram(subject, writer->subprogram)) {
    unsigned line = (unsigned)mlirc_attr_field(subject->attr, "line").number;
    location = locate_in_function(writer, mlirc_llvm_di_location(subject->scope->attr, line, 0));
  }
  if (!location)
    return;
  debug_node *id = visit_assign_id(writer, mlirc_op_property(op, MLIRC_LLVM_PROP(assignId)));
  vec_push(writer->ctx, &writer->records, (written_record){op, location, id});
}

static void search_op(node_writer *writer, mlirc_op *op) {
  if (mlirc_op_has_location(op))
    search_whole_location(writer, mlirc_op_location(op));
  search_attributes(writer, op);
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind == MLIRC_LLVM_BR || kind == MLIRC_LLVM_COND_BR)
    search_attr(writer, mlirc_op_property(op, MLIRC_LLVM_PROP(loop_annotation)));
  else if (writer->found_scope && mlirc_llvm_is_debug_record(op)) // it needs a scope to be in
    search_record(writer, op);
}

static void search_body(node_writer *writer, mlirc_op *function) {
  mlirc_region *body = mlirc_op_region(function, 0);
  writer->subprogram = mc_known_debug_node(writer, mlirc_llvm_subprogram(function));
  writer->found_scope = writer->subprogram;
  mc_map_clear(writer->ctx, writer->own_nodes);
  mc_map_clear(writer->ctx, &writer->searched);
  MLIRC_EACH_BLOCK(block, body)
    MLIRC_EACH_OP(op, block)
      search_op(writer, op);
  if (!writer->found_scope)
    return;
  MLIRC_EACH_BLOCK(block, body)
    for (size_t i = 0; i < mlirc_block_argument_count(block); i++)
      search_whole_location(writer, mlirc_value_location(mlirc_block_argument(block, i)));
  mc_map_put(writer->ctx, &writer->exporter->debug_functions, function, writer->own_nodes);
  writer->own_nodes = mc_pool_map(writer->ctx, &writer->exporter->records);
}

// A unit that an `llvm.debug_node` holds is exported even if nothing refers to it.
static void search_definitions(node_writer *writer, mlirc_block *body) {
  MLIRC_EACH_OP(op, body)
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_DEBUG_NODE)
      mc_map_put(writer->ctx, &writer->definitions, mlirc_op_property(op, MLIRC_LLVM_PROP(ref)),
                 mlirc_op_property(op, MLIRC_LLVM_PROP(node)));
  MLIRC_EACH_OP(op, body)
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_DEBUG_NODE &&
        is_kind(mlirc_op_property(op, MLIRC_LLVM_PROP(node)), MLIRC_LLVM_ATTR_DI_COMPILE_UNIT))
      mc_visit_debug_root(writer, mlirc_op_property(op, MLIRC_LLVM_PROP(node)));
}

// The rounds give the compile units the order that MLIR gives them.
static void search_module(node_writer *writer) {
  mlirc_block *body = mlirc_module_body(writer->exporter->module);
  debug_node_vec globals = {0};
  search_definitions(writer, body);
  MLIRC_EACH_OP(op, body)
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC)
      mc_visit_debug_root(writer, mlirc_llvm_subprogram(op));
  search_attributes(writer, writer->exporter->module);
  MLIRC_EACH_OP(op, body) {
    search_attributes(writer, op);
    bool is_global = mlirc_llvm_op_kind(op) == MLIRC_LLVM_GLOBAL;
    mlirc_attr *expressions = is_global ? mlirc_op_property(op, MLIRC_LLVM_PROP(dbg_exprs)) : NULL;
    for (size_t i = 0; i < mlirc_array_count(expressions); i++)
      vec_push(writer->ctx, &globals,
               mc_visit_debug_root(writer, mlirc_array_element(expressions, i)));
  }
  MLIRC_EACH_OP(op, body)
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC)
      search_body(writer, op);
  VEC_EACH(debug_node *, global, &globals)
    mc_list_debug_global(writer, *global);
  vec_free(writer->ctx, &globals);
}

// --- Parsing ---

static void take_nodes(node_writer *writer) {
  metadata_exporter *exporter = writer->exporter;
  size_t size = writer->nodes.count * sizeof(LLVMValueRef);
  LLVMValueRef *values = mlirc_alloc(writer->ctx, size);
  LLVMGetNamedMetadataOperands(exporter->debug_snippet, "nodes", values);
  VEC_EACH(debug_node *, each, &writer->nodes) {
    debug_node *node = *each;
    node->metadata = LLVMValueAsMetadata(values[node->number]);
    if (is_local_scope(node->attr))
      mc_map_put(writer->ctx, &exporter->scope_nodes, node->metadata, node);
  }
  mlirc_free(writer->ctx, (void *)values, size);
  VEC_EACH(compile_unit *, unit, &writer->units)
    mc_add_named_metadata(exporter, "llvm.dbg.cu", (*unit)->node->metadata);
}

static bool take_records(node_writer *writer) {
  metadata_exporter *exporter = writer->exporter;
  if (!LLVMGetNamedMetadataNumOperands(exporter->debug_snippet, "llvm.dbg.cu"))
    return mlirc_op_error(exporter->module, "has debug info that LLVM's verifier refuses");
  LLVMBasicBlockRef parsed =
      LLVMGetFirstBasicBlock(LLVMGetNamedFunction(exporter->debug_snippet, "records"));
  VEC_EACH(written_record, record, &writer->records) {
    map_value *slot =
        mc_map_slot(writer->ctx, &exporter->parsed_records, mlirc_op_block(record->op));
    if (!slot->pointer)
      slot->pointer = parsed = LLVMGetNextBasicBlock(parsed);
    mc_map_add(writer->ctx, &exporter->parsed_records, record->op);
  }
  return true;
}

static bool parse_nodes(node_writer *writer) {
  metadata_exporter *exporter = writer->exporter;
  VEC_EACH(debug_node *, node, &writer->nodes)
    if (!(*node)->attr)
      return mlirc_op_error(exporter->module,
                            "has debug info with an `isRecSelf` stub, but no type or "
                            "subprogram with that stub's `recId`");
  VEC_EACH(compile_unit *, unit, &writer->units)
    mc_write_debug_unit(writer, *unit);
  mc_finish_debug_text(writer);
  const char *fault = NULL;
  exporter->debug_snippet =
      mc_parse_snippet(writer->ctx, exporter->llvm, mc_buffer_string(&writer->text), &fault);
  if (fault)
    return mlirc_op_error(exporter->module, "has debug info that LLVM refuses: %s", fault);
  take_nodes(writer);
  return !writer->records.count || take_records(writer);
}

bool mc_export_debug_nodes(metadata_exporter *exporter) {
  mlirc_context *ctx = exporter->ctx;
  node_writer writer = {exporter, ctx, .text = {ctx}};
  writer.own_nodes = mc_pool_map(ctx, &exporter->records);
  search_module(&writer);
  bool made = !writer.nodes.count || parse_nodes(&writer);
  pointer_map *maps[] = {&writer.definitions,      &writer.unit_of_node, &writer.listed_globals,
                         &writer.types.open,       &writer.types.latest, &writer.functions.open,
                         &writer.functions.latest, &writer.subprograms,  &writer.blocks,
                         &writer.searched};
  for (size_t i = 0; i < COUNT_OF(maps); i++)
    mc_map_free(ctx, maps[i]);
  mc_buffer_free(&writer.text);
  VEC_EACH(compile_unit *, unit, &writer.units)
    vec_free(ctx, &(*unit)->globals);
  vec_free(ctx, &writer.units);
  vec_free(ctx, &writer.nodes);
  vec_free(ctx, &writer.blanks);
  vec_free(ctx, &writer.waiting);
  vec_free(ctx, &writer.records);
  return made;
}

LLVMMetadataRef mc_debug_metadata(const metadata_exporter *exporter, mlirc_attr *attr) {
  debug_node *node = attr ? mc_map_get(&exporter->debug_nodes, attr) : NULL;
  return node ? node->metadata : NULL;
}

// --- Once the symbols exist ---

// A node whose symbol is gone is left with no value, as in LLVM.
void mc_finish_debug_nodes(metadata_exporter *exporter) {
  if (!exporter->debug_snippet)
    return;
  LLVMValueRef stand_in = LLVMGetFirstGlobal(exporter->debug_snippet);
  VEC_EACH(mlirc_attr *, reference, &exporter->debug_symbols) {
    LLVMValueRef symbol = exported_symbol(exporter->owner, *reference);
    if (symbol && LLVMTypeOf(symbol) == LLVMTypeOf(stand_in))
      LLVMReplaceAllUsesWith(stand_in, symbol);
    stand_in = LLVMGetNextGlobal(stand_in);
  }
  LLVMDisposeModule(exporter->debug_snippet);
  exporter->debug_snippet = NULL;
}
