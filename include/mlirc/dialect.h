// Describing a dialect. Each op, type and attribute is one constant descriptor, from which the
// parser, printer, verifier and builder all work.
//
// Write descriptors with designated initializers: a zero field is always the default, and later
// releases give meaning to the reserved ones. They must outlive every context that uses them.
// Lists end with an entry whose first field is zero, which the MLIRC_LIST macros add. These are
// compound literals: they are C only, and inside a function they end with its block. A hook gets
// its descriptor's `data` from mlirc_hook_data.
//
// A format is a string of these elements, with spaces printed as MLIR's formats print them:
//
//   `word`  `(`        a keyword or punctuation; `` takes a space away, ` ` adds one, `\n` breaks
//   $name              an operand group, property, successor, region or parameter. A successor
//                      comes with its operands, `^block(%a : i32)`
//   qualified($name)   a dialect's attribute with its `#dialect.name`, which is otherwise left off
//   (... $name^ ...)?  present if the anchor `^` is; its first element decides when parsing
//   (...^) : (...)?    the same, with an alternative
//   custom<Name>(...)  a directive's hooks, followed by the variables and types that they cover
// and in an op's format
//   operands           all operands
//   type(x)            the types of a group, of `operands` or of `results`
//   functional-type(x, y)
//   attr-dict          the attributes, and each property that the format doesn't cover and that
//                      isn't at its default; `attr-dict-with-keyword` puts `attributes` first
// and in a type's or attribute's format
//   params             all parameters, with commas between
//   struct(params)     `name = value` pairs in any order; also `struct($a, $b)`
#ifndef MLIRC_DIALECT_H
#define MLIRC_DIALECT_H

#include <mlirc/builder.h>

MLIRC_BEGIN_DECLS

// clang-format off
#define MLIRC_LIST(type, ...) ((type const[]){__VA_ARGS__, {0}})
#define MLIRC_POINTERS(type, ...) ((type const *const[]){__VA_ARGS__, NULL})
// clang-format on
#define MLIRC_VALUES(...) MLIRC_LIST(mlirc_value_def, __VA_ARGS__)
#define MLIRC_PROPERTIES(...) MLIRC_LIST(mlirc_property_def, __VA_ARGS__)
#define MLIRC_SUCCESSORS(...) MLIRC_LIST(mlirc_successor_def, __VA_ARGS__)
#define MLIRC_PARAMS(...) MLIRC_LIST(mlirc_param_def, __VA_ARGS__)
#define MLIRC_DIRECTIVES(...) MLIRC_LIST(mlirc_directive, __VA_ARGS__)
#define MLIRC_CASES(...) MLIRC_LIST(mlirc_enum_case, __VA_ARGS__)
#define MLIRC_IMPLEMENTS(...) MLIRC_LIST(mlirc_implementation, __VA_ARGS__)
#define MLIRC_NAMES(...) MLIRC_POINTERS(char, __VA_ARGS__)

typedef struct mlirc_type_def mlirc_type_def;
typedef struct mlirc_attr_def mlirc_attr_def;
typedef struct mlirc_dialect_def mlirc_dialect_def;

typedef enum mlirc_arity {
  MLIRC_ONE,
  MLIRC_OPTIONAL,
  MLIRC_VARIADIC,
  MLIRC_DEFAULTED, // a property that is set to its default when the op is made without it
} mlirc_arity;

// --- Interfaces ---
//
// An interface is a question that general code can ask of any op, type or dialect. Its key is the
// address of an mlirc_interface, and its answers come from a struct of functions that goes with it.
// <mlirc/interfaces.h> has the common ones, and anyone can define more.

typedef struct mlirc_interface {
  const char *name;
} mlirc_interface;

typedef struct mlirc_implementation {
  const mlirc_interface *key;
  const void *methods;
  const void *data;
} mlirc_implementation;

// Each finds what was attached last, or else what the descriptor lists. An op or a type that has
// none gets its dialect's. Otherwise NULL.
MLIRC_API const mlirc_implementation *mlirc_op_implementation(const mlirc_op *op,
                                                              const mlirc_interface *key);
MLIRC_API const mlirc_implementation *mlirc_type_implementation(const mlirc_type *type,
                                                                const mlirc_interface *key);
MLIRC_API const mlirc_implementation *mlirc_dialect_implementation(const mlirc_context *ctx,
                                                                   const mlirc_dialect_def *dialect,
                                                                   const mlirc_interface *key);

// Give an interface to a registered op, type or dialect of anyone's, by its name, in this context.
// The methods must outlive the context. They fail for an unknown name.
MLIRC_API bool mlirc_attach_to_op(mlirc_context *ctx, const char *name,
                                  const mlirc_implementation *implementation);
MLIRC_API bool mlirc_attach_to_type(mlirc_context *ctx, const char *name,
                                    const mlirc_implementation *implementation);
MLIRC_API bool mlirc_attach_to_dialect(mlirc_context *ctx, const char *name,
                                       const mlirc_implementation *implementation);

// --- Enumerations ---

typedef struct mlirc_enum_case {
  const char *keyword;
  uint64_t value;
} mlirc_enum_case;

typedef struct mlirc_enum_def {
  const char *description; // completes "expected ...", as in "a linkage"
  const mlirc_enum_case *cases;
  // Makes the cases flags. It is ", " or "|", and with "|" a parameter has several in quotes.
  // A case that covers several bits must come before the cases that it covers.
  const char *separator;
  void *reserved[2];
} mlirc_enum_def;

// The keyword of the first case with this value, or NULL.
MLIRC_API const char *mlirc_enum_keyword(const mlirc_enum_def *def, uint64_t value);

// The case with this keyword, or NULL.
MLIRC_API const mlirc_enum_case *mlirc_enum_find(const mlirc_enum_def *def, mlirc_string keyword);

// --- Constraints ---

typedef struct mlirc_type_constraint {
  const char *description;           // completes "must be ...", as in "a pointer"
  bool (*accepts)(mlirc_type *type); // NULL accepts all. The answer is remembered
  // The one type that fits, if there is just one. A format or a builder may then leave it out.
  mlirc_type *(*build)(mlirc_context *ctx);
  const void *data;
  void *reserved[1];
} mlirc_type_constraint;

// Every field that is set must hold. They also choose the short spelling used in a custom form.
typedef struct mlirc_attr_constraint {
  const char *description;   // completes "must be ...", as in "an array of strings"
  const mlirc_attr_def *def; // a dialect's attribute is then written without `#dialect.name`
  unsigned integer_width;    // a signless integer of this width, written without its type
  // Written as a keyword. Stored as that integer or, with `def`, as its only parameter.
  const mlirc_enum_def *enumeration;
  const struct mlirc_attr_constraint *element; // an array of these
  bool (*accepts)(mlirc_attr *attr);
  // Applied to a property read from a dictionary: turns an older spelling into the present one, and
  // returns anything else as it is.
  mlirc_attr *(*convert)(mlirc_attr *attr);
  const void *data;
  void *reserved[1];
} mlirc_attr_constraint;

MLIRC_API bool mlirc_type_satisfies(mlirc_type *type, const mlirc_type_constraint *constraint);
MLIRC_API bool mlirc_attr_satisfies(mlirc_attr *attr, const mlirc_attr_constraint *constraint);

// Common constraints. A NULL constraint accepts anything.
MLIRC_API extern const mlirc_type_constraint mlirc_is_i1, mlirc_is_i8, mlirc_is_i32, mlirc_is_i64,
    mlirc_is_signless_integer, mlirc_is_token;
MLIRC_API extern const mlirc_attr_constraint mlirc_is_unit_attr, mlirc_is_bool_attr,
    mlirc_is_i32_attr, mlirc_is_i64_attr, mlirc_is_integer_attr, mlirc_is_string_attr,
    mlirc_is_type_attr, mlirc_is_array_attr, mlirc_is_dictionary_attr, mlirc_is_symbol_ref_attr,
    mlirc_is_flat_symbol_ref_attr,
    mlirc_is_symbol_name_attr, // a string, written as @name
    mlirc_is_i32_array_attr,   // array<i32: 1, 2>, written as [1, 2]
    mlirc_is_i64_array_attr;

// --- Types and attributes ---
//
// Each is its descriptor, a list of parameters and, rarely, a run of bytes.

typedef union mlirc_param {
  uint64_t number;
  mlirc_type *type;
  mlirc_attr *attr;
} mlirc_param;

typedef enum mlirc_param_kind {
  MLIRC_PARAM_ATTR,
  MLIRC_PARAM_TYPE,
  MLIRC_PARAM_UNSIGNED,
  MLIRC_PARAM_SIGNED,
  MLIRC_PARAM_BOOL,
  MLIRC_PARAM_ENUM,
  MLIRC_PARAM_LIST, // attributes written `a, b`; stored as an array attribute, or NULL for none
} mlirc_param_kind;

typedef struct mlirc_param_def {
  const char *name;
  mlirc_param_kind kind;
  // An optional parameter is absent when NULL or `default_number`. The last may be variadic.
  mlirc_arity arity;
  const mlirc_attr_constraint *attr; // for an attribute, or each one of a list
  const mlirc_type_constraint *type;
  const mlirc_enum_def *enumeration;
  unsigned width; // of a number; 0 means 64
  uint64_t default_number;
  // These replace the syntax of the value, or of each element of a list.
  mlirc_param (*parse)(mlirc_parser *parser);
  void (*print)(mlirc_printer *printer, mlirc_param value);
  const void *data;
  void *reserved[1];
} mlirc_param_def;

// The syntax that follows the name comes from `format` or from both hooks, or else there is none.
// `verify` runs once for each new instance, and returns what is wrong with it or NULL.
struct mlirc_type_def {
  const char *name; // "dialect.mnemonic"
  const char *summary;
  int kind; // the dialect's own number for it
  const mlirc_param_def *params;
  const char *format;
  mlirc_type *(*parse)(mlirc_parser *parser, const mlirc_type_def *def);
  void (*print)(mlirc_printer *printer, mlirc_type *type);
  const char *(*verify)(mlirc_type *type);
  const char *alias; // if set, printed once at the top as `!alias = ...`, and then by that name
  bool is_vector_element; // whether these builtin types may hold it
  bool is_memref_element;
  // Lets a data layout have an entry for it. Returns what is wrong with the entry's value, or NULL.
  const char *(*verify_layout)(mlirc_type *type, mlirc_attr *value);
  const mlirc_implementation *interfaces;
  const void *data;
  size_t alias_from_count; // if set, only an instance with this many parameters has the `alias`
  void *reserved[1];
};

struct mlirc_attr_def {
  const char *name;
  const char *summary;
  int kind;
  const mlirc_param_def *params;
  const char *format;
  mlirc_attr *(*parse)(mlirc_parser *parser, const mlirc_attr_def *def);
  void (*print)(mlirc_printer *printer, mlirc_attr *attr);
  const char *(*verify)(mlirc_attr *attr);
  const char *alias;
  // A location that holds it is printed by default, and the pass "strip-debuginfo" removes it.
  bool is_debug_info;
  const void *data;
  void *reserved[2];
};

// The instance with these parameters. NULL if the descriptor isn't registered or the count is
// wrong. One that breaks its descriptor's rules is still made; the verifier reports where it is
// used, and mlirc_type_fault says why.
MLIRC_API mlirc_type *mlirc_type_get(mlirc_context *ctx, const mlirc_type_def *def,
                                     const mlirc_param *params, size_t count);
MLIRC_API mlirc_attr *mlirc_attr_get(mlirc_context *ctx, const mlirc_attr_def *def,
                                     const mlirc_param *params, size_t count);
MLIRC_API mlirc_attr *mlirc_attr_get_with_data(mlirc_context *ctx, const mlirc_attr_def *def,
                                               const mlirc_param *params, size_t count,
                                               const void *data, size_t size);

// What is wrong with it or with something in it, or NULL.
MLIRC_API const char *mlirc_type_fault(mlirc_type *type);
MLIRC_API const char *mlirc_attr_fault(mlirc_attr *attr);

MLIRC_API mlirc_context *mlirc_type_context(const mlirc_type *type);
MLIRC_API const mlirc_type_def *mlirc_type_def_of(const mlirc_type *type);
MLIRC_API const mlirc_dialect_def *mlirc_type_dialect(const mlirc_type *type);
MLIRC_API size_t mlirc_type_param_count(const mlirc_type *type);
MLIRC_API const mlirc_param *mlirc_type_params(const mlirc_type *type);

MLIRC_API mlirc_context *mlirc_attr_context(const mlirc_attr *attr);
MLIRC_API const mlirc_attr_def *mlirc_attr_def_of(const mlirc_attr *attr);
MLIRC_API const mlirc_dialect_def *mlirc_attr_dialect(const mlirc_attr *attr);
MLIRC_API size_t mlirc_attr_param_count(const mlirc_attr *attr);
MLIRC_API const mlirc_param *mlirc_attr_params(const mlirc_attr *attr);

// Whether it is or holds an attribute that is marked `is_debug_info`. False for NULL. Takes
// constant time.
MLIRC_API bool mlirc_attr_has_debug_info(const mlirc_attr *attr);

// The bytes: aligned to 8, and followed by a NUL.
MLIRC_API mlirc_string mlirc_attr_data(const mlirc_attr *attr);

// The parameter with this name, or zero if there is none.
MLIRC_API mlirc_param mlirc_type_field(const mlirc_type *type, const char *name);
MLIRC_API mlirc_param mlirc_attr_field(const mlirc_attr *attr, const char *name);

// The position of the parameter with this name, or -1.
MLIRC_API int mlirc_param_index(const mlirc_param_def *params, const char *name);

// A type has one slot that is no part of its identity and is NULL at first. A named type keeps
// its body there, which is how it can contain itself.
MLIRC_API mlirc_type *mlirc_type_body(const mlirc_type *type);
MLIRC_API void mlirc_type_set_body(mlirc_type *type, mlirc_type *body);

// Sets the body unless there is one, and returns the one that the type then has. Unlike
// mlirc_type_set_body, this is safe while threads run.
MLIRC_API mlirc_type *mlirc_type_define_body(mlirc_type *type, mlirc_type *body);

// For a type with two names: has a module, and its clones, print `type` as `spelling`. Allocates.
MLIRC_API bool mlirc_module_set_spelling(mlirc_op *module, mlirc_type *type, const char *spelling);

// --- Ops ---

typedef enum mlirc_trait {
  MLIRC_TERMINATOR = 1 << 0,          // ends its block
  MLIRC_TOKEN_CONSUMER = 1 << 1,      // may take a token, though never pass one to a successor
  MLIRC_TOKEN_PRODUCER = 1 << 2,      // may give a token
  MLIRC_ISOLATED_FROM_ABOVE = 1 << 3, // its regions use no value from outside
  MLIRC_SYMBOL_TABLE = 1 << 4,        // the symbols in its one block have distinct names
  MLIRC_SYMBOL = 1 << 5,              // named by its `sym_name`, within a symbol table
  MLIRC_CONSTANT_LIKE = 1 << 6,       // no operands and one result, which is always the same
  MLIRC_SAME_OPERANDS_AND_RESULT_TYPE = 1 << 7,
  MLIRC_SAME_OPERAND_TYPES = 1 << 8,
  MLIRC_COMMUTATIVE = 1 << 9,          // the order of its operands doesn't matter
  MLIRC_NO_TERMINATOR = 1 << 10,       // a region's only block needs no terminator
  MLIRC_SINGLE_BLOCK = 1 << 11,        // no region has more than one block
  MLIRC_GRAPH_REGIONS = 1 << 12,       // a value may be used ahead of its definition
  MLIRC_NO_REGION_ARGUMENTS = 1 << 13, // entry blocks have no arguments
  MLIRC_MORE_REGIONS = 1 << 14,        // any number of regions may follow those that it names
  MLIRC_BLOCK_LABEL = 1 << 15,         // lets its block be named from afar, so the block must stay
} mlirc_trait;

// What running an op does besides giving its results. Passes go by this alone.
typedef enum mlirc_effects {
  MLIRC_ANY_EFFECT,         // never removed or merged
  MLIRC_NO_EFFECT,          // removed if unused, and merged with an equal op
  MLIRC_READS,              // removed if unused, and merged if nothing writes in between
  MLIRC_ALLOCATES,          // removed if unused, and never merged
  MLIRC_WRITES,             // may also read; never removed or merged
  MLIRC_EFFECTS_OF_REGIONS, // those of the ops in it, which mlirc_op_effects works out
} mlirc_effects;

// A group of operands or results. If several operand groups are optional or variadic, the op gets
// the property `operandSegmentSizes`. At most one result group may be.
typedef struct mlirc_value_def {
  const char *name;
  const mlirc_type_constraint *constraint;
  mlirc_arity arity;
  // The group whose type gives this one's: the same type, or `derive` of it. The verifier checks
  // this, and a format or builder may leave the type out. `derive` returns NULL for no such type.
  const char *type_from;
  mlirc_type *(*derive)(mlirc_type *type);
  // Makes a variadic group a list of lists, and names the property, an array<i32>, that holds
  // their sizes. If that property is optional, it is absent while all the lists are empty.
  const char *segments;
  const void *data;
  void *reserved[1];
} mlirc_value_def;

typedef struct mlirc_property_def {
  const char *name;
  const mlirc_attr_constraint *constraint;
  mlirc_arity arity;
  // The default of an integer or enumeration, or what an optional one means when absent. Another
  // attribute's default is its instance with every parameter absent.
  uint64_t default_number;
  bool hides_default; // `attr-dict` leaves an optional one out when it is set to that default
  // These two are for bytecode, in a dialect that sets `mirrors_mlir`.
  bool is_extension;        // MLIR 22's op lacks it, so it is stored among the attributes
  bool is_stored_as_number; // MLIR 22 holds it as a plain number
  void *reserved[1];
} mlirc_property_def;

// Only the last successor may be optional or variadic. A variadic one's operands have `segments`.
typedef struct mlirc_successor_def {
  const char *name;
  const char *operands; // the group that gives the block's arguments, if it takes any
  mlirc_arity arity;
  void *reserved[2];
} mlirc_successor_def;

// Hand-written syntax for one part of an op's format. See <mlirc/syntax.h>.
typedef struct mlirc_directive {
  const char *name;
  void (*parse)(mlirc_parser *parser, mlirc_draft *draft);
  void (*print)(mlirc_printer *printer, mlirc_op *op);
  const void *data;
  void *reserved[1];
} mlirc_directive;

// What a result always equals: a constant, or else a value that is there already.
typedef struct mlirc_folded {
  mlirc_attr *constant;
  mlirc_value *value;
} mlirc_folded;

struct mlirc_op_def {
  const char *name; // "dialect.mnemonic"
  const char *summary;
  int kind;        // the dialect's own number for it
  uint64_t traits; // mlirc_trait bits
  mlirc_effects effects;
  mlirc_effects (*effects_of)(mlirc_op *op); // replaces `effects`, as for a volatile load

  const mlirc_value_def *operands;
  const mlirc_value_def *results;
  const mlirc_property_def *properties;
  const mlirc_successor_def *successors;
  const char *const *regions;
  const char *parent;          // the only op that may hold this one
  const char *default_dialect; // ops of this dialect drop their prefix directly inside this one

  // The custom form comes from `format` or from both hooks, or else there is only the generic one.
  const char *format;
  const mlirc_directive *directives;
  void (*parse)(mlirc_parser *parser, mlirc_draft *draft);
  void (*print)(mlirc_printer *printer, mlirc_op *op);
  // Suggests names such as `%c1_i32` for the custom form, with mlirc_printer_name_result.
  void (*name_results)(mlirc_printer *printer, mlirc_op *op);

  // Each runs once everything declared above holds, and reports what it refuses. `verify_contents`
  // may read only the op's counts, types, properties and attributes: it is skipped for an op that
  // has the same as one that passed.
  bool (*verify_contents)(mlirc_op *op);
  bool (*verify)(mlirc_op *op);         // before the op's regions are verified
  bool (*verify_regions)(mlirc_op *op); // after them
  bool (*verify_symbols)(mlirc_op *op); // after everything in the enclosing symbol table

  // Given the constant that each operand is, or NULL, fills in every result and returns true, or
  // returns false. It changes no IR. The op's effects must then be needless. A constant's own hook
  // gives its value.
  bool (*fold)(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results);

  const mlirc_implementation *interfaces;
  const void *data;
  bool is_extension; // its dialect sets `mirrors_mlir`, but MLIR 22 lacks this op
  void *reserved[3];
};

// A pointer that verify hooks may keep under `key`, so that many ops can share one search. It is
// NULL at the start of each mlirc_verify, and each thread has its own. The slot's address is valid
// until the next slot is asked for. Allocates.
MLIRC_API void **mlirc_verifier_slot(mlirc_context *ctx, const void *key);

// Each of these two is NULL for an unregistered op.
MLIRC_API const mlirc_op_def *mlirc_op_def_of(const mlirc_op *op);
MLIRC_API const mlirc_dialect_def *mlirc_op_dialect(const mlirc_op *op);

MLIRC_API bool mlirc_op_has_trait(const mlirc_op *op, mlirc_trait trait);
MLIRC_API mlirc_effects mlirc_op_effects(mlirc_op *op);

// Runs the op's `fold` hook, if it has one. There is room in `results` for each of the op's.
MLIRC_API bool mlirc_op_fold(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results);

// What a value is if a constant-like op gives it, and else NULL.
MLIRC_API mlirc_attr *mlirc_value_constant(mlirc_value *value);

// --- Dialects ---

// The parameters that MLIR gives an attribute, by name, with spaces between. An instance that uses
// any but `fields` is stored in bytecode as text. Otherwise its code is its position in the list.
typedef struct mlirc_attr_encoding {
  const char *name;
  // In the order of storing. `name?` may be absent, and `name$` is a string that is no attribute.
  const char *fields;
  const char *text_fields; // those that only MLIR's text has
  // In a file that MLIR wrote, no two texts share a distinct attribute, even if they once did. This
  // hook gets each instance that was such a text, and returns one that is safe to use. `common` is
  // a distinct attribute that is the same for the whole file.
  mlirc_attr *(*mend_text)(mlirc_attr *attr, mlirc_attr *common);
  void *reserved[1];
} mlirc_attr_encoding;

struct mlirc_dialect_def {
  const char *name;
  const char *summary;
  // Each is a NULL-terminated list of tables, so that a large dialect can keep one in each file.
  // A table ends with an entry that has no name.
  const mlirc_op_def *const *ops;
  const mlirc_type_def *const *types;
  const mlirc_attr_def *const *attrs;
  const mlirc_dialect_def *const *dependencies; // registered along with this one
  bool allows_unknown_ops;                      // in the generic form
  bool is_partial; // what it lacks is treated as belonging to an unregistered dialect
  // Checks a discardable attribute whose name begins with the dialect's, on any op.
  bool (*verify_attribute)(mlirc_op *op, const char *name, mlirc_attr *value);
  const mlirc_implementation *interfaces;
  const void *data;
  // Lets the syntax hooks of its ops, types and attributes, and the verify hooks of its ops, be
  // left by longjmp on a syntax error or when memory runs out. They then need check for neither.
  // Only for C that takes its temporary memory from the context.
  bool may_be_abandoned;
  // Promises that what a parse hook makes follows from the text that it reads, and what a print
  // hook writes from the op's own properties, attributes and types. Their work is then reused,
  // and they may run on several threads.
  bool has_pure_syntax;
  // Promises that MLIR has this dialect, with the same ops and properties but for those that are
  // marked `is_extension`. Bytecode then holds properties as MLIR does, without their names.
  bool mirrors_mlir;
  const mlirc_attr_encoding *attr_encodings; // any other attribute is stored as text
  void *reserved[2];
};

// Adds a dialect to a context; adding it again does nothing. Fails if a name is taken or lacks the
// dialect's prefix. The rest of a descriptor is checked when it is first used.
MLIRC_API bool mlirc_register_dialect(mlirc_context *ctx, const mlirc_dialect_def *dialect);

// Checks every descriptor and format of a registered dialect now, and reports each faulty one.
MLIRC_API bool mlirc_check_dialect(mlirc_context *ctx, const mlirc_dialect_def *dialect);

// The registered dialects, in the order of registration. NULL past the last.
MLIRC_API const mlirc_dialect_def *mlirc_context_dialect(const mlirc_context *ctx, size_t index);

// False only if no such op was ever made in this context, which saves a search for one.
MLIRC_API bool mlirc_op_def_is_used(const mlirc_context *ctx, const mlirc_op_def *def);

// The registered descriptor with this full name, or NULL.
MLIRC_API const mlirc_op_def *mlirc_find_op_def(mlirc_context *ctx, const char *name);
MLIRC_API const mlirc_type_def *mlirc_find_type_def(mlirc_context *ctx, const char *name);
MLIRC_API const mlirc_attr_def *mlirc_find_attr_def(mlirc_context *ctx, const char *name);

MLIRC_END_DECLS

#endif
