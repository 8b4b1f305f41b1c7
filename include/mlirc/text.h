// Reading and writing MLIR's text format.
#ifndef MLIRC_TEXT_H
#define MLIRC_TEXT_H

#include <mlirc/context.h>

MLIRC_BEGIN_DECLS

// A named text. Once it is parsed, it lasts as long as any op that came from it, for their
// locations and diagnostics. After that the handle stays valid, but its text is empty and can't be
// parsed.
typedef struct mlirc_source mlirc_source;

// Copies `text`, which begins on line `first_line` of the file `name`: 1 for a whole file.
MLIRC_API mlirc_source *mlirc_source_create(mlirc_context *ctx, const char *name, mlirc_string text,
                                            unsigned first_line);

// Zero bytes after a text, which let a scanner read a word at a time.
enum { MLIRC_SOURCE_PADDING = 64 };

// Uses a whole file's text where it lies, as in a mapping of the file. The padding must follow it,
// and neither may change while the source lasts.
MLIRC_API mlirc_source *mlirc_source_borrow(mlirc_context *ctx, const char *name,
                                            mlirc_string text);

// Reads a file, or standard input for "-". Reports and returns NULL if it can't.
MLIRC_API mlirc_source *mlirc_source_read(mlirc_context *ctx, const char *path);

// Makes the text last as long as the context.
MLIRC_API void mlirc_source_keep(mlirc_source *source);

MLIRC_API const char *mlirc_source_name(const mlirc_source *source);

// The text, less any byte-order mark. A NUL follows it.
MLIRC_API mlirc_string mlirc_source_text(const mlirc_source *source);

typedef enum mlirc_parse_flag {
  MLIRC_PARSE_NO_IMPLICIT_MODULE = 1 << 0, // the text must be one op, which is the result
  MLIRC_PARSE_NO_VERIFY = 1 << 1,
  // Leaves the bodies of the functions in bytecode to mlirc_op_read_body, and verifies nothing.
  // Text is parsed and verified as usual.
  MLIRC_PARSE_LAZILY = 1 << 2,
  // For an editor, with MLIRC_PARSE_NO_VERIFY: a function with a syntax error is reported and left
  // out.
  MLIRC_PARSE_SKIP_BROKEN = 1 << 3,
} mlirc_parse_flag;

// Parses and verifies text or bytecode, with mlirc_parse_flag bits. The result is in no block: the
// text's one module, or a new module around its ops. NULL after any error. After a syntax error in
// a function, the others are still parsed and verified, so that each broken one is reported.
MLIRC_API mlirc_op *mlirc_parse(mlirc_source *source, unsigned flags);

// The same, for a file or a C string.
MLIRC_API mlirc_op *mlirc_parse_file(mlirc_context *ctx, const char *path);
MLIRC_API mlirc_op *mlirc_parse_string(mlirc_context *ctx, const char *text);

// Where an op's name stands in the text that it was parsed from, whatever its location says. A
// result has its op's place, and an argument that of its own name. All zero if it wasn't parsed.
MLIRC_API mlirc_place mlirc_op_place(const mlirc_op *op);
MLIRC_API mlirc_place mlirc_value_place(const mlirc_value *value);

// One type or attribute, from its spelling. NULL after an error.
MLIRC_API mlirc_type *mlirc_type_from_text(mlirc_context *ctx, const char *text);
MLIRC_API mlirc_attr *mlirc_attr_from_text(mlirc_context *ctx, const char *text);

typedef enum mlirc_print_flag {
  MLIRC_PRINT_GENERIC = 1 << 0,
  MLIRC_PRINT_LOCATIONS = 1 << 1,    // by default they are printed only if one holds debug info
  MLIRC_PRINT_LOCAL_SCOPE = 1 << 2,  // no aliases, and no newline at the end
  MLIRC_PRINT_NO_LOCATIONS = 1 << 3, // not even then, which loses the debug info
} mlirc_print_flag;

// Prints an op, with mlirc_print_flag bits. The custom form relies on what the verifier checks: use
// MLIRC_PRINT_GENERIC for IR that may be invalid. Fails, with no diagnostic, if `write` does.
MLIRC_API bool mlirc_print(mlirc_op *op, unsigned flags, mlirc_write_fn write, void *user);

// Prints as snprintf does: at most `capacity` bytes, the last a NUL. Returns the length of the
// whole text, or 0 on failure.
MLIRC_API size_t mlirc_print_to_buffer(mlirc_op *op, unsigned flags, char *buffer, size_t capacity);

// A spelling for a message, cut short with "..." if very long. It lasts as long as the context.
MLIRC_API const char *mlirc_type_text(mlirc_type *type);
MLIRC_API const char *mlirc_attr_text(mlirc_attr *attr);

MLIRC_END_DECLS

#endif
