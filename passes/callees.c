#include "callees.h"

#include "editing.h"
#include "hooks.h"

#include <mlirc/interfaces.h>

typedef enum callee_state { NOT_INDIRECT, FITS, MISFITS } callee_state;

static callee_state examine(mlirc_op *op) {
  const mlirc_implementation *found = mlirc_op_implementation(op, &mlirc_call_interface);
  const mlirc_call_methods *methods = found ? found->methods : NULL;
  if (!methods || !methods->callee || !methods->misfits_callee || !methods->hide_callee)
    return NOT_INDIRECT;
  callee_state state = NOT_INDIRECT;
  IN_HOOK(mlirc_op_context(op), found,
          state = methods->callee(op)           ? NOT_INDIRECT
                  : methods->misfits_callee(op) ? MISFITS
                                                : FITS);
  return state;
}

bool mc_has_callees_to_watch(mlirc_op *root) {
  bool has_any = false;
  MLIRC_WALK(op, root) {
    callee_state state = examine(op);
    if (state == MISFITS)
      return false;
    has_any |= state == FITS;
  }
  return has_any;
}

void mc_hide_misfit_callees(mlirc_op *root) {
  mlirc_context *ctx = mlirc_op_context(root);
  mlirc_builder *builder = mlirc_builder_create(ctx);
  MLIRC_WALK(op, root) {
    if (examine(op) != MISFITS)
      continue;
    const mlirc_implementation *found = mlirc_op_implementation(op, &mlirc_call_interface);
    mc_builder_in_place_of(builder, op);
    IN_HOOK(ctx, found, ((const mlirc_call_methods *)found->methods)->hide_callee(op, builder));
  }
  mlirc_builder_destroy(builder);
}
