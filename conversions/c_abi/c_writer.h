// Writes C: identifiers, declarations, and the definitions of the types that those need.
//
// All of this assumes a protected call.
#ifndef MLIRC_C_ABI_C_WRITER_H
#define MLIRC_C_ABI_C_WRITER_H

#include "c_types.h"

typedef struct c_writer {
  mlirc_context *ctx;
  mlirc_abi *abi;
  text_buffer definitions; // each after those that it needs
  pointer_map spellings;   // from a record to its name, such as "struct Point"
  pointer_map by_text;     // the same, from the string attribute of its wanted tag and its body
  pointer_map tags;        // the string attributes of the tags and typedefs that are taken
  bool uses_extension;     // set by a declaration that needs `__extension__` ahead of it
} c_writer;

// Whether C and C++ both let a program declare this name.
bool mc_is_c_identifier(mlirc_string name);

// An identifier like `wanted` that is not yet in the set `taken`, which it is added to.
const char *mc_claim_identifier(mlirc_context *ctx, pointer_map *taken, mlirc_string wanted);

// Writes `type name`, where the name may be empty. A record with no tag takes `hint` as its tag.
void mc_write_declaration(c_writer *writer, text_buffer *out, const mlirc_abi_type *type,
                          const char *name, const char *hint);

// A hash that is the same on every machine, to make the name of a macro from.
uint32_t mc_text_checksum(mlirc_string text);

void mc_c_writer_free(c_writer *writer);

#endif
