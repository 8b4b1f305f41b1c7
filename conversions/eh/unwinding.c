// The paths of exceptions. A frame gets a pad only once something unwinds to it, so code that
// can't throw needs no runtime.
#include "lowering.h"

#include <mlirc/text.h>

// --- Unwind edges ---

frame *mc_eh_catcher(eh_lowering *self, frame *frame) {
  struct frame *catcher = frame ? frame->catcher : NULL;
  if (catcher && !catcher->pad) {
    catcher->pad = mc_eh_add_block(self);
    vec_push(self->ctx, &self->unpadded, catcher);
  }
  return catcher;
}

mlirc_llvm_jump mc_eh_unwind_jump(eh_lowering *self, frame *frame) {
  struct frame *catcher = mc_eh_catcher(self, frame);
  return MLIRC_LLVM_TO(catcher ? catcher->pad : NULL);
}

static void set_personality(eh_lowering *self) {
  const char *name = self->model->personality(self);
  mlirc_attr *own = mlirc_op_property(self->function, MLIRC_LLVM_PROP(personality));
  if (!own)
    mlirc_llvm_set_personality(self->function, mc_eh_declare(self, name, self->i32, NULL, 0, true));
  else if (!mlirc_string_is(mlirc_string_attr_value(mlirc_symbol_ref_name(own, 0)), name))
    self->has_failed = !mlirc_op_error(
        self->function, "has the personality %s, but its 'eh' ops need @%s; remove its own",
        mlirc_attr_text(own), name);
}

void mc_eh_guard_call(eh_lowering *self, mlirc_op *call, frame *frame) {
  if (!call || !frame->catcher || !mc_eh_require_runtime(self, call))
    return;
  if (mlirc_llvm_op_kind(call) != MLIRC_LLVM_CALL) {
    mlirc_op_error(call,
                   "may throw within '%s', where only a call can; lower it first, or move "
                   "it into a function of its own",
                   mlirc_op_name(frame->catcher->op));
    self->has_failed = true;
    return;
  }
  set_personality(self);
  // LLVM allows an invoke neither of these hints.
  mlirc_op_set_number(call, MLIRC_LLVM_PROP(fastmathFlags), 0);
  mlirc_op_set_property(call, MLIRC_LLVM_PROP(tbaa), NULL);
  self->has_failed |= !mlirc_llvm_call_to_invoke(call, mc_eh_unwind_jump(self, frame));
}

// --- Handlers ---

static bool is_finally(const frame *frame) {
  return frame->kind == FRAME_SCOPE && mlirc_eh_scope_kind(frame->op) == MLIRC_EH_FINALLY;
}

// The regions of a try are counted, since those that have started are empty.
bool mc_eh_catches_all(const frame *frame) {
  if (frame->kind != FRAME_TRY)
    return is_finally(frame) || frame->kind == FRAME_ABORTING;
  return mlirc_op_region_count(frame->op) >
         MLIRC_EH_FIRST_HANDLER + mlirc_eh_handler_count(frame->op);
}

mlirc_block *mc_eh_start_handler(eh_lowering *self, frame *frame, size_t index) {
  return mc_eh_visit_region(self, mlirc_op_region(frame->op, MLIRC_EH_FIRST_HANDLER + index), NULL,
                            frame->parent, frame->after);
}

// A `finally` unwinds as `catch_all { ...; rethrow }` does.
static destination *add_rethrow(eh_lowering *self, frame *caught) {
  mlirc_block *block = mc_eh_add_block(self);
  continue_in(self, block);
  mlirc_eh_build_rethrow(self->builder, NULL, 0);
  mc_eh_visit(self, (visit){block, caught});
  return mc_eh_add_destination(self, block, caught);
}

mlirc_block *mc_eh_start_catch_all(eh_lowering *self, frame *frame, mlirc_value *token) {
  mlirc_builder_state place = mlirc_builder_save(self->builder);
  struct frame *caught = mc_eh_add_frame(self, FRAME_CAUGHT, frame->parent, frame->op);
  caught->funclet = token;
  mc_eh_open_gate(self, caught, NULL);
  continue_in(self, caught->entry);
  self->model->leave_catch(self, caught);
  destination *end = is_finally(frame) ? add_rethrow(self, caught) : frame->after;
  mlirc_builder_restore(self->builder, place);
  mlirc_region *handler = mlirc_op_region(frame->op, mlirc_op_region_count(frame->op) - 1);
  return mc_eh_visit_region(self, handler, caught->entry, caught, end);
}

// --- Cleanups ---

mlirc_value *mc_eh_begin_cleanuppad(eh_lowering *self, frame *frame) {
  return mlirc_llvm_build_cleanuppad(self->builder, frame->funclet, MLIRC_LLVM_NO_ARGS);
}

void mc_eh_end_cleanuppad(eh_lowering *self, frame *frame, mlirc_value *token) {
  mlirc_llvm_build_cleanupret(self->builder, token, mc_eh_unwind_jump(self, frame->parent));
}

// Left alone, the platforms would each do something else for a throw out of a cleanup.
static void run_action(eh_lowering *self, frame *scope, mlirc_value *token) {
  frame *aborting = mc_eh_add_frame(self, FRAME_ABORTING, scope->parent, scope->op);
  aborting->funclet = token;
  mlirc_block *end = mc_eh_add_block(self);
  mlirc_block *action = mc_eh_visit_region(self, mlirc_op_region(scope->op, MLIRC_EH_ACTION), end,
                                           aborting, mc_eh_add_destination(self, end, aborting));
  mlirc_llvm_build_br(self->builder, MLIRC_LLVM_TO(action));
  continue_in(self, end);
}

void mc_eh_fill_pad(eh_lowering *self, frame *frame) {
  continue_in(self, frame->pad);
  mlirc_builder_locate_at(self->builder, frame->op);
  if (frame->kind == FRAME_TRY || is_finally(frame)) {
    self->model->build_catch(self, frame);
    return;
  }
  mlirc_value *token = self->model->begin_cleanup(self, frame);
  if (frame->kind == FRAME_ABORTING) {
    mc_eh_build_abort(self);
    return;
  }
  if (frame->kind == FRAME_CAUGHT)
    mc_eh_itanium_end_catch(self);
  else
    run_action(self, frame, token);
  self->model->end_cleanup(self, frame, token);
}
