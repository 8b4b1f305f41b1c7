// Making and reading the builtin attributes, apart from numbers, dense data and locations.
#include "builtin/nodes.h"

mlirc_attr_kind mlirc_attr_kind_of(const mlirc_attr *attr) { return kind_of_attr(attr); }

mlirc_type *mlirc_attr_type(const mlirc_attr *attr) {
  switch (kind_of_attr(attr)) {
  case MLIRC_ATTR_STRING:
    return attr_node(attr)->count ? attr_param(attr, 0).type : NULL;
  case MLIRC_ATTR_INTEGER:
  case MLIRC_ATTR_FLOAT:
  case MLIRC_ATTR_DENSE_ELEMENTS:
  case MLIRC_ATTR_DENSE_STRINGS:
  case MLIRC_ATTR_DENSE_RESOURCE:
  case MLIRC_ATTR_SPARSE_ELEMENTS:
  case MLIRC_ATTR_OPAQUE:
    return attr_param(attr, 0).type;
  default:
    return NULL;
  }
}

mlirc_attr *mlirc_unit_attr(mlirc_context *ctx) {
  if (!ctx)
    return NULL;
  mlirc_attr **cached = &mc_builtin_state(ctx)->unit;
  if (!*cached)
    *cached = mc_builtin_attr(ctx, MLIRC_ATTR_UNIT, NULL, 0, NULL, 0);
  return *cached;
}

mlirc_attr *mlirc_bool_attr(mlirc_context *ctx, bool value) {
  if (!ctx)
    return NULL;
  mlirc_attr **cached = &mc_builtin_state(ctx)->bools[value];
  if (!*cached)
    *cached = mlirc_integer_attr(mlirc_integer_type(ctx, 1), value);
  return *cached;
}

// --- Strings, types, arrays and symbol references ---

mlirc_attr *mlirc_string_attr(mlirc_context *ctx, mlirc_string value) {
  return mc_builtin_attr(ctx, MLIRC_ATTR_STRING, NULL, 0, value.data, value.size);
}

mlirc_string mlirc_string_attr_value(const mlirc_attr *attr) { return attr_bytes(attr); }

mlirc_attr *mlirc_type_attr(mlirc_type *type) {
  mlirc_param param = param_of_type(type);
  return type ? mc_builtin_attr(context_of_type(type), MLIRC_ATTR_TYPE, &param, 1, NULL, 0) : NULL;
}

mlirc_type *mlirc_type_attr_value(const mlirc_attr *attr) { return attr_param(attr, 0).type; }

// The attribute whose parameters fill `room`, which is released.
static mlirc_attr *finish_attr(mlirc_context *ctx, mlirc_attr_kind kind, scratch *room) {
  size_t count = room->size / sizeof(mlirc_param);
  mlirc_attr *attr = mc_builtin_attr(ctx, kind, room->memory, count, NULL, 0);
  scratch_release(ctx, room);
  return attr;
}

mlirc_attr *mc_attr_of_list(mlirc_context *ctx, mlirc_attr_kind kind, mlirc_attr *const *list,
                            size_t count) {
  scratch room;
  mlirc_param *params = scratch_take(ctx, &room, count);
  if (!params)
    return NULL;
  for (size_t i = 0; i < count; i++)
    params[i].attr = list[i];
  return finish_attr(ctx, kind, &room);
}

mlirc_attr *mlirc_array_attr(mlirc_context *ctx, mlirc_attr *const *elements, size_t count) {
  return mc_attr_of_list(ctx, MLIRC_ATTR_ARRAY, elements, count);
}

size_t mlirc_array_count(const mlirc_attr *array) { return array ? attr_node(array)->count : 0; }

mlirc_attr *mlirc_array_element(const mlirc_attr *array, size_t index) {
  return attr_param(array, index).attr;
}

mlirc_attr *mlirc_symbol_ref_attr(mlirc_attr *const *path, size_t count) {
  if (!count || !path[0])
    return NULL;
  return mc_attr_of_list(context_of_attr(path[0]), MLIRC_ATTR_SYMBOL_REF, path, count);
}

size_t mlirc_symbol_ref_count(const mlirc_attr *attr) { return mlirc_attr_param_count(attr); }

mlirc_attr *mlirc_symbol_ref_name(const mlirc_attr *attr, size_t index) {
  return attr_param(attr, index).attr;
}

// --- Dictionaries ---

static int compare_text(mlirc_string left, mlirc_string right) {
  int order = memcmp(left.data, right.data, left.size < right.size ? left.size : right.size);
  return order ? order : (left.size > right.size) - (left.size < right.size);
}

int mc_compare_names(const mlirc_attr *left, const mlirc_attr *right) {
  return compare_text(attr_bytes(left), attr_bytes(right));
}

mlirc_attr *mc_sorted_dictionary(mlirc_context *ctx, const mlirc_named_attr *entries,
                                 size_t count) {
  if (!count && ctx) {
    mlirc_attr **cached = &mc_builtin_state(ctx)->empty_dictionary;
    if (!*cached)
      *cached = mc_builtin_attr(ctx, MLIRC_ATTR_DICTIONARY, NULL, 0, NULL, 0);
    return *cached;
  }
  scratch room;
  mlirc_param *params = scratch_take(ctx, &room, 2 * count);
  if (!params)
    return NULL;
  for (size_t i = 0; i < count; i++) {
    params[2 * i].attr = entries[i].name;
    params[2 * i + 1].attr = entries[i].value;
  }
  return finish_attr(ctx, MLIRC_ATTR_DICTIONARY, &room);
}

// A stable merge sort. `spare` has room for half the entries.
static void sort_entries(mlirc_named_attr *entries, size_t count, mlirc_named_attr *spare) {
  if (count < 2)
    return;
  size_t half = count / 2;
  sort_entries(entries, half, spare);
  sort_entries(entries + half, count - half, spare);
  memcpy(spare, entries, half * sizeof *entries);
  for (size_t left = 0, right = half; left < half;) {
    mlirc_named_attr *next = &entries[left + right - half];
    if (right < count && mc_compare_names(entries[right].name, spare[left].name) < 0)
      *next = entries[right++];
    else
      *next = spare[left++];
  }
}

static mlirc_attr *unsorted_dictionary(mlirc_context *ctx, const mlirc_named_attr *entries,
                                       size_t count) {
  scratch room;
  mlirc_named_attr *sorted = scratch_take(ctx, &room, 3 * count);
  if (!sorted)
    return NULL;
  memcpy(sorted, entries, count * sizeof *entries);
  sort_entries(sorted, count, sorted + count);
  size_t kept = 0;
  for (size_t i = 0; i < count; i++)
    if (i + 1 == count || mc_compare_names(sorted[i].name, sorted[i + 1].name))
      sorted[kept++] = sorted[i];
  mlirc_attr *dictionary = mc_sorted_dictionary(ctx, sorted, kept);
  scratch_release(ctx, &room);
  return dictionary;
}

mlirc_attr *mlirc_dictionary_attr(mlirc_context *ctx, const mlirc_named_attr *entries,
                                  size_t count) {
  bool is_sorted = true;
  for (size_t i = 0; i < count; i++) {
    if (!entries[i].name || !entries[i].value)
      return NULL;
    is_sorted = is_sorted && (!i || mc_compare_names(entries[i - 1].name, entries[i].name) < 0);
  }
  return is_sorted ? mc_sorted_dictionary(ctx, entries, count)
                   : unsorted_dictionary(ctx, entries, count);
}

size_t mlirc_dictionary_count(const mlirc_attr *dictionary) {
  return dictionary ? attr_node(dictionary)->count / 2 : 0;
}

mlirc_named_attr mlirc_dictionary_entry(const mlirc_attr *dictionary, size_t index) {
  return (mlirc_named_attr){attr_param(dictionary, 2 * index).attr,
                            attr_param(dictionary, 2 * index + 1).attr};
}

// Whether the dictionary has the name. Either way, `index` is where it belongs.
static bool locate_entry(const mlirc_attr *dictionary, mlirc_string name, size_t *index) {
  size_t low = 0;
  for (size_t high = mlirc_dictionary_count(dictionary); low < high;) {
    *index = low + (high - low) / 2;
    int order = compare_text(name, attr_bytes(mlirc_dictionary_entry(dictionary, *index).name));
    if (!order)
      return true;
    if (order < 0)
      high = *index;
    else
      low = *index + 1;
  }
  *index = low;
  return false;
}

mlirc_attr *mlirc_dictionary_find(const mlirc_attr *dictionary, const char *name) {
  size_t index;
  if (!mlirc_dictionary_count(dictionary) ||
      !locate_entry(dictionary, mlirc_string_of(name), &index))
    return NULL;
  return mlirc_dictionary_entry(dictionary, index).value;
}

mlirc_attr *mlirc_dictionary_with(mlirc_context *ctx, mlirc_attr *dictionary, const char *name,
                                  mlirc_attr *value) {
  size_t index;
  bool is_present = locate_entry(dictionary, mlirc_string_of(name), &index);
  size_t count = mlirc_dictionary_count(dictionary);
  scratch room;
  mlirc_param *next = scratch_take(ctx, &room, 2 * (count - is_present + (value != NULL)));
  if (!next)
    return NULL;
  for (size_t i = 0; i < 2 * index; i++)
    *next++ = attr_param(dictionary, i);
  if (value) {
    *next++ = param_of_attr(mlirc_string_attr(ctx, mlirc_string_of(name)));
    *next++ = param_of_attr(value);
  }
  for (size_t i = 2 * (index + is_present); i < 2 * count; i++)
    *next++ = attr_param(dictionary, i);
  return finish_attr(ctx, MLIRC_ATTR_DICTIONARY, &room);
}

// --- Distinct attributes ---

mlirc_attr *mlirc_distinct_attr_referenced(const mlirc_attr *attr) {
  return attr_param(attr, 0).attr;
}
