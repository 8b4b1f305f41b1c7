// What a dialect's parse and print hooks call, for syntax that a format string can't state.
//
// A parse function that doesn't find what it needs reports an error and returns NULL, false, 0 or
// an empty string. The parse has then failed: the text reads as if it had ended, later calls fail
// quietly, and the hook should return. A hook without loops can read straight through, since every
// function accepts those results. In a dialect that sets `may_be_abandoned`, the failing call
// doesn't return at all.
//
// An `accept` function consumes nothing and reports nothing if what it looks for doesn't begin
// there. Spaces and comments are skipped after everything that is consumed.
#ifndef MLIRC_SYNTAX_H
#define MLIRC_SYNTAX_H

#include <mlirc/builder.h>
#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

// --- Parsing: tokens ---

// A point in the text, for an error to refer back to.
typedef const char *mlirc_mark;

MLIRC_API mlirc_context *mlirc_parser_context(const mlirc_parser *parser);

// Where the next token begins, and its first character (0 where the ops end).
MLIRC_API mlirc_mark mlirc_parser_mark(const mlirc_parser *parser);
MLIRC_API char mlirc_parser_peek(const mlirc_parser *parser);

MLIRC_API bool mlirc_parser_has_failed(const mlirc_parser *parser);

// Report an error, and make the parse fail.
MLIRC_API void mlirc_parser_fail(mlirc_parser *parser, mlirc_mark mark, const char *format, ...)
    MLIRC_PRINTF(3);
MLIRC_API void mlirc_parser_fail_text(mlirc_parser *parser, mlirc_mark mark, const char *message);

// Fails with "expected `what`". If the next token is on a later line, points behind the last one.
MLIRC_API void mlirc_parser_expected(mlirc_parser *parser, const char *what);

// A pointer that hooks may keep under `key` until the parse ends. It is NULL at first. The slot's
// address is valid until the next slot is asked for. With `has_pure_syntax`, each thread has its
// own slots, and the text is parsed again on one thread if they come to differ.
MLIRC_API void **mlirc_parser_slot(mlirc_parser *parser, const void *key);

// Punctuation, or a whole keyword.
MLIRC_API bool mlirc_accept(mlirc_parser *parser, const char *literal);
MLIRC_API bool mlirc_expect(mlirc_parser *parser, const char *literal);

// The next token if it is a keyword, and else an empty string. Only `parse` consumes it.
MLIRC_API mlirc_string mlirc_peek_keyword(const mlirc_parser *parser);
MLIRC_API mlirc_string mlirc_parse_keyword(mlirc_parser *parser);

// An integer that fits in `width` bits, at most 64.
MLIRC_API uint64_t mlirc_parse_unsigned(mlirc_parser *parser, unsigned width);
MLIRC_API int64_t mlirc_parse_signed(mlirc_parser *parser, unsigned width);

// A size and the `x` after it, as in `4 x i32` or `4xi32`.
MLIRC_API uint64_t mlirc_parse_dimension(mlirc_parser *parser);

// `"text"` and `@name`, each as a string attribute.
MLIRC_API mlirc_attr *mlirc_parse_quoted(mlirc_parser *parser);
MLIRC_API mlirc_attr *mlirc_parse_symbol_name(mlirc_parser *parser);

// A case of an enumeration, or a combination of flags, as keywords or in quotes.
MLIRC_API bool mlirc_accept_enum(mlirc_parser *parser, const mlirc_enum_def *def, uint64_t *value);
MLIRC_API uint64_t mlirc_parse_enum(mlirc_parser *parser, const mlirc_enum_def *def);

// --- Parsing: types and attributes ---

MLIRC_API mlirc_type *mlirc_accept_type(mlirc_parser *parser);
MLIRC_API mlirc_type *mlirc_parse_type(mlirc_parser *parser);

// What follows the name of a type, for a dialect that nests its own types without their prefix.
MLIRC_API mlirc_type *mlirc_parse_type_body(mlirc_parser *parser, const mlirc_type_def *def);

// For a type with two names: has the module that is being parsed print `type` as `spelling`.
MLIRC_API bool mlirc_parser_set_spelling(mlirc_parser *parser, mlirc_type *type,
                                         const char *spelling);

MLIRC_API mlirc_attr *mlirc_parse_attr(mlirc_parser *parser);

// A number or elements attribute with no `: type` after it.
MLIRC_API mlirc_attr *mlirc_parse_attr_of_type(mlirc_parser *parser, mlirc_type *type);

// An attribute in the short spelling that its constraint allows.
MLIRC_API mlirc_attr *mlirc_parse_constrained(mlirc_parser *parser,
                                              const mlirc_attr_constraint *constraint);

// `{name = value, ...}`
MLIRC_API mlirc_attr *mlirc_accept_dictionary(mlirc_parser *parser);

// Brackets the body of a type that may contain itself. `enter` returns false, and needs no `leave`,
// if that type's body is being parsed already.
MLIRC_API bool mlirc_parser_enter(mlirc_parser *parser, mlirc_type *type);
MLIRC_API void mlirc_parser_leave(mlirc_parser *parser);

// --- Parsing: ops ---
//
// These add to the draft that the hook was given, as do the mlirc_draft functions. A group is one
// that the op's descriptor names. Each operand needs a type, given here or inferred.

// Where the op's name stands.
MLIRC_API mlirc_mark mlirc_parser_op_mark(const mlirc_parser *parser);

// `%value`
MLIRC_API bool mlirc_parse_operand(mlirc_parser *parser, const char *group);

// `%a, %b`, or nothing. Returns how many. In a list of lists, this is one list.
MLIRC_API size_t mlirc_parse_operands(mlirc_parser *parser, const char *group);

// `%a, %b : i32, i64`, or nothing. Otherwise as above.
MLIRC_API size_t mlirc_parse_typed_operands(mlirc_parser *parser, const char *group);

// Gives the type of the group's next operand, and reads back one that was given or is NULL.
MLIRC_API bool mlirc_parser_add_operand_type(mlirc_parser *parser, const char *group,
                                             mlirc_type *type);
MLIRC_API mlirc_type *mlirc_parser_operand_type(const mlirc_parser *parser, const char *group,
                                                size_t index);

// How many operands the group has so far.
MLIRC_API size_t mlirc_parser_operand_count(const mlirc_parser *parser, const char *group);

// `^block` or `^block(%a, %b : i32, i64)`, as the op's next successor.
MLIRC_API bool mlirc_parse_successor(mlirc_parser *parser);

// An optional dictionary, after the keyword `attributes` if asked. Properties are picked out of it.
MLIRC_API bool mlirc_parse_attr_dict(mlirc_parser *parser, bool with_keyword);

// `%name: type {attributes} loc(...)`, as an argument of the next region's entry block. Attributes
// are allowed only if `attributes` is given, which is set to NULL where there are none.
MLIRC_API mlirc_type *mlirc_parse_argument(mlirc_parser *parser, mlirc_attr **attributes);

// For syntax that gives an argument's type later than its name, as in `%i = %low to %high : index`:
// `%name` as the next argument, and then the type of argument `index` of those still to be used.
MLIRC_API bool mlirc_parse_argument_name(mlirc_parser *parser);
MLIRC_API bool mlirc_parser_set_argument_type(mlirc_parser *parser, size_t index, mlirc_type *type);

// Reads and drops a `loc(...)`, if one comes next.
MLIRC_API bool mlirc_skip_location(mlirc_parser *parser);

// `{ blocks }`, as the op's next region.
MLIRC_API mlirc_region *mlirc_parse_region(mlirc_parser *parser);

// The same as region `index`, for syntax that has them in another order. Each is parsed only once.
MLIRC_API mlirc_region *mlirc_parse_region_at(mlirc_parser *parser, size_t index);

// A builder with the op's location and no insertion point, for a terminator that the syntax leaves
// out. It lasts until the hook parses a region or returns.
MLIRC_API mlirc_builder *mlirc_parser_builder(mlirc_parser *parser);

// --- Printing ---
//
// A hook may run twice, first to find aliases: it must only print.
// Nothing here adds a space of its own, except mlirc_print_attr_dict.

MLIRC_API mlirc_context *mlirc_printer_context(const mlirc_printer *printer);

// As mlirc_parser_slot, until the printing ends. NULL when out of memory.
MLIRC_API void **mlirc_printer_slot(mlirc_printer *printer, const void *key);

MLIRC_API void mlirc_print_text(mlirc_printer *printer, const char *text);
MLIRC_API void mlirc_print_bytes(mlirc_printer *printer, mlirc_string bytes);
MLIRC_API void mlirc_print_signed(mlirc_printer *printer, int64_t number);
MLIRC_API void mlirc_print_unsigned(mlirc_printer *printer, uint64_t number);
MLIRC_API void mlirc_print_quoted(mlirc_printer *printer, mlirc_string text);
MLIRC_API void mlirc_print_symbol_name(mlirc_printer *printer, mlirc_string name);
MLIRC_API void mlirc_print_enum(mlirc_printer *printer, const mlirc_enum_def *def, uint64_t value);

// Starts a new line at the op's indentation.
MLIRC_API void mlirc_print_newline(mlirc_printer *printer);

// Each is the counterpart of the parse function with its name.
MLIRC_API void mlirc_print_type(mlirc_printer *printer, mlirc_type *type);
MLIRC_API void mlirc_print_type_body(mlirc_printer *printer, mlirc_type *type);
MLIRC_API void mlirc_print_attr(mlirc_printer *printer, mlirc_attr *attr);
MLIRC_API void mlirc_print_attr_without_type(mlirc_printer *printer, mlirc_attr *attr);
MLIRC_API void mlirc_print_constrained(mlirc_printer *printer, mlirc_attr *attr,
                                       const mlirc_attr_constraint *constraint);
MLIRC_API bool mlirc_printer_enter(mlirc_printer *printer, mlirc_type *type);
MLIRC_API void mlirc_printer_leave(mlirc_printer *printer);

MLIRC_API void mlirc_print_value(mlirc_printer *printer, mlirc_value *value);
MLIRC_API void mlirc_print_operands(mlirc_printer *printer, mlirc_op *op, mlirc_range range);
MLIRC_API void mlirc_print_operand_types(mlirc_printer *printer, mlirc_op *op, mlirc_range range);
MLIRC_API void mlirc_print_typed_operands(mlirc_printer *printer, mlirc_op *op, mlirc_range range);
MLIRC_API void mlirc_print_successor(mlirc_printer *printer, mlirc_op *op, size_t index);

// `(operand types) -> result types`
MLIRC_API void mlirc_print_functional_type(mlirc_printer *printer, mlirc_op *op, mlirc_range range);

// ` {name = value}`, or nothing if it would be empty: the attributes and the properties, less
// those in `omitted`, a constant NULL-terminated list that may be NULL.
MLIRC_API void mlirc_print_attr_dict(mlirc_printer *printer, mlirc_op *op,
                                     const char *const *omitted, bool with_keyword);

// `%name: type {attributes} loc(...)`. The attributes may be NULL.
MLIRC_API void mlirc_print_argument(mlirc_printer *printer, mlirc_value *argument,
                                    mlirc_attr *attributes);

typedef enum mlirc_region_part {
  MLIRC_ENTRY_ARGUMENTS = 1 << 0, // without this, the hook has printed those itself
  MLIRC_NO_TERMINATORS = 1 << 1,  // leaves out the terminator of each block
} mlirc_region_part;

// `{ blocks }`, with mlirc_region_part bits.
MLIRC_API void mlirc_print_region(mlirc_printer *printer, mlirc_region *region, unsigned parts);

// For a `name_results` hook. Result `index` and those after it, up to the next that is named, get
// this name. The printer mends a name that isn't valid or is taken.
MLIRC_API void mlirc_printer_name_result(mlirc_printer *printer, size_t index, const char *name);

// --- A type or attribute on its own ---

// May print something in place of an attribute, and returns whether it did.
typedef bool (*mlirc_substitute_fn)(mlirc_printer *printer, mlirc_attr *attr, void *user);

// Each prints what `op` uses in full, with no aliases. `substitute`, unless it is NULL, is first
// asked about each attribute. Both functions get `user`.
MLIRC_API bool mlirc_print_lone_type(mlirc_op *op, mlirc_type *type, mlirc_substitute_fn substitute,
                                     mlirc_write_fn write, void *user);
MLIRC_API bool mlirc_print_lone_attr(mlirc_op *op, mlirc_attr *attr, mlirc_substitute_fn substitute,
                                     mlirc_write_fn write, void *user);

MLIRC_END_DECLS

#endif
