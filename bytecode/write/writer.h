// The writer's state. It makes one pass over the ops, and adds each string, type and attribute to
// its table at the first use, after all that is in it.
#ifndef MLIRC_BYTECODE_WRITER_H
#define MLIRC_BYTECODE_WRITER_H

#include "buffer.h"
#include "format.h"

// Entries are listed in runs that belong to one dialect.
typedef struct listed_entry {
  size_t dialect;
  uint64_t number;
} listed_entry;

typedef VEC(listed_entry) entry_list;

typedef struct node_list {
  entry_list sizes;
  text_buffer data;
} node_list;

// Distinct attributes, numbered in the order in which they were added.
typedef struct attr_set {
  attr_vec items;
  pointer_map numbers;
} attr_set;

// A text with an id that no other text had when it was written.
typedef struct early_text {
  node *subject;
  mlirc_op *op;
  size_t offset; // in its list's data
} early_text;

typedef struct writer {
  mlirc_context *ctx;
  mlirc_op *root;
  mlirc_op *current_op;
  bool has_failed;

  attr_set strings;
  attr_set dialects;
  attr_set properties; // the bytes of each, as a string
  attr_set resource_names;
  attr_vec blobs;           // for each of those, or NULL
  pointer_map node_numbers; // these maps hold 1 more than an index
  pointer_map op_numbers;
  pointer_map dialect_numbers;
  pointer_map contents; // by the dictionary of an op's properties
  VEC(struct written_contents) written;
  entry_list op_names;
  node_list attrs;
  node_list types;
  layout_vec layouts;
  pointer_map layout_by_class;

  text_buffer ops;
  text_buffer entry; // a stack of the entries that are being encoded
  value_vec values;  // of the open regions
  size_t first_visible;
  unsigned region_depth;
  attr_vec missing;       // from the table, though a text needs them
  pointer_map id_holders; // from an id to the first attribute or type whose text has it
  pointer_map shared_ids; // the set of those that several texts have
  VEC(early_text) early_texts;
} writer;

// How the properties of an op were last written.
typedef struct written_contents {
  const op_class *class;
  size_t number;          // 1 more than their index, or 0 if none are stored
  mlirc_attr *extensions; // those that go with the attributes
} written_contents;

// --- write.c ---

// Reports the first failure at the current op. Writing goes on, to no effect.
void mc_refuse_to_write(writer *self, const char *reason);

void mc_put_number(text_buffer *out, uint64_t number);
void mc_put_signed(text_buffer *out, uint64_t number);
void mc_put_blob(text_buffer *out, mlirc_string bytes);

static inline void put_byte(text_buffer *out, uint64_t byte) {
  mc_buffer_add_char(out, (char)byte);
}

static inline void put_flagged(text_buffer *out, uint64_t number, bool flag) {
  mc_put_number(out, number << 1 | flag);
}

size_t mc_add_to_set(writer *self, attr_set *set, mlirc_attr *attr);
size_t mc_string_index(writer *self, mlirc_string text);
size_t mc_dialect_index(writer *self, mlirc_string name);
size_t mc_resource_index(writer *self, mlirc_attr *resource);

// --- nodes.c ---

void mc_find_layouts(writer *self);
size_t mc_node_index(writer *self, node *subject);

// Once all entries are known: spells each shared id alike in all its texts.
void mc_finish_texts(writer *self);

// These add to the entry that is being encoded.
static inline void put_attr(writer *self, mlirc_attr *attr) {
  mc_put_number(&self->entry, mc_node_index(self, attr_node(attr)));
}

static inline void put_type(writer *self, mlirc_type *type) {
  mc_put_number(&self->entry, mc_node_index(self, type_node(type)));
}

static inline void put_optional_attr(writer *self, mlirc_attr *attr) {
  put_flagged(&self->entry, attr ? mc_node_index(self, attr_node(attr)) : 0, attr);
}

static inline void put_string(writer *self, mlirc_attr *string) {
  mc_put_number(&self->entry, mc_string_index(self, attr_bytes(string)));
}

// A count, and the types or attributes that are the parameters from `first` up to `end`.
void mc_put_params(writer *self, const node *subject, size_t first, size_t end);

// --- builtin.c ---

// Each returns false, having added nothing, for one that has no encoding.
bool mc_put_builtin_attr(writer *self, mlirc_attr *attr);
bool mc_put_builtin_type(writer *self, mlirc_type *type);

// --- ops.c ---

void mc_put_top_block(writer *self);

#endif
