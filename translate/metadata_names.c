// How LLVM spells the dialect's debug info, loop hints and other metadata.
#include "metadata_names.h"

// --- Debug info ---

bool mc_is_distinct_node(const mlirc_attr *attr) {
  switch (mlirc_llvm_attr_kind_of(attr)) {
  case MLIRC_LLVM_ATTR_DI_SUBPROGRAM:
    return mlirc_attr_field(attr, "subprogramFlags").number & MLIRC_DI_SP_DEFINITION;
  case MLIRC_LLVM_ATTR_DI_COMPOSITE_TYPE: {
    uint64_t tag = mlirc_attr_field(attr, "tag").number;
    if (tag != MLIRC_DW_TAG_class_type && tag != MLIRC_DW_TAG_enumeration_type &&
        tag != MLIRC_DW_TAG_structure_type && tag != MLIRC_DW_TAG_union_type)
      return mlirc_attr_field(attr, "id").attr;
    break;
  }
  case MLIRC_LLVM_ATTR_DI_LEXICAL_BLOCK:
  case MLIRC_LLVM_ATTR_DI_LEXICAL_BLOCK_FILE:
  case MLIRC_LLVM_ATTR_DI_GLOBAL_VARIABLE:
    break;
  default:
    return mlirc_attr_field(attr, "id").attr;
  }
  return !mlirc_attr_field(attr, "isUniqued").number || mlirc_attr_field(attr, "id").attr;
}

const debug_attachment mc_debug_attachments[] = {
    {"DIAssignID", MLIRC_LLVM_ASSIGN_ID},
    {"heapallocsite", MLIRC_LLVM_HEAP_ALLOC_SITE},
    {"llvm.preserve.access.index", MLIRC_LLVM_PRESERVED_ACCESS},
    {0}};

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
