// How each `llvm.intr.*` op corresponds to a call, for both export and import.
//
// The call's arguments are the op's operands in order, with its `properties` put in at their
// positions. The op's descriptor says what else it can carry: `fastmathFlags`, `arg_attrs` and
// `res_attrs`, `op_bundle_operands`, `nontemporal`, and the alias metadata of a load.
#ifndef MLIRC_LLVM_OPS_INTRINSIC_H
#define MLIRC_LLVM_OPS_INTRINSIC_H

#include <mlirc/dialect.h>
#include <mlirc/llvm_ops.h>

typedef enum intrinsic_role {
  ROLE_IMMEDIATE,          // an integer or float, passed as a constant of its own type
  ROLE_ROUNDING_MODE,      // passed as the metadata string "round.KEYWORD"
  ROLE_EXCEPTION_BEHAVIOR, // passed as the metadata string "fpexcept.KEYWORD"
  ROLE_ALIAS_SCOPE,        // passed as a metadata list of that one scope
  ROLE_ALIGNMENT,          // no argument of its own, but the `align` of the one at its position
} intrinsic_role;

typedef struct intrinsic_property {
  const char *name;
  unsigned position; // among the call's arguments
  intrinsic_role role;
} intrinsic_property;

typedef enum intrinsic_quirk {
  QUIRK_NONE,
  QUIRK_DEBUG_RECORD,   // a debug record, and not a call
  QUIRK_PASS_THROUGH,   // the last argument is poison when the op has no `pass_thru`
  QUIRK_ELEMENT_ALIGNED // the pointer argument has the `align` of the matrix's element type
} intrinsic_quirk;

typedef struct llvm_intrinsic {
  const char *name; // LLVM's, without the suffixes of its overloads
  // The types that choose an overload, as bit sets: first the results, then the call's arguments.
  uint8_t overloaded_results;
  uint8_t overloaded_arguments;
  bool returns_pair; // the result is a struct, and `overloaded_results` counts its members
  intrinsic_quirk quirk;
  const intrinsic_property *properties; // by rising position; NULL, or ended by a nameless one
} llvm_intrinsic;

// Every intrinsic op in the order of their kinds, and then an entry that has no name.
MLIRC_API extern const mlirc_op_def mlirc_private_llvm_intrinsics[];

// The descriptor must be one of those.
static inline const llvm_intrinsic *intrinsic_of(const mlirc_op_def *def) { return def->data; }

#endif
