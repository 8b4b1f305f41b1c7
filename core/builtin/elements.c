// The attributes that hold many numbers: dense arrays, and dense, sparse and resource elements.
#include "builtin/nodes.h"

void mc_load_element(const char *bytes, unsigned width, uint64_t *words) {
  size_t count = words_for_width(width);
  memset(words, 0, count * sizeof *words);
  for (size_t i = 0; i < (width + 7) / 8; i++)
    words[i / 8] |= (uint64_t)(unsigned char)bytes[i] << i % 8 * 8;
  clear_above_width(words, width);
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

// The type of the numbers in an element.
static const mlirc_type *part_type(const mlirc_type *element) {
  return kind_of_type(element) == MLIRC_TYPE_COMPLEX ? mlirc_type_element(element) : element;
}

bool mc_elements_fit(const mlirc_type *element, mlirc_string data) {
  const mlirc_type *part = part_type(element);
  if (mlirc_type_width(part) % 8 == 0)
    return true;
  size_t each = mc_element_size(part);
  for (size_t last = each - 1; last < data.size; last += each)
    if (!mc_fits_with_padding(part, (unsigned char)data.data[last], 8))
      return false;
  return true;
}

// `type` is the parameter of the attribute. Equal elements of a whole `count` are stored once.
static mlirc_attr *intern_data(mlirc_attr_kind kind, mlirc_type *type, size_t each, int64_t count,
                               mlirc_string data) {
  bool is_whole = each && count > 0 && data.size % each == 0 && data.size / each == (uint64_t)count;
  if (is_whole && !memcmp(data.data, data.data + each, data.size - each))
    data.size = each;
  mlirc_param param = param_of_type(type);
  return mc_builtin_attr(context_of_type(type), kind, &param, 1, data.data, data.size);
}

// Numbers that end within a byte are checked, and then padded with zeros, so that equal elements
// have equal bytes.
static mlirc_attr *dense_attr(mlirc_attr_kind kind, mlirc_type *type, mlirc_type *element,
                              int64_t count, mlirc_string data) {
  mlirc_context *ctx = context_of_type(type);
  unsigned used = mlirc_type_width(part_type(element)) % 8;
  if (!used || !data.size)
    return intern_data(kind, type, mc_element_size(element), count, data);
  if (!mc_elements_fit(element, data)) {
    mlirc_report(ctx, MLIRC_ERROR, NULL, "an element doesn't fit in %s", mc_type_name(element));
    return NULL;
  }
  scratch room;
  char *bytes = scratch_take(ctx, &room, (data.size + 7) / 8);
  if (!bytes)
    return NULL;
  memcpy(bytes, data.data, data.size);
  size_t each = mc_element_size(part_type(element));
  for (size_t last = each - 1; last < data.size; last += each)
    bytes[last] = (char)((unsigned char)bytes[last] & ones(used));
  mlirc_attr *attr =
      intern_data(kind, type, mc_element_size(element), count, (mlirc_string){bytes, data.size});
  scratch_release(ctx, &room);
  return attr;
}

// --- Dense arrays ---

mlirc_attr *mlirc_dense_array_attr(mlirc_type *element, const void *data, size_t count) {
  if (!element)
    return NULL;
  if (count && kind_of_type(element) == MLIRC_TYPE_INTEGER && !mlirc_type_width(element)) {
    mlirc_report(context_of_type(element), MLIRC_ERROR, NULL, "a dense array of %s must be empty",
                 mc_type_name(element));
    return NULL;
  }
  return dense_attr(MLIRC_ATTR_DENSE_ARRAY, element, element, 0,
                    (mlirc_string){data, count * mc_element_size(element)});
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
  if (!array)
    return 0;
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
  mlirc_string bytes = {data, size};
  if (count < 0)
    return intern_data(MLIRC_ATTR_DENSE_ELEMENTS, shaped, 0, count, bytes);
  return dense_attr(MLIRC_ATTR_DENSE_ELEMENTS, shaped, mlirc_type_element(shaped), count, bytes);
}

static bool are_elements_of(mlirc_type *shaped, mlirc_attr *const *numbers, size_t count) {
  int64_t wanted = mlirc_type_element_count(shaped);
  bool matches = wanted >= 0 && (count == 1 || count == (uint64_t)wanted);
  for (size_t i = 0; i < count; i++) {
    if (!numbers[i])
      return false;
    mlirc_attr_kind kind = kind_of_attr(numbers[i]);
    matches = matches && (kind == MLIRC_ATTR_INTEGER || kind == MLIRC_ATTR_FLOAT) &&
              mlirc_attr_type(numbers[i]) == mlirc_type_element(shaped);
  }
  if (!matches)
    mlirc_report(context_of_type(shaped), MLIRC_ERROR, NULL,
                 "dense elements need a number of type %s for each element, or one for them all",
                 mc_type_name(mlirc_type_element(shaped)));
  return matches;
}

mlirc_attr *mlirc_dense_elements_of(mlirc_type *shaped, mlirc_attr *const *numbers, size_t count) {
  if (!shaped || !are_elements_of(shaped, numbers, count))
    return NULL;
  unsigned width = mlirc_type_width(mlirc_type_element(shaped));
  size_t each = (width + 7) / 8;
  scratch room;
  char *bytes = scratch_take(context_of_type(shaped), &room, (count * each + 7) / 8);
  if (!bytes)
    return NULL;
  for (size_t i = 0; i < count; i++)
    mc_store_element(mlirc_number_attr_words(numbers[i]), width, bytes + i * each);
  mlirc_attr *attr = mlirc_dense_elements_attr(shaped, bytes, count * each);
  scratch_release(context_of_type(shaped), &room);
  return attr;
}

bool mlirc_dense_elements_is_splat(const mlirc_attr *attr) {
  if (kind_of_attr(attr) == MLIRC_ATTR_DENSE_STRINGS)
    return attr_node(attr)->count == 2;
  return attr &&
         attr_node(attr)->size == mc_element_size(mlirc_type_element(mlirc_attr_type(attr)));
}

mlirc_string mlirc_dense_elements_data(const mlirc_attr *attr) { return attr_bytes(attr); }

static mlirc_attr *load_number(mlirc_type *type, const char *bytes) {
  scratch room;
  uint64_t *words = scratch_for_number(type, &room);
  if (!words)
    return NULL;
  mc_load_element(bytes, mlirc_type_width(type), words);
  mlirc_attr *number = mc_number_attr(type, words);
  scratch_release(context_of_type(type), &room);
  return number;
}

mlirc_attr *mlirc_dense_elements_get(const mlirc_attr *attr, size_t index) {
  if (!attr)
    return NULL;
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
  const mlirc_attr *blob = attr ? attr_param(attr, RESOURCE_BLOB).attr : NULL;
  return blob ? attr_bytes(attr_param(blob, BLOB_BYTES).attr) : (mlirc_string){0};
}

mlirc_attr *mlirc_sparse_elements_indices(const mlirc_attr *attr) {
  return attr_param(attr, 1).attr;
}

mlirc_attr *mlirc_sparse_elements_values(const mlirc_attr *attr) {
  return attr_param(attr, 2).attr;
}
