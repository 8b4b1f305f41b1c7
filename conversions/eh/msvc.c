// The C++ exceptions of Microsoft's runtime, with funclets.
#include "lowering.h"

#include <mlirc/interfaces.h>

enum { CATCH_BY_REFERENCE = 8, CATCH_ANYTHING = 64, NO_VIRTUAL_BASE = -1 };

static const char *personality(const eh_lowering *self) {
  (void)self;
  return "__CxxFrameHandler3";
}

// --- Tags ---

// A table holds a pointer on a 32-bit target, and else an offset from the start of the image.
static mlirc_value *refer_to(eh_lowering *self, mlirc_op *symbol) {
  if (self->triple.pointer_bits == 32)
    return mc_eh_address(self, symbol);
  if (!symbol)
    return build_i32(self, 0);
  mlirc_builder *builder = self->builder;
  mlirc_type *i64 = mlirc_integer_type(self->ctx, 64);
  mlirc_value *address =
      mlirc_llvm_build_cast(builder, MLIRC_LLVM_PTRTOINT, mc_eh_address(self, symbol), i64);
  mlirc_value *base = mlirc_llvm_build_cast(builder, MLIRC_LLVM_PTRTOINT,
                                            mc_eh_external_address(self, "__ImageBase"), i64);
  return mlirc_llvm_build_cast(builder, MLIRC_LLVM_TRUNC,
                               mlirc_llvm_build_binary(builder, MLIRC_LLVM_SUB, address, base),
                               self->i32);
}

// That of `struct eh::Tag`. A name that has come before is mangled as its number.
static mlirc_op *type_descriptor(eh_lowering *self, mlirc_op *tag) {
  mlirc_op *descriptor = mc_map_get(&self->type_infos, tag);
  if (descriptor)
    return descriptor;
  mlirc_context *ctx = self->ctx;
  const char *name = name_of(tag);
  const char *mangled = mlirc_format(ctx, "?AU%s@%s@%s@", name, mc_eh_namespace(self, tag),
                                     strcmp(name, "eh") ? "eh@" : "0");
  mlirc_builder_state outer = mc_eh_begin_table(self);
  mlirc_value *vtable = mc_eh_external_address(self, "??_7type_info@@6B@");
  mlirc_value *spare = mc_eh_address(self, NULL);
  mlirc_value *text = mc_eh_text(self, mlirc_format(ctx, ".%s", mangled));
  descriptor = mc_eh_end_table(self, outer, mlirc_format(ctx, "??_R0%s@8", mangled),
                               mc_eh_pack(self, MLIRC_LLVM_ARGS(vtable, spare, text)), true);
  // `type_info::name` writes to the spare field.
  mlirc_op_set_number(descriptor, MLIRC_LLVM_PROP(constant), false);
  mc_map_put(ctx, &self->type_infos, tag, descriptor);
  return descriptor;
}

// Flags, the type, three numbers that lead to its part of the object, its size and its copier.
static mlirc_op *catchable_type(eh_lowering *self, mlirc_op *tag) {
  mlirc_op *descriptor = type_descriptor(self, tag);
  mlirc_op *table = mc_map_get(&self->catchables, tag);
  if (table || !descriptor)
    return table;
  mlirc_builder_state outer = mc_eh_begin_table(self);
  mlirc_value *zero = build_i32(self, 0);
  mlirc_value *type = refer_to(self, descriptor);
  mlirc_value *none = build_i32(self, NO_VIRTUAL_BASE);
  mlirc_value *size = build_i32(self, (int64_t)mc_eh_object_size(self, tag));
  mlirc_value *copier = refer_to(self, mc_eh_copier(self, tag));
  table = mc_eh_end_table(
      self, outer, mlirc_format(self->ctx, "eh.catchable.%s", name_of(tag)),
      mc_eh_pack(self, MLIRC_LLVM_ARGS(zero, type, zero, none, zero, size, copier)), false);
  mc_map_put(self->ctx, &self->catchables, tag, table);
  return table;
}

// A count, and then the tag and each of its ancestors.
static mlirc_op *catchable_types(eh_lowering *self, mlirc_op *tag) {
  mlirc_builder_state outer = mc_eh_begin_table(self);
  value_vec fields = {0};
  vec_push(self->ctx, &fields, NULL);
  for (mlirc_op *each = tag; each; each = mlirc_eh_tag_parent(each))
    vec_push(self->ctx, &fields, refer_to(self, catchable_type(self, each)));
  fields.items[0] = build_i32(self, (int64_t)fields.count - 1);
  mlirc_value *contents = mc_eh_pack(self, values_in(&fields));
  vec_free(self->ctx, &fields);
  return mc_eh_end_table(self, outer, mlirc_format(self->ctx, "eh.catchables.%s", name_of(tag)),
                         contents, false);
}

// Flags, the destructor, a field that is no longer used, and the types that catch it.
static mlirc_op *throw_info(eh_lowering *self, mlirc_op *tag) {
  mlirc_op *info = mc_map_get(&self->throw_infos, tag);
  if (info)
    return info;
  mlirc_builder_state outer = mc_eh_begin_table(self);
  mlirc_value *flags = build_i32(self, 0);
  mlirc_value *destructor = refer_to(self, mc_eh_destructor(self, tag));
  mlirc_value *unused = refer_to(self, NULL);
  mlirc_value *types = refer_to(self, catchable_types(self, tag));
  info =
      mc_eh_end_table(self, outer, mlirc_format(self->ctx, "eh.throw_info.%s", name_of(tag)),
                      mc_eh_pack(self, MLIRC_LLVM_ARGS(flags, destructor, unused, types)), false);
  mc_map_put(self->ctx, &self->throw_infos, tag, info);
  return info;
}

// --- Throwing ---

static mlirc_op *call_runtime(eh_lowering *self, mlirc_value *object, mlirc_value *info) {
  mlirc_op *call =
      mc_eh_call_throwing(self, "_CxxThrowException", NULL, MLIRC_LLVM_ARGS(object, info));
  if (call && self->triple.arch == MLIRC_ARCH_X86) {
    mlirc_op_set_number(mlirc_call_target(call), MLIRC_LLVM_PROP(CConv), MLIRC_LLVM_CC_X86_STDCALL);
    mlirc_op_set_number(call, MLIRC_LLVM_PROP(CConv), MLIRC_LLVM_CC_X86_STDCALL);
  }
  return call;
}

// The thrower's stack lasts until the exception has ended.
static mlirc_op *build_throw(eh_lowering *self, mlirc_op *tag, mlirc_value *const *fields) {
  mlirc_value *object = mlirc_llvm_build_entry_alloca(self->builder, mc_eh_object_type(self, tag));
  mc_eh_fill_object(self, tag, object, fields);
  return call_runtime(self, object, fields[0]);
}

static mlirc_op *build_rethrow(eh_lowering *self) {
  mlirc_value *null = mc_eh_address(self, NULL);
  return call_runtime(self, null, null);
}

// --- Handlers ---

static void build_handler(eh_lowering *self, frame *frame, mlirc_value *dispatch, size_t index) {
  mlirc_op *tag = mlirc_eh_handler_tag(frame->op, index);
  mlirc_value *slot = mlirc_llvm_build_entry_alloca(self->builder, self->pointer);
  mlirc_value *type = mc_eh_address(self, type_descriptor(self, tag));
  mlirc_value *token = mlirc_llvm_build_catchpad(
      self->builder, dispatch, MLIRC_LLVM_ARGS(type, build_i32(self, CATCH_BY_REFERENCE), slot));
  value_vec taken = {0};
  mc_eh_take_object(self, tag, mlirc_llvm_build_load(self->builder, self->pointer, slot), &taken);
  mlirc_llvm_build_catchret(
      self->builder, token,
      (mlirc_llvm_jump){mc_eh_start_handler(self, frame, index), values_in(&taken)});
  vec_free(self->ctx, &taken);
}

// This handler stays a funclet, since the runtime can rethrow only from within one.
static void build_catch_all(eh_lowering *self, frame *frame, mlirc_value *dispatch) {
  mlirc_value *null = mc_eh_address(self, NULL);
  mlirc_value *token = mlirc_llvm_build_catchpad(
      self->builder, dispatch, MLIRC_LLVM_ARGS(null, build_i32(self, CATCH_ANYTHING), null));
  mlirc_llvm_build_br(self->builder, MLIRC_LLVM_TO(mc_eh_start_catch_all(self, frame, token)));
}

static void build_catch(eh_lowering *self, frame *frame) {
  size_t tag_count = mlirc_eh_handler_count(frame->op);
  VEC(mlirc_llvm_jump) handlers = {0};
  for (size_t i = 0; i < tag_count + mc_eh_catches_all(frame); i++)
    vec_push(self->ctx, &handlers, MLIRC_LLVM_TO(mc_eh_add_block(self)));
  mlirc_value *dispatch =
      mlirc_llvm_build_catchswitch(self->builder, frame->funclet, handlers.items, handlers.count,
                                   mc_eh_unwind_jump(self, frame->parent));
  for (size_t i = 0; i < handlers.count; i++) {
    continue_in(self, handlers.items[i].block);
    if (i < tag_count)
      build_handler(self, frame, dispatch, i);
    else
      build_catch_all(self, frame, dispatch);
  }
  vec_free(self->ctx, &handlers);
}

static void leave_catch(eh_lowering *self, frame *frame) {
  mlirc_llvm_build_catchret(self->builder, frame->funclet, MLIRC_LLVM_TO(frame->exit));
}

const eh_model mc_eh_msvc = {
    .has_narrow_funclets = true,
    .personality = personality,
    .descriptor = throw_info,
    .build_throw = build_throw,
    .build_rethrow = build_rethrow,
    .build_catch = build_catch,
    .leave_catch = leave_catch,
    .begin_cleanup = mc_eh_begin_cleanuppad,
    .end_cleanup = mc_eh_end_cleanuppad,
};
