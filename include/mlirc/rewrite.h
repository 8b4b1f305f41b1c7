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
  // May make and change ops freely, but must erase them through the rewriter.
  mlirc_rewrite_result (*rewrite)(mlirc_rewriter *rewriter, mlirc_op *op);
  void *reserved[2];
} mlirc_pattern;

#define MLIRC_PATTERNS(...) MLIRC_LIST(mlirc_pattern, __VA_ARGS__)

// Tries the patterns, in order, on each op inside `root` until none matches anywhere, and removes
// ops that have no effect and no use. The list ends with an entry that has no `rewrite`. This is a
// protected call. It fails if a pattern does, if one names an unknown op, or if they never settle.
MLIRC_API bool mlirc_apply_patterns(mlirc_op *root, const mlirc_pattern *patterns);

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

MLIRC_END_DECLS

#endif
