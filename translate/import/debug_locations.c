// Imports locations.
#include "debug_reader.h"

// Calls that are inlined more deeply are placed at their caller, as attributes can't nest further.
enum { MAX_INLINING_DEPTH = 2000 };

static mlirc_attr *location_in(metadata_importer *importer, LLVMMetadataRef node, unsigned line,
                               unsigned column) {
  return mlirc_llvm_di_location(mc_import_debug_node(importer, node), line, column);
}

// The #llvm.di_location for what a location has besides its place, or NULL if that is nothing.
static mlirc_attr *read_mark(metadata_importer *importer, LLVMMetadataRef location) {
  // This is much quicker than printing it.
  if (location == LLVMDIBuilderCreateDebugLocation(importer->llvm, LLVMDILocationGetLine(location),
                                                   LLVMDILocationGetColumn(location),
                                                   LLVMDILocationGetScope(location),
                                                   LLVMDILocationGetInlinedAt(location)))
    return NULL;
  const mlirc_param_def *defs = mlirc_llvm_attr_def(MLIRC_LLVM_ATTR_DI_LOCATION)->params;
  mlirc_param params[MAX_METADATA_PARAMS] = {0};
  const char *text = mc_print_debug_node(importer, location);
  bool has_mark = strstr(text, "distinct");
  if (has_mark)
    params[mlirc_param_index(defs, "id")].attr = mlirc_distinct_attr(importer->ctx, NULL);
  for (const char *at = strchr(text, '(') + 1; *at != ')';) {
    mlirc_string name = mc_take_until(&at, ':');
    mlirc_string value = mc_take_until(&at, ',');
    for (size_t i = 0; defs[i].name; i++) {
      const mlirc_llvm_di_field *spelling = defs[i].data;
      if (spelling->name && mlirc_string_is(name, spelling->name))
        has_mark |= mc_read_debug_number(importer, &defs[i], value, &params[i]);
    }
  }
  return has_mark ? mlirc_llvm_attr(importer->ctx, MLIRC_LLVM_ATTR_DI_LOCATION, params) : NULL;
}

mlirc_attr *mc_import_subprogram_location(metadata_importer *importer, LLVMMetadataRef subprogram) {
  return location_in(importer, subprogram, LLVMDISubprogramGetLine(subprogram), 0);
}

static size_t inlining_depth(mlirc_attr *location) {
  size_t depth = 0;
  for (; mlirc_attr_kind_of(location) == MLIRC_LOC_CALL_SITE; depth++)
    location = mlirc_location_child(location, 1);
  return depth;
}

mlirc_attr *mc_import_debug_location(metadata_importer *importer, LLVMMetadataRef location) {
  mlirc_attr *caller = NULL;
  for (; location && !(caller = mc_map_get(&importer->locations, location));
       location = LLVMDILocationGetInlinedAt(location))
    vec_push(importer->ctx, &importer->frames, location);
  while (importer->frames.count) {
    LLVMMetadataRef frame = vec_pop(&importer->frames);
    mlirc_attr *own = location_in(importer, LLVMDILocationGetScope(frame),
                                  LLVMDILocationGetLine(frame), LLVMDILocationGetColumn(frame));
    mlirc_attr *mark = own ? read_mark(importer, frame) : NULL;
    if (mark)
      own = mlirc_fused_location(importer->ctx, &own, 1, mark);
    if (caller && inlining_depth(caller) >= MAX_INLINING_DEPTH)
      mc_drop_metadata(importer, "locations inlined more than %d deep", MAX_INLINING_DEPTH);
    else if (own)
      caller = caller ? mlirc_call_site_location(own, caller) : own;
    mc_map_put(importer->ctx, &importer->locations, frame, caller);
  }
  return caller;
}

mlirc_attr *mc_import_record_location(metadata_importer *importer, LLVMMetadataRef source) {
  mlirc_attr *location = mc_import_debug_location(importer, source);
  return location && inlining_depth(location) < MAX_INLINING_DEPTH ? location : NULL;
}

mlirc_attr *mc_import_location(metadata_importer *importer, LLVMValueRef instruction) {
  return mc_import_debug_location(importer, LLVMInstructionGetDebugLoc(instruction));
}
