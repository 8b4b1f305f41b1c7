#include "hash.h"
#include "lexer.h"
#include "source.h"

enum { LONGEST_SHORT_STEM = 7 };

static uint64_t key_of(mlirc_string stem) {
  static const unsigned char ones_then_zeros[2 * sizeof(uint64_t)] = {255, 255, 255, 255,
                                                                      255, 255, 255, 255};
  uint64_t word;
  uint64_t mask;
  memcpy(&word, stem.data, sizeof word);
  if (stem.size > LONGEST_SHORT_STEM)
    return word + stem.size;
  memcpy(&mask, ones_then_zeros + sizeof mask - stem.size, sizeof mask);
  return word & mask;
}

static bool has_stem(const name_family *family, mlirc_string stem) {
  return family->stem.size == stem.size &&
         (stem.size <= LONGEST_SHORT_STEM || !memcmp(family->stem.data, stem.data, stem.size));
}

static name_family *find_family(name_table *table, mlirc_string stem) {
  if (!stem.size)
    return &table->numbers;
  uint64_t key = key_of(stem);
  uint8_t *guess = &table->guesses[mc_hash_word(0, key) % COUNT_OF(table->guesses)];
  name_family *family = &table->families[*guess];
  if (family->key == key && has_stem(family, stem))
    return family;
  for (family = table->families; family != table->families + table->family_count; family++)
    if (family->key == key && has_stem(family, stem)) {
      *guess = (uint8_t)(family - table->families);
      return family;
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

void **mc_find_name_slot(mlirc_parser *parser, name_table *table, const written_name *name) {
  size_t number = name->number;
  name_family *family =
      name->digits
          ? find_family(table, (mlirc_string){name->start, (size_t)(name->digits - name->start)})
          : NULL;
  if (family && (number < family->slots.count || make_room(parser, table, family, number)))
    return &family->slots.items[number];
  return &mc_map_slot(parser->ctx, &table->others,
                      mlirc_string_attr(parser->ctx, text_of_name(*name)))
              ->pointer;
}

static void free_family(mlirc_context *ctx, name_family *family, size_t pointee_size) {
  for (size_t i = 0; pointee_size && i < family->slots.count; i++)
    mlirc_free(ctx, family->slots.items[i], pointee_size);
  vec_free(ctx, &family->slots);
}

void mc_free_name_table(mlirc_context *ctx, name_table *table, size_t pointee_size) {
  free_family(ctx, &table->numbers, pointee_size);
  for (size_t i = 0; i < table->family_count; i++)
    free_family(ctx, &table->families[i], pointee_size);
  for (size_t i = 0; pointee_size && i < table->others.capacity; i++)
    mlirc_free(ctx, table->others.entries[i].value.pointer, pointee_size);
  mc_map_free(ctx, &table->others);
}
