// Builds the ops that only compute.
#include "builders/builders.h"

static mlirc_draft *build_pair(mlirc_builder *builder, const char *name, mlirc_value *lhs,
                               mlirc_value *rhs) {
  mlirc_draft *draft = build_on(builder, name, "lhs", lhs);
  mlirc_draft_add_operand(draft, "rhs", rhs);
  return draft;
}

mlirc_value *mlirc_llvm_build_binary(mlirc_builder *builder, mlirc_llvm_kind kind, mlirc_value *lhs,
                                     mlirc_value *rhs) {
  const mlirc_op_def *def = find_kind(mc_llvm_binary_ops, kind);
  return def ? finish(build_pair(builder, def->name, lhs, rhs))
             : refuse(builder, "a binary op", "a kind such as MLIRC_LLVM_ADD");
}

mlirc_value *mlirc_llvm_build_cast(mlirc_builder *builder, mlirc_llvm_kind kind, mlirc_value *value,
                                   mlirc_type *type) {
  const mlirc_op_def *def = find_kind(mc_llvm_cast_ops, kind);
  if (!def)
    return refuse(builder, "a cast", "a kind such as MLIRC_LLVM_ZEXT");
  mlirc_draft *draft = build_on(builder, def->name, "arg", value);
  mlirc_draft_add_result(draft, type);
  return finish(draft);
}

mlirc_value *mlirc_llvm_build_fneg(mlirc_builder *builder, mlirc_value *value) {
  return finish(build_on(builder, "llvm.fneg", "operand", value));
}

static mlirc_value *finish_comparison(mlirc_draft *draft, uint64_t predicate) {
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(predicate), predicate);
  return finish(draft);
}

mlirc_value *mlirc_llvm_build_icmp(mlirc_builder *builder, mlirc_llvm_icmp_predicate predicate,
                                   mlirc_value *lhs, mlirc_value *rhs) {
  return finish_comparison(build_pair(builder, "llvm.icmp", lhs, rhs), predicate);
}

mlirc_value *mlirc_llvm_build_fcmp(mlirc_builder *builder, mlirc_llvm_fcmp_predicate predicate,
                                   mlirc_value *lhs, mlirc_value *rhs) {
  return finish_comparison(build_pair(builder, "llvm.fcmp", lhs, rhs), predicate);
}

mlirc_value *mlirc_llvm_build_select(mlirc_builder *builder, mlirc_value *condition,
                                     mlirc_value *if_true, mlirc_value *if_false) {
  mlirc_draft *draft = build_on(builder, "llvm.select", "condition", condition);
  mlirc_draft_add_operand(draft, "trueValue", if_true);
  mlirc_draft_add_operand(draft, "falseValue", if_false);
  return finish(draft);
}

// Starts an op on a member of an aggregate, and gives that member's type. NULL if there is none.
static mlirc_draft *build_on_member(mlirc_builder *builder, const char *name,
                                    mlirc_value *aggregate, int64_t index, mlirc_type **member) {
  *member = aggregate ? mc_llvm_member_type(mlirc_value_type(aggregate), index) : NULL;
  if (!*member)
    return refuse(builder, name, "a struct or array that has a member at that index");
  mlirc_draft *draft = build_on(builder, name, "container", aggregate);
  mlirc_type *i64 = mlirc_integer_type(mlirc_type_context(*member), 64);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(position),
                           mlirc_dense_array_attr(i64, &index, 1));
  return draft;
}

mlirc_value *mlirc_llvm_build_extractvalue(mlirc_builder *builder, mlirc_value *aggregate,
                                           int64_t index) {
  mlirc_type *type = NULL;
  mlirc_draft *draft = build_on_member(builder, "llvm.extractvalue", aggregate, index, &type);
  mlirc_draft_add_result(draft, type);
  return finish(draft);
}

mlirc_value *mlirc_llvm_build_insertvalue(mlirc_builder *builder, mlirc_value *aggregate,
                                          int64_t index, mlirc_value *member) {
  mlirc_type *type = NULL;
  mlirc_draft *draft = build_on_member(builder, "llvm.insertvalue", aggregate, index, &type);
  mlirc_draft_add_operand(draft, "value", member);
  return finish(draft);
}
