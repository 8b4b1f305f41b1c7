// Decoding the builtin attributes and locations. What the text parser can't produce is refused.
#include "reader.h"

#include <inttypes.h>

static mlirc_attr *pop_attr(reader *self, mlirc_attr_kind kind, size_t base) {
  size_t count = self->params.count - base;
  self->params.count = base;
  return mc_builtin_attr(self->ctx, kind, count ? self->params.items + base : NULL, count, NULL, 0);
}

static bool is_name(const node *attr) {
  return attr && attr->kind == MLIRC_ATTR_STRING && !attr->count;
}

static mlirc_attr *read_name(reader *self) {
  mlirc_attr *name = read_attr(self);
  if (!is_name(attr_node(name)))
    mc_refuse_bytecode(self, "expected a string with no type");
  return name;
}

// --- Strings, dictionaries and symbols ---

static MC_NO_INLINE mlirc_attr *read_typed_string(reader *self) {
  mlirc_attr *plain = read_string(self);
  mlirc_param type = param_of_type(read_type(self));
  mlirc_string text = attr_bytes(plain);
  mc_charge(self, text.size);
  return kind_of_type(type.type) == MLIRC_TYPE_NONE
             ? plain
             : mc_builtin_attr(self->ctx, MLIRC_ATTR_STRING, &type, 1, text.data, text.size);
}

static mlirc_attr *read_dictionary(reader *self) {
  size_t base = self->params.count;
  mlirc_attr *previous = mlirc_string_attr(self->ctx, mlirc_string_of(""));
  for (size_t count = read_count(self); count--;) {
    mlirc_attr *name = read_name(self);
    mc_charge(self, attr_bytes(name).size / 64);
    if (mc_compare_names(previous, name) >= 0)
      mc_refuse_bytecode(self, "a dictionary's names must be in order, distinct and not empty");
    push_param(self, param_of_attr(previous = name));
    push_param(self, param_of_attr(read_attr(self)));
  }
  return pop_attr(self, MLIRC_ATTR_DICTIONARY, base);
}

static mlirc_attr *read_symbol_ref(reader *self, bool is_flat) {
  size_t base = self->params.count;
  push_param(self, param_of_attr(read_name(self)));
  for (size_t count = is_flat ? 0 : read_count(self); count--;) {
    const node *nested = attr_node(read_attr(self));
    if (nested->kind != MLIRC_ATTR_SYMBOL_REF || nested->count != 1)
      mc_refuse_bytecode(self, "expected a flat symbol reference");
    push_param(self, nested->params[0]);
  }
  return pop_attr(self, MLIRC_ATTR_SYMBOL_REF, base);
}

// --- Numbers and elements ---

static uint64_t *zeroed_words(reader *self, size_t count) {
  self->words.count = 0;
  vec_resize(self->ctx, &self->words, count + 1);
  return self->words.items;
}

// number ::= type (byte | word | count word*)
static MC_NO_INLINE mlirc_attr *read_number_attr(reader *self, bool is_float) {
  mlirc_type *type = read_type(self);
  if (is_float ? kind_of_type(type) != MLIRC_TYPE_FLOAT : !type_is_integer_or_index(type))
    mc_refuse_bytecode(self, "this number can't be of type %s", mc_type_name(type));
  unsigned width = mlirc_type_width(type);
  size_t room = words_for_width(width);
  size_t count = width > 64 ? read_count(self) : 1;
  if (width > 64 && count > room)
    mc_refuse_bytecode(self, "%zu words don't fit in %s", count, mc_type_name(type));
  mc_charge(self, room * sizeof(uint64_t));
  uint64_t *words = zeroed_words(self, room);
  for (size_t i = 0; i < count; i++)
    words[i] = width <= 8 ? mc_read_byte(self) : mc_read_signed(self);
  return mlirc_number_attr(type, words);
}

static MC_NO_INLINE mlirc_attr *read_dense_array(reader *self) {
  mlirc_type *element = read_type(self);
  size_t count = read_count(self);
  span data = read_blob(self);
  if (!type_is_number(element) || (uint64_t)count * mc_element_size(element) != span_size(data))
    mc_refuse_bytecode(self, "a dense array's data doesn't match its type and count");
  return mlirc_dense_array_attr(element, data.at, count);
}

static mlirc_type *read_static_shape(reader *self) {
  mlirc_type *type = read_type(self);
  mc_charge(self, type_node(type)->count);
  if (mlirc_type_element_count(type) < 0)
    mc_refuse_bytecode(self, "elements need a type with a static shape");
  return type;
}

// Booleans are packed, and one byte of ones or zeros stands for any number of them.
static mlirc_attr *unpack_booleans(reader *self, mlirc_type *type, span data) {
  uint64_t count = (uint64_t)mlirc_type_element_count(type);
  if (span_size(data) == 1 && (*data.at == 0 || *data.at == UINT8_MAX))
    count = 1;
  if ((count + 7) / 8 != span_size(data))
    mc_refuse_bytecode(self, "dense data must hold every element, or just one");
  uint8_t *bytes = (uint8_t *)zeroed_words(self, span_size(data));
  for (size_t i = 0; i < count; i++)
    bytes[i] = data.at[i / 8] >> i % 8 & 1;
  return mlirc_dense_elements_attr(type, bytes, (size_t)count);
}

static MC_NO_INLINE mlirc_attr *read_dense_elements(reader *self) {
  mlirc_type *type = read_static_shape(self);
  span data = read_blob(self);
  return type_is_one_bit(mlirc_type_element(type))
             ? unpack_booleans(self, type, data)
             : mlirc_dense_elements_attr(type, data.at, span_size(data));
}

static MC_NO_INLINE mlirc_attr *read_dense_strings(reader *self) {
  mlirc_type *type = read_static_shape(self);
  mlirc_type *element = mlirc_type_element(type);
  if (type_is_number(element) || kind_of_type(element) == MLIRC_TYPE_COMPLEX)
    mc_refuse_bytecode(self, "the elements of this type can't be strings");
  size_t count =
      read_number(self) ? 1 : mc_checked_count(self, (uint64_t)mlirc_type_element_count(type));
  size_t base = self->params.count;
  push_param(self, param_of_type(type));
  bool is_splat = count;
  for (size_t i = 0; i < count; i++) {
    push_param(self, param_of_attr(read_string(self)));
    is_splat &= vec_last(&self->params).attr == self->params.items[base + 1].attr;
  }
  if (is_splat)
    self->params.count = base + 2;
  return pop_attr(self, MLIRC_ATTR_DENSE_STRINGS, base);
}

static bool holds_elements(const mlirc_attr *attr, const mlirc_type *element) {
  mlirc_attr_kind kind = kind_of_attr(attr);
  return (kind == MLIRC_ATTR_DENSE_ELEMENTS || kind == MLIRC_ATTR_DENSE_STRINGS) &&
         mlirc_type_element(mlirc_attr_type(attr)) == element;
}

static MC_NO_INLINE mlirc_attr *read_sparse_elements(reader *self) {
  mlirc_type *type = read_static_shape(self);
  mlirc_attr *indices = read_attr(self);
  mlirc_attr *values = read_attr(self);
  if (!holds_elements(indices, mlirc_integer_type(self->ctx, 64)) ||
      !holds_elements(values, mlirc_type_element(type)))
    mc_refuse_bytecode(self, "sparse elements need dense indices of i64, and dense values");
  mc_charge(self, attr_bytes(indices).size);
  mlirc_param params[] = {param_of_type(type), param_of_attr(indices), param_of_attr(values)};
  return mc_builtin_attr(self->ctx, MLIRC_ATTR_SPARSE_ELEMENTS, params, COUNT_OF(params), NULL, 0);
}

static MC_NO_INLINE mlirc_attr *read_dense_resource(reader *self) {
  mlirc_type *type = read_type(self);
  if (!type_is_ranked(type) && kind_of_type(type) != MLIRC_TYPE_UNRANKED_TENSOR &&
      kind_of_type(type) != MLIRC_TYPE_UNRANKED_MEMREF)
    mc_refuse_bytecode(self, "a dense resource needs a vector, tensor or memref type");
  size_t index = read_index(self, self->resources.count, "resource");
  resource_entry *resource = &self->resources.items[index];
  mlirc_param params[] = {param_of_type(type), param_of_attr(resource->name),
                          param_of_attr(mc_blob_of_resource(self, resource))};
  return mc_builtin_attr(self->ctx, MLIRC_ATTR_DENSE_RESOURCE, params, RESOURCE_PARAM_COUNT, NULL,
                         0);
}

// --- Locations ---

mlirc_attr *mc_checked_location(reader *self, mlirc_attr *attr) {
  if (!mlirc_attr_is_location(attr))
    mc_refuse_bytecode(self, "expected a location");
  return attr;
}

static mlirc_attr *read_location(reader *self) {
  return mc_checked_location(self, read_attr(self));
}

static MC_NO_INLINE mlirc_attr *read_file_location(reader *self, bool is_range) {
  mlirc_attr *file = read_name(self);
  size_t count = is_range ? read_index(self, FILE_NUMBER_COUNT + 1, "form of range") : 2;
  uint32_t numbers[FILE_NUMBER_COUNT] = {0};
  for (size_t i = 0; i < count; i++)
    numbers[file_number_position(i, count)] = (uint32_t)mc_read_narrow_number(self, 32);
  return mc_file_range_location(file, numbers, count ? count : 1);
}

bool mc_is_file_place(reader *self, size_t index) {
  node_entry entry = self->entries.items[index];
  span bytes = entry_bytes(self, index);
  if (!entry.is_encoded || !span_size(bytes) || *bytes.at != (CODE_FILE_PLACE << 1 | 1) ||
      self->dialects.items[entry.dialect].def != &mc_builtin_dialect)
    return false;
  span outer = self->in;
  self->in = (span){bytes.at + 1, bytes.end};
  read_name(self);
  uint64_t line = read_number(self);
  bool is_sound = (line | read_number(self)) <= UINT32_MAX && !span_size(self->in);
  self->in = outer;
  return is_sound;
}

// A text's syntax error has a position too, so the bytes may be anything. Threads share the reader.
mlirc_attr *mc_file_place_at(const binary_source *base, size_t offset) {
  const reader *shared = (const reader *)base;
  reader own;
  own.in = (span){shared->start + offset, shared->start + offset + MLIRC_SOURCE_PADDING / 2};
  if (mc_read_byte(&own) != (CODE_FILE_PLACE << 1 | 1))
    return NULL;
  uint64_t file = read_number(&own);
  if (file >= shared->attr_count || !is_name(shared->nodes.items[file]))
    return NULL;
  unsigned line = (unsigned)read_number(&own);
  return mlirc_file_location((mlirc_attr *)shared->nodes.items[file], line,
                             (unsigned)read_number(&own));
}

static MC_NO_INLINE mlirc_attr *read_fused_location(reader *self, bool has_metadata) {
  size_t base = self->attrs.count;
  size_t count = read_count(self);
  for (size_t i = 0; i < count; i++) {
    mlirc_attr *part = read_location(self);
    mc_charge(self, attr_node(part)->count * sizeof(mlirc_param)); // in case it is flattened
    vec_push(self->ctx, &self->attrs, part);
  }
  mlirc_attr *metadata = has_metadata ? read_attr(self) : NULL;
  self->attrs.count = base;
  return mlirc_fused_location(self->ctx, count ? self->attrs.items + base : NULL, count, metadata);
}

mlirc_attr *mc_read_builtin_attr(reader *self, size_t index) {
  uint64_t code = read_number(self);
  switch (code) {
  case CODE_ARRAY:
    return mc_read_array(self, false);
  case CODE_DICTIONARY:
    return read_dictionary(self);
  case CODE_STRING:
    return read_string(self);
  case CODE_TYPED_STRING:
    return read_typed_string(self);
  case CODE_FLAT_SYMBOL_REF:
  case CODE_SYMBOL_REF:
    return read_symbol_ref(self, code == CODE_FLAT_SYMBOL_REF);
  case CODE_TYPE:
    return mlirc_type_attr(read_type(self));
  case CODE_UNIT:
    return mlirc_unit_attr(self->ctx);
  case CODE_INTEGER:
  case CODE_FLOAT:
    return read_number_attr(self, code == CODE_FLOAT);
  case CODE_CALL_SITE: {
    mlirc_attr *callee = read_location(self);
    return mlirc_call_site_location(callee, read_location(self));
  }
  case CODE_FILE_PLACE:
  case CODE_FILE_RANGE:
    return read_file_location(self, code == CODE_FILE_RANGE);
  case CODE_FUSED:
  case CODE_FUSED_WITH_METADATA:
    return read_fused_location(self, code == CODE_FUSED_WITH_METADATA);
  case CODE_NAME_LOCATION: {
    mlirc_attr *name = read_name(self);
    return mlirc_name_location(name, read_location(self));
  }
  case CODE_UNKNOWN_LOCATION:
    return mlirc_unknown_location(self->ctx);
  case CODE_DENSE_RESOURCE:
    return read_dense_resource(self);
  case CODE_DENSE_ARRAY:
    return read_dense_array(self);
  case CODE_DENSE_ELEMENTS:
    return read_dense_elements(self);
  case CODE_DENSE_STRINGS:
    return read_dense_strings(self);
  case CODE_SPARSE_ELEMENTS:
    return read_sparse_elements(self);
  case CODE_DISTINCT:
    return mc_distinct_attr_of_source(self->source, index, read_attr(self));
  default:
    mc_refuse_bytecode(self, "no builtin attribute has the code %" PRIu64, code);
  }
}
