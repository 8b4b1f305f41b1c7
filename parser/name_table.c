#include "lexer.h"
#include "source.h"

enum { LONGEST_SHORT_STEM = 7 };

static uint64_t key_of(mlirc_string stem) {
  static const unsigned char ONES_THEN_ZEROS[2 * sizeof(uint64_t)] = {255, 255, 255, 255,
                                                                      255, 255, 255, 255};
  uint64_t word;
  uint64_t mask;
  memcpy(&word, stem.data, sizeof word);
  if (stem.size > LONGEST_SHORT_STEM)
    return word + stem.size;
  memcpy(&mask, ONES_THEN_ZEROS + sizeof mask - stem.size, sizeof mask);
  return word & mask;
}

static bool has_stem(const name_family *family, mlirc_string stem) {
  return family->stem.size == stem.size &&
         (stem.size <= LONGEST_SHORT_STEM || !memcmp(family->stem.data, stem.data, stem.size));
}

static name_family *find_family(name_table *table, mlirc_string stem) {
  uint64_t key = key_of(stem);
  name_family *family = table->families;
  for (; family != table->families + table->family_count; family++) {
    if (family->key != key || !has_stem(family, stem))
      continue;
    if (family == table->families)
      return family;
    // Each use moves a family forward, so the common ones are found first.
    name_family found = *family;
    *family = family[-1];
    family[-1] = found;
    return family - 1;
  }
  if (table->family_count == MOST_STEMS)
    return NULL;
  table->family_count++;
  *family = (name_family){key, stem};
  return family;
}

// The arrays grow only in proportion to the source. A number that is refused once is always
// refused, since what one array gains the allowance loses.
static bool make_room(mlirc_parser *parser, name_table *table, name_family *family, size_t number) {
  enum { SOURCE_BYTES_PER_NAME = 8 };
  size_t growth = number + 1 - family->slots.count;
  if (table->slot_count + growth > parser->source->text.size / SOURCE_BYTES_PER_NAME)
    return false;
  table->slot_count += growth;
  vec_resize(parser->ctx, &family->slots, number + 1);
  return true;
}

void **mc_name_slot(mlirc_parser *parser, name_table *table, mlirc_string name) {
  enum { MOST_DIGITS = 9 };
  const char *end = name.data + name.size;
  const char *digits = end;
  size_t number = 0;
  // The sigil ahead of the name ends this loop.
  for (size_t place = 1; (unsigned char)(digits[-1] - '0') < 10; place *= 10)
    number += place * (size_t)(*--digits - '0');
  bool is_numbered =
      end - digits == 1 || (digits != end && end - digits <= MOST_DIGITS && *digits != '0');
  name_family *family =
      is_numbered ? find_family(table, (mlirc_string){name.data, (size_t)(digits - name.data)})
                  : NULL;
  if (family && (number < family->slots.count || make_room(parser, table, family, number)))
    return &family->slots.items[number];
  return &mc_map_slot(parser->ctx, &table->others, mlirc_string_attr(parser->ctx, name))->pointer;
}

void mc_free_name_table(mlirc_context *ctx, name_table *table, size_t pointee_size) {
  for (name_family *family = table->families; family != table->families + table->family_count;
       family++) {
    for (size_t i = 0; pointee_size && i < family->slots.count; i++)
      mlirc_free(ctx, family->slots.items[i], pointee_size);
    vec_free(ctx, &family->slots);
  }
  for (size_t i = 0; pointee_size && i < table->others.capacity; i++)
    mlirc_free(ctx, table->others.entries[i].value.pointer, pointee_size);
  mc_map_free(ctx, &table->others);
}
