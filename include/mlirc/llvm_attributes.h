// LLVM's attributes of functions, parameters and results, gathered from the several ways in which
// the dialect spells them. The export check, export and import all work from these lists.
//
// The ids follow LLVM's attributes in the order of their names, so they change with LLVM.
#ifndef MLIRC_LLVM_ATTRIBUTES_H
#define MLIRC_LLVM_ATTRIBUTES_H

#include <mlirc/base.h>

MLIRC_BEGIN_DECLS

// Each row is X(id, name, places, payload, fit). One marked NAMED is also spelled `llvm.name` in
// the dictionary of a parameter or result.
#define MLIRC_LLVM_ATTRIBUTES(X)                                                                   \
  X(ALIGN, "align", VALUES | NAMED, NUMBER, POINTERS)                                              \
  X(ALIGNSTACK, "alignstack", FUNCTIONS | VALUES | NAMED, NUMBER, ANY)                             \
  X(ALLOCALIGN, "allocalign", PARAMETERS | NAMED, NONE, INTEGER)                                   \
  X(ALLOCKIND, "allockind", FUNCTIONS, NUMBER, ANY)                                                \
  X(ALLOCPTR, "allocptr", PARAMETERS | NAMED, NONE, POINTER)                                       \
  X(ALLOCSIZE, "allocsize", FUNCTIONS, NUMBER, ANY)                                                \
  X(ALWAYSINLINE, "alwaysinline", FUNCTIONS, NONE, ANY)                                            \
  X(BUILTIN, "builtin", FUNCTIONS, NONE, ANY)                                                      \
  X(BYREF, "byref", PARAMETERS | NAMED, TYPE, POINTER)                                             \
  X(BYVAL, "byval", PARAMETERS | NAMED, TYPE, POINTER)                                             \
  X(CAPTURES, "captures", PARAMETERS, NUMBER, POINTER)                                             \
  X(COLD, "cold", FUNCTIONS, NONE, ANY)                                                            \
  X(CONVERGENT, "convergent", FUNCTIONS, NONE, ANY)                                                \
  X(CORO_ELIDE_SAFE, "coro_elide_safe", FUNCTIONS, NONE, ANY)                                      \
  X(CORO_ONLY_DESTROY, "coro_only_destroy_when_complete", FUNCTIONS, NONE, ANY)                    \
  X(DEAD_ON_RETURN, "dead_on_return", PARAMETERS, NONE, POINTER)                                   \
  X(DEAD_ON_UNWIND, "dead_on_unwind", PARAMETERS, NONE, POINTER)                                   \
  X(DEREFERENCEABLE, "dereferenceable", VALUES | NAMED, NUMBER, POINTER)                           \
  X(DEREFERENCEABLE_OR_NULL, "dereferenceable_or_null", VALUES | NAMED, NUMBER, POINTER)           \
  X(DISABLE_SANITIZER, "disable_sanitizer_instrumentation", FUNCTIONS, NONE, ANY)                  \
  X(ELEMENTTYPE, "elementtype", PARAMETERS | NAMED, TYPE, POINTER)                                 \
  X(FN_RET_THUNK_EXTERN, "fn_ret_thunk_extern", FUNCTIONS, NONE, ANY)                              \
  X(HOT, "hot", FUNCTIONS, NONE, ANY)                                                              \
  X(HYBRID_PATCHABLE, "hybrid_patchable", FUNCTIONS, NONE, ANY)                                    \
  X(IMMARG, "immarg", PARAMETERS, NONE, ANY)                                                       \
  X(INALLOCA, "inalloca", PARAMETERS | NAMED, TYPE, POINTER)                                       \
  X(INITIALIZES, "initializes", PARAMETERS, SPANS, POINTER)                                        \
  X(INLINEHINT, "inlinehint", FUNCTIONS, NONE, ANY)                                                \
  X(INREG, "inreg", VALUES | NAMED, NONE, ANY)                                                     \
  X(JUMPTABLE, "jumptable", FUNCTIONS, NONE, ANY)                                                  \
  X(MEMORY, "memory", FUNCTIONS, NUMBER, ANY)                                                      \
  X(MINSIZE, "minsize", FUNCTIONS, NONE, ANY)                                                      \
  X(MUSTPROGRESS, "mustprogress", FUNCTIONS, NONE, ANY)                                            \
  X(NAKED, "naked", FUNCTIONS, NONE, ANY)                                                          \
  X(NEST, "nest", PARAMETERS | NAMED, NONE, POINTER)                                               \
  X(NOALIAS, "noalias", VALUES | NAMED, NONE, POINTER)                                             \
  X(NOBUILTIN, "nobuiltin", FUNCTIONS, NONE, ANY)                                                  \
  X(NOCALLBACK, "nocallback", FUNCTIONS, NONE, ANY)                                                \
  X(NOCF_CHECK, "nocf_check", FUNCTIONS, NONE, ANY)                                                \
  X(NOCREATEUNDEFORPOISON, "nocreateundeforpoison", FUNCTIONS, NONE, ANY)                          \
  X(NODIVERGENCESOURCE, "nodivergencesource", FUNCTIONS, NONE, ANY)                                \
  X(NODUPLICATE, "noduplicate", FUNCTIONS, NONE, ANY)                                              \
  X(NOEXT, "noext", VALUES, NONE, INTEGER)                                                         \
  X(NOFPCLASS, "nofpclass", VALUES, NUMBER, FLOATS)                                                \
  X(NOFREE, "nofree", FUNCTIONS | PARAMETERS | NAMED, NONE, ANY)                                   \
  X(NOIMPLICITFLOAT, "noimplicitfloat", FUNCTIONS, NONE, ANY)                                      \
  X(NOINLINE, "noinline", FUNCTIONS, NONE, ANY)                                                    \
  X(NOMERGE, "nomerge", FUNCTIONS, NONE, ANY)                                                      \
  X(NONLAZYBIND, "nonlazybind", FUNCTIONS, NONE, ANY)                                              \
  X(NONNULL, "nonnull", VALUES | NAMED, NONE, POINTER)                                             \
  X(NOPROFILE, "noprofile", FUNCTIONS, NONE, ANY)                                                  \
  X(NORECURSE, "norecurse", FUNCTIONS, NONE, ANY)                                                  \
  X(NOREDZONE, "noredzone", FUNCTIONS, NONE, ANY)                                                  \
  X(NORETURN, "noreturn", FUNCTIONS, NONE, ANY)                                                    \
  X(NOSANITIZE_BOUNDS, "nosanitize_bounds", FUNCTIONS, NONE, ANY)                                  \
  X(NOSANITIZE_COVERAGE, "nosanitize_coverage", FUNCTIONS, NONE, ANY)                              \
  X(NOSYNC, "nosync", FUNCTIONS, NONE, ANY)                                                        \
  X(NOUNDEF, "noundef", VALUES | NAMED, NONE, ANY)                                                 \
  X(NOUNWIND, "nounwind", FUNCTIONS, NONE, ANY)                                                    \
  X(NULL_POINTER_IS_VALID, "null_pointer_is_valid", FUNCTIONS, NONE, ANY)                          \
  X(OPTDEBUG, "optdebug", FUNCTIONS, NONE, ANY)                                                    \
  X(OPTFORFUZZING, "optforfuzzing", FUNCTIONS, NONE, ANY)                                          \
  X(OPTNONE, "optnone", FUNCTIONS, NONE, ANY)                                                      \
  X(OPTSIZE, "optsize", FUNCTIONS, NONE, ANY)                                                      \
  X(PREALLOCATED, "preallocated", FUNCTIONS | PARAMETERS | NAMED, TYPE, POINTER)                   \
  X(PRESPLITCOROUTINE, "presplitcoroutine", FUNCTIONS, NONE, ANY)                                  \
  X(RANGE, "range", VALUES | NAMED, RANGE, INTEGERS)                                               \
  X(READNONE, "readnone", PARAMETERS | NAMED, NONE, POINTER)                                       \
  X(READONLY, "readonly", PARAMETERS | NAMED, NONE, POINTER)                                       \
  X(RETURNED, "returned", PARAMETERS | NAMED, NONE, ANY)                                           \
  X(RETURNS_TWICE, "returns_twice", FUNCTIONS, NONE, ANY)                                          \
  X(SAFESTACK, "safestack", FUNCTIONS, NONE, ANY)                                                  \
  X(SANITIZE_ADDRESS, "sanitize_address", FUNCTIONS, NONE, ANY)                                    \
  X(SANITIZE_ALLOC_TOKEN, "sanitize_alloc_token", FUNCTIONS, NONE, ANY)                            \
  X(SANITIZE_HWADDRESS, "sanitize_hwaddress", FUNCTIONS, NONE, ANY)                                \
  X(SANITIZE_MEMORY, "sanitize_memory", FUNCTIONS, NONE, ANY)                                      \
  X(SANITIZE_MEMTAG, "sanitize_memtag", FUNCTIONS, NONE, ANY)                                      \
  X(SANITIZE_NUMERICAL, "sanitize_numerical_stability", FUNCTIONS, NONE, ANY)                      \
  X(SANITIZE_REALTIME, "sanitize_realtime", FUNCTIONS, NONE, ANY)                                  \
  X(SANITIZE_REALTIME_BLOCKING, "sanitize_realtime_blocking", FUNCTIONS, NONE, ANY)                \
  X(SANITIZE_THREAD, "sanitize_thread", FUNCTIONS, NONE, ANY)                                      \
  X(SANITIZE_TYPE, "sanitize_type", FUNCTIONS, NONE, ANY)                                          \
  X(SHADOWCALLSTACK, "shadowcallstack", FUNCTIONS, NONE, ANY)                                      \
  X(SIGNEXT, "signext", VALUES | NAMED, NONE, INTEGER)                                             \
  X(SKIPPROFILE, "skipprofile", FUNCTIONS, NONE, ANY)                                              \
  X(SPECULATABLE, "speculatable", FUNCTIONS, NONE, ANY)                                            \
  X(SRET, "sret", PARAMETERS | NAMED, TYPE, POINTER)                                               \
  X(SSP, "ssp", FUNCTIONS, NONE, ANY)                                                              \
  X(SSPREQ, "sspreq", FUNCTIONS, NONE, ANY)                                                        \
  X(SSPSTRONG, "sspstrong", FUNCTIONS, NONE, ANY)                                                  \
  X(STRICTFP, "strictfp", FUNCTIONS, NONE, ANY)                                                    \
  X(SWIFTASYNC, "swiftasync", PARAMETERS, NONE, ANY)                                               \
  X(SWIFTERROR, "swifterror", PARAMETERS, NONE, POINTER)                                           \
  X(SWIFTSELF, "swiftself", PARAMETERS, NONE, ANY)                                                 \
  X(UWTABLE, "uwtable", FUNCTIONS, NUMBER, ANY)                                                    \
  X(VSCALE_RANGE, "vscale_range", FUNCTIONS, NUMBER, ANY)                                          \
  X(WILLRETURN, "willreturn", FUNCTIONS, NONE, ANY)                                                \
  X(WRITABLE, "writable", PARAMETERS, NONE, POINTER)                                               \
  X(WRITEONLY, "writeonly", PARAMETERS | NAMED, NONE, POINTER)                                     \
  X(ZEROEXT, "zeroext", VALUES | NAMED, NONE, INTEGER)

#define MLIRC_LLVM_ATTRIBUTE_ID_(id, name, places, payload, fit) MLIRC_LLVM_ATTRIBUTE_##id,
typedef enum mlirc_llvm_attribute_id {
  MLIRC_LLVM_ATTRIBUTES(MLIRC_LLVM_ATTRIBUTE_ID_)
      MLIRC_LLVM_ATTRIBUTE_TEXT, // "key"="value", with any key
} mlirc_llvm_attribute_id;

typedef enum mlirc_llvm_attribute_place {
  MLIRC_LLVM_ON_FUNCTIONS = 1 << 0,
  MLIRC_LLVM_ON_PARAMETERS = 1 << 1,
  MLIRC_LLVM_ON_RESULTS = 1 << 2,
  MLIRC_LLVM_ON_VALUES = MLIRC_LLVM_ON_PARAMETERS | MLIRC_LLVM_ON_RESULTS,
  MLIRC_LLVM_NAMED = 1 << 3,
} mlirc_llvm_attribute_place;

typedef enum mlirc_llvm_attribute_payload {
  MLIRC_LLVM_PAYLOAD_NONE,
  MLIRC_LLVM_PAYLOAD_NUMBER,
  MLIRC_LLVM_PAYLOAD_TYPE,
  MLIRC_LLVM_PAYLOAD_RANGE,
  MLIRC_LLVM_PAYLOAD_TEXT,
  MLIRC_LLVM_PAYLOAD_SPANS,
} mlirc_llvm_attribute_payload;

// The values that an attribute may describe. A plural takes in vectors too.
typedef enum mlirc_llvm_attribute_fit {
  MLIRC_LLVM_FIT_ANY,
  MLIRC_LLVM_FIT_POINTER,
  MLIRC_LLVM_FIT_POINTERS,
  MLIRC_LLVM_FIT_INTEGER,
  MLIRC_LLVM_FIT_INTEGERS,
  MLIRC_LLVM_FIT_FLOATS,
} mlirc_llvm_attribute_fit;

typedef struct mlirc_llvm_attribute_def {
  const char *name;
  unsigned places;
  mlirc_llvm_attribute_payload payload;
  mlirc_llvm_attribute_fit fit;
} mlirc_llvm_attribute_def;

// Indexed by id.
MLIRC_API const mlirc_llvm_attribute_def *mlirc_llvm_attribute_defs(void);

// A property of a function that stands for an attribute.
typedef struct mlirc_llvm_property_spelling {
  const char *property;
  mlirc_llvm_attribute_id id;
  const char *key;     // of a text attribute
  bool describes_body; // so that MLIR leaves it off a declaration
  bool is_on_calls;    // too; these come first
} mlirc_llvm_property_spelling;

// Ended by one with no property.
MLIRC_API const mlirc_llvm_property_spelling *mlirc_llvm_property_spellings(void);

typedef struct mlirc_llvm_attribute {
  mlirc_llvm_attribute_id id;
  union {
    uint64_t number;
    mlirc_type *type;
    mlirc_attr *range; // an #llvm.constant_range
    mlirc_attr *spans; // an array<i64> of the offsets at which each begins and ends
    mlirc_string value;
  };
  mlirc_string key; // of a text attribute
} mlirc_llvm_attribute;

// Starts zeroed, and grows in the context's memory. mlirc_free takes back `capacity` items.
typedef struct mlirc_llvm_attribute_list {
  mlirc_llvm_attribute *items;
  size_t count;
  size_t capacity;
} mlirc_llvm_attribute_list;

// Appends what the properties of a function or call state, apart from `passthrough`. Allocates.
MLIRC_API bool mlirc_llvm_property_attributes(mlirc_op *op, mlirc_llvm_attribute_list *list);

// Appends what a `passthrough` array or a parameter's dictionary holds. Returns its fault, or NULL.
MLIRC_API const char *mlirc_llvm_listed_attributes(mlirc_attr *source,
                                                   mlirc_llvm_attribute_list *list);

MLIRC_END_DECLS

#endif
