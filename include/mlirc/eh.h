// The `eh` dialect: try, catch, finally, break and return, for every platform. docs/eh.md says what
// each op means.
//
// A builder makes the op and its empty blocks, with their arguments. Fill each block, and end it
// with a yield:
//
//   mlirc_op *attempt = mlirc_eh_build_try(builder, &error_tag, 1, false, NULL, 0);
//   mlirc_builder_at_end(builder, mlirc_eh_body(attempt));
//   ...
//   mlirc_eh_build_yield(builder, NULL, 0);
//   mlirc_builder_at_end(builder, mlirc_eh_handler(attempt, 0));
//   ...
//   mlirc_eh_build_yield(builder, NULL, 0);
//   mlirc_builder_after(builder, attempt);
//
// On a mistake, such as a NULL argument, a builder returns NULL. What the types don't allow is left
// for mlirc_verify to report.
#ifndef MLIRC_EH_H
#define MLIRC_EH_H

#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

MLIRC_API extern const mlirc_dialect_def mlirc_eh_dialect;

typedef enum mlirc_eh_kind {
  MLIRC_EH_FOREIGN, // of another dialect
  MLIRC_EH_TAG,
  MLIRC_EH_THROW,
  MLIRC_EH_RETHROW,
  MLIRC_EH_TRY,
  MLIRC_EH_SCOPE,
  MLIRC_EH_BLOCK,
  MLIRC_EH_EXIT,
  MLIRC_EH_YIELD,
} mlirc_eh_kind;

// When the action of an `eh.scope`, its second region, runs.
typedef enum mlirc_eh_action_kind {
  MLIRC_EH_CLEANUP,   // on every way out; no exit leaves it, and it must not throw while unwinding
  MLIRC_EH_ON_UNWIND, // the same, but only for an exception
  MLIRC_EH_FINALLY,   // on every way out; it may throw or exit
} mlirc_eh_action_kind;

// The regions of an `eh.try`, an `eh.scope` and an `eh.block`. A `catch_all` is the last handler.
enum { MLIRC_EH_BODY = 0, MLIRC_EH_FIRST_HANDLER = 1, MLIRC_EH_ACTION = 1 };

// --- Reading ---
//
// Given NULL, or an op of another kind than they name, these give NULL or zero.

MLIRC_API mlirc_eh_kind mlirc_eh_op_kind(const mlirc_op *op);

// Whether the op is a throw, a rethrow or an exit. None is a terminator, yet nothing after it runs.
MLIRC_API bool mlirc_eh_never_returns(const mlirc_op *op);

// The entry blocks of the regions. `index` counts the handlers that have a tag.
MLIRC_API mlirc_block *mlirc_eh_body(const mlirc_op *op);
MLIRC_API mlirc_block *mlirc_eh_handler(const mlirc_op *attempt, size_t index);
MLIRC_API mlirc_block *mlirc_eh_catch_all(const mlirc_op *attempt);
MLIRC_API mlirc_block *mlirc_eh_action(const mlirc_op *scope);

MLIRC_API size_t mlirc_eh_handler_count(const mlirc_op *attempt); // less any `catch_all`
MLIRC_API mlirc_eh_action_kind mlirc_eh_scope_kind(const mlirc_op *scope);

// The token by which an exit names an `eh.block`.
MLIRC_API mlirc_value *mlirc_eh_label(const mlirc_op *block);

// The handler whose exception a rethrow throws.
MLIRC_API mlirc_region *mlirc_eh_rethrown_handler(const mlirc_op *rethrow);

// These look up an `eh.tag`. A tag with no parent is its own root.
MLIRC_API mlirc_op *mlirc_eh_thrown_tag(mlirc_op *op);
MLIRC_API mlirc_op *mlirc_eh_handler_tag(mlirc_op *attempt, size_t index);
MLIRC_API mlirc_op *mlirc_eh_tag_parent(mlirc_op *tag);
MLIRC_API mlirc_op *mlirc_eh_tag_root(mlirc_op *tag);

// A tag's payload, and the function that drops it. Both are its root's.
MLIRC_API size_t mlirc_eh_payload_count(mlirc_op *tag);
MLIRC_API mlirc_type *mlirc_eh_payload_type(mlirc_op *tag, size_t index);

// The inline namespace of `eh` in which C++ and the linker know a tag. It is a hash of all that two
// modules must agree on. The payload must have its LLVM types. The context owns the text.
MLIRC_API const char *mlirc_eh_tag_namespace(mlirc_op *tag);
MLIRC_API mlirc_op *mlirc_eh_tag_drop(mlirc_op *tag);

// --- Building ---

// These go at the end of `module`, wherever the builder is. `drop` is a function that takes the
// payload, or NULL. A subtag goes into its parent's module.
MLIRC_API mlirc_op *mlirc_eh_add_tag(mlirc_builder *builder, mlirc_op *module, const char *name,
                                     mlirc_type *const *payload, size_t count, mlirc_op *drop);
MLIRC_API mlirc_op *mlirc_eh_add_subtag(mlirc_builder *builder, mlirc_op *parent, const char *name);

MLIRC_API mlirc_op *mlirc_eh_build_throw(mlirc_builder *builder, mlirc_op *tag,
                                         mlirc_value *const *payload, size_t count);
MLIRC_API mlirc_op *mlirc_eh_build_rethrow(mlirc_builder *builder, mlirc_value *const *payload,
                                           size_t count);

// It has a handler for each tag, whose arguments are the payload.
MLIRC_API mlirc_op *mlirc_eh_build_try(mlirc_builder *builder, mlirc_op *const *tags,
                                       size_t tag_count, bool has_catch_all,
                                       mlirc_type *const *results, size_t result_count);
MLIRC_API mlirc_op *mlirc_eh_build_scope(mlirc_builder *builder, mlirc_eh_action_kind kind,
                                         mlirc_type *const *results, size_t result_count);
MLIRC_API mlirc_op *mlirc_eh_build_block(mlirc_builder *builder, mlirc_type *const *results,
                                         size_t result_count);
MLIRC_API mlirc_op *mlirc_eh_build_exit(mlirc_builder *builder, mlirc_value *label,
                                        mlirc_value *const *values, size_t count);
MLIRC_API mlirc_op *mlirc_eh_build_yield(mlirc_builder *builder, mlirc_value *const *values,
                                         size_t count);

MLIRC_END_DECLS

#endif
