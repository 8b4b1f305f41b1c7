// The part of a C header that lets C++ catch a module's `eh` tags.
#ifndef MLIRC_C_ABI_HEADER_TAGS_H
#define MLIRC_C_ABI_HEADER_TAGS_H

#include "c_writer.h"

// Writes a struct in the namespace `eh` for each tag that C++ can name. Assumes a protected call.
bool mc_write_tags(c_types *types, c_writer *writer, mlirc_op *module, text_buffer *out);

#endif
