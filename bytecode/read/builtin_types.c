// Decoding the builtin types.
#include "reader.h"

#include <inttypes.h>

static mlirc_type *pop_type(reader *self, mlirc_type_kind kind, size_t base) {
  size_t count = self->params.count - base;
  self->params.count = base;
  return mc_builtin_type(self->ctx, kind, count ? self->params.items + base : NULL, count);
}

static size_t push_types(reader *self) {
  size_t count = read_count(self);
  for (size_t i = 0; i < count; i++)
    push_param(self, param_of_type(read_type(self)));
  return count;
}

static mlirc_type *read_integer_type(reader *self) {
  uint64_t number = mc_read_narrow_number(self, 32);
  mlirc_signedness signedness = checked_index(self, number & 3, MLIRC_UNSIGNED + 1, "signedness");
  return mlirc_integer_type_with_sign(self->ctx, (unsigned)(number >> 2), signedness);
}

static mlirc_type *read_function_type(reader *self) {
  size_t base = self->params.count;
  push_param(self, (mlirc_param){0});
  size_t input_count = push_types(self);
  self->params.items[base].number = input_count;
  push_types(self);
  return pop_type(self, MLIRC_TYPE_FUNCTION, base);
}

// Reads sizes and an element type, and pushes the parameters of a type of this kind.
static size_t push_shape(reader *self, mlirc_type_kind kind) {
  size_t base = self->params.count;
  for (size_t i = 0; i < self->ctx->known.builtin_types[kind - 1].fixed_count; i++)
    push_param(self, (mlirc_param){0});
  size_t rank = read_count(self);
  for (size_t i = 0; i < rank; i++)
    push_param(self, (mlirc_param){mc_read_signed(self)});
  mlirc_type *element = read_type(self);
  self->params.items[base].type = element;
  return rank;
}

static mlirc_type *read_memref(reader *self, mlirc_attr *space) {
  size_t base = self->params.count;
  size_t rank = push_shape(self, MLIRC_TYPE_MEMREF);
  mlirc_attr *layout = mc_stored_layout(read_attr(self), rank);
  self->params.items[base + MEMREF_LAYOUT].attr = layout;
  self->params.items[base + MEMREF_SPACE].attr = mc_stored_memory_space(space);
  return pop_type(self, MLIRC_TYPE_MEMREF, base);
}

static mlirc_type *read_tensor(reader *self, mlirc_attr *encoding) {
  size_t base = self->params.count;
  push_shape(self, MLIRC_TYPE_TENSOR);
  self->params.items[base + TENSOR_ENCODING].attr = encoding;
  return pop_type(self, MLIRC_TYPE_TENSOR, base);
}

static mlirc_type *read_vector(reader *self, bool has_flags) {
  span scalable = mc_read_bytes(self, has_flags ? read_number(self) : 0);
  size_t base = self->params.count;
  size_t rank = push_shape(self, MLIRC_TYPE_VECTOR);
  if (has_flags && span_size(scalable) != rank)
    mc_refuse_bytecode(self, "a vector must say of each size whether it is scalable");
  mlirc_param *sizes = self->params.items + self->params.count - rank;
  for (size_t i = 0; i < rank; i++)
    sizes[i] = vector_size_param((int64_t)sizes[i].number, has_flags && scalable.at[i]);
  return pop_type(self, MLIRC_TYPE_VECTOR, base);
}

mlirc_type *mc_read_builtin_type(reader *self) {
  size_t base = self->params.count;
  uint64_t code = read_number(self);
  bool has_attr = code == CODE_MEMREF_WITH_SPACE || code == CODE_TENSOR_WITH_ENCODING ||
                  code == CODE_UNRANKED_MEMREF_WITH_SPACE;
  mlirc_attr *attr = has_attr ? read_attr(self) : NULL;
  switch (code) {
  case CODE_INTEGER_TYPE:
    return read_integer_type(self);
  case CODE_INDEX:
    return mlirc_index_type(self->ctx);
  case CODE_FUNCTION:
    return read_function_type(self);
  case CODE_COMPLEX:
    return mlirc_complex_type(read_type(self));
  case CODE_MEMREF:
  case CODE_MEMREF_WITH_SPACE:
    return read_memref(self, attr);
  case CODE_NONE:
    return mlirc_none_type(self->ctx);
  case CODE_TENSOR:
  case CODE_TENSOR_WITH_ENCODING:
    return read_tensor(self, attr);
  case CODE_TUPLE:
    push_types(self);
    return pop_type(self, MLIRC_TYPE_TUPLE, base);
  case CODE_UNRANKED_MEMREF:
  case CODE_UNRANKED_MEMREF_WITH_SPACE:
    return mlirc_unranked_memref_type(read_type(self), attr);
  case CODE_UNRANKED_TENSOR:
    return mlirc_unranked_tensor_type(read_type(self));
  case CODE_VECTOR:
  case CODE_SCALABLE_VECTOR:
    return read_vector(self, code == CODE_SCALABLE_VECTOR);
  default:
    if (code >= CODE_COMPLEX)
      mc_refuse_bytecode(self, "no builtin type has the code %" PRIu64, code);
    return mlirc_float_type(self->ctx, mc_coded_floats[code - CODE_FIRST_FLOAT]);
  }
}
