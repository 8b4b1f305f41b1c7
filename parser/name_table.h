// Maps the names after `%`, `^`, `#` or `!` to pointers.
//
// Printed names are a stem and a number, as in `arg0` or `loc1234`. The number then indexes an
// array for that stem, which spares hashing the name and keeps neighbours close in memory.
#ifndef MLIRC_PARSER_NAME_TABLE_H
#define MLIRC_PARSER_NAME_TABLE_H

#include "characters.h"
#include "hints.h"
#include "map.h"
#include "vec.h"

#include <mlirc/syntax.h>

enum { MOST_STEMS = 32, LONGEST_STEM = 24 };

typedef struct written_name {
  const char *start;  // after the sigil
  const char *digits; // where the number begins; NULL if the name isn't a stem and a number
  const char *end;
  size_t number;
} written_name;

// name ::= digit+ | (letter | `_` | `$` | `.` | `-`) (those | digit)*
MC_ALWAYS_INLINE written_name scan_name(const char *sigil) {
  enum { MOST_DIGITS = 9 };
  written_name name = {sigil + 1, sigil + 1};
  bool has_stem = !char_is(*name.start, CHAR_DIGIT);
  if (has_stem)
    name.digits = end_of_padded_run(name.start, CHAR_KEYWORD_START);
  name.end = name.digits;
  for (size_t digit; (digit = (size_t)(unsigned char)*name.end - '0') < 10; name.end++)
    name.number = name.number * 10 + digit;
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

static inline stem_key key_of(const char *stem, size_t size) {
  return (stem_key){
      {padded_word(stem, size, 0), padded_word(stem, size, 1), padded_word(stem, size, 2)}};
}

static inline bool is_same_stem(stem_key left, stem_key right) {
  return !((left.words[0] ^ right.words[0]) | (left.words[1] ^ right.words[1]) |
           (left.words[2] ^ right.words[2]));
}

static inline uint8_t *guess_for(name_table *table, stem_key stem) {
  return &table->guesses[mc_hash_word(stem.words[0], stem.words[1]) % COUNT_OF(table->guesses)];
}

// Finds or makes the slot of the name after `sigil`.
MC_NO_INLINE void **mc_add_name_slot(mlirc_parser *parser, name_table *table, mlirc_mark sigil);

// The slot of most names that have one, and else NULL.
MC_ALWAYS_INLINE void **guess_slot(name_table *table, const written_name *name) {
  const name_family *family = NULL;
  if (name->digits == name->start) {
    family = &table->numbers;
  } else if (name->digits && name->digits - name->start <= LONGEST_STEM) {
    stem_key stem = key_of(name->start, (size_t)(name->digits - name->start));
    family = &table->families[*guess_for(table, stem)];
    family = is_same_stem(family->stem, stem) ? family : NULL;
  }
  return family && name->number < family->slots.count ? &family->slots.items[name->number] : NULL;
}

// The name's pointer, which is NULL at first. Its address is valid until the next call.
MC_ALWAYS_INLINE void **name_slot(mlirc_parser *parser, name_table *table,
                                  const written_name *name) {
  void **slot = guess_slot(table, name);
  return slot ? slot : mc_add_name_slot(parser, table, name->start - 1);
}

MC_NO_INLINE void *mc_find_name_slowly(mlirc_context *ctx, name_table *table, mlirc_mark sigil);

// The name's pointer, or NULL. This changes nothing, so threads can share the table.
MC_ALWAYS_INLINE void *find_name(mlirc_context *ctx, name_table *table, const written_name *name) {
  void **slot = guess_slot(table, name);
  return slot ? *slot : mc_find_name_slowly(ctx, table, name->start - 1);
}

// Also frees what the pointers point to, unless `pointee_size` is 0.
void mc_free_name_table(mlirc_context *ctx, name_table *table, size_t pointee_size);

#endif
