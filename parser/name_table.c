#include "lexer.h"
#include "source.h"

static name_family *find_family(name_table *table, mlirc_string stem) {
  name_family *family = table->families;
  for (; family != table->families + table->family_count; family++)
    if (family->stem.size == stem.size &&
        (!stem.size || !memcmp(family->stem.data, stem.data, stem.size)))
      return family;
  if (table->family_count == MOST_STEMS)
    return NULL;
  table->family_count++;
  family->stem = stem;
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
  enum { LARGEST_PLACE = 100000000 };
  // The sigil ahead of the name ends this loop.
  const char *digits = name.data + name.size;
  size_t number = 0;
  size_t place = 1;
  for (; char_is(digits[-1], CHAR_DIGIT) && place < LARGEST_PLACE; place *= 10)
    number += place * (size_t)(*--digits - '0');
  bool is_numbered = place > 1 && (*digits != '0' || place == 10);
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
