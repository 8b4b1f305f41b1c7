// WebAssembly's C++ exceptions: the Itanium runtime, reached through funclets.
#include "lowering.h"

static const char *personality(const eh_lowering *self) {
  (void)self;
  return "__gxx_wasm_personality_v0";
}

static mlirc_value *ask_pad(eh_lowering *self, const char *intrinsic, mlirc_type *type,
                            mlirc_value *token) {
  mlirc_draft *draft = mlirc_build(self->builder, "llvm.call_intrinsic");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(intrin),
                           mlirc_string_attr(self->ctx, mlirc_string_of(intrinsic)));
  mlirc_draft_add_operand(draft, "args", token);
  mlirc_draft_add_result(draft, type);
  return mlirc_llvm_result(mlirc_draft_finish(draft));
}

// One catchpad takes every C++ exception, and throws again what matches no handler.
static void build_catch(eh_lowering *self, frame *frame) {
  mlirc_llvm_jump handler = MLIRC_LLVM_TO(mc_eh_add_block(self));
  mlirc_value *dispatch = mlirc_llvm_build_catchswitch(self->builder, frame->funclet, &handler, 1,
                                                       mc_eh_unwind_jump(self, frame->parent));
  continue_in(self, handler.block);
  value_vec types = {0};
  for (size_t i = 0; i < mlirc_eh_handler_count(frame->op); i++) {
    mlirc_op *info = mc_eh_itanium_type_info(self, mlirc_eh_handler_tag(frame->op, i));
    vec_push(self->ctx, &types, mc_eh_address(self, info));
  }
  if (mc_eh_catches_all(frame))
    vec_push(self->ctx, &types, mc_eh_address(self, NULL));
  mlirc_value *token = mlirc_llvm_build_catchpad(self->builder, dispatch, values_in(&types));
  vec_free(self->ctx, &types);

  mlirc_value *exception = ask_pad(self, "llvm.wasm.get.exception", self->pointer, token);
  mlirc_value *selector = ask_pad(self, "llvm.wasm.get.ehselector", self->i32, token);
  if (!mc_eh_itanium_select(self, frame, exception, selector, token))
    return;
  mlirc_op *rethrow = mc_eh_call_throwing(self, "llvm.wasm.rethrow", NULL, MLIRC_LLVM_NO_ARGS);
  mlirc_llvm_build_unreachable(self->builder);
  mc_eh_guard_call(self, rethrow, frame->parent);
}

static void leave_catch(eh_lowering *self, frame *frame) {
  mc_eh_itanium_end_catch(self);
  mlirc_llvm_build_catchret(self->builder, frame->funclet, MLIRC_LLVM_TO(frame->exit));
}

const eh_model mc_eh_wasm = {
    .ends_catch_by_call = true,
    .personality = personality,
    .descriptor = mc_eh_itanium_type_info,
    .build_throw = mc_eh_itanium_throw,
    .build_rethrow = mc_eh_itanium_rethrow,
    .build_catch = build_catch,
    .leave_catch = leave_catch,
    .begin_cleanup = mc_eh_begin_cleanuppad,
    .end_cleanup = mc_eh_end_cleanuppad,
};
