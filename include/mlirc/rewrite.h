// Rewriting by patterns: each looks at one op, and may replace it with something better.
//
//   // x + 0 is x.
//   static mlirc_rewrite_result drop_zero(mlirc_rewriter *rewriter, mlirc_op *op) {
//     if (!is_zero(mlirc_op_operand(op, 1)))
//       return MLIRC_NO_MATCH;
//     mlirc_value *x = mlirc_op_operand(op, 0);
//     return mlirc_rewriter_replace(rewriter, op, &x, 1);
//   }
//
//   mlirc_apply_patterns(module, MLIRC_PATTERNS({.op_name = "llvm.add", .rewrite = drop_zero}));
#ifndef MLIRC_REWRITE_H
#define MLIRC_REWRITE_H

#include <mlirc/builder.h>
#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

typedef struct mlirc_rewriter mlirc_rewriter;

typedef enum mlirc_rewrite_result {
  MLIRC_NO_MATCH,       // nothing was changed
  MLIRC_REWRITTEN,      // something was: the op, if it remains, is tried again
  MLIRC_REWRITE_FAILED, // an error was reported, and rewriting stops
} mlirc_rewrite_result;

// Write one with designated initializers: later releases give meaning to the reserved fields.
typedef struct mlirc_pattern {
  const char *op_name; // NULL to try every op
  // May make and change ops freely, but must erase them through the rewriter. It must not set the
  // marks of ops, or start another rewriter, inside the root.
  mlirc_rewrite_result (*rewrite)(mlirc_rewriter *rewriter, mlirc_op *op);
  const void *data;      // see mlirc_hook_data
  bool may_be_abandoned; // see <mlirc/context.h>
  void *reserved[2];
} mlirc_pattern;

#define MLIRC_PATTERNS(...) MLIRC_LIST(mlirc_pattern, __VA_ARGS__)

// Tries the patterns, in order, on each op inside `root` until none matches anywhere, and removes
// ops that have no effect and no use. The list ends with an entry that has no `rewrite`. It fails
// if a pattern does, if one names an unknown op, or if they never settle.
//
// An op is tried again when it changes, when an op that gives one of its operands does, when a
// result of it loses a use, and when an op directly inside it comes or goes.
MLIRC_API bool mlirc_apply_patterns(mlirc_op *root, const mlirc_pattern *patterns);

// --- Pattern sets ---

// Patterns that are indexed by op once, and can then be applied many times, on several threads.
typedef struct mlirc_pattern_set mlirc_pattern_set;

// NULL when out of memory.
MLIRC_API mlirc_pattern_set *mlirc_pattern_set_create(mlirc_context *ctx);
MLIRC_API void mlirc_pattern_set_destroy(mlirc_pattern_set *set);

// Adds copies of a list of patterns, after those that it has. Fails if one names an unknown op.
MLIRC_API bool mlirc_pattern_set_add(mlirc_pattern_set *set, const mlirc_pattern *patterns);

// Write one with designated initializers: later releases give meaning to the reserved fields.
typedef struct mlirc_rewrite_options {
  // Runs each op's `fold` hook ahead of its patterns. Constants are made by the op's dialect. They
  // move to the start of the isolated op around them, or of the root, where equal ones are merged.
  bool folds;
  bool is_bottom_up;              // starts with the last op, not the first
  const mlirc_listener *listener; // is told of each edit
  void *user;                     // see mlirc_rewriter_user
  void *reserved[4];
} mlirc_rewrite_options;

// As mlirc_apply_patterns. The options may be NULL.
MLIRC_API bool mlirc_pattern_set_apply(const mlirc_pattern_set *set, mlirc_op *root,
                                       const mlirc_rewrite_options *options);

// --- What patterns call ---

// The pointer that was given with the options, or with the conversion.
MLIRC_API void *mlirc_rewriter_user(const mlirc_rewriter *rewriter);

// Has an op tried again, after a change that matters to its patterns and that is farther away.
MLIRC_API void mlirc_rewriter_revisit(mlirc_rewriter *rewriter, mlirc_op *op);

// The rewriter's builder. A pattern finds it just ahead of its op, and with that op's location.
MLIRC_API mlirc_builder *mlirc_rewriter_builder(const mlirc_rewriter *rewriter);

// Each of these returns what the pattern can return in turn. An erased op stays where it is until
// the pattern has returned.

// Replaces the uses of the op's results, and erases it. Fails unless each result gets a value.
MLIRC_API mlirc_rewrite_result mlirc_rewriter_replace(mlirc_rewriter *rewriter, mlirc_op *op,
                                                      mlirc_value *const *values, size_t count);

// The same, with the results of another op. A NULL one, as from a failed builder, fails.
MLIRC_API mlirc_rewrite_result mlirc_rewriter_replace_with_op(mlirc_rewriter *rewriter,
                                                              mlirc_op *op, mlirc_op *replacement);

// Erases an op inside the root, as mlirc_op_erase does.
MLIRC_API mlirc_rewrite_result mlirc_rewriter_erase(mlirc_rewriter *rewriter, mlirc_op *op);

// Replaces the uses of one value, such as a block's argument, which is then free to be erased.
MLIRC_API mlirc_rewrite_result mlirc_rewriter_replace_value(mlirc_rewriter *rewriter,
                                                            mlirc_value *value,
                                                            mlirc_value *replacement);

// Moves the ops of `source`, which no branch enters, ahead of `before`, and erases the block.
// `arguments` has a replacement for each of its arguments. Its terminator moves too.
MLIRC_API mlirc_rewrite_result mlirc_rewriter_inline_block(mlirc_rewriter *rewriter,
                                                           mlirc_block *source, mlirc_op *before,
                                                           mlirc_value *const *arguments,
                                                           size_t count);

// --- Blocks ---

// Moves the blocks of `source` ahead of the block `before`. Returns the one that was its entry.
MLIRC_API mlirc_block *mlirc_rewriter_inline_region(mlirc_rewriter *rewriter, mlirc_region *source,
                                                    mlirc_block *before);

// Splits a block ahead of `op`, and returns the first half, which has no terminator yet. That half
// is a new block, which takes over the arguments and the edges that enter; `op` stays in the old
// one. Use this, not mlirc_block_split: that moves the second half, and so takes quadratic time
// when a block is split at one op after another. NULL when out of memory.
MLIRC_API mlirc_block *mlirc_rewriter_split_before(mlirc_rewriter *rewriter, mlirc_op *op);

MLIRC_END_DECLS

#endif
