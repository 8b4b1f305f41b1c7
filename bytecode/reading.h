// What the parser calls to read bytecode. It lends its own syntax for the entries that are text.
#ifndef MLIRC_BYTECODE_READING_H
#define MLIRC_BYTECODE_READING_H

#include "ir/structure.h"

// This, a number and `]"` are a string to MLIR, and to us `distinct[7]<>`, which is just as long.
// No printer escapes a letter, so no other string is written this way.
#define SHARED_ID_START "\"\\73hared["

// What is read may take this much memory for each byte of the file.
enum { ALLOWANCE_PER_BYTE = 64 };

// A type or attribute that is stored as text. The text lies in the source, and a NUL follows it.
typedef struct text_entry {
  mlirc_string text;
  bool is_type;
  uint64_t first_distinct; // what `distinct[0]` is among the source's
  uint64_t *allowance;     // the memory that the file may still take
} text_entry;

// `parse` reports an error and returns NULL.
typedef struct text_reader {
  node *(*parse)(const text_entry *entry, void *user);
  void *user;
} text_reader;

// Adds the file's ops to a block. After an error, some of them may be there. In a protected call.
bool mc_read_bytecode(mlirc_source *source, mlirc_block *block, bool is_lazy, text_reader text);

// The same for the regions of an unread op, which came from this source.
bool mc_read_unread_op(mlirc_source *source, mlirc_op *op, text_reader text);

// The attribute that an alias in a text_entry stands for, or NULL.
mlirc_attr *mc_entry_of_alias(const mlirc_source *source, mlirc_string name);

#endif
