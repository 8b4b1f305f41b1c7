// How LLVM spells the dialect's debug info, loop hints and other metadata.
#include "metadata_names.h"

#include "vec.h"

// --- Debug info ---

#define NODE(KIND, ...) [MLIRC_LLVM_ATTR_DI_##KIND - FIRST_DEBUG_KIND] = {__VA_ARGS__}

// A field is required if LLVM's parser demands it, or has a default other than zero.
static const struct debug_node_name {
  const char *node;
  const char *required[5];
} debug_nodes[DEBUG_KIND_COUNT] = {
    NODE(GLOBAL_VARIABLE_EXPRESSION, "DIGlobalVariableExpression", {"expr"}),
    NODE(BASIC_TYPE, "DIBasicType", {"tag"}),
    NODE(COMPOSITE_TYPE, "DICompositeType", {"tag"}),
    NODE(DERIVED_TYPE, "DIDerivedType", {"tag", "baseType"}),
    NODE(STRING_TYPE, "DIStringType", {"tag"}),
    NODE(SUBROUTINE_TYPE, "DISubroutineType", {"types"}),
    NODE(FILE, "DIFile", {"filename", "directory"}),
    NODE(COMPILE_UNIT, "DICompileUnit", {"language"}),
    NODE(MODULE, "DIModule", {"scope", "name"}),
    NODE(NAMESPACE, "DINamespace", {"scope"}),
    NODE(COMMON_BLOCK, "DICommonBlock", {"scope"}),
    NODE(SUBPROGRAM, "DISubprogram", {"spFlags"}),
    NODE(LEXICAL_BLOCK, "DILexicalBlock", {"scope"}),
    NODE(LEXICAL_BLOCK_FILE, "DILexicalBlockFile", {"scope", "discriminator"}),
    NODE(LOCAL_VARIABLE, "DILocalVariable", {"scope"}),
    NODE(GLOBAL_VARIABLE, "DIGlobalVariable", {"isDefinition"}),
    NODE(LABEL, "DILabel", {"scope", "name", "file", "line"}),
    NODE(IMPORTED_ENTITY, "DIImportedEntity", {"tag", "scope"}),
    NODE(SUBRANGE, "DISubrange"),
    NODE(GENERIC_SUBRANGE, "DIGenericSubrange"),
};

// Any other parameter has the name of its field.
static const struct renamed_param {
  const char *param;
  const char *field;
} renamed_params[] = {
    {"id", NULL},
    {"recId", NULL},
    {"isRecSelf", NULL},
    {"sizeInBits", "size"},
    {"alignInBits", "align"},
    {"offsetInBits", "offset"},
    {"callingConvention", "cc"},
    {"sourceLanguage", "language"},
    {"compileUnit", "unit"},
    {"subprogramFlags", "spFlags"},
    {"isLocalToUnit", "isLocal"},
    {"isDefined", "isDefinition"},
    {"decl", "declaration"},
    {"stringLengthExp", "stringLengthExpression"},
    {"stringLocationExp", "stringLocationExpression"},
};

static const char *field_for(mlirc_llvm_attr_kind kind, const char *param) {
  if (kind == MLIRC_LLVM_ATTR_DI_FILE && !strcmp(param, "name"))
    return "filename";
  for (size_t i = 0; i < COUNT_OF(renamed_params); i++)
    if (!strcmp(param, renamed_params[i].param))
      return renamed_params[i].field;
  return param;
}

void mc_debug_layouts(debug_layout layouts[DEBUG_KIND_COUNT]) {
  for (int i = 0; i < DEBUG_KIND_COUNT; i++) {
    mlirc_llvm_attr_kind kind = (mlirc_llvm_attr_kind)(FIRST_DEBUG_KIND + i);
    debug_layout *layout = &layouts[i];
    *layout = (debug_layout){kind, debug_nodes[i].node, mlirc_llvm_attr_def(kind)->params};
    for (const mlirc_param_def *param = layout->params; param && param->name; param++) {
      const char *field = field_for(kind, param->name);
      for (const char *const *required = debug_nodes[i].required; field && *required; required++)
        layout->is_required[layout->count] |= !strcmp(field, *required);
      layout->fields[layout->count++] = field;
    }
  }
}

// --- Loops ---

const loop_hint mc_loop_hints[] = {
    {"llvm.loop.disable_nonforced", NULL, "disableNonforced", HINT_PRESENT},
    {"llvm.loop.mustprogress", NULL, "mustProgress", HINT_PRESENT},
    {"llvm.loop.isvectorized", NULL, "isVectorized", HINT_BOOL_AS_I32},
    {"llvm.loop.vectorize.enable", "vectorize", "disable", HINT_NEGATED},
    {"llvm.loop.vectorize.predicate.enable", "vectorize", "predicateEnable", HINT_BOOL},
    {"llvm.loop.vectorize.scalable.enable", "vectorize", "scalableEnable", HINT_BOOL},
    {"llvm.loop.vectorize.width", "vectorize", "width", HINT_COUNT},
    {"llvm.loop.vectorize.followup_vectorized", "vectorize", "followupVectorized", HINT_FOLLOWUP},
    {"llvm.loop.vectorize.followup_epilogue", "vectorize", "followupEpilogue", HINT_FOLLOWUP},
    {"llvm.loop.vectorize.followup_all", "vectorize", "followupAll", HINT_FOLLOWUP},
    {"llvm.loop.interleave.count", "interleave", "count", HINT_COUNT},
    {"llvm.loop.unroll", "unroll", "disable", HINT_DISABLE},
    {"llvm.loop.unroll.count", "unroll", "count", HINT_COUNT},
    {"llvm.loop.unroll.runtime.disable", "unroll", "runtimeDisable", HINT_BOOL},
    {"llvm.loop.unroll.full", "unroll", "full", HINT_PRESENT},
    {"llvm.loop.unroll.followup_unrolled", "unroll", "followupUnrolled", HINT_FOLLOWUP},
    {"llvm.loop.unroll.followup_remainder", "unroll", "followupRemainder", HINT_FOLLOWUP},
    {"llvm.loop.unroll.followup_all", "unroll", "followupAll", HINT_FOLLOWUP},
    {"llvm.loop.unroll_and_jam", "unrollAndJam", "disable", HINT_DISABLE},
    {"llvm.loop.unroll_and_jam.count", "unrollAndJam", "count", HINT_COUNT},
    {"llvm.loop.unroll_and_jam.followup_outer", "unrollAndJam", "followupOuter", HINT_FOLLOWUP},
    {"llvm.loop.unroll_and_jam.followup_inner", "unrollAndJam", "followupInner", HINT_FOLLOWUP},
    {"llvm.loop.unroll_and_jam.followup_remainder_outer", "unrollAndJam", "followupRemainderOuter",
     HINT_FOLLOWUP},
    {"llvm.loop.unroll_and_jam.followup_remainder_inner", "unrollAndJam", "followupRemainderInner",
     HINT_FOLLOWUP},
    {"llvm.loop.unroll_and_jam.followup_all", "unrollAndJam", "followupAll", HINT_FOLLOWUP},
    {"llvm.licm.disable", "licm", "disable", HINT_PRESENT},
    {"llvm.loop.licm_versioning.disable", "licm", "versioningDisable", HINT_PRESENT},
    {"llvm.loop.distribute.enable", "distribute", "disable", HINT_NEGATED},
    {"llvm.loop.distribute.followup_coincident", "distribute", "followupCoincident", HINT_FOLLOWUP},
    {"llvm.loop.distribute.followup_sequential", "distribute", "followupSequential", HINT_FOLLOWUP},
    {"llvm.loop.distribute.followup_fallback", "distribute", "followupFallback", HINT_FOLLOWUP},
    {"llvm.loop.distribute.followup_all", "distribute", "followupAll", HINT_FOLLOWUP},
    {"llvm.loop.pipeline.disable", "pipeline", "disable", HINT_BOOL},
    {"llvm.loop.pipeline.initiationinterval", "pipeline", "initiationinterval", HINT_COUNT},
    {"llvm.loop.peeled.count", "peeled", "count", HINT_COUNT},
    {"llvm.loop.unswitch.partial.disable", "unswitch", "partialDisable", HINT_PRESENT},
    {"llvm.loop.parallel_accesses", NULL, "parallelAccesses", HINT_GROUPS},
    {0}};

// --- Modules ---

const char *const mc_profile_summary_keys[] = {"ProfileFormat",
                                               "TotalCount",
                                               "MaxCount",
                                               "MaxInternalCount",
                                               "MaxFunctionCount",
                                               "NumCounts",
                                               "NumFunctions",
                                               "IsPartialProfile",
                                               "PartialProfileRatio",
                                               "DetailedSummary",
                                               NULL};
