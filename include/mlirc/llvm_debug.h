// Describing the source program to a debugger. docs/debug-info.md has a worked example.
//
// Each node is made from a struct, in which a zero or NULL field is absent:
//
//   mlirc_attr *i32 = mlirc_llvm_di_basic_type(ctx, &(mlirc_di_basic_type){
//       .name = "int", .size = 32, .encoding = MLIRC_DW_ATE_signed});
//
// Sizes, alignments and offsets are in bits. A function returns NULL when out of memory, and when a
// field that is marked as needed, or an element of a list, is NULL, which it reports. The fields of
// the text that no struct has are set with mlirc_llvm_di_with.
#ifndef MLIRC_LLVM_DEBUG_H
#define MLIRC_LLVM_DEBUG_H

#include <mlirc/dialect.h>
#include <mlirc/dwarf.h>

MLIRC_BEGIN_DECLS

typedef struct mlirc_di_list {
  mlirc_attr *const *items;
  size_t count;
} mlirc_di_list;

// A list of the given nodes. It is a compound literal, so C only.
#define MLIRC_DI_LIST(...)                                                                         \
  ((mlirc_di_list){(mlirc_attr *const[]){__VA_ARGS__},                                             \
                   sizeof((mlirc_attr *const[]){__VA_ARGS__}) / sizeof(mlirc_attr *)})

typedef enum mlirc_di_flag {
  MLIRC_DI_PRIVATE = 1,
  MLIRC_DI_PROTECTED = 2,
  MLIRC_DI_PUBLIC = 3,
  MLIRC_DI_FORWARD_DECLARATION = 1 << 2,
  MLIRC_DI_APPLE_BLOCK = 1 << 3,
  MLIRC_DI_VIRTUAL = 1 << 5,
  MLIRC_DI_ARTIFICIAL = 1 << 6,
  MLIRC_DI_EXPLICIT = 1 << 7,
  MLIRC_DI_PROTOTYPED = 1 << 8,
  MLIRC_DI_OBJC_CLASS_COMPLETE = 1 << 9,
  MLIRC_DI_OBJECT_POINTER = 1 << 10,
  MLIRC_DI_VECTOR = 1 << 11,
  MLIRC_DI_STATIC_MEMBER = 1 << 12,
  MLIRC_DI_LVALUE_REFERENCE = 1 << 13,
  MLIRC_DI_RVALUE_REFERENCE = 1 << 14,
  MLIRC_DI_EXPORT_SYMBOLS = 1 << 15,
  MLIRC_DI_SINGLE_INHERITANCE = 1 << 16,
  MLIRC_DI_MULTIPLE_INHERITANCE = 2 << 16,
  MLIRC_DI_VIRTUAL_INHERITANCE = 3 << 16,
  MLIRC_DI_INTRODUCED_VIRTUAL = 1 << 18,
  MLIRC_DI_BIT_FIELD = 1 << 19,
  MLIRC_DI_NO_RETURN = 1 << 20,
  MLIRC_DI_PASS_BY_VALUE = 1 << 22,
  MLIRC_DI_PASS_BY_REFERENCE = 1 << 23,
  MLIRC_DI_ENUM_CLASS = 1 << 24,
  MLIRC_DI_THUNK = 1 << 25,
  MLIRC_DI_NON_TRIVIAL = 1 << 26,
  MLIRC_DI_BIG_ENDIAN = 1 << 27,
  MLIRC_DI_LITTLE_ENDIAN = 1 << 28,
  MLIRC_DI_ALL_CALLS_DESCRIBED = 1 << 29, // has an optimized function describe its call sites
  MLIRC_DI_NAME_IS_SIMPLIFIED = 1 << 30,
} mlirc_di_flag;

typedef enum mlirc_di_subprogram_flag {
  MLIRC_DI_SP_VIRTUAL = 1 << 0,
  MLIRC_DI_SP_PURE_VIRTUAL = 1 << 1,
  MLIRC_DI_SP_LOCAL_TO_UNIT = 1 << 2,
  MLIRC_DI_SP_DEFINITION = 1 << 3,
  MLIRC_DI_SP_OPTIMIZED = 1 << 4,
  MLIRC_DI_SP_PURE = 1 << 5,
  MLIRC_DI_SP_ELEMENTAL = 1 << 6,
  MLIRC_DI_SP_RECURSIVE = 1 << 7,
  MLIRC_DI_SP_MAIN = 1 << 8,
  MLIRC_DI_SP_DELETED = 1 << 9,
  MLIRC_DI_SP_OBJC_DIRECT = 1 << 11,
} mlirc_di_subprogram_flag;

// --- Files and units ---

typedef enum mlirc_di_checksum_kind {
  MLIRC_DI_NO_CHECKSUM,
  MLIRC_DI_MD5,
  MLIRC_DI_SHA1,
  MLIRC_DI_SHA256,
} mlirc_di_checksum_kind;

typedef struct mlirc_di_file {
  const char *name, *directory;
  mlirc_di_checksum_kind checksum_kind;
  const char *checksum; // in hexadecimal
  const char *source;   // the file's text, to embed
} mlirc_di_file;

MLIRC_API mlirc_attr *mlirc_llvm_di_file(mlirc_context *ctx, const mlirc_di_file *fields);

// The lists are for what no variable or function leads to. Export adds the module's globals itself.
typedef struct mlirc_di_compile_unit {
  mlirc_dwarf_language language; // needed
  mlirc_attr *file;              // needed
  const char *producer, *flags;
  bool is_optimized;
  bool has_only_lines; // and no variables or types
  mlirc_di_list enums, retained_types, globals, imports, macros;
} mlirc_di_compile_unit;

// Each call makes a new unit.
MLIRC_API mlirc_attr *mlirc_llvm_di_compile_unit(mlirc_context *ctx,
                                                 const mlirc_di_compile_unit *fields);

typedef struct mlirc_di_macro {
  mlirc_dwarf_macro_kind kind; // needed
  unsigned line;
  const char *name, *value;
} mlirc_di_macro;

MLIRC_API mlirc_attr *mlirc_llvm_di_macro(mlirc_context *ctx, const mlirc_di_macro *fields);

typedef struct mlirc_di_macro_file {
  mlirc_attr *file;
  unsigned line; // of the `#include`
  mlirc_di_list macros;
} mlirc_di_macro_file;

MLIRC_API mlirc_attr *mlirc_llvm_di_macro_file(mlirc_context *ctx,
                                               const mlirc_di_macro_file *fields);

// --- Types ---

// No type: the result of a function that has none, or its `...`.
MLIRC_API mlirc_attr *mlirc_llvm_di_void(mlirc_context *ctx);

typedef struct mlirc_di_basic_type {
  const char *name;
  uint64_t size;
  mlirc_dwarf_encoding encoding;
  unsigned alignment, flags;
  mlirc_dwarf_tag tag; // by default, MLIRC_DW_TAG_base_type
} mlirc_di_basic_type;

MLIRC_API mlirc_attr *mlirc_llvm_di_basic_type(mlirc_context *ctx,
                                               const mlirc_di_basic_type *fields);

// A pointer, reference, typedef, qualified type, member or base class.
typedef struct mlirc_di_derived_type {
  mlirc_dwarf_tag tag; // needed
  const char *name;
  mlirc_attr *scope, *file;
  unsigned line;
  mlirc_attr *base_type;
  uint64_t size, offset;
  unsigned alignment, flags;
  // By the tag and flags: the i64 offset of a bit-field's storage unit, the discriminant of a
  // variant, the value of a static member, or the class of a pointer to a member.
  mlirc_attr *extra_data;
  mlirc_di_list annotations;
} mlirc_di_derived_type;

MLIRC_API mlirc_attr *mlirc_llvm_di_derived_type(mlirc_context *ctx,
                                                 const mlirc_di_derived_type *fields);

// A struct, class, union, enumeration, array or variant part.
typedef struct mlirc_di_composite_type {
  mlirc_dwarf_tag tag; // needed
  const char *name;
  mlirc_attr *scope, *file;
  unsigned line;
  mlirc_attr *base_type; // of an enumeration, or the element of an array
  uint64_t size;
  unsigned alignment, flags;
  mlirc_di_list elements;    // members and methods, enumerators, or subranges
  const char *identifier;    // the same for one type in every unit
  mlirc_attr *discriminator; // the member that chooses among a variant part's elements
  mlirc_attr *vtable_holder;
  mlirc_di_list template_params, annotations;
} mlirc_di_composite_type;

MLIRC_API mlirc_attr *mlirc_llvm_di_composite_type(mlirc_context *ctx,
                                                   const mlirc_di_composite_type *fields);

// With `is_unsigned`, the value is that of a uint64_t.
MLIRC_API mlirc_attr *mlirc_llvm_di_enumerator(mlirc_context *ctx, const char *name, int64_t value,
                                               bool is_unsigned);

// One dimension of an array. Each bound is an integer attribute, a variable or an expression.
typedef struct mlirc_di_subrange {
  mlirc_attr *count, *lower_bound, *upper_bound, *stride;
} mlirc_di_subrange;

MLIRC_API mlirc_attr *mlirc_llvm_di_subrange(mlirc_context *ctx, const mlirc_di_subrange *fields);

// Every dimension of an array of any rank. It needs `lower_bound` and `stride`.
MLIRC_API mlirc_attr *mlirc_llvm_di_generic_subrange(mlirc_context *ctx,
                                                     const mlirc_di_subrange *fields);

// A range of another type's values, as in Ada or Pascal. The bounds are as those of a dimension.
typedef struct mlirc_di_subrange_type {
  const char *name;
  mlirc_attr *scope, *file;
  unsigned line;
  mlirc_attr *base_type;
  uint64_t size;
  unsigned alignment, flags;
  mlirc_attr *lower_bound, *upper_bound, *stride, *bias;
} mlirc_di_subrange_type;

MLIRC_API mlirc_attr *mlirc_llvm_di_subrange_type(mlirc_context *ctx,
                                                  const mlirc_di_subrange_type *fields);

// A string, as in Fortran.
typedef struct mlirc_di_string_type {
  const char *name;
  uint64_t size;
  unsigned alignment;
  mlirc_dwarf_encoding encoding;
  mlirc_attr *length_variable, *length_expression, *location_expression;
} mlirc_di_string_type;

MLIRC_API mlirc_attr *mlirc_llvm_di_string_type(mlirc_context *ctx,
                                                const mlirc_di_string_type *fields);

typedef enum mlirc_di_scale {
  MLIRC_DI_BINARY_SCALE,   // 2 to the power of `factor`
  MLIRC_DI_DECIMAL_SCALE,  // 10 to that power
  MLIRC_DI_RATIONAL_SCALE, // `numerator` over `denominator`, which are integer attributes
} mlirc_di_scale;

typedef struct mlirc_di_fixed_point_type {
  const char *name;
  uint64_t size;
  bool is_unsigned;
  unsigned alignment, flags;
  mlirc_di_scale scale;
  int factor;
  mlirc_attr *numerator, *denominator;
} mlirc_di_fixed_point_type;

MLIRC_API mlirc_attr *mlirc_llvm_di_fixed_point_type(mlirc_context *ctx,
                                                     const mlirc_di_fixed_point_type *fields);

// An element of a class in Objective-C.
typedef struct mlirc_di_objc_property {
  const char *name;
  mlirc_attr *file;
  unsigned line;
  mlirc_attr *type;
  const char *getter, *setter;
  unsigned attributes;
} mlirc_di_objc_property;

MLIRC_API mlirc_attr *mlirc_llvm_di_objc_property(mlirc_context *ctx,
                                                  const mlirc_di_objc_property *fields);

typedef struct mlirc_di_subroutine_type {
  mlirc_di_list types; // the result, and then the parameters
  mlirc_dwarf_convention convention;
  unsigned flags;
} mlirc_di_subroutine_type;

MLIRC_API mlirc_attr *mlirc_llvm_di_subroutine_type(mlirc_context *ctx,
                                                    const mlirc_di_subroutine_type *fields);

// A type parameter, unless it has a value: a number, a symbol, the name of a template as a string,
// or the parameters of a pack as an array.
typedef struct mlirc_di_template_param {
  const char *name;
  mlirc_attr *type, *value;
  bool is_default;
} mlirc_di_template_param;

MLIRC_API mlirc_attr *mlirc_llvm_di_template_param(mlirc_context *ctx,
                                                   const mlirc_di_template_param *fields);

// --- Recursive types ---

// A new reference, which may be used as any type, scope or element before that node exists.
MLIRC_API mlirc_attr *mlirc_llvm_di_declare(mlirc_context *ctx);

// Has a reference stand for `node`, by an `llvm.debug_node` at the end of `module`. Returns `node`.
MLIRC_API mlirc_attr *mlirc_llvm_di_define(mlirc_op *module, mlirc_attr *ref, mlirc_attr *node);

// --- Scopes ---

// With a unit it is a definition, and each call makes a new one. Otherwise it is a declaration.
typedef struct mlirc_di_subprogram {
  const char *name, *linkage_name;
  mlirc_attr *unit, *scope, *file;
  unsigned line, scope_line;
  mlirc_attr *type;
  unsigned flags, subprogram_flags;
  mlirc_attr *declaration; // of a method, in its class
  mlirc_attr *containing_type;
  unsigned virtual_index;
  int this_adjustment;
  mlirc_di_list template_params, thrown_types, annotations;
  mlirc_di_list retained_nodes; // the variables to show even when they are optimized out
} mlirc_di_subprogram;

MLIRC_API mlirc_attr *mlirc_llvm_di_subprogram(mlirc_context *ctx,
                                               const mlirc_di_subprogram *fields);

typedef struct mlirc_di_lexical_block {
  mlirc_attr *scope; // needed
  mlirc_attr *file;
  unsigned line, column;
  bool is_unique; // keeps it apart from a block with the same place, as in a macro
} mlirc_di_lexical_block;

MLIRC_API mlirc_attr *mlirc_llvm_di_lexical_block(mlirc_context *ctx,
                                                  const mlirc_di_lexical_block *fields);

// A part of a scope that lies in another file, or that a profile must tell apart.
MLIRC_API mlirc_attr *mlirc_llvm_di_lexical_block_file(mlirc_attr *scope, mlirc_attr *file,
                                                       unsigned discriminator);

// The scope of the variables in one of Fortran's common blocks.
typedef struct mlirc_di_common_block {
  const char *name;
  mlirc_attr *scope; // needed
  mlirc_attr *file;
  unsigned line;
  mlirc_attr *declaration; // a global variable
} mlirc_di_common_block;

MLIRC_API mlirc_attr *mlirc_llvm_di_common_block(mlirc_context *ctx,
                                                 const mlirc_di_common_block *fields);

typedef struct mlirc_di_namespace {
  const char *name;
  mlirc_attr *scope;
  bool is_inline;
} mlirc_di_namespace;

MLIRC_API mlirc_attr *mlirc_llvm_di_namespace(mlirc_context *ctx, const mlirc_di_namespace *fields);

typedef struct mlirc_di_module {
  const char *name;
  mlirc_attr *scope, *file;
  unsigned line;
  bool is_declaration;
} mlirc_di_module;

MLIRC_API mlirc_attr *mlirc_llvm_di_module(mlirc_context *ctx, const mlirc_di_module *fields);

typedef struct mlirc_di_imported_entity {
  mlirc_dwarf_tag tag;        // by default, MLIRC_DW_TAG_imported_declaration
  mlirc_attr *scope, *entity; // needed
  const char *name;
  mlirc_attr *file;
  unsigned line;
  mlirc_di_list elements;
} mlirc_di_imported_entity;

MLIRC_API mlirc_attr *mlirc_llvm_di_imported_entity(mlirc_context *ctx,
                                                    const mlirc_di_imported_entity *fields);

// --- Variables and labels ---

typedef struct mlirc_di_local_variable {
  const char *name;
  mlirc_attr *scope; // needed
  mlirc_attr *file;
  unsigned line;
  mlirc_attr *type;
  unsigned argument; // a parameter's number, from 1
  unsigned alignment, flags;
  mlirc_di_list annotations;
} mlirc_di_local_variable;

MLIRC_API mlirc_attr *mlirc_llvm_di_local_variable(mlirc_context *ctx,
                                                   const mlirc_di_local_variable *fields);

typedef struct mlirc_di_global_variable {
  const char *name, *linkage_name;
  mlirc_attr *scope;
  mlirc_attr *file, *type; // needed
  unsigned line, alignment;
  bool is_local_to_unit, is_declaration;
  mlirc_attr *declaration; // of a static member, in its class
  mlirc_di_list template_params, annotations;
} mlirc_di_global_variable;

MLIRC_API mlirc_attr *mlirc_llvm_di_global_variable(mlirc_context *ctx,
                                                    const mlirc_di_global_variable *fields);

typedef struct mlirc_di_label {
  const char *name;
  mlirc_attr *scope; // needed
  mlirc_attr *file;
  unsigned line, column;
} mlirc_di_label;

MLIRC_API mlirc_attr *mlirc_llvm_di_label(mlirc_context *ctx, const mlirc_di_label *fields);

MLIRC_API mlirc_attr *mlirc_llvm_di_annotation(mlirc_context *ctx, const char *name,
                                               const char *value);

// An expression from LLVM's words: each operation, followed by its arguments.
MLIRC_API mlirc_attr *mlirc_llvm_di_expression(mlirc_context *ctx, const uint64_t *words,
                                               size_t count);

// A node that differs from `node` in one parameter, which is named as in the text.
MLIRC_API mlirc_attr *mlirc_llvm_di_with(mlirc_attr *node, const char *name, mlirc_param value);

// --- Locations ---

// A place in a subprogram or lexical block, for mlirc_builder_set_location. A function whose own
// location is in a subprogram has debug info.
MLIRC_API mlirc_attr *mlirc_llvm_di_location(mlirc_attr *scope, unsigned line, unsigned column);

// A new call at `location`, to be the caller in mlirc_call_site_location. A debugger tells it from
// every other inlined call, even one at the same place.
MLIRC_API mlirc_attr *mlirc_llvm_di_inlined_call(mlirc_attr *location);

// --- Tying the nodes to the program ---
//
// A NULL expression is the empty one. A record's location must be in its variable's subprogram.

// Says that a global holds a variable.
MLIRC_API bool mlirc_llvm_di_describe_global(mlirc_op *global, mlirc_attr *variable,
                                             mlirc_attr *expression);

// The variable lives at `address`.
MLIRC_API mlirc_op *mlirc_llvm_build_dbg_declare(mlirc_builder *builder, mlirc_attr *variable,
                                                 mlirc_value *address, mlirc_attr *expression);

// The variable has this value throughout its scope.
MLIRC_API mlirc_op *mlirc_llvm_build_dbg_declare_value(mlirc_builder *builder, mlirc_attr *variable,
                                                       mlirc_value *value, mlirc_attr *expression);

// From here on, the variable has this value.
MLIRC_API mlirc_op *mlirc_llvm_build_dbg_value(mlirc_builder *builder, mlirc_attr *variable,
                                               mlirc_value *value, mlirc_attr *expression);

// The same, for an expression that picks among several values with DW_OP_LLVM_arg.
MLIRC_API mlirc_op *mlirc_llvm_build_dbg_value_list(mlirc_builder *builder, mlirc_attr *variable,
                                                    mlirc_value *const *values, size_t count,
                                                    mlirc_attr *expression);

// `store`, which is a store, an alloca or a memory intrinsic, gives `value` to the variable at
// `address`. Marks `store` with MLIRC_LLVM_ASSIGN_ID, unless it has one.
MLIRC_API mlirc_op *mlirc_llvm_build_dbg_assign(mlirc_builder *builder, mlirc_attr *variable,
                                                mlirc_value *value, mlirc_attr *expression,
                                                mlirc_op *store, mlirc_value *address);

MLIRC_API mlirc_op *mlirc_llvm_build_dbg_label(mlirc_builder *builder, mlirc_attr *label);

// Whether an op is one of `llvm.intr.dbg.*`. NULL is allowed.
MLIRC_API bool mlirc_llvm_is_debug_record(const mlirc_op *op);

// Discardable attributes of the ops that access memory or call.
#define MLIRC_LLVM_ASSIGN_ID "llvm.assign_id"               // an #llvm.di_assign_id
#define MLIRC_LLVM_HEAP_ALLOC_SITE "llvm.heap_alloc_site"   // the type that a call allocates
#define MLIRC_LLVM_PRESERVED_ACCESS "llvm.preserved_access" // the type of a relocated BPF access

// --- How LLVM spells a node ---
//
// The `data` of a node's descriptor is its name, as in `!DIFile(`. The `data` of each parameter is:

typedef struct mlirc_llvm_di_field {
  const char *name;  // NULL if LLVM has no such field
  bool is_required;  // LLVM's text must state it even when it is absent
  bool is_keyword;   // an enumeration that LLVM doesn't take as a number
  bool is_typed;     // a bound that LLVM writes with its type
  bool is_inline;    // an array whose elements are the node's own operands
  bool is_extension; // MLIR 22 lacks it
} mlirc_llvm_di_field;

MLIRC_END_DECLS

#endif
