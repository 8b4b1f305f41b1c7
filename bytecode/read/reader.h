// The reader's state, and the numbers and bytes that all else is made of.
//
// Opening a file only finds where each string, type, attribute and list of properties lies. Each is
// decoded when an op first needs it. An op's place in a file isn't decoded even then: the op keeps
// the position of that entry, as an op from text keeps its own. So the reader lasts as long as its
// source.
//
// An error ends the reading by longjmp. A count is checked against the bytes that are left before
// anything is allocated for it, and what can grow beyond its bytes is charged to an allowance.
#ifndef MLIRC_BYTECODE_READER_H
#define MLIRC_BYTECODE_READER_H

#include "format.h"
#include "reading.h"

typedef struct span {
  const uint8_t *at;
  const uint8_t *end;
} span;

typedef struct string_entry {
  mlirc_string text;
  mlirc_attr *attr; // made on first use
} string_entry;

typedef struct dialect_entry {
  mlirc_string name;
  const mlirc_dialect_def *def; // NULL if it isn't registered
} dialect_entry;

typedef struct op_name_entry {
  op_class *class; // found on first use
  uint32_t dialect;
  uint32_t name;
  bool was_registered;
} op_name_entry;

// It ends where the next begins.
typedef struct node_entry {
  uint32_t offset;
  uint32_t dialect : 30;
  uint32_t is_encoded : 1;
  uint32_t is_open : 1; // being decoded
} node_entry;

typedef struct resource_entry {
  mlirc_attr *name;
  span bytes;
  mlirc_attr *blob; // made on first use
} resource_entry;

// The parts of an op that are dictionaries, and the numbers in the file that gave them.
typedef struct op_contents {
  uint32_t name;
  uint32_t property_number;  // 1 more than the index, or 0 for none
  uint32_t attribute_number; // likewise
  bool is_known;
  mlirc_attr *properties;
  mlirc_attr *attributes;
} op_contents;

typedef struct reader {
  binary_source base;
  mlirc_context *ctx;
  mlirc_source *source;
  const uint8_t *start;
  uint64_t version;
  bool is_ours;
  bool is_open;
  span ops;
  VEC(string_entry) strings;
  VEC(dialect_entry) dialects;
  VEC(op_name_entry) op_names;
  VEC(span) properties;
  VEC(resource_entry) resources;
  VEC(node_entry) entries; // the attributes, the types, and one that marks the end
  VEC(node *) nodes;       // for each of those
  size_t attr_count;
  size_t type_count;
  layout_vec layouts;
  pointer_map first_layouts; // of each dialect

  // The rest serves one call.
  span in;
  jmp_buf *on_error;
  text_reader text;
  bool is_lazy;
  uint64_t allowance;
  size_t unclaimed; // bytes that could still each be a value or a block
  unsigned node_depth;
  unsigned region_depth;
  VEC(mlirc_param) params;
  VEC(uint64_t) words;
  attr_vec attrs;
  type_vec types;
  value_vec operands;
  block_vec successors;
  value_vec values; // of the open regions
  block_vec blocks;
  mlirc_draft *draft;
  struct op_caches *caches;
} reader;

// --- input.c ---

MLIRC_NORETURN void mc_refuse_bytecode(reader *self, const char *format, ...) MLIRC_PRINTF(2);
MLIRC_NORETURN void mc_refuse_index(reader *self, uint64_t index, size_t count, const char *noun);

// Charges bytes of memory, or steps of work, that the bytes read don't pay for.
void mc_charge(reader *self, uint64_t amount);

uint64_t mc_read_long_number(reader *self);
uint8_t mc_read_byte(reader *self);
bool mc_read_bool(reader *self);
uint64_t mc_read_signed(reader *self);
uint64_t mc_read_narrow_number(reader *self, unsigned width);
span mc_read_bytes(reader *self, uint64_t size);
span mc_read_section(reader *self, section_id *id);
span mc_read_nested_section(reader *self, section_id id);

// Passes the padding up to a multiple of `alignment` in the file.
void mc_skip_padding(reader *self, uint64_t alignment);

void mc_expect_end(reader *self);

// A count of things that take at least a byte each.
size_t mc_checked_count(reader *self, uint64_t count);

mlirc_attr *mc_string_at(reader *self, uint64_t index);

static inline size_t span_size(span bytes) { return (size_t)(bytes.end - bytes.at); }

static inline mlirc_string span_text(span bytes) {
  return (mlirc_string){(const char *)bytes.at, span_size(bytes)};
}

// The zeros at the low end of a number's first byte count the bytes that follow. A source is
// padded, so looking past the end is safe.
MC_ALWAYS_INLINE uint64_t read_number(reader *self) {
  const uint8_t *at = self->in.at;
  uint32_t bits = at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
  unsigned size = bits & 1 ? 1 : bits & 2 ? 2 : 3;
  if (!(bits & 7) || size > span_size(self->in))
    return mc_read_long_number(self);
  self->in.at = at + size;
  return (bits & ((1U << 8 * size) - 1)) >> size;
}

MC_ALWAYS_INLINE size_t checked_index(reader *self, uint64_t index, size_t count,
                                      const char *noun) {
  if (index >= count)
    mc_refuse_index(self, index, count, noun);
  return (size_t)index;
}

MC_ALWAYS_INLINE size_t read_index(reader *self, size_t count, const char *noun) {
  return checked_index(self, read_number(self), count, noun);
}

static inline size_t read_count(reader *self) { return mc_checked_count(self, read_number(self)); }
static inline span read_blob(reader *self) { return mc_read_bytes(self, read_number(self)); }
static inline mlirc_attr *read_string(reader *self) {
  return mc_string_at(self, read_number(self));
}

// --- tables.c ---

void mc_open_tables(reader *self);
void mc_free_tables(reader *self);

// NULL if the file has only the resource's name.
mlirc_attr *mc_blob_of_resource(reader *self, resource_entry *resource);

// --- nodes.c ---

node *mc_decode_entry(reader *self, size_t index);

static inline span entry_bytes(const reader *self, size_t index) {
  const node_entry *entry = &self->entries.items[index];
  return (span){self->start + entry[0].offset, self->start + entry[1].offset};
}

static inline node *node_at(reader *self, size_t index) {
  node *known = self->nodes.items[index];
  return known ? known : mc_decode_entry(self, index);
}

static inline mlirc_attr *attr_at(reader *self, uint64_t index) {
  return (mlirc_attr *)node_at(self, checked_index(self, index, self->attr_count, "attribute"));
}

static inline mlirc_type *type_at(reader *self, uint64_t index) {
  return (mlirc_type *)node_at(self, self->attr_count +
                                         checked_index(self, index, self->type_count, "type"));
}

static inline mlirc_attr *read_attr(reader *self) { return attr_at(self, read_number(self)); }
static inline mlirc_type *read_type(reader *self) { return type_at(self, read_number(self)); }

static inline mlirc_attr *read_optional_attr(reader *self) {
  uint64_t number = read_number(self);
  return number & 1 ? attr_at(self, number >> 1) : NULL;
}

// Decoding an entry may move the stack, so the argument comes first.
static inline void push_param(reader *self, mlirc_param param) {
  vec_push(self->ctx, &self->params, param);
}

// A count, and as many attributes. NULL if a flag says that one of them is absent.
mlirc_attr *mc_read_array(reader *self, bool has_flags);

// --- builtin_attrs.c and builtin_types.c ---

// Each decodes the rest of an entry. It may return NULL after a constructor has reported why.
mlirc_attr *mc_read_builtin_attr(reader *self, size_t index);
mlirc_type *mc_read_builtin_type(reader *self);

mlirc_attr *mc_checked_location(reader *self, mlirc_attr *attr);

// Checks an entry that holds a file, a line and a column, and returns false for any other.
bool mc_is_file_place(reader *self, size_t index);

// The location of an entry that passed that check, or else NULL.
mlirc_attr *mc_file_place_at(const binary_source *base, size_t offset);

// --- properties.c and ops.c ---

// Fills in the dictionaries.
void mc_decode_contents(reader *self, op_contents *contents);

void mc_read_top_block(reader *self, mlirc_block *block);
void mc_read_isolated_regions(reader *self, mlirc_op *op);

// Frees what reading ops has needed.
void mc_finish_ops(reader *self);

#endif
