// Turning toy.try into blocks. The ops of each block are emitted again, one by one, as a front end
// would emit statements. A finally is emitted twice: after the body, and for an exception.
#include "toy.h"

#include <mlirc/llvm.h>
#include <mlirc/text.h>

typedef struct lowering {
  mlirc_op *function;
  toy_target target;
  mlirc_builder *builder;
  mlirc_block *end; // new blocks go ahead of this one
} lowering;

// Where an exception goes from the body of one toy.try.
typedef struct handler {
  mlirc_block *pad;
  mlirc_block *cleanup; // on Linux, follows the pad and takes the exception as its argument
} handler;

static bool emit_block(lowering *self, mlirc_block *source, const handler *handler);

static mlirc_block *add_block(lowering *self) {
  return mlirc_block_create(mlirc_op_region(self->function, 0), self->end);
}

static mlirc_type *parse_type(lowering *self, const char *text) {
  return mlirc_type_from_text(mlirc_op_context(self->function), text);
}

static bool set_personality(lowering *self) {
  const char *name = self->target == TOY_WINDOWS ? "__CxxFrameHandler3" : "__gxx_personality_v0";
  mlirc_op *personality =
      mlirc_llvm_declare_function(self->builder, mlirc_op_parent(self->function), name,
                                  parse_type(self, "!llvm.func<i32 (...)>"));
  return mlirc_llvm_set_personality(self->function, personality);
}

// The runtime calls a funclet, which hands the exception to the next pad when it returns.
static bool emit_funclet(lowering *self, mlirc_block *finally, const handler *outer) {
  mlirc_value *pad = mlirc_llvm_build_cleanuppad(self->builder, NULL, MLIRC_LLVM_NO_ARGS);
  mlirc_llvm_jump next = outer ? MLIRC_LLVM_TO(outer->pad) : MLIRC_LLVM_TO_CALLER;
  return emit_block(self, finally, NULL) && mlirc_llvm_build_cleanupret(self->builder, pad, next);
}

// The runtime jumps to a landingpad. From there on the exception is a value, which branches carry.
static bool emit_landingpad(lowering *self, mlirc_block *finally, const handler *inner,
                            const handler *outer) {
  mlirc_builder *builder = self->builder;
  mlirc_value *exception = mlirc_block_argument(inner->cleanup, 0);
  mlirc_value *landed =
      mlirc_llvm_build_landingpad(builder, mlirc_value_type(exception), true, MLIRC_LLVM_NO_ARGS);
  mlirc_llvm_build_br(builder, MLIRC_LLVM_TO_WITH(inner->cleanup, landed));
  mlirc_builder_at_end(builder, inner->cleanup);
  if (!emit_block(self, finally, NULL))
    return false;
  return outer ? mlirc_llvm_build_br(builder, MLIRC_LLVM_TO_WITH(outer->cleanup, exception))
               : mlirc_llvm_build_resume(builder, exception);
}

// Emits the body of a toy.try that may throw, and a copy of its finally for when it does.
static bool emit_guarded_body(lowering *self, mlirc_op *op, const handler *outer) {
  handler inner = {.pad = add_block(self)};
  if (self->target == TOY_LINUX) {
    inner.cleanup = add_block(self);
    mlirc_block_add_argument(inner.cleanup, parse_type(self, "!llvm.struct<(ptr, i32)>"), NULL);
  }
  if (!set_personality(self) || !emit_block(self, toy_block(op, TOY_BODY), &inner))
    return false;

  mlirc_block *after_body = mlirc_builder_block(self->builder);
  mlirc_op *copy = mlirc_op_clone(op); // the body is empty by now
  mlirc_block *finally = toy_block(copy, TOY_FINALLY);
  mlirc_builder_at_end(self->builder, inner.pad);
  mlirc_builder_locate_at(self->builder, op);
  bool emitted = self->target == TOY_WINDOWS ? emit_funclet(self, finally, outer)
                                             : emit_landingpad(self, finally, &inner, outer);
  mlirc_op_erase(copy);
  mlirc_builder_at_end(self->builder, after_body);
  return emitted;
}

static bool emit_try(lowering *self, mlirc_op *op, const handler *outer) {
  mlirc_block *body = toy_block(op, TOY_BODY);
  bool emitted =
      toy_find_throw(body) ? emit_guarded_body(self, op, outer) : emit_block(self, body, NULL);
  if (!emitted || !emit_block(self, toy_block(op, TOY_FINALLY), NULL))
    return false;
  mlirc_op_erase(op);
  return true;
}

static bool emit_op(lowering *self, mlirc_op *op, const handler *handler) {
  if (toy_is(op, "toy.try"))
    return emit_try(self, op, handler);
  mlirc_op_move(op, mlirc_builder_block(self->builder), NULL);
  if (!handler || !toy_may_throw(op))
    return true;
  mlirc_block *rest = mlirc_llvm_call_to_invoke(op, MLIRC_LLVM_TO(handler->pad));
  mlirc_builder_at_end(self->builder, rest);
  return rest != NULL;
}

// Empties `source` into the builder's block. With no handler, an exception goes to the caller.
static bool emit_block(lowering *self, mlirc_block *source, const handler *handler) {
  while (mlirc_block_first_op(source))
    if (!emit_op(self, mlirc_block_first_op(source), handler))
      return false;
  return true;
}

bool toy_lower_tries(mlirc_op *function, toy_target target) {
  lowering self = {.function = function,
                   .target = target,
                   .builder = mlirc_builder_create(mlirc_op_context(function))};
  mlirc_block *block = mlirc_region_entry(mlirc_op_region(function, 0));
  while (block) {
    self.end = mlirc_block_split(mlirc_block_first_op(block));
    mlirc_builder_at_end(self.builder, block);
    if (!emit_block(&self, self.end, NULL))
      return false;
    block = mlirc_block_next(self.end);
    mlirc_block_erase(self.end);
  }
  mlirc_builder_destroy(self.builder);
  return true;
}
