// Dialect conversion: patterns replace each op that is not legal, while its types change too.
//
//   static mlirc_rewrite_result lower_add(mlirc_rewriter *rewriter, mlirc_op *op) {
//     mlirc_draft *sum = mlirc_build(mlirc_rewriter_builder(rewriter), "llvm.add");
//     mlirc_draft_add_operands(sum, NULL, mlirc_converted_operands(rewriter, op), 2);
//     return mlirc_rewriter_replace_with_op(rewriter, op, mlirc_draft_finish(sum));
//   }
//
// Ops are visited once, in the order of the text, an op ahead of those inside it. What a pattern
// makes is converted next. Nothing is rolled back, so a pattern that returns MLIRC_NO_MATCH must
// have changed nothing.
//
// An op keeps operands of their original types until it is converted itself, so a pattern reads
// those types from the op, and asks for the converted values. The op that defines an original
// operand may have left its block already, and a value may have more uses than the IR shows.
//
// Where a value of one type must serve as another, the conversion makes a
// `builtin.unrealized_conversion_cast`. At the end it removes the casts that cancel out.
#ifndef MLIRC_CONVERSION_H
#define MLIRC_CONVERSION_H

#include <mlirc/rewrite.h>

MLIRC_BEGIN_DECLS

typedef struct mlirc_conversion mlirc_conversion;

typedef enum mlirc_legality {
  MLIRC_UNDECIDED, // patterns are tried; if none matches, only a full conversion fails
  MLIRC_LEGAL,     // stays as it is, though the ops in it are visited
  MLIRC_ILLEGAL,   // patterns are tried; if none matches, the conversion fails
} mlirc_legality;

// One part of a conversion, such as all that lowers one dialect. Every field is optional. Write one
// with designated initializers: later releases give meaning to the reserved fields.
typedef struct mlirc_conversion_def {
  // NULL-terminated lists of dialects and ops, as in MLIRC_NAMES("llvm", "scf.yield"). What is said
  // of an op overrides what is said of its dialect, and a later part overrides an earlier one. At
  // first `builtin.module` is legal, and all else is undecided.
  const char *const *legal;
  const char *const *illegal;
  const char *const *dynamic; // those for which `legality_of` decides, op by op
  mlirc_legality (*legality_of)(mlirc_rewriter *rewriter, mlirc_op *op);

  // What a type becomes: another type, itself if this part leaves it alone, or NULL if it must
  // change and can't. Another type wins over NULL, and that of a later part over an earlier one's.
  // The answer is remembered, and must be a type that is left alone in turn.
  mlirc_type *(*convert_type)(mlirc_rewriter *rewriter, mlirc_type *type);

  // Tried in order, after those of earlier parts, and only on an op whose operands and results all
  // have types that can be converted.
  const mlirc_pattern *patterns;

  const void *data;      // for the hooks above, and for each pattern that has none of its own
  bool may_be_abandoned; // holds for the hooks and for all the patterns
  bool is_thread_safe;   // they keep to what a task may do (see mlirc_run_tasks)
  void *reserved[4];
} mlirc_conversion_def;

// An empty conversion. Patterns get `user` from mlirc_rewriter_user. NULL when out of memory.
MLIRC_API mlirc_conversion *mlirc_conversion_create(mlirc_context *ctx, void *user);
MLIRC_API void mlirc_conversion_destroy(mlirc_conversion *conversion);

// Adds a copy of a part. What it says of a dialect that isn't registered is ignored. It fails if it
// names an op that a registered dialect lacks.
MLIRC_API bool mlirc_conversion_add(mlirc_conversion *conversion, const mlirc_conversion_def *part);

typedef enum mlirc_conversion_mode {
  MLIRC_PARTIAL_CONVERSION, // no illegal op may be left
  MLIRC_FULL_CONVERSION,    // only legal ops may be left, and no cast
} mlirc_conversion_mode;

// Converts the ops inside `root`, and reports each that is left and may not be. After a failure the
// IR may be invalid. The body of an isolated op, such as a function, is converted after all the ops
// around it. If every part is thread-safe, several bodies are converted at once.
MLIRC_API bool mlirc_conversion_apply(const mlirc_conversion *conversion, mlirc_op *root,
                                      mlirc_conversion_mode mode);

// The same for a conversion of one part.
MLIRC_API bool mlirc_convert(mlirc_op *root, const mlirc_conversion_def *part,
                             mlirc_conversion_mode mode);

// --- What patterns call ---
//
// Outside a conversion, every type and value converts to itself. In one, the replacements that a
// pattern gives to the rewriter may have other types than what they replace.

// NULL, with no diagnostic, if the type can't be converted.
MLIRC_API mlirc_type *mlirc_converted_type(mlirc_rewriter *rewriter, mlirc_type *type);

// What stands for a value, in its converted type. NULL if the type can't be converted.
MLIRC_API mlirc_value *mlirc_converted_value(mlirc_rewriter *rewriter, mlirc_value *value);
MLIRC_API mlirc_value *mlirc_converted_operand(mlirc_rewriter *rewriter, mlirc_op *op,
                                               size_t index);

// The same for all of an op's operands. Valid until the next call. NULL when out of memory.
MLIRC_API mlirc_value *const *mlirc_converted_operands(mlirc_rewriter *rewriter, mlirc_op *op);

// Give the arguments of a block, or of each block of a region, their converted types. The pattern
// for a function does so for its body, and that for a branch for its successors; doing it twice is
// harmless. The branches that enter the block then pass converted values. They report a type that
// can't be converted.
MLIRC_API bool mlirc_convert_block_arguments(mlirc_rewriter *rewriter, mlirc_block *block);
MLIRC_API bool mlirc_convert_region_arguments(mlirc_rewriter *rewriter, mlirc_region *region);

// A pattern for an op that stays, and only changes its types: those of its operands and results,
// and of the arguments of its successors and regions.
MLIRC_API mlirc_rewrite_result mlirc_convert_in_place(mlirc_rewriter *rewriter, mlirc_op *op);

// A `legality_of` to go with it: legal if none of those types would change, and else illegal.
MLIRC_API mlirc_legality mlirc_legality_by_types(mlirc_rewriter *rewriter, mlirc_op *op);

// A module in which a pattern makes the symbols that its code needs, such as `malloc`, since a task
// may not add to the real one. They must be legal. At the end they move to the start of the symbol
// table around the pattern's op, in the same order with any number of threads. One is dropped if
// that table had an op of its kind and name already, or gets an equal one; any other clash of names
// is an error. So name a constant after its contents. NULL outside a conversion.
MLIRC_API mlirc_op *mlirc_conversion_declarations(mlirc_rewriter *rewriter);

// --- Casts ---

// Removes the casts inside `root` that are unused, or that undo other casts. Allocates.
MLIRC_API bool mlirc_reconcile_casts(mlirc_op *root);

MLIRC_END_DECLS

#endif
