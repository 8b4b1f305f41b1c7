// For whoever translates the dialect to or from LLVM IR, as libmlirc-translate does: the facts that
// a translator and the export check must agree on. A front end needs none of this.
#ifndef MLIRC_LLVM_TRANSLATION_H
#define MLIRC_LLVM_TRANSLATION_H

#include <mlirc/llvm_attributes.h>
#include <mlirc/llvm_layout.h>
#include <mlirc/llvm_ops.h>
#include <mlirc/llvm_types.h>

MLIRC_BEGIN_DECLS

// --- The export check ---

enum {
  // LLVM recurses over types and constant expressions, and prints a shared part once for each use.
  MLIRC_LLVM_MAX_TYPE_DEPTH = 2500,
  MLIRC_LLVM_MAX_EXPRESSION_SIZE = 1024,
  // LLVM-C adds attributes one by one, and copies the set each time. A function that has more than
  // this is declared in text, which a call or a parameter can't be.
  MLIRC_LLVM_MAX_ADDED_ATTRIBUTES = 256,
  // The most that Windows aligns the slot of a caught object to.
  MLIRC_LLVM_MAX_SLOT_ALIGNMENT = 16,
};

// The check says this where it is sure, and the exporter where only LLVM's folding can tell.
#define MLIRC_LLVM_NOT_CONSTANT_MESSAGE                                                            \
  "has no constant form in LLVM IR; compute it in a function, such as a global constructor"

// Starts zeroed, and grows in the context's memory. mlirc_free takes back `capacity` items.
typedef struct mlirc_llvm_op_list {
  mlirc_op **items;
  size_t count;
  size_t capacity;
} mlirc_llvm_op_list;

// Does what mlirc_verify_export does. It also lists, in `unusual` unless that is NULL, the ops that
// LLVM-C can't make: special allocas, whatever has the largest alignment, symbols with marks that
// it can't set, functions with very many attributes, and aliases that have a local equivalent.
MLIRC_API bool mlirc_llvm_prepare_export(mlirc_op *module, unsigned flags,
                                         mlirc_llvm_op_list *unusual);

// Whether a module names a triple, and its layout is unknown all the same.
MLIRC_API bool mlirc_llvm_has_unknown_target(const mlirc_op *module,
                                             const mlirc_llvm_layout *layout);

// Why LLVM can't have a type, or NULL if it can.
MLIRC_API const char *mlirc_llvm_type_fault(mlirc_type *type);

// --- Ops ---

// Discardable attributes, for what MLIR 22 has no property for. docs/import.md describes them.
#define MLIRC_LLVM_TLS_MODEL "llvm.tls_model"
#define MLIRC_LLVM_SWIFT_ERROR "llvm.swifterror"
#define MLIRC_LLVM_METADATA_ARGUMENTS "llvm.metadata_args"
#define MLIRC_LLVM_MISMATCHED_CONVENTION "llvm.mismatched_convention"
#define MLIRC_LLVM_DLL_STORAGE "llvm.dll_storage"
#define MLIRC_LLVM_PASSTHROUGH "llvm.passthrough"
#define MLIRC_LLVM_TAIL_CALL_KIND "llvm.tail_call_kind"
#define MLIRC_LLVM_ARGUMENT_ATTRS "llvm.arg_attrs"
#define MLIRC_LLVM_RESULT_ATTRS "llvm.res_attrs"
#define MLIRC_LLVM_FAST_MATH "llvm.fastmath"
#define MLIRC_LLVM_PHI "llvm.phi"
#define MLIRC_LLVM_RELAY "llvm.relay"
#define MLIRC_LLVM_SAME_SIGN "llvm.samesign"
#define MLIRC_LLVM_ADDRESS_ONLY "llvm.ptrtoaddr"
#define MLIRC_LLVM_IN_RANGE "llvm.inrange"
#define MLIRC_LLVM_EXPECTED_WEIGHTS "llvm.expected_weights"
#define MLIRC_LLVM_CONVENTION_NUMBER "llvm.cconv"
#define MLIRC_LLVM_CODE_MODEL "llvm.code_model"
#define MLIRC_LLVM_PARTITION "llvm.partition"
#define MLIRC_LLVM_SANITIZER_MARKS "llvm.sanitizer_marks"
#define MLIRC_LLVM_FUNCTION_SPACE "llvm.addr_space"
#define MLIRC_LLVM_PREFIX_DATA "llvm.prefix_data"
#define MLIRC_LLVM_PROLOGUE_DATA "llvm.prologue_data"
#define MLIRC_LLVM_OTHER_FLAGS "llvm.other_flags"
#define MLIRC_LLVM_SOURCE_FILENAME "llvm.source_filename"
#define MLIRC_LLVM_VERBATIM "llvm.verbatim"

// How the name begins of a symbol that has none in LLVM IR.
#define MLIRC_LLVM_NAMELESS_PREFIX "mlir.llvm.nameless_global"

// LLVM's largest, which is too large for LLVM-C's functions.
#define MLIRC_LLVM_MAX_ALIGNMENT (UINT64_C(1) << 32)

// Counts from "localdynamic", which is 1. It is 0 for no model, and -1 for an unknown one.
MLIRC_API int mlirc_llvm_tls_model(const mlirc_op *op);

// Whether the op has `llvm.dll_storage` with this value.
MLIRC_API bool mlirc_llvm_has_dll_storage(const mlirc_op *op, const char *storage);

// The list of further attributes on a function or call, or NULL.
MLIRC_API mlirc_attr *mlirc_llvm_passthrough(const mlirc_op *op);

// The array with a dictionary for each argument of a function or call, or NULL.
MLIRC_API mlirc_attr *mlirc_llvm_argument_dictionaries(const mlirc_op *op);

// The descriptor's property with this name, or NULL.
MLIRC_API const mlirc_property_def *mlirc_llvm_find_property(const mlirc_op_def *def,
                                                             const char *name);

// --- Constants ---

// Whether an integer of this type gets zeros, and not its sign bit, when it is made wider.
MLIRC_API bool mlirc_llvm_extends_with_zeros(const mlirc_type *type);

// Whether the top bit of an integer attribute is set.
MLIRC_API bool mlirc_llvm_is_negative(const mlirc_attr *integer);

// The position, in row-major order, of the element that a sparse constant lists as `entry`.
// MLIRC_NO_INDEX when out of memory.
MLIRC_API size_t mlirc_llvm_sparse_position(mlirc_attr *sparse, size_t entry);

// The bytes of one element in the raw data of a dense constant.
MLIRC_API size_t mlirc_llvm_element_size(const mlirc_type *element);

// --- Intrinsics ---
//
// The call's arguments are the op's operands in order, with its `properties` put in at their
// positions. The op's descriptor says what else it can carry: `fastmathFlags`, `arg_attrs` and
// `res_attrs`, `op_bundle_operands`, `nontemporal`, and the alias metadata of a load.

typedef enum mlirc_llvm_intrinsic_role {
  MLIRC_LLVM_ROLE_IMMEDIATE,          // an integer or float, passed as a constant of its own type
  MLIRC_LLVM_ROLE_ROUNDING_MODE,      // passed as the metadata string "round.KEYWORD"
  MLIRC_LLVM_ROLE_EXCEPTION_BEHAVIOR, // passed as the metadata string "fpexcept.KEYWORD"
  MLIRC_LLVM_ROLE_ALIAS_SCOPE,        // passed as a metadata list of that one scope
  MLIRC_LLVM_ROLE_ALIGNMENT, // no argument of its own, but the `align` of the one at its position
} mlirc_llvm_intrinsic_role;

typedef struct mlirc_llvm_intrinsic_property {
  const char *name;
  unsigned position; // among the call's arguments
  mlirc_llvm_intrinsic_role role;
} mlirc_llvm_intrinsic_property;

typedef enum mlirc_llvm_intrinsic_quirk {
  MLIRC_LLVM_QUIRK_NONE,
  MLIRC_LLVM_QUIRK_DEBUG_RECORD,    // a debug record, and not a call
  MLIRC_LLVM_QUIRK_PASS_THROUGH,    // the last argument is poison when the op has no `pass_thru`
  MLIRC_LLVM_QUIRK_ELEMENT_ALIGNED, // the pointer has the `align` of the matrix's element type
} mlirc_llvm_intrinsic_quirk;

typedef struct mlirc_llvm_intrinsic {
  const char *name; // LLVM's, without the suffixes of its overloads
  // The types that choose an overload, as bit sets: first the results, then the call's arguments.
  uint8_t overloaded_results;
  uint8_t overloaded_arguments;
  bool returns_pair; // the result is a struct, and `overloaded_results` counts its members
  mlirc_llvm_intrinsic_quirk quirk;
  // By rising position; NULL, or ended by a nameless one.
  const mlirc_llvm_intrinsic_property *properties;
} mlirc_llvm_intrinsic;

// Every intrinsic op in the order of their kinds, and then an entry that has no name.
MLIRC_API const mlirc_op_def *mlirc_llvm_intrinsic_defs(void);

// The descriptor must be one of those.
MLIRC_API const mlirc_llvm_intrinsic *mlirc_llvm_intrinsic_of(const mlirc_op_def *def);

MLIRC_END_DECLS

#endif
