// Builds landingpads and the funclet ops.
#include "builders/builders.h"

mlirc_value *mlirc_llvm_build_landingpad(mlirc_builder *builder, mlirc_type *type, bool cleanup,
                                         mlirc_llvm_values clauses) {
  mlirc_draft *draft = build_typed(builder, "llvm.landingpad", type);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(cleanup), cleanup);
  add_values(draft, "clauses", clauses);
  return finish(draft);
}

mlirc_op *mlirc_llvm_build_resume(mlirc_builder *builder, mlirc_value *exception) {
  return mlirc_draft_finish(build_on(builder, "llvm.resume", "value", exception));
}

static mlirc_draft *build_within(mlirc_builder *builder, const char *name, mlirc_value *parent) {
  return build_on(builder, name, "parent",
                  parent ? parent : finish(mlirc_build(builder, "llvm.mlir.none")));
}

mlirc_value *mlirc_llvm_build_cleanuppad(mlirc_builder *builder, mlirc_value *parent,
                                         mlirc_llvm_values arguments) {
  mlirc_draft *draft = build_within(builder, "llvm.cleanuppad", parent);
  add_values(draft, "args", arguments);
  return finish(draft);
}

mlirc_value *mlirc_llvm_build_catchswitch(mlirc_builder *builder, mlirc_value *parent,
                                          const mlirc_llvm_jump *handlers, size_t count,
                                          mlirc_llvm_jump unwind) {
  mlirc_draft *draft = build_within(builder, "llvm.catchswitch", parent);
  for (size_t i = 0; i < count; i++)
    add_jump(draft, handlers[i]);
  if (unwind.block)
    add_jump(draft, unwind);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(has_unwind_dest), unwind.block != NULL);
  return finish(draft);
}

mlirc_value *mlirc_llvm_build_catchpad(mlirc_builder *builder, mlirc_value *catchswitch,
                                       mlirc_llvm_values arguments) {
  mlirc_draft *draft = build_on(builder, "llvm.catchpad", "parent", catchswitch);
  add_values(draft, "args", arguments);
  return finish(draft);
}

mlirc_op *mlirc_llvm_build_catchret(mlirc_builder *builder, mlirc_value *pad,
                                    mlirc_llvm_jump jump) {
  mlirc_draft *draft = build_on(builder, "llvm.catchret", "pad", pad);
  add_jump(draft, jump);
  return mlirc_draft_finish(draft);
}

mlirc_op *mlirc_llvm_build_cleanupret(mlirc_builder *builder, mlirc_value *pad,
                                      mlirc_llvm_jump unwind) {
  mlirc_draft *draft = build_on(builder, "llvm.cleanupret", "pad", pad);
  if (unwind.block)
    add_jump(draft, unwind);
  return mlirc_draft_finish(draft);
}
