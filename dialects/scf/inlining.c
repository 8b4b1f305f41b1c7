// The dialect's side of inlining: a body with several blocks goes into an `scf.execute_region`.
#include "ops.h"

static mlirc_op *build_wrapper(mlirc_builder *builder, mlirc_op *call) {
  mlirc_draft *draft = mlirc_build_by_def(builder, &mc_scf_ops[MLIRC_SCF_EXECUTE_REGION - 1]);
  for (size_t i = 0; i < mlirc_op_result_count(call); i++)
    mlirc_draft_add_result(draft, mlirc_op_result_type(call, i));
  return mlirc_draft_finish(draft);
}

const mlirc_inlining_methods mc_scf_inlining = {.build_wrapper = build_wrapper,
                                                .build_yield = mlirc_scf_build_yield};
