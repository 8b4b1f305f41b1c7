// The names of values and blocks. Each function writes into room for LONGEST_NAME, and returns the
// end of the name.
#ifndef MLIRC_PRINTER_NAMES_H
#define MLIRC_PRINTER_NAMES_H

#include "decimal.h"
#include "result_names.h"

enum { LONGEST_NAME = LONGEST_SUGGESTION + 3 * DECIMAL_ROOM };

static inline char *write_text(char *out, const char *text) {
  return (char *)memcpy(out, text, strlen(text) + 1) + strlen(text);
}

// The group that a hook has put a result in, or NULL.
static inline const result_group *group_of(const result_names *names, const mlirc_value *value) {
  uint32_t index = value->printed_number - NAMED_GROUP;
  return index < names->groups.count ? &names->groups.items[index] : NULL;
}

// The name that a result shares with the others of its group, as it stands ahead of `=`.
static inline char *write_group_name(char *out, const result_names *names,
                                     const mlirc_value *result) {
  const result_group *group = group_of(names, result);
  *out++ = '%';
  if (!group)
    return write_decimal(out, result->printed_number);
  return (char *)memcpy(out, names->text.items + group->offset, group->size) + group->size;
}

MC_ALWAYS_INLINE char *write_value_name(char *out, const result_names *names,
                                        const mlirc_value *value) {
  if (value->kind >= VALUE_PLACEHOLDER)
    return write_text(out, "%<erased>");
  const result_group *group = group_of(names, value);
  if (group) {
    out = write_group_name(out, names, value);
    return group->result_count > 1
               ? write_decimal(write_text(out, "#"), value->index - group->first_result)
               : out;
  }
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
