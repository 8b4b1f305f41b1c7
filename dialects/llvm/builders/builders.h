// What the typed builders share. Each fills in a draft, which reports a NULL operand, type or block
// itself.
#ifndef MLIRC_LLVM_BUILDERS_BUILDERS_H
#define MLIRC_LLVM_BUILDERS_BUILDERS_H

#include "ops/ops.h"

#include <mlirc/llvm_builder.h>

static inline mlirc_value *finish(mlirc_draft *draft) {
  return mlirc_llvm_result(mlirc_draft_finish(draft));
}

// Reports, and returns NULL for the builder to return in turn.
static inline void *refuse(mlirc_builder *builder, const char *name, const char *needed) {
  if (builder)
    mlirc_report(mlirc_builder_context(builder), MLIRC_ERROR, NULL, "building %s needs %s", name,
                 needed);
  return NULL;
}

static inline bool has_kind(const mlirc_type *type, mlirc_llvm_type_kind kind) {
  return type && mc_llvm_type_is(type, kind);
}

static inline mlirc_type *type_of(const mlirc_value *value) {
  return value ? mlirc_value_type(value) : NULL;
}

static inline mlirc_draft *build_on(mlirc_builder *builder, const char *name, const char *group,
                                    mlirc_value *operand) {
  mlirc_draft *draft = mlirc_build(builder, name);
  mlirc_draft_add_operand(draft, group, operand);
  return draft;
}

static inline mlirc_draft *build_typed(mlirc_builder *builder, const char *name,
                                       mlirc_type *result) {
  mlirc_draft *draft = mlirc_build(builder, name);
  mlirc_draft_add_result(draft, result);
  return draft;
}

static inline void add_values(mlirc_draft *draft, const char *group, mlirc_llvm_values values) {
  mlirc_draft_add_operands(draft, group, values.items, values.count);
}

static inline void add_jump(mlirc_draft *draft, mlirc_llvm_jump jump) {
  mlirc_draft_add_successor(draft, jump.block, jump.arguments.items, jump.arguments.count);
}

// The descriptor of `kind` in the table of one family, or NULL.
static inline const mlirc_op_def *find_kind(const mlirc_op_def *table, mlirc_llvm_kind kind) {
  while (table->name && table->kind != (int)kind)
    table++;
  return table->name ? table : NULL;
}

static inline mlirc_attr *reference_to(const mlirc_op *symbol) {
  mlirc_attr *name = symbol ? mlirc_symbol_name(symbol) : NULL;
  return name ? mlirc_symbol_ref_attr(&name, 1) : NULL;
}

// Gives a new constant or global back if its value fits its type, and otherwise erases it.
mlirc_op *mc_llvm_keep_if_fitting(mlirc_op *op);

#endif
