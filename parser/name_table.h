// Maps the names after `%`, `^`, `#` or `!` to pointers.
//
// Printed names are a stem and a number, as in `arg0` or `loc1234`. The number then indexes an
// array for that stem, which spares hashing the name and keeps neighbours close in memory.
#ifndef MLIRC_PARSER_NAME_TABLE_H
#define MLIRC_PARSER_NAME_TABLE_H

#include "characters.h"
#include "map.h"
#include "vec.h"

enum { MOST_STEMS = 32, LONGEST_STEM = 24 };

typedef struct written_name {
  const char *start;  // after the sigil
  const char *digits; // where the number begins; NULL if the name isn't a stem and a number
  const char *end;
  size_t number;
} written_name;

// name ::= digit+ | (letter | `_` | `$` | `.` | `-`) (those | digit)*
static inline written_name scan_name(const char *sigil) {
  enum { MOST_DIGITS = 9 };
  written_name name = {sigil + 1, sigil + 1};
  bool has_stem = !char_is(*name.start, CHAR_DIGIT);
  if (has_stem)
    name.digits = end_of_padded_run(name.start, CHAR_KEYWORD_START);
  for (name.end = name.digits; (unsigned char)(*name.end - '0') < 10; name.end++)
    name.number = name.number * 10 + (size_t)(*name.end - '0');
  size_t digit_count = (size_t)(name.end - name.digits);
  if (digit_count - 1 >= MOST_DIGITS || (digit_count > 1 && *name.digits == '0'))
    name.digits = NULL;
  if (has_stem && char_is(*name.end, CHAR_NAME)) {
    name.digits = NULL;
    name.end = end_of_padded_run(name.end, CHAR_NAME);
  }
  return name;
}

static inline mlirc_string text_of_name(written_name name) {
  return (mlirc_string){name.start, (size_t)(name.end - name.start)};
}

typedef struct stem_key {
  uint64_t words[LONGEST_STEM / sizeof(uint64_t)]; // zero after the text
} stem_key;

typedef struct name_family {
  stem_key stem;
  VEC(void *) slots;
} name_family;

// A zeroed one is empty.
typedef struct name_table {
  name_family numbers; // with no stem
  size_t family_count;
  uint8_t guesses[256]; // by a hash of the stem: the family that last had it
  size_t slot_count;    // in all families
  pointer_map others;
  name_family families[MOST_STEMS];
} name_table;

void **mc_find_name_slot(mlirc_parser *parser, name_table *table, const written_name *name);

// The name's pointer, which is NULL at first. Its address is valid until the next call.
static inline void **name_slot(mlirc_parser *parser, name_table *table, const written_name *name) {
  if (name->digits == name->start && name->number < table->numbers.slots.count)
    return &table->numbers.slots.items[name->number];
  return mc_find_name_slot(parser, table, name);
}

// Also frees what the pointers point to, unless `pointee_size` is 0.
void mc_free_name_table(mlirc_context *ctx, name_table *table, size_t pointee_size);

#endif
