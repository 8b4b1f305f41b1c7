// Builds branches and returns.
#include "builders/builders.h"

mlirc_op *mlirc_llvm_build_br(mlirc_builder *builder, mlirc_llvm_jump jump) {
  mlirc_draft *draft = mlirc_build(builder, "llvm.br");
  add_jump(draft, jump);
  return mlirc_draft_finish(draft);
}

mlirc_op *mlirc_llvm_build_cond_br(mlirc_builder *builder, mlirc_value *condition,
                                   mlirc_llvm_jump if_true, mlirc_llvm_jump if_false) {
  mlirc_draft *draft = build_on(builder, "llvm.cond_br", "condition", condition);
  add_jump(draft, if_true);
  add_jump(draft, if_false);
  return mlirc_draft_finish(draft);
}

typedef struct case_list {
  mlirc_draft *draft;
  mlirc_type *type;
  const mlirc_llvm_case *cases;
  size_t count;
} case_list;

static bool add_cases(void *user) {
  const case_list *list = user;
  mlirc_context *ctx = mlirc_type_context(list->type);
  attr_vec values = {0};
  for (size_t i = 0; i < list->count; i++) {
    vec_push(ctx, &values, mlirc_integer_attr(list->type, list->cases[i].value));
    add_jump(list->draft, list->cases[i].jump);
  }
  mlirc_attr *elements = mc_llvm_case_values(list->type, values.items, values.count);
  mlirc_draft_set_property(list->draft, MLIRC_LLVM_PROP(case_values), elements);
  vec_free(ctx, &values);
  return elements;
}

mlirc_op *mlirc_llvm_build_switch(mlirc_builder *builder, mlirc_value *value,
                                  mlirc_llvm_jump otherwise, const mlirc_llvm_case *cases,
                                  size_t count) {
  if (!has_kind(type_of(value), MLIRC_LLVM_TYPE_INTEGER))
    return refuse(builder, "llvm.switch", "an integer");
  case_list list = {build_on(builder, "llvm.switch", "value", value), type_of(value), cases, count};
  add_jump(list.draft, otherwise);
  if (count && !mlirc_protect(mlirc_type_context(list.type), add_cases, &list))
    return NULL;
  return mlirc_draft_finish(list.draft);
}

mlirc_op *mlirc_llvm_build_return(mlirc_builder *builder, mlirc_value *value) {
  return mlirc_draft_finish(build_on(builder, "llvm.return", "arg", value));
}

mlirc_op *mlirc_llvm_build_return_void(mlirc_builder *builder) {
  return mlirc_draft_finish(mlirc_build(builder, "llvm.return"));
}

mlirc_op *mlirc_llvm_build_unreachable(mlirc_builder *builder) {
  return mlirc_draft_finish(mlirc_build(builder, "llvm.unreachable"));
}
