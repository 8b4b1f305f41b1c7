// The typed readers and builders of the `scf` dialect.
#include "ops.h"

// --- Reading ---

mlirc_scf_kind mlirc_scf_op_kind(const mlirc_op *op) {
  if (!op || mlirc_op_dialect(op) != &mlirc_scf_dialect)
    return MLIRC_SCF_FOREIGN;
  return (mlirc_scf_kind)mlirc_op_def_of(op)->kind;
}

mlirc_block *mlirc_scf_block(const mlirc_op *op, size_t region) {
  return mlirc_region_entry(mlirc_op_region(op, region));
}

mlirc_value *mlirc_scf_for_counter(const mlirc_op *loop) {
  return mlirc_block_argument(mlirc_scf_block(loop, 0), 0);
}

mlirc_value *mlirc_scf_for_carried(const mlirc_op *loop, size_t index) {
  return mlirc_block_argument(mlirc_scf_block(loop, 0), 1 + index);
}

bool mlirc_scf_for_is_unsigned(const mlirc_op *loop) {
  return mlirc_op_property_at(loop, UNSIGNED_CMP);
}

size_t mlirc_scf_case_count(const mlirc_op *op) {
  return mlirc_dense_array_count(mlirc_op_property_at(op, CASES));
}

int64_t mlirc_scf_case_value(const mlirc_op *op, size_t index) {
  return mlirc_dense_array_integer(mlirc_op_property_at(op, CASES), index);
}

// --- Building ---

static mlirc_draft *begin(mlirc_builder *builder, mlirc_scf_kind kind, mlirc_type *const *results,
                          size_t count) {
  mlirc_draft *draft = mlirc_build_by_def(builder, &mc_scf_ops[kind - 1]);
  for (size_t i = 0; i < count; i++)
    mlirc_draft_add_result(draft, results[i]);
  return draft;
}

// Makes the op, with a block in each of its first `count` regions.
static mlirc_op *finish(mlirc_draft *draft, size_t count) {
  mlirc_op *op = mlirc_draft_finish(draft);
  for (size_t i = 0; op && i < count; i++)
    if (!mlirc_block_create(mlirc_op_region(op, i), NULL))
      return NULL;
  return op;
}

// Gives a region an argument like each of the op's operands or results in a range.
static mlirc_op *add_arguments(mlirc_op *op, size_t region,
                               mlirc_type *(*type_at)(const mlirc_op *, size_t),
                               mlirc_range range) {
  for (size_t i = range.first; op && i < range.first + range.count; i++)
    if (!mlirc_block_add_argument(mlirc_scf_block(op, region), type_at(op, i),
                                  mlirc_op_location(op)))
      return NULL;
  return op;
}

mlirc_op *mlirc_scf_build_if(mlirc_builder *builder, mlirc_value *condition, bool has_else,
                             mlirc_type *const *results, size_t result_count) {
  mlirc_draft *draft = begin(builder, MLIRC_SCF_IF, results, result_count);
  mlirc_draft_add_operand(draft, "condition", condition);
  return finish(draft, has_else || result_count ? 2 : 1);
}

mlirc_op *mlirc_scf_build_for(mlirc_builder *builder, mlirc_value *lower, mlirc_value *upper,
                              mlirc_value *step, mlirc_value *const *initial, size_t count) {
  mlirc_draft *draft = begin(builder, MLIRC_SCF_FOR, NULL, 0);
  mlirc_draft_add_operand(draft, "lowerBound", lower);
  mlirc_draft_add_operand(draft, "upperBound", upper);
  mlirc_draft_add_operand(draft, "step", step);
  mlirc_draft_add_operands(draft, "initArgs", initial, count);
  for (size_t i = 0; i < count; i++)
    mlirc_draft_add_result(draft, mlirc_value_type(initial[i]));
  // The step has the counter's type, and the initial values follow it.
  return add_arguments(finish(draft, 1), 0, mlirc_op_operand_type,
                       (mlirc_range){MLIRC_SCF_STEP, 1 + count});
}

mlirc_op *mlirc_scf_build_while(mlirc_builder *builder, mlirc_value *const *initial, size_t count,
                                mlirc_type *const *results, size_t result_count) {
  mlirc_draft *draft = begin(builder, MLIRC_SCF_WHILE, results, result_count);
  mlirc_draft_add_operands(draft, "inits", initial, count);
  mlirc_op *op = add_arguments(finish(draft, 2), MLIRC_SCF_BEFORE, mlirc_op_operand_type,
                               (mlirc_range){0, count});
  return add_arguments(op, MLIRC_SCF_AFTER, mlirc_op_result_type, (mlirc_range){0, result_count});
}

mlirc_op *mlirc_scf_build_index_switch(mlirc_builder *builder, mlirc_value *value,
                                       const int64_t *cases, size_t count,
                                       mlirc_type *const *results, size_t result_count) {
  mlirc_draft *draft = begin(builder, MLIRC_SCF_INDEX_SWITCH, results, result_count);
  mlirc_type *i64 = mlirc_integer_type(mlirc_builder_context(builder), 64);
  mlirc_draft_add_operand(draft, "arg", value);
  mlirc_draft_set_property(draft, "cases", mlirc_dense_array_attr(i64, cases, count));
  for (size_t i = 0; i < MLIRC_SCF_FIRST_CASE + count; i++)
    mlirc_draft_add_region(draft);
  return finish(draft, MLIRC_SCF_FIRST_CASE + count);
}

mlirc_op *mlirc_scf_build_execute_region(mlirc_builder *builder, mlirc_type *const *results,
                                         size_t result_count) {
  return finish(begin(builder, MLIRC_SCF_EXECUTE_REGION, results, result_count), 1);
}

mlirc_op *mlirc_scf_build_condition(mlirc_builder *builder, mlirc_value *condition,
                                    mlirc_value *const *values, size_t count) {
  mlirc_draft *draft = begin(builder, MLIRC_SCF_CONDITION, NULL, 0);
  mlirc_draft_add_operand(draft, "condition", condition);
  mlirc_draft_add_operands(draft, "args", values, count);
  return mlirc_draft_finish(draft);
}

mlirc_op *mlirc_scf_build_yield(mlirc_builder *builder, mlirc_value *const *values, size_t count) {
  mlirc_draft *draft = begin(builder, MLIRC_SCF_YIELD, NULL, 0);
  mlirc_draft_add_operands(draft, "results", values, count);
  return mlirc_draft_finish(draft);
}
