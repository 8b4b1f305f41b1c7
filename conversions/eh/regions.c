// Flattens the `eh` regions of a function into its blocks, from the outside in.
//
// Only blocks that control may reach are lowered, and the rest are erased at the end. The ops of a
// block are taken from the last to the first, so that splitting it moves each op only once.
#include "lowering.h"

#include <mlirc/funclets.h>
#include <mlirc/interfaces.h>

// --- Frames and blocks ---

frame *mc_eh_add_frame(eh_lowering *self, frame_kind kind, frame *parent, mlirc_op *op) {
  frame *added = mlirc_alloc(self->ctx, sizeof *added);
  *added = (frame){kind, parent, op};
  if (parent) {
    added->funclet = parent->funclet;
    added->catcher = parent->catcher;
    added->gate = parent->gate;
  }
  bool catches = kind == FRAME_CAUGHT ? self->model->ends_catch_by_call : kind != FRAME_FUNCTION;
  if (catches && self->triple.exception_model != MLIRC_EXCEPTIONS_NONE)
    added->catcher = added;
  vec_push(self->ctx, &self->frames, added);
  return added;
}

destination *mc_eh_add_destination(eh_lowering *self, mlirc_block *block, frame *home) {
  destination *added = mlirc_alloc(self->ctx, sizeof *added);
  *added = (destination){block, home, (int32_t)self->destinations.count};
  vec_push(self->ctx, &self->destinations, added);
  return added;
}

mlirc_block *mc_eh_add_block(eh_lowering *self) {
  return mlirc_block_create(mlirc_op_region(self->function, 0), NULL);
}

void mc_eh_visit(eh_lowering *self, visit visit) {
  if (mc_map_add(self->ctx, &self->visited, visit.block))
    vec_push(self->ctx, &self->visits, visit);
}

// The copy that runs for an exception has a frame of its own, which belongs to the scope.
static mlirc_block *copy_action(eh_lowering *self, mlirc_region *action, mlirc_block *before,
                                const frame *frame) {
  mlirc_op *scope = mlirc_region_op(action);
  mlirc_mapping *mapping = mlirc_mapping_create(self->ctx);
  mlirc_region_clone(action, mlirc_op_region(self->function, 0), before, mapping);
  mlirc_block *entry = mlirc_mapped_block(mapping, mlirc_region_entry(action));
  mlirc_mapping_destroy(mapping);
  if (frame->op == scope && mlirc_eh_scope_kind(scope) != MLIRC_EH_ON_UNWIND &&
      mlirc_llvm_subprogram(self->function)) {
    op_vec ops = {0};
    for (mlirc_block *block = entry; block != before; block = mlirc_block_next(block))
      list_ops(self->ctx, block, &ops);
    mc_eh_tell_copy_apart(self, scope, &ops);
    vec_free(self->ctx, &ops);
  }
  return entry;
}

mlirc_block *mc_eh_visit_region(eh_lowering *self, mlirc_region *region, mlirc_block *before,
                                frame *frame, destination *yields_to) {
  mlirc_block *entry = mlirc_region_entry(region);
  if (entry == mlirc_eh_action(mlirc_region_op(region)))
    entry = copy_action(self, region, before, frame);
  else
    mlirc_region_splice(region, mlirc_op_region(self->function, 0), before);
  mc_eh_visit(self, (visit){entry, frame, yields_to});
  return entry;
}

// --- Throwing ---

static bool is_no_unwind(const mlirc_op *function) {
  mlirc_attr *nounwind = mlirc_string_attr(mlirc_op_context(function), mlirc_string_of("nounwind"));
  mlirc_attr *passed = mlirc_op_property(function, MLIRC_LLVM_PROP(passthrough));
  for (size_t i = 0; i < mlirc_array_count(passed); i++)
    if (mlirc_array_element(passed, i) == nounwind)
      return true;
  return mlirc_op_property(function, MLIRC_LLVM_PROP(no_unwind));
}

bool mc_eh_may_unwind(mlirc_op *op) {
  mlirc_eh_kind kind = mlirc_eh_op_kind(op);
  if (kind)
    return kind == MLIRC_EH_THROW || kind == MLIRC_EH_RETHROW;
  if (!mlirc_op_may_unwind(op))
    return false;
  mlirc_op *callee = mlirc_llvm_resolve_function(mlirc_call_target(op));
  return !callee || !is_no_unwind(callee);
}

// A handler with a tag has ended the platform's exception, so its rethrow is a new throw with the
// old descriptor. That becomes the handler's last argument, and the throw's last operand.
static void restate_rethrows(eh_lowering *self) {
  op_vec rethrows = {0};
  MLIRC_WALK(op, self->function) {
    for (size_t i = 0; i < mlirc_eh_handler_count(op); i++)
      mlirc_block_add_argument(mlirc_eh_handler(op, i), self->pointer, NULL);
    if (mlirc_eh_op_kind(op) == MLIRC_EH_RETHROW)
      vec_push(self->ctx, &rethrows, op);
  }
  value_vec operands = {0};
  VEC_EACH(mlirc_op *, rethrow, &rethrows) {
    mlirc_region *handler = mlirc_eh_rethrown_handler(*rethrow);
    mlirc_op *tag = mlirc_eh_handler_tag(mlirc_region_op(handler),
                                         mlirc_region_index(handler) - MLIRC_EH_FIRST_HANDLER);
    if (!tag)
      continue;
    size_t count = mlirc_op_operand_count(*rethrow);
    operands.count = 0;
    for (size_t i = 0; i < count; i++)
      vec_push(self->ctx, &operands, mlirc_op_operand(*rethrow, i));
    vec_push(self->ctx, &operands, mlirc_block_argument(mlirc_region_entry(handler), count));
    mlirc_builder_before(self->builder, *rethrow);
    mlirc_builder_locate_at(self->builder, *rethrow);
    mlirc_eh_build_throw(self->builder, tag, operands.items, operands.count);
    continue_in(self, NULL);
    mlirc_op_erase(*rethrow);
  }
  vec_free(self->ctx, &operands);
  vec_free(self->ctx, &rethrows);
}

static mlirc_op *build_throw(eh_lowering *self, mlirc_op *op) {
  mlirc_op *tag = mlirc_eh_thrown_tag(op);
  size_t count = mlirc_eh_payload_count(tag);
  mlirc_value *descriptor = mlirc_op_operand_count(op) > count
                                ? mlirc_op_operand(op, count)
                                : mc_eh_address(self, self->model->descriptor(self, tag));
  value_vec fields = {0};
  vec_push(self->ctx, &fields, descriptor);
  for (size_t i = 0; i < count; i++)
    vec_push(self->ctx, &fields, mlirc_op_operand(op, i));
  mlirc_op *call = self->model->build_throw(self, tag, fields.items);
  vec_free(self->ctx, &fields);
  return call;
}

static void lower_throw(eh_lowering *self, mlirc_op *op, frame *frame) {
  if (!mc_eh_require_runtime(self, op))
    return;
  continue_in(self, mlirc_op_block(op));
  mlirc_builder_locate_at(self->builder, op);
  mlirc_op *call = mlirc_eh_op_kind(op) == MLIRC_EH_THROW ? build_throw(self, op)
                                                          : self->model->build_rethrow(self);
  mlirc_llvm_build_unreachable(self->builder);
  mlirc_op_erase(op);
  mc_eh_guard_call(self, call, frame);
}

// --- Ops with regions ---

// The op stays at the start of the block that follows it, until the function is done.
static destination *split_at(eh_lowering *self, mlirc_op *op, frame *home) {
  mlirc_block *rest = mlirc_block_split(op);
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    mlirc_value_replace_uses(
        mlirc_op_result(op, i),
        mlirc_block_add_argument(rest, mlirc_op_result_type(op, i), mlirc_op_location(op)));
  vec_push(self->ctx, &self->spent, op);
  return mc_eh_add_destination(self, rest, home);
}

// Every ordinary way out of a scope passes one copy of its action.
static void lower_action(eh_lowering *self, frame *scope) {
  mc_eh_open_gate(self, scope, scope->after->block);
  mlirc_block *action =
      mc_eh_visit_region(self, mlirc_op_region(scope->op, MLIRC_EH_ACTION), scope->exit,
                         scope->parent, mc_eh_add_destination(self, scope->exit, scope->parent));
  continue_in(self, scope->entry);
  mlirc_llvm_build_br(self->builder, MLIRC_LLVM_TO(action));
}

static void lower_regions(eh_lowering *self, mlirc_op *op, frame *outer) {
  mlirc_eh_kind kind = mlirc_eh_op_kind(op);
  mlirc_block *head = mlirc_op_block(op);
  destination *after = split_at(self, op, outer);
  frame *inner = outer;
  if (kind != MLIRC_EH_BLOCK) {
    inner = mc_eh_add_frame(self, kind == MLIRC_EH_TRY ? FRAME_TRY : FRAME_SCOPE, outer, op);
    inner->after = after;
  }
  mlirc_region *body = mlirc_op_region(op, MLIRC_EH_BODY);
  mlirc_block *entry = mc_eh_visit_region(self, body, after->block, inner, after);
  if (kind == MLIRC_EH_BLOCK) {
    mlirc_block_move_arguments(entry, mlirc_block_create(body, NULL));
    mc_map_put(self->ctx, &self->labels, mlirc_eh_label(op), after);
  }
  continue_in(self, head);
  mlirc_builder_locate_at(self->builder, op);
  mlirc_llvm_build_br(self->builder, MLIRC_LLVM_TO(entry));
  if (kind == MLIRC_EH_SCOPE && mlirc_eh_scope_kind(op) != MLIRC_EH_ON_UNWIND)
    lower_action(self, inner);
}

// --- Blocks ---

// Moves what follows a throw or an exit to a block that nothing reaches.
static mlirc_op *cut_dead_ops(mlirc_block *block) {
  MLIRC_EACH_OP(op, block)
    if (mlirc_eh_never_returns(op) && mlirc_op_next(op))
      mlirc_block_split(mlirc_op_next(op));
  return mlirc_block_last_op(block);
}

static void lower_op(eh_lowering *self, mlirc_op *op, visit at) {
  switch (mlirc_eh_op_kind(op)) {
  case MLIRC_EH_FOREIGN:
    if (at.frame->catcher && mc_eh_may_unwind(op))
      mc_eh_guard_call(self, op, at.frame);
    break;
  case MLIRC_EH_THROW:
  case MLIRC_EH_RETHROW:
    lower_throw(self, op, at.frame);
    break;
  case MLIRC_EH_YIELD:
    mc_eh_depart(self, op, at.frame, at.yields_to);
    break;
  case MLIRC_EH_EXIT:
    mc_eh_depart(self, op, at.frame, mc_map_get(&self->labels, mlirc_op_operand(op, 0)));
    break;
  default:
    lower_regions(self, op, at.frame);
  }
}

static void lower_block(eh_lowering *self, visit at) {
  mlirc_op *op = cut_dead_ops(at.block);
  for (size_t i = 0; i < mlirc_op_successor_count(op); i++)
    mc_eh_visit(self, (visit){mlirc_op_successor(op, i), at.frame, at.yields_to});
  while (op && !self->has_failed) {
    mlirc_op *previous = mlirc_op_previous(op);
    lower_op(self, op, at);
    op = previous;
  }
}

// --- Functions ---

static void erase_leftovers(eh_lowering *self) {
  continue_in(self, NULL);
  VEC_EACH(mlirc_op *, op, &self->spent)
    mlirc_op_erase(*op);
  block_vec dead = {0};
  MLIRC_EACH_BLOCK(block, mlirc_op_region(self->function, 0))
    if (!mlirc_block_is_reachable(block))
      vec_push(self->ctx, &dead, block);
  VEC_EACH(mlirc_block *, block, &dead)
    mlirc_block_erase(*block);
  vec_free(self->ctx, &dead);
}

static void forget_function(eh_lowering *self) {
  mlirc_context *ctx = self->ctx;
  while (self->frames.count) {
    frame *each = vec_pop(&self->frames);
    vec_free(ctx, &each->departures);
    vec_free(ctx, &each->destinations);
    mlirc_free(ctx, each, sizeof *each);
  }
  while (self->destinations.count)
    mlirc_free(ctx, vec_pop(&self->destinations), sizeof(destination));
  self->spent.count = 0;
  mc_map_clear(ctx, &self->visited);
  mc_map_clear(ctx, &self->labels);
}

void mc_eh_lower_function(eh_lowering *self, pending_function function) {
  self->function = function.op;
  if (!function.is_outlined)
    restate_rethrows(self);
  mc_eh_place_allocas(self);
  mc_eh_outline_regions(self);
  frame *root =
      mc_eh_add_frame(self, function.aborts ? FRAME_ABORTING : FRAME_FUNCTION, NULL, function.op);
  mc_eh_visit(self, (visit){mlirc_llvm_body(function.op), root});
  while (!self->has_failed && (self->visits.count || self->unpadded.count)) {
    if (self->visits.count)
      lower_block(self, vec_pop(&self->visits));
    else
      mc_eh_fill_pad(self, vec_pop(&self->unpadded));
  }
  for (size_t i = self->frames.count; !self->has_failed && i--;)
    if (self->frames.items[i]->entry)
      mc_eh_close_gate(self, self->frames.items[i]);
  if (!self->has_failed) {
    erase_leftovers(self);
    self->has_failed = !mlirc_llvm_add_funclet_bundles_pass.run(function.op);
  }
  forget_function(self);
}
