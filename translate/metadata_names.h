// How LLVM spells the dialect's debug info, loop hints and other metadata. Export and import both
// work from these tables and from the attributes' descriptors.
#ifndef MLIRC_TRANSLATE_METADATA_NAMES_H
#define MLIRC_TRANSLATE_METADATA_NAMES_H

#include <mlirc/llvm_translation.h>

// --- Debug info ---

enum {
  FIRST_DEBUG_KIND = MLIRC_LLVM_ATTR_DI_GLOBAL_VARIABLE_EXPRESSION,
  DEBUG_KIND_COUNT = MLIRC_LLVM_ATTR_DI_GENERIC_SUBRANGE - FIRST_DEBUG_KIND + 1,
  MAX_METADATA_PARAMS = 16, // of any attribute that becomes metadata
};

// The values that both directions single out.
enum {
  DW_TAG_CLASS_TYPE = 0x02,
  DW_TAG_ENUMERATION_TYPE = 0x04,
  DW_TAG_STRUCTURE_TYPE = 0x13,
  DW_TAG_UNION_TYPE = 0x17,
  DW_TAG_VARIABLE = 0x34,
  DW_OP_LLVM_FRAGMENT = 0x1000,
  SUBPROGRAM_IS_DEFINITION = 1 << 3,
};

// The node that a kind of attribute becomes, with a field for each of its parameters.
typedef struct debug_layout {
  mlirc_llvm_attr_kind kind;
  const char *node; // as in `!DIFile(`; NULL for an annotation and the null type
  const mlirc_param_def *params;
  size_t count;
  const char *fields[MAX_METADATA_PARAMS]; // NULL for the ids, which LLVM has no need of
  bool is_required[MAX_METADATA_PARAMS];   // LLVM's text must state it even when it is zero
} debug_layout;

// Fills in the layout of each kind from FIRST_DEBUG_KIND on.
void mc_debug_layouts(debug_layout layouts[DEBUG_KIND_COUNT]);

// --- Loops ---

typedef enum loop_hint_form {
  HINT_PRESENT,     // !{!"name"} if true
  HINT_DISABLE,     // !{!"name.disable"} if true, !{!"name.enable"} if false
  HINT_BOOL,        // !{!"name", i1 value}
  HINT_NEGATED,     // !{!"name", i1 (not value)}
  HINT_BOOL_AS_I32, // !{!"name", i32 value}
  HINT_COUNT,       // !{!"name", i32 value}
  HINT_FOLLOWUP,    // !{!"name", !loop}
  HINT_GROUPS,      // !{!"name", !group...}
} loop_hint_form;

typedef struct loop_hint {
  const char *name;
  const char *group; // the parameter of #llvm.loop_annotation that holds it, or NULL for itself
  const char *param;
  loop_hint_form form;
} loop_hint;

// In the order in which a loop lists them. Ends with an entry that has no name.
extern const loop_hint mc_loop_hints[];

// --- Modules ---

// The entries of a "ProfileSummary" flag, one for each parameter of #llvm.profile_summary.
extern const char *const mc_profile_summary_keys[];

#endif
