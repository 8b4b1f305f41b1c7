// The names of values and blocks. Each function writes into room for LONGEST_NAME, and returns the
// end of the name.
#ifndef MLIRC_PRINTER_NAMES_H
#define MLIRC_PRINTER_NAMES_H

#include "decimal.h"
#include "structure.h"

enum { LONGEST_NAME = 2 * DECIMAL_ROOM };

static inline char *write_text(char *out, const char *text) {
  return (char *)memcpy(out, text, strlen(text) + 1) + strlen(text);
}

// As it stands ahead of `=`.
static inline char *write_results_name(char *out, const mlirc_op *op) {
  return write_decimal(write_text(out, "%"), op->results[0].printed_number);
}

static inline char *write_value_name(char *out, const mlirc_value *value) {
  if (value->kind == VALUE_PLACEHOLDER)
    return write_text(out, "%<erased>");
  bool is_entry_argument =
      value->kind == VALUE_ARGUMENT && !((const block_argument *)value)->block->previous;
  write_text(out, "%arg");
  out = write_decimal(out + (is_entry_argument ? strlen("%arg") : 1), value->printed_number);
  if (value->kind == VALUE_RESULT && result_op(value)->result_count > 1)
    out = write_decimal(write_text(out, "#"), value->index);
  return out;
}

static inline char *write_block_name(char *out, mlirc_block *block) {
  return block->region ? write_decimal(write_text(out, "^bb"), mlirc_block_index(block))
                       : write_text(out, "^<erased>");
}

#endif
