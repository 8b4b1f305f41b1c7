// How LLVM spells the dialect's debug info, loop hints and other metadata. Export and import both
// work from these tables and from the attributes' descriptors.
#ifndef MLIRC_TRANSLATE_METADATA_NAMES_H
#define MLIRC_TRANSLATE_METADATA_NAMES_H

#include <mlirc/llvm_debug.h>
#include <mlirc/llvm_translation.h>

// --- Debug info ---

enum {
  FIRST_DEBUG_KIND = MLIRC_LLVM_ATTR_DI_GLOBAL_VARIABLE_EXPRESSION,
  LAST_DEBUG_KIND = MLIRC_LLVM_ATTR_DI_GENERIC_NODE,
  MAX_METADATA_PARAMS = 16, // of any other attribute that becomes metadata
};

// Whether the node for an attribute is `distinct`.
bool mc_is_distinct_node(const mlirc_attr *attr);

// Debug info that is attached to an instruction, and the discardable attribute that holds it.
typedef struct debug_attachment {
  const char *kind;
  const char *attribute;
} debug_attachment;

// Ends with an entry that has no kind.
extern const debug_attachment mc_debug_attachments[];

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
