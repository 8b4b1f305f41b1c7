// Encoding the builtin types, attributes and locations.
#include "writer.h"

static void put_number(writer *self, uint64_t number) { mc_put_number(&self->entry, number); }

// A code, and all the parameters.
static bool put_plainly(writer *self, uint64_t code, const node *subject) {
  put_number(self, code);
  for (size_t i = 0; i < subject->count; i++)
    put_attr(self, subject->params[i].attr);
  return true;
}

// --- Types ---

// The code after `code` is that of the same type with an attribute.
static void put_code_and_attr(writer *self, type_code code, mlirc_attr *attr) {
  put_number(self, code + (attr != NULL));
  if (attr)
    put_attr(self, attr);
}

static void put_shape(writer *self, mlirc_type *type) {
  put_number(self, mlirc_type_rank(type));
  for (size_t i = 0; i < mlirc_type_rank(type); i++)
    mc_put_signed(&self->entry, (uint64_t)mlirc_type_dimension(type, i));
  put_type(self, mlirc_type_element(type));
}

static MC_NO_INLINE mlirc_attr *layout_or_identity(mlirc_context *ctx, mlirc_type *memref) {
  if (mlirc_memref_type_layout(memref))
    return mlirc_memref_type_layout(memref);
  unsigned rank = (unsigned)mlirc_type_rank(memref);
  attr_vec results = {0};
  for (unsigned i = 0; i < rank; i++)
    vec_push(ctx, &results, mlirc_affine_dimension(ctx, i));
  mlirc_attr *map = mlirc_affine_map_attr(ctx, rank, 0, results.items, rank);
  vec_free(ctx, &results);
  return map;
}

static void put_vector(writer *self, mlirc_type *type) {
  size_t rank = mlirc_type_rank(type);
  bool is_scalable = false;
  for (size_t i = 0; i < rank; i++)
    is_scalable |= mlirc_type_is_scalable(type, i);
  put_number(self, is_scalable ? CODE_SCALABLE_VECTOR : CODE_VECTOR);
  if (is_scalable)
    put_number(self, rank);
  for (size_t i = 0; is_scalable && i < rank; i++)
    put_byte(&self->entry, mlirc_type_is_scalable(type, i));
  put_shape(self, type);
}

static bool put_float_type(writer *self, mlirc_float_format format) {
  for (size_t i = 0; i < COUNT_OF(mc_coded_floats); i++)
    if (mc_coded_floats[i] == format) {
      put_number(self, CODE_FIRST_FLOAT + i);
      return true;
    }
  return false;
}

bool mc_put_builtin_type(writer *self, mlirc_type *type) {
  const node *subject = type_node(type);
  switch (kind_of_type(type)) {
  case MLIRC_TYPE_INTEGER:
    put_number(self, CODE_INTEGER_TYPE);
    put_number(self, mlirc_type_width(type) << 2 | mlirc_integer_type_signedness(type));
    return true;
  case MLIRC_TYPE_INDEX:
    return put_plainly(self, CODE_INDEX, subject);
  case MLIRC_TYPE_FLOAT:
    return put_float_type(self, mlirc_float_type_format(type));
  case MLIRC_TYPE_NONE:
    return put_plainly(self, CODE_NONE, subject);
  case MLIRC_TYPE_FUNCTION:
    put_number(self, CODE_FUNCTION);
    mc_put_params(self, subject, 1, 1 + mlirc_function_type_input_count(type));
    mc_put_params(self, subject, 1 + mlirc_function_type_input_count(type), subject->count);
    return true;
  case MLIRC_TYPE_VECTOR:
    put_vector(self, type);
    return true;
  case MLIRC_TYPE_TENSOR:
    put_code_and_attr(self, CODE_TENSOR, type_param(type, TENSOR_ENCODING).attr);
    put_shape(self, type);
    return true;
  case MLIRC_TYPE_UNRANKED_TENSOR:
    return put_plainly(self, CODE_UNRANKED_TENSOR, subject);
  case MLIRC_TYPE_MEMREF:
    put_code_and_attr(self, CODE_MEMREF, mlirc_memref_type_space(type));
    put_shape(self, type);
    put_attr(self, layout_or_identity(self->ctx, type));
    return true;
  case MLIRC_TYPE_UNRANKED_MEMREF:
    put_code_and_attr(self, CODE_UNRANKED_MEMREF, mlirc_memref_type_space(type));
    put_type(self, mlirc_type_element(type));
    return true;
  case MLIRC_TYPE_COMPLEX:
    return put_plainly(self, CODE_COMPLEX, subject);
  case MLIRC_TYPE_TUPLE:
    put_number(self, CODE_TUPLE);
    mc_put_params(self, subject, 0, subject->count);
    return true;
  default:
    return false;
  }
}

// --- Attributes ---

static void put_bits(writer *self, mlirc_attr *number) {
  const uint64_t *words = mlirc_number_attr_words(number);
  unsigned width = mlirc_type_width(mlirc_attr_type(number));
  if (width <= 8) {
    put_byte(&self->entry, width ? *words : 0);
    return;
  }
  size_t count = words_for_width(width);
  // Zeros at the top are left out, but enough stay that the file's size justifies the number's.
  size_t least = count / sizeof *words + 1;
  while (count > least && !words[count - 1])
    count--;
  if (width > 64)
    put_number(self, count);
  for (size_t i = 0; i < count; i++)
    mc_put_signed(&self->entry, words[i]);
}

static void put_symbol_ref(writer *self, const node *path) {
  put_number(self, path->count == 1 ? CODE_FLAT_SYMBOL_REF : CODE_SYMBOL_REF);
  put_attr(self, path->params[0].attr);
  if (path->count > 1)
    put_number(self, path->count - 1);
  for (size_t i = 1; i < path->count; i++)
    put_attr(self, mlirc_symbol_ref_attr(&path->params[i].attr, 1));
}

static void put_packed_booleans(writer *self, mlirc_string data) {
  put_number(self, (data.size + 7) / 8);
  for (size_t first = 0; first < data.size; first += 8) {
    unsigned byte = 0;
    for (size_t i = first; i < data.size && i < first + 8; i++)
      byte |= (unsigned)data.data[i] << i % 8;
    put_byte(&self->entry, data.size == 1 && byte ? UINT8_MAX : byte);
  }
}

static void put_file_location(writer *self, node *location) {
  const uint32_t *numbers = node_data(location);
  size_t count = location->size / sizeof *numbers;
  bool is_range = count != 2;
  put_plainly(self, is_range ? CODE_FILE_RANGE : CODE_FILE_PLACE, location);
  if (is_range)
    put_number(self, count);
  for (size_t i = 0; i < count; i++)
    put_number(self, numbers[file_number_position(i, count)]);
}

static void put_fused_location(writer *self, const node *location) {
  mlirc_attr *metadata = location->params[0].attr;
  put_number(self, metadata ? CODE_FUSED_WITH_METADATA : CODE_FUSED);
  mc_put_params(self, location, 1, location->count);
  if (metadata)
    put_attr(self, metadata);
}

// A code, and the first parameter.
static void put_head(writer *self, attr_code code, const node *subject) {
  put_number(self, code);
  put_attr(self, subject->params[0].attr);
}

bool mc_put_builtin_attr(writer *self, mlirc_attr *attr) {
  node *subject = attr_node(attr);
  switch (kind_of_attr(attr)) {
  case MLIRC_ATTR_UNIT:
    return put_plainly(self, CODE_UNIT, subject);
  case MLIRC_ATTR_INTEGER:
  case MLIRC_ATTR_FLOAT:
    put_head(self, subject->kind == MLIRC_ATTR_FLOAT ? CODE_FLOAT : CODE_INTEGER, subject);
    put_bits(self, attr);
    return true;
  case MLIRC_ATTR_STRING:
    put_number(self, subject->count ? CODE_TYPED_STRING : CODE_STRING);
    put_string(self, attr);
    if (subject->count)
      put_type(self, mlirc_attr_type(attr));
    return true;
  case MLIRC_ATTR_TYPE:
    return put_plainly(self, CODE_TYPE, subject);
  case MLIRC_ATTR_ARRAY:
    put_number(self, CODE_ARRAY);
    mc_put_params(self, subject, 0, subject->count);
    return true;
  case MLIRC_ATTR_DICTIONARY:
    put_number(self, CODE_DICTIONARY);
    return put_plainly(self, mlirc_dictionary_count(attr), subject);
  case MLIRC_ATTR_SYMBOL_REF:
    put_symbol_ref(self, subject);
    return true;
  case MLIRC_ATTR_DENSE_ARRAY:
    put_head(self, CODE_DENSE_ARRAY, subject);
    put_number(self, mlirc_dense_array_count(attr));
    mc_put_blob(&self->entry, attr_bytes(attr));
    return true;
  case MLIRC_ATTR_DENSE_ELEMENTS:
    put_head(self, CODE_DENSE_ELEMENTS, subject);
    if (type_is_one_bit(mlirc_type_element(mlirc_attr_type(attr))))
      put_packed_booleans(self, attr_bytes(attr));
    else
      mc_put_blob(&self->entry, attr_bytes(attr));
    return true;
  case MLIRC_ATTR_DENSE_STRINGS:
    put_head(self, CODE_DENSE_STRINGS, subject);
    put_number(self, mlirc_dense_elements_is_splat(attr));
    for (size_t i = 1; i < subject->count; i++)
      put_string(self, subject->params[i].attr);
    return true;
  case MLIRC_ATTR_DENSE_RESOURCE:
    put_head(self, CODE_DENSE_RESOURCE, subject);
    put_number(self, mc_resource_index(self, attr));
    return true;
  case MLIRC_ATTR_SPARSE_ELEMENTS:
    return put_plainly(self, CODE_SPARSE_ELEMENTS, subject);
  case MLIRC_ATTR_DISTINCT:
    put_head(self, CODE_DISTINCT, subject);
    return true;
  case MLIRC_LOC_UNKNOWN:
    return put_plainly(self, CODE_UNKNOWN_LOCATION, subject);
  case MLIRC_LOC_FILE:
    put_file_location(self, subject);
    return true;
  case MLIRC_LOC_NAME:
    return put_plainly(self, CODE_NAME_LOCATION, subject);
  case MLIRC_LOC_CALL_SITE:
    return put_plainly(self, CODE_CALL_SITE, subject);
  case MLIRC_LOC_FUSED:
    put_fused_location(self, subject);
    return true;
  default:
    return false;
  }
}
