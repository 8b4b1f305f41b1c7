// The LLVM dialect's types and attributes. Its integers, floats, vectors and token are builtin.
//
// The dialect must be registered. A constructor returns NULL only when out of memory or given a
// NULL type. An accessor must be given the kind that it names.
#ifndef MLIRC_LLVM_TYPES_H
#define MLIRC_LLVM_TYPES_H

#include <mlirc/builtin.h>
#include <mlirc/dialect.h>
#include <mlirc/llvm_enums.h>

MLIRC_BEGIN_DECLS

// --- Types ---

// What a type is to LLVM, going by its outermost layer.
typedef enum mlirc_llvm_type_kind {
  MLIRC_LLVM_TYPE_FOREIGN, // LLVM has no such type
  MLIRC_LLVM_TYPE_INTEGER, // signless
  MLIRC_LLVM_TYPE_FLOAT,   // f16, bf16, f32, f64, f80 or f128
  MLIRC_LLVM_TYPE_VECTOR,  // of one dimension
  MLIRC_LLVM_TYPE_TOKEN,
  MLIRC_LLVM_TYPE_VOID,
  MLIRC_LLVM_TYPE_POINTER,
  MLIRC_LLVM_TYPE_ARRAY,
  MLIRC_LLVM_TYPE_STRUCT,
  MLIRC_LLVM_TYPE_FUNCTION,
  MLIRC_LLVM_TYPE_TARGET,
  MLIRC_LLVM_TYPE_PPC_FP128,
  MLIRC_LLVM_TYPE_X86_AMX,
  MLIRC_LLVM_TYPE_LABEL,
  MLIRC_LLVM_TYPE_METADATA,
} mlirc_llvm_type_kind;

MLIRC_API mlirc_llvm_type_kind mlirc_llvm_type_kind_of(const mlirc_type *type);

MLIRC_API mlirc_type *mlirc_llvm_void_type(mlirc_context *ctx);
MLIRC_API mlirc_type *mlirc_llvm_ppc_fp128_type(mlirc_context *ctx);
MLIRC_API mlirc_type *mlirc_llvm_x86_amx_type(mlirc_context *ctx);
MLIRC_API mlirc_type *mlirc_llvm_label_type(mlirc_context *ctx);
MLIRC_API mlirc_type *mlirc_llvm_metadata_type(mlirc_context *ctx);

MLIRC_API mlirc_type *mlirc_llvm_pointer_type(mlirc_context *ctx, unsigned address_space);
MLIRC_API unsigned mlirc_llvm_pointer_address_space(const mlirc_type *type);

MLIRC_API mlirc_type *mlirc_llvm_array_type(mlirc_type *element, uint64_t length);
MLIRC_API mlirc_type *mlirc_llvm_array_element(const mlirc_type *type);
MLIRC_API uint64_t mlirc_llvm_array_length(const mlirc_type *type);

// A literal struct is the same type as any other with these fields.
MLIRC_API mlirc_type *mlirc_llvm_struct_type(mlirc_context *ctx, mlirc_type *const *fields,
                                             size_t count, bool packed);

// The context's first struct with this name. It is opaque until it has a body.
MLIRC_API mlirc_type *mlirc_llvm_named_struct_type(mlirc_context *ctx, mlirc_string name);

// The struct with this name and body, which is a literal struct, or the void type for an opaque
// one. If the name has another body already, as from another module, this is a second struct of
// that name. Where two such meet in one module, the later is printed and exported with a suffix.
MLIRC_API mlirc_type *mlirc_llvm_defined_struct_type(mlirc_string name, mlirc_type *body);

// Gives a named struct its fields. Reports and fails if it already has others, was declared
// `opaque`, or can't hold one of these.
MLIRC_API bool mlirc_llvm_struct_set_body(mlirc_type *type, mlirc_type *const *fields, size_t count,
                                          bool packed);

// The name is a string attribute, or NULL for a literal struct. An opaque struct has no fields.
MLIRC_API mlirc_attr *mlirc_llvm_struct_name(const mlirc_type *type);
MLIRC_API bool mlirc_llvm_struct_is_opaque(const mlirc_type *type);
MLIRC_API bool mlirc_llvm_struct_is_packed(const mlirc_type *type);
MLIRC_API size_t mlirc_llvm_struct_field_count(const mlirc_type *type);
MLIRC_API mlirc_type *mlirc_llvm_struct_field(const mlirc_type *type, size_t index);

// `result` is the void type for a function that returns nothing.
MLIRC_API mlirc_type *mlirc_llvm_function_type(mlirc_type *result, mlirc_type *const *params,
                                               size_t count, bool variadic);
MLIRC_API mlirc_type *mlirc_llvm_function_result(const mlirc_type *type);
MLIRC_API bool mlirc_llvm_function_is_variadic(const mlirc_type *type);
MLIRC_API size_t mlirc_llvm_function_param_count(const mlirc_type *type);
MLIRC_API mlirc_type *mlirc_llvm_function_param(const mlirc_type *type, size_t index);

// `!llvm.target<"name", types..., integers...>`. The name is a string attribute.
MLIRC_API mlirc_type *mlirc_llvm_target_type(mlirc_context *ctx, mlirc_string name,
                                             mlirc_type *const *types, size_t type_count,
                                             const unsigned *integers, size_t integer_count);
MLIRC_API mlirc_attr *mlirc_llvm_target_name(const mlirc_type *type);
MLIRC_API size_t mlirc_llvm_target_type_count(const mlirc_type *type);
MLIRC_API mlirc_type *mlirc_llvm_target_type_param(const mlirc_type *type, size_t index);
MLIRC_API size_t mlirc_llvm_target_integer_count(const mlirc_type *type);
MLIRC_API unsigned mlirc_llvm_target_integer_param(const mlirc_type *type, size_t index);

MLIRC_API bool mlirc_llvm_is_scalable_vector(const mlirc_type *type);

// The members of an array, a struct or a vector. A scalable vector has at least this many.
MLIRC_API uint64_t mlirc_llvm_member_count(const mlirc_type *type);
MLIRC_API mlirc_type *mlirc_llvm_member_type(const mlirc_type *type, size_t index);

// --- Attributes ---
//
// mlirc_attr_field reads a parameter by the name that it has in the text. To make an attribute,
// use mlirc_attr_from_text, or mlirc_llvm_attr.

typedef enum mlirc_llvm_attr_kind {
  MLIRC_LLVM_ATTR_FOREIGN, // builtin, or of another dialect

  // Constants, and what describes functions, instructions and targets.
  MLIRC_LLVM_ATTR_UNDEF,
  MLIRC_LLVM_ATTR_POISON,
  MLIRC_LLVM_ATTR_ZERO,
  MLIRC_LLVM_ATTR_DSO_LOCAL_EQUIVALENT,
  MLIRC_LLVM_ATTR_BLOCK_TAG,
  MLIRC_LLVM_ATTR_BLOCK_ADDRESS,
  MLIRC_LLVM_ATTR_ADDRESS_SPACE,
  MLIRC_LLVM_ATTR_CALLING_CONVENTION,
  MLIRC_LLVM_ATTR_COMDAT,
  MLIRC_LLVM_ATTR_LINKAGE,
  MLIRC_LLVM_ATTR_FRAME_POINTER_KIND,
  MLIRC_LLVM_ATTR_TAIL_CALL_KIND,
  MLIRC_LLVM_ATTR_UNWIND_TABLE_KIND,
  MLIRC_LLVM_ATTR_FASTMATH,
  MLIRC_LLVM_ATTR_OVERFLOW,
  MLIRC_LLVM_ATTR_MEMORY_EFFECTS,
  MLIRC_LLVM_ATTR_CONSTANT_RANGE, // `lower` and `upper` are integer attributes
  MLIRC_LLVM_ATTR_VSCALE_RANGE,
  MLIRC_LLVM_ATTR_TARGET_FEATURES,
  MLIRC_LLVM_ATTR_TARGET,
  MLIRC_LLVM_ATTR_WORKGROUP_ATTRIBUTION,
  MLIRC_LLVM_ATTR_DEPENDENT_LIBRARIES,
  MLIRC_LLVM_ATTR_PPC_FP128, // `high` and `low` are f64 attributes

  // Metadata.
  MLIRC_LLVM_ATTR_LOOP_ANNOTATION,
  MLIRC_LLVM_ATTR_LOOP_VECTORIZE,
  MLIRC_LLVM_ATTR_LOOP_INTERLEAVE,
  MLIRC_LLVM_ATTR_LOOP_UNROLL,
  MLIRC_LLVM_ATTR_LOOP_UNROLL_AND_JAM,
  MLIRC_LLVM_ATTR_LOOP_LICM,
  MLIRC_LLVM_ATTR_LOOP_DISTRIBUTE,
  MLIRC_LLVM_ATTR_LOOP_PIPELINE,
  MLIRC_LLVM_ATTR_LOOP_PEELED,
  MLIRC_LLVM_ATTR_LOOP_UNSWITCH,
  MLIRC_LLVM_ATTR_ACCESS_GROUP,
  MLIRC_LLVM_ATTR_ALIAS_SCOPE_DOMAIN,
  MLIRC_LLVM_ATTR_ALIAS_SCOPE,
  MLIRC_LLVM_ATTR_TBAA_ROOT,
  MLIRC_LLVM_ATTR_TBAA_MEMBER,
  MLIRC_LLVM_ATTR_TBAA_TYPE,
  MLIRC_LLVM_ATTR_TBAA_TAG,
  MLIRC_LLVM_ATTR_MMRA_TAG,
  MLIRC_LLVM_ATTR_DEREFERENCEABLE,
  MLIRC_LLVM_ATTR_VEC_TYPE_HINT,
  MLIRC_LLVM_ATTR_MODULE_FLAG,
  MLIRC_LLVM_ATTR_CALL_GRAPH_PROFILE_ENTRY,
  MLIRC_LLVM_ATTR_PROFILE_SUMMARY,
  MLIRC_LLVM_ATTR_PROFILE_SUMMARY_DETAIL,
  MLIRC_LLVM_ATTR_MD_NODE, // see <mlirc/llvm_metadata.h>

  // Debug info.
  MLIRC_LLVM_ATTR_DI_EXPRESSION,
  MLIRC_LLVM_ATTR_DI_EXPRESSION_ELEMENT,
  MLIRC_LLVM_ATTR_DI_GLOBAL_VARIABLE_EXPRESSION,
  MLIRC_LLVM_ATTR_DI_NULL_TYPE,
  MLIRC_LLVM_ATTR_DI_BASIC_TYPE,
  MLIRC_LLVM_ATTR_DI_COMPOSITE_TYPE,
  MLIRC_LLVM_ATTR_DI_DERIVED_TYPE,
  MLIRC_LLVM_ATTR_DI_STRING_TYPE,
  MLIRC_LLVM_ATTR_DI_FIXED_POINT_TYPE,
  MLIRC_LLVM_ATTR_DI_SUBRANGE_TYPE,
  MLIRC_LLVM_ATTR_DI_SUBROUTINE_TYPE,
  MLIRC_LLVM_ATTR_DI_FILE,
  MLIRC_LLVM_ATTR_DI_COMPILE_UNIT,
  MLIRC_LLVM_ATTR_DI_MODULE,
  MLIRC_LLVM_ATTR_DI_NAMESPACE,
  MLIRC_LLVM_ATTR_DI_COMMON_BLOCK,
  MLIRC_LLVM_ATTR_DI_SUBPROGRAM,
  MLIRC_LLVM_ATTR_DI_LEXICAL_BLOCK,
  MLIRC_LLVM_ATTR_DI_LEXICAL_BLOCK_FILE,
  MLIRC_LLVM_ATTR_DI_LOCAL_VARIABLE,
  MLIRC_LLVM_ATTR_DI_GLOBAL_VARIABLE,
  MLIRC_LLVM_ATTR_DI_LABEL,
  MLIRC_LLVM_ATTR_DI_IMPORTED_ENTITY,
  MLIRC_LLVM_ATTR_DI_ANNOTATION,
  MLIRC_LLVM_ATTR_DI_SUBRANGE,
  MLIRC_LLVM_ATTR_DI_GENERIC_SUBRANGE,
  MLIRC_LLVM_ATTR_DI_ENUMERATOR,
  MLIRC_LLVM_ATTR_DI_TEMPLATE_TYPE_PARAMETER,
  MLIRC_LLVM_ATTR_DI_TEMPLATE_VALUE_PARAMETER,
  MLIRC_LLVM_ATTR_DI_OBJC_PROPERTY,
  MLIRC_LLVM_ATTR_DI_MACRO,
  MLIRC_LLVM_ATTR_DI_MACRO_FILE,
  MLIRC_LLVM_ATTR_DI_GENERIC_NODE,
  MLIRC_LLVM_ATTR_DI_REF,
  MLIRC_LLVM_ATTR_DI_ASSIGN_ID,
  MLIRC_LLVM_ATTR_DI_LOCATION,
} mlirc_llvm_attr_kind;

// NULL is allowed, and is foreign.
MLIRC_API mlirc_llvm_attr_kind mlirc_llvm_attr_kind_of(const mlirc_attr *attr);

// The descriptor of a kind, or NULL for the foreign one.
MLIRC_API const mlirc_attr_def *mlirc_llvm_attr_def(mlirc_llvm_attr_kind kind);

// The attribute with these parameters, of which there are as many as its descriptor lists.
MLIRC_API mlirc_attr *mlirc_llvm_attr(mlirc_context *ctx, mlirc_llvm_attr_kind kind,
                                      const mlirc_param *params);

// The subprogram that a function's location is fused with, or the local scope that any location is,
// as MLIR finds it: the first in a pre-order walk. NULL if there is none.
MLIRC_API mlirc_attr *mlirc_llvm_subprogram(mlirc_op *function);
MLIRC_API mlirc_attr *mlirc_llvm_location_scope(mlirc_attr *location);

MLIRC_END_DECLS

#endif
