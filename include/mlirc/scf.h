// The `scf` dialect: conditionals and loops, whose bodies are regions.
//
// A builder makes the op and its empty blocks, with their arguments. Fill each block, and end it
// with a yield:
//
//   mlirc_op *loop = mlirc_scf_build_for(builder, zero, count, one, &zero, 1);
//   mlirc_builder_at_end(builder, mlirc_scf_block(loop, 0));
//   mlirc_value *sum = add(builder, mlirc_scf_for_counter(loop), mlirc_scf_for_carried(loop, 0));
//   mlirc_scf_build_yield(builder, &sum, 1);
//   mlirc_builder_after(builder, loop);
//
// On a mistake, such as a NULL argument, a builder returns NULL. What the types don't allow is left
// for mlirc_verify to report.
#ifndef MLIRC_SCF_H
#define MLIRC_SCF_H

#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

MLIRC_API extern const mlirc_dialect_def mlirc_scf_dialect;

typedef enum mlirc_scf_kind {
  MLIRC_SCF_FOREIGN, // of another dialect, or one that mlir-c doesn't have
  MLIRC_SCF_IF,
  MLIRC_SCF_FOR,
  MLIRC_SCF_WHILE,
  MLIRC_SCF_INDEX_SWITCH,
  MLIRC_SCF_EXECUTE_REGION,
  MLIRC_SCF_CONDITION,
  MLIRC_SCF_YIELD,
} mlirc_scf_kind;

// The regions of an `scf.if`, an `scf.while` and an `scf.index_switch`.
enum { MLIRC_SCF_THEN, MLIRC_SCF_ELSE };
enum { MLIRC_SCF_BEFORE, MLIRC_SCF_AFTER };
enum { MLIRC_SCF_DEFAULT, MLIRC_SCF_FIRST_CASE };

// The operands of an `scf.for`.
enum { MLIRC_SCF_LOWER_BOUND, MLIRC_SCF_UPPER_BOUND, MLIRC_SCF_STEP, MLIRC_SCF_FIRST_INITIAL };

// --- Reading ---

// The kind of any op. NULL counts as foreign.
MLIRC_API mlirc_scf_kind mlirc_scf_op_kind(const mlirc_op *op);

// The entry block of a region. NULL for an `scf.if` with no `else`, and for a NULL op.
MLIRC_API mlirc_block *mlirc_scf_block(const mlirc_op *op, size_t region);

// What the body of an `scf.for` receives: the counter, and each value that the loop carries.
MLIRC_API mlirc_value *mlirc_scf_for_counter(const mlirc_op *loop);
MLIRC_API mlirc_value *mlirc_scf_for_carried(const mlirc_op *loop, size_t index);

// Whether it compares its bounds as unsigned. To make it so, set the number "unsignedCmp" to 1.
MLIRC_API bool mlirc_scf_for_is_unsigned(const mlirc_op *loop);

// The values of an `scf.index_switch`. Case `index` runs region MLIRC_SCF_FIRST_CASE + `index`.
MLIRC_API size_t mlirc_scf_case_count(const mlirc_op *op);
MLIRC_API int64_t mlirc_scf_case_value(const mlirc_op *op, size_t index);

// --- Building ---

// With results it always has an `else`.
MLIRC_API mlirc_op *mlirc_scf_build_if(mlirc_builder *builder, mlirc_value *condition,
                                       bool has_else, mlirc_type *const *results,
                                       size_t result_count);

// Counts from `lower` up to, but not including, `upper`. `step` must be positive. It has a result
// for each of the `initial` values that it carries.
MLIRC_API mlirc_op *mlirc_scf_build_for(mlirc_builder *builder, mlirc_value *lower,
                                        mlirc_value *upper, mlirc_value *step,
                                        mlirc_value *const *initial, size_t count);

// The region `before` receives the `initial` values, and ends in a condition. That passes values of
// the types `results` to the region `after`, or out of the loop.
MLIRC_API mlirc_op *mlirc_scf_build_while(mlirc_builder *builder, mlirc_value *const *initial,
                                          size_t count, mlirc_type *const *results,
                                          size_t result_count);

MLIRC_API mlirc_op *mlirc_scf_build_index_switch(mlirc_builder *builder, mlirc_value *value,
                                                 const int64_t *cases, size_t count,
                                                 mlirc_type *const *results, size_t result_count);

// Its region may be given more blocks.
MLIRC_API mlirc_op *mlirc_scf_build_execute_region(mlirc_builder *builder,
                                                   mlirc_type *const *results, size_t result_count);

MLIRC_API mlirc_op *mlirc_scf_build_condition(mlirc_builder *builder, mlirc_value *condition,
                                              mlirc_value *const *values, size_t count);
MLIRC_API mlirc_op *mlirc_scf_build_yield(mlirc_builder *builder, mlirc_value *const *values,
                                          size_t count);

MLIRC_END_DECLS

#endif
