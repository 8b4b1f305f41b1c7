// Exports locations, on the nodes that LLVM has parsed.
#include "export/metadata_state.h"

#include <mlirc/llvm_ops.h>

// --- Merging, for a fused location ---

static const debug_node *scope_of(const metadata_exporter *exporter, LLVMMetadataRef location) {
  return mc_map_get(&exporter->scope_nodes, LLVMDILocationGetScope(location));
}

// The scope around a lexical block. NULL for a subprogram.
static const debug_node *outer_scope(const debug_node *scope) {
  return mlirc_llvm_attr_kind_of(scope->attr) == MLIRC_LLVM_ATTR_DI_SUBPROGRAM ? NULL
                                                                               : scope->scope;
}

static size_t scope_depth(const debug_node *scope) {
  size_t depth = 0;
  for (; scope; scope = outer_scope(scope))
    depth++;
  return depth;
}

// The innermost scope that holds both, or NULL if they are in different functions.
static const debug_node *common_scope(const debug_node *a, const debug_node *b) {
  size_t a_depth = scope_depth(a);
  size_t b_depth = scope_depth(b);
  for (; a_depth > b_depth; a_depth--)
    a = outer_scope(a);
  for (; b_depth > a_depth; b_depth--)
    b = outer_scope(b);
  while (a != b) {
    a = outer_scope(a);
    b = outer_scope(b);
  }
  return a;
}

// Keeps what two locations of one inlining depth agree on. NULL if their functions differ.
static LLVMMetadataRef merge_frames(metadata_exporter *exporter, LLVMMetadataRef a,
                                    LLVMMetadataRef b, LLVMMetadataRef inlined_at) {
  const debug_node *a_scope = scope_of(exporter, a);
  const debug_node *b_scope = scope_of(exporter, b);
  const debug_node *scope = common_scope(a_scope, b_scope);
  if (!scope)
    return NULL;
  bool same_line = scope->file == a_scope->file && scope->file == b_scope->file &&
                   LLVMDILocationGetLine(a) == LLVMDILocationGetLine(b);
  bool same_column = same_line && LLVMDILocationGetColumn(a) == LLVMDILocationGetColumn(b);
  return LLVMDIBuilderCreateDebugLocation(exporter->llvm, same_line ? LLVMDILocationGetLine(a) : 0,
                                          same_column ? LLVMDILocationGetColumn(a) : 0,
                                          scope->metadata, inlined_at);
}

// Pushes a location and then the calls that it is inlined at. Returns where they start.
static size_t push_frames(metadata_exporter *exporter, LLVMMetadataRef location) {
  size_t start = exporter->operands.count;
  for (; location; location = LLVMDILocationGetInlinedAt(location))
    mc_push_metadata(exporter, location);
  return start;
}

// Merges from the outermost call inward, for as long as both are in one function.
static LLVMMetadataRef merge(metadata_exporter *exporter, LLVMMetadataRef a, LLVMMetadataRef b) {
  if (!a || !b || a == b)
    return b ? a : NULL;
  size_t a_start = push_frames(exporter, a);
  size_t b_start = push_frames(exporter, b);
  LLVMMetadataRef *frames = exporter->operands.items;
  LLVMMetadataRef merged = NULL;
  for (size_t i = b_start, j = exporter->operands.count; i > a_start && j > b_start;) {
    LLVMMetadataRef inner = merge_frames(exporter, frames[--i], frames[--j], merged);
    if (!inner)
      break;
    merged = inner;
  }
  exporter->operands.count = a_start;
  return merged ? merged
                : LLVMDIBuilderCreateDebugLocation(exporter->llvm, 0, 0, LLVMDILocationGetScope(a),
                                                   NULL);
}

// --- Locations ---

static LLVMMetadataRef convert(metadata_exporter *exporter, mlirc_attr *location,
                               LLVMMetadataRef scope, LLVMMetadataRef inlined_at);

// A callee must name its own scope. One that doesn't is placed at its caller.
static LLVMMetadataRef convert_call_site(metadata_exporter *exporter, mlirc_attr *location,
                                         LLVMMetadataRef scope, LLVMMetadataRef inlined_at) {
  mlirc_attr *call = mlirc_location_child(location, 1);
  LLVMMetadataRef caller = inlined_at ? convert(exporter, call, scope, inlined_at)
                                      : mc_debug_location(exporter, call, scope);
  caller = caller ? caller : inlined_at;
  if (!caller)
    return NULL;
  LLVMMetadataRef callee = convert(exporter, mlirc_location_child(location, 0), NULL, caller);
  return callee ? callee : caller;
}

static LLVMMetadataRef convert_fused(metadata_exporter *exporter, mlirc_attr *location,
                                     LLVMMetadataRef scope, LLVMMetadataRef inlined_at) {
  LLVMMetadataRef own = mc_debug_metadata(exporter, mlirc_fused_location_metadata(location));
  if (own && mc_map_find(&exporter->scope_nodes, own))
    scope = own;
  LLVMMetadataRef merged = NULL;
  for (size_t i = 0; i < mlirc_location_child_count(location); i++) {
    LLVMMetadataRef part = convert(exporter, mlirc_location_child(location, i), scope, inlined_at);
    merged = i ? merge(exporter, merged, part) : part;
  }
  return merged;
}

static LLVMMetadataRef convert(metadata_exporter *exporter, mlirc_attr *location,
                               LLVMMetadataRef scope, LLVMMetadataRef inlined_at) {
  const debug_node *parsed =
      !inlined_at && exporter->own_nodes ? mc_map_get(exporter->own_nodes, location) : NULL;
  if (parsed)
    return parsed->metadata;
  switch (mlirc_attr_kind_of(location)) {
  case MLIRC_LOC_FILE:
    if (!scope)
      return NULL;
    return LLVMDIBuilderCreateDebugLocation(exporter->llvm, mlirc_file_location_line(location),
                                            mlirc_file_location_column(location), scope,
                                            inlined_at);
  case MLIRC_LOC_NAME:
    return convert(exporter, mlirc_location_child(location, 0), scope, inlined_at);
  case MLIRC_LOC_CALL_SITE:
    return convert_call_site(exporter, location, scope, inlined_at);
  case MLIRC_LOC_FUSED:
    return convert_fused(exporter, location, scope, inlined_at);
  default:
    return NULL;
  }
}

LLVMMetadataRef mc_debug_location(metadata_exporter *exporter, mlirc_attr *location,
                                  LLVMMetadataRef scope) {
  if (scope != exporter->subprogram)
    return convert(exporter, location, scope, NULL);
  map_value *known = mc_map_find(&exporter->locations, location);
  if (known)
    return known->pointer;
  LLVMMetadataRef converted = convert(exporter, location, scope, NULL);
  mc_map_put(exporter->ctx, &exporter->locations, location, converted);
  return converted;
}

void mc_export_metadata_enter(metadata_exporter *exporter, mlirc_op *function) {
  exporter->own_nodes = exporter->failed ? NULL : mc_map_get(&exporter->debug_functions, function);
  exporter->has_debug_info = exporter->own_nodes;
  exporter->subprogram = mc_debug_metadata(exporter, mlirc_llvm_subprogram(function));
  mc_map_clear(exporter->ctx, &exporter->locations);
}

LLVMMetadataRef mc_export_location(metadata_exporter *exporter, mlirc_op *op) {
  if (!exporter->has_debug_info)
    return NULL;
  return mc_debug_location(exporter, mlirc_op_location(op), exporter->subprogram);
}

LLVMMetadataRef mc_export_argument_location(metadata_exporter *exporter, mlirc_value *argument) {
  if (!exporter->has_debug_info)
    return NULL;
  return mc_debug_location(exporter, mlirc_value_location(argument), exporter->subprogram);
}
