// The container: its header, and where each entry of its sections lies.
#include "reader.h"

#include <inttypes.h>

// strings ::= count size* text*
// The sizes come in reverse, and count a NUL after each text.
static void open_strings(reader *self) {
  size_t count = read_count(self);
  vec_resize(self->ctx, &self->strings, count);
  while (count--) {
    size_t size = read_count(self);
    if (!size)
      mc_refuse_bytecode(self, "a string lacks its end");
    self->in.end -= size;
    self->strings.items[count].text = (mlirc_string){(const char *)self->in.end, size - 1};
  }
  mc_expect_end(self);
}

// Reads an index that has a flag below it from version `since` on.
static size_t read_flagged_string(reader *self, uint64_t since, bool *flag) {
  uint64_t number = read_number(self);
  bool has_flag = self->version >= since;
  *flag = has_flag && number & 1;
  return checked_index(self, number >> has_flag, self->strings.count, "string");
}

// dialects ::= count (name version?)* op-count (dialect count op-name*)*
static void open_dialects(reader *self) {
  for (size_t count = read_count(self); count--;) {
    bool has_version;
    size_t index = read_flagged_string(self, HAS_DIALECT_VERSIONS, &has_version);
    mlirc_string name = self->strings.items[index].text;
    vec_push(self->ctx, &self->dialects, (dialect_entry){name, mc_find_dialect(self->ctx, name)});
    if (has_version)
      mc_read_nested_section(self, SECTION_DIALECT_VERSION);
  }
  if (self->version >= HAS_OP_NAME_COUNT)
    read_count(self);
  while (span_size(self->in)) {
    op_name_entry entry = {.dialect = (uint32_t)read_index(self, self->dialects.count, "dialect")};
    for (size_t count = read_count(self); count--;) {
      entry.name = (uint32_t)read_flagged_string(self, HAS_PROPERTIES, &entry.was_registered);
      vec_push(self->ctx, &self->op_names, entry);
    }
  }
}

// Takes the next entry off the front of a section whose sizes are listed in another.
static span take_entry(reader *self, span *data, uint64_t size) {
  if (size > span_size(*data))
    mc_refuse_bytecode(self, "an entry of %" PRIu64 " bytes runs past its section", size);
  data->at += size;
  return (span){data->at - size, data->at};
}

// node-sizes ::= attribute-count type-count (dialect count (size, is-encoded)*)*
static void open_nodes(reader *self, span data) {
  self->attr_count = read_count(self);
  self->type_count = read_count(self);
  size_t total = mc_checked_count(self, (uint64_t)self->attr_count + self->type_count);
  vec_resize(self->ctx, &self->nodes, total);
  vec_reserve(self->ctx, &self->entries, total + 1);
  node_entry *entries = self->entries.items;
  for (size_t next = 0; next < total;) {
    uint32_t dialect = (uint32_t)read_index(self, self->dialects.count, "dialect");
    size_t count = read_count(self);
    if (count > total - next)
      mc_refuse_bytecode(self, "there are more types and attributes than were declared");
    while (count--) {
      uint64_t number = read_number(self);
      span bytes = take_entry(self, &data, number >> 1);
      entries[next++] = (node_entry){(uint32_t)(bytes.at - self->start), dialect, number & 1};
    }
  }
  entries[total] = (node_entry){(uint32_t)(data.at - self->start)};
  self->entries.count = total + 1;
  mc_expect_end(self);
}

// properties ::= count (size byte*)*
static void open_properties(reader *self) {
  for (size_t count = span_size(self->in) ? read_count(self) : 0; count--;)
    vec_push(self->ctx, &self->properties, read_blob(self));
  mc_expect_end(self);
}

// --- Resources ---

// blob ::= alignment size padding byte*
static mlirc_attr *read_aligned_blob(reader *self) {
  mlirc_context *ctx = self->ctx;
  uint64_t alignment = mc_read_narrow_number(self, 32);
  uint64_t size = read_number(self);
  mc_skip_padding(self, alignment);
  mlirc_attr *parts[] = {
      [BLOB_BYTES] = mlirc_string_attr(ctx, span_text(mc_read_bytes(self, size))),
      [BLOB_ALIGNMENT] =
          mlirc_integer_attr(mlirc_integer_type(ctx, 64), size ? (int64_t)alignment : 0)};
  return mlirc_array_attr(ctx, parts, BLOB_PART_COUNT);
}

static mlirc_attr *decode_resource(reader *self, span bytes, resource_kind kind) {
  span outer = self->in;
  self->in = bytes;
  mlirc_attr *value = kind == RESOURCE_IS_BLOB   ? read_aligned_blob(self)
                      : kind == RESOURCE_IS_BOOL ? mlirc_bool_attr(self->ctx, mc_read_bool(self))
                                                 : read_string(self);
  mc_expect_end(self);
  self->in = outer;
  return value;
}

mlirc_attr *mc_blob_of_resource(reader *self, resource_entry *resource) {
  if (!resource->blob && span_size(resource->bytes))
    resource->blob = decode_resource(self, resource->bytes, RESOURCE_IS_BLOB);
  return resource->blob;
}

// resource ::= name size kind
static resource_entry read_resource(reader *self, span *data, resource_kind *kind) {
  resource_entry resource = {read_string(self)};
  resource.bytes = take_entry(self, data, read_number(self));
  *kind = checked_index(self, mc_read_byte(self), RESOURCE_IS_STRING + 1, "kind of resource");
  return resource;
}

static mlirc_attr *pop_array(reader *self, size_t base) {
  size_t count = self->attrs.count - base;
  self->attrs.count = base;
  return count ? mlirc_array_attr(self->ctx, self->attrs.items + base, count) : NULL;
}

static void read_external_group(reader *self, span *data) {
  mlirc_attr *name = read_string(self);
  size_t base = self->attrs.count;
  for (size_t count = read_count(self); count--;) {
    resource_kind kind;
    resource_entry resource = read_resource(self, data, &kind);
    vec_push(self->ctx, &self->attrs, resource.name);
    vec_push(self->ctx, &self->attrs, decode_resource(self, resource.bytes, kind));
  }
  mlirc_attr *entries = pop_array(self, base);
  if (entries) {
    vec_push(self->ctx, &self->attrs, name);
    vec_push(self->ctx, &self->attrs, entries);
  }
}

// resource-sizes ::= count (name count resource*)* (dialect count resource*)*
static void open_resources(reader *self, span data) {
  for (size_t count = read_count(self); count--;)
    read_external_group(self, &data);
  self->source->external_resources = pop_array(self, 0);
  while (span_size(self->in)) {
    size_t dialect = read_index(self, self->dialects.count, "dialect");
    for (size_t count = read_count(self); count--;) {
      resource_kind kind;
      vec_push(self->ctx, &self->resources, read_resource(self, &data, &kind));
      if (self->dialects.items[dialect].def != &mc_builtin_dialect || kind != RESOURCE_IS_BLOB)
        mc_refuse_bytecode(self, "the only resources of a dialect are the blobs of 'builtin'");
    }
  }
}

// --- The whole ---

// header ::= magic version producer
static void read_header(reader *self) {
  mc_read_bytes(self, strlen(BYTECODE_MAGIC));
  self->version = read_number(self);
  if (self->version > LATEST_VERSION)
    mc_refuse_bytecode(self,
                       "the file is of version %" PRIu64 ", and the latest known is %d; write it "
                       "with --emit-bytecode-version=%d",
                       self->version, LATEST_VERSION, LATEST_VERSION);
  const char *producer = (const char *)self->in.at;
  mc_read_bytes(self, strlen(producer) + 1);
  self->is_ours = !strncmp(producer, OUR_PRODUCER, strlen(OUR_PRODUCER));
}

static bool is_required(const reader *self, section_id id) {
  return id <= SECTION_OPS || (id == SECTION_PROPERTIES && self->version >= HAS_PROPERTIES);
}

void mc_open_tables(reader *self) {
  self->in = (span){self->start, self->start + self->source->text.size};
  read_header(self);
  span sections[SECTION_COUNT] = {{0}};
  while (span_size(self->in)) {
    section_id id;
    span bytes = mc_read_section(self, &id);
    if (sections[id].at)
      mc_refuse_bytecode(self, "section %d comes twice", id);
    sections[id] = bytes;
  }
  for (section_id id = 0; id < SECTION_COUNT; id++) {
    if (!sections[id].at && is_required(self, id))
      mc_refuse_bytecode(self, "the file is cut off: it lacks section %d", id);
    if (!sections[id].at)
      sections[id] = self->in;
  }
  self->ops = sections[SECTION_OPS];
  self->in = sections[SECTION_STRINGS];
  open_strings(self);
  self->in = sections[SECTION_DIALECTS];
  open_dialects(self);
  self->in = sections[SECTION_NODE_SIZES];
  open_nodes(self, sections[SECTION_NODES]);
  self->in = sections[SECTION_PROPERTIES];
  open_properties(self);
  self->in = sections[SECTION_RESOURCE_SIZES];
  if (span_size(self->in))
    open_resources(self, sections[SECTION_RESOURCES]);
  self->is_open = true;
}

void mc_free_tables(reader *self) {
  mlirc_context *ctx = self->ctx;
  vec_free(ctx, &self->strings);
  vec_free(ctx, &self->dialects);
  vec_free(ctx, &self->op_names);
  vec_free(ctx, &self->properties);
  vec_free(ctx, &self->resources);
  vec_free(ctx, &self->entries);
  vec_free(ctx, &self->nodes);
  vec_free(ctx, &self->layouts);
  mc_map_free(ctx, &self->first_layouts);
  self->attr_count = 0;
}
