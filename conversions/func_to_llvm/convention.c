#include "convention.h"

#include <mlirc/llvm_abi.h>
#include <mlirc/text.h>

enum { DESCRIPTOR_ALIGNMENT = 8 };

convention mc_convention_of(mlirc_rewriter *rewriter, mlirc_op *op, const mlirc_op *function) {
  return (convention){mlirc_op_context(op), rewriter, mlirc_rewriter_builder(rewriter), op,
                      mlirc_to_llvm_options_of(rewriter)->uses_bare_pointers ||
                          (function && mlirc_op_attribute(function, MLIRC_FUNC_BARE_POINTERS))};
}

static bool is_unranked(const mlirc_type *type) {
  return mlirc_type_kind_of(type) == MLIRC_TYPE_UNRANKED_MEMREF;
}

static bool is_bare(const convention *self, const mlirc_type *type) {
  return self->is_bare && mlirc_type_is_memref(type);
}

// --- The parts of a descriptor ---

size_t mc_parameter_count(const convention *self, const mlirc_type *type) {
  if (self->is_bare || !mlirc_type_is_memref(type))
    return 1;
  return is_unranked(type) ? 2 : MLIRC_DESCRIPTOR_SIZES + 2 * mlirc_type_rank(type);
}

// Where a part is in the descriptor of a memref.
static mlirc_attr *position_of(const convention *self, const mlirc_type *type, size_t part) {
  int64_t position[2] = {(int64_t)part};
  bool is_in_array = part >= MLIRC_DESCRIPTOR_SIZES;
  if (is_in_array) {
    size_t rank = mlirc_type_rank(type);
    position[0] = (int64_t)(MLIRC_DESCRIPTOR_SIZES + (part - MLIRC_DESCRIPTOR_SIZES) / rank);
    position[1] = (int64_t)((part - MLIRC_DESCRIPTOR_SIZES) % rank);
  }
  return mlirc_dense_array_attr(mlirc_integer_type(self->ctx, 64), position, 1 + is_in_array);
}

static mlirc_type *part_type(const mlirc_type *descriptor, size_t part) {
  return mlirc_llvm_struct_field(descriptor,
                                 part < MLIRC_DESCRIPTOR_SIZES ? part : MLIRC_DESCRIPTOR_OFFSET);
}

static mlirc_value *extract_part(const convention *self, const mlirc_type *type,
                                 mlirc_value *descriptor, size_t part) {
  mlirc_draft *draft = mlirc_build(self->builder, "llvm.extractvalue");
  mlirc_draft_add_operand(draft, "container", descriptor);
  mlirc_draft_set_property(draft, "position", position_of(self, type, part));
  mlirc_draft_add_result(draft, part_type(mlirc_value_type(descriptor), part));
  return mlirc_llvm_result(mlirc_draft_finish(draft));
}

static mlirc_value *insert_part(const convention *self, const mlirc_type *type,
                                mlirc_value *descriptor, size_t part, mlirc_value *value) {
  mlirc_draft *draft = mlirc_build(self->builder, "llvm.insertvalue");
  mlirc_draft_add_operand(draft, "container", descriptor);
  mlirc_draft_add_operand(draft, "value", value);
  mlirc_draft_set_property(draft, "position", position_of(self, type, part));
  return mlirc_llvm_result(mlirc_draft_finish(draft));
}

// A size, stride or offset, as the memref's type states it.
static int64_t stated_part(const mlirc_type *type, size_t part) {
  mlirc_attr *layout = mlirc_memref_type_strides(type);
  if (part == MLIRC_DESCRIPTOR_OFFSET)
    return mlirc_strided_layout_offset(layout);
  size_t index = part - MLIRC_DESCRIPTOR_SIZES;
  size_t rank = mlirc_type_rank(type);
  return index < rank ? mlirc_type_dimension(type, index)
                      : mlirc_strided_layout_stride(layout, index - rank);
}

static bool is_fully_stated(const mlirc_type *type) {
  if (is_unranked(type))
    return false;
  for (size_t part = MLIRC_DESCRIPTOR_OFFSET;
       part < MLIRC_DESCRIPTOR_SIZES + 2 * mlirc_type_rank(type); part++)
    if (stated_part(type, part) == MLIRC_DYNAMIC_SIZE)
      return false;
  return true;
}

// --- Signatures ---

// The type of a result, or of an argument before it is spread.
static mlirc_type *passed_type(const convention *self, mlirc_type *type) {
  mlirc_type *converted = mlirc_converted_type(self->rewriter, type);
  if (!converted)
    mlirc_op_error(self->op, "cannot be converted: there is no conversion for the type %s",
                   mlirc_type_text(type));
  if (!converted || !is_bare(self, type))
    return converted;
  if (is_fully_stated(type))
    return mlirc_to_llvm_data_pointer_type(type);
  mlirc_op_error(self->op,
                 "can't pass %s as a bare pointer, which needs static sizes, strides and offset",
                 mlirc_type_text(type));
  return NULL;
}

static mlirc_type *packed_results(const convention *self, const mlirc_type *type) {
  size_t count = mlirc_function_type_result_count(type);
  if (count <= 1)
    return count ? passed_type(self, mlirc_function_type_result(type, 0))
                 : mlirc_llvm_void_type(self->ctx);
  type_vec members = {0};
  for (size_t i = 0; i < count && (!i || vec_last(&members)); i++)
    vec_push(self->ctx, &members, passed_type(self, mlirc_function_type_result(type, i)));
  mlirc_type *packed =
      vec_last(&members) ? mlirc_llvm_struct_type(self->ctx, members.items, count, false) : NULL;
  vec_free(self->ctx, &members);
  return packed;
}

mlirc_type *mc_convert_signature(const convention *self, const mlirc_type *type, bool is_variadic) {
  type_vec params = {0};
  bool is_convertible = true;
  for (size_t i = 0; is_convertible && i < mlirc_function_type_input_count(type); i++) {
    mlirc_type *input = mlirc_function_type_input(type, i);
    mlirc_type *passed = passed_type(self, input);
    size_t count = mc_parameter_count(self, input);
    is_convertible = passed;
    for (size_t part = 0; passed && part < count; part++)
      vec_push(self->ctx, &params, count == 1 ? passed : part_type(passed, part));
  }
  mlirc_type *result = is_convertible ? packed_results(self, type) : NULL;
  mlirc_type *converted =
      result ? mlirc_llvm_function_type(result, params.items, params.count, is_variadic) : NULL;
  vec_free(self->ctx, &params);
  return converted;
}

// --- Arguments ---

void mc_spread(const convention *self, mlirc_type *type, mlirc_value *value, value_vec *parts) {
  size_t count = mc_parameter_count(self, type);
  if (count == 1)
    vec_push(self->ctx, parts, mc_send_result(self, type, value));
  for (size_t part = 0; count > 1 && part < count; part++)
    vec_push(self->ctx, parts, extract_part(self, type, value, part));
}

mlirc_value *mc_gather(const convention *self, mlirc_type *type, mlirc_value *const *parts) {
  if (!mlirc_type_is_memref(type))
    return parts[0];
  mlirc_type *index = mlirc_to_llvm_index_type(self->rewriter);
  mlirc_value *descriptor =
      mlirc_llvm_build_poison(self->builder, mlirc_converted_type(self->rewriter, type));
  size_t count = mc_parameter_count(&(convention){.is_bare = false}, type);
  for (size_t part = 0; part < count; part++) {
    mlirc_value *value = parts[self->is_bare ? 0 : part];
    if (self->is_bare && part >= MLIRC_DESCRIPTOR_OFFSET)
      value = mlirc_llvm_build_integer(self->builder, index, stated_part(type, part));
    descriptor = insert_part(self, type, descriptor, part, value);
  }
  return descriptor;
}

// --- Results ---
//
// An unranked memref points to a descriptor on the stack. So the callee copies that to the heap,
// and the caller moves it to its own stack.

// In bytes: two pointers, an offset, and a size and a stride for each dimension.
static mlirc_value *descriptor_size(const convention *self, mlirc_type *type,
                                    mlirc_value *unranked) {
  mlirc_builder *builder = self->builder;
  mlirc_type *index = mlirc_to_llvm_index_type(self->rewriter);
  mlirc_type *pointer = mlirc_to_llvm_data_pointer_type(type);
  mlirc_type *header = mlirc_llvm_struct_type(self->ctx, (mlirc_type *[]){pointer, pointer, index},
                                              MLIRC_DESCRIPTOR_SIZES, false);
  mlirc_value *rank = mlirc_llvm_build_extractvalue(builder, unranked, MLIRC_UNRANKED_RANK);
  mlirc_value *start = mlirc_llvm_build_zero(builder, mlirc_llvm_pointer_type(self->ctx, 0));
  mlirc_value *offset =
      mlirc_llvm_build_member_address(builder, header, start, MLIRC_DESCRIPTOR_OFFSET);
  mlirc_value *one = mlirc_llvm_build_integer(builder, index, 1);
  mlirc_value *end = mlirc_llvm_build_gep(builder, mlirc_llvm_array_type(index, 2), offset,
                                          MLIRC_LLVM_ARGS(rank, one));
  unsigned size_bits = mlirc_to_llvm_options_of(self->rewriter)->size_bits;
  return mlirc_llvm_build_cast(builder, MLIRC_LLVM_PTRTOINT, end,
                               mlirc_integer_type(self->ctx, size_bits));
}

// Gives the unranked memref that points to `copy`, and the descriptor that it pointed to.
static mlirc_value *copy_descriptor(const convention *self, mlirc_value *unranked,
                                    mlirc_value *copy, mlirc_value *size, mlirc_value **original) {
  *original = mlirc_llvm_build_extractvalue(self->builder, unranked, MLIRC_UNRANKED_DESCRIPTOR);
  mlirc_op *memcpy = mlirc_llvm_build_intrinsic(self->builder, MLIRC_LLVM_INTR_MEMCPY, NULL,
                                                MLIRC_LLVM_ARGS(copy, *original, size));
  mlirc_op_set_property(memcpy, "isVolatile", mlirc_bool_attr(self->ctx, false));
  return mlirc_llvm_build_insertvalue(self->builder, unranked, MLIRC_UNRANKED_DESCRIPTOR, copy);
}

mlirc_value *mc_send_result(const convention *self, mlirc_type *type, mlirc_value *value) {
  if (is_bare(self, type))
    return extract_part(self, type, value, MLIRC_DESCRIPTOR_ALIGNED);
  if (!is_unranked(type))
    return value;
  mlirc_value *size = descriptor_size(self, type, value);
  mlirc_value *copy = mlirc_llvm_result(mlirc_to_llvm_call_runtime(
      self->rewriter, self->op, "malloc", mlirc_llvm_pointer_type(self->ctx, 0), &size, 1));
  mlirc_value *original = NULL;
  return copy ? copy_descriptor(self, value, copy, size, &original) : NULL;
}

mlirc_value *mc_receive_result(const convention *self, mlirc_type *type, mlirc_value *value) {
  if (is_bare(self, type))
    return mc_gather(self, type, &value);
  if (!is_unranked(type))
    return value;
  mlirc_value *size = descriptor_size(self, type, value);
  mlirc_value *copy =
      mlirc_llvm_build_alloca(self->builder, mlirc_integer_type(self->ctx, 8), size);
  mlirc_op_set_number(mlirc_value_op(copy), "alignment", DESCRIPTOR_ALIGNMENT);
  mlirc_value *original = NULL;
  mlirc_value *moved = copy_descriptor(self, value, copy, size, &original);
  return mlirc_to_llvm_call_runtime(self->rewriter, self->op, "free", NULL, &original, 1) ? moved
                                                                                          : NULL;
}

// --- Attributes ---

// Converts the types in those such as `llvm.byval`.
static mlirc_attr *converted_attrs(const convention *self, mlirc_attr *attrs) {
  mlirc_attr *converted = attrs ? attrs : mlirc_dictionary_attr(self->ctx, NULL, 0);
  for (size_t i = 0; i < mlirc_dictionary_count(attrs); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(attrs, i);
    const char *name = mlirc_string_attr_value(entry.name).data;
    if (mlirc_attr_kind_of(entry.value) != MLIRC_ATTR_TYPE || strstr(name, "llvm.") != name)
      continue;
    mlirc_type *type = mlirc_converted_type(self->rewriter, mlirc_type_attr_value(entry.value));
    if (type)
      converted = mlirc_dictionary_with(self->ctx, converted, name, mlirc_type_attr(type));
  }
  return converted;
}

// Under `abi.c`, a mark keeps what conversion erases: an integer's sign, and that a pair of floats
// is a `_Complex`. A direct call takes its callee's marks. Reports and returns NULL if C's type
// can't be told.
static mlirc_attr *with_c_type(const convention *self, mlirc_type *type, mlirc_attr *attrs) {
  if (!mlirc_op_attribute(self->op, MLIRC_ABI_MARK_C) ||
      mlirc_func_op_kind(self->op) == MLIRC_FUNC_CALL ||
      mlirc_dictionary_find(attrs, MLIRC_ABI_MARK_TYPE) ||
      mlirc_dictionary_find(attrs, "llvm.signext") || mlirc_dictionary_find(attrs, "llvm.zeroext"))
    return attrs;
  mlirc_type_kind kind = mlirc_type_kind_of(type);
  mlirc_signedness sign =
      kind == MLIRC_TYPE_INTEGER ? mlirc_integer_type_signedness(type) : MLIRC_SIGNLESS;
  if (sign != MLIRC_SIGNLESS && mlirc_type_width(type) > 1)
    return mlirc_dictionary_with(self->ctx, attrs,
                                 sign == MLIRC_SIGNED ? "llvm.signext" : "llvm.zeroext",
                                 mlirc_unit_attr(self->ctx));
  if (kind != MLIRC_TYPE_COMPLEX)
    return attrs;
  const char *part = mlirc_type_text(mlirc_type_element(type));
  const char *c_type = !strcmp(part, "f32")   ? "_Complex float"
                       : !strcmp(part, "f64") ? "_Complex double"
                                              : NULL;
  if (c_type)
    return mlirc_dictionary_with(self->ctx, attrs, MLIRC_ABI_MARK_TYPE,
                                 mlirc_string_attr(self->ctx, mlirc_string_of(c_type)));
  mlirc_op_error(self->op, "passes %s to C; state its C type with '" MLIRC_ABI_MARK_TYPE "'",
                 mlirc_type_text(type));
  return NULL;
}

// As in MLIR, a value that is spread or packed loses its attributes, which fit none of its parts.
// But a mark of the C ABI is no mere hint.
static bool may_lose(const convention *self, const mlirc_attr *attrs) {
  for (size_t i = 0; i < mlirc_dictionary_count(attrs); i++) {
    const char *name = mlirc_string_attr_value(mlirc_dictionary_entry(attrs, i).name).data;
    if (strstr(name, "abi.") == name)
      return mlirc_op_error(self->op,
                            "has '%s' on a memref or on one of several results, where it can't "
                            "hold; pass a pointer, or return one struct",
                            name);
  }
  return true;
}

static bool copy_argument_attrs(const convention *self, const mlirc_type *type, mlirc_op *to) {
  attr_vec all = {0};
  bool is_needed = mlirc_op_property(self->op, "arg_attrs");
  bool succeeded = true;
  for (size_t i = 0; succeeded && i < mlirc_function_type_input_count(type); i++) {
    mlirc_type *input = mlirc_function_type_input(type, i);
    size_t count = mc_parameter_count(self, input);
    mlirc_attr *own = mlirc_func_argument_attrs(self->op, i);
    mlirc_attr *attrs = with_c_type(self, input, converted_attrs(self, count == 1 ? own : NULL));
    succeeded = attrs && (count == 1 || may_lose(self, own));
    is_needed |= mlirc_dictionary_count(attrs) != 0;
    for (size_t part = 0; part < count; part++)
      vec_push(self->ctx, &all, attrs);
  }
  if (succeeded && is_needed && all.count)
    mlirc_op_set_property(to, "arg_attrs", mlirc_array_attr(self->ctx, all.items, all.count));
  vec_free(self->ctx, &all);
  return succeeded;
}

static bool copy_result_attrs(const convention *self, const mlirc_type *type, mlirc_op *to) {
  size_t count = mlirc_function_type_result_count(type);
  for (size_t i = 0; count > 1 && i < count; i++)
    if (!may_lose(self, mlirc_func_result_attrs(self->op, i)))
      return false;
  if (count != 1)
    return true;
  mlirc_attr *attrs = with_c_type(self, mlirc_function_type_result(type, 0),
                                  converted_attrs(self, mlirc_func_result_attrs(self->op, 0)));
  if (mlirc_dictionary_count(attrs))
    mlirc_op_set_property(to, "res_attrs", mlirc_array_attr(self->ctx, &attrs, 1));
  return attrs;
}

bool mc_has_parameter_attrs(const mlirc_op *op) {
  return mlirc_op_property(op, "arg_attrs") || mlirc_op_property(op, "res_attrs") ||
         mlirc_op_attribute(op, MLIRC_ABI_MARK_C);
}

bool mc_copy_parameter_attrs(const convention *self, const mlirc_type *type, mlirc_op *to) {
  return copy_argument_attrs(self, type, to) && copy_result_attrs(self, type, to);
}
