// The attributes that hold many numbers: dense arrays, and dense, sparse and resource elements.
#include "builtin_nodes.h"

void mc_load_element(const char *bytes, unsigned width, uint64_t *words) {
  size_t count = words_for_width(width);
  memset(words, 0, count * sizeof *words);
  for (size_t i = 0; i < (width + 7) / 8; i++)
    words[i / 8] |= (uint64_t)(unsigned char)bytes[i] << i % 8 * 8;
  if (width % 64)
    words[count - 1] &= (UINT64_C(1) << width % 64) - 1;
}

void mc_store_element(const uint64_t *words, unsigned width, char *bytes) {
  for (size_t i = 0; i < (width + 7) / 8; i++) {
    unsigned mask = i == width / 8 ? (1U << width % 8) - 1 : 0xFF;
    bytes[i] = (char)(words[i / 8] >> i % 8 * 8 & mask);
  }
}

size_t mc_element_size(const mlirc_type *element) {
  if (kind_of_type(element) == MLIRC_TYPE_COMPLEX)
    return 2 * mc_element_size(mlirc_type_element(element));
  return ((size_t)mlirc_type_width(element) + 7) / 8;
}

// --- Dense arrays ---

mlirc_attr *mlirc_dense_array_attr(mlirc_type *element, const void *data, size_t count) {
  if (!element)
    return NULL;
  mlirc_param param = param_of_type(element);
  return mc_builtin_attr(context_of_type(element), MLIRC_ATTR_DENSE_ARRAY, &param, 1, data,
                         count * mc_element_size(element));
}

mlirc_type *mlirc_dense_array_element_type(const mlirc_attr *array) {
  return attr_param(array, 0).type;
}

size_t mlirc_dense_array_count(const mlirc_attr *array) {
  if (!array || !attr_node(array)->size)
    return 0;
  return attr_node(array)->size / (uint32_t)mc_element_size(mlirc_dense_array_element_type(array));
}

int64_t mlirc_dense_array_integer(const mlirc_attr *array, size_t index) {
  mlirc_type *element = mlirc_dense_array_element_type(array);
  unsigned width = mlirc_type_width(element);
  uint64_t word;
  mc_load_element(attr_bytes(array).data + index * ((width + 7) / 8), width < 64 ? width : 64,
                  &word);
  bool extends =
      width > 1 && width < 64 && mlirc_integer_type_signedness(element) != MLIRC_UNSIGNED;
  uint64_t sign = extends ? UINT64_C(1) << (width - 1) : 0;
  return (int64_t)((word ^ sign) - sign);
}

// --- Dense elements ---

mlirc_attr *mlirc_dense_elements_attr(mlirc_type *shaped, const void *data, size_t size) {
  if (!shaped)
    return NULL;
  int64_t count = mlirc_type_element_count(shaped);
  size_t each = count > 0 ? mc_element_size(mlirc_type_element(shaped)) : 0;
  bool is_whole = each && size % each == 0 && size / each == (uint64_t)count;
  if (is_whole && !memcmp(data, (const char *)data + each, size - each))
    size = each;
  mlirc_param param = param_of_type(shaped);
  return mc_builtin_attr(context_of_type(shaped), MLIRC_ATTR_DENSE_ELEMENTS, &param, 1, data, size);
}

bool mlirc_dense_elements_is_splat(const mlirc_attr *attr) {
  if (kind_of_attr(attr) == MLIRC_ATTR_DENSE_STRINGS)
    return attr_node(attr)->count == 2;
  return attr_node(attr)->size == mc_element_size(mlirc_type_element(mlirc_attr_type(attr)));
}

mlirc_string mlirc_dense_elements_data(const mlirc_attr *attr) { return attr_bytes(attr); }

static mlirc_attr *load_number(mlirc_type *type, const char *bytes) {
  unsigned width = mlirc_type_width(type);
  scratch room;
  uint64_t *words = scratch_take(context_of_type(type), &room, words_for_width(width));
  if (!words)
    return NULL;
  mc_load_element(bytes, width, words);
  mlirc_attr *number = mlirc_number_attr(type, words);
  scratch_release(context_of_type(type), &room);
  return number;
}

mlirc_attr *mlirc_dense_elements_get(const mlirc_attr *attr, size_t index) {
  if (mlirc_dense_elements_is_splat(attr))
    index = 0;
  if (kind_of_attr(attr) == MLIRC_ATTR_DENSE_STRINGS)
    return attr_param(attr, 1 + index).attr;
  mlirc_type *element = mlirc_type_element(mlirc_attr_type(attr));
  size_t size = mc_element_size(element);
  const char *bytes = attr_bytes(attr).data + index * size;
  if (kind_of_type(element) != MLIRC_TYPE_COMPLEX)
    return load_number(element, bytes);
  mlirc_type *part = mlirc_type_element(element);
  mlirc_attr *parts[] = {load_number(part, bytes), load_number(part, bytes + size / 2)};
  return mlirc_array_attr(context_of_attr(attr), parts, 2);
}

// --- Resources and sparse elements ---

mlirc_string mlirc_dense_resource_data(const mlirc_attr *attr) {
  const resource_blob *blob = find_blob(attr_param(attr, 1).attr);
  return blob ? blob->bytes : (mlirc_string){0};
}

mlirc_attr *mlirc_sparse_elements_indices(const mlirc_attr *attr) {
  return attr_param(attr, 1).attr;
}

mlirc_attr *mlirc_sparse_elements_values(const mlirc_attr *attr) {
  return attr_param(attr, 2).attr;
}
