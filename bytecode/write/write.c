// The container: numbers, tables and sections.
#include "writer.h"

#include <mlirc/bytecode.h>

// Padding is written out, so a blob's alignment costs as many bytes.
enum { LARGEST_ALIGNMENT = 1 << 20 };

void mc_refuse_to_write(writer *self, const char *reason) {
  if (!self->has_failed)
    mlirc_op_error(self->current_op, "can't be written as bytecode: %s", reason);
  self->has_failed = true;
}

// --- Numbers ---

void mc_put_number(text_buffer *out, uint64_t number) {
  uint8_t bytes[1 + sizeof number] = {0};
  unsigned size = 1;
  while (size < sizeof bytes && number >> 7 * size)
    size++;
  bool is_whole = size == sizeof bytes;
  uint64_t bits = is_whole ? number : (number << 1 | 1) << (size - 1);
  for (size_t i = 0; i < sizeof bits; i++)
    bytes[is_whole + i] = (uint8_t)(bits >> 8 * i);
  mc_buffer_append(out, bytes, size);
}

void mc_put_signed(text_buffer *out, uint64_t number) {
  mc_put_number(out, number << 1 ^ -(number >> 63));
}

void mc_put_blob(text_buffer *out, mlirc_string bytes) {
  mc_put_number(out, bytes.size);
  mc_buffer_append(out, bytes.data, bytes.size);
}

static void pad(text_buffer *out, uint64_t alignment) {
  while (out->count % alignment)
    put_byte(out, PADDING_BYTE);
}

// --- Tables ---

size_t mc_add_to_set(writer *self, attr_set *set, mlirc_attr *attr) {
  map_value *slot = mc_map_slot(self->ctx, &set->numbers, attr);
  if (!slot->number) {
    vec_push(self->ctx, &set->items, attr);
    slot->number = set->items.count;
  }
  return slot->number - 1;
}

size_t mc_string_index(writer *self, mlirc_string text) {
  return mc_add_to_set(self, &self->strings, mlirc_string_attr(self->ctx, text));
}

size_t mc_dialect_index(writer *self, mlirc_string name) {
  return mc_add_to_set(self, &self->dialects, mlirc_string_attr(self->ctx, name));
}

// Ops from several files may have different blobs of one name, and the later get a suffix.
size_t mc_resource_index(writer *self, mlirc_attr *resource) {
  mlirc_context *ctx = self->ctx;
  mlirc_attr *written = attr_param(resource, RESOURCE_NAME).attr;
  mlirc_attr *blob = attr_param(resource, RESOURCE_BLOB).attr;
  mlirc_attr *name = written;
  for (size_t suffix = 1;; suffix++) {
    size_t index = mc_add_to_set(self, &self->resource_names, name);
    if (index == self->blobs.count)
      vec_push(ctx, &self->blobs, blob);
    if (self->blobs.items[index] == blob)
      return index;
    name = mlirc_string_attr(
        ctx, mlirc_string_of(mlirc_format(ctx, "%s_%zu", attr_bytes(written).data, suffix)));
  }
}

static void put_runs(text_buffer *out, const entry_list *list) {
  for (size_t first = 0, end = 0; first < list->count; first = end) {
    while (end < list->count && list->items[end].dialect == list->items[first].dialect)
      end++;
    mc_put_number(out, list->items[first].dialect);
    mc_put_number(out, end - first);
    for (size_t i = first; i < end; i++)
      mc_put_number(out, list->items[i].number);
  }
}

// --- Resources ---

typedef struct resource_sections {
  text_buffer sizes;
  text_buffer data;
  uint64_t alignment;
} resource_sections;

static void put_aligned_blob(writer *self, resource_sections *out, const mlirc_attr *blob) {
  mlirc_string bytes = attr_bytes(attr_param(blob, BLOB_BYTES).attr);
  uint64_t alignment = mlirc_integer_attr_unsigned(attr_param(blob, BLOB_ALIGNMENT).attr);
  if (alignment > LARGEST_ALIGNMENT)
    mc_refuse_to_write(self, "a resource may be aligned to at most 1 MiB");
  if (!alignment || self->has_failed)
    alignment = 1;
  out->alignment = alignment > out->alignment ? alignment : out->alignment;
  mc_put_number(&out->data, alignment);
  mc_put_number(&out->data, bytes.size);
  pad(&out->data, alignment);
  mc_buffer_append(&out->data, bytes.data, bytes.size);
}

static void put_resource(writer *self, resource_sections *out, mlirc_attr *name,
                         const mlirc_attr *value) {
  size_t start = out->data.count;
  resource_kind kind = RESOURCE_IS_BLOB;
  if (kind_of_attr(value) == MLIRC_ATTR_STRING) {
    kind = RESOURCE_IS_STRING;
    mc_put_number(&out->data, mc_string_index(self, attr_bytes(value)));
  } else if (kind_of_attr(value) == MLIRC_ATTR_INTEGER) {
    kind = RESOURCE_IS_BOOL;
    put_byte(&out->data, mlirc_integer_attr_unsigned(value));
  } else if (value) {
    put_aligned_blob(self, out, value);
  }
  mc_put_number(&out->sizes, mc_string_index(self, attr_bytes(name)));
  mc_put_number(&out->sizes, out->data.count - start);
  put_byte(&out->sizes, kind);
}

static void put_resources(writer *self, resource_sections *out) {
  const mlirc_source *source = mc_source_around(self->root);
  const mlirc_attr *groups = source ? source->external_resources : NULL;
  mc_put_number(&out->sizes, mlirc_array_count(groups) / 2);
  for (size_t i = 0; i < mlirc_array_count(groups); i += 2) {
    const mlirc_attr *entries = mlirc_array_element(groups, i + 1);
    mc_put_number(&out->sizes, mc_string_index(self, attr_bytes(mlirc_array_element(groups, i))));
    mc_put_number(&out->sizes, mlirc_array_count(entries) / 2);
    for (size_t j = 0; j < mlirc_array_count(entries); j += 2)
      put_resource(self, out, mlirc_array_element(entries, j), mlirc_array_element(entries, j + 1));
  }
  if (!self->blobs.count)
    return;
  mc_put_number(&out->sizes, mc_dialect_index(self, mlirc_string_of(mc_builtin_dialect.name)));
  mc_put_number(&out->sizes, self->blobs.count);
  for (size_t i = 0; i < self->blobs.count; i++)
    put_resource(self, out, self->resource_names.items.items[i], self->blobs.items[i]);
}

// --- Sections ---

// Moves `content` into the file.
static void put_section(text_buffer *file, section_id id, text_buffer *content,
                        uint64_t alignment) {
  put_byte(file, id | (alignment > 1 ? SECTION_IS_ALIGNED : 0));
  mc_put_number(file, content->count);
  if (alignment > 1) {
    mc_put_number(file, alignment);
    pad(file, alignment);
  }
  mc_buffer_append(file, mc_buffer_string(content).data, content->count);
  mc_buffer_free(content);
  *content = (text_buffer){file->ctx};
}

static void put_dialects(writer *self, text_buffer *out) {
  mc_put_number(out, self->dialects.items.count);
  VEC_EACH(mlirc_attr *, name, &self->dialects.items)
    put_flagged(out, mc_string_index(self, attr_bytes(*name)), false);
  mc_put_number(out, self->op_names.count);
  put_runs(out, &self->op_names);
}

static void put_strings(const attr_vec *strings, text_buffer *out) {
  mc_put_number(out, strings->count);
  for (size_t i = strings->count; i--;)
    mc_put_number(out, attr_bytes(strings->items[i]).size + 1);
  VEC_EACH(mlirc_attr *, string, strings)
    mc_buffer_append(out, attr_bytes(*string).data, attr_bytes(*string).size + 1);
}

// The sections that every file has come last, so that a file which is cut off lacks one.
static void put_file(writer *self, text_buffer *file) {
  mc_buffer_add_text(file, BYTECODE_MAGIC);
  mc_put_number(file, LATEST_VERSION);
  mc_buffer_append(file, OUR_PRODUCER, sizeof OUR_PRODUCER);

  resource_sections resources = {{self->ctx}, {self->ctx}, 1};
  put_resources(self, &resources);
  put_section(file, SECTION_RESOURCE_SIZES, &resources.sizes, 1);
  put_section(file, SECTION_RESOURCES, &resources.data, resources.alignment);

  text_buffer part = {self->ctx};
  put_dialects(self, &part);
  put_section(file, SECTION_DIALECTS, &part, 1);

  mc_put_number(&part, self->attrs.sizes.count);
  mc_put_number(&part, self->types.sizes.count);
  put_runs(&part, &self->attrs.sizes);
  put_runs(&part, &self->types.sizes);
  put_section(file, SECTION_NODE_SIZES, &part, 1);
  mlirc_string types = mc_buffer_string(&self->types.data);
  mc_buffer_append(&self->attrs.data, types.data, types.size);
  put_section(file, SECTION_NODES, &self->attrs.data, 1);
  put_section(file, SECTION_OPS, &self->ops, 1);

  put_strings(&self->strings.items, &part);
  put_section(file, SECTION_STRINGS, &part, 1);

  mc_put_number(&part, self->properties.items.count);
  VEC_EACH(mlirc_attr *, bytes, &self->properties.items)
    mc_put_blob(&part, attr_bytes(*bytes));
  put_section(file, SECTION_PROPERTIES, &part, 1);
}

static void free_writer(writer *self) {
  mlirc_context *ctx = self->ctx;
  attr_set *sets[] = {&self->strings, &self->dialects, &self->properties, &self->resource_names};
  for (size_t i = 0; i < COUNT_OF(sets); i++) {
    vec_free(ctx, &sets[i]->items);
    mc_map_free(ctx, &sets[i]->numbers);
  }
  pointer_map *maps[] = {&self->node_numbers, &self->op_numbers,      &self->dialect_numbers,
                         &self->contents,     &self->layout_by_class, &self->id_holders,
                         &self->shared_ids};
  for (size_t i = 0; i < COUNT_OF(maps); i++)
    mc_map_free(ctx, maps[i]);
  vec_free(ctx, &self->blobs);
  vec_free(ctx, &self->written);
  vec_free(ctx, &self->op_names);
  vec_free(ctx, &self->attrs.sizes);
  vec_free(ctx, &self->types.sizes);
  vec_free(ctx, &self->layouts);
  vec_free(ctx, &self->values);
  vec_free(ctx, &self->missing);
  vec_free(ctx, &self->early_texts);
  mc_buffer_free(&self->types.data);
  mc_buffer_free(&self->entry);
}

typedef struct write_call {
  mlirc_op *op;
  mlirc_write_fn write;
  void *user;
} write_call;

static bool write_op(void *user) {
  const write_call *call = user;
  mlirc_context *ctx = call->op->class->ctx;
  writer self = {ctx, call->op, call->op};
  self.ops.ctx = self.entry.ctx = self.attrs.data.ctx = self.types.data.ctx = ctx;
  mc_find_layouts(&self);
  mc_put_top_block(&self);
  mc_finish_texts(&self);
  self.current_op = self.root;
  text_buffer file = {ctx};
  put_file(&self, &file);
  free_writer(&self);
  bool is_written = false;
  if (!self.has_failed)
    CALL_HOOK(ctx, NULL, is_written = call->write(file.items, file.count, call->user));
  mc_buffer_free(&file);
  return is_written;
}

bool mlirc_write_bytecode(mlirc_op *op, mlirc_write_fn write, void *user) {
  return mlirc_require_bodies(op) &&
         mlirc_protect(mlirc_op_context(op), write_op, &(write_call){op, write, user});
}
