// Reading what LLVM prints of debug info.
//
// LLVM-C has no getter for most fields, so each node is printed. A node that is in no module prints
// on one line, and refers to others by address: tests/lit/metadata/import-debug-info.ll pins that.
#ifndef MLIRC_TRANSLATE_IMPORT_DEBUG_READER_H
#define MLIRC_TRANSLATE_IMPORT_DEBUG_READER_H

#include "metadata_state.h"
#include "spelling.h"

// The text lasts until the next is printed.
const char *mc_print_debug_node(metadata_importer *importer, LLVMMetadataRef node);

// The node that the text refers to as `<0x...>`, or NULL if the text is something else.
LLVMMetadataRef mc_printed_node(const char *text);

// Takes the text up to the next `stop` or closing bracket, and steps over any `stop` and spaces.
mlirc_string mc_take_until(const char **at, char stop);

static inline bool is_number(mlirc_string text) {
  return *text.data == '-' || is_digit(*text.data);
}

mlirc_attr *mc_read_debug_string(metadata_importer *importer, mlirc_string quoted);

// Reads a parameter that is a number, a truth value or an enumeration. False if the text is none.
bool mc_read_debug_number(metadata_importer *importer, const mlirc_param_def *def,
                          mlirc_string text, mlirc_param *value);

// A decimal number as an integer of `width` bits or, for 0, as an i64 or as wide as it needs.
mlirc_attr *mc_read_debug_integer(metadata_importer *importer, mlirc_string digits, unsigned width);

// NULL if the dialect lacks one of its operations.
mlirc_attr *mc_read_debug_expression(metadata_importer *importer, const char *text);

// As mc_import_debug_location, but NULL if the location had to be moved to another scope.
mlirc_attr *mc_import_record_location(metadata_importer *importer, LLVMMetadataRef source);

#endif
