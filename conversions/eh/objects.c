// The thrown object: filling it, taking its payload, and the functions that the runtime calls on
// it.
#include "lowering.h"

#include <mlirc/text.h>

enum { DESCRIPTOR, FIRST_OF_PAYLOAD };

mlirc_type *mc_eh_object_type(eh_lowering *self, mlirc_op *tag) {
  mlirc_op *root = mlirc_eh_tag_root(tag);
  type_vec fields = {0};
  vec_push(self->ctx, &fields, self->pointer);
  for (size_t i = 0; i < mlirc_eh_payload_count(root); i++)
    vec_push(self->ctx, &fields, mlirc_eh_payload_type(root, i));
  mlirc_type *type = mlirc_llvm_struct_type(self->ctx, fields.items, fields.count, false);
  vec_free(self->ctx, &fields);
  return type;
}

uint64_t mc_eh_object_size(eh_lowering *self, mlirc_op *tag) {
  const mlirc_llvm_type_layout *layout =
      mlirc_llvm_layout_of_type(self->layout, mc_eh_object_type(self, tag));
  if (layout && layout->size <= INT32_MAX)
    return layout->size;
  if (!self->has_failed)
    mlirc_op_error(mlirc_eh_tag_root(tag), "needs a payload of LLVM types with a fixed size, under "
                                           "2 GiB; carry a pointer to it");
  self->has_failed = true;
  return 0;
}

// --- Fields ---

// The runtime may align an object no better than a pointer, whatever is in it.
static void align_access(eh_lowering *self, mlirc_op *access, mlirc_type *type) {
  const mlirc_llvm_type_layout *layout = mlirc_llvm_layout_of_type(self->layout, type);
  uint64_t limit = self->triple.pointer_bits / 8;
  if (layout && layout->alignment > limit)
    mlirc_op_set_number(access, MLIRC_LLVM_PROP(alignment), limit);
}

static mlirc_value *field_address(eh_lowering *self, mlirc_type *type, mlirc_value *object,
                                  size_t index) {
  return index ? mlirc_llvm_build_member_address(self->builder, type, object, (int32_t)index)
               : object;
}

static mlirc_value *load_field(eh_lowering *self, mlirc_type *type, mlirc_value *object,
                               size_t index) {
  mlirc_type *field = mlirc_llvm_struct_field(type, index);
  mlirc_value *value =
      mlirc_llvm_build_load(self->builder, field, field_address(self, type, object, index));
  align_access(self, mlirc_value_op(value), field);
  return value;
}

static void load_payload(eh_lowering *self, mlirc_op *tag, mlirc_value *object, value_vec *values) {
  mlirc_type *type = mc_eh_object_type(self, tag);
  for (size_t i = FIRST_OF_PAYLOAD; i < mlirc_llvm_struct_field_count(type); i++)
    vec_push(self->ctx, values, load_field(self, type, object, i));
}

void mc_eh_fill_object(eh_lowering *self, mlirc_op *tag, mlirc_value *object,
                       mlirc_value *const *fields) {
  mlirc_type *type = mc_eh_object_type(self, tag);
  for (size_t i = 0; i < mlirc_llvm_struct_field_count(type); i++)
    align_access(
        self,
        mlirc_llvm_build_store(self->builder, fields[i], field_address(self, type, object, i)),
        mlirc_value_type(fields[i]));
}

static void mark_as_taken(eh_lowering *self, mlirc_value *object) {
  mlirc_llvm_build_store(self->builder, mc_eh_address(self, NULL), object);
}

// Branches on whether the object still has its payload. Returns the descriptor.
static mlirc_value *test_object(eh_lowering *self, mlirc_value *object, mlirc_block *full,
                                mlirc_block *empty) {
  mlirc_value *descriptor = mlirc_llvm_build_load(self->builder, self->pointer, object);
  mlirc_value *is_full = mlirc_llvm_build_icmp(self->builder, MLIRC_LLVM_ICMP_NE, descriptor,
                                               mc_eh_address(self, NULL));
  mlirc_llvm_build_cond_br(self->builder, is_full, MLIRC_LLVM_TO(full), MLIRC_LLVM_TO(empty));
  return descriptor;
}

void mc_eh_take_object(eh_lowering *self, mlirc_op *tag, mlirc_value *object, value_vec *taken) {
  mlirc_block *empty = mc_eh_add_block(self);
  mlirc_block *full = mc_eh_add_block(self);
  mlirc_value *descriptor = test_object(self, object, full, empty);
  continue_in(self, empty);
  mc_eh_build_abort(self);
  continue_in(self, full);
  load_payload(self, tag, object, taken);
  vec_push(self->ctx, taken, descriptor);
  mark_as_taken(self, object);
}

// --- Methods ---

// Moves the builder into a new method of the object, which takes `count` pointers. As in C++, a
// 32-bit x86 method on Windows has a convention of its own.
static mlirc_op *begin_method(eh_lowering *self, const char *purpose, mlirc_op *root, size_t count,
                              bool returns_object) {
  mlirc_type *params[] = {self->pointer, self->pointer};
  mlirc_type *result = returns_object ? self->pointer : mlirc_llvm_void_type(self->ctx);
  mlirc_builder_set_location(self->builder, mlirc_location_find_file(mlirc_op_location(root)));
  mlirc_op *method =
      mc_eh_add_function(self, mlirc_format(self->ctx, "eh.%s.%s", purpose, name_of(root)),
                         mlirc_llvm_function_type(result, params, count, false));
  if (self->triple.arch == MLIRC_ARCH_X86 && self->triple.os == MLIRC_OS_WINDOWS &&
      self->triple.environment != MLIRC_ENVIRONMENT_CYGWIN)
    mlirc_op_set_number(method, MLIRC_LLVM_PROP(CConv), MLIRC_LLVM_CC_X86_THISCALL);
  continue_in(self, mlirc_llvm_add_block(method));
  return method;
}

// A `func.func` takes a memref as the parts of its descriptor.
static bool pass_value(eh_lowering *self, mlirc_value *value, const mlirc_type *callee,
                       value_vec *arguments) {
  mlirc_type *type = mlirc_value_type(value);
  if (arguments->count >= mlirc_llvm_function_param_count(callee))
    return false;
  if (mlirc_llvm_function_param(callee, arguments->count) == type) {
    vec_push(self->ctx, arguments, value);
    return true;
  }
  for (uint64_t i = 0; i < mlirc_llvm_member_count(type); i++)
    if (!pass_value(self, mlirc_llvm_build_extractvalue(self->builder, value, (int64_t)i), callee,
                    arguments))
      return false;
  return mlirc_llvm_member_count(type);
}

static void call_drop(eh_lowering *self, mlirc_op *root, mlirc_value *object) {
  mlirc_op *drop = mlirc_eh_tag_drop(root);
  mlirc_type *type = mlirc_llvm_symbol_type(drop);
  value_vec payload = {0};
  value_vec arguments = {0};
  load_payload(self, root, object, &payload);
  bool fits = type;
  VEC_EACH(mlirc_value *, value, &payload)
    fits = fits && pass_value(self, *value, type, &arguments);
  if (fits && arguments.count == mlirc_llvm_function_param_count(type))
    mlirc_llvm_build_call(self->builder,
                          &(mlirc_llvm_call){.function = drop, .arguments = values_in(&arguments)});
  else
    self->has_failed = !mlirc_op_error(
        root, "is dropped by @%s, whose parameters are not its payload; make them the same types",
        name_of(drop));
  vec_free(self->ctx, &arguments);
  vec_free(self->ctx, &payload);
}

static void build_destructor(eh_lowering *self, mlirc_op *root, mlirc_op *destructor,
                             bool returns_object) {
  mlirc_value *object = mlirc_block_argument(mlirc_llvm_body(destructor), 0);
  mlirc_block *full = mlirc_llvm_add_block(destructor);
  mlirc_block *done = mlirc_llvm_add_block(destructor);
  test_object(self, object, full, done);
  continue_in(self, full);
  // Wine destroys the object of an `exception_ptr` after each handler, and again at the end.
  mark_as_taken(self, object);
  call_drop(self, root, object);
  mlirc_llvm_build_br(self->builder, MLIRC_LLVM_TO(done));
  continue_in(self, done);
  if (returns_object)
    mlirc_llvm_build_return(self->builder, object);
  else
    mlirc_llvm_build_return_void(self->builder);
}

mlirc_op *mc_eh_destructor(eh_lowering *self, mlirc_op *tag) {
  mlirc_op *root = mlirc_eh_tag_root(tag);
  mlirc_op *destructor = mc_map_get(&self->destructors, root);
  if (destructor || !mlirc_eh_tag_drop(root))
    return destructor;
  mlirc_builder_state place = mlirc_builder_save(self->builder);
  bool returns_object = self->model == &mc_eh_wasm;
  destructor = begin_method(self, "destroy", root, 1, returns_object);
  build_destructor(self, root, destructor, returns_object);
  mlirc_builder_restore(self->builder, place);
  mc_map_put(self->ctx, &self->destructors, root, destructor);
  vec_push(self->ctx, &self->functions, (pending_function){destructor, .aborts = true});
  return destructor;
}

mlirc_op *mc_eh_copier(eh_lowering *self, mlirc_op *tag) {
  mlirc_op *root = mlirc_eh_tag_root(tag);
  mlirc_op *copier = mc_map_get(&self->copiers, root);
  if (copier || !mlirc_eh_tag_drop(root))
    return copier;
  mlirc_builder_state place = mlirc_builder_save(self->builder);
  copier = begin_method(self, "move", root, 2, true);
  mlirc_value *copy = mlirc_block_argument(mlirc_llvm_body(copier), 0);
  mlirc_value *original = mlirc_block_argument(mlirc_llvm_body(copier), 1);
  value_vec fields = {0};
  vec_push(self->ctx, &fields,
           load_field(self, mc_eh_object_type(self, root), original, DESCRIPTOR));
  load_payload(self, root, original, &fields);
  mc_eh_fill_object(self, root, copy, fields.items);
  vec_free(self->ctx, &fields);
  mark_as_taken(self, original);
  mlirc_llvm_build_return(self->builder, copy);
  mlirc_builder_restore(self->builder, place);
  mc_map_put(self->ctx, &self->copiers, root, copier);
  return copier;
}
