// The context: its memory, its dialects and its diagnostics.
#ifndef MLIRC_CONTEXT_H
#define MLIRC_CONTEXT_H

#include <mlirc/base.h>

MLIRC_BEGIN_DECLS

// Where a context gets its memory. `allocate` aligns as malloc does, and may return NULL.
typedef struct mlirc_allocator {
  void *(*allocate)(size_t size, void *user);
  void (*release)(void *memory, size_t size, void *user);
  void *user;
} mlirc_allocator;

// Makes a context that knows the builtin dialect. A NULL allocator means malloc. The caller owns
// the result, which is NULL when out of memory.
MLIRC_API mlirc_context *mlirc_context_create(const mlirc_allocator *allocator);

// Frees the context and everything in it. NULL is allowed.
MLIRC_API void mlirc_context_destroy(mlirc_context *ctx);

// Whether ops, types and attributes of unknown dialects are accepted. At first they are not.
MLIRC_API void mlirc_context_allow_unregistered(mlirc_context *ctx, bool allow);

// A pointer of the caller's own, NULL at first, through which passes and hooks reach its state.
MLIRC_API void mlirc_context_set_user(mlirc_context *ctx, void *user);
MLIRC_API void *mlirc_context_user(const mlirc_context *ctx);

// --- Memory ---
//
// Parsing, verifying, printing, running passes, exporting and importing are protected calls. Inside
// one, and so inside every hook, no allocation returns NULL: when memory runs out, the protected
// call is abandoned with longjmp and fails. Hooks should therefore take their temporary memory
// from the context. Outside a protected call, whatever allocates returns NULL or false instead.
// Either way the context has then failed for good, and can only be destroyed.

// Runs `body` as a protected call, and returns its result, or false when out of memory. Where such
// calls nest, the outermost is the one that is abandoned.
MLIRC_API bool mlirc_protect(mlirc_context *ctx, bool (*body)(void *user), void *user);

// Zeroed memory, aligned to 8 bytes, that lasts until it is freed or the context is destroyed.
MLIRC_API void *mlirc_alloc(mlirc_context *ctx, size_t size);

// Gives memory back early. `size` is the size that it was allocated with. NULL is allowed.
MLIRC_API void mlirc_free(mlirc_context *ctx, void *memory, size_t size);

// Formats as printf does. The result lasts as long as the context.
MLIRC_API const char *mlirc_format(mlirc_context *ctx, const char *format, ...) MLIRC_PRINTF(2);

// --- Diagnostics ---

typedef enum mlirc_severity {
  MLIRC_ERROR,
  MLIRC_WARNING,
  MLIRC_REMARK,
  MLIRC_NOTE, // adds to the error, warning or remark before it
} mlirc_severity;

// A place in a file. Lines and columns count from 1, and are 0 when unknown.
typedef struct mlirc_place {
  const char *file; // NULL when unknown
  unsigned line;
  unsigned column;
  mlirc_string line_text; // empty unless the file is a source of this context
} mlirc_place;

// Only the library makes these, and may add fields at the end. Valid during the handler's call.
typedef struct mlirc_diagnostic {
  mlirc_severity severity;
  const char *message;
  mlirc_place place;   // what the op's location names or, failing that, where the op is written
  mlirc_place written; // where the op is written, if `place` is somewhere else
} mlirc_diagnostic;

typedef void (*mlirc_diagnostic_fn)(const mlirc_diagnostic *diagnostic, void *user);

// Sets the function that receives each diagnostic. With none, they are dropped.
MLIRC_API void mlirc_context_on_diagnostic(mlirc_context *ctx, mlirc_diagnostic_fn handler,
                                           void *user);

// Writes `file:line:col: error: message`, the source line and a caret. Fails if `write` does.
MLIRC_API bool mlirc_diagnostic_render(const mlirc_diagnostic *diagnostic, bool colour,
                                       mlirc_write_fn write, void *user);

// Reports at a location attribute, which may be NULL.
MLIRC_API void mlirc_report(mlirc_context *ctx, mlirc_severity severity, mlirc_attr *location,
                            const char *format, ...) MLIRC_PRINTF(4);

// Reports at an op.
MLIRC_API void mlirc_op_report(mlirc_op *op, mlirc_severity severity, const char *format, ...)
    MLIRC_PRINTF(3);

// Reports the error `'op.name' message` at an op. Returns false, for a verifier to return in turn.
MLIRC_API bool mlirc_op_error(mlirc_op *op, const char *format, ...) MLIRC_PRINTF(2);

MLIRC_END_DECLS

#endif
