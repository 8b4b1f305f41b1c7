// The context: its threads, its memory, its hooks and its diagnostics.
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

// The library saves time on a large input by reusing its answer for an op that is like an earlier
// one, and by starting threads. A test can have it do so for any input, or for none: the results
// must be the same.
typedef enum mlirc_shortcuts {
  MLIRC_SHORTCUTS_WHERE_THEY_PAY,
  MLIRC_SHORTCUTS_ALWAYS,
  MLIRC_SHORTCUTS_NEVER,
} mlirc_shortcuts;

MLIRC_API void mlirc_context_set_shortcuts(mlirc_context *ctx, mlirc_shortcuts shortcuts);

// --- Threads ---
//
// The parser, the verifier, the printer and passes that allow it can work on several functions at
// once. The threads end before the call returns. Results and diagnostics are the same with any
// number of threads. Only the calling thread runs the diagnostic handler or an mlirc_write_fn, and
// the allocator is called by one thread at a time.

// How many threads a call may use, counting the caller's. It is 1 at first, and 0 means one for
// each processor.
MLIRC_API void mlirc_context_set_threads(mlirc_context *ctx, unsigned count);
MLIRC_API unsigned mlirc_context_threads(const mlirc_context *ctx);

typedef bool (*mlirc_task_fn)(mlirc_op *op, size_t index, void *user);

// Calls `task` for each op, on several threads if there is work enough, and fails if any call does.
// The ops are isolated from above, and none holds another. A task may change what is inside its
// op. Elsewhere it may read ops' properties and attributes, and look up symbols. It may make types
// and attributes, and report: diagnostics arrive in the order of the ops.
MLIRC_API bool mlirc_run_tasks(mlirc_op *const *ops, size_t count, mlirc_task_fn task, void *user);

// Which thread this is, from 0 up to mlirc_context_threads, so that tasks can reuse a work space.
MLIRC_API unsigned mlirc_thread_index(const mlirc_context *ctx);

// --- Memory ---
//
// When memory runs out, the context reports it and has failed for good: whatever allocates then
// returns NULL or false, and all that is left to do is to destroy it.

MLIRC_API bool mlirc_context_has_failed(const mlirc_context *ctx);

// Zeroed memory, aligned to 8 bytes, that lasts until it is freed or the context is destroyed.
MLIRC_API void *mlirc_alloc(mlirc_context *ctx, size_t size);
MLIRC_API void *mlirc_alloc_unzeroed(mlirc_context *ctx, size_t size);

// Gives memory back early. `size` is the size that it was allocated with. NULL is allowed.
MLIRC_API void mlirc_free(mlirc_context *ctx, void *memory, size_t size);

// Formats as printf does. The result lasts as long as the context.
MLIRC_API const char *mlirc_format(mlirc_context *ctx, const char *format, ...) MLIRC_PRINTF(2);

// Runs `body`, a C function that would rather not check each allocation, as a protected call. When
// memory runs out in it, it is abandoned with longjmp and this returns false. So it must take its
// temporary memory from the context. Where such calls nest directly, the outermost is abandoned.
MLIRC_API bool mlirc_protect(mlirc_context *ctx, bool (*body)(void *user), void *user);

// --- Hooks ---
//
// A hook is a function of yours that the library calls. It always returns in the ordinary way, so
// it may be written in any language, unless its descriptor sets `may_be_abandoned`. Such a hook
// runs as part of a protected call.

// The `data` of the descriptor whose hook is running on this thread.
MLIRC_API void *mlirc_hook_data(const mlirc_context *ctx);

// A protected call brackets each hook that it calls with these, such as a method of an interface.
// If memory ran out in the hook, leaving it abandons the protected call.
typedef struct mlirc_hook_frame {
  void *recovery;
  void *data;
} mlirc_hook_frame;

MLIRC_API mlirc_hook_frame mlirc_enter_hook(mlirc_context *ctx, const void *data,
                                            bool may_be_abandoned);
MLIRC_API void mlirc_leave_hook(mlirc_context *ctx, mlirc_hook_frame outer);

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

// The same three, for a message that is finished already.
MLIRC_API void mlirc_report_text(mlirc_context *ctx, mlirc_severity severity, mlirc_attr *location,
                                 const char *message);
MLIRC_API void mlirc_op_report_text(mlirc_op *op, mlirc_severity severity, const char *message);
MLIRC_API bool mlirc_op_error_text(mlirc_op *op, const char *message);

MLIRC_END_DECLS

#endif
