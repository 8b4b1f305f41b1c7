// The Itanium C++ ABI, with landingpads. ARM's EHABI, MinGW's SEH and setjmp-based unwinding differ
// from it only in the personality, and in what LLVM's back end writes.
#include "lowering.h"

static const char *personality(const eh_lowering *self) {
  switch (self->triple.exception_model) {
  case MLIRC_EXCEPTIONS_SEH:
    return "__gxx_personality_seh0";
  case MLIRC_EXCEPTIONS_SJLJ:
    return "__gxx_personality_sj0";
  default:
    return "__gxx_personality_v0";
  }
}

// --- Tags ---

// An object points past the first two entries of its class's vtable.
static mlirc_value *vtable_pointer(eh_lowering *self, bool has_parent) {
  mlirc_value *vtable =
      mc_eh_external_address(self, has_parent ? "_ZTVN10__cxxabiv120__si_class_type_infoE"
                                              : "_ZTVN10__cxxabiv117__class_type_infoE");
  return mlirc_llvm_build_gep(self->builder, self->pointer, vtable,
                              MLIRC_LLVM_ARGS(build_i32(self, 2)));
}

// To an ELF linker, an `@` in a symbol begins its version. So that is escaped, as is the escape.
static const char *mangle(eh_lowering *self, mlirc_op *tag) {
  mlirc_context *ctx = self->ctx;
  const char *space = mc_eh_namespace(self, tag);
  VEC(char) escaped = {0};
  for (const char *name = name_of(tag); *name; name++) {
    if (*name == '@' || *name == '$')
      vec_push(ctx, &escaped, '$');
    vec_push(ctx, &escaped, *name == '@' ? 'a' : *name);
  }
  const char *mangled = mlirc_format(ctx, "N2eh%zu%s%zu%.*sE", strlen(space), space, escaped.count,
                                     (int)escaped.count, escaped.items);
  vec_free(ctx, &escaped);
  return mangled;
}

// That of `struct eh::Tag : eh::Parent`. It stays visible, since libc++abi compares addresses.
mlirc_op *mc_eh_itanium_type_info(eh_lowering *self, mlirc_op *tag) {
  mlirc_op *info = mc_map_get(&self->type_infos, tag);
  if (info)
    return info;
  mlirc_context *ctx = self->ctx;
  mlirc_op *parent = mlirc_eh_tag_parent(tag);
  mlirc_op *base = parent ? mc_eh_itanium_type_info(self, parent) : NULL;
  const char *mangled = mangle(self, tag);
  mlirc_builder_state outer = mc_eh_begin_table(self);
  mlirc_op *name = mc_eh_end_table(self, outer, mlirc_format(ctx, "_ZTS%s", mangled),
                                   mc_eh_text(self, mangled), true);

  outer = mc_eh_begin_table(self);
  mlirc_value *fields[3] = {vtable_pointer(self, parent)};
  fields[1] = mc_eh_address(self, name);
  fields[2] = parent ? mc_eh_address(self, base) : NULL;
  info = mc_eh_end_table(self, outer, mlirc_format(ctx, "_ZTI%s", mangled),
                         mc_eh_pack(self, (mlirc_llvm_values){fields, parent ? 3 : 2}), true);
  mc_map_put(ctx, &self->type_infos, tag, info);
  return info;
}

// --- Throwing ---

mlirc_op *mc_eh_itanium_throw(eh_lowering *self, mlirc_op *tag, mlirc_value *const *fields) {
  mlirc_value *size = mlirc_llvm_build_integer(
      self->builder, mlirc_integer_type(self->ctx, self->triple.pointer_bits),
      (int64_t)mc_eh_object_size(self, tag));
  mlirc_value *object =
      mc_eh_call(self, "__cxa_allocate_exception", self->pointer, MLIRC_LLVM_ARGS(size));
  mc_eh_fill_object(self, tag, object, fields);
  mlirc_value *destructor = mc_eh_address(self, mc_eh_destructor(self, tag));
  return mc_eh_call_throwing(self, "__cxa_throw", NULL,
                             MLIRC_LLVM_ARGS(object, fields[0], destructor));
}

mlirc_op *mc_eh_itanium_rethrow(eh_lowering *self) {
  return mc_eh_call_throwing(self, "__cxa_rethrow", NULL, MLIRC_LLVM_NO_ARGS);
}

// --- Handlers ---

static mlirc_value *begin_catch(eh_lowering *self, mlirc_value *exception) {
  return mc_eh_call(self, "__cxa_begin_catch", self->pointer, MLIRC_LLVM_ARGS(exception));
}

void mc_eh_itanium_end_catch(eh_lowering *self) {
  mc_eh_call(self, "__cxa_end_catch", NULL, MLIRC_LLVM_NO_ARGS);
}

static void branch_on_tag(eh_lowering *self, mlirc_value *selector, mlirc_op *tag,
                          mlirc_block *match, mlirc_block *other) {
  mlirc_value *info = mc_eh_address(self, mc_eh_itanium_type_info(self, tag));
  mlirc_value *wanted = mlirc_llvm_result(mlirc_llvm_build_intrinsic(
      self->builder, MLIRC_LLVM_INTR_EH_TYPEID_FOR, self->i32, MLIRC_LLVM_ARGS(info)));
  mlirc_llvm_build_cond_br(
      self->builder, mlirc_llvm_build_icmp(self->builder, MLIRC_LLVM_ICMP_EQ, selector, wanted),
      MLIRC_LLVM_TO(match), MLIRC_LLVM_TO(other));
}

bool mc_eh_itanium_select(eh_lowering *self, frame *frame, mlirc_value *exception,
                          mlirc_value *selector, mlirc_value *token) {
  for (size_t i = 0; i < mlirc_eh_handler_count(frame->op); i++) {
    mlirc_op *tag = mlirc_eh_handler_tag(frame->op, i);
    mlirc_block *match = mc_eh_add_block(self);
    mlirc_block *other = mc_eh_add_block(self);
    branch_on_tag(self, selector, tag, match, other);
    continue_in(self, match);
    value_vec taken = {0};
    mc_eh_take_object(self, tag, begin_catch(self, exception), &taken);
    mc_eh_itanium_end_catch(self);
    mlirc_llvm_jump handler = {mc_eh_start_handler(self, frame, i), values_in(&taken)};
    if (token)
      mlirc_llvm_build_catchret(self->builder, token, handler);
    else
      mlirc_llvm_build_br(self->builder, handler);
    vec_free(self->ctx, &taken);
    continue_in(self, other);
  }
  if (!mc_eh_catches_all(frame))
    return true;
  begin_catch(self, exception);
  mlirc_llvm_build_br(self->builder, MLIRC_LLVM_TO(mc_eh_start_catch_all(self, frame, token)));
  return false;
}

static void leave_catch(eh_lowering *self, frame *frame) {
  mc_eh_itanium_end_catch(self);
  mlirc_llvm_build_br(self->builder, MLIRC_LLVM_TO(frame->exit));
}

// --- Landingpads ---

// What a landingpad gives: the exception and the selector.
static mlirc_type *pair_type(const eh_lowering *self) {
  return mlirc_llvm_struct_type(self->ctx, (mlirc_type *[]){self->pointer, self->i32}, 2, false);
}

static mlirc_block *dispatch_of(eh_lowering *self, frame *frame) {
  if (!frame->dispatch) {
    frame->dispatch =
        mlirc_block_create(mlirc_block_region(frame->pad), mlirc_block_next(frame->pad));
    mlirc_block_add_argument(frame->dispatch, pair_type(self), NULL);
  }
  return frame->dispatch;
}

// The search for a handler reads only one landingpad in a function, so that lists what every frame
// around it catches. Returns whether any frame has a cleanup.
static bool list_clauses(eh_lowering *self, const frame *frame, value_vec *clauses) {
  pointer_map listed = {0};
  bool has_cleanup = false;
  for (; frame; frame = frame->parent ? frame->parent->catcher : NULL) {
    for (size_t i = 0; frame->kind == FRAME_TRY && i < mlirc_eh_handler_count(frame->op); i++) {
      mlirc_op *tag = mlirc_eh_handler_tag(frame->op, i);
      if (mc_map_add(self->ctx, &listed, tag))
        vec_push(self->ctx, clauses, mc_eh_address(self, mc_eh_itanium_type_info(self, tag)));
    }
    if (mc_eh_catches_all(frame))
      break;
    has_cleanup |= frame->kind != FRAME_TRY;
  }
  if (frame)
    vec_push(self->ctx, clauses, mc_eh_address(self, NULL));
  mc_map_free(self->ctx, &listed);
  return has_cleanup && !frame;
}

static mlirc_value *land(eh_lowering *self, frame *frame) {
  value_vec clauses = {0};
  // Not even a constant may stand ahead of a landingpad.
  mlirc_builder_at_start(self->builder, mlirc_llvm_body(self->function));
  bool has_cleanup = list_clauses(self, frame, &clauses);
  continue_in(self, frame->pad);
  mlirc_value *pair =
      mlirc_llvm_build_landingpad(self->builder, pair_type(self), has_cleanup, values_in(&clauses));
  vec_free(self->ctx, &clauses);
  mlirc_llvm_build_br(self->builder, MLIRC_LLVM_TO_WITH(dispatch_of(self, frame), pair));
  continue_in(self, frame->dispatch);
  return NULL;
}

static void pass_on(eh_lowering *self, frame *frame, mlirc_value *token) {
  (void)token;
  mlirc_value *pair = mlirc_block_argument(frame->dispatch, 0);
  struct frame *outer = mc_eh_catcher(self, frame->parent);
  if (outer)
    mlirc_llvm_build_br(self->builder, MLIRC_LLVM_TO_WITH(dispatch_of(self, outer), pair));
  else
    mlirc_llvm_build_resume(self->builder, pair);
}

static void build_catch(eh_lowering *self, frame *frame) {
  land(self, frame);
  mlirc_value *pair = mlirc_block_argument(frame->dispatch, 0);
  mlirc_value *exception = mlirc_llvm_build_extractvalue(self->builder, pair, 0);
  mlirc_value *selector = mlirc_llvm_build_extractvalue(self->builder, pair, 1);
  if (mc_eh_itanium_select(self, frame, exception, selector, NULL))
    pass_on(self, frame, NULL);
}

const eh_model mc_eh_itanium = {
    .ends_catch_by_call = true,
    .personality = personality,
    .descriptor = mc_eh_itanium_type_info,
    .build_throw = mc_eh_itanium_throw,
    .build_rethrow = mc_eh_itanium_rethrow,
    .build_catch = build_catch,
    .leave_catch = leave_catch,
    .begin_cleanup = land,
    .end_cleanup = pass_on,
};
